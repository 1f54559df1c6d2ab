import { byId, fill, h, redraw, setAttribute } from "../../lib/dom.js";
import { gameFacts } from "../../lib/games.js";
import { Countdown } from "../../tournament/countdown.js";
import { ordinal, placeName } from "../../tournament/words.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { SharedTournament, TournamentUpdate } from "../../protocol.js" */

/** @param {string} words They go where the strip is narrowest. */
function roomy(words) {
  return h("span", { class: "roomy" }, words);
}

/**
 * @param {HTMLElement} element
 * @param {Child[]} label
 * @param {Child[]} value
 */
function part(element, label, value) {
  const lines = [h("span", { class: "name" }, ...label), h("b", { class: "name" }, ...value)];
  redraw(
    element,
    lines.map((line) => line.outerHTML),
    () => [lines[0], " ", lines[1], " "],
  );
}

/** @param {SharedTournament} tournament */
function stakesToCome({ clock: { level, next, on_break } }) {
  const { game, stakes, number } = on_break ? level : next;
  const title = level.game !== next.game && gameFacts(game).short_title;
  const isAfterBreak = !on_break && level.break_after > 0;
  const when = on_break ? `Then level ${number}` : isAfterBreak ? "After a break" : "Next";
  return { label: title ? `${when}: ${title}` : when, stakes };
}

/** The level, its clock, the next stakes and how you stand. It opens the standings. */
export class LevelStrip {
  #element = byId("level-strip");
  #label = h("span");
  #left = h("b");
  #level = h("span", {}, this.#label, " ", this.#left, " ");
  #next = h("span");
  #field = h("span");
  #countdown = new Countdown((text) => fill(this.#left, text));

  constructor() {
    fill(this.#element, this.#level, this.#next, this.#field);
  }

  /**
   * @param {TournamentUpdate} news
   * @param {number} age Milliseconds since it came.
   */
  show({ tournament, you }, age) {
    const { stage, left, players, paused, clock } = tournament;
    const isOn = stage === "playing";
    this.#element.hidden = false;
    setAttribute(this.#element, "data-stopped", isOn && (paused || clock.on_break));
    if (isOn) this.#showLevel(tournament, age);
    else this.#showEnd(tournament);
    const field = isOn ? [`${left}`, roomy(` of ${players}`), " left"] : [`${players} played`];
    if (you.rank !== null) part(this.#field, field, [roomy("You are "), ordinal(you.rank)]);
    else if (you.place === null) part(this.#field, field, [roomy("Standings")]);
    else part(this.#field, field, [roomy("You came "), placeName(you.place, you.shared)]);
  }

  /**
   * @param {SharedTournament} tournament
   * @param {number} age
   */
  #showLevel(tournament, age) {
    const { clock, paused } = tournament;
    const { label, stakes } = stakesToCome(tournament);
    fill(this.#label, paused ? "Paused" : clock.on_break ? "Break" : `Level ${clock.level.number}`);
    this.#countdown.follow({ ...clock, ms: clock.running && clock.ms ? clock.ms - age : clock.ms });
    part(this.#next, [label], [stakes]);
  }

  /** @param {SharedTournament} tournament */
  #showEnd({ stage, ended_by_deal }) {
    this.#countdown.stop();
    fill(this.#label, "Tournament");
    fill(this.#left, stage === "cancelled" ? "Called off" : "Over");
    part(this.#next, [ended_by_deal && "By a deal"], ["See the results"]);
  }

  stop() {
    this.#countdown.stop();
  }
}

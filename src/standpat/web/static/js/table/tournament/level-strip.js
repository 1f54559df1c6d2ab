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
  #left = h("b", { role: "timer" });
  #level = h("span", {}, this.#label, " ", this.#left, " ");
  #next = h("span");
  #field = h("span");
  #countdown = new Countdown((text) => fill(this.#left, text));

  constructor() {
    fill(this.#element, this.#level, this.#next, this.#field);
  }

  /** @param {SharedTournament} tournament As soon as it comes, since its time is running. */
  showClock(tournament) {
    const { clock, paused, stage } = tournament;
    if (stage !== "playing") return this.#countdown.stop();
    const { label, stakes } = stakesToCome(tournament);
    const name = clock.on_break ? "Break" : `Level ${clock.level.number}`;
    fill(this.#label, paused ? `${name}, paused` : name);
    setAttribute(this.#element, "data-stopped", paused || clock.on_break);
    this.#countdown.follow(clock);
    part(this.#next, [label], [stakes]);
  }

  /** @param {TournamentUpdate} news */
  showField({ tournament: { stage, left, players, ended_by_deal }, you }) {
    this.#element.hidden = false;
    if (stage !== "playing") {
      fill(this.#label, "Tournament");
      fill(this.#left, stage === "cancelled" ? "Called off" : "Over");
      part(this.#next, [ended_by_deal && "By a deal"], ["See the results"]);
      this.#element.removeAttribute("data-stopped");
    }
    const field =
      stage === "playing" ? [`${left}`, roomy(` of ${players}`), " left"] : [`${players} played`];
    if (you.rank !== null) part(this.#field, field, [roomy("You are "), ordinal(you.rank)]);
    else if (you.place === null) part(this.#field, field, [roomy("Standings")]);
    else part(this.#field, field, [roomy("You came "), placeName(you.place, you.shared)]);
  }

  stop() {
    this.#countdown.stop();
  }
}

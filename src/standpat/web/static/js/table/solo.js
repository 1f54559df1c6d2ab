/** Between the hands of a table of your own. */

import { withCards } from "../cards/text.js";
import { address, api } from "../lib/api.js";
import { leaveFor, oneAtATime } from "../lib/clicks.js";
import { h } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { prefs } from "../lib/prefs.js";
import { complain } from "../lib/toast.js";
import { button, showDock } from "./dock.js";
import { chosenPace } from "./pacer.js";
import { reviewButton } from "./review-link.js";

/** @import { Scene, SoloWish, TableView, Update } from "../protocol.js" */
/** @import { Send } from "./socket.js" */

/**
 * Who won what, after any word on why you were out. At Bai Buu each seat shows its own result, so
 * yours is enough.
 * @param {Scene} scene
 */
export function resultLines({ results, house, your_outcome }) {
  const lines = your_outcome ? [your_outcome, ...(house ? [] : results)] : results;
  return lines.map((line) => h("p", { class: "result" }, ...withCards(line)));
}

/**
 * Time to read the result, which is longer when there are hands to look at.
 * @param {Scene} scene
 */
function readingTime({ players, results, house, your_outcome }) {
  const shown = players.filter((player) => player.status !== "folded").length;
  const ms = house ? 6500 : shown > 1 ? 3400 + 700 * shown + 900 * results.length : 2400;
  return (ms + (your_outcome && !house ? 2500 : 0)) * Math.max(chosenPace(), 0.65);
}

/**
 * Why you cannot be dealt in. At Bai Buu that can be so with a few chips left.
 * @param {TableView} table
 */
export function tooFewChips({ seats, you, settings }) {
  const stack = seats[you.seat ?? -1]?.stack;
  return stack
    ? `You have ${plural(stack, "chip")} left, and the least wager is ${chips(settings.min_wager)}.`
    : "You are out of chips.";
}

/** @param {TableView} table */
async function takeFreeChips({ game, settings, seats, evening }) {
  /** @type {SoloWish} */
  const wish = { game, fresh: true, settings, opponents: seats.length - 1, level: evening.level };
  const { id } = await api("api/solo", wish);
  // The old table has closed, so Back must not lead to it.
  await leaveFor(address(`table#${id}`), { replace: true });
}

/** Shows a finished hand, then deals the next unless it is held. */
export class Intermission {
  #send;
  #timer = 0;
  /** @type {TableView | null} */
  #table = null;
  // Its button is drawn again with each update, so the guard is kept here.
  #take = oneAtATime(() => this.#table && takeFreeChips(this.#table).catch(complain));

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  cancel() {
    clearTimeout(this.#timer);
  }

  /**
   * @param {Update} update
   * @param {boolean} held
   */
  show(update, held) {
    this.cancel();
    const { table, scene } = update;
    const lines = scene ? resultLines(scene) : [];
    const review = reviewButton(table, scene);
    if (table.you.busted) {
      this.#table = table;
      const label = `Take ${plural(table.settings.stack, "free chip")}`;
      const take = button(label, this.#take, { key: "N", look: "primary" });
      lines.push(h("p", { class: "warning" }, tooFewChips(table)));
      return showDock("over", lines, [review, take]);
    }
    const hold = () => this.show(update, true);
    review?.addEventListener("click", () => setTimeout(hold));
    const deal = () => {
      this.cancel();
      showDock("waiting", lines, []);
      this.#send({ type: "next", after: scene?.number ?? 0 }).catch((error) => {
        complain(error);
        hold();
      });
    };
    const counting = scene !== null && prefs.autoDeal && !held;
    const next = button("Next hand", deal, { key: "N", look: "primary" });
    if (counting) {
      const wait = readingTime(scene);
      const away = () => document.hidden || document.querySelector("dialog[open], .side.open");
      this.#timer = setTimeout(() => (away() ? hold() : deal()), wait);
      next.classList.add("counting");
      next.style.setProperty("--wait", `${wait}ms`);
    }
    showDock("over", lines, [
      review,
      prefs.autoDeal && button("Hold", counting ? hold : null, { key: "P" }),
      next,
    ]);
  }
}

import { address, api } from "../lib/api.js";
import { leaveFor, oneAtATime } from "../lib/clicks.js";
import { h } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { complain } from "../lib/toast.js";
import { button, showDock } from "./dock.js";
import { handCount } from "./frame.js";
import { Intermission, resultLines } from "./intermission.js";
import { reviewButton } from "./review-link.js";

/** @import { Scene, SoloWish, TableView, Update } from "../protocol.js" */
/** @import { Send } from "./socket.js" */

/**
 * Why you cannot be dealt in. At Bai Buu that can be so with a few chips left.
 * @param {TableView} table
 */
function tooFewChips({ seats, you, settings }) {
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

/** A cash table of your own. */
export class Solo {
  live = null;
  #intermission;
  /** @type {TableView | null} */
  #table = null;
  // Its button is drawn again with each update, so the guard is kept here.
  #take = oneAtATime(() => this.#table && takeFreeChips(this.#table).catch(complain));

  /** @param {Send} send */
  constructor(send) {
    this.#intermission = new Intermission(send);
  }

  /** @param {Update} update */
  receive({ table }) {
    this.#table = table;
    this.#intermission.cancel();
  }

  stop() {
    this.#intermission.cancel();
  }

  /**
   * @param {TableView} table
   * @param {Scene | null} scene
   */
  facts(table, scene) {
    return [table.stakes, handCount(table, scene)];
  }

  note() {
    return null;
  }

  /**
   * @param {Scene} _scene
   * @param {(() => void) | null} skip
   */
  meanwhile(_scene, skip) {
    return [skip && button("Skip to the end", skip, { key: "E" })];
  }

  /** @param {Update} update */
  showBetween(update) {
    const { table, scene, fresh } = update;
    if (!table.you.busted) return this.#intermission.show(update, fresh);
    const label = `Take ${plural(table.settings.stack, "free chip")}`;
    const take = button(label, this.#take, { key: "N", look: "primary" });
    const lines = [...resultLines(scene), h("p", { class: "warning" }, tooFewChips(table))];
    showDock("over", lines, [reviewButton(table, scene), take]);
  }
}

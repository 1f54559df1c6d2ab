/** Between hands, where the page sets the pace. */

import { withCards } from "../cards/text.js";
import { h } from "../lib/dom.js";
import { prefs } from "../lib/prefs.js";
import { complain } from "../lib/toast.js";
import { button, showDock } from "./dock.js";
import { chosenPace } from "./pacer.js";
import { reviewButton } from "./review-link.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scene, Update } from "../protocol.js" */
/** @import { Send } from "./socket.js" */

/**
 * Who won what, after any word on why you were out. At Bai Buu each seat shows its own result, so
 * yours is enough.
 * @param {Scene | null} scene
 */
export function resultLines(scene) {
  if (!scene) return [];
  const { results, house, your_outcome } = scene;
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

/** Shows a finished hand, then deals the next unless it is held. */
export class Intermission {
  #send;
  #timer = 0;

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
   * @param {{note?: Child, button?: HTMLElement | false}} [extra]
   */
  show(update, held, extra = {}) {
    this.cancel();
    const { table, scene } = update;
    const lines = [extra.note, ...resultLines(scene)];
    const review = reviewButton(table, scene);
    const hold = () => this.show(update, true, extra);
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
      extra.button ?? null,
      prefs.autoDeal && button("Hold", counting ? hold : null, { key: "P" }),
      next,
    ]);
  }
}

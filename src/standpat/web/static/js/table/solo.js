/** Between the hands of a table of your own. */

import { withCards } from "../cards/text.js";
import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { chips } from "../lib/format.js";
import { prefs } from "../lib/prefs.js";
import { complain } from "../lib/toast.js";
import { button, showDock } from "./dock.js";
import { chosenPace } from "./pacer.js";
import { reviewButton } from "./review-link.js";

/** @import { Scene, Table, Update } from "../protocol.js" */
/** @import { Send } from "./socket.js" */

/**
 * Who won what. At Bai Buu each seat shows its own result, so yours is enough.
 * @param {Scene} scene
 */
export function resultLines({ results, house }) {
  const yours = house ? results.filter((line) => line.startsWith("You ")) : [];
  const lines = yours.length ? yours : results;
  return lines.map((line) => h("p", { class: "result" }, ...withCards(line)));
}

/**
 * Time to read the result, which is longer when there are hands to look at.
 * @param {Scene} scene
 */
function readingTime({ players, results, house }) {
  const shown = players.filter((player) => player.status !== "folded").length;
  const ms = house ? 6500 : shown > 1 ? 3400 + 700 * shown + 900 * results.length : 2400;
  return ms * Math.max(chosenPace(), 0.65);
}

/** @param {Table} table */
async function takeFreeChips({ game, settings, seats, evening }) {
  const wish = { game, fresh: true, settings, opponents: seats.length - 1, level: evening.level };
  location.hash = (await api("api/solo", wish)).id;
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
   */
  show(update, held) {
    this.cancel();
    const { table, scene } = update;
    const lines = scene ? resultLines(scene) : [];
    const review = reviewButton(table, scene);
    if (table.you.busted) {
      const label = `Take ${chips(table.settings.stack)} free chips`;
      const take = () => takeFreeChips(table).catch(complain);
      lines.push(h("p", { class: "warning" }, "You are out of chips."));
      return showDock("over", lines, [review, button(label, take, { key: "N", look: "primary" })]);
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

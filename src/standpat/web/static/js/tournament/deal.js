/** Proposing a deal at the final table, and answering one. */

import { oneAtATime } from "../lib/clicks.js";
import { h, redraw } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { reason } from "../lib/toast.js";
import { Countdown } from "./countdown.js";
import { dataTable, nameCell, numberCell } from "./tables.js";

/** @import { Command, DealView, TournamentUpdate } from "../protocol.js" */
/** @import { Send } from "../table/socket.js" */

/** @type {Record<DealView["method"], {label: string, about: string}>} */
const METHODS = {
  icm: { label: "By ICM", about: "Each gets what their chance of each prize is worth (ICM)." },
  chips: { label: "By chips", about: "The prizes are shared by chips." },
  equal: { label: "Equally", about: "The prizes are shared equally." },
};

/** Fills an element, and hides it while there is no deal to propose or to see. */
export class DealPanel {
  #element;
  #send;
  #problem = h("p", { class: "problem", role: "alert" });
  #time = h("span", { role: "timer" });
  #countdown = new Countdown((text) => this.#time.replaceChildren(text));

  /**
   * @param {HTMLElement} element
   * @param {Send} send
   */
  constructor(element, send) {
    this.#element = element;
    this.#send = send;
    element.classList.add("stack", "deal");
  }

  /** @param {TournamentUpdate} news */
  show({ tournament: { deal, paused }, you }) {
    this.#element.hidden = !deal && !you.can_propose;
    this.#countdown.set(deal?.ms ?? 0, Boolean(deal?.shares.length) && !paused);
    redraw(this.#element, [deal && { ...deal, ms: 0 }, you.name], () => {
      this.#problem.textContent = "";
      return [...(deal ? this.#terms(deal, you.name) : this.#methods()), this.#problem];
    });
  }

  #methods() {
    const about =
      "A deal shares out the prizes that are left, and ends the tournament. Play stops after" +
      " this hand, and everyone who is still in sees the figures and must accept them.";
    const choices = /** @type {DealView["method"][]} */ (Object.keys(METHODS)).map((method) =>
      h(
        "div",
        { class: "method" },
        this.#button(METHODS[method].label, { type: "propose_deal", method }),
        h("span", { class: "muted" }, METHODS[method].about),
      ),
    );
    return [h("p", {}, about), ...choices];
  }

  /**
   * @param {DealView} deal
   * @param {string} yourName
   */
  #terms({ method, proposer, shares }, yourName) {
    const who = proposer === yourName ? ["You propose"] : [h("bdi", {}, proposer), " proposes"];
    const about = h("p", {}, ...who, ` a deal. ${METHODS[method].about}`);
    if (!shares.length) return [about, h("p", {}, "The figures come when this hand ends.")];
    const rows = shares.map(({ name, stack, points, accepted }) =>
      h(
        "tr",
        { "aria-current": name === yourName && "true" },
        nameCell(name, []),
        numberCell(chips(stack)),
        numberCell(chips(points)),
        numberCell(accepted ? "✓ Yes" : "Waiting"),
      ),
    );
    const yours = shares.find(({ name }) => name === yourName);
    const points = yours?.points ?? 0;
    const accept = { type: /** @type {const} */ ("answer_deal"), accept: true, points };
    const answers = h(
      "div",
      { class: "row" },
      !yours?.accepted && this.#button(`Accept ${plural(points, "point")}`, accept, "primary"),
      this.#button("Refuse and play on", { ...accept, accept: false }),
    );
    return [
      about,
      dataTable("shares", ["Player"], ["Chips", "Points", "Accepts"], rows),
      h("p", { class: "muted" }, "Unless all accept, play goes on in ", this.#time, "."),
      yours && answers,
    ];
  }

  /**
   * @param {string} label
   * @param {Command} command
   */
  #button(label, command, look = "") {
    const onclick = oneAtATime(async () => {
      this.#problem.textContent = await this.#send(command).then(() => "", reason);
    });
    return h("button", { type: "button", class: `button ${look}`, onclick }, label);
  }
}

/** The coach's review, beside the replay. It follows the playback, and can move it. */

import { pointAtStudy } from "../archive/study-link.js";
import { withCards } from "../cards/text.js";
import { api } from "../lib/api.js";
import { byId, find, h, redraw, setAttribute } from "../lib/dom.js";
import { reason } from "../lib/toast.js";
import { isMistake, sign, summaryOf, wordFor } from "./marks.js";
import { opponentChooser } from "./opponent.js";
import { verdictOn } from "./verdict.js";

/** @import { Playback } from "../archive/playback.js" */
/** @import { HandReview, Reviewed } from "../archive/types.js" */

/** No review takes this long once the coach has compiled. */
const SLOW_MS = 5000;

/** @param {Reviewed} decision */
const isPoker = ({ advice }) => advice !== null && advice.basis !== "exact";

/** Fires "change" when the marks come or go. */
export class ReviewPanel extends EventTarget {
  /** @type {HandReview | null} */
  #review = null;
  #status = "";
  #failed = false;
  #path = "";
  #opponent = "";
  #asked = 0;
  #playback;

  /** @param {Playback} playback */
  constructor(playback) {
    super();
    this.#playback = playback;
    playback.addEventListener("change", () => this.#show());
    addEventListener("hashchange", () => this.#followLink());
    byId("next-mistake").addEventListener("click", () => this.#nextMistake());
    byId("review-again").addEventListener("click", () => this.#ask());
    const chooser = opponentChooser("", (type) => {
      this.#opponent = type;
      this.#ask();
    });
    byId("review-against").append(chooser);
    byId("open-review").addEventListener("click", () => {
      this.#unfold(byId("open-review").ariaExpanded !== "true");
    });
  }

  /** @param {string} path The review's route. Asking for the same one again does nothing. */
  load(path) {
    if (path === this.#path) return;
    // A link's decision was another seat's.
    if (this.#path) history.replaceState(null, "", location.pathname + location.search);
    this.#path = path;
    this.#ask();
  }

  /**
   * A button to put after a move in the log, if the move has a mark.
   * @param {number | undefined} event
   */
  markFor(event) {
    const number = this.#decisions.findIndex((decision) => decision.event === event);
    const decision = this.#decisions[number];
    if (!decision?.mark) return null;
    const words = wordFor(decision.mark) + (isMistake(decision) ? ` −${decision.cost}` : "");
    const onclick = () => this.#goTo(number);
    const props = { type: "button", class: "marked", "data-mark": decision.mark, onclick };
    return h("button", props, sign(decision.mark, ""), words);
  }

  get #decisions() {
    return this.#review?.decisions ?? [];
  }

  /** For each decision, the frame just before the move. */
  get #moments() {
    const { frames } = this.#playback;
    return this.#decisions.map(({ event }) => frames.findIndex((f) => f.event === event) - 1);
  }

  /** The latest decision that the replay has reached, or −1. */
  get #current() {
    return this.#moments.filter((moment) => moment <= this.#playback.at).length - 1;
  }

  async #ask() {
    const request = ++this.#asked;
    /**
     * @param {string} status
     * @param {HandReview | null} review
     */
    const settle = (status, review = null, failed = false) => {
      if (request !== this.#asked) return;
      [this.#status, this.#review, this.#failed] = [status, review, failed];
      this.#show();
      this.dispatchEvent(new Event("change"));
    };
    settle("Reviewing the hand…");
    const ready = "The coach is getting ready. The first time, that can take a minute.";
    const slow = setTimeout(() => settle(ready), SLOW_MS);
    try {
      /** @type {HandReview} */
      const review = await api(this.#path + (this.#opponent && `&opponent=${this.#opponent}`));
      settle(summaryOf(review.marks), review);
      if (this.#playback.atStart) this.#followLink();
    } catch (error) {
      settle(reason(error), null, true);
    }
    clearTimeout(slow);
  }

  #followLink() {
    const number = Number(location.hash.match(/^#decision=(\d+)$/)?.[1]);
    if (this.#decisions[number]) this.#goTo(number);
  }

  /** After the last it goes round to the first. */
  #nextMistake() {
    const { at, atStart } = this.#playback;
    const moments = this.#moments;
    const mistakes = this.#decisions.flatMap((each, number) => (isMistake(each) ? [number] : []));
    // A hand may open at its first mistake, which nobody has been taken to yet.
    const from = atStart && !location.hash ? -1 : at;
    if (mistakes.length) this.#goTo(mistakes.find((n) => moments[n] > from) ?? mistakes[0]);
  }

  /** @param {number} number */
  #goTo(number) {
    history.replaceState(null, "", `#decision=${number}`);
    this.#unfold(true);
    // On a phone the log lies over the felt.
    if (byId("open-side").ariaExpanded === "true") byId("open-side").click();
    this.#playback.jump(this.#moments[number]);
    this.#revealCurrent();
    byId("review-body").scrollTop = 0;
  }

  /** @param {boolean} open */
  #unfold(open) {
    byId("open-review").ariaExpanded = String(open);
    byId("review").classList.toggle("open", open);
  }

  /** Scrolls the list alone, where scrollIntoView would move the verdict too. */
  #revealCurrent() {
    const list = byId("decisions");
    const item = list.children[this.#current];
    if (!(item instanceof HTMLElement)) return;
    list.scrollTo(
      item.offsetLeft - (list.clientWidth - item.offsetWidth) / 2,
      item.offsetTop - (list.clientHeight - item.offsetHeight) / 2,
    );
  }

  #show() {
    const [review, decisions, current] = [this.#review, this.#decisions, this.#current];
    redraw(byId("review-status"), this.#status, () => [this.#status]);
    byId("review-again").hidden = !this.#failed;
    byId("next-mistake").hidden = !decisions.some(isMistake);
    byId("open-review").hidden = !decisions.length;
    // The chooser stays while its answer is on the way, and if that fails.
    if (review) byId("review-against").hidden = !decisions.some(isPoker);
    byId("review-body").hidden = !decisions.length && byId("review-against").hidden;
    byId("review-warning").textContent = review?.warning ?? "";
    byId("review-links").hidden = !review?.purse || this.#opponent !== "";
    const purse = new URLSearchParams({ purse: review?.purse ?? "" });
    find("#see-leaks", HTMLAnchorElement).search = String(purse);
    byId("practise").hidden = !decisions.some(isMistake);
    pointAtStudy(byId("study-decision"), decisions[current]?.event);
    const why = decisions[0]?.why_not;
    const oneReason = why && decisions.every(({ why_not }) => why_not === why);
    const listed = oneReason ? [] : decisions;
    byId("decisions").hidden = !listed.length;
    redraw(byId("decisions"), [this.#asked, listed.length], () =>
      listed.map((decision, number) => this.#item(decision, number)),
    );
    byId("decisions")
      .querySelectorAll("button")
      .forEach((button, n) => {
        setAttribute(button, "aria-current", n === current && "step");
      });
    redraw(byId("verdict"), [this.#asked, decisions.length, oneReason || current], () => {
      this.#revealCurrent();
      if (oneReason) return [h("p", {}, why)];
      if (review && current >= 0) return verdictOn(decisions[current], review.currency);
      return [h("p", { class: "hint" }, "Choose a decision, or step through the hand.")];
    });
  }

  /**
   * @param {Reviewed} decision
   * @param {number} number
   */
  #item(decision, number) {
    const button = h(
      "button",
      { type: "button", onclick: () => this.#goTo(number) },
      sign(decision.mark),
      h("span", { class: "move" }, ...withCards(decision.label)),
      h("span", { class: "street" }, decision.round),
      isMistake(decision) && h("span", { class: "cost" }, `−${decision.cost}`),
    );
    return h("li", {}, button);
  }
}

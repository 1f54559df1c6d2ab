/** Starting and following a background review. The page must hold parts/reviewing.html. */

import { address, api } from "../lib/api.js";
import { byId, find } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { complain, reason } from "../lib/toast.js";
import { mistakesInWords } from "./marks.js";

/** @import { Progress, Reviews } from "../archive/types.js" */

const POLL_MS = 500;
const REFRESH_MS = 4000;
/** No hand takes this long once the coach has compiled. */
const SLOW_MS = 6000;

export class Reviewing {
  #query = "";
  #asked = 0;
  #timer = 0;
  /** The review that this page is showing, and when it last got further. */
  #watched = /** @type {{reviewed: number, at: number} | null} */ (null);
  #refreshed = { reviewed: 0, at: 0 };
  #offer;
  #refresh;

  /**
   * @param {(reviews: Reviews) => void} offer Shows what there is to review.
   * @param {() => void} refresh Called now and then as reviews are stored, and at the end.
   */
  constructor(offer, refresh) {
    this.#offer = offer;
    this.#refresh = refresh;
    byId("reviewing-stop").addEventListener("click", () => {
      api("api/reviews/stop", {}).catch(complain);
    });
    byId("reviewing-close").addEventListener("click", () => {
      byId("reviewing").hidden = true;
    });
  }

  /** @param {URLSearchParams} [query] The hands that the page is about. */
  async check(query) {
    if (query) this.#query = String(query);
    const asked = ++this.#asked;
    clearTimeout(this.#timer);
    try {
      /** @type {Reviews} */
      const reviews = await api(`api/reviews?${this.#query}`);
      if (asked !== this.#asked) return;
      this.#offer(reviews);
      this.#follow(reviews.progress);
    } catch (error) {
      if (asked !== this.#asked || !this.#watched) return;
      byId("reviewing-failure").textContent = reason(error);
      this.#timer = setTimeout(() => this.check(), REFRESH_MS);
    }
  }

  /** @param {object} filter */
  async start(filter) {
    try {
      this.#follow(await api("api/reviews", filter));
      byId("reviewing-stop").focus();
    } catch (error) {
      complain(error);
    }
    this.check();
  }

  /** @param {Progress | null} progress A review goes on while the page is closed. */
  #follow(progress) {
    const now = performance.now();
    if (!progress || progress.done) {
      if (!this.#watched) return;
      this.#watched = null;
      show(progress ?? restarted());
      return this.#refresh();
    }
    const { reviewed } = progress;
    if (this.#watched?.reviewed !== reviewed) this.#watched = { reviewed, at: now };
    show(progress, now - this.#watched.at > SLOW_MS);
    this.#timer = setTimeout(() => this.check(), POLL_MS);
    if (reviewed !== this.#refreshed.reviewed && now - this.#refreshed.at > REFRESH_MS) {
      this.#refreshed = { reviewed, at: now };
      this.#refresh();
    }
  }
}

/** @returns {Progress} */
function restarted() {
  const failure = "The room was restarted. What had been reviewed is kept.";
  const counts = { total: null, reviewed: 0, inaccurate: 0, blunders: 0, unjudged: 0 };
  return { ...counts, game: null, purse: null, done: true, failure };
}

/** @param {Progress} progress */
function inWords(progress) {
  const { total, reviewed, unjudged, done } = progress;
  if (total === null) return done ? "The review did not finish." : "Starting the review…";
  const hands = `${reviewed < total ? `${chips(reviewed)} of ` : ""}${plural(total, "hand")}`;
  const found = mistakesInWords(progress) || (done && reviewed > unjudged ? "no mistakes" : "");
  const rest = unjudged ? ` ${chips(unjudged)} could not be judged.` : "";
  return `Reviewed ${hands}${found && `: ${found}`}.${rest}`;
}

/** @param {Progress} progress */
function show(progress, slow = false) {
  const { total, reviewed, game, purse, done, failure } = progress;
  const stopping = done && document.activeElement === byId("reviewing-stop");
  const ready = slow ? " The coach is getting ready. The first time, that can take a minute." : "";
  byId("reviewing").hidden = false;
  byId("reviewing-status").ariaBusy = String(!done);
  byId("reviewing-status").textContent = inWords(progress) + ready;
  byId("reviewing-failure").textContent = failure ?? "";
  const bar = find("#reviewing progress", HTMLProgressElement);
  bar.hidden = done;
  bar.value = reviewed / (total || 1);
  byId("reviewing-note").hidden = done;
  byId("reviewing-stop").hidden = done;
  byId("reviewing-close").hidden = !done;
  if (stopping) byId("reviewing-close").focus();
  const leaks = address(`leaks/${game}?${new URLSearchParams({ purse: purse ?? "" })}`);
  byId("reviewing-leaks").hidden = !done || !game || leaks.pathname === location.pathname;
  byId("reviewing-leaks").setAttribute("href", leaks.href);
}

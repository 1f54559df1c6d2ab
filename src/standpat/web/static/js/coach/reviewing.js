/** Starting and following a background review. The page must hold parts/reviewing.html. */

import { isClosed, setClosed } from "../archive/closed.js";
import { address, api } from "../lib/api.js";
import { oneAtATime } from "../lib/clicks.js";
import { byId, find, h, redraw } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { gameFacts } from "../lib/games.js";
import { complain, reason } from "../lib/toast.js";
import { mistakesInWords } from "./marks.js";

/** @import { Progress, Reviews } from "../archive/types.js" */

const POLL_MS = 500;
const REFRESH_MS = 4000;
/** No hand takes this long once the coach has compiled. */
const SLOW_MS = 6000;
/** @type {Record<string, string>} */
const PURSE_WORDS = {
  played: "played here",
  "played-tournament": "tournaments here",
  tournament: "imported tournaments",
  chips: "imported chips",
};

export class Reviewing {
  #query = "";
  #asked = 0;
  #timer = 0;
  /** The review that this page is showing, and when it last got further. */
  #watched = /** @type {{reviewed: number, at: number} | null} */ (null);
  #refreshed = { reviewed: 0, at: 0 };
  /** @type {Progress | null} */
  #finished = null;
  #starting = false;
  #offer;
  #refresh;

  /**
   * @param {(reviews: Reviews) => void} offer Shows what there is to review.
   * @param {() => void} refresh Called now and then as reviews are stored, and at the end.
   */
  constructor(offer, refresh) {
    this.#offer = offer;
    this.#refresh = refresh;
    byId("reviewing-stop").addEventListener(
      "click",
      oneAtATime(() => api("api/reviews/stop", {}).catch(complain)),
    );
    byId("reviewing-close").addEventListener("click", () => {
      byId("reviewing").hidden = true;
      setClosed("review", this.#finished);
    });
  }

  get isRunning() {
    return this.#starting || this.#watched !== null;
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
    if (this.isRunning) return;
    this.#starting = true;
    try {
      const progress = await api("api/reviews", filter);
      // An answer that was already on its way would tell of the review before.
      this.#asked++;
      this.#watched = { reviewed: 0, at: performance.now() };
      this.#follow(progress);
      byId("reviewing-stop").focus();
    } catch (error) {
      complain(error);
    }
    this.#starting = false;
    this.check();
  }

  /** @param {Progress | null} progress A review goes on, and may end, while the page is closed. */
  #follow(progress) {
    const now = performance.now();
    if (!progress || progress.done) {
      const watched = this.#watched !== null;
      [this.#watched, this.#finished] = [null, progress];
      if (watched || (progress && !isClosed("review", progress))) show(progress ?? restarted());
      if (!watched) return;
      setClosed("review", null);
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
  return { ...counts, game: null, purse: null, sources: [], done: true, failure };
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
  const { total, reviewed, done, failure } = progress;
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
  const links = done ? leakLinks(progress) : [];
  byId("reviewing-leaks").hidden = !links.length;
  redraw(byId("reviewing-leaks"), links, () =>
    links.map(({ href, words }) => h("a", { class: "button small primary", href }, words)),
  );
}

/** @param {Progress} progress Leaks are added up for one game and one kind of money at a time. */
function leakLinks({ sources }) {
  const links = sources.map(({ game, purse }) => {
    const url = address(`leaks/${game}?${new URLSearchParams({ purse })}`);
    const alone = sources.every((other) => other.game !== game || other.purse === purse);
    const money = alone ? "" : ` (${PURSE_WORDS[purse] ?? purse})`;
    const here = url.pathname === location.pathname && (alone || url.search === location.search);
    return {
      href: url.href,
      words: `See your leaks in ${gameFacts(game).short_title}${money}`,
      here,
    };
  });
  return links.filter(({ here }) => !here);
}

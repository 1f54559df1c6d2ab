/** The table of opponents, under a game's statistics. */

import { api } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { chips, plural } from "../lib/format.js";
import { showFailure, showPager, toneOf } from "./words.js";

/** @import { Opponent, OpponentList, Rate } from "./types.js" */

const TYPING_MS = 250;
/** A rate from fewer chances than this is mostly luck. */
const ENOUGH_CHANCES = 10;

export class Opponents {
  #search = find("#opponent-name", HTMLInputElement);
  #headings = [...byId("opponents").querySelectorAll("th[data-by]")];
  #hands = new URLSearchParams();
  #by = "hands";
  #rising = false;
  #page = 1;
  #latest = 0;
  #timer = 0;

  constructor() {
    this.#search.addEventListener("input", () => this.#load(1, TYPING_MS));
    byId("page-back").addEventListener("click", () => this.#load(this.#page - 1));
    byId("page-on").addEventListener("click", () => this.#load(this.#page + 1));
    for (const heading of this.#headings) {
      heading.addEventListener("click", () => {
        const by = heading.getAttribute("data-by") ?? "hands";
        this.#rising = by === this.#by && !this.#rising;
        this.#by = by;
        this.#load(1);
      });
    }
  }

  /** @param {URLSearchParams} hands The filter of the hands to count. */
  show(hands) {
    this.#hands = hands;
    this.#load(1);
  }

  /** @param {number} page */
  #load(page, wait = 0) {
    const asked = ++this.#latest;
    this.#page = Math.max(page, 1);
    const query = new URLSearchParams({
      ...Object.fromEntries(this.#hands),
      name: this.#search.value,
      by: this.#by,
      rising: String(this.#rising),
      page: String(this.#page),
    });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      try {
        /** @type {OpponentList} */
        const list = await api(`api/stats/opponents?${query}`);
        if (asked !== this.#latest) return;
        if (!list.count && page > 1) return this.#load(1);
        this.#draw(list);
        if (list.uncounted) this.#load(page);
      } catch (error) {
        if (asked === this.#latest) showFailure(byId("opponent-words"), error, () => this.#load(1));
      }
    }, wait);
  }

  /** @param {OpponentList} list */
  #draw({ opponents, count, pages, uncounted }) {
    const none = this.#search.value ? "Nobody has such a name." : "These hands name no opponents.";
    byId("opponent-words").textContent = uncounted
      ? `Counting ${plural(uncounted, "more hand")}…`
      : count
        ? plural(count, "opponent")
        : none;
    for (const heading of this.#headings) {
      const order = this.#rising ? "ascending" : "descending";
      heading.ariaSort = heading.getAttribute("data-by") === this.#by ? order : null;
    }
    const hasVenues = new Set(opponents.map(({ venue }) => venue)).size > 1;
    fill(byId("opponent-rows"), ...opponents.map((opponent) => row(opponent, hasVenues)));
    showPager(this.#page, pages);
  }
}

/**
 * @param {Opponent} opponent
 * @param {boolean} hasVenues
 */
function row({ name, venue, hands, enters, raises, steals, showdown, result }, hasVenues) {
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, h("bdi", {}, name), hasVenues && h("small", {}, venue)),
    h("td", {}, chips(hands)),
    ...[enters, raises, steals, showdown].map(rate),
    h("td", { class: toneOf(result) }, result),
  );
}

/** @param {Rate} rate */
function rate({ times, chances }) {
  if (!chances) return h("td", { class: "muted" }, "–");
  const count = `${chips(times)}/${chips(chances)}`;
  if (chances < ENOUGH_CHANCES) return h("td", { class: "muted" }, count);
  return h("td", { title: count }, `${Math.round((100 * times) / chances)}%`);
}

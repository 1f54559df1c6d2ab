import { api } from "../lib/api.js";
import "../lib/clicks.js";
import { byId, find, h, redraw } from "../lib/dom.js";
import { learnGame } from "../lib/games.js";
import { FILTER_WORDS, queryFor } from "./chosen.js";
import { showFailure } from "./words.js";

/** @import { Filed, Sources } from "./types.js" */

const TYPING_MS = 250;
const FILING_MS = 700;

/**
 * A page's filters, which live in its address so that the back button and bookmarks keep them.
 * @template {Filed} Answer
 */
export class Filters {
  #form = find("#filters", HTMLFormElement);
  #chosen = new URLSearchParams(location.search);
  /** @type {Filed | null} */
  #answer = null;
  #latest = 0;
  #timer = 0;
  #path;
  #fixed;
  #show;

  /**
   * @param {string} path The route to ask.
   * @param {Record<string, string>} fixed Filters that the page does not offer to change.
   * @param {(answer: Answer) => void} show
   */
  constructor(path, fixed, show) {
    this.#path = path;
    this.#fixed = fixed;
    this.#show = show;
    find("#filter-box", HTMLDetailsElement).open = matchMedia("(width >= 48rem)").matches;
    for (const name of Object.keys(fixed)) this.#chosen.delete(name);
    if (!/^[1-9]\d{0,5}$/.test(this.get("page"))) this.#chosen.delete("page");
    this.#showChosen();
    // Back may bring the page as it was left, though hands have come or gone since.
    addEventListener("pageshow", ({ persisted }) => persisted && this.load());
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
      // Each source has its own stakes.
      const stakes = target.name === "purse" ? "" : this.get("stakes");
      const wait = target.type === "search" ? TYPING_MS : 0;
      this.set({ stakes, page: "", [target.name]: target.value }, wait);
    });
  }

  /** @param {string} name */
  get(name) {
    return this.#chosen.get(name) ?? "";
  }

  get page() {
    return Number(this.get("page")) || 1;
  }

  /** @param {HTMLElement} top Of the list that the `pager` macro's buttons turn. */
  turnPages(top) {
    for (const [id, by] of Object.entries({ "page-back": -1, "page-on": 1 })) {
      byId(id).addEventListener("click", () => {
        this.set({ page: String(this.page + by) });
        top.scrollIntoView();
      });
    }
  }

  /** @param {Record<string, string>} changes An empty value clears a filter. */
  set(changes, wait = 0) {
    for (const [name, value] of Object.entries(changes)) {
      if (value) this.#chosen.set(name, value);
      else this.#chosen.delete(name);
    }
    history.replaceState(null, "", this.#chosen.size ? `?${this.#chosen}` : location.pathname);
    this.#showChosen();
    this.load(wait);
  }

  /** @param {Record<string, string>} filters Those to keep, in place of all that were chosen. */
  reset(filters) {
    this.#chosen = new URLSearchParams();
    this.set(filters);
  }

  /** The filters as they are written in an address. */
  get chosen() {
    return new URLSearchParams({ ...Object.fromEntries(this.#chosen), ...this.#fixed });
  }

  get query() {
    return queryFor(this.chosen);
  }

  /**
   * @param {string} name A select's.
   * @param {string[][]} options A value and a label each.
   */
  offer(name, options, value = this.get(name)) {
    const select = find(`select[name="${name}"]`, HTMLSelectElement, this.#form);
    redraw(select, options, () => options.map(([value, label]) => h("option", { value }, label)));
    select.value = value;
  }

  load(wait = 0) {
    const asked = ++this.#latest;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      try {
        /** @type {Answer} */
        const answer = await api(`${this.#path}?${this.query}`);
        if (asked !== this.#latest) return;
        byId("warning").textContent = answer.warning ?? "";
        this.#answer = answer;
        for (const game of answer.games) learnGame(game);
        this.#show(answer);
        this.#showChosen();
        if (answer.behind) this.load(FILING_MS);
      } catch (error) {
        if (asked === this.#latest) showFailure(byId("warning"), error, () => this.load());
      }
    }, wait);
  }

  #showChosen() {
    for (const field of this.#form.elements) {
      if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
      const value = this.get(field.name);
      // Where figures need one source, the room picks it unless the choice is among those offered.
      if (field.name === "purse" && this.#fixed.game) continue;
      if (field.value !== value) field.value = value;
    }
    const active = Object.keys(FILTER_WORDS)
      .filter((name) => this.get(name) && !(name === "purse" && this.#fixed.game))
      .map((name) => [name, this.#inWords(name)]);
    const box = byId("active-filters");
    box.hidden = !active.length;
    redraw(box, active, () => [
      ...active.map(([name, words]) => this.#clearer([name], words)),
      active.length > 1 &&
        this.#clearer(
          active.map(([name]) => name),
          "Clear all",
        ),
    ]);
  }

  /** @param {string} name */
  #inWords(name) {
    const [field, value] = [this.#form.elements.namedItem(name), this.get(name)];
    const listed = ["result", "order"].includes(name) && field instanceof HTMLSelectElement;
    return (listed && field.selectedOptions[0]?.text) || FILTER_WORDS[name](value, this.#answer);
  }

  /**
   * @param {string[]} names
   * @param {string} words
   */
  #clearer(names, words) {
    const onclick = () => {
      this.set(Object.fromEntries([...names, "page"].map((name) => [name, ""])));
      (byId("active-filters").querySelector("button") ?? byId("main")).focus({
        preventScroll: true,
      });
    };
    if (names.length > 1)
      return h("button", { type: "button", class: "button small quiet", onclick }, words);
    return h(
      "button",
      { type: "button", class: "button small", onclick },
      h("span", { class: "visually-hidden" }, "Clear "),
      h("bdi", {}, words),
      h("span", { "aria-hidden": "true" }, "×"),
    );
  }
}

/**
 * Fills in the form that the `sources` macro makes.
 * @param {Filters<any>} filters
 * @param {Sources} sources
 */
export function offerSources(filters, { purse, purses, stakes, stakes_ids, chosen_stakes }) {
  byId("filter-box").hidden = !purses.length;
  filters.offer(
    "purse",
    purses.map((each) => [each.purse, each.label]),
    purse,
  );
  const choices = stakes_ids.map((id, place) => [id, stakes[place]]);
  const chosen = stakes_ids[stakes.indexOf(chosen_stakes)] ?? "";
  filters.offer("stakes", [["", "All stakes"], ...choices], chosen);
  const source = purses.find((each) => each.purse === purse)?.label;
  byId("filter-words").textContent = `${source} · ${chosen_stakes || "All stakes"}`;
}

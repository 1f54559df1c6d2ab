import { api } from "../lib/api.js";
import { byId, find, h, redraw } from "../lib/dom.js";
import { reason } from "../lib/toast.js";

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
    this.#fillForm();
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
    this.#fillForm();
    this.load(wait);
  }

  /** @param {Record<string, string>} filters Those to keep, in place of all that were chosen. */
  reset(filters) {
    this.#chosen = new URLSearchParams();
    this.set(filters);
  }

  /** The filters as the room takes them. The days run by this device's clock. */
  get query() {
    const query = new URLSearchParams({ ...Object.fromEntries(this.#chosen), ...this.#fixed });
    for (const [field, name, later] of /** @type {const} */ ([
      ["from", "since", 0],
      ["to", "until", 1],
    ])) {
      const day = new Date(`${this.get(field)}T00:00`);
      day.setDate(day.getDate() + later);
      if (this.get(field) && day.getTime()) query.set(name, String(day.getTime() / 1000));
    }
    return query;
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
        this.#show(answer);
        if (answer.behind) this.load(FILING_MS);
      } catch (error) {
        if (asked === this.#latest) byId("warning").textContent = reason(error);
      }
    }, wait);
  }

  #fillForm() {
    for (const field of this.#form.elements) {
      if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
      if (field.value !== this.get(field.name)) field.value = this.get(field.name);
    }
  }
}

/**
 * Fills in the form that the `sources` macro makes.
 * @param {Filters<any>} filters
 * @param {Sources} sources
 */
export function offerSources(filters, { purse, purses, stakes }) {
  byId("filter-box").hidden = !purses.length;
  filters.offer(
    "purse",
    purses.map((each) => [each.purse, each.label]),
    purse,
  );
  filters.offer("stakes", [["", "All stakes"], ...stakes.map((each) => [each, each])]);
  const source = purses.find((each) => each.purse === purse)?.label;
  byId("filter-words").textContent = `${source} · ${filters.get("stakes") || "All stakes"}`;
}

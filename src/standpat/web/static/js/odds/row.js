/** One hand, the table cards or the dead cards: its cards, its text and its share of the pot. */

import { playingCard } from "../cards/playing-card.js";
import { withTens } from "../cards/text.js";
import { fill, h, redraw } from "../lib/dom.js";
import { bar, percent, stretch } from "./figures.js";
import { parts, written } from "./writing.js";

/** @import { Chances } from "./types.js" */
/** @import { Parts } from "./writing.js" */

/**
 * @typedef {object} Plan
 * @property {"hand" | "board" | "dead"} kind
 * @property {string} label
 * @property {string} text
 * @property {string} hint
 * @property {number} most Cards that it can hold.
 * @property {number} [seat]
 * @property {(() => void) | null} [remove]
 */

/** Two standard errors either way, near enough, hold the truth 95 times in 100. */
const MARGIN = 1.96;

/**
 * A card, a bare rank or an unknown card.
 * @param {string} slot
 * @param {{wild?: boolean, dim?: boolean}} [look]
 */
export function slotCard(slot, look) {
  if (slot.length === 2 || slot === "?") return playingCard(slot, look);
  return h("span", { class: "rank-card" }, slot.replace("T", "10"));
}

export class Row {
  #input;
  #holding;
  #share = h("div", { class: "share" });
  #changed;
  #contests;

  /**
   * @param {Plan} plan
   * @param {() => void} changed
   * @param {(row: Row) => void} tapped
   */
  constructor({ kind, label, text, hint, most, seat, remove }, changed, tapped) {
    this.kind = kind;
    this.most = most;
    this.#changed = changed;
    this.#contests = Boolean(remove);
    const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
    this.#input = h("input", { value: text, placeholder: hint, ...plain });
    this.#input.addEventListener("input", changed);
    const about = { "aria-label": `Pick cards: ${label}`, "aria-expanded": "false" };
    this.#holding = h("button", { type: "button", class: "holding", ...about });
    this.#holding.addEventListener("click", () => tapped(this));
    const removing = { type: "button", class: "remove", "aria-label": `Remove ${label}` };
    this.element = h(
      "div",
      { class: "entry", "data-kind": kind, "data-seat": seat },
      h("label", { class: "field" }, h("span", {}, label), this.#input),
      this.#holding,
      remove && h("button", { ...removing, onclick: remove }, "×"),
      this.#share,
    );
    this.showShare(null);
  }

  get text() {
    return this.#input.value.trim();
  }

  /** @param {boolean} open */
  set expanded(open) {
    this.#holding.ariaExpanded = String(open);
  }

  /** @param {Partial<Parts>} changes */
  edit(changes) {
    this.#input.value = written({ ...parts(this.text), ...changes });
    this.#changed();
  }

  /** @param {string[]} board The Good and the Bad, if they have been turned. */
  showCards([good, bad]) {
    const { slots, range } = parts(this.text);
    redraw(this.#holding, [slots, range, good, bad], () => [
      ...slots.map((slot, place) => {
        const dim = this.kind === "hand" && place < 3 && slot[0] === bad?.[0];
        return h("span", {}, slotCard(slot, { dim, wild: slot[0] === good?.[0] }));
      }),
      range && h("span", { class: "range" }, range),
      !range && slots.length < this.most && h("span", {}, h("span", { class: "gap" }, "+")),
    ]);
  }

  /**
   * @param {Chances | null} chances
   * @param {boolean} [exact]
   */
  showShare(chances, exact = false) {
    // An empty bar keeps the picker from moving under a finger.
    const blank = [h("strong", {}, "–"), h("span"), bar(), h("p", { class: "hint" }, "\u00a0")];
    if (!chances) return fill(this.#share, ...(this.#contests ? blank : []));
    const { equity, win, tie, stderr, holds } = chances;
    const margin = MARGIN * stderr;
    const facts = [
      holds && withTens(holds),
      `wins ${percent(win)}`,
      tie > 0 && `ties ${percent(tie)}`,
    ];
    fill(
      this.#share,
      h("strong", {}, percent(equity, 2)),
      h("span", { class: "margin" }, exact ? "exact" : `± ${(margin * 100).toFixed(2)}`),
      bar(stretch("part", 0, equity), !exact && stretch("doubt", equity - margin, 2 * margin)),
      h("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    );
  }
}

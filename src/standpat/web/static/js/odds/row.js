/** One hand, the table cards or the dead cards: its cards, its text and its share of the pot. */

import { playingCard } from "../cards/playing-card.js";
import { handText } from "../cards/text.js";
import { fill, h, redraw } from "../lib/dom.js";
import { bar, percent, stretch } from "./figures.js";
import { parts, written } from "./writing.js";

/** @import { Chances, Form } from "./types.js" */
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
const LONGEST_SHOWN = 60;

/**
 * A card, a bare rank, an unknown card, or the place of one that was taken.
 * @param {string} slot
 * @param {{wild?: boolean, dim?: boolean}} [look]
 */
export function slotCard(slot, look) {
  if (slot === "_") return h("span", { class: "gap" });
  if (slot.length === 2 || slot === "?") return playingCard(slot, look);
  return h("span", { class: "rank-card" }, slot.replace("T", "10"));
}

/** @param {string} range One that is copied from the Study page may list a thousand holdings. */
function inBrief(range) {
  const choices = range.split("/").length;
  return range.length > LONGEST_SHOWN && choices > 1 ? `${choices} choices` : range;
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

  /**
   * @param {Form | null} form
   * @param {string[]} turned The table cards so far.
   */
  showCards(form, turned) {
    const { slots, range } = parts(this.text);
    const table = form?.board.filter(({ effect }) => effect !== "common") ?? [];
    const isHand = this.kind === "hand";
    // Later cards come only after the next table card.
    if (form && isHand) this.most = table[turned.length]?.after ?? form.cards;
    const looks = slots.map(([rank], place) => {
      const same = table.filter((_, at) => turned[at]?.[0] === rank);
      const taken = same.some(({ effect, after }) => effect === "discard" && place < after);
      return {
        // A card that was drawn later stays, and the text does not say which those are.
        dim: isHand && taken && !form?.draws,
        wild: Boolean(form?.wild.includes(rank)) || same.some(({ effect }) => effect === "wild"),
      };
    });
    redraw(this.#holding, [slots, range, looks, this.most], () => [
      ...slots.map((slot, place) => h("span", {}, slotCard(slot, looks[place]))),
      range && h("span", { class: "range" }, inBrief(range)),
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
    const { equity, win, tie, stderr, holds, halves } = chances;
    const margin = MARGIN * stderr;
    const facts = [
      holds && handText(holds),
      `${halves.length ? "scoops" : "wins"} ${percent(win)}`,
      tie > 0 && !halves.length && `ties ${percent(tie)}`,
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

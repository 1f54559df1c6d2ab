/** The deck, as buttons that edit one row. */

import { cardName, RANKS } from "../cards/names.js";
import { find, h, redraw, setAttribute } from "../lib/dom.js";
import { parts, ranged, toggled } from "./writing.js";

/** @import { Row } from "./row.js" */
/** @import { Form } from "./types.js" */

const SIGNS = Object.entries({ s: "♠", h: "♥", d: "♦", c: "♣" });
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -13, ArrowDown: 13 };

/** A range covers the first deal, up to this many cards. */
const WIDEST_RANGE = 5;

/**
 * @param {string} none
 * @param {string[][]} choices Each a value and its label.
 * @param {string} chosen It is offered even if it was typed.
 */
function options(none, choices, chosen) {
  const typed = chosen && !choices.some(([value]) => value === chosen) ? [[chosen, chosen]] : [];
  const listed = [["", none], ...typed, ...choices];
  return listed.map(([value, label]) => h("option", { value }, label));
}

export class Picker {
  /** @type {Row | null} */
  row = null;

  #width = 0;
  #keys = SIGNS.flatMap(([suit, sign]) => [...RANKS].map((rank) => this.#key(rank, suit, sign)));
  #range = h("select", {
    "aria-label": "Range",
    onchange: () => this.row?.edit(ranged(parts(this.row.text), this.#range.value, this.#width)),
  });
  #rule = h("select", {
    "aria-label": "Standing pat",
    onchange: () => this.row?.edit({ rule: this.#rule.value }),
  });
  #unknown = h(
    "button",
    { type: "button", class: "button small", onclick: () => this.#pick("?") },
    "Unknown",
  );
  element = h(
    "div",
    { class: "picker", onkeydown: (event) => this.#press(/** @type {KeyboardEvent} */ (event)) },
    h("div", { class: "deck", role: "group", "aria-label": "The deck" }, ...this.#keys),
    h(
      "div",
      { class: "row" },
      this.#unknown,
      h(
        "button",
        { type: "button", class: "button small", onclick: () => this.#back() },
        "Take back",
      ),
      this.#range,
      this.#rule,
      h(
        "button",
        { type: "button", class: "button small done", onclick: () => this.#done() },
        "Done",
      ),
    ),
  );

  /** @param {Row | null} row */
  open(row) {
    if (this.row) this.row.expanded = false;
    this.row = row;
    if (!row) return this.element.remove();
    row.expanded = true;
    row.element.append(this.element);
  }

  /**
   * @param {Form | null} form
   * @param {Row[]} rows
   */
  show(form, rows) {
    if (!this.row) return;
    this.#width = Math.min(form?.first ?? 0, WIDEST_RANGE);
    const { slots, range, rule } = parts(this.row.text);
    const used = rows.flatMap(({ text }) => parts(text).slots);
    for (const key of this.#keys) {
      const mine = slots.includes(key.value);
      key.ariaPressed = String(mine);
      setAttribute(key, "aria-disabled", !mine && used.includes(key.value) && "true");
    }
    const isHand = this.row.kind === "hand";
    const ranges = form?.ranges.map(({ text, label }) => [text, label]) ?? [];
    const rules = form?.pat_rules.map(({ rule, label }) => [rule, label]) ?? [];
    const usual = form?.pat_default ?? "";
    this.#unknown.hidden = !form || this.row.kind === "board";
    this.#range.hidden = !isHand || !ranges.length;
    this.#rule.hidden = !isHand || !rules.length;
    redraw(this.#range, [ranges, range], () => options("No range", ranges, range));
    redraw(this.#rule, [usual, rules, rule], () => options(usual, rules, rule));
    this.#range.value = range;
    this.#rule.value = rule;
  }

  /**
   * @param {string} rank
   * @param {string} suit
   * @param {string} sign
   */
  #key(rank, suit, sign) {
    const card = rank + suit;
    const props = { type: "button", value: card, "data-suit": suit, "aria-label": cardName(card) };
    const face = { "data-rank": rank.replace("T", "10"), "data-sign": sign };
    const key = h("button", { ...props, ...face, tabindex: card === "As" ? 0 : -1 });
    key.addEventListener("click", () => key.ariaDisabled || this.#pick(card));
    return key;
  }

  /** @param {string} card */
  #pick(card) {
    this.row?.edit({ slots: toggled(parts(this.row.text).slots, card, this.row.most) });
  }

  #back() {
    const { slots } = parts(this.row?.text ?? "");
    this.row?.edit(slots.length ? { slots: slots.slice(0, -1) } : { range: "" });
  }

  #done() {
    if (this.row) find(".holding", HTMLButtonElement, this.row.element).focus();
    this.open(null);
  }

  /**
   * The deck is one stop for the Tab key, and the arrows move within it.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    if (event.key === "Escape") return this.#done();
    const from = this.#keys.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (from < 0 || !(event.key in ARROWS)) return;
    event.preventDefault();
    const next = this.#keys[(from + ARROWS[event.key] + 52) % 52];
    for (const key of this.#keys) key.tabIndex = key === next ? 0 : -1;
    next.focus();
  }
}

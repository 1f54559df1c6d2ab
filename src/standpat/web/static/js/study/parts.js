/** Small pieces that the Study page's parts share. */

import { cardName, rankName } from "../cards/names.js";
import { playingCard } from "../cards/playing-card.js";
import { fill, h } from "../lib/dom.js";
import { addingUp, percent } from "../odds/figures.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { StudyAction } from "../protocol.js" */

/** @param {string} card Where suits do not matter, a bare rank. */
export function spoken(card) {
  return card.length > 1 ? cardName(card) : rankName(card);
}

/**
 * @param {string} card
 * @param {string} [wild] The wild rank.
 */
export function cardOf(card, wild = "") {
  if (card.length > 1) return playingCard(card, { wild: card[0] === wild });
  const props = { class: "rank-card", role: "img", "aria-label": spoken(card) };
  return h("span", props, card.replace("T", "10"));
}

/** @param {number | null} value */
export function amount(value) {
  if (value === null) return "–";
  const size = Math.abs(value);
  const places = size < 1 ? 2 : size < 100 ? 1 : 0;
  const digits = size.toLocaleString("en", {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
  return size < 0.005 ? "0" : `${value < 0 ? "−" : "+"}${digits}`;
}

/**
 * Percentages that add up. A solve leaves every play a trace of a chance, which counts as none.
 * @param {number[]} mix
 */
export function points(mix) {
  const total = mix.reduce((a, b) => a + b, 0) || 1;
  return addingUp(mix.map((share) => share / total)).map((share) => Math.round(100 * share));
}

/** @param {number | null} share */
export function portion(share) {
  return share === null ? "–" : percent(share, share < 0.1 && share > 0 ? 1 : 0);
}

/**
 * Bands of colour from left to right, the boldest play first.
 * @param {number[]} mix
 * @param {StudyAction[]} actions
 */
export function bands(mix, actions) {
  let from = 0;
  const stops = mix
    .map((share, place) => ({ share, tone: actions[place].tone }))
    .reverse()
    .map(({ share, tone }) => {
      const stop = `var(--tone-${tone}) ${100 * from}% ${100 * (from + share)}%`;
      from += share;
      return stop;
    });
  return `linear-gradient(to right, ${stops.join(", ")})`;
}

/**
 * Refills an element. The focus goes to the control with the same `data-key`, or else the first.
 * @param {HTMLElement} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, ...children);
  if (!(focused instanceof HTMLElement)) return;
  const keyed = [...element.querySelectorAll("[data-key]")];
  const same = keyed.find((each) => each.getAttribute("data-key") === focused.dataset.key);
  const next = same ?? keyed[0] ?? document.getElementById("step-back");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * Radio buttons, for a `.segments`.
 * @param {string} name
 * @param {[string | number, string][]} options
 * @param {string | number} chosen
 */
export function radios(name, options, chosen) {
  return options.map(([value, label]) => {
    const props = { type: "radio", name, value, checked: value === chosen, "data-key": value };
    return h("label", {}, h("input", props), label);
  });
}

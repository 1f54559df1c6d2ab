import { h } from "../lib/dom.js";
import { chips } from "../lib/format.js";

/** @import { Money } from "../lib/format.js" */

const VALUES = [1000, 500, 100, 25, 5, 1];
const TALLEST = 6;
/** The characters of an amount that a seat has room for on a phone. */
export const PHONE_FIGURE = 7;

const THREE_FIGURES = { maximumSignificantDigits: 3, roundingMode: "trunc" };
const ROUNDED = new Intl.NumberFormat("en", { notation: "compact", ...THREE_FIGURES });

/**
 * An amount, which is rounded down if it is too long: 1,234,567 becomes 1.23M.
 * @param {number} amount
 * @param {Money} money
 * @param {number} longest
 */
export function figure(amount, money, longest) {
  const exact = chips(Math.abs(amount), money);
  if (exact.length <= longest) return h("span", {}, exact);
  const value = Math.abs(amount) / 10 ** (money.decimals ?? 0);
  return h("span", { title: exact }, money.currency, ROUNDED.format(value));
}

/**
 * A picture of an amount, a column for each colour. The figure beside it says how much.
 * @param {number} amount
 * @param {Money} money
 * @param {number} columns
 */
export function pile(amount, { decimals = 0 }, columns) {
  let rest = Math.ceil(amount / 10 ** Math.max(0, decimals - 1));
  const stacks = [];
  for (const value of VALUES) {
    const count = Math.min(Math.floor(rest / value), TALLEST);
    rest %= value;
    const discs = Array.from({ length: count }, () => h("i", { "data-value": value }));
    if (count) stacks.push(h("span", {}, ...discs));
  }
  return h("span", { class: "pile", "aria-hidden": "true" }, ...stacks.slice(0, columns));
}

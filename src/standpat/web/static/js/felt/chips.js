import { h } from "../lib/dom.js";

/** @import { Money } from "../lib/format.js" */

const VALUES = [1000, 500, 100, 25, 5, 1];
const TALLEST = 6;

/**
 * A picture of an amount, a column for each colour. The figure beside it is the exact one.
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

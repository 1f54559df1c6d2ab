/** Numbers and bars, as the odds page and the replayer show them. */

import { h } from "../lib/dom.js";

/**
 * Only what is certain rounds to 0% or 100%.
 * @param {number} share
 * @param {number} [places]
 */
export function percent(share, places = 1) {
  const step = 10 ** -places;
  const value = share * 100;
  if (value > 1e-9 && value < step / 2) return `<${step.toFixed(places)}%`;
  if (value < 100 - 1e-9 && value > 100 - step / 2) return `>${(100 - step).toFixed(places)}%`;
  return `${value.toFixed(places).replace("-", "−")}%`;
}

/**
 * A stretch of a bar, in fractions of its whole length.
 * @param {string} kind
 * @param {number} from
 * @param {number} length
 */
export function stretch(kind, from, length) {
  const part = h("span", { class: kind });
  Object.assign(part.style, { left: `${from * 100}%`, width: `${length * 100}%` });
  return part;
}

/** @param {(Node | false)[]} stretches */
export function bar(...stretches) {
  return h("span", { class: "meter", "aria-hidden": "true" }, ...stretches);
}

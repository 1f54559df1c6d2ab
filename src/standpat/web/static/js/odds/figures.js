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
 * Rounds the shares of a whole by largest remainder, so that their percentages add up.
 * Only what is certain becomes exactly 0 or 1.
 * @param {number[]} shares
 * @param {number} [places]
 */
export function addingUp(shares, places = 0) {
  const steps = 100 * 10 ** places;
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
  const parts = shares.map((share) => ({ share, points: Math.floor(share * steps) }));
  const spare = Math.round(sum(shares) * steps) - sum(parts.map(({ points }) => points));
  const nearestFirst = [...parts].sort(
    (a, b) => b.share * steps - b.points - (a.share * steps - a.points),
  );
  for (const part of nearestFirst.slice(0, spare)) part.points++;
  return parts.map(({ share, points }) =>
    share > 1e-11 && share < 1 - 1e-11
      ? Math.min(Math.max(points, 0.4), steps - 0.4) / steps
      : share,
  );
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

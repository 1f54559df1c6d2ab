/** A tournament's places, times and levels as players read them. */

import { plural } from "../lib/format.js";

/** @import { LevelView, Plan, YourEntry } from "../protocol.js" */

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} number */
export function ordinal(number) {
  return `${number}${ENDINGS[ORDINALS.select(number)]}`;
}

/**
 * Such as "3rd" or "joint 3rd".
 * @param {number} place
 * @param {boolean} shared
 */
export function placeName(place, shared) {
  return shared ? `joint ${ordinal(place)}` : ordinal(place);
}

/**
 * How you did, or "" if you have no place yet.
 * @param {Pick<YourEntry, "place" | "shared" | "points">} you
 * @param {number} players
 */
export function yourFinish({ place, shared, points }, players) {
  if (place === null) return "";
  const prize = plural(points, "point");
  if (place === 1 && !shared) return `You won the tournament, and ${prize}.`;
  const where = `${placeName(place, shared)} of ${players}`;
  return points ? `You finished ${where}, and won ${prize}.` : `You finished ${where}.`;
}

/**
 * What late entry ends with, such as "level 4" or "the break after level 4".
 * @param {Plan} plan
 */
export function lastOfEntry({ structure: { late_levels }, levels }) {
  const rest = levels[late_levels - 1]?.break_after ? "the break after " : "";
  return `${rest}level ${late_levels}`;
}

/**
 * Such as "4:05" or "1:30:00".
 * @param {number} ms
 */
export function clockTime(ms) {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/**
 * Such as "Limits 100/200, blinds 50/100".
 * @param {LevelView} level
 */
export function levelStakes({ stakes, forced }) {
  return [stakes, forced].filter(Boolean).join(", ");
}

/** The filters in a page's address: what they ask of the room, and how they read. */

import { gameFacts } from "../lib/games.js";
import { when } from "./words.js";

/** @import { Filed } from "./types.js" */

/** @type {Record<string, string>} */
const PURSES = { here: "Played here", played: "Played here", imported: "Imported" };

/** @param {string} day Such as "2025-07-01". */
function dayInWords(day) {
  const at = Date.parse(day) / 1000;
  return Number.isNaN(at) ? day : when({ at, timed: false });
}

/**
 * Every filter that the room takes, so that none can be at work unseen.
 * @type {Record<string, (value: string, answer: Filed | null) => string>}
 */
export const FILTER_WORDS = {
  game: (game) => gameFacts(game).title,
  purse: (purse, answer) =>
    answer?.purses.find((each) => each.purse === purse)?.label ?? PURSES[purse] ?? purse,
  stakes: (stakes, answer) => `Stakes ${answer?.chosen_stakes || stakes}`,
  result: (result) => `Show: ${result}`,
  from: (day) => `From ${dayInWords(day)}`,
  to: (day) => `To ${dayInWords(day)}`,
  since: (at) => `Since ${when({ at: Number(at), timed: true })}`,
  until: (at) => `Before ${when({ at: Number(at), timed: true })}`,
  after: () => "Recently added",
  own: () => "Hands that statistics count",
  search: (text) => `Search: ${text}`,
  order: (order) => `Order: ${order}`,
};

/** @param {string} text Gives "2025-07-01" if it is a date as the list prints one, or else "". */
function printedDay(text) {
  const moment = new Date(text.replace(/\s+/g, " "));
  const noon = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate(), 12);
  if (Number.isNaN(noon) || !text.includes(when({ at: noon / 1000, timed: false }))) return "";
  return new Date(noon).toISOString().slice(0, 10);
}

/**
 * The filters as the room takes them. The days run by this device's clock.
 * @param {URLSearchParams} chosen
 */
export function queryFor(chosen) {
  const query = new URLSearchParams(chosen);
  // Only the browser knows how it words a date.
  const searched = printedDay(query.get("search") ?? "");
  if (searched) query.delete("search");
  for (const [field, name, later] of /** @type {const} */ ([
    ["from", "since", 0],
    ["to", "until", 1],
  ])) {
    const days = [query.get(field), searched].filter(Boolean).sort();
    const day = days.at(later ? 0 : -1);
    if (!day) continue;
    query.set(field, day);
    const midnight = new Date(`${day}T00:00`);
    const at = midnight.setDate(midnight.getDate() + later) / 1000;
    if (Number.isNaN(at)) continue;
    const narrower = later ? Math.min : Math.max;
    query.set(name, String(narrower(at, Number(query.get(name) ?? at))));
  }
  return query;
}

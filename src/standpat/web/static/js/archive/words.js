/** @import { HandRow } from "./types.js" */

/** @param {HandRow} hand */
export function when({ at, timed }) {
  if (at === null) return "No date";
  /** @type {Intl.DateTimeFormatOptions} */
  const time = timed ? { timeStyle: "short" } : { timeZone: "UTC" };
  return new Date(at * 1000).toLocaleString(undefined, { dateStyle: "medium", ...time });
}

/** @param {string | null} net An amount in words. Gives the class that colours it. */
export function toneOf(net) {
  if (net?.startsWith("+")) return "gain";
  return net?.startsWith("−") ? "loss" : "";
}

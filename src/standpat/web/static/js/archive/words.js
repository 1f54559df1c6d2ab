import { address } from "../lib/api.js";
import { byId, fill, find, h } from "../lib/dom.js";
import { reason } from "../lib/toast.js";

/** @import { HandRow } from "./types.js" */

/** @param {Pick<HandRow, "at" | "timed">} hand */
export function when({ at, timed }) {
  if (at === null) return "No date";
  /** @type {Intl.DateTimeFormatOptions} */
  const time = timed ? { timeStyle: "short" } : { timeZone: "UTC" };
  return new Date(at * 1000).toLocaleString(undefined, { dateStyle: "medium", ...time });
}

/**
 * @param {number} hand
 * @param {URLSearchParams} chosen The filters that its Older and Newer keep to.
 */
export function replayLink(hand, chosen) {
  return address(`hands/${hand}${chosen.size ? `?${chosen}` : ""}`).href;
}

/** @param {string | null} net An amount in words. Gives the class that colours it. */
export function toneOf(net) {
  if (net?.startsWith("+")) return "gain";
  return net?.startsWith("−") ? "loss" : "";
}

/** @param {number} share From 0 to 1. */
export function shareBar(share) {
  const bar = h("span");
  bar.style.width = `${share * 100}%`;
  return h("span", { class: "share", "aria-hidden": "true" }, bar);
}

/**
 * @param {number} page
 * @param {number} pages
 */
export function showPager(page, pages) {
  byId("pager").hidden = pages < 2;
  byId("page-place").textContent = `Page ${page} of ${pages.toLocaleString("en")}`;
  find("#page-back", HTMLButtonElement).disabled = page === 1;
  find("#page-on", HTMLButtonElement).disabled = page >= pages;
}

/**
 * Says why a page has nothing to show, with a way out other than a reload.
 * @param {HTMLElement} place
 * @param {unknown} error
 * @param {() => void} again
 */
export function showFailure(place, error, again) {
  const button = h("button", { type: "button", class: "button small", onclick: () => again() });
  button.textContent = "Try again";
  fill(place, h("span", {}, `${reason(error)} `, button));
}

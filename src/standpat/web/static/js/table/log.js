/** The hand in words, for the eye and for screen readers. */

import { withCards, withTens } from "../cards/text.js";
import { byId, h } from "../lib/dom.js";

export const LONGEST = 400;

/**
 * Adds a line to a scrolling list, and follows it unless the reader has scrolled back.
 * @param {HTMLElement} list
 * @param {HTMLElement} line
 */
export function appendLine(list, line) {
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < 60;
  list.append(line);
  if (list.childElementCount > LONGEST) list.firstElementChild?.remove();
  if (following) list.scrollTop = list.scrollHeight;
}

/**
 * @param {string} text
 * @param {string} [kind]
 */
export function logLine(text, kind) {
  return h("p", { "data-kind": kind }, ...withCards(text));
}

/**
 * @param {string} text
 * @param {string} [kind]
 */
export function log(text, kind) {
  appendLine(byId("log"), logLine(text, kind));
}

export function lastLine() {
  return byId("log").querySelector("p:last-of-type")?.textContent ?? "";
}

/** @param {string} text */
export function speak(text) {
  const region = byId("spoken");
  region.append(h("p", {}, withTens(text)));
  if (region.childElementCount > 30) region.firstElementChild?.remove();
}

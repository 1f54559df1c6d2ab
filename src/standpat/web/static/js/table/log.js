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

/** @param {string[]} lines */
export function resetLog(lines) {
  byId("log").replaceChildren();
  lines.forEach((line, index) => {
    // These lines come without their kinds, but only headings end in neither a stop nor a card.
    const heading = /[.♠♥♦♣]$/.test(line) ? undefined : "round";
    log(line, index ? heading : "start");
  });
}

/** @param {HTMLElement | null} link It stays in the log when the next hand has been dealt. */
export function logLink(link) {
  if (link) appendLine(byId("log"), h("div", {}, link));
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

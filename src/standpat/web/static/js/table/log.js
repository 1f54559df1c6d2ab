/** The hand in words, for the eye and for screen readers. */

import { byId, h } from "../lib/dom.js";

const LONGEST = 400;
const CARD = /((?:10|[2-9TJQKA])[♠♥♦♣])/;

/**
 * Text with its cards picked out in their colours.
 * @param {string} text
 */
export function withCards(text) {
  return text
    .split(CARD)
    .map((part, index) =>
      index % 2 ? h("span", { class: "card-text", "data-suit": part.at(-1) }, part) : part,
    );
}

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
export function log(text, kind) {
  appendLine(byId("log"), h("p", { "data-kind": kind }, ...withCards(text)));
}

/** @param {string[]} lines */
export function resetLog(lines) {
  byId("log").replaceChildren();
  for (const line of lines) log(line);
}

export function lastLine() {
  return byId("log").lastElementChild?.textContent ?? "";
}

/** @param {string} text */
export function speak(text) {
  const region = byId("spoken");
  region.append(h("p", {}, text));
  if (region.childElementCount > 30) region.firstElementChild?.remove();
}

/** What the dock says between questions, in a drill and in going over mistakes. */

import { byId, find, h } from "../lib/dom.js";
import { reason } from "../lib/toast.js";
import { button, showDock } from "../table/dock.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * The last button is the way on, and takes the focus so that Enter presses it.
 * @param {boolean} right
 * @param {string} headline
 * @param {Child[]} words
 * @param {HTMLElement[]} buttons
 */
export function showVerdict(right, headline, words, buttons) {
  const mark = h("span", { class: `result ${right ? "gain" : "loss"}` }, headline);
  showDock("over", [h("p", {}, mark, " ", ...words)], buttons);
  find(".moves > :last-child", HTMLElement, byId("dock")).focus({ preventScroll: true });
}

/**
 * @param {unknown} error
 * @param {() => void} retry
 */
export function showFault(error, retry) {
  const words = h("p", { class: "warning", role: "alert" }, reason(error));
  showDock("stopped", [words], [button("Try again", retry, { key: "T", look: "primary" })]);
}

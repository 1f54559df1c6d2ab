import { byId, fill, h } from "./dom.js";

/**
 * Shows a short message, which screen readers also speak.
 * @param {string} text
 */
export function toast(text) {
  const note = h("p", { class: "toast" }, text);
  fill(byId("toasts"), note);
  setTimeout(() => note.remove(), 2500 + text.length * 45);
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function complain(error) {
  toast(reason(error));
}

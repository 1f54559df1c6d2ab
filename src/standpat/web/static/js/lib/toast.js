import { byId, h } from "./dom.js";

// At a table they come just before the felt, so that a phone can give them a row of their own.
document.querySelector(".play:has(.dock)")?.prepend(byId("toasts"));

/**
 * Shows a short message, which screen readers also speak. A tap puts it away.
 * @param {string} text
 */
export function toast(text) {
  const note = h("p", { class: "toast", onclick: () => note.remove() }, text);
  const notes = byId("toasts");
  notes.append(note);
  if (notes.childElementCount > 2) notes.firstElementChild?.remove();
  notes.scrollTop = note.offsetTop - notes.offsetTop;
  setTimeout(() => note.remove(), 2500 + text.length * 45);
}

export function clearToasts() {
  byId("toasts").replaceChildren();
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} error */
export function complain(error) {
  toast(reason(error));
}

/** A drill's cards, laid out in rows on the cloth. */

import { playingCard } from "../cards/playing-card.js";
import { withCards } from "../cards/text.js";
import { h, setAttribute } from "../lib/dom.js";

/** @import { Question, Verdict } from "./types.js" */

/**
 * @param {Question} question
 * @param {Verdict | null} verdict With it, hands are named and the cards that do not play dimmed.
 */
export function rowsOf({ rows, wild }, verdict) {
  return rows.map(({ label, cards, captions }, index) => {
    const { name = "", plays = null } = verdict?.rows[index] ?? {};
    const faces = cards.map((card) =>
      playingCard(card, {
        wild: Boolean(wild?.includes(card[0])),
        dim: plays !== null && !plays.includes(card),
      }),
    );
    const each = cards.length / (captions.length || 1);
    const groups = (captions.length ? captions : [""]).map((caption, place) =>
      h(
        "div",
        { class: "group", "data-caption": caption },
        h("span", { class: "cards" }, ...faces.slice(place * each, (place + 1) * each)),
        caption && h("small", {}, caption),
      ),
    );
    return h(
      "div",
      { class: "laid", role: "group", "aria-label": label, "data-won": label === verdict?.answer },
      h("p", {}, h("strong", {}, label), " ", h("span", {}, ...withCards(name))),
      h("div", { class: "groups" }, ...groups),
    );
  });
}

/**
 * Raises the picked cards of a row, and says what picking means.
 * @param {HTMLElement} row
 * @param {string[]} picked
 * @param {string} mark
 */
export function markPicked(row, picked, mark) {
  for (const face of row.querySelectorAll("playing-card")) {
    const isPicked = picked.includes(face.getAttribute("card") ?? "");
    setAttribute(face, "data-mark", isPicked && mark);
    if (face.getAttribute("role") === "button") face.ariaPressed = String(isPicked);
    else setAttribute(face, "note", isPicked && mark);
  }
}

/**
 * Lets a row's cards be tapped, or pressed by their numbers.
 * @param {HTMLElement} row
 * @param {(card: string) => void} toggle
 */
export function offerCards(row, toggle) {
  row.querySelectorAll("playing-card").forEach((face, index) => {
    const press = () => toggle(face.getAttribute("card") ?? "");
    const manner = { role: "button", tabindex: 0, "aria-keyshortcuts": index + 1 };
    for (const [name, value] of Object.entries(manner)) setAttribute(face, name, value);
    face.addEventListener("click", press);
    face.addEventListener("keydown", (event) => {
      if (!(event instanceof KeyboardEvent) || ![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      press();
    });
  });
}

/** The games that this page knows: those that ship, and any house variants that it has met. */

import { address } from "./api.js";

/** @typedef {import("../protocol.js").Facts} GameFacts */

/** @type {GameFacts[]} In the lobby's order. */
export const SHIPPED = JSON.parse(document.getElementById("game-facts")?.textContent ?? "[]");

const known = new Map(SHIPPED.map((facts) => [facts.id, facts]));

/**
 * A game that the page has not met goes by its key, so that a list can still show it.
 * @param {string} id
 * @returns {GameFacts}
 */
export function gameFacts(id) {
  const [key] = id.split(".");
  const stranger = { id, key, title: key, short_title: key, featured: false, is_shipped: false };
  return known.get(id) ?? { ...SHIPPED[0], about: "", ...stranger };
}

/** @param {GameFacts} facts */
export function learnGame(facts) {
  known.set(facts.id, facts);
}

/**
 * Gives an element its game's cloth, so that a change of game is seen at once.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} id
 */
export function dress(element, id) {
  const { cloth } = gameFacts(id);
  element.dataset.game = id;
  element.style.setProperty("--cloth", cloth);
  element.style.setProperty("--cloth-deep", `color-mix(in srgb, ${cloth} 42%, #02030c)`);
  return element;
}

/**
 * A house variant's rules page is told the game after the link's #.
 * @param {string} id
 * @param {string | null} [definition] Its whole file, if that is to hand, adds its written rules.
 */
export function rulesAddress(id, definition = gameFacts(id).definition) {
  if (!definition || gameFacts(id).is_shipped) return address(`rules/${id}`);
  return address(`rules/house-variant#${new URLSearchParams({ definition })}`);
}

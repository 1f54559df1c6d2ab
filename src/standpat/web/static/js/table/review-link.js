/** The way from a finished hand to its review, in a new tab so that the table goes on. */

import { address } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @import { Scene, TableView } from "../protocol.js" */

/**
 * Null unless the hand is over and you were in it.
 * @param {TableView} table
 * @param {Scene | null} scene
 */
export function reviewPath({ you, name: place }, scene) {
  const played = scene?.players.some(({ seat, name }) => seat === you.seat && name === you.name);
  if (!scene?.over || !played) return null;
  const query = new URLSearchParams({ game: scene.game, number: String(scene.number), place });
  return `hands/latest?${query}`;
}

/**
 * @param {TableView} table
 * @param {Scene | null} scene
 */
export function reviewButton(table, scene) {
  const path = reviewPath(table, scene);
  if (!path) return null;
  const link = { href: address(path).href, target: "_blank" };
  const key = h("kbd", { "aria-hidden": "true" }, "W");
  return h("a", { ...link, class: "button minor review", "aria-keyshortcuts": "W" }, "Review", key);
}

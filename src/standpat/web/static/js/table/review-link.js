/** The way from a finished hand to its review, in a new tab so that the table goes on. */

import { address } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** @import { Scene, Table } from "../protocol.js" */

/**
 * Null unless the hand is over and you were in it.
 * @param {Table} table
 * @param {Scene | null} scene
 * @param {string} label
 * @param {import("../lib/dom.js").Props} [props]
 */
export function reviewLink({ you }, scene, label, props = {}) {
  const played = scene?.players.some(({ seat, name }) => seat === you.seat && name === you.name);
  if (!scene?.over || !played) return null;
  const { href } = address(`hands/latest?game=${scene.game}&number=${scene.number}`);
  return h("a", { href, target: "_blank", ...props }, label);
}

/**
 * @param {Table} table
 * @param {Scene | null} scene
 */
export function reviewButton(table, scene) {
  const props = { class: "button minor review", "aria-keyshortcuts": "W" };
  const link = reviewLink(table, scene, "Review", props);
  link?.append(h("kbd", { "aria-hidden": "true" }, "W"));
  return link;
}

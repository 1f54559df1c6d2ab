/** Choosing a type of opponent for a hint or a review. The page must link css/options.css. */

import { h } from "../lib/dom.js";

/** As in solver/opponents.py. */
const TYPES = {
  "": "Plays well",
  "never-bluffs": "Never bluffs",
  "calls-too-much": "Calls too much",
  "bluffs-too-much": "Bluffs too much",
};

/**
 * @param {string} chosen
 * @param {(type: string) => void} choose
 */
export function opponentChooser(chosen, choose) {
  const options = Object.entries(TYPES).map(([value, words]) =>
    h("option", { value, selected: value === chosen }, words),
  );
  const select = h("select", { onchange: () => choose(select.value) }, ...options);
  return h("label", { class: "opponent-type" }, h("span", {}, "Against a player who"), select);
}

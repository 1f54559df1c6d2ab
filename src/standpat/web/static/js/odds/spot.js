/** What the calculator is being asked, and the link that keeps it. */

import { address } from "../lib/api.js";

/** @import { Game, Question } from "../protocol.js" */

/**
 * @typedef {object} Spot
 * @property {Game} game
 * @property {string[]} hands
 * @property {string} dead
 * @property {string} board
 * @property {string} draws
 * @property {string} ties
 * @property {string} commission
 */

export const MOST_HANDS = 8;

const USUAL = { dead: "", board: "", draws: "3", ties: "house", commission: "0" };
const NAMES = /** @type {(keyof typeof USUAL)[]} */ (Object.keys(USUAL));

/** @type {Record<Game, Partial<Spot> & {hands: string[]}>} */
const EXAMPLES = {
  badugi: { hands: ["As2d3h", "Js8d5h4c"] },
  razz: { hands: ["As2d3h", "6c7h8s"] },
  gbu: { hands: ["AsAdKh", "7c8c9c"], board: "7h" },
  baibuu: { hands: ["Qs8dAh4c"] },
};

/**
 * @param {Game} game
 * @returns {Spot}
 */
export function example(game) {
  return { game, ...USUAL, ...structuredClone(EXAMPLES[game]) };
}

/** @param {string} query */
export function fromLink(query) {
  const given = new URLSearchParams(query);
  const game = Object.keys(EXAMPLES).find((key) => key === given.get("game")) ?? "badugi";
  const spot = example(/** @type {Game} */ (game));
  if (!given.has("hand")) return spot;
  spot.hands = given.getAll("hand").slice(0, game === "baibuu" ? 1 : MOST_HANDS);
  for (const name of NAMES) spot[name] = given.get(name) ?? USUAL[name];
  return spot;
}

/** @param {Spot | Question} spot */
export function linkTo(spot) {
  const query = new URLSearchParams({ game: spot.game });
  for (const hand of spot.hands) query.append("hand", hand);
  const fields = { ...USUAL, ...spot };
  for (const name of NAMES) {
    if (String(fields[name]) !== USUAL[name]) query.set(name, String(fields[name]));
  }
  return address(`odds?${query}`).href;
}

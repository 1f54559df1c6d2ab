/** How one player's cards lie. */

import { isKnown, RANKS } from "../cards/names.js";
import { clamp } from "./layout.js";

/** @import { Game, SceneCard, Setting } from "../protocol.js" */
/** @import { Place } from "./layout.js" */

/**
 * A card, its middle, its order from the left, and the half of a set hand that it is in.
 * @typedef {SceneCard & {x: number, y: number, order: number, half: string | null}} Spot
 */

/**
 * @param {SceneCard[]} cards
 * @param {Game} game
 * @param {Setting | null} setting
 */
function inOrder(cards, game, setting) {
  /** @param {SceneCard} each */
  const key = ({ card, up }) => {
    if (setting) return [...setting.high, ...setting.low].indexOf(card);
    if (game === "badugi") return RANKS.indexOf(card[0]);
    // Unseen cards are tucked under the left end, to leave the room to those that can be read.
    return Number(up || isKnown(card));
  };
  return [...cards].sort((a, b) => key(a) - key(b));
}

/**
 * The distance from each card to the next, in card widths, before any squeezing.
 * @param {SceneCard[]} cards
 * @param {Place} place
 * @param {boolean} paired
 */
function steps(cards, place, paired) {
  const open = place.near ? 1.06 : 0.62;
  const closed = cards.some(({ card }) => isKnown(card)) ? 0.2 : 0.42;
  return cards.slice(0, -1).map(({ card }, index) => {
    if (paired && index === 1) return place.near ? 1.45 : 1.12;
    if (paired) return place.near ? 1.03 : 0.54;
    return isKnown(card) ? open : closed;
  });
}

/**
 * @param {SceneCard[]} cards
 * @param {Place} place
 * @param {{game: Game, setting: Setting | null, stageWidth: number}} context
 * @returns {Spot[]}
 */
export function fan(cards, place, { game, setting, stageWidth }) {
  const ordered = inOrder(cards, game, setting);
  const gaps = steps(ordered, place, setting !== null);
  const wanted = gaps.reduce((sum, gap) => sum + gap, 0) * place.card;
  const spread = Math.min(wanted, place.span - place.card);
  const margin = place.card / 2 + 3;
  let x = clamp(place.x - spread / 2, margin, stageWidth - margin - spread);
  const mixed = cards.some(({ up }) => !up);
  return ordered.map((card, order) => {
    if (order) x += (gaps[order - 1] * place.card * spread) / wanted;
    const lift = mixed && card.up && place.near ? 0.13 : 0;
    const half = setting && place.near ? ["High", "Low"][Math.floor(order / 2)] : null;
    return { ...card, x, y: place.base - place.card * (0.7 + lift), order, half };
  });
}

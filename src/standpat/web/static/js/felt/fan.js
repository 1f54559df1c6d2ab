/** How one player's cards lie. */

import { isKnown, ranksWithAces } from "../cards/names.js";

/** @import { Scene, SceneCard, Setting } from "../protocol.js" */
/** @import { Box, Place } from "./layout.js" */

/**
 * A card, its middle and size, its order from the left, the half of a set hand that it is in,
 * and whether the next card covers much of it.
 * @typedef {SceneCard & Box & {order: number, half: string | null, covered: boolean}} Spot
 */

/** Rank and suit keep to this much of a card's width. */
const INDEX = 0.5;

/**
 * @param {SceneCard[]} cards
 * @param {Scene} scene
 * @param {Setting | null} setting
 */
function inOrder(cards, { by_rank, aces }, setting) {
  const ranks = ranksWithAces(aces);
  const mixed = cards.some(({ up }) => !up);
  /** @param {SceneCard} each */
  const key = ({ card, up }) => {
    if (setting) return [...setting.high, ...setting.low].indexOf(card);
    // Up-cards stay as they were dealt, after those that their owner may sort.
    if (by_rank) return up && mixed ? ranks.length : ranks.indexOf(card[0]);
    // Unseen cards are tucked under the left end, to leave the room to those that can be read.
    return Number(up || isKnown(card));
  };
  return [...cards].sort((a, b) => key(a) - key(b));
}

/**
 * The least and the best distance from each card to the next, in card widths.
 * @param {SceneCard[]} cards
 * @param {boolean} near
 * @param {boolean} paired
 */
function steps(cards, near, paired) {
  const closed = cards.some(({ card }) => isKnown(card)) ? 0.2 : 0.42;
  return cards.slice(0, -1).map(({ card }, index) => {
    if (paired && index === 1) return { least: 1.1, best: near ? 1.45 : 1.12 };
    if (paired) return { least: INDEX, best: near ? 1.03 : 0.54 };
    if (isKnown(card)) return { least: INDEX, best: near ? 1.06 : 0.62 };
    return { least: 0.16, best: closed };
  });
}

/**
 * Cards close up to fit their room, and then shrink, so that every index shows.
 * @param {SceneCard[]} cards
 * @param {Place} place
 * @param {Scene} scene
 * @param {Setting | null} setting
 * @returns {Spot[]}
 */
export function fan(cards, { hand, near }, scene, setting) {
  const ordered = inOrder(cards, scene, setting);
  const gaps = steps(ordered, near, setting !== null);
  const least = gaps.reduce((sum, gap) => sum + gap.least, 1);
  const best = gaps.reduce((sum, gap) => sum + gap.best, 1);
  // A cropped card has no room above it for the marks of a split pot, unless it is smaller.
  const most = hand.card - (scene.halves && hand.aspect < 1.4 ? 3.5 : 0);
  const width = Math.min(most, hand.span / least);
  const height = width * hand.aspect;
  const spread = Math.min(best, hand.span / width);
  const ease = best > least ? (spread - least) / (best - least) : 0;
  const mixed = cards.some(({ up }) => !up);
  let x = hand.x - ((spread - 1) * width) / 2;
  return ordered.map((card, order) => {
    const gap = gaps[order - 1];
    if (gap) x += (gap.least + (gap.best - gap.least) * ease) * width;
    const y = hand.base - height / 2 - (mixed && card.up ? hand.raise * 0.6 : 0);
    const half = setting && near ? ["High", "Low"][Math.floor(order / 2)] : null;
    const next = gaps[order];
    const covered = Boolean(next) && next.least + (next.best - next.least) * ease < 0.9;
    return { ...card, x, y, width, height, order, half, covered };
  });
}

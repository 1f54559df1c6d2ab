/** The table in sentences, for those who cannot see it. */

import { cardName, isKnown } from "../cards/names.js";
import { handText } from "../cards/text.js";
import { chips } from "../lib/format.js";

/** @import { Scene, ScenePlayer, TableCard } from "../protocol.js" */

/** @param {ScenePlayer} player */
function visibleCards({ cards }) {
  const known = cards.filter(({ card }) => isKnown(card));
  return known.map(({ card, wild }) => cardName(card) + (wild ? " (wild)" : "")).join(", ");
}

/** @param {ScenePlayer} player */
function heldHand({ halves, hand_name }) {
  return handText(halves?.map(({ name }) => name).join(" and ") ?? hand_name ?? "");
}

/** @param {TableCard} tableCard */
function describeTableCard({ label, card, effect, plays }) {
  return `${label}: ${cardName(card ?? "")}. ${effect}.${plays ? "" : " It plays for nobody."}`;
}

/** @param {ScenePlayer} player */
function describePlayer(player) {
  const facts = [
    `${chips(player.stack)} chips`,
    player.bet > 0 && `bet ${chips(player.bet)}`,
    player.draws.length > 0 && `drew ${player.draws.join(", ")}`,
    visibleCards(player),
    heldHand(player),
  ];
  return `${player.name}: ${facts.filter(Boolean).join("; ")}.`;
}

/** @param {Scene} scene */
export function describeTable({ round, pots, board, players, wild, results }) {
  return [
    `${round}.`,
    ...(wild ? [`${wild}.`] : []),
    ...pots.map(({ name, amount }) => `${name} ${chips(amount)}.`),
    ...board.map(describeTableCard),
    ...players.filter(({ status }) => status !== "folded").map(describePlayer),
    ...results,
  ].join(" ");
}

/** @param {ScenePlayer | undefined} you */
export function describeTurn(you) {
  return you?.hand_name ? `Your turn, with ${heldHand(you)}.` : "Your turn.";
}

/** The table in sentences, for those who cannot see it. */

import { cardName, isKnown } from "../cards/names.js";
import { chips } from "../lib/format.js";

/** @import { Scene, ScenePlayer } from "../protocol.js" */

/** @param {ScenePlayer} player */
function visibleCards({ cards }) {
  const known = cards.filter(({ card }) => isKnown(card));
  return known.map(({ card, wild }) => cardName(card) + (wild ? " (wild)" : "")).join(", ");
}

/** @param {ScenePlayer} player */
function describePlayer(player) {
  const facts = [
    `${chips(player.stack)} chips`,
    player.bet > 0 && `bet ${chips(player.bet)}`,
    player.draws.length > 0 && `drew ${player.draws.join(", ")}`,
    visibleCards(player),
    player.hand_name,
  ];
  return `${player.name}: ${facts.filter(Boolean).join("; ")}.`;
}

/** @param {Scene} scene */
export function describeTable({ round, pots, board, players }) {
  return [
    `${round}.`,
    ...pots.map(({ name, amount }) => `${name} ${chips(amount)}.`),
    ...board.map(({ label, card, effect }) => `${label}: ${cardName(card ?? "")}. ${effect}.`),
    ...players.filter(({ status }) => status !== "folded").map(describePlayer),
  ].join(" ");
}

/** @param {ScenePlayer | undefined} you */
export function describeTurn(you) {
  return you?.hand_name ? `Your turn, with ${you.hand_name}.` : "Your turn.";
}

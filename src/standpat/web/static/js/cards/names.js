/** Ranks in the order of the low games. */
export const RANKS = "A23456789TJQK";
export const UNSEEN = "??";

const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");

/** @type {Record<string, string>} */
const SUIT_NAMES = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/** @param {string} card */
export function isKnown(card) {
  return card.length === 2 && RANKS.includes(card[0]) && card[1] in SUIT_NAMES;
}

/** @param {string} rank */
export function rankName(rank) {
  return RANK_NAMES[RANKS.indexOf(rank)];
}

/** @param {string} card Such as "As". */
export function cardName(card) {
  return isKnown(card) ? `${rankName(card[0])} of ${SUIT_NAMES[card[1]]}` : "face-down card";
}

/**
 * From low to high.
 * @param {"low" | "high"} [aces]
 */
export function ranksWithAces(aces = "low") {
  return aces === "low" ? RANKS : RANKS.slice(1) + RANKS[0];
}

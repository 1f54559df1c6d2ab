/** Editing a hand's text from the picker. The room is what judges the text. */

const SUIT_LETTERS = /** @type {Record<string, string>} */ ({
  "♠": "s",
  "♥": "h",
  "♦": "d",
  "♣": "c",
  "♤": "s",
  "♡": "h",
  "♢": "d",
  "♧": "c",
});
const SLOT = /[2-9tjqka][cdhs]?|[?_]/g;
const RANGE = /to|pa|kee|tri|sui|wil|\//i;
/** Three cards are a whole hand in a draw game too, where only those kept need be written. */
const KEPT = 3;
const MOST_SLOTS = 52;

/**
 * A hand is `CARDS=RANGE:RULE`, and any part may be missing.
 * @typedef {{slots: string[], range: string, rule: string}} Parts
 */

/**
 * @param {string} text
 * @returns {Parts}
 */
export function parts(text) {
  const [body, ...rules] = text.split(":");
  const [first, second] = body.split("=");
  const [cards, range] = second === undefined && RANGE.test(first) ? ["", first] : [first, second];
  const plain = cards
    .toLowerCase()
    .replaceAll("10", "t")
    .replace(/[♠♥♦♣♤♡♢♧]/g, (sign) => SUIT_LETTERS[sign]);
  const found = (plain.match(SLOT) ?? []).slice(0, MOST_SLOTS);
  const slots = found.map((slot) => slot[0].toUpperCase() + slot.slice(1));
  return { slots, range: range?.trim() ?? "", rule: rules.join(":").trim() };
}

/** @param {Parts} parts */
export function written({ slots, range, rule }) {
  const body = [slots.join(""), range].filter(Boolean).join("=");
  return rule ? `${body}:${rule}` : body;
}

/** @param {string} text A rule for standing pat may be there before any card is. */
export function isBlank(text) {
  return !text.split(":")[0].trim();
}

/**
 * Choosing a range replaces a hand that is filled in. A card or two, or cards beside unknown
 * ones, stay and narrow it.
 * @param {Parts} hand
 * @param {string} range
 * @param {number} width The cards that a range covers.
 * @returns {Parts}
 */
export function ranged(hand, range, width) {
  const covered = hand.slots.slice(0, width);
  const filled =
    covered.length >= (hand.range ? width : Math.min(KEPT, width)) && !covered.includes("?");
  return { ...hand, range, slots: range && filled ? [] : hand.slots };
}

/**
 * Puts a card in, or takes it out. A full hand gives up an unknown card to make room.
 * @param {string[]} slots
 * @param {string} card
 * @param {number} most
 */
export function toggled(slots, card, most) {
  if (card !== "?" && slots.includes(card)) return slots.filter((slot) => slot !== card);
  if (slots.length < most) return [...slots, card];
  const unknown = slots.indexOf("?");
  return slots.map((slot, place) => (place === unknown ? card : slot));
}

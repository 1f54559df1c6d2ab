/** The felt on a large screen: seats round an oval, with their bets in front of them. */

/** @import { Place, Plan, Point } from "./layout.js" */
/** @typedef {{width: number, height: number}} Size */

/** Pairs run from the tightest stage to the roomiest. */
const SIZES = { width: [940, 1120], height: [600, 700], card: [56, 62], big: [86, 98] };
const PLATE = { width: 156, height: 48 };
const NEAR_PLATE = { width: 330, height: 52 };
const SPAN = 212;
const BOARD_CLEARANCE = 222;
/** Any smaller, and the names would be under 11 px. */
const LEAST_SCALE = 0.79;

/**
 * The seats on the left, from the bottom up, by the number of far seats. Each is [across, down],
 * from 0 (middle, top) to 1 (edge, bottom). The right mirrors them, and an odd seat takes the top.
 */
// biome-ignore format: one table size a line
const LEFT_SEATS = [
  [], [], [[0.7, 0.08]], [[1, 0.5]],
  [[1, 0.7], [0.5, 0]],
  [[0.95, 0.8], [0.9, 0.17]],
  [[0.88, 0.9], [1, 0.42], [0.38, 0]],
  [[0.88, 0.92], [1, 0.5], [0.68, 0.04]],
];

/**
 * @param {Size} stage
 * @param {"card" | "big"} kind
 */
function cardWidth({ height }, kind) {
  const [low, high] = SIZES.height;
  const [least, most] = SIZES[kind];
  return Math.round(least + ((most - least) * (height - low)) / (high - low));
}

/**
 * @param {Size} stage
 * @returns {Place}
 */
function nearPlace(stage) {
  const card = cardWidth(stage, "big");
  const x = stage.width / 2;
  const y = stage.height - 34;
  const base = y - NEAR_PLATE.height / 2 - 1;
  const span = Math.min(stage.width - 2 * SPAN - 130, 480);
  const hand = { x, base, span, card, aspect: 1.4, raise: card * 0.26 };
  const bet = { x, y: base - card * 1.4 - 32 };
  const button = { x: x - NEAR_PLATE.width / 2 - 15, y };
  return { x, y, ...NEAR_PLATE, hand, bet, button, near: true };
}

/**
 * @param {Size} stage
 * @param {Place} near
 * @param {number[]} slot
 * @returns {Place}
 */
function farPlace(stage, near, [across, down]) {
  const card = cardWidth(stage, "card");
  const tuck = card * 0.2;
  const highest = card * 1.4 - tuck + PLATE.height / 2 + 12;
  const x = stage.width / 2 + across * (stage.width / 2 - SPAN / 2 - 3);
  const y = highest + down * (near.y - 16 - highest);
  const hand = { x, base: y - PLATE.height / 2 + tuck, span: SPAN, card, aspect: 1.4, raise: 0 };
  const button = { x: x + (across > 0 ? -1 : 1) * (PLATE.width / 2 + 18), y: y + 8 };
  return { x, y, ...PLATE, hand, bet: towardsMiddle(stage, x, y - 26), button, near: false };
}

/**
 * The point just outside a seat, on the line to the middle of the table.
 * @param {Size} stage
 * @param {number} x
 * @param {number} y
 * @returns {Point}
 */
function towardsMiddle(stage, x, y) {
  const dx = stage.width / 2 - x;
  // Aiming a little high keeps the lowest seats' bets clear of the big cards.
  const dy = stage.height * (y > stage.height * 0.7 ? 0.3 : 0.5) - y;
  const part = Math.min(160 / Math.abs(dx), 98 / Math.abs(dy));
  // The upper corners' bets stop short of the table cards.
  const corner = y < stage.height * 0.35 && Math.abs(dx) > BOARD_CLEARANCE;
  const across = corner ? Math.min(part, 1 - BOARD_CLEARANCE / Math.abs(dx)) : part;
  return { x: x + dx * across, y: y + dy * part };
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} count Far seats.
 * @returns {Plan | null} Null if there is too little room.
 */
export function widePlan(width, height, count) {
  const scale = Math.min(width / SIZES.width[0], height / SIZES.height[0]);
  if (scale < LEAST_SCALE || width < height * 1.1) return null;
  const stage = {
    width: Math.min(width / scale, SIZES.width[1]),
    height: Math.min(height / scale, SIZES.height[1]),
  };
  const near = nearPlace(stage);
  const left = LEFT_SEATS[count];
  const slots = [
    ...left.map(([across, down]) => [-across, down]),
    ...(count % 2 ? [[0, 0]] : []),
    ...[...left].reverse(),
  ];
  const y = (farPlace(stage, near, [0, 0]).bet.y + near.bet.y) / 2;
  const middle = { x: near.x, y, width: 420, card: 66 };
  const far = slots.map((slot) => farPlace(stage, near, slot));
  return { shape: "wide", scale, ...stage, middle, near, far };
}

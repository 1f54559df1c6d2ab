/**
 * The felt on a phone. It is cut into three columns and three rows, and everything about a seat
 * stays in that seat's cell, so nothing can lie on anything else. Only cards give way to a small
 * screen: type never shrinks.
 */

/** @import { Place, Plan } from "./layout.js" */

/** A stage narrower than this is scaled down, and a lower one scrolls. */
const LEAST = { width: 360, tall: 316, flat: 296 };
/** From here up, the near seat fits between the side seats. */
const FLAT_WIDTH = 464;
/** From here up, the near seat's plate fits under its cards. */
const STACKED_HEIGHT = 366;

const EDGE = 3;
/** A far seat is its cards, a plate, and two lines for its move, bet or hand. See compact.css. */
const PLATE = 28;
const REMARKS = 28;
/** Far cards end just under the suit, as if tucked behind the plate. */
const CROPPED = 1.12;
const NEAR_PLATE = 34;
/** Over the near cards: room for one to rise or bear a hint's label, and then for the bet. */
const HEADROOM = 11;
const NEAR_BET = 17;
/** The page's Hint button has the corner beside the near seat. */
const CORNER = 50;

/**
 * The seats on the left, from the bottom up, by the number of far seats, as rows from 0 to 2.
 * The right mirrors them, and an odd seat takes the top.
 */
const LEFT_ROWS = [[], [], [0.3], [1.2], [1.7, 0.3], [2, 0.8], [2, 1, 0], [2, 1, 0]];

/**
 * How far `value` has come from `low` to `high`, as a size from `least` to `most`.
 * @param {number} value
 * @param {[low: number, high: number]} range
 * @param {[least: number, most: number]} sizes
 */
function grown(value, [low, high], [least, most]) {
  return least + (most - least) * Math.max(0, Math.min(1, (value - low) / (high - low)));
}

/**
 * Cards over a plate, at the foot of the stage.
 * @param {number} x
 * @param {number} floor
 * @param {{card: number, span: number, width: number}} sizes
 * @returns {Place}
 */
function nearStacked(x, floor, { card, span, width }) {
  const y = floor - 2 - NEAR_PLATE / 2;
  const base = y - NEAR_PLATE / 2 - 3;
  const hand = { x, base, span, card, aspect: 1.4, raise: HEADROOM - 2 };
  const bet = { x, y: base - card * 1.4 - HEADROOM - NEAR_BET / 2 };
  return { x, y, width, height: NEAR_PLATE, hand, bet, button: bet, near: true };
}

/**
 * Cards beside a plate, where there is no height for one over the other.
 * @param {number} stageWidth
 * @param {number} floor
 * @param {number} width The plate's.
 * @returns {Place}
 */
function nearBeside(stageWidth, floor, width) {
  const card = 44;
  const height = card * 1.4;
  const base = floor - 1;
  const left = EDGE + width + 6;
  const span = stageWidth - CORNER - left;
  const hand = { x: left + span / 2, base, span, card, aspect: 1.4, raise: HEADROOM - 2 };
  const bet = { x: stageWidth / 2, y: base - height - HEADROOM - NEAR_BET / 2 };
  const plate = { x: EDGE + width / 2, y: base - height / 2, width, height };
  return { ...plate, hand, bet, button: bet, near: true };
}

/**
 * @param {number} x
 * @param {number} top
 * @param {number} width
 * @param {number} card
 * @returns {Place}
 */
function farPlace(x, top, width, card) {
  const base = top + card * CROPPED;
  const hand = { x, base, span: width - 6, card, aspect: CROPPED, raise: 0 };
  const bet = { x, y: base + PLATE + REMARKS / 4 };
  return { x, y: base + PLATE / 2, width, height: PLATE, hand, bet, button: bet, near: false };
}

/**
 * @param {number} width
 * @param {number} height
 */
function upright(width, height) {
  const column = grown(width, [LEAST.width, 420], [110, 132]);
  const big = grown(height, [STACKED_HEIGHT, 480], [44, 64]);
  const sizes = { card: big, span: width - 16, width: Math.min(width - 2 * CORNER - 8, 290) };
  const near =
    height < STACKED_HEIGHT
      ? nearBeside(width, height, column)
      : nearStacked(width / 2, height, sizes);
  const floor = near.bet.y + NEAR_BET / 2;
  const card = Math.min((floor / 3 - PLATE - REMARKS) / CROPPED, 38);
  return { column, near, floor, card };
}

/**
 * @param {number} width
 * @param {number} height
 */
function sideways(width, height) {
  const column = grown(width, [FLAT_WIDTH, 620], [110, 148]);
  const span = width - 2 * (EDGE + column) - 12;
  const big = Math.min(grown(height, [LEAST.flat, 400], [44, 62]), span / 4.5);
  const near = nearStacked(width / 2, height, { card: big, span, width: Math.min(span, 290) });
  return { column, near, floor: height, card: grown(height, [LEAST.flat, 380], [22, 38]) };
}

/**
 * @param {number} across The room there is, in pixels.
 * @param {number} down
 * @param {number} count Far seats.
 * @returns {Plan}
 */
export function compactPlan(across, down, count) {
  const flat = across >= FLAT_WIDTH && across >= down * 1.1;
  const shape = flat ? "flat" : "tall";
  const roomy = flat ? Math.min(across / 600, down / 370) : Math.min(across / 360, down / 450);
  const scale = Math.min(Math.max(roomy, 1), across / LEAST.width);
  const width = Math.min(across / scale, flat ? 720 : 460);
  const height = Math.min(Math.max(down / scale, LEAST[shape]), flat ? 440 : 600);
  const { column, near, floor, card } = (flat ? sideways : upright)(width, height);

  const seat = card * CROPPED + PLATE + REMARKS;
  const spare = floor - 3 * seat;
  const top = Math.min(spare, 3);
  // With height to spare, the corner seats sink to follow the table's edge.
  const first = top + (spare - top) * (flat ? 0.15 : 0.45);
  const step = (floor - first - seat) / 2;
  /** @param {number} x */
  const side = (x) => LEFT_ROWS[count].map((row) => farPlace(x, first + row * step, column, card));
  const far = [
    ...side(EDGE + column / 2),
    ...(count % 2 ? [farPlace(width / 2, top, column, card)] : []),
    ...side(width - EDGE - column / 2).reverse(),
  ];

  const [ceiling, foot] = [top + seat, near.bet.y - NEAR_BET / 2];
  const middle = {
    x: width / 2,
    y: (ceiling + foot) / 2,
    width: width - 2 * (EDGE + column + 2),
    // Three table cards lie one under another: over the pots when upright, and else beside them.
    card: grown(foot - ceiling - (flat ? 0 : 60), [86, 132], [24, 37]),
  };
  return { shape, scale, width, height, middle, near, far };
}

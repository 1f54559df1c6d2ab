/**
 * Where things go. The felt is laid out on a stage of a convenient size, which is then scaled
 * to fit: "wide" for desktops, "tall" for upright phones and "flat" for phones on their side.
 */

/** @import { Scene } from "../protocol.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {"wide" | "tall" | "flat"} Shape */

/**
 * One seat. `x` and `y` are the middle of its name plate.
 * @typedef {object} Place
 * @property {number} x
 * @property {number} y
 * @property {number} card A card's width.
 * @property {number} span The widest that the hand may be.
 * @property {number} base Where the cards' lower edge lies.
 * @property {Point} bet
 * @property {Point} button
 * @property {"left" | "right" | "middle"} side
 * @property {boolean} near The seat at the bottom, with the big cards.
 */

/**
 * @typedef {object} Stage
 * @property {Shape} shape
 * @property {number} scale
 * @property {number} width
 * @property {number} height
 * @property {number} top Room kept for the dead cards.
 */

/** @typedef {Stage & {places: Place[], house: Place, middle: Point, strip: Point}} Layout */

/** Pairs run from the tightest stage to the roomiest. Plates match seat.css. */
const SIZES = {
  wide: { width: [940, 1120], height: [600, 700], card: [56, 62], big: [86, 98], span: 212 },
  tall: { width: [360, 440], height: [476, 660], card: [32, 42], big: [56, 76], span: 140 },
  flat: { width: [470, 680], height: [312, 380], card: [32, 38], big: [50, 60], span: 134 },
};
const PLATES = {
  wide: { width: 156, height: 48, near: 330 },
  tall: { width: 102, height: 32, near: 250 },
  flat: { width: 102, height: 32, near: 216 },
};

/**
 * The seats on the left, from the bottom up, by the number of other seats. Each is [across, down],
 * from 0 (middle, top) to 1 (edge, bottom). The right mirrors them, and an odd seat takes the top.
 * @type {Record<Shape, number[][][]>}
 */
// biome-ignore format: one table size a line
const LEFT_SEATS = {
  wide: [
    [], [], [[0.7, 0.08]], [[1, 0.5]],
    [[1, 0.7], [0.5, 0]],
    [[0.95, 0.8], [0.9, 0.17]],
    [[0.88, 0.9], [1, 0.42], [0.38, 0]],
    [[0.88, 0.92], [1, 0.5], [0.68, 0.04]],
  ],
  tall: [
    [], [], [[1, 0.2]], [[1, 0.55]],
    [[1, 0.85], [1, 0.15]],
    [[1, 0.92], [1, 0.35]],
    [[1, 1], [1, 0.5], [0.62, 0]],
    [[1, 1], [1, 0.665], [1, 0.33]],
  ],
  flat: [
    [], [], [[1, 0.15]], [[1, 0.5]],
    [[1, 0.7], [0.6, 0]],
    [[1, 0.8], [1, 0.15]],
    [[1, 1], [1, 0.48], [0.5, 0]],
    [[1, 1], [1, 0.5], [1, 0]],
  ],
};

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Scene} scene
 * @returns {Stage}
 */
function stageFor(width, height, scene) {
  /** @param {Shape} shape */
  const fit = (shape) => Math.min(width / SIZES[shape].width[0], height / SIZES[shape].height[0]);
  const across = fit("wide") >= 0.78 ? "wide" : "flat";
  const shape = width < height * 1.1 ? "tall" : across;
  const scale = fit(shape);
  return {
    shape,
    scale,
    width: Math.min(width / scale, SIZES[shape].width[1]),
    height: Math.min(height / scale, SIZES[shape].height[1]),
    top: shape === "tall" && scene.game === "razz" ? 28 : 0,
  };
}

/**
 * @param {Stage} stage
 * @param {"card" | "big"} kind
 */
function cardWidth({ shape, height, top }, kind) {
  const [low, high] = SIZES[shape].height;
  const [least, most] = SIZES[shape][kind];
  return Math.round(least + ((most - least) * Math.max(0, height - top * 3 - low)) / (high - low));
}

/**
 * @param {Stage} stage
 * @param {Scene} scene
 * @returns {Place}
 */
function nearPlace(stage, scene) {
  const plate = PLATES[stage.shape];
  const card = Math.round(cardWidth(stage, "big") * (scene.game === "razz" ? 0.92 : 1));
  const x = stage.width / 2;
  const y = stage.height - plate.height / 2 - (stage.shape === "wide" ? 10 : 5);
  const base = y - plate.height / 2 - 3;
  const span = {
    wide: Math.min(stage.width - 2 * SIZES.wide.span - 130, 480),
    tall: 336,
    flat: stage.width - 2 * SIZES.flat.span - 8,
  }[stage.shape];
  const clear = (stage.shape === "wide" ? 30 : 19) + (scene.house ? 4 : 0);
  const bet = { x, y: base - card * 1.4 - clear };
  const button = { x: x - plate.near / 2 - 15, y };
  return { x, y, card, span, base, bet, button, side: "middle", near: true };
}

/**
 * @param {Stage} stage
 * @param {Place} near
 * @param {number[]} slot
 * @param {number} card
 * @returns {Place}
 */
function farPlace(stage, near, [across, down], card) {
  const { shape } = stage;
  const plate = PLATES[shape];
  const wide = shape === "wide";
  const tuck = card * (wide ? 0.2 : 0.32);
  const highest = stage.top + card * 1.4 - tuck + plate.height / 2 + (wide ? 12 : 5);
  const lowest = { wide: near.y - 16, tall: near.base - near.card * 1.4 - 39, flat: near.y - 20 };
  const x = stage.width / 2 + across * (stage.width / 2 - plate.width / 2 - (wide ? 22 : 3));
  const y = highest + down * (lowest[shape] - highest);
  const inward = across > 0 ? -1 : 1;
  const { span } = SIZES[shape];
  // A phone has no room between the seats and the middle, so bets sit under the plate.
  const bet = wide ? towardsMiddle(stage, x, y - 26) : { x: x + 27, y: y + 26 };
  const button = { x: x + inward * (plate.width / 2 + (wide ? 18 : 7)), y: y + (wide ? 8 : 4) };
  const side = across < -0.8 ? "left" : across > 0.8 ? "right" : "middle";
  return { x, y, card, span, base: y - plate.height / 2 + tuck, bet, button, side, near: false };
}

/**
 * The point just outside a seat, on the line to the middle of the table.
 * @param {Stage} stage
 * @param {number} x
 * @param {number} y
 */
function towardsMiddle(stage, x, y) {
  const dx = stage.width / 2 - x;
  // Aiming a little high keeps the lowest seats' bets clear of the big cards.
  const dy = stage.height * (y > stage.height * 0.7 ? 0.3 : 0.5) - y;
  const part = Math.min(150 / Math.abs(dx), 98 / Math.abs(dy));
  return { x: x + dx * part, y: y + dy * part };
}

/**
 * @param {Shape} shape
 * @param {number} others
 * @param {boolean} topTaken The house has the top of the table.
 */
function slotsFor(shape, others, topTaken) {
  const count = topTaken ? others + 1 + (others % 2) : others;
  const left = LEFT_SEATS[shape][Math.min(count, 7)];
  const top = count % 2 && !topTaken ? [[0, 0]] : [];
  return [...left.map(([across, down]) => [-across, down]), ...top, ...[...left].reverse()];
}

/**
 * @param {number} width The room there is, in pixels.
 * @param {number} height
 * @param {Scene} scene
 * @param {number} nearSeat The seat to put at the bottom.
 * @returns {Layout}
 */
export function layOut(width, height, scene, nearSeat) {
  const stage = stageFor(width, height, scene);
  const near = nearPlace(stage, scene);
  const crowded = stage.shape !== "wide" && (scene.game === "razz" || scene.game === "baibuu");
  const card = Math.min(cardWidth(stage, "card"), crowded ? 35 : Infinity);
  const slots = slotsFor(stage.shape, scene.size - 1, scene.game === "baibuu");
  const ring = [near, ...slots.map((slot) => farPlace(stage, near, slot, card))];
  const places = Array.from(
    { length: scene.size },
    (_, seat) => ring[(seat - nearSeat + scene.size) % scene.size] ?? ring[ring.length - 1],
  );
  // The table cards need the whole width between the seats of an upright phone.
  for (const place of stage.shape === "tall" && scene.game === "gbu" ? ring.slice(1) : []) {
    place.span = PLATES.tall.width;
    place.button = { x: place.x + PLATES.tall.width / 2 - 10, y: place.y + 5 };
  }
  const house = { ...farPlace(stage, near, [0, 0], card * 1.2), span: card * 5.2 };
  const ceiling = farPlace(stage, near, [0, 0], card).bet.y;
  const middle = { x: stage.width / 2, y: (ceiling + near.bet.y) / 2 };
  const strip = {
    x: middle.x,
    y: { wide: middle.y + 72, tall: 14, flat: middle.y + 28 }[stage.shape],
  };
  return { ...stage, places, house, middle, strip };
}

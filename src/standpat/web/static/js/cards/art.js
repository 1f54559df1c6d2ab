/** The faces of the cards. Indices are paths, not type, so that no font can change them. */

import { svg } from "../lib/dom.js";

/**
 * Strokes in a box 34 wide and 48 high.
 * @type {Record<string, string>}
 */
const RANK_STROKES = {
  A: "M1 48 17 0 33 48M7 35H27",
  2: "M3 11C4-4 31-4 31 13 31 25 12 33 3 48H32",
  3: "M4 0H30L15 19C37 17 37 48 16 48 10 48 5 45 2 41",
  4: "M25 48V0L1 35H34",
  5: "M29 0H8L5 21C16 14 32 19 32 33 32 51 9 52 2 42",
  6: "M24 0C12 6 2 19 2 33a15 15 0 0 0 30 0a15 14.5 0 0 0-30 0",
  7: "M2 0H32L12 48",
  8: "M17 21a12.5 10.5 0 1 1 .01 0ZM17 21a15 13.5 0 1 0 .01 0Z",
  9: "M10 48C22 42 32 29 32 15a15 15 0 0 0-30 0a15 14.5 0 0 0 30 0",
  T: "M-2 4 2 0V48M16 10a9.5 10 0 0 1 19 0V38a9.5 10 0 0 1-19 0Z",
  J: "M15 0H29V33C29 53 3 53 3 36",
  Q: "M1 17a15 17 0 0 1 30 0V30a15 17 0 0 1-30 0ZM19 34 34 51",
  K: "M4 0V48M31 0 4 29M15 19 32 48",
};

/**
 * Shapes in a box 100 square.
 * @type {Record<string, string>}
 */
const SUIT_SHAPES = {
  s: "M50 0C38 22 4 38 4 61 4 82 31 88 45 72 44 85 40 93 32 100H68C60 93 56 85 55 72 69 88 96 82 96 61 96 38 62 22 50 0Z",
  h: "M50 98C38 76 2 56 2 29 2 0 41-5 50 24 59-5 98 0 98 29 98 56 62 76 50 98Z",
  d: "M50-2Q68 27 92 50 68 73 50 102 32 73 8 50 32 27 50-2Z",
  c: "M36 41A23 23 0 1 1 64 41 23 23 0 1 1 55 71Q56 90 68 100H32Q44 90 45 71A23 23 0 1 1 36 41Z",
};

/**
 * A plumed cap, a tiara and a crown.
 * @type {Record<string, string>}
 */
const EMBLEMS = {
  J: "M10 72C8 44 34 34 56 40 60 18 78 6 98 6 96 28 86 42 72 48 82 54 88 62 88 72ZM10 79H88V92H10Z",
  Q: "M16 72 2 38Q24 42 33 58 34 34 50 20 66 34 67 58 76 42 98 38L84 72ZM16 79H84V90H16ZM50 17a8 8 0 1 1 .01 0Z",
  K: "M10 72 2 26 29 48 46 26V19H38V11H46V2H54V11H62V19H54V26L71 48 98 26 90 72ZM10 79H90V93H10Z",
};

const STAR = "M50 2 63 35 98 37 71 60 80 95 50 75 20 95 29 60 2 37 37 35Z";

/**
 * @param {string} d A shape in a box 100 square.
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} [name]
 */
function shape(d, x, y, size, name) {
  return svg("path", { d, class: name, transform: `translate(${x} ${y}) scale(${size / 100})` });
}

/**
 * Rank and suit keep to the left half, which stays in view when cards overlap, and above the
 * foot, which a card that is drawn short loses.
 * @param {string} card
 * @param {boolean} wild
 */
export function face([rank, suit], wild) {
  const emblem = EMBLEMS[rank];
  return svg(
    "svg",
    { viewBox: "0 0 100 140", preserveAspectRatio: "xMinYMin slice", "aria-hidden": "true" },
    svg("circle", { class: emblem ? null : "wash", cx: 96, cy: 122, r: 52 }),
    svg("circle", { class: "ring", cx: 96, cy: 122, r: 56 }),
    svg("path", { class: "rank", d: RANK_STROKES[rank], transform: "translate(11 13)" }),
    shape(SUIT_SHAPES[suit], 9, 72, 32),
    emblem ? shape(emblem, 56, 89, 38, "emblem") : shape(SUIT_SHAPES[suit], 52, 86, 43),
    wild && shape(STAR, 59, 8, 34, "star"),
  );
}

/**
 * Where things go. The felt is laid out on a stage, which is then scaled to fit: "wide" where
 * there is room, and otherwise "tall" for upright phones and "flat" for phones on their side.
 */

import { compactPlan } from "./compact.js";
import { widePlan } from "./wide.js";

/** @import { Scene } from "../protocol.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box `x` and `y` are its middle. */
/** @typedef {"wide" | "tall" | "flat"} Shape */

/**
 * The room for a hand, whose cards shrink if they cannot otherwise be read in it.
 * @typedef {object} HandRoom
 * @property {number} x Its middle.
 * @property {number} base Where the cards' lower edge lies.
 * @property {number} span The widest that the hand may be.
 * @property {number} card A card's width, at most.
 * @property {number} aspect A card's height over its width. Under 1.4, its foot is left off.
 * @property {number} raise How far a picked card rises.
 */

/**
 * One seat. The box is its name plate, and the near seat is the one at the bottom.
 * @typedef {Box & {hand: HandRoom, bet: Point, button: Point, near: boolean}} Place
 */

/**
 * @typedef {object} Stage
 * @property {Shape} shape
 * @property {number} scale
 * @property {number} width
 * @property {number} height
 * @property {Point & {width: number, card: number}} middle With a table card's width.
 */

/** @typedef {Stage & {near: Place, far: Place[]}} Plan The far seats run clockwise. */
/** @typedef {Stage & {places: Place[], house: Place}} Layout */

/**
 * @param {number} width The room there is, in pixels.
 * @param {number} height
 * @param {Scene} scene
 * @param {number} nearSeat The seat to put at the bottom.
 * @returns {Layout}
 */
export function layOut(width, height, { size, house }, nearSeat) {
  const others = size - 1;
  // The house takes the top of the table, which only an odd number of far seats has.
  const count = Math.min(house ? others + 1 + (others % 2) : others, 7);
  const { near, far, ...stage } =
    widePlan(width, height, count) ?? compactPlan(width, height, count);
  const top = far[Math.floor(count / 2)] ?? near;
  const ring = [near, ...far.filter((place) => !house || place !== top)];
  const places = Array.from(
    { length: size },
    (_, seat) => ring[(seat - nearSeat + size) % size] ?? ring[ring.length - 1],
  );
  return { ...stage, places, house: top };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

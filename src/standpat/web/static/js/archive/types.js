/** What the archive's routes answer. Types only. */

/** @import { Frame, Game } from "../protocol.js" */

/**
 * @typedef {object} HandRow
 * @property {number} id
 * @property {number | null} at Unix seconds.
 * @property {boolean} timed The hand has a time of day, and not just a date.
 * @property {Game} game
 * @property {boolean} played It was played in this room.
 * @property {string} stakes
 * @property {string} number
 * @property {string} place
 * @property {number} players
 * @property {string[]} cards Your first cards.
 * @property {string} outcome
 * @property {string | null} net In words, so that it stays exact. Null if no player is you.
 */

/** @typedef {{purse: string, label: string}} Purse What some hands' amounts are in. */

/**
 * While `behind`, the room's latest hands are still being filed, and asking again gives more.
 * @typedef {{behind: boolean, warning: string | null, purses: Purse[]}} Filed
 */

/** @typedef {Filed & {hands: HandRow[], count: number, pages: number}} HandList `GET api/hands` */

/**
 * `GET api/hands/ID?cards=own|all&seat=N`. Only a hand with no hero has `viewpoints`.
 * @typedef {HandRow & {frames: Frame[], near: number, seat: number, viewpoints: string[],
 *   can_show_all: boolean, notes: string[], older: number | null, newer: number | null}} Replay
 */

/** @typedef {[hands: number, net: number, atShowdown: number]} GraphPoint */
/** @typedef {{name: string, among: string, times: number, chances: number}} Habit */

/**
 * `GET api/stats`. `ci95` is the half-width of the interval round `rate`.
 * @typedef {Filed & {hands: number, net: string, rate: number | null, ci95: number | null,
 *   habits: Habit[], graph: GraphPoint[], purse: string, currency: string, stakes: string[]}} Stats
 */

/**
 * `POST api/imports` starts one, and `GET api/imports` reports on your latest.
 * @typedef {object} Report
 * @property {number} part From 0 to 1.
 * @property {boolean} done
 * @property {number} added
 * @property {number} known
 * @property {number} skipped
 * @property {number} unfinished
 * @property {number} errors
 * @property {number} passed_over
 * @property {string[]} problems
 * @property {string | null} failure
 */

export {};

/** What the archive's routes answer. Types only. */

/** @import { Decision, Mark } from "../coach/types.js" */
/** @import { GameFacts } from "../lib/games.js" */
/** @import { Frame } from "../protocol.js" */

/**
 * @typedef {object} HandRow
 * @property {number} id
 * @property {number | null} at Unix seconds.
 * @property {boolean} timed The hand has a time of day, and not just a date.
 * @property {string} game Its id.
 * @property {boolean} played It was played in this room.
 * @property {string} stakes
 * @property {string} number
 * @property {string} place
 * @property {number} players
 * @property {string[]} cards Your first cards.
 * @property {string} outcome
 * @property {string | null} net In words, so that it stays exact. Null if no player is you.
 * @property {number | null} bets The same in big bets, or in Bai Buu wagers.
 */

/** @typedef {{purse: string, label: string}} Purse What some hands' amounts are in. */

/**
 * While `behind`, the room's latest hands are still being filed, and asking again gives more.
 * `games` are the house variants among your hands.
 * @typedef {{behind: boolean, warning: string | null, purses: Purse[], games: GameFacts[],
 *   chosen_stakes: string}} Filed
 */

/**
 * Of one game. `stakes` has the words for each of `stakes_ids`.
 * @typedef {Filed & {purse: string, currency: string, tournament: boolean, stakes: string[],
 *   stakes_ids: string[]}} Sources
 */

/**
 * A reviewed hand's decisions, counted. `lost` is in words.
 * @typedef {{good: number, inaccurate: number, blunders: number, unjudged: number,
 *   lost: string}} Marks
 */

/** @typedef {HandRow & {marks: Marks | null}} ListedHand */
/** @typedef {Filed & {hands: ListedHand[], count: number, pages: number}} HandList `GET api/hands` */

/** @typedef {Frame & {event?: number}} ReplayFrame A move has the `event` that a review gives it. */

/**
 * `GET api/hands/ID?cards=own|all&seat=N`. Only a hand with no hero has `viewpoints`.
 * With the list's filters, `older` and `newer` keep to them.
 * `payout` says what was paid, where rake or a cash-out made that differ from the pots.
 * @typedef {HandRow & {frames: ReplayFrame[], near: number, seat: number, viewpoints: string[],
 *   can_show_all: boolean, notes: string[], payout: string | null,
 *   older: number | null, newer: number | null, facts: GameFacts,
 *   study: import("./study-link.js").Moments | null}} Replay
 */

/** @typedef {[hands: number, net: number, part: number]} GraphPoint */
/** @typedef {{name: string, among: string, times: number, chances: number}} Habit */

/**
 * `GET api/stats`. `ci95` is the half-width of the interval round `rate`.
 * @typedef {Sources & {hands: number, net: string, rate: number | null, ci95: number | null,
 *   habits: Habit[], graph: GraphPoint[]}} Stats
 */

/** @typedef {{times: number, chances: number}} Rate */

/**
 * `result` is what you took from them, in words.
 * @typedef {{name: string, venue: string, hands: number, enters: Rate, raises: Rate, steals: Rate,
 *   showdown: Rate, result: string}} Opponent
 */

/**
 * `GET api/stats/opponents`. While some hands are `uncounted`, asking again counts more.
 * @typedef {{opponents: Opponent[], count: number, pages: number, uncounted: number}} OpponentList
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
 * @property {{file: string, hand: string | null, reason: string}[]} left_out The first files
 *   passed over, which have no `hand`, and the first hands skipped.
 * @property {string | null} failure
 * @property {number} after As a filter, it leaves the hands that the import added.
 */

/** @typedef {Decision & {event: number, cost: string}} Reviewed */

/**
 * `GET api/hands/ID/review?seat=N`. Only your own hand has a `purse`. Its review is kept, or
 * `warning` says why not.
 * @typedef {{decisions: Reviewed[], marks: Marks, currency: string, purse: string | null,
 *   warning: string | null}} HandReview
 */

/**
 * `POST api/reviews` starts a background review of the hands that a filter matches.
 * @typedef {{total: number | null, reviewed: number, inaccurate: number, blunders: number,
 *   unjudged: number, game: string | null, purse: string | null, done: boolean,
 *   sources: {game: string, purse: string}[], failure: string | null}} Progress
 */

/**
 * `GET api/reviews`. While one is running there is only its `progress`.
 * @typedef {{progress: Progress | null, waiting: {hands: number, stale: number} | null,
 *   sitting: {since: number, hands: number, waiting: number} | null}} Reviews
 */

/**
 * @typedef {{kind: string, kind_id: string, chosen: boolean, times: number, lost: string,
 *   share: number}} Kind
 */

/**
 * @typedef {HandRow & {lost: string, mistakes: number,
 *   worst: {number: number, mark: Mark, kind: string, played: string, better: string}}} CostlyHand
 */

/**
 * `GET api/leaks`. The graph's `part` is all-in luck.
 * @typedef {Sources & Omit<Marks, "unjudged"> & {reviewed: number, judged: number,
 *   rate: string | null, bets_rate: number | null, net: string, luck: string,
 *   without_luck: string, all_ins: number, unknown_all_ins: number, kinds: Kind[],
 *   hands: CostlyHand[], count: number, pages: number, graph: GraphPoint[],
 *   unjudged: {why: string, hands: number}[], note: string | null}} Leaks
 */

export {};

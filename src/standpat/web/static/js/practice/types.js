/** What the routes under `api/practice` answer with. Types only. */

/** @import { Advice, Mark } from "../coach/types.js" */
/** @import { Choices, Frame, Scene } from "../protocol.js" */

/**
 * @typedef {object} Progress
 * @property {number} level From 1 to `levels`.
 * @property {number} levels
 * @property {number} steps Of the `steps_each` from this level to the next.
 * @property {number} steps_each
 * @property {number} answered
 * @property {number} correct
 * @property {number} streak
 * @property {number} best_streak
 */

/**
 * `GET api/practice/GAME/DRILL` answers `{question, progress}`.
 * @typedef {object} Question
 * @property {number} number
 * @property {number} level
 * @property {string} prompt
 * @property {{label: string, cards: string[], captions: string[]}[]} rows
 * @property {string | null} wild The wild ranks.
 * @property {string[]} choices
 * @property {Pick | null} pick The answer is cards of the last row, with spaces between.
 */

/** @typedef {{mark: string, cards: number | null, confirm: string, confirm_none: string}} Pick */

/**
 * `POST api/practice/GAME/DRILL` takes `{number, level, answer}`.
 * @typedef {object} Verdict
 * @property {boolean} right
 * @property {string} answer A right one: the one given, if that was right.
 * @property {string} why
 * @property {string} remark What was wrong with the answer given, or "".
 * @property {{name: string, plays: string[] | null}[]} rows
 * @property {boolean} counted False if the question had been answered before.
 * @property {Progress} progress
 */

/** @typedef {{learnt: number, left: number}} Count */

/**
 * `GET api/practice/GAME/mistakes?kind=` answers `{count, mistake}`, with null when none is left.
 * `POST api/practice/GAME/mistakes/again?kind=` makes the learnt ones unlearnt.
 * @typedef {object} Mistake
 * @property {number} hand
 * @property {number} number The hero's decision, from 0.
 * @property {number} showing
 * @property {Scene} scene
 * @property {number} near
 * @property {{kind: string, text: string}[]} log
 * @property {Choices} choices
 * @property {string} terms The stakes.
 */

/**
 * `POST api/practice/GAME/mistakes?kind=` takes `{hand, number, showing, move}`. A null move
 * skips, and is answered with `counted` and `count` alone.
 * @typedef {object} Judgement
 * @property {boolean} right
 * @property {boolean} counted This was the showing's first try.
 * @property {boolean} repeated It is the move that was made in the hand.
 * @property {Count} count
 * @property {string} label The move tried.
 * @property {string} cost
 * @property {Advice} advice
 * @property {string} currency
 * @property {{move: string, label: string, kind: string, cost: string}} then The move in the hand.
 */

/**
 * A hand as one seat sees it. `frames` lead from `before` to `scene`, and follow `log`.
 * `POST api/practice/GAME/betting/SITUATION` takes `{number}`, and `.../spot` `{spot, number}`.
 * @typedef {object} Table
 * @property {number} near
 * @property {{kind: string, text: string}[]} log
 * @property {Scene | null} before
 * @property {Frame[]} frames
 * @property {Scene} scene
 * @property {Choices | null} choices
 * @property {string} terms The stakes.
 */

/**
 * The same routes answer with this when they are also sent a `move`.
 * @typedef {object} Judged
 * @property {Mark} mark
 * @property {string} move
 * @property {string} label
 * @property {number} lost
 * @property {string} cost The same, rounded and in words.
 * @property {Advice} advice
 * @property {string} link What follows the # in Study's address.
 */

/** @typedef {{rating: number, provisional: boolean, answered: number, correct: number}} Standing */

/**
 * `POST api/practice/GAME/puzzles/next` answers `{standing, puzzle}`.
 * @typedef {Table & {number: number}} Puzzle
 */

/**
 * `POST api/practice/GAME/puzzles` takes `{number, move}`, and judges the first move that it got.
 * @typedef {Judged & {tempting: string, difficulty: number, change: number, standing: Standing}} Solved
 */

/**
 * `POST api/practice/GAME/play/seats` takes `{spot}`.
 * @typedef {Table & {seats: {seat: number, name: string, example: string}[]}} Seating
 */

/**
 * `POST api/practice/GAME/play` takes `{spot, seat, holding, number, moves}`.
 * @typedef {Table & {ending: {won: number, link: string} | null}} Played
 */

export {};

/** What the odds routes answer. Types only. */

/**
 * @typedef {object} Chances
 * @property {string} hand
 * @property {number} win
 * @property {number} tie
 * @property {number} equity
 * @property {number} stderr
 * @property {Record<string, number>} finishes Each class of hand, best first.
 * @property {string | null} holds Set when every card, or every rank, of the hand is known.
 * @property {Record<string, string[]>} outs By what they make. Bare ranks get ranks.
 * @property {number} unseen The cards that the outs are among.
 * @property {boolean} needs_suits The hand is bare ranks, and its outs depend on their suits.
 */

/**
 * `POST api/odds` takes a Question and an `effort`: "quick", "usual" or "more".
 * @typedef {{exact: boolean, samples: number, unseen: number, players: Chances[]}} Odds
 */

/**
 * `POST api/odds/ways` takes `{hand, ties, commission}` and answers `{ways}`, the best first.
 * @typedef {object} Way
 * @property {{label: string, name: string, cards: string[]}[]} parts
 * @property {boolean} house It is the house way.
 * @property {number} ev
 * @property {number} win
 * @property {number} push
 * @property {number} lose
 */

/**
 * `POST api/odds/edge` takes `{ties, commission}`.
 * @typedef {{best: number, simple: number, house: number}} Edges
 */

export {};

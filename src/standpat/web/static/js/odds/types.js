/** What the odds routes answer. Types only. */

/**
 * How one game's hands are written. `POST api/odds/form` takes `{definition}` and answers
 * `{facts, definition, form}`.
 * @typedef {object} Form
 * @property {number} cards In a full hand.
 * @property {number} first In the first deal.
 * @property {boolean[]} up For each card, in the order dealt.
 * @property {{name: string, effect: string, after: number}[]} board `after` so many own cards.
 * @property {number} draws
 * @property {string} wild The ranks that are always wild.
 * @property {boolean} bare_ranks
 * @property {boolean} ordered
 * @property {{rule: string, label: string}[]} pat_rules
 * @property {string} pat_default
 * @property {{text: string, label: string}[]} ranges
 * @property {string[]} examples
 * @property {string} example_board
 */

/**
 * @typedef {object} Half
 * @property {string} name
 * @property {number} win
 * @property {number} tie
 * @property {number} qualifies
 * @property {Record<string, number>} finishes
 */

/**
 * @typedef {object} Chances
 * @property {string} hand
 * @property {number} win
 * @property {number} tie
 * @property {number} equity
 * @property {number} stderr
 * @property {number} scoop Takes the whole pot alone.
 * @property {Half[]} halves None unless the pot is split.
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

/** What the coach answers with, as coach/results.py writes it. Amounts are in the hand's own unit. */

/**
 * @typedef {"exact" | "solved" | "solved to this round's end" | "heads-up strategy" | "estimate"} Basis
 */
/** @typedef {"good" | "inaccurate" | "blunder"} Mark */

/**
 * @typedef {object} Option
 * @property {string} move As the room takes it: "raise 20", "discard Kd Qs".
 * @property {string} action As PHH writes it, without the seat.
 * @property {string} label
 * @property {number} probability How often the strong bot takes it.
 * @property {number} ev What it wins on average from here on, so a fold's is zero.
 * @property {number} stderr
 * @property {string | null} note In Bai Buu, "Foul" or "House way".
 */

/**
 * @typedef {object} Advice
 * @property {number} seat
 * @property {Option[]} options
 * @property {Basis} basis
 * @property {string} best The `action` of the suggested option.
 * @property {string} reason
 * @property {number | null} equity
 * @property {string[]} notes
 * @property {boolean} chips_only It is a tournament's hand, and one of the notes says so.
 */

/**
 * @typedef {object} Decision
 * @property {string} move
 * @property {string} round
 * @property {string} label
 * @property {Mark | null} mark Without one, `why_not` says why.
 * @property {number} lost
 * @property {number} bets_lost
 * @property {string | null} kind
 * @property {string | null} kind_id
 * @property {string | null} why_not
 * @property {string | null} why_not_id
 * @property {Advice | null} advice
 */

/**
 * The calculator's hint, where the coach has no strategy. `why` says so.
 * @typedef {object} OddsHint
 * @property {number} equity
 * @property {number} scoop
 * @property {{name: string, chance: number}[]} halves The chance of winning or tying each.
 * @property {number | null} needed The equity that a call needs.
 * @property {string | null} draw At a draw, the move that the calculator would make.
 * @property {string[]} lines
 * @property {string} basis
 * @property {string} why
 */

/**
 * A play with no values, from a coach that is getting ready. `note` says so.
 * @typedef {{move: string, label: string, reason: string, note: string}} FirstHint
 */

/**
 * `POST api/hint` takes `{table, turn, opponent, or_odds, or_first}`. Until it has `advice` or `odds`, ask
 * again.
 * @typedef {object} HintAnswer
 * @property {Advice | null} advice
 * @property {OddsHint} [odds]
 * @property {FirstHint} [first]
 * @property {boolean} getting_ready
 */

export {};

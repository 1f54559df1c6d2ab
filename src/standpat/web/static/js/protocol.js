/**
 * What the server and the pages say to each other. Types only: the browser holds no rules.
 * A seat is a place at the table, counted clockwise from 0. A card is "As", or "??" if unseen.
 */

/** @typedef {"badugi" | "razz" | "gbu" | "baibuu"} Game */

/**
 * @typedef {object} SceneCard
 * @property {string} card
 * @property {boolean} up Everyone can see it.
 * @property {boolean} counts It is part of the hand that `hand_name` names.
 * @property {boolean} wild
 */

/**
 * Four Bai Buu cards as they were set.
 * @typedef {object} Setting
 * @property {string[]} high
 * @property {string[]} low
 * @property {string} high_name Such as "Pair of sevens" or "9 points".
 * @property {string} low_name
 * @property {boolean} foul
 */

/**
 * One player who was dealt in.
 * @typedef {object} ScenePlayer
 * @property {number} seat
 * @property {string} name
 * @property {number} stack
 * @property {number} bet Chips in front of the seat: this round's bet, or the Bai Buu wager.
 * @property {"in" | "all-in" | "folded"} status
 * @property {SceneCard[]} cards In a stable order. Your own stay after you fold; others' go.
 * @property {number[]} draws Cards taken on each draw so far; 0 is standing pat.
 * @property {string} last The latest move of this round, such as "Raise to 20", or "".
 * @property {string | null} hand_name Set for your own hand, and for any that has been shown.
 * @property {number} won Chips taken from pots, or paid by the house, so far.
 * @property {number | null} equity Share of the pot to expect, from 0 to 1, when it is known.
 * @property {Setting | null} [setting] Bai Buu: your own once set, others' once opened.
 * @property {Verdict | null} [verdict] Bai Buu, once settled.
 */

/**
 * @typedef {object} Verdict
 * @property {"win" | "lose" | "push"} outcome
 * @property {"win" | "lose" | "tie" | null} high Against the house. Null for a natural or a foul.
 * @property {"win" | "lose" | "tie" | null} low
 * @property {number} net
 */

/**
 * @typedef {object} TableCard
 * @property {string} label "The Good", "The Bad", "The Ugly" or "Common card".
 * @property {string | null} card Null while it is face down.
 * @property {string} effect What it does, such as "Sevens are wild".
 * @property {boolean} wild
 * @property {boolean} counts It plays in your hand or, once a pot is won, in the winner's.
 */

/**
 * @typedef {object} House
 * @property {number} stacks Stacks lying in the middle: 7 once laid out, 0 before and after.
 * @property {number[] | null} dice
 * @property {number | null} first_spot The house is spot 1, and seat n is spot n + 2.
 * @property {string[]} cards
 * @property {Setting | null} setting Null until opened, and for a natural.
 * @property {string | null} hand_name
 * @property {string | null} rule The rule of the house way that made the setting, in words.
 * @property {{ties: "house" | "push", commission: number}} [terms]
 */

/**
 * A hand at one moment, as one viewer may see it.
 * @typedef {object} Scene
 * @property {Game} game
 * @property {number} number The hand's number at its table.
 * @property {number} size Places round the table.
 * @property {number | null} button
 * @property {string} round Such as "Second draw", "Fifth street" or "Showdown".
 * @property {number[]} turn Seats that the hand waits for.
 * @property {ScenePlayer[]} players
 * @property {{name: string, amount: number}[]} pots Chips in the middle, without this round's bets.
 * @property {TableCard[]} board
 * @property {Record<string, number> | null} dead Razz: by rank, the cards seen outside your hand.
 * @property {House | null} house Bai Buu only.
 * @property {string[]} results Who won which pot with what, a sentence each.
 * @property {boolean} over
 * @property {string | null} [your_outcome] Your Bai Buu result, or why the Ugly folded you.
 * @property {{seats: number[], question: Question} | null} [odds] The page asks `api/odds` this,
 *   and sets the `equity` of each of `seats`.
 * @property {number} [decimals] Amounts are in units of 10 ** -decimals. Imported hands only.
 * @property {string} [currency] Such as "$". Imported hands only.
 */

/**
 * Hands for the odds calculator, written as in docs/odds.md.
 * @typedef {{game: Game, hands: string[], dead?: string, board?: string, draws?: number}} Question
 */

/**
 * One thing that happened, and the hand just after it.
 * @typedef {object} Frame
 * @property {"start" | "ante" | "blind" | "round" | "deal" | "fold" | "check" | "call" | "bet"
 *   | "discard" | "pat" | "reshuffle" | "turn" | "lose" | "forced-fold" | "return" | "collect"
 *   | "show" | "muck" | "win" | "wager" | "stacks" | "shake" | "dice" | "set" | "house"
 *   | "settle" | "end"} kind
 *   "bet" covers bring-ins, completions and raises. "turn" turns a table card, "lose" is the
 *   Bad's discard and "forced-fold" the Ugly's fold. "collect" sweeps the bets into the pots.
 * @property {number | null} seat
 * @property {string[]} cards The cards that moved.
 * @property {number} amount The chips that moved.
 * @property {string} text A line for the log, or "" for none.
 * @property {Scene} scene
 */

/**
 * What you may do now. `move` is sent back as it stands.
 * @typedef {object} Choices
 * @property {string} turn Names this decision, so that a late or second click is refused.
 * @property {{action: Action, label: string, move: string}[]} buttons
 * @property {string | null} [prompt] Why you must act, where that is not plain.
 * @property {Sizing | null} sizing An amount to choose. The move is `${action} ${amount}`.
 * @property {DrawChoice[] | null} draws Badugi: every set of discards, the empty one too.
 * @property {SetChoice[] | null} settings Bai Buu: all six ways to set.
 * @property {{label: string, move: string, note: string}[]} helpers "House way" and, where there
 *   are hints, "Best play".
 */

/**
 * @typedef {"fold" | "check" | "call" | "bring in" | "complete" | "bet" | "raise" | "shake"
 *   | "pass" | "set"} Action A "set" button plays a Bai Buu natural, which needs no setting.
 */

/**
 * @typedef {object} Sizing
 * @property {"bet" | "raise" | "wager"} action
 * @property {number} least
 * @property {number} most
 * @property {number} all_in The amount that would take your last chip.
 * @property {{low: string, high: string}} out_of_range What to say of an amount below `least` or
 *   above `most`.
 * @property {number} start The amount to offer first.
 * @property {{label: string, amount: number}[]} shortcuts
 */

/**
 * @typedef {object} DrawChoice
 * @property {string[]} cards The discards.
 * @property {string} move
 * @property {string} keeps Such as "Three-card 4-3-A".
 * @property {string | null} warning Set when the move looks like a slip, and needs confirming.
 */

/** @typedef {Setting & {move: string}} SetChoice */

/**
 * Table settings. A request may leave any out. The blinds, bring-in, Razz ante and big bet then
 * follow the small bet; the rest take the defaults in `Lobby.defaults`.
 * @typedef {object} Settings
 * @property {"fixed" | "pot" | "no"} limit Razz is always fixed limit.
 * @property {number} stack
 * @property {number} small_bet
 * @property {number} big_bet
 * @property {number} small_blind
 * @property {number} big_blind
 * @property {number} ante In the games with blinds.
 * @property {number} razz_ante
 * @property {number} bring_in
 * @property {number} cap Bets a round in fixed limit; 0 for no cap.
 * @property {number} min_wager
 * @property {number} max_wager
 * @property {"house" | "push"} ties
 * @property {number} commission Percent.
 */

/**
 * How a home game is run.
 * @typedef {object} Evening
 * @property {Game[]} games
 * @property {"rotation" | "choice"} mix A fixed rotation, or dealer's choice.
 * @property {number} hands_each Hands before the game changes.
 * @property {number} clock Seconds for each decision; 0 for no clock.
 * @property {number} time_bank Extra seconds that each player can draw on.
 * @property {number} computers Computers fill empty seats, up to this many.
 * @property {string} level
 * @property {boolean} hints The host allows them, however many people are seated.
 */

/**
 * @typedef {object} Occupant
 * @property {string} name
 * @property {number} stack Between hands. The scene has the live figure.
 * @property {string | null} style A computer's style, or null for a person.
 * @property {boolean} sitting_out
 * @property {boolean} awaiting_blind They missed the big blind, and wait for it in games with one.
 * @property {boolean} connected
 */

/**
 * @typedef {object} You
 * @property {number | null} seat Null for a watcher.
 * @property {string} name Empty until you have given one.
 * @property {boolean} host
 * @property {number | null} stack Your chips in the ledger, or null if you have never sat.
 * @property {boolean} awaiting_seat You get a computer's seat when this hand ends.
 * @property {boolean} playing You were dealt into the hand in play.
 * @property {boolean} leaving You go when this hand ends.
 * @property {boolean} check_fold You have asked to check or fold when your turn comes.
 * @property {boolean} can_show You won without showing.
 * @property {number} top_up Chips that a top-up would add now.
 * @property {boolean} busted
 * @property {number} missed_blind What you could post to come in before the big blind, or 0.
 * @property {boolean} posting You have chosen to post it.
 * @property {string} note What you should know of your seat, such as that you timed out, or "".
 */

/**
 * @typedef {object} LedgerLine
 * @property {string} name
 * @property {"person" | "computer" | "house"} kind
 * @property {boolean} seated
 * @property {number} bought
 * @property {number} stack What they hold, or held when they left.
 * @property {number} net
 */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {"solo" | "home"} kind
 * @property {string} name
 * @property {Game} game
 * @property {string} stakes Such as "Fixed limit 10/20".
 * @property {string} reminder The game's rules in two sentences.
 * @property {Settings} settings
 * @property {Evening} evening
 * @property {(Occupant | null)[]} seats
 * @property {You} you
 * @property {boolean} hints They are allowed, or there is only one person at the table.
 * @property {boolean} paused A home game opens paused, and the host starts it.
 * @property {boolean} started A hand has been dealt.
 * @property {boolean} closing No further hand will be dealt.
 * @property {boolean} closed
 * @property {string} status Why no hand is being dealt, or "".
 * @property {number} hands_left Before the game changes; 0 if there is one game.
 * @property {number | null} chooser The seat that must now pick the game.
 * @property {{clock: number, time_bank: number}} timing In force now. `evening` has the next hand's.
 * @property {{seat: number, ms: number, bank_ms: number}[]} clocks Time left, as of this message.
 * @property {string[]} guests Everyone whom the host could remove, seated or not.
 * @property {string[]} offline People in the ledger whose seat the host could hand over.
 * @property {string[]} named_watchers Those here now who have given a name, but never sat.
 * @property {number} watchers
 */

/**
 * @typedef {object} ChatLine
 * @property {string | null} name The table's own notices have none.
 * @property {string} text
 * @property {true} [alert] A notice to show even where the chat is folded away.
 * @property {true} [watching] The speaker has never had a seat.
 */

/**
 * Sent on every change. After `open`, `fresh` is true, `frames` is empty and `log` holds the
 * hand's lines so far. Play `frames` in order, then show `scene` and offer `choices`.
 * At a solo table the computers move at once, and the page sets the pace.
 * @typedef {object} Update
 * @property {"update"} type
 * @property {boolean} fresh
 * @property {Table} table
 * @property {Frame[]} frames
 * @property {Scene | null} scene Null before the first hand.
 * @property {Choices | null} choices
 * @property {string[]} log
 * @property {Frame["kind"][]} log_kinds The kind of each line of `log`.
 * @property {ChatLine[]} chat New lines; the recent ones when `fresh`.
 * @property {LedgerLine[] | null} ledger Null when it has not changed.
 */

/**
 * `ack` follows the command's update. A `fatal` error means that reconnecting will not help.
 * @typedef {Update | {type: "ack", id: string, claim?: string} | {type: "pong"}
 *   | {type: "error", id: string | null, message: string, fatal: boolean}} ServerMessage
 */

/**
 * The socket is at `ws`. The first message is `{type: "open", table, claim?}`, and
 * `{type: "ping"}` may be sent at any time. Each command also carries a unique `id` of at most
 * 40 characters, and is safe to send again until it is answered.
 *
 * `next` deals at a solo table, and names the hand that has just ended. `move_seat` is answered
 * with a `claim`: opening `table#ID/CLAIM` on another device takes the seat there, once.
 * `hand_over` does the same for a player who is offline, but their cards stay behind. `watch`
 * gives a name to chat under. It and `chat` still work at a closed table.
 * The last five are the host's.
 * @typedef {{type: "play", turn: string, move: string} | {type: "next", after: number}
 *   | {type: "sit", name: string, seat?: number} | {type: "sit_out", out: boolean}
 *   | {type: "leave"} | {type: "top_up"} | {type: "post_blind", on: boolean}
 *   | {type: "watch", name: string}
 *   | {type: "check_fold", on: boolean, hand: number, round?: string}
 *   | {type: "show", hand: number} | {type: "chat", text: string} | {type: "choose", game: Game}
 *   | {type: "move_seat"} | {type: "pause", paused: boolean} | {type: "remove", name: string}
 *   | {type: "configure", settings: Partial<Settings>, evening: Partial<Evening>}
 *   | {type: "hand_over", name: string} | {type: "close"}} Command
 */

/**
 * `POST api/hint` takes `{table, turn}`, from the player whose turn that is. While `advice` is
 * null, ask again. `POST api/hint/warm` takes `{table}`, and has the coach load its game.
 * @typedef {{advice: import("./coach/types.js").Advice | null, getting_ready: boolean}} HintAnswer
 */

/**
 * `GET api/lobby`. Every route refuses with a 4xx or 5xx status and `{error: string}`.
 *
 * `POST api/solo` takes `{game, fresh?, opponents?, level?, settings?}` and answers `{id}`: the
 * saved table for that game, or a new one if there is none or `fresh` is set.
 * `POST api/home` takes `{name, player, size, settings?, evening?}`, seats the host under the
 * name `player` and answers `{id}`. A table's page is `table#ID`.
 * `POST api/invite` takes `{table, claim?}` and answers `{url, qr}`: the link that other
 * devices can reach, and its QR code as a data URL.
 * `POST api/ledger` takes `{table}` and answers with CSV.
 * `POST api/owner` takes `{key}`, from the start-up link `#owner=KEY`, and signs the owner in.
 * @typedef {object} Lobby
 * @property {string} name The name that you last sat down with, or "".
 * @property {boolean} reachable Other devices can reach this room.
 * @property {Settings} defaults
 * @property {{name: string, label: string, about: string}[]} levels
 * @property {string} level The default.
 * @property {TableSummary[]} tables Your open tables.
 * @property {boolean} owner
 * @property {boolean} admitted
 * @property {{id: string, name: string, closed: boolean, hands: number, net: number | null,
 *   at: number}[]} past Home games that have closed, or that you were removed from.
 */

/**
 * @typedef {object} TableSummary
 * @property {string} id
 * @property {"solo" | "home"} kind
 * @property {string} name
 * @property {Game} game
 * @property {string} stakes
 * @property {number} hands
 * @property {number | null} stack
 * @property {number} opponents
 * @property {string} level
 * @property {Settings} settings
 */

export {};

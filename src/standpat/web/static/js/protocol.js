/**
 * What the server and the pages say to each other. Written by scripts/protocol.py: do not edit.
 * A seat is a place at the table, counted clockwise from 0. A card is "As", or "??" if unseen.
 * The socket is at `ws`. Every route refuses with a 4xx or 5xx status and `{error: string}`.
 */

/** @typedef {string} Game A game's id. */

/**
 * `POST api/hint` takes `{table, turn}`. While `advice` is null, ask again.
 * @typedef {{advice: import("./coach/types.js").Advice | null, getting_ready: boolean}} HintAnswer
 */

/**
 * @typedef {Update | TournamentUpdate | Ack | Pong | Refusal} ServerMessage
 */

/**
 * @typedef {SitCommand | PostBlindCommand | LeaveCommand | TopUpCommand | ChooseCommand |
 *   PauseCommand | RemoveCommand | HandOverCommand | ConfigureCommand | CloseCommand | PlayCommand
 *   | SitOutCommand | CheckFoldCommand | ShowCommand | NextCommand | MoveSeatCommand | WatchCommand
 *   | ChatCommand | EnterCommand | VisitCommand | SkipCommand | ProposeDealCommand |
 *   AnswerDealCommand | StartCommand | NextLevelCommand | RestructureCommand} Command
 */

/**
 * @typedef {"fold" | "check" | "call" | "bring in" | "complete" | "bet" | "raise" | "all in" |
 *   "discard" | "stand pat" | "wager" | "shake" | "pass" | "set"} Action
 */

/**
 * One set covers every game, so that a table can mix them. A null ante is each game's own.
 * @typedef {object} Settings
 * @property {"fixed" | "pot" | "no"} limit A game that lacks it is dealt at its own first limit.
 * @property {number} stack
 * @property {number} small_bet
 * @property {number} big_bet
 * @property {number} small_blind
 * @property {number} big_blind
 * @property {number | null} blinds_ante In games with blinds.
 * @property {number | null} stud_ante In games without.
 * @property {number} bring_in
 * @property {number} cap Bets a round in fixed limit; 0 for no cap.
 * @property {number} min_wager
 * @property {number} max_wager
 * @property {"house" | "push"} ties
 * @property {number} commission Percent.
 * @property {number} ante For `blinds_ante`; not a game's name: it was released.
 * @property {number} razz_ante For `stud_ante`; not a game's name: it was released.
 */

/**
 * How a home game is run.
 * @typedef {object} Evening
 * @property {string[]} games
 * @property {"rotation" | "choice"} mix
 * @property {number} hands_each Before the game changes.
 * @property {number} clock Seconds a decision; 0 for no clock.
 * @property {number} time_bank
 * @property {number} computers They fill empty seats, up to this many.
 * @property {string} level
 * @property {boolean} hints Even with several people at the table.
 */

/**
 * @typedef {object} Occupant
 * @property {string} name
 * @property {number} stack Between hands. The scene has the live figure.
 * @property {string | null} style A computer's, or null for a person.
 * @property {boolean} sitting_out
 * @property {boolean} awaiting_blind They missed the big blind, and wait for it in games with one.
 * @property {boolean} connected
 */

/**
 * @typedef {object} Timing
 * @property {number} clock
 * @property {number} time_bank
 */

/**
 * Time left, as of this message.
 * @typedef {object} Clock
 * @property {number} seat
 * @property {number} ms
 * @property {number} bank_ms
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
 * @property {string} note_id
 */

/**
 * @typedef {object} TableView
 * @property {string} id
 * @property {"solo" | "home"} kind
 * @property {string | null} tournament
 * @property {string} name
 * @property {string} game
 * @property {string} stakes
 * @property {string} reminder
 * @property {Settings} settings
 * @property {Evening} evening
 * @property {(Occupant | null)[]} seats
 * @property {boolean} hints
 * @property {boolean} paused
 * @property {boolean} started
 * @property {boolean} closing
 * @property {boolean} closed
 * @property {number} hands_left
 * @property {number | null} chooser
 * @property {string[]} on_offer
 * @property {Timing} timing
 * @property {Clock[]} clocks
 * @property {string[]} guests
 * @property {string[]} offline
 * @property {string[]} named_watchers
 * @property {number} watchers
 * @property {You} you
 * @property {string} status Why you are not being dealt a hand, or "".
 * @property {string} status_id
 */

/**
 * @typedef {object} Share
 * @property {number} seat
 * @property {number} amount
 */

/**
 * @typedef {object} SceneCard
 * @property {string} card
 * @property {boolean} up Everyone can see it.
 * @property {boolean} counts It is part of the hand that `hand_name` names.
 * @property {boolean} wild
 * @property {number[]} [halves] In a split-pot game, those that it plays for.
 */

/**
 * @typedef {object} LastMove
 * @property {"start" | "ante" | "blind" | "round" | "deal" | "fold" | "check" | "call" | "bet" |
 *   "discard" | "pat" | "reshuffle" | "turn" | "lose" | "forced-fold" | "return" | "collect" |
 *   "show" | "muck" | "win" | "wager" | "stacks" | "shake" | "dice" | "set" | "house" | "settle" |
 *   "end"} kind
 * @property {string} word `last` without its amount, such as "Raise".
 */

/**
 * What a player holds for one half of a split pot.
 * @typedef {object} HalfHand
 * @property {string} name Such as "Eight low 8-6-4-2-A" or "No low".
 * @property {string} short
 * @property {boolean} qualifies
 * @property {number} won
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
 * @typedef {object} Verdict
 * @property {"win" | "lose" | "push"} outcome
 * @property {"win" | "lose" | "tie" | null} high Against the house. Null for a natural or a foul.
 * @property {"win" | "lose" | "tie" | null} low
 * @property {number} net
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
 * @property {LastMove | null} [move]
 * @property {string | null} hand_name Set for your own hand, and for any that has been shown.
 * @property {string} [hand_short]
 * @property {HalfHand[]} [halves] With `hand_name`, in a split-pot game.
 * @property {number} won Chips taken from pots, or paid by the house, so far.
 * @property {number | null} equity Share of the pot to expect, from 0 to 1, when it is known.
 * @property {number} [scoop] The chance of a whole split pot. The page sets it with `equity`.
 * @property {string} [chances] That and each half's, in words.
 * @property {Setting | null} [setting] Bai Buu: your own once set, others' once opened.
 * @property {Verdict | null} [verdict] Bai Buu, once settled.
 */

/**
 * @typedef {object} ScenePot
 * @property {string} name
 * @property {number} amount
 */

/**
 * @typedef {object} TableCard
 * @property {string} label Its step's name, or "Common card".
 * @property {string} short
 * @property {string | null} card Null while it is face down.
 * @property {string} effect What it does, such as "Sevens are wild".
 * @property {string} does The same in one word, or "" if it only plays.
 * @property {boolean} plays It is part of everyone's hand.
 * @property {boolean} wild
 * @property {boolean} counts It plays in your hand or, once a pot is won, in the winner's.
 */

/**
 * @typedef {object} Terms
 * @property {"house" | "push"} ties
 * @property {number} commission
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
 * @property {Terms} [terms]
 */

/**
 * One half of a pot. It has no `shares` until it is paid, or if nobody qualifies.
 * @typedef {object} PaidHalf
 * @property {number} amount
 * @property {Share[]} shares
 * @property {string} hand The winning hand in brief, or why there is none, or "".
 * @property {string[]} board The table cards that play in that hand.
 */

/**
 * @typedef {object} SplitPot
 * @property {string} name
 * @property {string} note Such as "Scoop" or "Quartered", or "".
 * @property {PaidHalf[]} halves
 */

/**
 * Hands for the odds calculator, written as in docs/odds.md.
 * @typedef {object} Question
 * @property {string} [game]
 * @property {string} [definition] In place of `game`, for a user's.
 * @property {string[]} hands
 * @property {string} [dead]
 * @property {string} [board]
 * @property {number} [draws]
 */

/**
 * The page asks `api/odds` the question, and sets the `equity` of each of `seats`.
 * @typedef {object} Odds
 * @property {number[]} seats
 * @property {Question} question
 */

/**
 * A hand at one moment, as one viewer may see it.
 * @typedef {object} Scene
 * @property {string} game Its id.
 * @property {number} number The hand's number at its table.
 * @property {number} size Places round the table.
 * @property {number | null} button
 * @property {string} round Such as "Second draw", "Fifth street" or "Showdown".
 * @property {number} [step] The round's place among the game's steps; 0 in Bai Buu.
 * @property {string} [round_short]
 * @property {boolean} [showdown]
 * @property {number[]} turn Seats that the hand waits for.
 * @property {ScenePlayer[]} players
 * @property {ScenePot[]} pots Chips in the middle, without this round's bets.
 * @property {TableCard[]} board
 * @property {Record<string, number> | null} dead In stud games: by rank, the cards seen outside
 *   your hand.
 * @property {House | null} house Bai Buu only.
 * @property {string[]} results Who won which pot with what, a sentence each.
 * @property {boolean} over
 * @property {"low" | "high"} [aces] Where they go among the ranks.
 * @property {boolean} [by_rank] Face-down cards are sorted, as their order tells nothing.
 * @property {string} [wild] Such as "Deuces are wild", for ranks that always are.
 * @property {string[]} [halves] In a split-pot game, such as "High" and "Low".
 * @property {SplitPot[]} [split_pots] Those shown down for, as far as they are paid.
 * @property {number | null} [paying] The half of the last of them that has just been paid.
 * @property {string | null} [your_outcome] Your Bai Buu result, or why a table card folded you.
 * @property {Odds | null} [odds]
 * @property {number} [decimals] Amounts are in units of 10 ** -decimals. Imported hands only.
 * @property {string} [currency] Such as "$". Imported hands only.
 */

/**
 * One thing that happened, and the hand just after it.
 * @typedef {object} Frame
 * @property {"start" | "ante" | "blind" | "round" | "deal" | "fold" | "check" | "call" | "bet" |
 *   "discard" | "pat" | "reshuffle" | "turn" | "lose" | "forced-fold" | "return" | "collect" |
 *   "show" | "muck" | "win" | "wager" | "stacks" | "shake" | "dice" | "set" | "house" | "settle" |
 *   "end"} kind
 * @property {number | null} seat
 * @property {string[]} cards The cards that moved.
 * @property {number} amount The chips that moved.
 * @property {Share[]} [shares] Who got them, in a "win".
 * @property {string} text A line for the log, or "" for none.
 * @property {Scene} scene
 * @property {number} [event] In a replay, a move's place among the hand's events.
 */

/**
 * A "set" button plays a Bai Buu natural, which needs no setting.
 * @typedef {object} Button
 * @property {"fold" | "check" | "call" | "bring in" | "complete" | "bet" | "raise" | "all in" |
 *   "discard" | "stand pat" | "wager" | "shake" | "pass" | "set"} action
 * @property {string} label
 * @property {string} move
 */

/**
 * What to say of an amount below the least or above the most.
 * @typedef {object} OutOfRange
 * @property {string} low
 * @property {string} high
 */

/**
 * @typedef {object} Shortcut
 * @property {string} label
 * @property {number} amount
 */

/**
 * An amount to choose. The move is the action and the amount, with a space between.
 * @typedef {object} Sizing
 * @property {"fold" | "check" | "call" | "bring in" | "complete" | "bet" | "raise" | "all in" |
 *   "discard" | "stand pat" | "wager" | "shake" | "pass" | "set"} action
 * @property {number} least
 * @property {number} most
 * @property {number} all_in The amount that would take your last chip.
 * @property {OutOfRange} out_of_range
 * @property {number} start The amount to offer first.
 * @property {Shortcut[]} shortcuts
 */

/**
 * @typedef {object} DrawChoice
 * @property {string[]} cards The discards.
 * @property {string} move
 * @property {string} keeps Such as "Three-card 4-3-A".
 * @property {string | null} warning Set when the move looks like a slip, and needs confirming.
 */

/**
 * @typedef {object} SetChoice
 * @property {string[]} high
 * @property {string[]} low
 * @property {string} high_name
 * @property {string} low_name
 * @property {boolean} foul
 * @property {string} move
 */

/**
 * @typedef {object} Helper
 * @property {string} label
 * @property {string} move
 * @property {string} note
 */

/**
 * What you may do now. A `move` is sent back as it stands.
 * @typedef {object} Choices
 * @property {string} turn Names this decision, so that a late or second click is refused.
 * @property {Button[]} buttons
 * @property {string | null} prompt Why you must act, or what limits a draw, where that is not
 *   plain.
 * @property {Sizing | null} sizing
 * @property {DrawChoice[] | null} draws Every set of discards, the empty one too.
 * @property {SetChoice[] | null} settings Bai Buu: all six ways to set.
 * @property {Helper[]} helpers "House way" and, where there are hints, "Best play".
 */

/**
 * @typedef {object} ChatLine
 * @property {string | null} name The table's own notices have none.
 * @property {string} text
 * @property {string} [notice] Its id.
 * @property {true} [alert] A notice to show even where the chat is folded away.
 * @property {true} [watching] The speaker has never had a seat.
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
 * @typedef {object} Facts
 * @property {string} id
 * @property {string} key
 * @property {string} title
 * @property {string} short_title
 * @property {string} about
 * @property {number} least
 * @property {number} most
 * @property {string} cloth
 * @property {boolean} featured
 * @property {boolean} is_shipped
 * @property {boolean} is_poker
 * @property {string[]} limits
 * @property {boolean} has_blinds
 * @property {boolean} has_bring_in
 * @property {boolean} has_draws
 * @property {string[]} halves
 * @property {string | null} definition
 */

/**
 * Sent on every change. Play `frames` in order, then show `scene` and offer `choices`.
 *
 * After `open`, `fresh` is true, `frames` is empty and `log` holds the hand's lines so
 * far. At a solo table the computers move at once, and the page sets the pace.
 * @typedef {object} Update
 * @property {"update"} type
 * @property {boolean} fresh
 * @property {TableView} table
 * @property {Frame[]} frames
 * @property {Scene | null} scene Null before the first hand.
 * @property {Choices | null} choices
 * @property {string[]} log
 * @property {("start" | "ante" | "blind" | "round" | "deal" | "fold" | "check" | "call" | "bet" |
 *   "discard" | "pat" | "reshuffle" | "turn" | "lose" | "forced-fold" | "return" | "collect" |
 *   "show" | "muck" | "win" | "wager" | "stacks" | "shake" | "dice" | "set" | "house" | "settle" |
 *   "end")[]} log_kinds The kind of each line of `log`.
 * @property {ChatLine[]} chat New lines; the recent ones when `fresh`.
 * @property {LedgerLine[] | null} ledger Null when it has not changed.
 * @property {Facts[]} games The table's house games, when the page does not yet have them.
 */

/**
 * @typedef {object} LevelView
 * @property {number} number From 1.
 * @property {string} game An id.
 * @property {string} title The game's.
 * @property {string} stakes Such as "Limits 100/200".
 * @property {string} forced Such as "blinds 50/100" or "ante 20, bring-in 50".
 * @property {number} length Minutes or hands.
 * @property {number} break_after Minutes.
 */

/**
 * As of this message. A new level starts with each table's next hand.
 * @typedef {object} LevelClock
 * @property {LevelView} level On a break, the level that follows it.
 * @property {LevelView} next
 * @property {boolean} on_break
 * @property {number | null} ms Left of the break or the level. Null if the level goes by hands.
 * @property {number | null} hands Still to be dealt in the level, at the average table.
 * @property {boolean} running Whether to count `ms` down.
 */

/**
 * @typedef {object} DealShare
 * @property {string} name
 * @property {number} stack
 * @property {number} points
 * @property {boolean} accepted
 */

/**
 * @typedef {object} DealView
 * @property {"icm" | "chips" | "equal"} method
 * @property {string} proposer
 * @property {DealShare[]} shares Empty until the hand in play has ended.
 * @property {number} ms Before it lapses, counted once there are shares.
 */

/**
 * @typedef {object} SharedTournament
 * @property {string} id
 * @property {"solo" | "home"} kind A sit-and-go against computers is solo.
 * @property {string} name
 * @property {"entering" | "playing" | "finished" | "cancelled"} stage
 * @property {boolean} paused
 * @property {LevelClock} clock
 * @property {number} players
 * @property {number} entries With re-entries.
 * @property {number} left
 * @property {number} average Stack.
 * @property {number[]} prizes Points, from first place down, for the entries so far.
 * @property {number[]} tables Those in play, from 1.
 * @property {boolean} entry_open
 * @property {boolean} hand_for_hand
 * @property {boolean} skipping
 * @property {number | null} last_call_ms One player is left, and the last one out may still enter
 *   again.
 * @property {DealView | null} deal
 * @property {boolean} ended_by_deal
 * @property {string} status Why play has stopped or slowed, or "".
 * @property {string} status_id
 */

/**
 * @typedef {object} YourEntry
 * @property {string} name Empty if you have not entered.
 * @property {boolean} host
 * @property {boolean} entered
 * @property {boolean} still_in
 * @property {number | null} table Yours, from 1.
 * @property {number | null} rank By chips, while you are in.
 * @property {number | null} place Once you are out.
 * @property {boolean} shared
 * @property {number} points
 * @property {boolean} can_enter Now: for the first time, or again.
 * @property {boolean} can_skip
 * @property {boolean} can_propose A deal.
 */

/**
 * @typedef {object} Standing
 * @property {string} name
 * @property {boolean} computer
 * @property {number} stack As of their last finished hand; 0 when out.
 * @property {number | null} table From 1. Null before the start and when out.
 * @property {number} entries
 * @property {number | null} place Null while they are in.
 * @property {boolean} shared Others have the same place.
 * @property {number} points
 * @property {boolean} absent They are being folded.
 * @property {boolean} connected
 */

/**
 * Each game takes the amounts that it needs. Pot limit and no limit ignore the two bets.
 * @typedef {object} BlindLevel
 * @property {number} small_bet
 * @property {number} big_bet
 * @property {number} small_blind
 * @property {number} big_blind
 * @property {number} blinds_ante In games with blinds.
 * @property {number} stud_ante In games without.
 * @property {number} bring_in
 * @property {number} length Minutes or hands.
 * @property {number} break_after Minutes.
 */

/**
 * Past the last level the stakes go on doubling, so that every tournament ends.
 * @typedef {object} Structure
 * @property {"fixed" | "pot" | "no"} limit A game that lacks it is dealt at its own first limit.
 * @property {number} stack
 * @property {"time" | "hands"} by
 * @property {BlindLevel[]} levels
 * @property {number} late_levels With any break after the last.
 * @property {number} re_entries Each, until entry closes.
 * @property {number} entry_points What each entry adds to the prizes.
 * @property {number[] | null} prizes
 */

/**
 * What the host has set.
 * @typedef {object} Plan
 * @property {Structure} structure
 * @property {LevelView[]} levels The structure's, in words.
 * @property {Evening} evening
 * @property {number} most_players
 * @property {number} table_size
 * @property {number} computers
 * @property {Facts[]} games Its house games.
 */

/**
 * Sent on every change, and before any table's update that it explains.
 * @typedef {object} TournamentUpdate
 * @property {"tournament"} type
 * @property {SharedTournament} tournament
 * @property {YourEntry} you
 * @property {number | null} showing The table whose updates this page gets, from 1.
 * @property {boolean} table_follows Its update is the next message.
 * @property {string} moved Why this page is about to get another table, or "".
 * @property {Standing[] | null} standings Best first. Null when unchanged, as is the next.
 * @property {Plan | null} plan
 */

/**
 * It follows the command's update.
 * @typedef {object} Ack
 * @property {"ack"} type
 * @property {string} id
 * @property {string} [claim]
 */

/**
 * @typedef {object} Pong
 * @property {"pong"} type
 */

/**
 * @typedef {object} Refusal
 * @property {"error"} type
 * @property {string | null} id The command's.
 * @property {string} message
 * @property {boolean} fatal Reconnecting will not help.
 */

/**
 * @typedef {object} SitCommand
 * @property {"sit"} type
 * @property {string} name
 * @property {number | null} [seat]
 */

/**
 * Post a missed big blind to come in, or with `on` false go back to waiting for it.
 * @typedef {object} PostBlindCommand
 * @property {"post_blind"} type
 * @property {boolean} on
 */

/**
 * @typedef {object} LeaveCommand
 * @property {"leave"} type
 */

/**
 * @typedef {object} TopUpCommand
 * @property {"top_up"} type
 */

/**
 * @typedef {object} ChooseCommand
 * @property {"choose"} type
 * @property {string} game
 */

/**
 * @typedef {object} PauseCommand
 * @property {"pause"} type
 * @property {boolean} paused
 */

/**
 * By name, as a seat may have changed hands since the host clicked.
 * @typedef {object} RemoveCommand
 * @property {"remove"} type
 * @property {string} name
 */

/**
 * As `move_seat`, for a player who is offline. Their cards and past hands stay behind.
 * @typedef {object} HandOverCommand
 * @property {"hand_over"} type
 * @property {string} name
 */

/**
 * @typedef {object} ConfigureCommand
 * @property {"configure"} type
 * @property {Partial<Settings>} [settings]
 * @property {Partial<Evening>} [evening]
 * @property {string[]} [definitions] Added to the mix, unless games are given.
 */

/**
 * @typedef {object} CloseCommand
 * @property {"close"} type
 */

/**
 * @typedef {object} PlayCommand
 * @property {"play"} type
 * @property {string} turn
 * @property {string} move
 */

/**
 * @typedef {object} SitOutCommand
 * @property {"sit_out"} type
 * @property {boolean} out
 */

/**
 * @typedef {object} CheckFoldCommand
 * @property {"check_fold"} type
 * @property {boolean} on
 * @property {number} hand
 * @property {number | null} [step] The scene's, so that a late click is not taken for the next
 *   round.
 * @property {string | null} [round] The first release's way to say the same.
 */

/**
 * @typedef {object} ShowCommand
 * @property {"show"} type
 * @property {number} hand
 */

/**
 * Deal at a solo table. `after` is the hand that has just ended.
 * @typedef {object} NextCommand
 * @property {"next"} type
 * @property {number} after
 */

/**
 * Answered with a claim: opening `table#ID/CLAIM` on another device takes the seat there.
 * @typedef {object} MoveSeatCommand
 * @property {"move_seat"} type
 */

/**
 * Give a name to chat under. This and chat still work at a closed table.
 * @typedef {object} WatchCommand
 * @property {"watch"} type
 * @property {string} name
 */

/**
 * @typedef {object} ChatCommand
 * @property {"chat"} type
 * @property {string} text
 */

/**
 * Before the start, late, or again. Someone who has entered before keeps their name.
 * @typedef {object} EnterCommand
 * @property {"enter"} type
 * @property {string} [name]
 */

/**
 * Show this page a table, counted from 1. Someone who is still in always sees their own.
 * @typedef {object} VisitCommand
 * @property {"visit"} type
 * @property {number} table
 */

/**
 * Once only computers are left, play to the end at once. The host's, while entry is open.
 * @typedef {object} SkipCommand
 * @property {"skip"} type
 */

/**
 * At the final table, once a level each. Play stops when the hand ends.
 * @typedef {object} ProposeDealCommand
 * @property {"propose_deal"} type
 * @property {"icm" | "chips" | "equal"} method
 */

/**
 * @typedef {object} AnswerDealCommand
 * @property {"answer_deal"} type
 * @property {boolean} accept
 * @property {number} points Your share as you were shown it, so that a late click accepts no other
 *   deal.
 */

/**
 * @typedef {object} StartCommand
 * @property {"start"} type
 */

/**
 * The host ends a break, or else the level. Both are as the page showed them.
 * @typedef {object} NextLevelCommand
 * @property {"next_level"} type
 * @property {number} level
 * @property {boolean} on_break
 */

/**
 * After the start, only levels to come, late entry while it is open, and `evening`'s clock,
 * time bank and hints can change. Prizes can until someone is out.
 * @typedef {object} RestructureCommand
 * @property {"restructure"} type
 * @property {Partial<Structure>} [structure]
 * @property {Partial<Evening>} [evening] Not the games.
 * @property {number | null} [players]
 * @property {number | null} [computers]
 */

/**
 * A socket's first message, naming a table or a tournament.
 *
 * A `claim` takes a seat from another device, once.
 * @typedef {object} Open
 * @property {"open"} type
 * @property {string} table
 * @property {string | null} [claim]
 * @property {boolean} [felt] If not, a tournament sends no table's updates.
 */

/**
 * @typedef {object} Ping
 * @property {"ping"} type
 */

/**
 * @typedef {object} Level
 * @property {string} name
 * @property {string} label
 * @property {string} about
 */

/**
 * @typedef {object} TableSummary
 * @property {string} id
 * @property {"solo" | "home"} kind
 * @property {string} name
 * @property {string} game An id.
 * @property {Facts | null} facts Null for a shipped game.
 * @property {string} stakes
 * @property {number} hands
 * @property {number | null} stack
 * @property {number} opponents
 * @property {string} level
 * @property {Settings} settings
 */

/**
 * A home game that has closed, or that you were removed from.
 * @typedef {object} PastTable
 * @property {string} id
 * @property {string} name
 * @property {boolean} closed
 * @property {number} hands
 * @property {number | null} net
 * @property {number} at
 */

/**
 * One that you made or entered.
 * @typedef {object} TournamentSummary
 * @property {string} id
 * @property {"solo" | "home"} kind
 * @property {string} name
 * @property {"entering" | "playing" | "finished" | "cancelled"} stage
 * @property {string[]} games Ids.
 * @property {number} level From 1.
 * @property {number} players
 * @property {number} left
 * @property {number | null} stack Yours, while you are playing.
 * @property {number | null} place
 * @property {boolean} shared
 * @property {number} points
 * @property {string[]} winners
 * @property {number | null} ended Unix seconds.
 */

/**
 * `GET api/lobby`.
 * @typedef {object} Lobby
 * @property {string} name The name that you last sat down with, or "".
 * @property {boolean} reachable Other devices can reach this room.
 * @property {Settings} defaults
 * @property {Level[]} levels
 * @property {string} level The default.
 * @property {TableSummary[]} tables Your open tables.
 * @property {PastTable[]} past
 * @property {TournamentSummary[]} tournaments The unfinished, and then the latest to end.
 * @property {boolean} owner
 * @property {boolean} admitted
 */

/**
 * `POST api/solo`: the saved table for a game, or a new one if there is none or `fresh`.
 * @typedef {object} SoloWish
 * @property {string | null} [game] By default, the one that is defined.
 * @property {string[]} [definitions]
 * @property {boolean} [fresh]
 * @property {number | null} [opponents] By default five, or as near as the game allows.
 * @property {string} [level]
 * @property {Partial<Settings>} [settings]
 */

/**
 * `POST api/home` seats the host under the name `player`.
 * @typedef {object} HomeWish
 * @property {string} [name]
 * @property {string} player
 * @property {number | null} [size] By default six, or as near as the games allow.
 * @property {Partial<Settings>} [settings]
 * @property {Partial<Evening>} [evening]
 * @property {string[]} [definitions]
 */

/**
 * `POST api/table/game`: one of a table's house games, with its whole file.
 * @typedef {object} TableGame
 * @property {Facts} facts
 * @property {string} definition
 */

/**
 * One loser's chips to one winner.
 * @typedef {object} Squaring
 * @property {string} payer
 * @property {string} payee
 * @property {number} chips
 */

/**
 * `POST api/ledger/lines`.
 * @typedef {object} LedgerSheet
 * @property {string} name
 * @property {boolean} closed
 * @property {LedgerLine[]} ledger
 * @property {Squaring[]} squaring Once the table has closed.
 */

/**
 * @typedef {object} SeasonLine
 * @property {number} place Equal points share one.
 * @property {string} name Their latest.
 * @property {string[]} also Other names that they have played under.
 * @property {number} points
 * @property {number} evenings
 * @property {number} wins Evenings on which no friend did better.
 * @property {number} cash Chips won.
 * @property {number} prizes Tournament points won, less entries.
 */

/**
 * @typedef {object} EveningLine
 * @property {string} name
 * @property {string} player As the standings name them.
 * @property {number} net
 * @property {number | null} place In a tournament.
 * @property {number} points
 */

/**
 * @typedef {object} SeasonEvening
 * @property {string} id
 * @property {"cash" | "tournament"} kind
 * @property {string} name
 * @property {number} ended Unix seconds.
 * @property {boolean} counts
 * @property {EveningLine[]} lines Best first.
 */

/**
 * `GET api/season`.
 * @typedef {object} Season
 * @property {string} name Empty for the season in progress.
 * @property {string[]} past
 * @property {SeasonLine[]} standings
 * @property {SeasonEvening[]} evenings Latest first.
 * @property {number} waiting Evenings that a full season has no room for.
 */

/**
 * `POST api/sit-and-go`: your unfinished one for these games, or else a new one.
 * @typedef {object} SitAndGoWish
 * @property {string[]} games One a level, in turn.
 * @property {number | null} [players] With you.
 * @property {string} [level]
 * @property {"fixed" | "pot" | "no"} [limit]
 * @property {boolean} [fresh] Give up the unfinished one.
 * @property {string[]} [definitions]
 */

/**
 * `POST api/tournament`.
 * @typedef {object} TournamentWish
 * @property {string} [name]
 * @property {string | null} player The host's name, or null if they only direct.
 * @property {number} players At most.
 * @property {number | null} [table_size] By default as many as the games seat, up to eight.
 * @property {number} [computers] They fill the field at the start, up to this many.
 * @property {Partial<Evening>} [evening]
 * @property {Partial<Structure>} [structure] Changes to the one suggested.
 * @property {number} [minutes] What it is suggested for.
 * @property {string[]} [definitions]
 */

/**
 * `POST api/tournament/suggestion`.
 * @typedef {object} SuggestionWish
 * @property {string[]} games
 * @property {number} players
 * @property {number} minutes
 * @property {"time" | "hands"} [by]
 * @property {"fixed" | "pot" | "no"} [limit]
 * @property {number | null} [stack] Or it is suggested.
 * @property {string[]} [definitions]
 */

/**
 * @typedef {object} Suggestion
 * @property {Structure} structure
 * @property {number[]} usual_prizes Percentages, if that many enter.
 */

/**
 * `number` is a place in the line, a round, a seat or an edit, as the kind needs.
 * @typedef {object} StudyChange
 * @property {"go" | "play" | "card" | "skip" | "table" | "range" | "paint" | "lock" | "undo" |
 *   "opponent"} kind
 * @property {number} [number]
 * @property {string} [text]
 * @property {string[]} [squares]
 * @property {number[]} [lost] A seat for each down card that is taken.
 * @property {Record<string, string>} [table]
 */

/**
 * One word of the line.
 * @typedef {object} StudyStep
 * @property {string} word
 * @property {string} round
 * @property {string} who Empty for a table card.
 * @property {string} label Empty for a card.
 * @property {string} card With no suit where suits do not matter.
 * @property {boolean} is_locked
 */

/**
 * @typedef {object} StudySeat
 * @property {string} name
 * @property {string[]} cards Those face up.
 * @property {number[]} draws
 * @property {string} stack
 * @property {string} bet
 * @property {boolean} is_live
 * @property {string} opponent Its type, or empty for strong.
 */

/**
 * @typedef {object} StudyAction
 * @property {string} word As a link writes it.
 * @property {string} label
 * @property {string} name The label without its amount.
 * @property {string} letter
 * @property {number} tone Its colour, from 0 for a fold to 5.
 */

/**
 * A card of the line that may be dealt or changed.
 * @typedef {object} CardChoice
 * @property {number} place
 * @property {string} title
 * @property {string[]} cards Those that it may be.
 * @property {number[]} losers The seats that it may take down cards from.
 */

/**
 * A spot, before any solving.
 * @typedef {object} StudyOutline
 * @property {string} link
 * @property {string} game
 * @property {Record<string, string>} table The link's fields that the game has. One that is as
 *   usual is empty.
 * @property {string} stakes
 * @property {number} at
 * @property {StudyStep[]} line
 * @property {StudySeat[]} seats
 * @property {string[]} board
 * @property {string} wild
 * @property {string} round
 * @property {string} pot
 * @property {number | null} seat Who acts.
 * @property {StudyAction[]} actions
 * @property {CardChoice | null} due
 * @property {CardChoice[]} changeable
 * @property {[number, string][]} later_rounds Where the line can skip to.
 * @property {string[]} edits
 * @property {string} hand
 * @property {string} note What a change cost, if anything.
 */

/**
 * @typedef {object} Grid
 * @property {string} title
 * @property {string} about
 * @property {string[]} rows
 * @property {string[]} columns
 * @property {((string | null)[])[]} cells Squares, by id.
 * @property {string} wild The head of the row and column that are wild.
 */

/**
 * Of a holding, a square or a class.
 * @typedef {object} Figures
 * @property {string} id
 * @property {string} label
 * @property {string} words
 * @property {number} share Of the range.
 * @property {number} weight Beside the likeliest holding's.
 * @property {number[]} mix By action. Empty for a seat that is not to act.
 * @property {(number | null)[]} values Likewise. Empty until they are worked out.
 * @property {number | null} equity
 */

/**
 * @typedef {object} StudyRange
 * @property {number} seat
 * @property {Grid[]} grids
 * @property {Figures[]} squares
 * @property {Figures[]} classes
 * @property {Figures[]} totals The whole range is first.
 * @property {number[]} curve Equity at each hundredth of the range, from the worst.
 * @property {string} remark
 */

/**
 * @typedef {object} StudySolve
 * @property {string} basis
 * @property {string} verdict Whether it is solved, and how nearly.
 * @property {StudyRange[]} ranges
 * @property {string} equity_note
 * @property {string[]} edits As in the outline, but with their squares' titles.
 * @property {string} selected The square of the link's hand, if it has one.
 * @property {boolean} is_whole Whether the values and equity are there.
 */

/**
 * One line of the answer to `POST api/study/solve`.
 * @typedef {object} StudyNews
 * @property {"progress" | "solve" | "error"} kind
 * @property {string} text
 * @property {StudySolve | null} solve
 */

/**
 * A square's likeliest holdings, and the coach on one of them.
 * @typedef {object} StudyHolding
 * @property {Figures[]} holdings
 * @property {number} more
 * @property {string} chosen
 * @property {string[]} cards
 * @property {string} advice
 * @property {string} reason
 */

export {};

"""What the pages are told of a hand: its scenes, the frames between them, and a turn's choices.

A seat is a place at the table, counted clockwise from 0. A card is "As", or "??" if unseen.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from standpat.core.moves import Action

# "bet" covers bring-ins, completions and raises. "turn" turns a table card, which may make a seat
# "lose" cards or cause a "forced-fold". "collect" sweeps the bets into the pots.
FrameKind = Literal[
    "start", "ante", "blind", "round", "deal", "fold", "check", "call", "bet", "discard", "pat",
    "reshuffle", "turn", "lose", "forced-fold", "return", "collect", "show", "muck", "win",
    "wager", "stacks", "shake", "dice", "set", "house", "settle", "end",
]  # fmt: skip


class SceneCard(TypedDict):
    card: str
    up: bool  # Everyone can see it.
    counts: bool  # It is part of the hand that `hand_name` names.
    wild: bool
    halves: NotRequired[list[int]]  # In a split-pot game, those that it plays for.


class Setting(TypedDict):
    """Four Bai Buu cards as they were set."""

    high: list[str]
    low: list[str]
    high_name: str  # Such as "Pair of sevens" or "9 points".
    low_name: str
    foul: bool


class Verdict(TypedDict):
    outcome: Literal["win", "lose", "push"]
    high: Literal["win", "lose", "tie"] | None  # Against the house. Null for a natural or a foul.
    low: Literal["win", "lose", "tie"] | None
    net: int


class LastMove(TypedDict):
    kind: FrameKind
    word: str  # `last` without its amount, such as "Raise".


class HalfHand(TypedDict):
    """What a player holds for one half of a split pot."""

    name: str  # Such as "Eight low 8-6-4-2-A" or "No low".
    short: str
    qualifies: bool
    won: int


class ScenePlayer(TypedDict):
    """One player who was dealt in."""

    seat: int
    name: str
    stack: int
    bet: int  # Chips in front of the seat: this round's bet, or the Bai Buu wager.
    status: Literal["in", "all-in", "folded"]
    cards: list[SceneCard]  # In a stable order. Your own stay after you fold; others' go.
    draws: list[int]  # Cards taken on each draw so far; 0 is standing pat.
    last: str  # The latest move of this round, such as "Raise to 20", or "".
    move: NotRequired[LastMove | None]
    hand_name: str | None  # Set for your own hand, and for any that has been shown.
    hand_short: NotRequired[str]
    halves: NotRequired[list[HalfHand]]  # With `hand_name`, in a split-pot game.
    won: int  # Chips taken from pots, or paid by the house, so far.
    equity: float | None  # Share of the pot to expect, from 0 to 1, when it is known.
    scoop: NotRequired[float]  # The chance of a whole split pot. The page sets it with `equity`.
    chances: NotRequired[str]  # That and each half's, in words.
    setting: NotRequired[Setting | None]  # Bai Buu: your own once set, others' once opened.
    verdict: NotRequired[Verdict | None]  # Bai Buu, once settled.


class TableCard(TypedDict):
    label: str  # Its step's name, or "Common card".
    short: str
    card: str | None  # Null while it is face down.
    effect: str  # What it does, such as "Sevens are wild".
    does: str  # The same in one word, or "" if it only plays.
    plays: bool  # It is part of everyone's hand.
    wild: bool
    counts: bool  # It plays in your hand or, once a pot is won, in the winner's.


class Terms(TypedDict):
    ties: Literal["house", "push"]
    commission: float


class House(TypedDict):
    stacks: int  # Stacks lying in the middle: 7 once laid out, 0 before and after.
    dice: list[int] | None
    first_spot: int | None  # The house is spot 1, and seat n is spot n + 2.
    cards: list[str]
    setting: Setting | None  # Null until opened, and for a natural.
    hand_name: str | None
    rule: str | None  # The rule of the house way that made the setting, in words.
    terms: NotRequired[Terms]


class ScenePot(TypedDict):
    name: str
    amount: int


class Share(TypedDict):
    seat: int
    amount: int


class PaidHalf(TypedDict):
    """One half of a pot. It has no `shares` until it is paid, or if nobody qualifies."""

    amount: int
    shares: list[Share]
    hand: str  # The winning hand in brief, or why there is none, or "".
    board: list[str]  # The table cards that play in that hand.


class SplitPot(TypedDict):
    name: str
    note: str  # Such as "Scoop" or "Quartered", or "".
    halves: list[PaidHalf]


class Question(TypedDict):
    """Hands for the odds calculator, written as in docs/odds.md."""

    game: NotRequired[str]
    definition: NotRequired[str]  # In place of `game`, for a user's.
    hands: list[str]
    dead: NotRequired[str]
    board: NotRequired[str]
    draws: NotRequired[int]


class Odds(TypedDict):
    """The page asks `api/odds` the question, and sets the `equity` of each of `seats`."""

    seats: list[int]
    question: Question


class Scene(TypedDict):
    """A hand at one moment, as one viewer may see it."""

    game: str  # Its id.
    number: int  # The hand's number at its table.
    size: int  # Places round the table.
    button: int | None
    round: str  # Such as "Second draw", "Fifth street" or "Showdown".
    step: NotRequired[int]  # The round's place among the game's steps; 0 in Bai Buu.
    round_short: NotRequired[str]
    showdown: NotRequired[bool]
    turn: list[int]  # Seats that the hand waits for.
    players: list[ScenePlayer]
    pots: list[ScenePot]  # Chips in the middle, without this round's bets.
    board: list[TableCard]
    dead: dict[str, int] | None  # In stud games: by rank, the cards seen outside your hand.
    house: House | None  # Bai Buu only.
    results: list[str]  # Who won which pot with what, a sentence each.
    over: bool
    aces: NotRequired[Literal["low", "high"]]  # Where they go among the ranks.
    by_rank: NotRequired[bool]  # Face-down cards are sorted, as their order tells nothing.
    wild: NotRequired[str]  # Such as "Deuces are wild", for ranks that always are.
    halves: NotRequired[list[str]]  # In a split-pot game, such as "High" and "Low".
    split_pots: NotRequired[list[SplitPot]]  # Those shown down for, as far as they are paid.
    paying: NotRequired[int | None]  # The half of the last of them that has just been paid.
    your_outcome: NotRequired[str | None]  # Your Bai Buu result, or why a table card folded you.
    odds: NotRequired[Odds | None]
    decimals: NotRequired[int]  # Amounts are in units of 10 ** -decimals. Imported hands only.
    currency: NotRequired[str]  # Such as "$". Imported hands only.


class Frame(TypedDict):
    """One thing that happened, and the hand just after it."""

    kind: FrameKind
    seat: int | None
    cards: list[str]  # The cards that moved.
    amount: int  # The chips that moved.
    shares: NotRequired[list[Share]]  # Who got them, in a "win".
    text: str  # A line for the log, or "" for none.
    scene: Scene
    event: NotRequired[int]  # In a replay, a move's place among the hand's events.


class Button(TypedDict):
    """A "set" button plays a Bai Buu natural, which needs no setting."""

    action: Action
    label: str
    move: str


class OutOfRange(TypedDict):
    """What to say of an amount below the least or above the most."""

    low: str
    high: str


class Shortcut(TypedDict):
    label: str
    amount: int


class Sizing(TypedDict):
    """An amount to choose. The move is the action and the amount, with a space between."""

    action: Action
    least: int
    most: int
    all_in: int  # The amount that would take your last chip.
    out_of_range: OutOfRange
    start: int  # The amount to offer first.
    shortcuts: list[Shortcut]


class DrawChoice(TypedDict):
    cards: list[str]  # The discards.
    move: str
    keeps: str  # Such as "Three-card 4-3-A".
    warning: str | None  # Set when the move looks like a slip, and needs confirming.


class SetChoice(Setting):
    move: str


class Helper(TypedDict):
    label: str
    move: str
    note: str


class Choices(TypedDict):
    """What you may do now. A `move` is sent back as it stands."""

    turn: str  # Names this decision, so that a late or second click is refused.
    buttons: list[Button]
    prompt: str | None  # Why you must act, or what limits a draw, where that is not plain.
    sizing: Sizing | None
    draws: list[DrawChoice] | None  # Every set of discards, the empty one too.
    settings: list[SetChoice] | None  # Bai Buu: all six ways to set.
    helpers: list[Helper]  # "House way" and, where there are hints, "Best play".

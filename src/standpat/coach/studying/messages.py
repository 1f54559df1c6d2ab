"""What the Study page is sent. Amounts are in the spot's own unit, and shares are from 0 to 1."""

from typing import Literal

from typing_extensions import TypedDict


class StudyAction(TypedDict):
    word: str  # As a link writes it.
    label: str
    name: str  # The label without its amount.
    letter: str
    tone: int  # Its colour, from 0 for a fold to 5.


class StudyStep(TypedDict):
    """One word of the line."""

    word: str
    round: str
    who: str  # Empty for a table card.
    label: str  # Empty for a card.
    card: str  # With no suit where suits do not matter.
    is_locked: bool


class StudySeat(TypedDict):
    name: str
    cards: list[str]  # Those face up.
    draws: list[int]
    stack: str
    bet: str
    is_live: bool
    opponent: str  # Its type, or empty for strong.


class CardChoice(TypedDict):
    """A card of the line that may be dealt or changed."""

    place: int
    title: str
    cards: list[str]  # Those that it may be.
    losers: list[int]  # The seats that it may take down cards from.


class StudyOutline(TypedDict):
    """A spot, before any solving."""

    link: str
    game: str
    table: dict[str, str]  # The link's fields that the game has. One that is as usual is empty.
    stakes: str
    at: int
    line: list[StudyStep]
    seats: list[StudySeat]
    board: list[str]
    wild: str
    round: str
    pot: str
    seat: int | None  # Who acts.
    actions: list[StudyAction]
    due: CardChoice | None
    changeable: list[CardChoice]
    later_rounds: list[tuple[int, str]]  # Where the line can skip to.
    edits: list[str]
    hand: str
    note: str  # What a change cost, if anything.


class Grid(TypedDict):
    title: str
    about: str
    rows: list[str]
    columns: list[str]
    cells: list[list[str | None]]  # Squares, by id.
    wild: str  # The head of the row and column that are wild.


class Figures(TypedDict):
    """Of a holding, a square or a class."""

    id: str
    label: str
    words: str
    share: float  # Of the range.
    weight: float  # Beside the likeliest holding's.
    mix: list[float]  # By action. Empty for a seat that is not to act.
    values: list[float | None]  # Likewise. Empty until they are worked out.
    equity: float | None


class StudyRange(TypedDict):
    seat: int
    grids: list[Grid]
    squares: list[Figures]
    classes: list[Figures]
    totals: list[Figures]  # The whole range is first.
    curve: list[float]  # Equity at each hundredth of the range, from the worst.
    remark: str


class StudySolve(TypedDict):
    basis: str
    verdict: str  # Whether it is solved, and how nearly.
    ranges: list[StudyRange]
    equity_note: str
    edits: list[str]  # As in the outline, but with their squares' titles.
    selected: str  # The square of the link's hand, if it has one.
    is_whole: bool  # Whether the values and equity are there.


class StudyHolding(TypedDict):
    """A square's likeliest holdings, and the coach on one of them."""

    holdings: list[Figures]
    more: int
    chosen: str
    cards: list[str]
    advice: str
    reason: str


class StudyNews(TypedDict):
    """One line of the answer to ``POST api/study/solve``."""

    kind: Literal["progress", "solve", "error"]
    text: str
    solve: StudySolve | None

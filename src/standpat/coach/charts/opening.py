"""The first decision of a game with blinds: the positions, and the play that leads up to it."""

from collections.abc import Sequence
from typing import NamedTuple

from standpat.coach.charts.sheet import CALL, FOLD, Form, Play
from standpat.core.cards import Card
from standpat.games.catalog import VARIANTS
from standpat.kernels.limit_engine import hand as record
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.kernels.limit_engine.converting import started
from standpat.kernels.limit_engine.hand import HandRecord
from standpat.kernels.limit_engine.play import choose, deal
from standpat.poker.setup import MOST_PLAYERS, usual_setup
from standpat.poker.stakes import Stakes

PLAYS = [FOLD, CALL, Play("Raise", "R", "bold")]
TABLE_SIZES = {n: str(n) if n > 2 else "2 (heads-up)" for n in range(2, MOST_PLAYERS + 1)}
_STACK = 1000
_LATE = ("Lojack", "Hijack", "Cutoff", "Button", "Small blind", "Big blind")


class Opening(NamedTuple):
    """``choices`` are those of the players who have acted before you."""

    players: int
    choices: list[int]
    story: str

    @property
    def seat(self) -> int:
        return (len(self.choices) + (1 if self.players == 2 else 2)) % self.players


def positions(players: int) -> list[str]:
    """In the order of acting."""
    if players == 2:
        return ["Button", "Big blind"]
    late = _LATE[-min(players, max(players - 1, 5)) :]
    return [*("Under the gun", "Under the gun + 1")[: players - len(late)], *late]


def opening_from(form: Form) -> Opening:
    players = form.choose("players", "Players", TABLE_SIZES, 6)
    names = positions(players)
    keys = [name.lower().replace(" + ", "-").replace(" ", "-") for name in names]
    seats = dict(zip(keys, names, strict=True))
    place = keys.index(form.choose("position", "Your position", seats, "button"))
    before = {key: f"{seats[key]} raises" for key in keys[:place]}
    if place < players - 1:
        before = {"none": "Nobody is in", **before}
    raiser = form.choose("raiser", "Before you", before, "none" if "none" in before else "button")
    choices = [record.RAISE if key == raiser else record.FOLD for key in keys[:place]]
    if raiser != "none":
        story = f"{before[raiser]}{', and the others before you fold' * (place > 1)}."
    else:
        story = "Everyone before you folds." if place else "You are first to act."
    return Opening(players, choices, story)


def hand_after(
    game: str, down: Sequence[Sequence[Card]], up: Sequence[Sequence[Card]], choices: Sequence[int]
) -> HandRecord:
    """At the usual stakes, with each seat's cards as far as they are known."""
    hand = started(usual_setup(VARIANTS[game], Stakes(), (_STACK,) * len(down)))
    for hidden, shown in zip(down, up, strict=True):
        deal(hand, bits_of(hidden), bits_of(shown))
    for choice in choices:
        choose(hand, choice)
    return hand


def give(hand: HandRecord, down: Sequence[Card]) -> HandRecord:
    """Change the hidden cards of the seat to act, which is quicker than dealing again."""
    seat = hand.turn
    hand.left |= hand.cards[seat] & ~hand.up[seat]
    hand.cards[seat] = hand.up[seat] | bits_of(down)
    hand.left &= ~hand.cards[seat]
    return hand

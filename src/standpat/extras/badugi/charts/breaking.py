"""When the heads-up strategy breaks a badugi, at the end of a named line of play."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from standpat.coach.charts.opening import study_after
from standpat.coach.charts.ordering import in_order, order_of
from standpat.coach.charts.sheet import Cell, Form, Grid, Play, Row, Sheet, low_name
from standpat.coach.studying.line import link_of
from standpat.coach.wording import percent
from standpat.extras.badugi.trained.tree import PublicMove
from standpat.extras.badugi.trained.values import VALUES
from standpat.kernels.limit_engine.hand import CALL, RAISE

BIG_BLIND, BUTTON = 0, 1
# By the draw, your seat, and the cards that the opponent last took. Each is among the lines by
# which the strategy, playing itself, most often came there with a nine-high badugi or worse.
LINES = {
    (1, BUTTON, 0): ("raise raise raise call 0", "raise raise call 0"),
    (1, BUTTON, 1): ("raise call 1", "raise raise raise call 1"),
    (1, BUTTON, 2): ("raise call 2", "call raise raise call 2"),
    (2, BUTTON, 0): (
        "raise call 2 0 check bet raise call 0",
        "raise raise call 0 1 bet raise call 0",
    ),
    (2, BUTTON, 1): ("raise call 2 1 check bet call 1", "raise call 2 0 check bet call 1"),
    (2, BUTTON, 2): ("raise call 2 1 check bet call 2",),
    (3, BUTTON, 0): (
        "raise call 2 0 check bet call 1 0 check bet raise call 0",
        "raise raise call 1 1 bet call 0 1 bet call 0",
    ),
    (3, BUTTON, 1): (
        "raise call 2 0 check bet call 1 0 check bet call 1",
        "raise call 2 2 check bet call 2 1 check bet call 1",
    ),
    (3, BUTTON, 2): ("raise call 2 2 check bet call 2 1 check bet call 2",),
    (2, BIG_BLIND, 0): ("raise call 2 0 check bet call", "raise call 2 0 check bet raise call"),
    (2, BIG_BLIND, 1): ("raise raise call 0 1 bet raise call", "raise raise call 0 1 bet call"),
    (2, BIG_BLIND, 2): ("raise call 2 2 bet call", "raise raise call 0 2 bet raise call"),
    (3, BIG_BLIND, 0): (
        "raise raise call 0 1 bet raise call 0 0 check bet call",
        "raise call 2 0 check bet raise call 0 0 bet call",
    ),
    (3, BIG_BLIND, 1): (
        "raise raise call 0 1 bet call 0 1 bet raise call",
        "raise raise call 0 1 bet call 0 1 bet call",
    ),
    (3, BIG_BLIND, 2): ("raise call 2 2 bet call 1 2 bet call",),
}
_PLAYS = [Play("Stand pat", "P", "calm"), Play("Break", "B", "bold")]
_DRAWS = {1: "First", 2: "Second", 3: "Third"}
_TAKEN = {0: "Stood pat", 1: "Drew one", 2: "Drew two"}
_CHOICES = {"check": CALL, "call": CALL, "bet": RAISE, "raise": RAISE}
_SELDOM = 0.02


class Act(NamedTuple):
    draws: int  # That have begun.
    seat: int
    step: PublicMove


def acts_of(line: str) -> list[Act]:
    """The button bets first before the draws. After that the big blind does everything first."""
    acts: list[Act] = []
    draws, seat = 0, BUTTON
    for word in line.split():
        if word.isdigit() and not isinstance(acts[-1].step, int):
            draws, seat = draws + 1, BIG_BLIND
        acts.append(Act(draws, seat, int(word) if word.isdigit() else word))
        seat = 1 - seat
    return acts


def when_to_break(form: Form) -> Sheet:
    draw = form.choose("draw", "Draw", _DRAWS, 2)
    seats = {BUTTON: "Button", BIG_BLIND: "Big blind"}
    seat = form.choose(
        "seat", "Your position", {s: seats[s] for s in seats if (draw, s, 0) in LINES}
    )
    taken = form.choose("taken", "They just" if seat == BUTTON else "Last draw, they", _TAKEN)
    lines = [acts_of(line) for line in LINES[draw, seat, taken]]
    labels = {number: _label(acts, seat) for number, acts in enumerate(lines, 1)}
    acts = lines[form.choose("line", "The betting", labels) - 1]
    cells, broken = _squares(acts, seat)
    unders = range(3, 13)
    rows = [
        Row(low_name(top), [cells.get((top, under)) for under in unders]) for top in range(5, 14)
    ]
    about = "Down, the badugi's top card. Across, the top card of the three-card hand under it."
    grid = Grid("Your badugi", about, "Top card", [*map(low_name, unders)], rows)
    notes = [
        "From the heads-up strategy, at fixed limit. With more players in the pot, ask for a hint.",
        "Each square is the average of its hands, weighted by how often each takes this line. "
        "Where a better hand is broken more often than a worse one, both show their average.",
        f"A dot marks hands that take this line under {percent(_SELDOM)} of the time: they fold, "
        "raise or break sooner.",
    ]
    summary = (
        f"The strong bot breaks {percent(broken)} of the badugis that it would play this way."
        if broken
        else "The strong bot breaks no badugi that it would play this way."
    )
    return Sheet(summary, [grid], notes, _PLAYS, [*_story(acts, seat)])


def _squares(acts: list[Act], seat: int) -> tuple[dict[tuple[int, int], Cell], float]:
    """By the top two cards, and the share of all badugis that are broken.

    Each hand is weighed by its chance of making your moves since it was dealt or drawn.
    """
    position, reach = study_after("badugi", 2, [], []).position, np.ones(len(VALUES))
    for act in acts:
        choice = act.step if isinstance(act.step, int) else _CHOICES[act.step]
        if act.seat == seat:
            reach = (
                np.ones(len(VALUES)) if _takes_cards(act) else reach * position.chances[:, choice]
            )
        position = position.after_choice(choice)
    places = defaultdict[tuple[int, int], list[int]](list)
    for place, ranks in enumerate(VALUES):
        if len(ranks) == 4:
            places[ranks[3], ranks[2]].append(place)
    met = [square for square, hands in places.items() if reach[hands].mean() >= _SELDOM]
    weights = np.array([reach[places[square]].sum() for square in met])
    pats = np.array([reach[places[square]] @ position.chances[places[square], 0] for square in met])
    # A lower top card is a better hand to keep, and a higher next card a worse one to draw to.
    order = order_of(met, lambda one, other: one[0] <= other[0] and one[1] >= other[1])
    kept = in_order(pats / weights, weights, order).round(3)
    shares = {s: [pat, round(1 - pat, 3)] for s, pat in zip(met, kept.tolist(), strict=True)}
    link = link_of(position.public)
    cells = {
        square: Cell(
            "{}-{}-x-x badugi".format(*map(low_name, square)),
            shares.get(square, []),
            str(replace(link, hand="".join(map(low_name, VALUES[places[square][0]])))),
        )
        for square in places
    }
    return cells, float((1 - kept) @ weights / weights.sum())


def _takes_cards(act: Act) -> bool:
    return isinstance(act.step, int) and act.step > 0


def _told(acts: list[Act], seat: int) -> str:
    doings = ("stand pat", "draw one", "draw two")
    return ", ".join(
        f"{'you' if who == seat else 'they'} {doings[step] if isinstance(step, int) else step}"
        for _, who, step in acts
    )


def _label(acts: list[Act], seat: int) -> str:
    bets = [act for act in acts if isinstance(act.step, str)]
    last = ", ".join(str(act.step) for act in bets if act.draws == bets[-1].draws)
    if not bets[-1].draws:
        return last.capitalize()
    drew = any(act.seat == seat and _takes_cards(act) for act in acts)
    return f"{'Made' if drew else 'Dealt'} it, then {last}"


def _story(acts: list[Act], seat: int) -> Iterator[str]:
    yield f"The deal: {_told([act for act in acts if not act.draws], seat)}."
    for draw in range(1, acts[-1].draws + 1):
        now = [act for act in acts if act.draws == draw]
        betting = f" Then {_told(now[2:], seat)}." if now[2:] else " Now it is your draw."
        yield f"{_DRAWS[draw]} draw: {_told(now[:2], seat)}.{betting}"
    if seat == BIG_BLIND:
        yield f"{_DRAWS[acts[-1].draws + 1]} draw: you draw first."

"""What the Study page asks of a solved spot: its ranges, and one square's holdings."""

from contextlib import suppress
from random import Random
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from standpat.coach.poker import advise_poker
from standpat.coach.studying.equity import Equities, equities
from standpat.coach.studying.figures import SeatRange
from standpat.coach.studying.line import written
from standpat.coach.studying.link import Link
from standpat.coach.studying.messages import StudyHolding, StudySolve
from standpat.coach.studying.outline import edit_words
from standpat.coach.studying.squares import Square, title_of
from standpat.coach.studying.walk import study_at
from standpat.core.cards import parse_cards, pretty
from standpat.core.errors import InputError, StandpatError, quoted
from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.bitsets import cards_of
from standpat.kernels.limit_engine.converting import choice_of
from standpat.poker.hand import view_of
from standpat.solver import worths
from standpat.solver.public import choices_at, live_seats
from standpat.solver.range_hands import hand_at
from standpat.solver.study import Study
from standpat.workers.child import report

_HOLDINGS_LISTED = 24


class _Sampled(NamedTuple):
    values: Floats
    equities: Equities


_sampled: "WeakKeyDictionary[Study, _Sampled]" = WeakKeyDictionary()


def is_worked_out(link: Link) -> bool:
    return _decision(link) in _sampled


def solve_of(link: Link, *, is_whole: bool) -> StudySolve:
    study = _decision(link)
    _ = study.position.chances
    report()
    ranges = [_range(study, seat, is_whole=is_whole) for seat in live_seats(study.position.hand)]
    acting = next(each for each in ranges if each.seat == study.seat)
    place, shape = _holding_named(acting, link.hand), acting.shape
    return StudySolve(
        basis=study.basis,
        verdict=_verdict(study, link, is_whole=is_whole),
        ranges=[each.drawn() for each in ranges],
        equity_note=acting.equities.note if acting.equities else "",
        edits=[edit_words(link, edit, title_of) for edit in link.edits],
        selected=link.hand if place is None else shape.squares[shape.places[place]].id,
        is_whole=is_whole,
    )


def holding_of(link: Link, seat: int, square: str, name: str) -> StudyHolding:
    """``name`` chooses among the square's holdings. Otherwise it is the likeliest."""
    study = _decision(link)
    own, names = _range(study, seat, is_whole=True), study.position.holdings(seat).names
    places = np.flatnonzero(own.shape.members([square]) & (own.deals > 0))
    if not len(places):
        raise InputError(f"No holding in {quoted(square)} can be dealt here.")
    places = places[np.argsort(-own.shares[places], kind="stable")]
    named = _holding_named(own, name)
    chosen = named if named is not None and named in places else int(places[0])
    listed = np.array(sorted({*places[:_HOLDINGS_LISTED].tolist(), chosen}))
    groups = [Square(names[place], _spelt(names[place]), "") for place in listed]
    answer = StudyHolding(
        holdings=own.figures(groups, np.arange(len(listed)), listed),
        more=len(places) - len(listed),
        chosen=names[chosen],
        cards=[],
        advice="",
        reason="",
    )
    answer["holdings"].sort(key=lambda each: -(each["equity"] or 0))
    if seat == study.seat:
        report()
        try:
            _add_advice(answer, study, seat)
        except InputError as error:
            answer["reason"] = f"The coach has no reason to give. {error}"
    return answer


def _add_advice(answer: StudyHolding, study: Study, seat: int) -> None:
    """The coach judges real cards, so the holding is dealt in a typical way."""
    hand = hand_at(study.position, Random(0), {seat: {answer["chosen"]: 1}})
    view = view_of(hand.state, seat)
    view.discards += set(cards_of(study.position.hand.exposed)) - view.seen  # The dead cards.
    advice = advise_poker(view, study=study)
    downs = [card for card in view.cards if card not in view.up_cards[seat]]
    downs.sort(
        key=lambda card: card.low if view.setup.variant.aces_low else card.high, reverse=True
    )
    answer["cards"] = [written(view.setup, [card]) for card in downs]
    answer["advice"], answer["reason"] = advice.best.label, advice.reason
    if study.basis == "estimate":  # The coach plays out far more hands than a whole range can.
        (chosen,) = (each for each in answer["holdings"] if each["id"] == answer["chosen"])
        for place, choice in enumerate(choices_at(study.position.hand)):
            if evs := [option.ev for option in advice.options if choice_of(option.move) == choice]:
                chosen["values"][place] = max(evs)


def _decision(link: Link) -> Study:
    if (study := study_at(link)).seat is None:
        raise InputError("Nobody is to act at this point of the line.")
    return study


def _range(study: Study, seat: int, *, is_whole: bool) -> SeatRange:
    if seat not in live_seats(study.position.hand):
        raise InputError(f"Seat {seat + 1} is not in the hand, and so has no range.")
    if not is_whole:
        return SeatRange(study, seat)
    if study not in _sampled:
        values = worths.of_holdings(study.position)
        report()
        _sampled[study] = _Sampled(values, equities(study.position))
    values, found = _sampled[study]
    return SeatRange(study, seat, values if seat == study.seat else None, found)


def _holding_named(own: SeatRange, name: str) -> int | None:
    """None for what is no one holding here."""
    position = own.study.position
    if name:
        for given in ({name: 1.0}, name):
            with suppress(StandpatError):
                weights = position.model.read_range(position.public, own.seat, given)
                if len(places := np.flatnonzero(weights * own.deals)) == 1:
                    return int(places[0])
    return None


def _spelt(name: str) -> str:
    """Ranks are said from the highest down, and cards are spaced."""
    if name.isupper() or name.isdigit():
        return "-".join(reversed(name))
    return pretty(parse_cards(name)) or "None"


def _verdict(study: Study, link: Link, *, is_whole: bool) -> str:
    """Measuring how nearly it is solved can take as long as solving, so it waits for the values."""
    if study.basis == "estimate":
        words = "How the strong bot plays here. Values are from hands played out."
        unsolved = " Nothing is solved here, so it does not adjust to a type, an edit or a lock."
        return words + unsolved * bool(link.opponents or link.edits)
    if study.basis != "solved":
        return "To this round's end, with a network's values for the later rounds."
    if not is_whole or (chips := study.exploitability) is None:
        return "To the showdown."
    share = chips * 10**link.setup.decimals / study.position.hand.pot
    return f"To the showdown, and exploitable by {max(share, 0):.2%} of the pot."

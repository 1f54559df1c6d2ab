"""Practice for betting: a hand from the real range, and what an answer gives up.

Nothing is stored. A hand is dealt again from its number, so the answer can be judged.
"""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from standpat.coach.poker import judge_poker
from standpat.coach.studying.line import link_of, written
from standpat.coach.studying.link import Link
from standpat.coach.wording import about
from standpat.core.errors import FaultError, InputError
from standpat.games.catalog import VARIANTS
from standpat.poker.view import PokerView
from standpat.practice.self_play import decisions_of_a_hand
from standpat.practice.situations import Situation, situations_of
from standpat.practice.spots import spot_at
from standpat.practice.table import legal_move, table_for
from standpat.scenes.stage import Json
from standpat.solver.range_hands import dead_cards, hand_at
from standpat.solver.study import Study, study_of

MOST_HANDS = 500  # That are played in search of one situation.


class Dealt(NamedTuple):
    view: PokerView
    study: Study
    link: Link

    @classmethod
    def of(cls, view: PokerView) -> "Dealt":
        study = study_of(view)
        return cls(view, study, link_of(study.position.public))

    def question(self) -> Json:
        return table_for(self.view, dead_cards(self.study.position.public))

    def verdict(self, text: str) -> Json:
        """The coach's judgement of a move, and the spot's link with this holding selected."""
        view = self.view
        decision = judge_poker(view, legal_move(view, text), study=self.study)
        downs = [card for card in view.cards if card not in view.up_cards[view.seat or 0]]
        link = replace(self.link, hand=written(view.setup, downs))
        return decision.as_json() | {"cost": about(decision.lost), "link": str(link)}


@lru_cache(4)
def in_situation(game: str, key: str, number: int) -> Dealt:
    rng = Random(f"{game} {key} {number}")
    _, study, link = Dealt.of(_decision_in(game, situations_of(VARIANTS[game])[key], rng))
    return _dealt(study, link, rng)


def at_spot(game: str, text: str, number: int) -> Dealt:
    link, study = spot_at(game, text)
    if study.seat is None:
        why = "the hand is over" if study.is_over else "a card is due"
        raise InputError(f"There is nothing to decide at this spot: {why}.")
    return _dealt(study, link, Random(number))


def _dealt(study: Study, link: Link, rng: Random) -> Dealt:
    view = hand_at(study.position, rng).view(study.seat)
    view.discards += dead_cards(study.position.public)  # So that the coach counts none as an out.
    return Dealt(view, study, link)


def _decision_in(game: str, situation: Situation, rng: Random) -> PokerView:
    """Only its public part is used. A solve of every hand on the way would take too long."""
    for _ in range(MOST_HANDS):
        if found := [*filter(situation.fits, decisions_of_a_hand(game, rng, solves=False))]:
            return rng.choice(found)
    raise FaultError(f"This situation did not come up in {MOST_HANDS} hands.")

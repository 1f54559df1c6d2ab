import numpy as np
import pytest

from standpat.kernels.limit_engine.bitsets import ONE_RANK, count, ranks_of
from standpat.kernels.limit_engine.hand import BET, CALL, DEAL, DISCARD, HIGH, OVER
from standpat.kernels.limit_engine.play import cards_up, choose, deal, turn_card
from standpat.kernels.limit_engine.strengths import ace_to_five_strength, high_strength
from standpat.solver.public import Step, copied, live_seats
from standpat.solver.value_networks.classes import unseen_cards
from standpat.solver.value_networks.continuations import after_steps, falls_of
from standpat.solver.value_networks.prospects import Prospects
from tests.support.pots import ROUNDS, pot

pytestmark = pytest.mark.slow


def checked_down(hand, downs, deck):
    """The first seat's result, and who opened the next round, by the engine itself."""
    hand, seats, street, opener = copied(hand), live_seats(hand), hand.street, None
    for seat, down in zip(seats, downs, strict=True):
        hand.cards[seat] |= down
    while hand.need != OVER:
        if hand.need == BET:
            opener = hand.opener if hand.street == street + 1 else opener
            choose(hand, CALL)
        elif hand.need == DEAL:
            deal(hand, *((0, deck.pop()) if cards_up(hand) else (deck.pop(), 0)))
        else:
            turn_card(hand, deck.pop())
    if count(hand.live) < 2:
        return (hand.live >> seats[0] & 1) - (hand.live >> seats[1] & 1), opener
    one, other = (
        high_strength(cards, hand.wild) if hand.ranking == HIGH else ace_to_five_strength(cards)
        for cards in (hand.cards[seat] | hand.board for seat in seats)
    )
    return np.sign(one - other), opener


@pytest.mark.parametrize(("game", "street"), ROUNDS)
def test_edges_are_those_of_hands_checked_down_in_the_engine(game, street):
    position, chance = pot(game, street, 5), np.random.default_rng(0)
    prospects, errors, opened = Prospects(position.hand, 4096), [], []
    holdings = [position.holdings(seat) for seat in prospects.seats]
    places = [prospects.places(side, holdings[side]) for side in (0, 1)]
    while len(errors) < 6:
        picks = [chance.choice(np.flatnonzero(each.deals)) for each in holdings]
        one, other = (int(each.cards[pick]) for each, pick in zip(holdings, picks, strict=True))
        if one & other:
            continue
        rest = [card for card in unseen_cards(position.hand).tolist() if not card & (one | other)]
        decks = (chance.permutation(rest).tolist() for _ in range(300))
        results = [checked_down(position.hand, (one, other), deck) for deck in decks]
        cell = places[0][picks[0]], places[1][picks[1]]
        edge = prospects.edges[cell] / prospects.together[cell]
        errors.append(np.mean([result for result, _ in results]) - edge)
        opened += [opener == prospects.seats[0] for _, opener in results if opener is not None]
    assert np.sqrt(np.mean(np.square(errors))) < 0.09  # Chance alone gives about 0.05.
    assert prospects.opens[0] == pytest.approx(np.mean(opened), abs=0.05)


@pytest.mark.parametrize(("game", "street"), ROUNDS)
def test_classes_block_each_other_as_their_cards_do(game, street):
    position = pot(game, street, 6)
    prospects, (seat, other) = Prospects(position.hand, 64), live_seats(position.hand)
    own, theirs = position.holdings(seat), position.holdings(other)
    by_class = np.random.default_rng(0).random(prospects.width)
    total = position.model.meeting(
        position.hand, seat, other, by_class[prospects.places(1, theirs)]
    )
    wanted = prospects.masses(0, own, total.total)
    found = prospects.sizes[0] * (prospects.together @ (by_class * prospects.sizes[1]))
    assert found == pytest.approx(wanted, rel=1e-4)
    assert prospects.width <= 256


@pytest.mark.parametrize(("game", "street"), ROUNDS)
def test_the_falls_that_any_deal_allows_are_every_way_for_the_cards_to_come(game, street):
    end = after_steps(pot(game, street, 7).hand, [Step(BET, choice=CALL)] * 2)[-1]
    unseen, falls = unseen_cards(end).tolist(), falls_of(end)
    if end.need == DEAL:
        assert sum(fall.number for fall in falls) == len(unseen) * (len(unseen) - 1)
        return
    downs = dict(zip(live_seats(end), (unseen[0] | unseen[1], unseen[2] | unseen[9]), strict=True))
    allowed = []
    for (step,) in (way for fall in falls for way in fall.ways):
        rank = ranks_of(step.card) * ONE_RANK * (end.step_firsts[end.step] == DISCARD)
        lost = {seat: (down | end.up[seat]) & rank for seat, down in downs.items()}
        if dict(step.lost) == {seat: cards for seat, cards in lost.items() if cards}:
            allowed += [step.card] * (not step.card & sum(downs.values()))
    assert sorted(allowed) == sorted(card for card in unseen if not card & sum(downs.values()))

from collections import Counter
from itertools import permutations
from math import comb

import numpy as np
import pytest

from standpat import InputError, equity, outs
from standpat.core.cards import DECK, parse_cards
from standpat.games.catalog import VARIANTS
from standpat.kernels import badugi_draws, tables
from standpat.odds.classes import class_of, classes_of
from standpat.odds.spot import ANY_BADUGI
from standpat.poker.hand import PokerHand
from standpat.rankings.badugi import value
from tests.support.odds import (
    assert_agrees,
    assert_near,
    discards,
    equities,
    mean,
    played,
    shares,
    unseen,
)  # fmt: skip

CLASSES = classes_of(VARIANTS["badugi"])


@pytest.mark.parametrize(("count", "chance"), [(1, 5 / 24), (2, 425 / 1128), (3, 2215 / 4324)])
def test_a_three_card_hand_makes_a_badugi_as_often_as_is_known(count, chance):
    answer = outs("badugi", "As2d3h", dead="Kh", draws=count)
    assert (answer.exact, answer.count, answer.unseen) == (True, 10, 48)
    assert 1 - answer.finishes["Three-card"] == pytest.approx(chance, abs=1e-14)


@pytest.mark.parametrize(("count", "share"), [(1, 7 / 44), (3, 1 - comb(37, 3) / comb(44, 3))])
@pytest.mark.parametrize("spot", [("As2d3h:J", "Kh"), ("As2d3hKh:J", "")])
def test_a_draw_against_a_pat_jack_has_the_known_equity(count, share, spot):
    odds = equity("badugi", [spot[0], "Js8d5h4c"], dead=spot[1], draws=count)
    assert odds.exact
    assert odds.players[0].equity == pytest.approx(share, abs=1e-14)


def draw_out(hands, worsts, deck):
    hands, deck = [list(hand) for hand in hands], iter(deck)
    for worst in worsts:
        for seat, hand in enumerate(hands):
            thrown = discards(hand, worst[seat])
            kept = [card for card in hand if card not in thrown]
            hands[seat] = kept + [next(deck) for _ in range(4 - len(kept))]
    return hands


@pytest.mark.parametrize(
    ("hands", "worsts", "cards"),
    [
        (["As2d3h:9", "4s5d6cKh:Q"], [(9, 12)] * 2, 4),
        (["As2d7hTc:8:K", "2s3d4hJc:K:T"], [(8, 13), (13, 10)], 4),
        (["AsAd2s2d", "4s5d6cKh"], [(13, 13)] * 2, 4),
        (["As2dKdKs", "4s5d6cKh:Q", "2s3d4c"], [(13, 12, 13)], 4),
    ],
)
def test_exact_draws_match_playing_out_every_order_of_the_deck(hands, worsts, cards):
    held = [parse_cards(hand.partition(":")[0]) for hand in hands]
    deck = parse_cards("Ah Ac 2h 3c 5c 7c 9h Qc Qh")
    dead = [card for card in unseen(*deck) if not any(card in hand for hand in held)]
    finals = [draw_out(held, worsts, order) for order in permutations(deck, cards)]
    results = [shares([value(hand).strength for hand in final]) for final in finals]
    odds = equity("badugi", hands, dead=dead, draws=len(worsts))
    assert odds.exact
    assert equities(odds) == pytest.approx(mean(results))
    sampled = equity("badugi", hands, dead=dead, draws=len(worsts), samples=100_000, seed=1)
    assert_agrees(sampled, equities(odds))


def play(hands, stub, worst, count):
    """The kernel's final hands, for rows of hands and then the stub."""
    seats = len(hands) // 4
    cards, finals = np.vstack([hands, stub]).astype(np.uint8), np.empty(hands.shape, np.uint8)
    rows, scratch = np.arange(4 * seats).reshape(seats, 4), np.empty((2, seats), np.int64)
    pats, key = np.full((count, seats), worst), np.uint64(1)
    badugi_draws.play_draws(
        cards, rows, 4 * seats, pats, key, 0, scratch, finals, tables.keep_tables()
    )
    return finals


def test_given_the_same_deck_the_kernel_keeps_the_very_same_cards():
    decks = np.argsort(np.random.default_rng(1).random((2000, 52))).T.copy()
    finals = play(decks[:12], decks[12:], (1 << 9) - 1, 3)
    for deck, final in zip(decks.T.tolist(), finals.T.tolist(), strict=True):
        cards = [DECK[code] for code in deck]
        plain = draw_out([cards[:4], cards[4:8], cards[8:12]], [(9, 9, 9)] * 3, cards[12:])
        assert [card.code for hand in plain for card in hand] == final


def test_a_reshuffle_never_deals_a_held_card_or_ones_own_discard():
    # Eight hands of four of a kind each keep their first card, and there is no stub at all.
    hands = np.tile(np.arange(32)[:, None], 3000)
    for count in (1, 3):
        finals = play(hands, hands[:0], ANY_BADUGI, count)
        assert all(len(set(deal)) == 32 for deal in finals.T.tolist())
        for seat in range(8):
            assert not np.isin(finals[4 * seat : 4 * seat + 4], 4 * seat + np.arange(1, 4)).any()
    assert np.isin(finals[28:], [1, 2, 3]).any()


def test_a_table_that_reshuffles_matches_the_engine(monkeypatch):
    hands = [f"{rank}c{rank}d{rank}h{rank}s" for rank in "A2345678"]
    finishes, dealt_on = Counter(), PokerHand._deal_on

    def note_finishes(hand):
        dealt_on(hand)
        if hand.is_over:
            finishes.update(class_of(CLASSES, value(h).strength) for h in hand.state.layout.hands)

    monkeypatch.setattr(PokerHand, "_deal_on", note_finishes)
    results = played("badugi", 8, " ".join(hands), 600, lambda _, hand: discards(hand))
    odds = equity("badugi", hands, samples=100_000, seed=1)
    assert_near(equities(odds), mean(results), 600)
    ours = mean(list(player.finishes.values()) for player in odds.players)
    assert_near(ours, [finishes[place] / 4800 for place in range(len(CLASSES))], 4800)
    with pytest.raises(InputError, match="reshuffled"):
        equity("badugi", hands, exact=True)


def test_dead_cards_come_back_only_once_the_deck_runs_out():
    hands, live = ["As2d3hKh", "5s6d7h8c"], "Ks Kd"
    dead = unseen(*hands, live)
    assert equities(equity("badugi", hands, dead=dead, draws=2)) == [0, 1]
    # The third card is one of the 42 dead, of which 4c to 7c win, and 8c is held.
    assert_agrees(equity("badugi", hands, dead=dead, samples=100_000, seed=1), [4 / 42, 38 / 42])


def test_with_no_draw_left_the_hands_are_compared_as_they_are():
    assert equities(equity("badugi", ["As2d3h", "Ad2h3sKs", "4c"], draws=0)) == [0.5, 0.5, 0]


def test_a_rule_can_name_more_than_the_highest_card():
    def finishes(hand):
        return outs("badugi", hand, draws=1).finishes["Eight-high badugi"]

    assert finishes("8s5d4h3c:85") == 1 > finishes("8s6d2hAc:85")

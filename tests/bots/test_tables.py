"""The bots' quick arithmetic, against the plain rules."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from standpat.bots.model import equity
from standpat.core.cards import DECK, parse_cards
from standpat.extras.badugi.steady import kinds
from standpat.extras.gbu.steady import hands
from standpat.extras.razz import steady as quick_razz
from standpat.games.extras import extra
from standpat.rankings import ace_to_five, badugi, high
from tests.bots.spots import spot


def kind_of(cards):
    return kinds.KIND[tuple(card.low for card in badugi.counting_cards(cards))[::-1]]


def test_the_count_of_each_starting_kind_is_exact():
    known, counts = {}, Counter()
    for cards in combinations(DECK, 4):
        suits = [card.suit for card in cards]
        shape = (*[card.low for card in cards], *map(suits.index, suits))
        if shape not in known:
            known[shape] = kind_of(cards)
        counts[known[shape]] += 1
    assert tuple(counts[kind] for kind in range(kinds.COUNT)) == kinds.DEALT


def test_a_better_badugi_hand_is_never_a_worse_kind():
    random = Random(1)
    dealt = sorted((random.sample(DECK, 4) for _ in range(3000)), key=badugi.value)
    assert all(kind_of(worse) <= kind_of(better) for worse, better in pairwise(dealt))


@pytest.mark.parametrize("kept", ["As 2d 3h", "2s 5d 8h", "4s 7d Kh"])
def test_one_badugi_card_leads_where_the_deck_says(kept):
    cards = parse_cards(kept)
    real = Counter(kind_of((*cards, card)) for card in DECK if card not in cards)
    row = kinds.one_more(tuple(card.low for card in cards))
    assert {kind: times / 49 for kind, times in real.items()} == pytest.approx(row, abs=0.021)


def test_the_results_of_any_badugi_draw_add_up_to_one():
    for row in kinds.REFILL:
        assert sum(row.values()) == pytest.approx(1)


def test_quick_high_hands_are_ordered_as_the_rules_order_them():
    random, pairs = Random(1), []
    for _ in range(6000):
        deck = random.choice([DECK, DECK[:20], DECK[32:], DECK[::4] + DECK[1::4]])
        cards = random.sample(deck, random.choice([4, 5, 6, 7, 7, 7]))
        wild = cards[0].rank
        quick = hands.strength(hands.bits(cards), hands.OF_RANK[wild])
        pairs.append((high.value(cards, wild).strength, quick))
    for (plain, quick), (next_plain, next_quick) in pairwise(sorted(set(pairs))):
        assert (plain < next_plain, quick < next_quick) == (True, True)


def test_quick_razz_hands_without_a_pair_are_ordered_as_the_rules_order_them():
    random = Random(1)
    dealt = [random.sample(DECK, 7) for _ in range(2000)]
    lows = sorted((h for h in dealt if len({c.rank for c in h}) >= 5), key=ace_to_five.strength)
    quick = [quick_razz.STRENGTH[quick_razz.rank_bits(cards)] for cards in lows]
    assert quick == sorted(quick)


def unread_equity(view):
    """Against any cards at all, averaged over the bot's own sampling."""
    shares = []
    for seed in range(20):
        model = extra(view.setup.variant, "steady").Model(view, Random(seed))
        other = 1 - view.seat
        weights = model.dealt(other)
        for street in range(1, view.street + 1):
            (weights,) = model.advance(other, street, [weights])
        shares.append(equity(model.showdown({other: weights})({})))
    return sum(shares) / len(shares)


def test_razz_equity_agrees_with_dealing_it_out():
    view = spot("razz", "As 2s 7h  3d 4d 8c  Kd 5c", "bring in, call, check")
    deck, random, wins = [card for card in DECK if card not in view.seen], Random(1), 0
    for _ in range(4000):
        cards = random.sample(deck, 8)
        own = ace_to_five.strength([*view.cards, *cards[:3]])
        theirs = ace_to_five.strength(view.up_cards[1 - view.seat] + cards[3:])
        wins += (own > theirs) + (own >= theirs)
    assert unread_equity(view) == pytest.approx(wins / 8000, abs=0.03)


def test_gbu_equity_allows_for_the_bad_and_the_ugly():
    view = spot("gbu", "7s 7d 9c  Ks 4d Jh  7h", "call, check")
    deck, random, wins = [card for card in DECK if card not in view.seen], Random(1), 0
    for _ in range(2000):
        bad, ugly, *cards = random.sample(deck, 6)
        ends = []
        for held, last in ((view.cards, cards[0]), ((*cards[2:], view.up_cards[1][0]), cards[1])):
            kept = [card for card in held if card.rank != bad.rank]
            out = held[2] in kept and held[2].rank == ugly.rank
            ends.append(
                0 if out else high.value([*kept, last, *view.board, bad, ugly], "7").strength
            )
        wins += (ends[0] > ends[1]) + (ends[0] >= ends[1])
    assert unread_equity(view) == pytest.approx(wins / 4000, abs=0.03)


def test_dead_razz_cards_count_against_a_hand_only_when_it_needs_them():
    def place(doors):
        others = [f"{a} {b} {door}" for (a, b), door in zip(HOLES, doors.split(), strict=False)]
        view = spot("razz", " ".join(["Qs Qd Ks", "8s 7d 6h", *others]), "bring in", players=5)
        return quick_razz.Model(view, Random(1)).place()

    assert place("8d 7h 6s") < place("Ad 2h 3s")


HOLES = [(f"J{suit}", f"T{suit}") for suit in "cdh"]

"""Every game has odds, and they are the engine's."""

import random

import pytest

from standpat import deal, equity, rank, rank_many
from standpat.core.cards import DECK
from standpat.odds import runouts, shape
from standpat.odds.form import form_of, range_after_draw
from standpat.odds.outs import prospects
from standpat.odds.spot import read_spot
from standpat.poker import events as ev
from standpat.poker.steps import Draw, Effect, Turn
from tests.support.games import EVERY_POKER_GAME
from tests.support.odds import equities


def assert_adds_up(odds):
    assert sum(equities(odds)) == pytest.approx(1)
    for player in odds.players:
        assert player.scoop == player.win <= player.equity + 1e-9
        assert player.equity <= player.win + player.tie + 1e-9
        for part in (player, *player.halves):
            assert sum(part.finishes.values()) == pytest.approx(1)
        if player.halves:
            assert sum(half.equity for half in player.halves) == pytest.approx(player.equity)
            assert all(half.win + half.tie <= half.qualifies + 1e-9 for half in player.halves)


def pat_hand(game, players, seed):
    """A hand that everyone calls to the end, drawing nothing: the cards as dealt, and shares."""
    hand = deal(game, players, seed=seed, stacks=10**7)
    while hand.turn is not None:
        hand.play(next(move for move in hand.legal_moves if move.action != "fold"))
    dealt = [[] for _ in range(players)]
    for event in hand.state.events:
        if isinstance(event, ev.Dealt):
            dealt[event.seat] += [*event.down, *event.up]
    paid = hand.state.chips.put_in
    won = [net + own for net, own in zip(hand.payoffs, paid, strict=True)]
    return dealt, hand.state.layout.board, [chips / sum(paid) for chips in won], sum(paid)


@EVERY_POKER_GAME
def test_what_the_form_offers_has_odds_that_add_up(game):
    form = form_of(game)
    hands, board, unknown = form["examples"], form["example_board"], "?" * form["first"]
    odds = equity(game, hands, board=board, samples=500, seed=1)
    assert_adds_up(odds)
    assert len(odds.players[0].halves) == (len(game.halves) == 2) * 2
    for choice in [each["text"] for each in form["ranges"] if each["text"] != "wild"][-1:]:
        assert_adds_up(equity(game, [unknown, choice], samples=50, seed=1))
    for rule in form["pat_rules"][::3]:
        assert_adds_up(equity(game, [f"{hands[0]}:{rule['rule']}", unknown], samples=5, seed=1))
    if form["draws"] and not form["board"]:
        seen = range_after_draw(game, game.own_cards, min(2, game.own_cards))
        assert_adds_up(equity(game, [seen, "?" * game.own_cards], draws=0, samples=20, seed=1))


@EVERY_POKER_GAME
def test_a_full_table_of_unknown_hands_shares_the_pot(game):
    odds = equity(game, ["?" * shape.first_deal(game)] * game.most, samples=4000, seed=1)
    assert_adds_up(odds)
    # When the deck runs out in a draw, later seats get what the others threw.
    if not game.steps_of(Draw):
        assert all(abs(p.equity - 1 / game.most) < 4.5 * p.stderr for p in odds.players)


@EVERY_POKER_GAME
def test_a_finished_hand_is_shared_as_the_engine_shares_it(game):
    checked = 0
    for seed in range(12):
        dealt, board, shares, pot = pat_hand(game, min(game.most, 2 + seed % 3), seed)
        if len(board) < len(game.steps_of(Turn)):
            continue  # All but one were folded early.
        if shape.hides_losses(game):
            dealt = [without_losses(game, cards, board) for cards in dealt]
        hands = ["".join(cards) + "?" * (game.own_cards - len(cards)) for cards in dealt]
        draws = 0 if game.steps_of(Draw) else None
        odds = equity(game, hands, board=board, draws=draws, samples=3, seed=1)
        assert equities(odds) == pytest.approx(shares, abs=2 / pot)
        checked += 1
    assert checked


def without_losses(game, cards, board):
    turned = dict(zip(shape.numbers_of(game, Turn), board, strict=True))
    last = shape.numbers_of(game, Draw)[-1]
    takers = [n for n in shape.turns_with(game, Effect.DISCARD) if n < last]
    return [
        "_" if any(place.step < n and turned[n].rank == card.rank for n in takers) else card
        for place, card in zip(shape.places_of(game), cards, strict=False)
    ]


@EVERY_POKER_GAME
def test_run_outs_dealt_in_the_kernel_agree_with_the_calculator(game):
    first = shape.places_of(game)[: shape.first_deal(game)]
    cards, downs = random.Random(1).sample(DECK, 2 * len(first)), sum(not p.is_up for p in first)
    hands = cards[::2], cards[1::2]
    odds = equity(game, hands, samples=6000, seed=1)
    parts = [(hand[:downs], hand[downs:]) for hand in hands]
    shares = runouts.shares(game, parts, [], cards, 1, 2**64 - 1, samples=30_000)
    assert sum(shares) == 30_000 * runouts.POT
    for player, share in zip(odds.players, shares, strict=True):
        assert abs(player.equity - share / sum(shares)) <= 5 * player.stderr + 1e-3


@EVERY_POKER_GAME
def test_outs_and_ranking_many_hands_follow_from_the_file(game):
    hand = form_of(game)["examples"][0]
    ahead = prospects(read_spot(game, [hand], "", "", None), 0)
    cards = [card for made in ahead["outs"].values() for card in made]
    assert ahead["holds"]
    assert len(cards) <= ahead["unseen"]
    assert not game.suits_matter or len(set(cards)) == len(cards)
    chance = random.Random(2)
    hands = [chance.sample(DECK, game.most_cards) for _ in range(20)]
    assert rank_many(game, hands).tolist() == [rank(game, hand).strength for hand in hands]

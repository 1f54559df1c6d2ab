"""What the coach does in every game, from the game's file alone."""

from random import Random

import pytest

from standpat import CannotJudgeError, Stakes, advise, deal, review
from standpat.coach.equity import chances_of, equity_hint
from standpat.coach.results import has_strategy
from standpat.core.cards import DECK
from standpat.core.moves import Move
from standpat.games.catalog import VARIANTS
from standpat.odds.spot import read_spot
from standpat.poker.view import PokerView
from standpat.practice.drills import drills_of
from standpat.practice.progress import LEVELS
from standpat.practice.showdown import LABELS, TIE
from standpat.scenes.odds import odds_at
from standpat.solver.trained import has_trained
from tests.support.games import EVERY_POKER_GAME, POKER_GAMES, for_each

UNCOACHED = for_each([game for game in POKER_GAMES if not game.featured or not game.is_shipped])


def turns(hand, seed, folding=0.0):
    chance = Random(seed)
    while not hand.is_over:
        yield hand.view(hand.turn)
        moves = [m for m in hand.legal_moves if m.action != "fold" or chance.random() < folding]
        hand.play(chance.choice(moves))


@EVERY_POKER_GAME
def test_the_coach_claims_just_the_games_that_are_trained(game):
    assert has_strategy(game) == has_trained(game)


@UNCOACHED
def test_with_no_strategy_advice_and_reviews_say_so(game):
    hand = deal(game, 2, seed=0)
    for view in turns(hand, 0):
        with pytest.raises(CannotJudgeError, match="no strategy for"):
            advise(view)
    decisions = review(hand, 0).decisions + review(hand, 1).decisions
    assert {(each.mark, each.why_not_id) for each in decisions} == {(None, "no-strategy")}


@EVERY_POKER_GAME
def test_every_decision_is_a_question_for_the_calculator_of_only_seen_cards(game):
    seed = 0
    for players in (2, game.most):
        for view in turns(deal(game, players, seed=seed), seed, folding=0.2):
            if any(move.action == "stand pat" for move in view.legal_moves):
                continue
            asked = odds_at(view, range(players))["question"]
            parts = (asked["hands"], asked["dead"], asked.get("board", ""), asked.get("draws"))
            assert set(read_spot(game, *parts).known) <= view.seen
            cards = " ".join([*(hand.partition("=")[0] for hand in parts[0]), *parts[1:3]])
            assert {card for card in DECK if card in cards} <= view.seen


@EVERY_POKER_GAME
def test_at_the_showdown_the_equity_is_what_was_won(game):
    for seed in range(3):
        hand = deal(game, min(3, game.most), seed=seed, stacks=10**6)
        for _ in turns(hand, seed):
            pass
        state = hand.state
        view = PokerView(state.setup, None, state.events)
        if len(view.live) > 1 and len(view.pots()) == 1:
            equities = [chances_of(view, seat).equity for seat in view.live]
            won = [state.chips.won[seat] for seat in view.live]
            assert [share * sum(won) for share in equities] == pytest.approx(won, abs=1.5)


@EVERY_POKER_GAME
def test_a_hint_has_the_price_each_half_and_a_legal_draw(game):
    seed = 1
    hand, met = deal(game, 2, seed=seed), set()
    for view in turns(hand, seed):
        is_draw = any(move.action == "stand pat" for move in view.legal_moves)
        if is_draw in met:
            continue
        met.add(is_draw)
        hint = equity_hint(view)
        assert 0 <= hint["scoop"] <= hint["equity"] <= 1
        assert len(hint["halves"]) == (2 if len(game.halves) == 2 else 0)
        assert all(half["chance"] <= 1 + 1e-9 for half in hint["halves"])
        assert (hint["needed"] is None) == (not view.to_call)
        assert (Move.parse(hint["draw"]) in view.legal_moves) if is_draw else not hint["draw"]


def test_a_hint_is_the_same_whatever_the_others_hold_and_prices_only_what_can_be_won():
    def hint(theirs):
        stakes = Stakes(limit="no")
        hand = deal("27td", 2, stacks=(100, 1000), stakes=stakes, deck=f"7s5d4h3c2s {theirs}")
        hand.play("raise 1000")
        return equity_hint(hand.view(0))

    first = hint("KsKdKhKcQs")
    assert first == hint("7d5h4c3s2d")
    assert first["equity"] > 0.99
    assert first["lines"][-1] == "Calling 90 into 110 needs 45%."


def test_a_hint_at_a_draw_throws_the_bad_card():
    hand = deal(VARIANTS["27td"], 2, deck="7s5d4h2cKs")
    hand.play("call")
    hand.play("check")
    assert equity_hint(hand.view(0))["draw"] == "discard Ks"


@UNCOACHED
def test_the_drill_agrees_with_the_engine(game):
    (drill,) = drills_of(game).values()
    for level, seed in ((level, seed) for level in range(1, LEVELS + 1) for seed in range(5)):
        question = drill.question(level, seed)
        named = [half for half in game.halves if f" {half.ranking.title}." in question.prompt]
        rights = set()
        for half in named or game.halves:
            a, b = (half.value(row.cards, question.wild) for row in question.rows)
            if a or b:
                rights.add(TIE if a == b else LABELS[b is not None and (a is None or b > a)])
            else:
                rights.add("Neither qualifies")
        assert question.right[0] in rights & set(question.choices)

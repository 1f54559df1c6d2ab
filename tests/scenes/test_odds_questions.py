import random
from pathlib import Path

import pytest

from standpat import BaiBuuStakes, Card, best_play, deal, equity, read_histories
from standpat.odds.notation import read_hand, read_slots
from standpat.poker.events import told
from standpat.poker.state import PokerState
from standpat.scenes.choices import choices
from standpat.scenes.projector import Projector
from standpat.scenes.stage import Stage

HISTORIES = sorted((Path(__file__).parent.parent / "fixtures" / "histories").rglob("*.*"))


def frames(state, seat, *, study=True, events=None):
    players = len(state.setup.stacks)
    projector = Projector(state.setup, Stage(1, players, tuple(range(players))), seat, study=study)
    return projector.frames(told(state.events, seat) if events is None else events)


def questions(shown):
    asked = [frame["scene"]["odds"]["question"] for frame in shown if frame["scene"]["odds"]]
    return list({str(question): question for question in asked}.values())


def played(game, players, seed, folding=0.1, **options):
    hand, chance = deal(game, players, seed=seed, **options), random.Random(seed)
    while not hand.is_over:
        moves = [m for m in hand.legal_moves if m.action != "fold" or chance.random() < folding]
        hand.play(chance.choice(moves))
    return hand


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_question_names_only_seen_cards_and_can_always_be_answered(game, players):
    for seed in range(4):
        state = played(game, players, seed, stacks=(30, 1000)[seed % 2]).state
        seen = set()
        for frame in (shown := frames(state, 0)):
            scene = frame["scene"]
            seen.update(frame["cards"], (c["card"] for p in scene["players"] for c in p["cards"]))
            for question in questions([frame]):
                named = [slot for text in question["hands"] for slot in read_hand(game, text).slots]
                named += read_slots(question["dead"] + question.get("board", ""))
                assert {slot for slot in named if isinstance(slot, Card)} <= seen
        for question in questions(shown) + questions(frames(state, None, events=state.events)):
            assert equity(**question, samples=50).samples == 50


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_at_the_showdown_the_equity_is_what_was_won(game):
    showdowns = 0
    for seed in range(25):
        state = played(game, 3 + seed % 6, seed, folding=0).state
        scene = frames(state, None)[-1]["scene"]
        if scene["round"] == "Showdown":
            showdowns += 1
            answer = equity(**scene["odds"]["question"], exact=True)
            won = [state.chips.won[seat] / sum(state.chips.won) for seat in scene["odds"]["seats"]]
            assert [player.equity for player in answer.players] == pytest.approx(won, abs=0.02)
    assert showdowns > 15


def test_every_moment_of_the_sample_histories_can_be_answered():
    answered = 0
    for history in (history for path in HISTORIES for history in read_histories(path)):
        if history.status == "ok" and isinstance(history.state, PokerState):
            for question in questions(frames(history.state, None, events=history.state.events)):
                answered += equity(**question, samples=1).samples
    assert answered > 20


def test_a_table_asks_only_while_all_in_hands_wait_for_cards():
    deep = played("razz", 2, 1, folding=0)
    assert questions(frames(deep.state, 0, study=False)) == []
    short = deal("razz", 2, stacks=2, deck="As2s3s 6d7d8d Kh Qh")
    asked = questions(frames(short.state, None, study=False))
    assert [question["hands"] for question in asked[:2]] == [
        ["As2s3s", "6d7d8d"],
        ["As2s3sKh", "6d7d8dQh"],
    ]
    assert frames(short.state, None, study=False)[-1]["scene"]["odds"] is None


def test_an_unseen_badugi_hand_is_read_from_its_draw():
    hand = deal("badugi", 3, deck="As2d3hKh")
    for move in ("call", "call", "check", "discard Kh", "stand pat"):
        hand.play(move)
    hand.play(f"discard {''.join(hand.view(2).cards[:2])}")
    question = questions(frames(hand.state, 0))[-1]
    assert (question["hands"][1:], question["dead"], question["draws"]) == (
        ["pat", "????=keep2"],
        "Kh",
        2,
    )


def test_best_play_is_offered_beside_the_house_way_on_the_tables_own_terms():
    for seed in range(20):
        hand = deal("baibuu", 1, seed=seed, stakes=BaiBuuStakes(ties="push", commission=20))
        while hand.legal_moves[0].action != "set":
            hand.play(hand.legal_moves[0])
        offer = choices(hand.view(0), "turn")
        if best := best_play(hand.view(0).cards, ties="push", commission=20)[0].setting:
            assert [helper["label"] for helper in offer["helpers"]] == ["House way", "Best play"]
            assert offer["helpers"][1]["move"] == str(best.move)
            assert str(best.move) in [setting["move"] for setting in offer["settings"]]

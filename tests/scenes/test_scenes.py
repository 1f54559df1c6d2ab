import random
from string import Formatter

import pytest

from standpat import BaiBuuStakes, Stakes, deal
from standpat.games.catalog import GAMES
from standpat.games.reading import game_from
from standpat.games.writing import definition_of
from standpat.scenes.choices import choices
from standpat.scenes.sentences import SENTENCES
from tests.support.poker import check_down, play, to_round
from tests.support.scenes import frames


def test_a_showdown_says_who_won_which_pot_with_what():
    hand = deal("badugi", stacks=[10, 100, 100], deck="As2h3d4c 5s6h7d7c 5h6d7s7h")
    check_down(play(hand, "raise"))
    assert frames(hand, 1)[-1]["scene"]["results"] == [
        "Seat 0 wins the main pot (30) with a badugi 4-3-2-A.",
        "You and Seat 2 split the side pot (20) with a three-card 7-6-5.",
    ]


def test_a_kicker_is_mentioned_when_it_decides():
    hand = check_down(deal("gbu", 2, deck="AsQd4c Ah8d4h 2s 7c Jh 3d 3c"))
    (result,) = frames(hand, 0)[-1]["scene"]["results"]
    assert result == "You win the pot (20) with a pair of aces and the better kicker."


def test_your_hand_is_named_with_the_cards_that_count_and_the_wilds_marked():
    hand = to_round(deal("gbu", 2, deck="7sQd4c Ah8d4h 7c"), "The Good")
    scene = frames(hand, 0)[-1]["scene"]
    mine, theirs = scene["players"]
    assert (mine["hand_name"], theirs["hand_name"]) == ("Three queens", None)
    assert [card["wild"] for card in mine["cards"]] == [True, False, False]
    assert [slot["card"] for slot in scene["board"]] == ["7c", None, None]


def test_dead_cards_include_folded_up_cards_but_not_your_own():
    hand = play(deal("razz", 3, deck="2c3cKs 2d3d5d 2h3h5h"), "bring in, fold")
    scene = frames(hand, 2)[-1]["scene"]
    assert (scene["dead"], scene["players"][1]["cards"]) == ({"K": 1, "5": 1}, [])


def test_a_frame_is_not_changed_by_what_follows_it():
    hand = play(deal("badugi", 3, seed=1), "call, call")
    early = frames(hand, 0)
    assert frames(check_down(hand), 0)[: len(early)] == early


@pytest.mark.parametrize(
    ("cards", "move", "warning"),
    [
        ("As2h3dKc", "discard Kc", "This breaks your hand: a badugi K-3-2-A."),
        ("As2h3dKc", "stand pat", None),
        ("As2h3dKd", "discard Kd", None),
        ("As2h3dKd", "discard 3d", "Throwing K♦ would keep a better hand."),
        ("As2h3dKd", "stand pat", "You have no badugi yet, and standing pat draws nothing."),
    ],
)
def test_a_draw_that_looks_like_a_slip_is_guarded(cards, move, warning):
    draws = choices(play(deal("badugi", 2, deck=cards), "call, check").view(0), "")["draws"]
    assert next(draw["warning"] for draw in draws if draw["move"] == move) == warning


@pytest.mark.parametrize(
    ("limit", "shortcuts"),
    [
        ("pot", {"Min": 20, "½ pot": 22, "¾ pot": 28, "Pot": 35}),
        ("no", {"Min": 20, "½ pot": 22, "¾ pot": 28, "Pot": 35, "All in": 1000}),
    ],
)
def test_pot_shortcuts_are_legal_raises(limit, shortcuts):
    sizing = choices(deal("badugi", stakes=Stakes(limit=limit)).view(2), "")["sizing"]
    assert {cut["label"]: cut["amount"] for cut in sizing["shortcuts"]} == shortcuts


def test_bai_buu_marks_the_fouls_and_shows_the_houses_rule():
    hand = deal("baibuu", 1, seed=2)
    hand.play("wager")
    offer = choices(hand.view(0), "")
    foul = next(setting for setting in offer["settings"] if setting["foul"])
    assert offer["helpers"][0]["move"] != foul["move"]
    hand.play(foul["move"])
    scene = frames(hand, 0)[-1]["scene"]
    assert scene["results"] == ["You lose 10 by a foul: the Low hand outranks the High."]
    assert scene["house"]["rule"]


def test_both_forms_of_a_sentence_state_the_same_facts():
    for forms in SENTENCES.values():
        yours, theirs = ({part[1] for part in Formatter().parse(form)} for form in forms)
        assert yours | {"name"} == theirs


def test_you_come_first_among_those_who_split_a_pot():
    hand = check_down(deal("badugi", 3, deck="As2h3d4c Ah2d3c4s Ad2c3s4h"))
    ends = " split the pot (30) with a badugi 4-3-2-A."
    assert frames(hand, 1)[-1]["scene"]["results"] == [f"You, Seat 0 and Seat 2{ends}"]
    assert frames(hand, None)[-1]["scene"]["results"] == [f"Seat 0, Seat 1 and Seat 2{ends}"]


def test_the_uglys_fold_is_explained_to_the_end_of_the_hand():
    hand = check_down(deal("gbu", 3, deck="AsQd4c Ah8d5h KsKd6h 2s 7c 4d 3d 3c"))
    mine, theirs = (frames(hand, seat)[-1]["scene"] for seat in (0, 1))
    assert mine["your_outcome"] == "The Ugly is 4♦. You show 4♣ and must fold."
    assert theirs["your_outcome"] is None
    assert [player["last"] for player in theirs["players"]] == ["Must fold", "", ""]


@pytest.mark.parametrize(
    ("deck", "stacks", "prompt"),
    [
        ("2c3cKs 2d3d5d", [99, 99], "Your K♠ is the highest card showing, so you must"),
        ("2c3cKs 2d3dKd", [99, 99], "Your K♠ is the highest card showing, by suit, so you must"),
        ("2c3cKs 2d3d5d 2h3h6h", [2, 99, 99], "The highest card showing is all in, so you may"),
    ],
)
def test_the_bring_in_says_why_it_is_yours(deck, stacks, prompt):
    hand = deal("razz", stacks=stacks, deck=deck)
    assert choices(hand.view(hand.turn), "")["prompt"].startswith(prompt)
    hand.play("bring in")
    assert choices(hand.view(hand.turn), "")["prompt"] is None


@pytest.mark.parametrize(
    ("game", "stakes", "stack", "low", "high"),
    [
        ("gbu", Stakes(limit="no"), 1000, "raise is to 20.", "only 1,000, so this is all in."),
        ("gbu", Stakes(limit="pot"), 1000, "raise is to 20.", "pot limit is a raise to 30."),
        ("baibuu", BaiBuuStakes(), 1000, "wager is 10.", "greatest wager here is 500."),
        ("baibuu", BaiBuuStakes(), 70, "wager is 10.", "only 70, so this is all in."),
    ],
)
def test_an_amount_out_of_range_has_its_reason(game, stakes, stack, low, high):
    hand = deal(game, stacks=[stack, stack], stakes=stakes)
    sizing = choices(hand.view(hand.turn), "")["sizing"]
    assert sizing["all_in"] == stack
    assert sizing["out_of_range"]["low"].endswith(low)
    assert sizing["out_of_range"]["high"].endswith(high)


def test_a_bring_in_can_be_completed_by_any_amount_at_pot_limit():
    game = game_from(definition_of(GAMES["razz"]) | {"key": "pot-razz", "limits": ["pot"]})
    hand = deal(game, stacks=[1000, 1000], stakes=Stakes(limit="pot", ante=10))
    assert choices(hand.view(hand.turn), "")["sizing"]["out_of_range"] == {
        "low": "The least you can complete to is 10.",
        "high": "The pot limit is to complete to 20.",
    }


def test_the_ante_is_told_once_and_an_empty_blind_not_at_all():
    hand = deal("badugi", stacks=[1, 50, 50], stakes=Stakes(small_blind=0, ante=2))
    posts = [f["text"] for f in frames(hand, 2) if f["kind"] in ("ante", "blind") and f["text"]]
    assert posts == [
        "Seat 0 posts the ante of 1, all in.",
        "The ante is 2.",
        "Seat 1 posts the big blind of 10.",
    ]


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu", "baibuu"])
def test_every_event_of_short_stacked_random_hands_has_its_sentence(game):
    chance = random.Random(1)
    stakes = BaiBuuStakes(commission=12.5) if game == "baibuu" else Stakes()
    for seed in range(60):
        stacks = [chance.choice([10, 13, 35, 200]) for _ in range(4)]
        hand = deal(game, stacks=stacks, stakes=stakes, seed=seed)
        while not hand.is_over:
            hand.play(chance.choice(hand.legal_moves))
        told = frames(hand, seed % 4)
        assert told[-1]["scene"]["results"]
        assert not any("None" in frame["text"] or "{" in frame["text"] for frame in told)

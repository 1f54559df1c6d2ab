import pytest

from standpat import Stakes, deal
from standpat.scenes.choices import choices
from standpat.scenes.projector import Projector
from standpat.scenes.stage import Stage
from standpat.scenes.words import Voice
from tests.support.poker import check_down, play, to_round


def frames(hand, seat):
    view, seats = hand.view(seat), len(hand.stacks)
    stage = Stage(1, seats, tuple(range(seats)))
    return Projector(view.setup, stage, seat).frames(view.events, hand.waiting_for)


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
        ("As2h3dKc", "discard Kc", "This breaks your badugi K-3-2-A."),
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


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("muck.", "mucks."),
        ("push: no", "pushes: no"),
        ("are ready", "is ready"),
        ("bet 5", "bets 5"),
    ],
)
def test_other_players_are_spoken_of_in_the_third_person(phrase, said):
    voice = Voice(["Ann", "Bob"], viewer=0)
    assert (voice.says(0, phrase), voice.says(1, phrase)) == (f"You {phrase}", f"Bob {said}")

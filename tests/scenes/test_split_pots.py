"""Split pots, told half by half."""

from standpat import Stakes, deal
from tests.support.poker import check_down, play
from tests.support.scenes import frames, house

KINGS, LOW, SAME_LOW = "KsKdKh9c9dJcQs", "As2s3d4d7hJhQh", "Ad2d3h4h7sJsQd"
WHEEL, NOTHING = "Ac2c3c4c5dTdTh", "8s8d6hTsJdQcKc"


def stud8(*hands, **how):
    """Each hand is written in the order of its cards."""
    deck = [hand[:6] for hand in hands]
    deck += [hand[at : at + 2] for at in range(6, 14, 2) for hand in hands]
    how.setdefault("stacks", [1000] * len(hands))
    return deal("stud8", deck=" ".join(deck), **how)


def last_scene(hand, seat=0):
    return frames(check_down(hand), seat)[-1]["scene"]


def test_a_quartered_pot_names_each_half_and_its_shares():
    scene = last_scene(stud8(KINGS, LOW, SAME_LOW, stakes=Stakes(ante=10, bring_in=5)), 1)
    assert scene["results"] == [
        "Seat 0 wins the high half (23) with a full house, kings over nines.",
        "You and Seat 2 split the low half (22) with a seven low 7-4-3-2-A: a quarter each.",
    ]
    (pot,) = scene["split_pots"]
    assert (scene["halves"], pot["note"]) == (["High", "Low"], "Quartered")
    assert [(half["hand"], [s["amount"] for s in half["shares"]]) for half in pot["halves"]] == [
        ("Kings full", [23]),
        ("7-4-3-2-A", [11, 11]),
    ]
    assert [[half["won"] for half in each["halves"]] for each in scene["players"]] == [
        [23, 0],
        [0, 11],
        [0, 11],
    ]


def test_each_half_is_a_frame_of_its_own_and_the_other_waits_in_the_pot():
    hand = check_down(stud8(KINGS, LOW, stakes=Stakes(ante=10, bring_in=5)))
    high, low = (frame["scene"] for frame in frames(hand, 0) if frame["kind"] == "win")
    assert (high["paying"], high["pots"]) == (0, [{"name": "Pot", "amount": 15}])
    assert high["split_pots"][0]["halves"][1] == {
        "amount": 15,
        "shares": [],
        "hand": "",
        "board": [],
    }
    assert (low["paying"], low["pots"], frames(hand, 0)[-1]["scene"]["paying"]) == (1, [], None)


def test_with_no_low_the_high_hand_scoops():
    scene = last_scene(stud8(KINGS, NOTHING))
    assert scene["results"] == [
        "No low: you scoop the pot (14) with a full house, kings over nines."
    ]
    assert scene["split_pots"][0]["note"] == "Scoop"
    assert scene["split_pots"][0]["halves"][1]["hand"] == "No low"
    assert scene["players"][1]["halves"][1]["name"] == "No low"


def test_a_scoop_of_both_halves_is_said_with_the_second():
    scene = last_scene(stud8(WHEEL, NOTHING), 1)
    assert scene["results"] == [
        "Seat 0 wins the high half (7) with a five-high straight.",
        "Seat 0 scoops, winning the low half (7) too with the wheel 5-4-3-2-A.",
    ]


def test_side_pots_are_halved_each_on_its_own():
    scene = last_scene(stud8(WHEEL, KINGS, LOW, stacks=[2, 1000, 1000]))
    assert [result.partition(" with")[0] for result in scene["results"]] == [
        "Seat 1 wins the high half (3) of the main pot",
        "You win the low half (3) of the main pot",
        "Seat 1 wins the high half (5) of the side pot",
        "Seat 2 wins the low half (5) of the side pot",
    ]
    assert [pot["name"] for pot in scene["split_pots"]] == ["Main pot", "Side pot"]


def test_a_pot_that_nobody_contests_is_not_halved():
    scene = last_scene(play(stud8(KINGS, LOW), "bring in, fold"), 1)
    assert scene["results"] == ["You win the pot (4)."]
    assert "split_pots" not in scene


def test_your_hand_is_named_for_each_half_with_the_cards_that_play():
    (mine, theirs) = frames(deal("badeucy", 2, deck="As2d3h4c7s"), 0)[-1]["scene"]["players"]
    assert [half["name"] for half in mine["halves"]] == ["Ace-high A-7-4-3-2", "Badugi 7-4-3-2"]
    assert [card["halves"] for card in mine["cards"]] == [[0], *[[0, 1]] * 4]
    assert "halves" not in theirs
    early = frames(stud8(LOW, KINGS), 0)[-1]["scene"]["players"][0]
    assert early["halves"][1]["name"] == "No low yet"


def test_two_kinds_of_low_are_told_apart():
    lows = '{ ranking = "ace-to-five" }, { ranking = "deuce-to-seven" }'
    game = house('{ down = 5 }, { bet = "small", opener = "after-blinds" }', lows)
    scene = last_scene(deal(game, 2, deck="As2d3h4c5s 7s5d4h3c2s"))
    assert scene["halves"] == ["A-5", "2-7"]
    assert scene["results"][1].startswith(
        "Seat 1 wins the deuce-to-seven half (10) with number one"
    )

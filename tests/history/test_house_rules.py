"""Other rooms' rules pass with a note, and fail when strict. Cheating never passes."""

import pytest

from standpat import to_phh
from standpat.poker.referee import Departure
from tests.support.histories import dealt, one, pat_to_the_end, phh

UNSEEN = dealt(*["????????"] * 3)
TIED = dealt("As2d3h4c", "Ad2h3c4s", "????????")
EIGHT_DOORS = ["????Kc", *(f"????{rank}c" for rank in "2345678")]


def seven_reach_the_river():
    actions = [dealt(*EIGHT_DOORS), "p1 pb", *(f"p{n} cc" for n in range(2, 8)), "p8 f"]
    for suit, ranks in (("d", "QATJ986"), ("h", "J3TQ987"), ("s", "T5K8QJ9")):
        actions.append(dealt(*(rank + suit for rank in ranks)))
        actions += [f"p{n} cc" for n in (2, 3, 4, 5, 6, 7, 1)]
    return ", ".join([*actions, "d db 4s", "p2 cbr 20", *(f"p{n} f" for n in (3, 4, 5, 6, 7, 1))])


CASES = {
    Departure.CAP: phh(f"{UNSEEN}, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 cbr 50, p1 f, p2 f"),
    Departure.SHORT_ALL_IN: phh(
        f"{dealt('????????', '????????', '????????', '????????')}, p3 cbr 18, p4 cbr 20, p1 f, "
        "p2 f, p3 sd, p4 sd, p3 sd, p4 sd, p3 sd, p4 sd, p4 sm As2d3h4c, p3 sm",
        stacks=(100, 100, 18, 100),
    ),
    Departure.TIED_OPENER: phh(
        f"{dealt('????5c', '????5d')}, p2 pb, p1 cc, {dealt('7c', '7d')}, p2 cbr 10, p1 f",
        variant="FR",
        stacks=(100, 100),
    ),
    Departure.ODD_CHIPS: phh(
        f"{dealt('????????', 'As2d3h4c', 'Ad2h3c4s')}, p3 cbr 20, p1 f, p2 cc, "
        + pat_to_the_end(2, 3),
        finishing_stacks=[95, 102, 103],
    ),
    Departure.OPEN_FOLD: phh(f"{UNSEEN}, p3 f, p1 cc, p2 f"),
    Departure.EXTRA_BLINDS: phh(
        f"{UNSEEN}, p3 cbr 20, p1 f, p2 f", blinds_or_straddles=[5, 10, -10]
    ),
    Departure.MOVED_BLINDS: phh(f"{UNSEEN}, p2 f, p3 f", blinds_or_straddles=[10, 0, 0]),
    Departure.CUT_RAISE: phh(f"{dealt('????????', '????????')}, p2 cbr 14, p1 f", stacks=(14, 100)),
    Departure.SHORT_POST: phh(
        f"{dealt('????????', 'As2d3h4c', 'KsKdKhKc', 'QsQdQhQc')}, p3 cc, p4 cc, p1 f, "
        + pat_to_the_end(2, 3, 4, betting=(3, 4)),
        stacks=(100, 7, 100, 100),
        finishing_stacks=[95, 26, 93, 93],
    ),
    Departure.SHORT_ANTE: phh(
        f"{dealt('As2s3s', 'KdKhKc')}, {dealt('4s', 'Qc')}, {dealt('5s', 'Qd')}, "
        f"{dealt('6s', 'Qh')}, {dealt('7s', 'Jh')}",
        variant="FR",
        stacks=(1, 100),
        ante_trimming_status=None,
        finishing_stacks=[3, 98],
    ),
    Departure.ALL_IN_OPENER: phh(
        f"{dealt('????Kc', '????2d', '????Qh')}, p3 pb, p2 cbr 10",
        variant="FR",
        stacks=(2, 100, 100),
    ),
    Departure.IDLE_TURN: phh(
        f"{dealt('As2d3h4c', 'KsKdKhKc', '????????')}, p3 f, p2 cc, "
        + pat_to_the_end(1, 2, betting=()),
        stacks=(5, 100, 100),
    ),
    Departure.COMMON_CARD: phh(seven_reach_the_river(), variant="FR", stacks=[100] * 8),
}


@pytest.mark.parametrize(("departure", "text"), CASES.items(), ids=[case.name for case in CASES])
def test_a_house_rule_passes_with_a_note_and_fails_when_strict(departure, text):
    hand = one(text)
    assert hand.error is None
    assert f"Differs from our rules: {departure.value}." in hand.notes
    assert one(text, strict=True).status == "error"
    again = one(to_phh(hand))
    assert (again.status, again.finishing_stacks) == (hand.status, hand.finishing_stacks)


def test_the_rooms_own_odd_chip_is_the_one_reported():
    assert one(CASES[Departure.ODD_CHIPS]).won == (0, 22, 23)


@pytest.mark.parametrize("ends", [[95, 100, 110], [95, 110, 95], [96, 102, 102]])
def test_more_than_an_odd_chip_is_a_wrong_result(ends):
    text = CASES[Departure.ODD_CHIPS].replace("[95, 102, 103]", str(ends))
    assert "The recorded result is wrong" in one(text).error


def test_an_absent_all_in_player_is_folded_only_when_play_reaches_them():
    in_turn = phh(f"{UNSEEN}, p3 cbr 20, p1 f, p2 f", stacks=(5, 100, 100), _standpat=1)
    assert one(in_turn).finishing_stacks == (0, 90, 115)
    assert (
        "p3's turn"
        in one(phh(f"{UNSEEN}, p1 f, p3 cbr 20", stacks=(5, 100, 100), _standpat=1)).error
    )


def test_a_raise_that_nobody_can_call_breaks_no_rule():
    text = phh(f"{dealt('????????', '????????')}, p2 cbr 20", stacks=(10, 100))
    assert one(text, strict=True).error is None


@pytest.mark.parametrize("move", ["pb", "cbr 3"])
def test_an_all_in_for_less_than_the_bring_in_is_a_bring_in_by_either_name(move):
    actions = f"{dealt('????Kc', '????2d', '????3h')}, p1 {move}, p2 cc, p3 cc"
    hand = one(phh(actions, variant="FR", stacks=(5, 100, 100)), strict=True)
    assert hand.state.chips.stacks == [0, 93, 93]


def test_the_cap_of_our_own_table_holds_when_strict():
    assert one(CASES[Departure.CAP] + "_cap = 5\n", strict=True).status == "ok"


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        (dealt("As2d3h4c", "As5d6h7c"), "As is dealt twice"),
        (f"{TIED}, p1 cc", "p3's turn"),
        (f"{TIED}, p3 cc, p3 cc", "p1's turn"),
        (f"{TIED}, p3 cbr 101", "you have 100"),
        (f"{TIED}, p3 cbr 30", "not 30"),
        (f"{TIED}, p3 f, p1 cc, p2 cc, p2 sd", "p1's turn to draw"),
        (f"{TIED}, p3 f, p1 cc, p2 cc, p1 sd Kh", "Kh is not in the hand"),
        (f"{TIED}, p3 f, p1 cc, p2 cc, p1 sd AsAs", "As is named twice"),
        (f"{TIED}, p3 f, p1 cc, p2 cc, p1 sd As, p2 sd Ad, d dh p1 Ad", "Ad is dealt twice"),
        (f"{TIED}, p3 f, p1 cc, p2 cc, p1 sd As, p2 sd Ad, d dh p1 Ad # reshuffled", "twice"),
        (f"{TIED}, p3 f, p1 cc, p2 cc, {pat_to_the_end(1, 2)}, p1 sm 5s2d3h4c", "not in the hand"),
        (f"{TIED}, p3 cc, p1 cc, p2 cc, {pat_to_the_end(1, 2, 3)}, p3 sm AsKdKhKc", "twice"),
        (f"{TIED}, p3 f, p1 f, p2 cc", "The hand is over"),
    ],
)
def test_no_room_allows_this(actions, cause):
    assert cause in one(phh(actions)).error

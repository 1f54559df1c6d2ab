import pytest

from standpat import IllegalMoveError, Move, Stakes
from standpat.core.cards import parse_cards
from standpat.games.catalog import VARIANTS
from standpat.poker.recorded import RecordedState
from standpat.poker.setup import usual_setup
from tests.support.poker import innards


def cards(text):
    return parse_cards(text, unknown=True)


def dealt(variant, *hands):
    state = RecordedState(usual_setup(variant, Stakes(), [100] * len(hands)))
    for seat, hand in enumerate(hands):
        state.deal(seat, cards(hand))
    return state


def check_on(state):
    while state.waits and state.waits[0].need in ("bet", "draw"):
        seat = state.waits[0].seat
        state.play(seat, next(m for m in state.legal_moves(seat) if m.action != "fold"))
    return state


def test_a_show_fills_in_unknown_cards_and_decides_the_pot():
    state = check_on(dealt(VARIANTS["badugi"], "5s6h7d8c", "????????"))
    state.show(0, cards("8c7d6h5s"))
    state.show(1, cards("As2h3d4c"))
    assert state.chips.stacks == [90, 110]


@pytest.mark.parametrize(
    ("seat", "shown", "why"),
    [
        (0, "5s6h7dKc", "Kc is not in the hand"),
        (1, "As2h3d8c", "8c is dealt twice"),
        (1, "AsAs3d4c", "As is named twice"),
        (1, "As2h3d", "shows 3 cards, but holds 4"),
    ],
)
def test_a_false_show_is_refused_and_changes_nothing(seat, shown, why):
    state = check_on(dealt(VARIANTS["badugi"], "5s6h7d8c", "????????"))
    before = innards(state)
    with pytest.raises(IllegalMoveError, match=why):
        state.show(seat, cards(shown))
    assert innards(state) == before


def test_the_last_live_hand_wins_even_if_it_mucks():
    state = check_on(dealt(VARIANTS["badugi"], "????????", "????????"))
    state.muck(0)
    state.muck(1)
    assert state.chips.stacks == [90, 110]


def test_a_pot_that_unknown_cards_contest_waits_to_be_awarded():
    state = check_on(dealt(VARIANTS["badugi"], "5s6h7d8c", "????????"))
    state.show(0, cards("5s6h7d8c"))
    state.show(1, cards("????????"))
    assert state.waits[0].need == "award"
    state.award([1])
    assert state.chips.stacks == [90, 110]


def test_after_an_unseen_discard_any_of_the_old_cards_may_be_shown():
    state = dealt(VARIANTS["badugi"], "5s6h7dKd", "????????")
    state.play(1, Move("call"))
    state.play(0, Move("check"))
    state.play(0, Move("discard", None, cards("??")))
    state.deal(0, cards("8c"))
    check_on(state).show(0, cards("5s6h7d8c"))
    assert sorted(state.layout.hands[0]) == ["5s", "6h", "7d", "8c"]


def test_the_bad_is_told_what_an_unknown_hand_loses():
    state = check_on(dealt(VARIANTS["gbu"], "9c3c4c", "????5d"))
    state.turn(*cards("Ks"))
    check_on(state).turn(*cards("9s"))
    with pytest.raises(IllegalMoveError, match="must give up 9c"):
        state.disclose(0, ())
    state.disclose(0, cards("9c"))
    state.disclose(1, cards("9h"))
    assert state.layout.hands == [["3c", "4c"], ["??", "5d"]]

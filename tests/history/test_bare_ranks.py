"""Razz in bare ranks, in the files that ``advise`` and ``study`` read, and in no others."""

import pytest

import standpat
from standpat.core.errors import StandpatError
from standpat.history.given import history_given


@pytest.fixture
def written(tmp_path):
    def written(*actions, variant="FR"):
        (file := tmp_path / "hand.phh").write_text(
            f"variant = '{variant}'\nantes = [2, 2]\nbring_in = 5\nsmall_bet = 10\nbig_bet = 20\n"
            f"starting_stacks = [500, 500]\nactions = {list(actions)}\n"
        )
        return file

    return written


@pytest.mark.parametrize("seat", [0, 1])
def test_whoever_is_written_as_the_bring_in_has_it_between_equal_doors(written, seat):
    file = written("d dh p1 K2K", "d dh p2 ????K", f"p{seat + 1} pb")
    history = history_given(file, bare_ranks=True)
    assert history.notes == [
        f"It is p{2 - seat}'s turn to bet."
    ]  # And no departure from the rules.
    assert [card.rank for card in history.state.layout.hands[0]] == [*"K2K"]
    assert standpat.study(file).seat == 1 - seat


def test_suits_that_are_given_are_kept_and_not_used_again(written):
    file = written("d dh p1 ??5", "d dh p2 5c 10 7", "p2 pb", "p1 cc", "d dh p1 5", "d dh p2 A")
    first, second = history_given(file, bare_ranks=True).state.layout.hands
    assert (first, second) == (["??", "??", "5d", "5h"], ["5c", "Tc", "7s", "Ac"])


def test_a_record_or_another_game_still_needs_suits(written):
    actions = "d dh p1 A25", "d dh p2 ????7", "p2 pb"
    assert next(standpat.read_histories(written(*actions))).status == "error"
    with pytest.raises(StandpatError, match="not a card"):
        standpat.review(written(*actions))
    with pytest.raises(StandpatError, match="not a card"):
        standpat.advise(written(*actions, variant="F7S"))


def test_a_fault_names_its_cause_and_the_file(written):
    with pytest.raises(StandpatError, match="five kings"):
        standpat.advise(written("d dh p1 KKK", "d dh p2 KK2"))
    with pytest.raises(StandpatError, match=r"hand\.phh, hand 1, line 7"):
        standpat.advise(written("d dh p1 A25", "d dh p2 ????7", "p2 cc", "p2 cc"))

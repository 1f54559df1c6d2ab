import pytest

from standpat import house_way
from tests.support.client import calm_move


def to_act(pages):
    return next(page for page in pages if page.choices)


def moves(evening):
    return [move for _, move in evening.state.hand.moves]


def test_the_bank_is_spent_only_past_the_clock(evening):
    pages = evening.host("Ann", "Bob", clock=20, time_bank=30)
    slow = to_act(pages)
    evening.wait(slow.table["clocks"][0]["ms"] / 1000 + 12)
    slow.play("raise")
    to_act(pages).play("raise")
    assert slow.table["clocks"] == [{"seat": slow.you["seat"], "ms": 20_000, "bank_ms": 18_000}]
    evening.wait(37.9)
    assert slow.choices
    evening.wait(0.2)
    assert moves(evening)[-1] == "fold"


def test_a_time_out_checks_or_stands_pat_and_two_in_a_row_sit_a_player_out(evening):
    pages = evening.host("Ann", "Bob")
    to_act(pages).play("call")
    slow = to_act(pages)
    evening.step()
    assert not slow.table["seats"][slow.you["seat"]]["sitting_out"]
    evening.step()
    assert moves(evening) == ["call 5", "check", "stand pat"]
    assert slow.table["seats"][slow.you["seat"]]["sitting_out"]


def test_a_time_out_brings_it_in(evening):
    evening.host("Ann", "Bob", games=["razz"])
    evening.step()
    assert moves(evening) == ["bring in 5"]


def test_a_time_out_passes_the_dice_and_sets_by_the_house_way(evening):
    (ann,) = evening.host("Ann", games=["baibuu"])
    ann.play("wager 10")
    evening.step()
    way = house_way(ann.cards)
    evening.step()
    assert moves(evening)[1:] == ["pass", str(way.setting.move)]


def test_a_pause_stops_the_clocks_and_the_next_deal(evening):
    pages = evening.host("Ann", "Bob")
    pages[0].send("pause", paused=True)
    evening.wait(9999)
    to_act(pages).play("fold")
    evening.wait(9999)
    assert (evening.state.hands_dealt, pages[1].table["status"]) == (
        1,
        "The host has paused the game.",
    )


@pytest.mark.parametrize(("before", "answer"), [("raise", "fold"), ("call", "check")])
def test_check_fold_in_advance_is_used_once(evening, before, answer):
    first, second = sorted(evening.host("Ann", "Bob"), key=lambda page: not page.choices)
    second.send("check_fold", on=True, hand=1)
    assert second.you["check_fold"]
    first.play(before)
    assert (moves(evening)[1:], second.you["check_fold"]) == ([answer], False)


def test_check_fold_lapses_when_new_cards_come(evening):
    pages = evening.host("Ann", "Bob", games=["gbu"])
    first = to_act(pages)
    first.play("call")
    first.send("check_fold", on=True, hand=1)
    to_act(pages).play("check")
    first.send("check_fold", on=True, hand=1, round="The deal")
    to_act(pages).play("bet")
    assert calm_move(first.choices) == "call 10"


def test_a_pause_keeps_the_time_that_was_left(evening):
    ann, _ = evening.host("Ann", "Bob")
    evening.wait(80)
    before = ann.table["clocks"][0]
    ann.send("pause", paused=True)
    evening.wait(500)
    ann.send("pause", paused=False)
    after = ann.table["clocks"][0]
    assert (after["ms"], after["bank_ms"]) == (
        0,
        pytest.approx(before["bank_ms"] + before["ms"] - 80_000, abs=2),
    )


@pytest.mark.parametrize("clock", [0, 600])
def test_a_shorter_clock_times_nobody_out_at_once(evening, clock):
    ann, _ = evening.host("Ann", "Bob", clock=clock)
    evening.wait(100)
    ann.send("configure", evening={"clock": 10, "time_bank": 0})
    evening.wait(9)
    assert moves(evening) == []


def test_a_paused_table_can_still_close(evening):
    ann, _ = evening.host("Ann", "Bob")
    ann.send("pause", paused=True)
    ann.send("close")
    evening.wait(200)
    assert ann.table["closed"]

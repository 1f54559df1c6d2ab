from contextlib import suppress

import pytest

from standpat.room.errors import RefusedError
from tests.support.tournament import level

MINUTES = [level(10, 1), level(20, 1, break_after=5), level(40, 1)]


def hand(event):
    return event.table_of("Ann").state.hand


def test_a_new_level_starts_with_the_next_hand_and_brings_the_next_game(event):
    ann = event.hold(3, levels=MINUTES, games=["badugi", "razz"])
    event.wait(61)
    assert ann.clock["level"]["number"] == 2
    assert (hand(event).level, hand(event).game, hand(event).settings.big_blind) == (
        1,
        "badugi",
        10,
    )
    event.fold_round("Ann")
    event.next_hand()
    assert (hand(event).level, hand(event).game, hand(event).settings.bring_in) == (2, "razz", 10)


def test_levels_by_hands_take_no_notice_of_time_and_double_after_the_last(event):
    event.hold(3, by="hands", levels=[level(10, 2), level(30, 1)])
    event.wait(500)
    blinds = []
    for _ in range(5):
        blinds.append(hand(event).settings.big_blind)
        event.fold_round("Ann")
        event.next_hand()
    assert blinds == [10, 10, 30, 60, 120]


def test_the_hand_in_play_is_finished_and_then_there_is_the_break(event):
    ann = event.hold(3, levels=MINUTES)
    event.wait(121)
    event.fold_round("Ann")
    event.wait(290)
    assert (ann.clock["on_break"], event.table_of("Ann").in_play) == (True, False)
    event.wait(15)
    assert (ann.clock["on_break"], hand(event).level) == (False, 3)


def test_the_host_can_end_a_level_or_a_break_and_a_second_click_ends_no_more(event):
    ann = event.hold(3, levels=MINUTES)
    seen = []
    for number, on_break in ((1, False), (1, False), (2, False), (2, False), (3, True), (3, True)):
        with suppress(RefusedError):
            ann.send("next_level", level=number, on_break=on_break)
        seen.append((ann.clock["level"]["number"], ann.clock["on_break"]))
    assert seen == [(2, False)] * 2 + [(3, True)] * 2 + [(3, False)] * 2


def test_a_pause_stops_the_level_the_players_clocks_and_the_deal(event):
    ann = event.hold(3)
    event.wait(100)
    ann.send("pause", paused=True)
    event.wait(5000)
    assert (ann.clock["running"], hand(event).moves) == (False, [])
    event.fold_round("Ann")
    event.next_hand()
    assert not event.table_of("Ann").in_play
    ann.send("pause", paused=False)
    assert (ann.clock["running"], ann.clock["ms"], hand(event).number) == (True, 500_000, 2)


def test_the_clock_stands_while_nobody_has_a_page_open(event):
    event.hold(2)
    event.wait(101)
    for page in event.pages.values():
        page.close()
    event.time += 5000
    assert event.visit("Ann").clock["ms"] == 499_000


@pytest.mark.parametrize(("seconds", "left"), [(10, 28), (200, 278)])
def test_a_crash_takes_nothing_from_a_level_or_a_break(event, seconds, left):
    event.hold(2, levels=MINUTES)
    event.wait(seconds)
    event.fold_round("Ann")
    event.wait(22)
    assert left <= event.restart(after=5000).clock["ms"] / 1000 <= left + 5

import itertools
import json

import pytest

from standpat.room.errors import RefusedError
from standpat.room.seating import playing_order
from tests.support.client import calm_move


def fold_first(choices):
    return choices["buttons"][0]["move"] if choices["buttons"] else calm_move(choices)


def next_hand(evening, pages):
    evening.play_out(pages, fold_first)
    evening.step()


def names(page):
    return [seat and seat["name"] for seat in page.table["seats"]]


def ledger(page):
    lines = next(m for m in map(json.loads, page.heard[::-1]) if m["ledger"])["ledger"]
    return {line["name"]: (line["bought"], line["stack"], line["net"]) for line in lines}


def test_whoever_comes_or_goes_the_big_blind_moves_on_one_live_seat():
    for size in range(2, 7):
        for places, last in itertools.product(itertools.combinations(range(6), size), range(6)):
            order, big_blind = playing_order(places, last)
            assert big_blind == min(places, key=lambda place: (place - last - 1) % 6) != last
            assert order[0 if size == 2 else 1] == big_blind
            assert order == sorted(places, key=lambda place: (place - order[0]) % 6)


def test_a_home_game_waits_for_its_host_to_start(evening):
    ann, bob = evening.host("Ann", "Bob", start=False)
    assert (bob.latest["scene"], bob.table["status"]) == (None, "Waiting to start.")
    ann.send("pause", paused=False)
    assert len(bob.cards) == 4


def test_a_latecomer_watches_and_is_dealt_into_the_next_hand(evening):
    pages = evening.host("Ann", "Bob")
    late = evening.visit("Cy")
    assert (late.you["seat"], late.table["watchers"]) == (None, 1)
    late.send("sit", name="Cy", seat=4)
    assert (late.you["seat"], len(late.latest["scene"]["players"])) == (4, 2)
    next_hand(evening, pages)
    assert len(late.cards) == 4


def test_a_computer_gives_its_seat_up_when_its_hand_is_over(evening):
    (ann,) = evening.host("Ann", size=2, computers=1)
    bob = evening.visit("Bob")
    bob.send("sit", name="Bob")
    assert bob.you["seat"] is None
    assert "give you its seat" in bob.table["status"]
    next_hand(evening, [ann])
    assert names(bob) == ["Ann", "Bob"]
    with pytest.raises(RefusedError, match="table is full"):
        evening.visit("Cy").send("sit", name="Cy")
    bob.send("leave")
    next_hand(evening, [ann])
    assert ann.table["seats"][1]["style"]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("ann", "taken"),
        ("Ａnn\u200b", "taken"),
        ("you", "taken"),
        ("Ann\ufe0f", "taken"),
        ("\u3164", "empty"),
        (" \u202e ", "empty"),
        ("x" * 21, "at most 20"),
    ],
)
def test_a_name_must_be_visible_short_and_ones_own(evening, name, why):
    evening.host("Ann")
    with pytest.raises(RefusedError, match=why):
        evening.visit("Bob").send("sit", name=name)


def test_a_leaver_folds_keeps_their_line_and_comes_back_with_the_same_chips(evening):
    pages = evening.host("Ann", "Bob", "Cy", games=["razz"])
    pages[1].send("leave")
    evening.play_out(pages)
    evening.step()
    bought, stack, _ = ledger(pages[0])["Bob"]
    assert names(pages[0])[:3] == ["Ann", None, "Cy"]
    assert stack < bought == 1000
    pages[1].send("sit", name="Bob")
    assert ledger(pages[0])["Bob"][:2] == (1000, stack)


def test_sitting_out_starts_with_the_next_hand(evening):
    ann, bob = pages = evening.host("Ann", "Bob")
    bob.send("sit_out", out=True)
    assert evening.open.table.in_play
    next_hand(evening, pages)
    assert ann.table["status"] == "Waiting for players."
    bob.send("sit_out", out=False)
    assert ann.latest["scene"]["number"] == 2


def test_a_top_up_waits_for_the_hand_to_end_and_shows_in_the_ledger(evening):
    pages = evening.host("Ann", "Bob")
    loser = next(page for page in pages if page.choices)
    loser.send("top_up")
    assert ledger(loser)[loser.person] == (1000, 1000, 0)
    next_hand(evening, pages)
    assert ledger(loser)[loser.person] == (1005, 1000, -5)


def test_the_house_has_its_own_line_and_the_nets_sum_to_zero(evening):
    pages = evening.host("Ann", "Bob", games=["baibuu"], computers=2)
    for _ in range(5):
        next_hand(evening, pages)
    lines = ledger(pages[0])
    assert lines["The house"][2] != 0 == sum(net for _, _, net in lines.values())


def test_nobody_is_made_to_wager(evening):
    ann, bob = evening.host("Ann", "Bob", games=["baibuu"])
    bob.play("wager 50")
    ann.send("leave")
    assert [(p["name"], p["bet"]) for p in bob.latest["scene"]["players"]] == [("Bob", 50)]
    evening.play_out([bob])
    assert ledger(bob)["Ann"] == (1000, 1000, 0)


def test_a_seat_moves_to_another_device_once_and_the_old_one_only_watches(evening):
    ann, _ = evening.host("Ann", "Bob")
    cards, claim = ann.cards, ann.send("move_seat")
    phone = evening.visit("Ann's phone", claim)
    assert (phone.cards, phone.you["host"], ann.you["seat"]) == (cards, True, None)
    assert not any(f'"{card}"'.encode() in ann.heard[-1] for card in cards)
    assert evening.visit("Ann's phone", claim).cards == cards
    with pytest.raises(RefusedError, match="used or replaced"):
        evening.visit("Stranger", claim)


def test_a_second_tab_sees_the_same_turn_and_a_double_click_acts_once(evening):
    page = next(page for page in evening.host("Ann", "Bob") if page.choices)
    tab, turn = evening.visit(page.person), page.choices["turn"]
    assert (tab.choices, tab.cards) == (page.choices, page.cards)
    page.send("play", id="click", turn=turn, move="raise")
    page.send("play", id="click", turn=turn, move="raise")
    with pytest.raises(RefusedError, match="moved on"):
        tab.send("play", turn=turn, move="raise")
    assert len(evening.state.hand.moves) == 1


def test_a_disconnection_on_ones_turn_changes_nothing(evening):
    page = next(page for page in evening.host("Ann", "Bob") if page.choices)
    before = page.latest
    page.close()
    evening.wait(10)
    back = evening.visit(page.person)
    assert (back.latest["scene"], back.choices) == (before["scene"], before["choices"])


def test_only_an_unseen_winner_may_show(evening):
    pages = evening.host("Ann", "Bob")
    loser, winner = sorted(pages, key=lambda page: not page.choices)
    with pytest.raises(RefusedError, match="only just after winning"):
        winner.send("show", hand=1)
    loser.play("fold")
    assert (winner.you["can_show"], loser.you["can_show"]) == (True, False)
    winner.send("show", hand=1)
    assert loser.latest["frames"][0]["cards"] == winner.cards
    assert len(next(evening.room.store.finished_hands()).saved.shown) == 1


def test_watchers_are_limited_but_never_keep_a_player_out(evening):
    _, bob = evening.host("Ann", "Bob")
    bob.close()
    for number in range(30):
        evening.visit(f"watcher {number}")
        evening.visit(f"watcher {number}")
    with pytest.raises(RefusedError, match="30 watchers"):
        evening.visit("one more")
    claim = evening.visit("Bob").send("move_seat")
    assert evening.visit("Bob's phone", claim).you["seat"] == 1


def test_a_sixth_page_closes_the_oldest(evening):
    first, _ = evening.host("Ann", "Bob")
    pages = [evening.visit("Ann") for _ in range(5)]
    assert (first.latest["fatal"], pages[0].you["seat"]) == (True, 0)


def test_watchers_who_come_at_different_times_each_hear_the_whole_hand_once(evening):
    def story(page):
        updates = [json.loads(message) for message in page.heard]
        return [t for u in updates for t in u["log"] + [f["text"] for f in u["frames"]] if t]

    pages = evening.host("Ann", "Bob", "Cy")
    watchers = []
    while evening.open.table.in_play:
        watchers.append(evening.visit(f"Watcher {len(watchers)}"))
        page = next(page for page in pages if page.choices)
        page.play(calm_move(page.choices))
    afterwards = story(evening.visit("Late"))
    assert len(watchers) > 3
    assert afterwards.count("Hand 1") == 1
    assert all(story(watcher) == afterwards for watcher in watchers)

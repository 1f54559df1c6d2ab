"""What an evening with friends runs into: dead phones, slow players and changes of mind."""

import json

import pytest

from standpat.history.limits import MOST_ACTIONS
from standpat.history.phh.write import to_phh
from standpat.room.audit import audit
from standpat.room.errors import RefusedError
from standpat.room.table import MOVES_BEFORE_CAP
from tests.room.test_clocks import moves, to_act
from tests.room.test_seats import ledger, next_hand
from tests.simulation.auditor import cards_in


def alerts(page):
    lines = [line for message in map(json.loads, page.heard) for line in message.get("chat", ())]
    return [line["text"] for line in lines if line.get("alert")]


def time_out_twice(evening, pages):
    to_act(pages).play("call")
    slow = to_act(pages)
    evening.step()
    evening.step()
    return slow


def test_time_outs_and_the_last_hand_are_flagged_and_stay_on_show(evening):
    pages = evening.host("Ann", "Bob")
    slow = time_out_twice(evening, pages)
    assert slow.you["note"] == "You ran out of time, and are sitting out."
    pages[0].send("close")
    assert alerts(slow) == [
        f"{slow.person} runs out of time.",
        f"{slow.person} runs out of time and sits out.",
        "This is the last hand: the host is closing the table.",
    ]
    assert evening.visit("Bob").you["note"] == "This is the last hand."
    with pytest.raises(RefusedError, match="closing"):
        evening.visit("Cy").send("sit", name="Cy")


def test_someone_whom_the_clock_sat_out_and_who_plays_on_is_dealt_in(evening):
    pages = evening.host("Ann", "Bob")
    slow = time_out_twice(evening, pages)
    next_hand(evening, pages)
    assert (evening.state.hands_dealt, slow.you["playing"], slow.you["note"]) == (2, True, "")


def test_someone_who_asked_to_sit_out_still_does_after_a_time_out(evening):
    pages = evening.host("Ann", "Bob")
    next(page for page in pages if not page.choices).send("sit_out", out=True)
    slow = time_out_twice(evening, pages)
    next_hand(evening, pages)
    assert (evening.state.hands_dealt, slow.you["note"]) == (1, "You are sitting out.")


@pytest.mark.parametrize("stack", [200, 5000])
def test_new_starting_chips_before_the_first_hand_are_everyones(evening, stack):
    ann, bob = evening.host("Ann", "Bob", start=False, computers=1)
    bob.send("leave")
    ann.send("configure", settings={"stack": stack})
    assert alerts(bob) == [f"Everyone now starts with {stack:,} chips."]
    bob.send("sit", name="Bob")
    evening.visit("Cy").send("sit", name="Cy")
    ann.send("pause", paused=False)
    assert [entrant.stack for entrant in evening.state.hand.entrants] == [stack] * 4
    assert set(ledger(ann).values()) == {(stack, stack, 0)}
    assert audit(evening.room.store).faults == []


@pytest.mark.parametrize(
    ("change", "notice"),
    [
        ({"settings": {"stack": 200}}, "Newcomers and top-ups now get 200 chips."),
        (
            {"settings": {"ante": 1}},
            "The stakes change from the next hand: Fixed limit 10/20, ante 1.",
        ),
        ({"settings": {"commission": 5}}, None),
        ({"evening": {"clock": 0}}, "The clock changes from the next hand: no time limit."),
        ({"evening": {"games": ["razz"]}}, "The games change: only Razz."),
        ({"evening": {"computers": 2}}, "The computers change from the next hand: up to 2"),
    ],
)
def test_a_notice_names_what_changed_and_nothing_else(evening, change, notice):
    ann, bob = evening.host("Ann", "Bob")
    ann.send("configure", **change)
    assert [text[: len(notice)] for text in alerts(bob)] == ([notice] if notice else [])
    assert ledger(bob)["Bob"] == (1000, 1000, 0)


@pytest.mark.parametrize("clock", [0, 100])
def test_a_new_clock_waits_for_the_next_hand_even_over_a_restart(evening, clock):
    ann, _ = evening.host("Ann", "Bob", clock=clock, time_bank=60)
    for seconds in (20, 5):
        ann.send("configure", evening={"clock": seconds, "time_bank": 1})
    evening.restart()
    pages = [evening.visit("Ann"), evening.visit("Bob")]
    to_act(pages).play("raise")
    times = [(each["ms"], each["bank_ms"]) for each in pages[0].table["clocks"]]
    assert times == ([(100_000, 60_000)] if clock else [])
    next_hand(evening, pages)
    (running,) = pages[0].table["clocks"]
    assert (running["ms"] < 10_000, running["bank_ms"]) == (True, 1000)


def test_dealers_choice_waits_with_the_clock_off_and_otherwise_says_what_happened(evening):
    ann, bob = evening.host("Ann", "Bob", games=["badugi", "razz"], mix="choice", clock=0)
    evening.wait(9999)
    assert (ann.table["chooser"], ann.table["clocks"]) == (0, [])
    ann.send("configure", evening={"clock": 120})
    evening.wait(119)
    assert ann.table["chooser"] == 0
    evening.wait(2)
    assert alerts(bob)[-1] == "Ann did not choose in time, so it is Badugi."


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_a_seat_that_the_host_hands_over_leaves_its_live_cards_behind(evening, game):
    ann, bob, cy = evening.host("Ann", "Bob", "Cy", games=[game], clock=0)
    hidden = set(bob.cards) - cards_in(cy.heard[-1].decode())
    bob.close()
    assert ann.table["offline"] == ["Bob"]
    spare = evening.visit("Spare", ann.send("hand_over", name="Bob"))
    assert alerts(cy) == ["The host hands Bob's seat to a new device."]
    assert (spare.you["name"], spare.you["seat"], spare.you["playing"]) == ("Bob", 1, False)
    onward = evening.visit("Onward", spare.send("move_seat"))
    evening.play_out([ann, cy])
    assert not hidden & cards_in(b"".join(spare.heard + onward.heard).decode())
    evening.step()
    assert onward.you["playing"]
    assert evening.visit("Bob").you["seat"] is None


def test_a_seat_handed_over_before_its_wager_plays_the_next_hand(evening):
    ann, bob = evening.host("Ann", "Bob", games=["baibuu"], clock=0)
    bob.close()
    spare = evening.visit("Spare", ann.send("hand_over", name="Bob"))
    next_hand(evening, [ann])
    assert spare.choices


def test_only_the_host_hands_over_and_only_a_seat_whose_player_is_offline(evening):
    ann, bob, cy = evening.host("Ann", "Bob", "Cy")
    with pytest.raises(RefusedError, match="still connected"):
        ann.send("hand_over", name="Bob")
    bob.close()
    with pytest.raises(RefusedError, match="Only the host"):
        cy.send("hand_over", name="Bob")
    claim = ann.send("hand_over", name="Bob")
    with pytest.raises(RefusedError, match="already has a place"):
        evening.visit("Ann", claim)
    evening.visit("Bob")
    with pytest.raises(RefusedError, match="still connected"):
        evening.visit("Spare", claim)


def test_someone_waiting_for_a_computers_seat_can_leave(evening):
    (ann,) = evening.host("Ann", size=2, computers=1)
    bob = evening.visit("Bob")
    bob.send("sit", name="Bob")
    assert bob.you["awaiting_seat"]
    bob.send("leave")
    next_hand(evening, [ann])
    assert (bob.you["awaiting_seat"], bob.you["seat"], bob.you["stack"]) == (False, None, 1000)


@pytest.mark.parametrize("terms", [{"cap": 0}, {"limit": "no"}])
def test_raising_for_ever_stops_well_within_what_a_history_may_hold(evening, terms):
    pages = evening.host("Ann", "Bob", settings={"stack": 10**9, **terms})
    for _ in range(MOVES_BEFORE_CAP):
        to_act(pages).play("raise")
    last = to_act(pages)
    assert [button["action"] for button in last.choices["buttons"]] == ["fold", "call"]
    assert not last.choices["sizing"]
    for move in ("raise", "bet", "all in"):
        with pytest.raises(RefusedError, match="passed 300 moves"):
            last.play(move)
    last.play("call")
    evening.play_out(pages)
    assert len(moves(evening)) > MOVES_BEFORE_CAP
    assert to_phh(evening.open.table.hand).count("'") // 2 < MOST_ACTIONS / 2


def test_chips_cannot_be_shuffled_for_ever_with_no_hand(evening):
    (ann,) = evening.host("Ann", size=8, computers=7, start=False)
    for stack in range(100, 162):
        ann.send("configure", settings={"stack": stack})
    with pytest.raises(RefusedError, match="500 times with no hand"):
        ann.send("configure", settings={"stack": 99})
    ann.send("pause", paused=False)
    ann.send("configure", settings={"stack": 99})


def test_a_seat_moves_only_so_often(evening):
    _, page = evening.host("Ann", "Bob")
    for number in range(20):
        claim = page.send("move_seat")
        page.close()
        page = evening.visit(f"device {number}", claim)
    with pytest.raises(RefusedError, match="20 times"):
        page.send("move_seat")
    assert len(evening.state.commands) <= 2


def test_a_second_page_is_news_to_nobody_else(evening):
    ann, _ = evening.host("Ann", "Bob")
    heard = len(ann.heard)
    evening.visit("Bob").close()
    assert len(ann.heard) == heard

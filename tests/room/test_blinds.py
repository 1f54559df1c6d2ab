import itertools
import random

import pytest

from standpat import read_histories
from standpat.archive.feed import _dealt_in, _views
from standpat.room.audit import audit
from standpat.room.blinds import line_up
from standpat.room.state import Member
from tests.room.test_seats import fold_first, next_hand
from tests.simulation import auditor

FOUR = ("Ann", "Bob", "Cy", "Di")


def dealt(evening):
    return [entrant.name for entrant in evening.state.hand.entrants]


def posts(evening):
    setup = evening.open.table.hand.state.setup
    return {setup.names[post.seat]: post.kind for post in setup.posts if post.kind != "ante"}


def next_for_the_blind(evening, pages):
    order = dealt(evening)
    return next(page for page in pages if page.person == order[2 if len(order) > 2 else 1])


def miss_the_blind(evening, pages):
    """Returns a player who sat out as the big blind passed, and has asked to be dealt in again."""
    dodger = next_for_the_blind(evening, pages)
    dodger.send("sit_out", out=True)
    next_hand(evening, pages)
    dodger.send("sit_out", out=False)
    return dodger


def hands_until_dealt_in(evening, pages, page):
    for hands in range(1, 10):
        next_hand(evening, pages)
        if page.person in dealt(evening):
            return hands
    raise AssertionError("never dealt in")


def test_whoever_sat_out_the_big_blind_waits_for_it(evening):
    pages = evening.host(*FOUR)
    dodger = miss_the_blind(evening, pages)
    assert dodger.you["missed_blind"] == 10
    assert dodger.you["note"].startswith("You missed the big blind.")
    assert dodger.table["seats"][dodger.you["seat"]]["awaiting_blind"]
    assert hands_until_dealt_in(evening, pages, dodger) == 3
    assert (posts(evening)[dodger.person], dodger.you["missed_blind"]) == ("big blind", 0)


def test_sitting_out_elsewhere_in_the_round_costs_nothing(evening):
    pages = evening.host(*FOUR)
    button = next(page for page in pages if page.person == dealt(evening)[-1])
    button.send("sit_out", out=True)
    next_hand(evening, pages)
    button.send("sit_out", out=False)
    assert (button.you["missed_blind"], hands_until_dealt_in(evening, pages, button)) == (0, 1)


def test_the_choice_to_post_can_be_taken_back(evening):
    pages = evening.host(*FOUR)
    dodger = miss_the_blind(evening, pages)
    dodger.send("post_blind", on=True)
    dodger.send("post_blind", on=False)
    assert hands_until_dealt_in(evening, pages, dodger) == 3


@pytest.mark.parametrize(("game", "limit"), [("badugi", "fixed"), ("gbu", "no"), ("badugi", "pot")])
def test_a_post_is_live_survives_a_restart_is_audited_and_replays(evening, game, limit):
    pages = evening.host(*FOUR, games=[game], settings={"limit": limit, "ante": 1})
    name = miss_the_blind(evening, pages).person
    evening.visit(name).send("post_blind", on=True)
    for _ in range(2):  # Once with the wish stored, and once with the post.
        evening.restart()
        pages = [evening.visit(person) for person in FOUR]
        poster = pages[FOUR.index(name)]
        if name not in dealt(evening):
            next_hand(evening, pages)
    assert posts(evening)[name] == "extra blind"
    while not poster.choices:
        next(page for page in pages if page.choices).play("call")
    assert poster.choices["buttons"][0]["action"] == "check"
    evening.play_out(pages)
    assert audit(evening.room.store).faults == []
    finished = list(evening.room.store.finished_hands())[-1]
    views = list(_views(finished, _dealt_in(finished)))
    assert len(views) == 4
    for _, entry in views:
        assert "-10" in next(line for line in entry.phh.splitlines() if "blinds_or" in line)
        (path := evening.folder / "hand.phh").write_text(entry.phh, encoding="utf-8")
        (history,) = read_histories(path, strict=True)
        assert (history.status, history.payoffs) == ("ok", finished.saved.restore().payoffs)


@pytest.mark.parametrize("how", ["leaves", "times out", "busts"])
def test_any_absence_misses_the_blind(evening, how):
    pages = evening.host(*FOUR)
    absent = next_for_the_blind(evening, pages)
    if how == "leaves":
        absent.send("leave")
    elif how == "times out":
        absent.close()
        evening.step()
        pages.remove(absent)
        absent = evening.visit(absent.person)
        pages.append(absent)
    evening.play_out(pages, fold_first)
    if how == "busts":
        evening.state.member_for(absent.person).stack = 0
    evening.step()
    absent.send("sit", name=absent.person)
    absent.send("top_up")
    assert hands_until_dealt_in(evening, pages, absent) == 3
    assert posts(evening)[absent.person] == "big blind"


def test_a_seat_further_from_the_blind_is_no_way_round_it(evening):
    pages = evening.host("Ann", size=8, start=False)
    for place, name in zip((2, 4, 6), FOUR[1:], strict=True):
        pages.append(evening.visit(name))
        pages[-1].send("sit", name=name, seat=place)
    pages[0].send("pause", paused=False)
    mover = next_for_the_blind(evening, pages)
    behind_the_blind = (mover.you["seat"] - 3) % 8
    pages[0].send("pause", paused=True)
    mover.send("leave")
    next_hand(evening, pages)
    mover.send("sit", name=mover.person, seat=behind_the_blind)
    pages[0].send("pause", paused=False)
    assert mover.person not in dealt(evening)
    hands_until_dealt_in(evening, pages, mover)
    assert posts(evening)[mover.person] == "big blind"


@pytest.mark.parametrize("other", ["razz", "baibuu"])
def test_a_game_without_blinds_deals_everyone_in_and_forgives_nothing(evening, other):
    pages = evening.host(*FOUR, games=["badugi", other], hands_each=2)
    dodger = miss_the_blind(evening, pages)
    assert hands_until_dealt_in(evening, pages, dodger) == 1
    assert (evening.state.game, dodger.you["missed_blind"]) == (other, 0)
    next_hand(evening, pages)
    assert dodger.you["missed_blind"] == 10
    next_hand(evening, pages)
    assert (evening.state.game, dodger.person in dealt(evening)) == ("badugi", False)


@pytest.mark.parametrize("computers", [0, 2])
def test_the_blind_goes_straight_to_someone_without_whom_there_is_no_hand(evening, computers):
    pages = evening.host(*FOUR[: 2 if computers else 3], computers=computers)
    while dealt(evening)[2] not in FOUR:
        next_hand(evening, pages)
    dodger = miss_the_blind(evening, pages)
    next(page for page in pages if page is not dodger).send("sit_out", out=True)
    assert hands_until_dealt_in(evening, pages, dodger) == 1
    assert posts(evening)[dodger.person] == "big blind"


def test_every_table_gets_a_hand_and_none_who_owes_comes_in_free():
    kinds = {
        "empty": None,
        "computer": Member(0, "", style="steady"),
        "paid up": Member(0, "", "p"),
        "waiting": Member(0, "", "p", owes_blind=True),
        "posting": Member(0, "", "p", owes_blind=True, posting=True),
    }
    for seats in itertools.product(kinds.values(), repeat=5):
        ready = {place: member for place, member in enumerate(seats) if member}
        owing = {place for place, member in ready.items() if member.owes_blind}
        if len(ready) < 2 or not any(member.person for member in ready.values()):
            continue
        order, big_blind, posting = line_up(ready, 4)
        blinds = order[:2]
        assert len(set(order)) == len(order) >= 2
        assert big_blind == order[len(order) > 2]
        assert any(ready[place].person for place in order)
        assert set(ready) - owing <= set(order)
        assert all(ready[place].posting and place not in blinds for place in posting)
        assert owing == set(ready) or owing & set(order) <= {big_blind, *posting}


@pytest.mark.parametrize("seed", range(3))
def test_people_who_keep_coming_and_going_all_pay_their_way(evening, seed):
    chance, pages = random.Random(seed), evening.host(*FOUR, "Ed", size=7)
    while evening.state.hands_dealt < 40:
        for page in chance.sample(pages, 2):
            if page.you["seat"] is None:
                free = [place for place, seat in enumerate(page.table["seats"]) if not seat]
                page.send("sit", name=page.person, seat=chance.choice(free))
            elif (luck := chance.random()) < 0.15:
                page.send("leave")
            elif luck < 0.4:
                page.send("post_blind", on=True)
            else:
                page.send("sit_out", out=luck < 0.6)
        if evening.state.hand:
            next_hand(evening, pages)
    _, hands = auditor.stored_table(evening.room.store.db, evening.id)
    auditor.check_blinds(hands)
    assert any(entrant["posts"] for hand in hands.values() for entrant in hand["entrants"])

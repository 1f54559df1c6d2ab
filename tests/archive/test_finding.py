"""Filters, searches and the hands on either side of one."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from standpat.archive import finding
from standpat.archive.finding import Filter
from tests.support.histories import dealt, phh, sample
from tests.support.listed import on, walk
from tests.support.reviews import together


def numbers(db, **wanted):
    return sorted(row.number for row in finding.list_hands(db, "Me", Filter(**wanted))[0])


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("#123", ["123"]),
        (" # 123 ", ["123"]),
        ("123", ["123", "1234"]),
        ("#12", []),
        ("Elm · #123", ["123"]),
        ("elm #123", ["123"]),
        ("Oak · #123", []),
        ("Room #7", ["1234"]),
        ("20", ["20"]),
        ("10/20", ["123", "1234"]),
        ("Badugi $10/$20", ["20"]),
        ("badugi", ["123", "1234", "20"]),
        ("Razz", []),
        ("Folded on the deal", ["1234"]),
        ("won unopposed · Elm", ["123"]),
        ("+$10", ["20"]),
        ("+10", ["123", "20"]),
        ("−5", ["1234"]),
        ("-5", ["1234"]),
        ("+5", []),
        ("A♠ 10♦", ["123", "1234", "20"]),
        ("AsTh", []),
        ("Imported · No date", ["123", "1234", "20"]),
        ("Played here", []),
        ("%", []),
        ("' OR 1 --", []),
        ("+" + "9" * 16, []),
        ("·" * 5, ["123", "1234", "20"]),
    ],
)
def test_a_search_finds_a_hand_by_what_the_list_prints(db, take, search, found):
    hands = (
        walk(123, table="'Elm'"),
        walk(1234, loses=True, table="'Room #7'"),
        walk(20, currency="'USD'"),
    )
    assert take(together(*hands)).added == 3
    assert numbers(db, search=search) == found


def test_every_listed_hand_is_found_by_its_own_line(db, take):
    take(sample("pokerstars-badugi.txt") + sample("pokerstars-razz.txt"))
    rows = finding.list_hands(db, "Me", Filter())[0]
    assert len(rows) == 3
    for row in rows:
        assert numbers(db, search=f"{row.place} · #{row.number}") == [row.number]


@pytest.mark.parametrize(
    "dates", [{"until": 2**35}, {"since": -5}, {"to": "2030-01-01"}, {"from": "1900-01-01"}]
)
def test_an_undated_hand_passes_no_date_filter(db, take, dates):
    take(together(walk(1), walk(2, **on(1))))
    assert (numbers(db), numbers(db, **dates)) == (["1", "2"], ["2"])
    assert finding.remove_imported(db, "Me", Filter(**dates)) == 1
    assert numbers(db) == ["1"]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Auckland", "Pacific/Pago_Pago"])
def test_a_hand_with_only_a_date_is_found_on_that_date_in_any_zone(db, take, zone):
    late = on(2, time="23:30:00", time_zone=repr(zone))
    take(together(*(walk(day, **on(day)) for day in (1, 2, 3)), walk(4, **late)))
    since, until = (int(datetime(2025, 7, d, tzinfo=ZoneInfo(zone)).timestamp()) for d in (2, 3))
    days = {"from": "2025-07-02", "to": "2025-07-02"}
    assert numbers(db, since=since, until=until, **days) == ["2", "4"]


@pytest.mark.parametrize("order", ["newest", "oldest", "best", "worst"])
@pytest.mark.parametrize("result", ["", "lost"])
def test_stepping_from_hand_to_hand_follows_the_list(db, take, order, result):
    chance = random.Random(1)
    hands = [walk(n, loses=chance.random() < 0.5, **on(chance.randint(1, 4))) for n in range(20)]
    nobodys = [phh(f"{dealt(*['????????'] * 3)}, p3 f, p1 f", hand=n) for n in (20, 21)]
    assert take(together(*hands, *nobodys)).added == 22
    wanted = Filter(order=order, result=result)
    rows = finding.list_hands(db, "Me", wanted)[0][:: -1 if order == "oldest" else 1]
    ids = [None, *(row.id for row in rows), None]
    assert len(rows) > 5
    assert [finding.neighbours(db, "Me", row, wanted) for row in rows] == list(
        zip(ids[2:], ids, strict=False)
    )


def test_going_on_from_a_key_does_not_pass_over_the_earlier_hands_again(db, take):
    take(together(*(walk(number, **on(1)) for number in range(300))))
    wanted = Filter(since=1, until=2**35)
    rows = finding.rows_after(db, "Me", wanted, None, 300)

    def steps(key):
        counted = []
        db.set_progress_handler(lambda: counted.append(1), 1)
        assert len(finding.rows_after(db, "Me", wanted, key, 5)) == 5
        return len(counted)

    assert steps(rows[290].key) < 2 * steps(rows[0].key)

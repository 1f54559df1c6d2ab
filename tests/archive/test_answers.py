"""What the pages and the exports are given."""

import csv
import io

import pytest

from standpat import parse_histories
from standpat.archive import answers, exports
from standpat.archive.answers import ReplayFilter
from standpat.archive.archive import Archive
from standpat.archive.exports import Cursor, csv_batch, phh_batch
from standpat.archive.finding import Filter
from standpat.archive.leaks import LeakFilter
from tests.support.histories import dealt, phh, sample
from tests.support.listed import on, walk
from tests.support.reviews import together

NOBODYS = phh(f"{dealt(*['????????'] * 3)}, p3 f, p1 f", hand=99)


@pytest.fixture
def archive(db, tmp_path):
    return Archive(tmp_path)


def batches(write, archive, **wanted):
    cursor = Cursor()
    while cursor:
        text, cursor = write(archive, "Me", Filter(**wanted), cursor)
        yield text


def exported(archive, **wanted):
    text = "".join(batches(csv_batch, archive, **wanted))
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def listed(archive, **wanted):
    return answers.hand_list(archive, "Me", Filter(**wanted), {})


def reviewed(db, played="Fold", better="Call 20"):
    """Gives every hand one blunder that lost its whole result, as the first release stored it."""
    db.execute("INSERT INTO reviews SELECT id, 'old', 0, 0, 1, 0, NULL, net, 1, 0, NULL FROM hands")
    db.execute(
        "INSERT INTO mistakes SELECT owner, id, 0, game, 'blunder', 'K', net, 1, ?, ? FROM hands",
        (played, better),
    )


@pytest.mark.parametrize("count", [0, 5, 6, 7])
def test_exports_hold_every_hand_once_wherever_the_batches_end(archive, take, monkeypatch, count):
    monkeypatch.setattr(exports, "MOST_ROWS", 3)
    take(together(*map(walk, range(count))))
    assert [row["hand"] for row in exported(archive)] == [f"'{n}" for n in range(count)]
    parts = list(batches(phh_batch, archive))
    assert max(part.count("variant") for part in parts) == min(count, 3)
    hands = parse_histories("".join(parts)) if count else []
    assert [(hand.number, hand.status) for hand in hands] == [(n, "ok") for n in range(count)]


def test_long_hands_make_short_batches(archive, take, monkeypatch):
    monkeypatch.setattr(exports, "MOST_CHARACTERS", 10)
    take(together(*map(walk, range(3))))
    assert [part[:3] for part in batches(phh_batch, archive)] == ["[1]", "[2]", "[3]", ""]


def test_times_are_exported_in_utc_even_past_the_year_9999(archive, db, take):
    noon = on(29, 2, 2024, time="12:34:56", time_zone="'America/New_York'")
    take(together(walk(1), walk(2, **on(1)), walk(3, **noon), walk(4, **noon)))
    # The last second of 9999 in New York, as the first release stored it.
    db.execute("UPDATE hands SET at = 253402318799 WHERE number = '4'")
    times = [row["time_utc"] for row in exported(archive)]
    assert times == ["", "2024-02-29 17:34:56", "2025-07-01", "10000-01-01 04:59:59"]


@pytest.mark.parametrize(
    "damage", [f"at = {-(2**62)}", "net = 'x'", "bets = 'x'", "hero = CAST(x'41ff' AS TEXT)"]
)
def test_a_bad_row_does_not_cut_off_the_csv(archive, db, take, damage):
    take(together(*map(walk, range(3))))
    db.execute(f"UPDATE hands SET {damage} WHERE number = '0'")
    assert [row["hand"] for row in exported(archive)] == ["'0", "'1", "'2"]


def test_the_statistics_export_holds_the_hands_that_they_count(archive, take):
    take(together(walk(1), walk(2, loses=True), NOBODYS, walk(3, currency="'USD'")))
    stats = answers.stats(archive, "Me", Filter(game="badugi"), {})
    rows = exported(archive, game="badugi", purse=stats["purse"], own=True)
    assert (stats["hands"], stats["net"]) == (2, "+5")
    assert [row["net"] for row in rows] == ["10", "-5"]
    assert len(exported(archive, purse=stats["purse"])) == 3


def test_currencies_stay_apart_in_the_list_the_statistics_and_the_csv(archive, take):
    codes = ("USD", "CAD", "JPY", "INR", "CHF")
    take(together(*(walk(n, loses=True, currency=repr(code)) for n, code in enumerate(codes))))
    nets = ["−$5", "−CAD 5", "−JPY 5", "−₹5", "−CHF 5"]
    hands = listed(archive, order="oldest")
    assert [hand["net"] for hand in hands["hands"]] == nets
    each = [Filter(game="badugi", purse=purse["purse"]) for purse in hands["purses"]]
    assert {answers.stats(archive, "Me", wanted, {})["net"] for wanted in each} == set(nets)
    units = [(row["unit"], row["net"]) for row in exported(archive)]
    assert units == [(unit, "-5") for unit in ("'$", "CAD", "JPY", "'₹", "CHF")]
    assert [listed(archive, search=net)["count"] for net in nets] == [1] * 5


def test_a_currency_code_reads_alike_in_the_replayer_and_the_leaks(archive, db, take):
    take(walk(1, currency="'CAD'"))
    reviewed(db)
    frames = answers.replay(archive, "Me", 1, ReplayFilter())["frames"]
    assert "You raise to CAD 20.00." in [frame["text"] for frame in frames]
    (hand,) = answers.leaks(archive, "Me", LeakFilter(game="badugi"), {})["hands"]
    assert (hand["lost"], hand["worst"]["better"]) == ("CAD 10.00", "Call CAD 20")


@pytest.mark.parametrize("word", ["played", "imported", "chips", "tournament"])
def test_no_currency_passes_for_another_source(archive, take, word):
    take(walk(1, currency=repr(word)))
    assert word not in [each["purse"] for each in listed(archive)["purses"]]
    assert answers.remove_some(archive, "Me", Filter(), None) == (1, None)


def test_a_rare_source_is_not_lost_among_hundreds_of_stakes(archive, db, take):
    take(together(walk(1), walk(2, currency="'EUR'")))
    db.executemany(
        "INSERT INTO tallies VALUES (1, 'badugi', 'tournament', ?, 2, 2)",
        [(str(level),) for level in range(600)],
    )
    stats = answers.stats(archive, "Me", Filter(game="badugi", purse="€"), {})
    assert (stats["net"], stats["stakes"]) == ("+€10", ["€10/€20"])


def test_removal_goes_in_batches_and_takes_only_what_matches(archive, take, monkeypatch):
    monkeypatch.setattr(answers, "REMOVED_AT_A_TIME", 2)
    take(together(*(walk(number, loses=number % 2) for number in range(10))))
    counts, rest = [], None
    while not counts or rest:
        removed, rest = answers.remove_some(archive, "Me", Filter(result="lost"), rest)
        counts.append(removed)
    assert counts == [2, 2, 1]
    assert [hand["net"] for hand in listed(archive)["hands"]] == ["+10"] * 5


def test_removal_gives_the_disk_space_back(archive, take, tmp_path):
    def size():
        return sum(file.stat().st_size for file in tmp_path.glob("archive.sqlite*"))

    take(together(*map(walk, range(1000))))
    full = size()
    assert answers.remove_some(archive, "Me", Filter(), None) == (1000, None)
    assert size() < full / 3


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("Raise to 1,000.50", "Raise to €1,000.50"),
        ("Call €20", "Call €20"),
        ("Discard 2♣", "Discard 2♣"),
    ],
)
def test_moves_in_cash_leaks_have_the_currency_once(archive, db, take, stored, shown):
    take(walk(1, currency="'EUR'"))
    reviewed(db, better=stored)
    (hand,) = answers.leaks(archive, "Me", LeakFilter(game="badugi"), {})["hands"]
    assert (hand["worst"]["played"], hand["worst"]["better"]) == ("Fold", shown)


def test_leaks_add_up_the_largest_amounts_exactly(archive, db, take):
    take(together(*map(walk, range(12))))
    db.execute("UPDATE hands SET net = ?", ((10**12 - 1) * 10**6,))
    reviewed(db)
    leaks = answers.leaks(archive, "Me", LeakFilter(game="badugi"), {})
    assert (leaks["reviewed"], leaks["net"]) == (12, "+11,999,999,999,988")


def test_a_replay_says_what_was_paid_after_rake_or_for_cashing_out(archive, take):
    raked = sample("pokerstars-badugi.txt", 0)
    take(raked)
    take(walk(1))
    take(walk(2, _cash_outs=[7, 0, 0], winnings=[20, 0, 0]))
    assert [answers.replay(archive, "Me", n, ReplayFilter())["payout"] for n in (1, 2, 3)] == [
        "Won: Hero $2.40, Shorty $3.60, after $0.25 rake.",
        None,
        "p1 cashed out for 7.",
    ]

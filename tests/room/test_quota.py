"""What guests may hold in the room's database, and how it is given back."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from standpat.room import usage
from standpat.room.audit import audit
from standpat.room.database import empty_log, open_database
from standpat.room.errors import FullError, NoSuchTableError, RefusedError, UninvitedError
from standpat.room.store import FILE, MIGRATIONS
from standpat.room.tokens import digest
from tests.support.room import Evening

OWNER = digest("owner's token")
FIRST_FORMAT = Path(__file__).parents[1] / "fixtures" / "room-1.sql"
DAY = 24 * 3600


@pytest.fixture
def room(evening):
    evening.room.sign_in(evening.room.owner_key, "owner's token", has_hands=False)
    return evening.room


def solo(room, person, game="razz", **how):
    return room.new_solo(person, game, 2, "easy", {}, **how)


def game_of(evening, host, *others):
    evening.id = evening.room.new_home(host, "Friday", "Host", 6, {}, {"games": ["razz"]})
    pages = [evening.visit(person) for person in (host, *others)]
    for number, page in enumerate(pages[1:]):
        page.send("sit", name=f"Player {number}")
    pages[0].send("pause", paused=False)
    return pages


def played(evening, host, *others, close=False):
    pages = game_of(evening, host, *others)
    evening.play_out(pages)
    if close:
        pages[0].send("close")
        evening.step()
    for page in pages:
        page.close()
    return evening.id


def exists(room, table):
    return room.store.table_json(table) is not None


def clear(room, person=None):
    while room.clear_some(person) or usage.sweep(room.store.db):
        assert audit(room.store).faults == []


def test_guests_share_one_quota_of_tables_and_the_owner_is_outside_it(room):
    room.quota.set_limits(most_tables=3)
    solo(room, OWNER)
    for guest in "abc":
        solo(room, guest)
    with pytest.raises(FullError, match="quota of 3 tables"):
        solo(room, "d")
    with pytest.raises(FullError, match="quota of 3 tables"):
        room.new_home("d", "", "Di", 6, {}, {})
    assert exists(room, solo(room, OWNER, "badugi"))


def test_asking_for_fresh_tables_without_end_does_not_pile_them_up(room):
    room.quota.set_limits(most_tables=3)
    for _ in range(20):
        solo(room, "a")
    assert usage.held_by_guests(room.store.db).tables <= 4


def test_a_full_room_gives_up_its_oldest_unplayed_table_but_none_that_is_open(room, evening):
    room.quota.set_limits(most_tables=3)
    kept = played(evening, "a", "b")
    evening.id = watched = solo(room, "c")
    evening.visit("c")
    evening.time += 60
    idle = solo(room, "d")
    evening.time += usage.UNPLAYED_GIVES_WAY + 60
    solo(room, "e")
    assert [exists(room, table) for table in (kept, watched, idle)] == [True, True, False]


def test_only_guests_unplayed_tables_expire(room, evening):
    tables = [solo(room, OWNER), played(evening, "a", "b")]
    tables += [room.new_home("c", "", "Cy", 6, {}, {}), solo(room, "d")]
    for days, left in [(0.9, 4), (1, 3), (14, 2), (1000, 2)]:
        evening.time += days * DAY
        while room.expire_some():
            pass
        assert [table for table in tables if exists(room, table)] == tables[:left]


def test_a_played_table_gives_way_only_when_long_unused_and_its_hands_are_filed(room, evening):
    left_open, closed = played(evening, "a", "b"), played(evening, "c", "d", close=True)
    assert not room.make_way(copied=2)
    evening.time += 8 * DAY
    assert (room.make_way(copied=1), room.can_make_way()) == (False, True)
    assert (room.make_way(copied=2), room.make_way(copied=2)) == (True, False)
    assert (exists(room, left_open), exists(room, closed)) == (True, False)
    evening.time += 23 * DAY
    assert room.make_way(copied=2)


def test_a_full_room_plays_a_hand_out_but_deals_guests_no_more_until_there_is_space(room, evening):
    pages = game_of(evening, "a", "b")
    room.quota.set_limits(most_bytes=10**6)
    room.quota.archived = 10**6
    evening.play_out(pages)
    with pytest.raises(FullError, match="quota of 1 MB"):
        evening.step()
    assert (evening.state.hands_dealt, vars(audit(room.store))) == (1, {"hands": 1, "faults": []})
    room.quota.archived = 0
    evening.step()
    assert evening.state.hands_dealt == 2


def test_talk_stops_a_little_past_the_quota_but_not_at_the_owners_tables(room, evening):
    guests, owners = (room.state_for(who, played(evening, who, "b")) for who in ("a", OWNER))
    room.quota.archived = room.quota.most_bytes
    room.quota.require_bytes_for(guests.maker, guests.players)
    room.quota.archived += 10**6
    room.quota.require_bytes_for(owners.maker, owners.players)
    with pytest.raises(FullError):
        room.quota.require_bytes_for(guests.maker, guests.players)


def test_a_table_can_be_closed_in_a_full_room(room, evening):
    pages = game_of(evening, "a", "b")
    room.quota.archived = 10**10
    evening.play_out(pages)
    pages[0].send("close")
    evening.step()
    assert evening.state.closed


@pytest.mark.parametrize("people", [(OWNER, "friend"), ("guest", OWNER)])
def test_the_owner_and_friends_play_on_in_a_full_room(room, evening, people):
    pages = game_of(evening, *people)
    room.quota.set_limits(0, 0)
    room.quota.archived = 10**10
    evening.visit("latecomer").send("sit", name="Late")
    evening.play_out(pages)
    evening.step()
    assert (evening.state.hands_dealt, len(evening.state.hand.entrants)) == (2, 3)


def test_uploads_in_flight_count_together_and_leave_space_to_play(room):
    quota = room.quota
    quota.set_limits(most_bytes=100 * 10**6)
    quota.reserve("a", 50 * 10**6)
    with pytest.raises(FullError, match=r"100 MB.*80 MB.*leaves 30 MB"):
        quota.reserve("b", 40 * 10**6)
    quota.reserve(OWNER, 10**9)
    assert (quota.import_share("a").most, quota.import_share(OWNER)) == (30 * 10**6, None)
    quota.release("a")
    quota.reserve("b", 79 * 10**6)
    assert not quota.is_crowded
    assert exists(room, solo(room, "c"))


def test_whoever_filled_an_unclaimed_room_gets_it_all_back_by_claiming_it(evening):
    room = evening.room
    room.quota.set_limits(most_tables=1)
    table = solo(room, OWNER)
    with pytest.raises(FullError, match="If the room is yours"):
        solo(room, OWNER, "badugi")
    room.sign_in(room.owner_key, "owner's token", has_hands=False)
    clear(room)
    assert (exists(room, table), exists(room, solo(room, "guest"))) == (True, True)


def test_clearing_spares_every_table_that_the_owner_made_or_sat_at(room, evening):
    second_browser = solo(room, digest("second"))
    assert room.sign_in(room.owner_key, "second", has_hands=False) == "second"
    owners = [second_browser, played(evening, OWNER, "a"), played(evening, "a", OWNER)]
    others = played(evening, "b", "a")
    pages = game_of(evening, "a", "b")
    clear(room, "a")
    assert "removed this table" in pages[1].latest["message"]
    assert (room.open_tables, exists(room, others)) == ({}, True)
    with pytest.raises(NoSuchTableError):
        evening.visit("b")
    clear(room)
    evening.restart()
    room = evening.room
    assert [exists(room, table) for table in (*owners, others)] == [True, True, True, False]
    assert vars(audit(room.store)) == {"hands": 2, "faults": []}
    assert room.store.rows("PRAGMA foreign_key_check") == []


def test_a_hands_id_is_never_used_again(room, evening):
    played(evening, "a", "b")
    clear(room)
    played(evening, "a", "b")
    assert [hand.id for hand in room.store.finished_hands()] == [2]


@pytest.mark.parametrize("first_format", [False, True])
def test_the_charge_is_near_the_space_taken_and_clearing_gives_it_back(tmp_path, first_format):
    if first_format:
        with closing(sqlite3.connect(tmp_path / FILE)) as db:
            db.executescript(FIRST_FORMAT.read_text("utf-8"))
    evening = Evening(tmp_path)
    room, db = evening.room, evening.room.store.db
    db.execute("PRAGMA synchronous = OFF")

    def on_disk():
        empty_log(db)
        return sum(file.stat().st_size for file in tmp_path.glob("room.sqlite*"))

    before = on_disk()
    for guest in range(100):
        solo(room, f"guest {guest}")
    pages = game_of(evening, "a", "b")
    for _ in range(250):
        evening.play_out(pages, lambda choices: choices["buttons"][0]["move"])
        evening.step()
    taken = on_disk() - before
    assert 0.85 < usage.held_by_guests(db).bytes / taken < 1.5
    clear(room)
    assert on_disk() <= before
    room.store.close()


def test_the_first_format_is_accounted_for_and_its_owners_friends_are_invited(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.executescript(FIRST_FORMAT.read_text("utf-8").replace("'Ann'", f"'{OWNER}'"))
        db.execute("UPDATE tables SET state = json_set(state, '$.maker', ?) WHERE key = 2", [OWNER])
        db.execute("INSERT INTO facts VALUES ('owner', ?)", ["owner's token"])
        db.execute("INSERT INTO tables VALUES (3, 'damaged', 0, 'x'), (4, 'emptied', 0, '{}')")
        db.commit()
    room = Evening(tmp_path).room
    assert [(each.person, each.tables) for each in usage.holders(room.store.db)] == [("Me", 1)]
    assert usage.last_name(room.store.db, "Bob") == "Bob"
    assert [usage.has_sat_with_owner(room.store.db, who) for who in ("Bob", "Me")] == [True, False]
    assert [room.admission.is_invited(person) for person in ("Bob", "Me")] == [True, False]
    assert (room.expire_some(), room.can_make_way()) == (False, False)
    room.store.close()


def test_the_settings_of_the_second_format_are_read(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.executescript(FIRST_FORMAT.with_stem("room-2").read_text("utf-8"))
    room = Evening(tmp_path).room
    assert (room.quota.most_bytes, room.quota.most_tables) == (5 * 10**8, 300)
    assert [room.admission.admits(person) for person in ("Ann", "Bob", "Me")] == [True, True, False]
    room.store.close()


def test_a_commit_reaches_the_platter_on_macos_too(room):
    assert room.store.rows("PRAGMA fullfsync") == [(1,)]


def test_a_migration_that_another_process_has_just_run_is_no_fault(tmp_path, monkeypatch):
    open_database(tmp_path / FILE, MIGRATIONS).close()
    monkeypatch.setattr("standpat.room.database.version_of", lambda *_: 1)
    with closing(open_database(tmp_path / FILE, MIGRATIONS)) as db:
        assert db.execute("SELECT count(*) FROM last_hand").fetchone() == (1,)


def test_a_double_click_on_a_fresh_table_makes_one(room, evening):
    usual = solo(room, "Me")
    evening.id = fresh = solo(room, "Me", once=True)
    assert usual != fresh == solo(room, "Me", once=True)
    other = room.new_solo("Me", "razz", 3, "easy", {}, once=True)
    evening.time += 11
    assert fresh != other != room.new_solo("Me", "razz", 3, "easy", {}, once=True)


def test_a_table_that_has_been_played_is_replaced_however_soon(room, evening):
    evening.id = room.new_solo("Me", "baibuu", 0, "easy", {}, once=True)
    evening.visit("Me").play("wager 10")
    assert room.new_solo("Me", "baibuu", 0, "easy", {}, once=True) != evening.id


def test_closing_the_door_shows_strangers_out_and_keeps_friends_and_theirs(room, evening):
    stranger, _ = game_of(evening, "stranger", "accomplice")
    strangers_table = evening.id
    played(evening, OWNER, "friend")
    room.set_invitation_only(True)
    assert "invitation only" in stranger.latest["message"]
    friends_table = played(evening, "friend", "friend's friend")
    evening.visit("watcher")
    solo(room, "watcher")
    evening.restart()
    room = evening.room
    for person in ("friend", "friend's friend", "watcher"):
        assert exists(room, solo(room, person))
    with pytest.raises(UninvitedError):
        solo(room, "stranger")
    with pytest.raises(UninvitedError):
        room.state_for("accomplice", strangers_table)
    assert room.state_for("accomplice", friends_table).name == "Friday"


def test_clearing_withdraws_an_invitation_except_from_the_owners_players(room, evening):
    played(evening, OWNER, "friend")
    played(evening, "friend", "other")
    room.admission.withdraw(None)
    invited = map(room.admission.is_invited, (OWNER, "friend", "other"))
    assert list(invited) == [True, True, False]


def test_closed_tables_and_ledgers_stay_with_those_who_played(room, evening):
    closed = played(evening, "a", "b", close=True)
    host, _, removed = game_of(evening, "a", "c", "b")
    host.send("remove", name="Player 1")
    assert removed.latest["fatal"]
    assert [state.id for state, _ in room.past_tables_of("b")] == [evening.id, closed]
    assert (room.tables_of("b"), room.past_tables_of("c")) == ([], [])
    assert room.state_for_ledger("b", evening.id).name == "Friday"
    with pytest.raises(RefusedError, match="removed"):
        room.state_for("b", evening.id)

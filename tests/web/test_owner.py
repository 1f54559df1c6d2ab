"""The quota, the owner's page and invitations, against a real server."""

import asyncio
import io
import json
import socket
import sys
import time
from contextlib import closing

import pytest

from standpat.archive.store import count_hands
from standpat.cli import serve
from standpat.cli.app import run
from standpat.room import usage
from standpat.room.audit import audit
from standpat.room.store import Store
from standpat.room.tokens import digest
from standpat.web.address import Address
from standpat.web.app import ROUTERS
from standpat.web.context import Site
from standpat.web.housekeeping import AWAY_GIVES_WAY, Housekeeper
from tests.support.client import Person
from tests.support.histories import sample
from tests.support.room import Evening
from tests.support.server import running_room

HANDS = sample("pokerstars-badugi.txt").encode()


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    with running_room(folder, "--guest-space", "1MB", "--guest-tables", "4") as room:
        yield room


@pytest.fixture
def owner(room):
    owner = Person(room.url)
    owner.api("owner", key=room.owner_key)
    yield owner
    owner.api("owner/door", invitation_only=False)
    clear(owner, all=True)


def clear(owner, **whom):
    owner.api("owner/clear", **whom)
    while (held := owner.api("owner/guests"))["clearing"]:
        time.sleep(0.05)
    return held


def imported(person, data=HANDS):
    status, text, _ = person.request("api/imports?name=hands.txt", data)
    assert status == 200, text
    while not (report := person.api("imports"))["done"]:
        time.sleep(0.05)
    return report


def refusal(person, path, body=None):
    status, text, _ = person.request(path, body)
    return status, json.loads(text)["error"]


def announce_upload(room, person, size):
    """Sends the headers, and none of the body."""
    link = socket.create_connection(("127.0.0.1", room.port), timeout=30)
    link.sendall(
        f"POST /api/imports?name=a.txt HTTP/1.1\r\nHost: localhost\r\nCookie: {person.cookie}\r\n"
        f"Content-Length: {size}\r\n\r\n".encode()
    )
    return link


def test_a_guest_is_refused_the_page_and_its_api(room, owner):
    guest = Person(room.url)
    assert [person.api("lobby")["owner"] for person in (owner, guest)] == [True, False]
    assert [person.request("owner")[0] for person in (owner, guest)] == [200, 403]
    for path, body in [
        ("guests", None), ("door", None), ("door", {"invitation_only": True}),
        ("clear", {"all": True}), ("invitation", {}),
    ]:  # fmt: skip
        assert refusal(guest, f"api/owner/{path}", body)[0] == 403


@pytest.mark.parametrize("whom", [{}, {"guest": None}, {"guest": ""}, {"guest": "a", "all": True}])
def test_clearing_must_say_whom(owner, whom):
    assert owner.request("api/owner/clear", whom)[0] == 400


def test_the_owner_sees_what_guests_hold_and_clears_one_or_all(room, owner):
    ann, bob = Person(room.url), Person(room.url)
    own = owner.api("solo", game="razz")["id"]
    added = [imported(person) for person in (owner, ann)][1]["added"]
    table = ann.api("home", player="<b>Ann")["id"]
    for game in ("razz", "gbu", "badugi"):
        bob.api("solo", game=game)
    assert "quota of 4 tables" in refusal(Person(room.url), "api/solo", {"game": "razz"})[1]
    held = owner.api("owner/guests")
    guests = {guest["name"]: guest for guest in held["guests"]}
    counts = {name: (guest["tables"], guest["hands"]) for name, guest in guests.items()}
    assert not any(guest["friend"] for guest in guests.values())
    assert counts == {"<b>Ann": (1, added), None: (3, 0)}
    assert sum(guest["bytes"] for guest in guests.values()) == sum(held["bytes"].values())
    with ann.visit(table) as page:
        assert clear(owner, guest=guests["<b>Ann"]["id"])["tables"] == 3
        assert "removed this table" in page.answer()["message"]
    assert (ann.api("hands")["count"], len(bob.api("lobby")["tables"])) == (0, 3)
    held = clear(owner, all=True)
    assert (held["guests"], sum(held["bytes"].values())) == ([], 0)
    assert (owner.api("solo", game="razz")["id"], owner.api("hands")["count"]) == (own, added)
    with closing(Store.for_reading(room.log.parent)) as store:
        assert audit(store).faults == []


def test_an_upload_is_refused_unread_and_one_in_flight_counts_until_cleared(room, owner):
    with announce_upload(room, Person(room.url), 900_000) as link:
        answer = link.recv(4096)
        assert b" 400 " in answer
        assert b"quota of 1 MB" in (answer if b"error" in answer else link.recv(4096))
    with announce_upload(room, Person(room.url), 799_000) as link:
        assert imported(Person(room.url))["added"]  # Announcing one holds nothing.
        clear(owner, all=True)
    with announce_upload(room, Person(room.url), 799_000) as link:
        link.sendall(b"x" * 798_999)
        while owner.api("owner/guests")["bytes"]["uploads"] < 798_999:
            time.sleep(0.05)
        assert "quota" in refusal(Person(room.url), "api/imports?name=a.txt", HANDS)[1]
        assert imported(owner, HANDS + b"\n" * 10**6)["failure"] is None
        assert clear(owner, all=True)["bytes"]["uploads"] == 0
        assert b" 400 " in link.recv(4096)
    assert imported(Person(room.url))["added"]


def test_a_flood_of_new_tables_slows_neither_the_owner_nor_a_browser(room, owner):
    script, statuses = {"Cookie": "none=1"}, []
    guest = Person(room.url)
    while 429 not in statuses:
        statuses.append(guest.request("api/solo", {"game": "razz"}, script)[0])
        assert len(statuses) < 5000
    clear(owner, all=True)
    assert Person(room.url).api("solo", game="razz")["id"]
    assert owner.api("solo", game="gbu", fresh=True) == owner.api("solo", game="gbu", fresh=True)


def test_a_stranger_reaches_nothing_costly_in_a_room_by_invitation(room, owner):
    owner.api("owner/door", invitation_only=True)
    stranger = Person(room.url)
    assert "by invitation only" in stranger.request("")[1]
    assert "by invitation only" in stranger.request("odds")[1]
    reached = set()
    for route in (route for router in ROUTERS for route in router.routes):
        for method in getattr(route, "methods", set()) - {"HEAD"}:
            path = route.path_format.format(game="razz", hand=1, drill="wins", situation="steal")[
                1:
            ]
            if stranger.request(path, {} if method == "POST" else None)[0] != 403:
                reached.add(path)
    assert reached == {
        "", "table", "rules/razz", "api/lobby", "api/owner", "api/join", "api/invite",
        "api/ledger", "api/ledger/lines", "rules/house-variant",
        "tournament", "clock", "api/tournament/results",
    }  # fmt: skip


def test_a_tables_link_or_the_rooms_lets_people_in_until_it_is_renewed(room, owner):
    link = owner.api("owner/door", invitation_only=True)["url"]
    address, _, key = link.partition("#invitation=")
    friend, invited, late = (Person(room.url) for _ in range(3))
    with friend.visit(owner.api("home", player="Olive")["id"]) as page:
        assert page.send("sit", name="Fay")["type"] == "ack"
    invited.api("join", key=key)
    assert json.loads(owner.request("api/owner/invitation", {})[1])["url"] != link
    assert "replaced" in refusal(late, "api/join", {"key": key})[1]
    answers = [each.request("api/solo", {"game": "razz"})[0] for each in (friend, invited, late)]
    assert (answers, address) == ([200, 200, 403], room.url)


def test_a_removed_player_can_still_read_the_ledger(room, owner):
    table, guest = owner.api("home", player="Olive")["id"], Person(room.url)
    with guest.visit(table) as page, owner.visit(table) as host:
        page.send("sit", name="Gus")
        host.send("remove", name="Gus")
    assert [past["id"] for past in guest.api("lobby")["past"]] == [table]
    assert [line["name"] for line in guest.api("ledger/lines", table=table)["ledger"]][-1] == "Gus"
    assert "Gus" in guest.request("api/ledger", {"table": table})[1]


def test_the_flags_are_remembered_and_a_log_holds_no_invitation(tmp_path):
    flags = ("--invitation-only", "--guest-space", "0", "--public-url", "https://example.org/")
    with running_room(tmp_path, *flags) as room:
        log = room.log.read_text()
        assert ("Nobody can come in yet" in log, "#invitation" in log) == (True, False)
    with running_room(tmp_path) as room:
        assert not Person(room.url).api("lobby")["admitted"]
    with running_room(tmp_path, "--open-to-all") as room:
        for path in ("solo", "reviews", "practice/badugi/wins"):
            assert "quota of 0" in refusal(Person(room.url), f"api/{path}", {"game": "razz"})[1]


@pytest.mark.parametrize(
    ("size", "bytes_"), [("500MB", 5e8), ("2.5 gb", 2.5e9), ("1GiB", 2**30), ("3G", 3e9), ("0", 0)]
)
def test_a_size_is_read_as_people_write_it(size, bytes_):
    assert serve._bytes_in(size) == bytes_


@pytest.mark.parametrize("size", ["500", "1,5GB", "-1GB", "lots", ""])
def test_an_unclear_size_is_refused(size, tmp_path, capsys):
    assert run(["serve", "--data", str(tmp_path), f"--guest-space={size}"]) == 2
    assert "such as 500MB" in capsys.readouterr().err


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path)
    evening.time = time.time()
    evening.site = Site(evening.room, tmp_path, Address("0.0.0.0"))
    with closing(evening.room.store), closing(evening.site.workers):
        yield evening


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "cp437", "utf-8"])
def test_the_qr_code_prints_in_any_encoding(evening, monkeypatch, encoding):
    written = io.BytesIO()
    console = io.TextIOWrapper(written, encoding, errors="replace", write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    serve._invite(evening.site)
    text = written.getvalue().decode(encoding)
    assert ("?" not in text, "█" in text or "\x1b[7m" in text) == (True, True)


def test_a_flood_of_unplayed_tables_pushes_out_no_played_one(evening):
    room, housekeeper = evening.room, Housekeeper(evening.site)
    pages = evening.host("Ann", "Bob", games=["razz"])
    evening.play_out(pages)
    for page in pages:
        page.close()
    room.quota.set_limits(most_tables=8)
    evening.time += 2 * usage.OPEN_GIVES_WAY
    for stranger in "abcdefg":
        room.new_solo(stranger, "razz", 2, "easy", {})
    for wait, left in [(0, 8), (3600, 6)]:
        evening.time += wait
        asyncio.run(housekeeper.recount())
        asyncio.run(housekeeper.tidy())
        assert (room.quota.held.tables, len(room.tables_of("Bob"))) == (left, 1)


@pytest.mark.parametrize("claimed", [False, True])
def test_a_full_room_does_not_stay_full(evening, claimed):
    room, housekeeper = evening.room, Housekeeper(evening.site)
    if claimed:
        room.admission.add_owner(digest("owner"))
    pages = evening.host("Ann", "Bob", games=["razz"])
    evening.play_out(pages)
    for page in pages:
        page.close()
    room.quota.set_limits(most_bytes=1000)

    def after(seconds):
        evening.time += seconds
        for _ in range(3):
            asyncio.run(housekeeper.recount())
            asyncio.run(housekeeper.tidy())
        with evening.site.archive.reading() as db:
            return len(room.store.rows("SELECT 1 FROM tables")), count_hands(db, "Bob")

    assert after(3600) == (1, 1)
    assert after(usage.OPEN_GIVES_WAY) == (0, 1)
    assert after(AWAY_GIVES_WAY) == (0, 0 if claimed else 1)
    assert room.quota.is_full != claimed

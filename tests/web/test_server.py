"""A real server process, met as browsers and scripts meet it."""

import csv
import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

import standpat
from standpat.games.catalog import GAMES
from tests.support.client import Person, calm_move
from tests.support.server import running_room


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room")) as room:
        yield room


@pytest.fixture
def ann(room):
    return Person(room.url)


def test_the_first_page_names_the_games_and_sends_a_policy(ann):
    status, html, headers = ann.request("")
    assert status == 200
    assert all(game.title in html for game in GAMES.values())
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "HttpOnly; SameSite=Lax" in headers["Set-Cookie"]


def test_it_listens_on_loopback(room):
    assert room.url.startswith("http://127.0.0.1:")


@pytest.mark.parametrize("path", ["nowhere", "rules/holdem", "docs", "static/../app.py"])
def test_a_missing_page_is_a_404(ann, path):
    assert ann.request(path)[0] == 404


@pytest.mark.parametrize("host", ["cards.example", "localhost.cards.example", "a@localhost"])
def test_a_strange_host_header_is_refused(ann, host):
    status, text, _ = ann.request("", headers={"Host": host})
    assert (status, "--public-url" in text) == (400, True)


@pytest.mark.parametrize("origin", ["http://cards.example", "null", "http://127.0.0.1:1"])
def test_another_site_can_neither_post_nor_open_a_socket(ann, origin):
    assert ann.request("api/solo", {"game": "razz"}, {"Origin": origin})[0] == 403
    table = ann.api("solo", game="razz")["id"]
    with pytest.raises(InvalidStatus, match="403"):
        ann.visit(table, origin=origin)
    with ann.visit(table, origin=ann.url.rstrip("/")) as page:
        assert page.state["scene"]["game"] == "razz"


@pytest.mark.parametrize(
    ("body", "status", "why"),
    [
        (b"{", 400, "JSON"),
        ({"game": "holdem"}, 400, "There is no game 'holdem'"),
        ({"game": "razz", "opponents": "5"}, 400, "'opponents' will not do"),
        ({"game": "razz", "settings": {"small_blind": 99}}, 400, "more than the big blind"),
        ({"game": "razz", "level": "x" * 400_000}, 413, "400,000 bytes"),
    ],
)
def test_a_bad_request_gets_its_cause(ann, body, status, why):
    answer = ann.request("api/solo", body)
    assert (answer[0], why in json.loads(answer[1])["error"]) == (status, True)


def test_a_malformed_or_oversized_message_gets_an_error_and_harms_no_table(ann):
    with ann.visit(ann.api("solo", game="baibuu", opponents=0)["id"]) as page:
        turn = page.await_turn()["turn"]
        play = {"type": "play", "id": "x", "turn": turn}
        for bad in (
            "", "{", "[]", "null", "[" * 4000, b"\xff", "x" * 1_000_000, '{"type": "\\ud800"}',
            json.dumps({"type": ["play"]}), json.dumps(play), json.dumps(play | {"move": 7}),
            json.dumps(play | {"move": "wager 1e9"}), json.dumps(play | {"move": "fold"}),
            '{"type": "open", "table": "again"}', '{"type": "close", "id": "y"}',
        ):  # fmt: skip
            page.socket.send(bad)
            answer = page.answer()
            assert (answer["type"], answer["fatal"]) == ("error", False)
            assert "went wrong" not in answer["message"]
        assert page.send("play", turn=turn, move="wager 10")["type"] == "ack"


def test_chatter_and_floods_are_refused_in_words(ann):
    with ann.visit(ann.api("home", player="Ann")["id"]) as page:
        answers = []
        while len(answers) < 500 and "chatting too fast" not in str(answers[-1:]):
            answers.append(page.send("chat", text="hello"))
        assert 5 < len(answers) < 500
        for _ in range(200):
            page.socket.send('{"type": "ping"}')
        assert any("30 messages a second" in page.answer().get("message", "") for _ in range(200))


def test_a_guest_on_loopback_is_no_host_and_reaches_nobody_elses_table(room, ann):
    solo, home = ann.api("solo", game="badugi")["id"], ann.api("home", player="Ann")["id"]
    bob = Person(room.url)
    assert bob.api("lobby")["tables"] == []
    with bob.visit(solo) as page:
        assert (page.state, page.heard[0]["fatal"]) == (None, True)
    assert {bob.request(f"api/{name}", {"table": solo})[0] for name in ("ledger", "invite")} == {
        404
    }
    with bob.visit(home) as page:
        assert page.send("pause", paused=False)["message"] == "Only the host can do that."


def test_the_owners_link_gives_any_browser_the_same_tables(room, ann):
    assert ann.request("api/owner", {"key": "guess"})[0] == 400
    ann.api("owner", key=room.owner_key)
    table = ann.api("solo", game="gbu")["id"]
    fresh, played = Person(room.url), Person(room.url)
    own = played.api("solo", game="gbu")["id"]
    for browser in (fresh, played):
        browser.api("owner", key=room.owner_key)
    assert (fresh.api("solo", game="gbu")["id"], played.api("solo", game="gbu")["id"]) == (
        table,
        own,
    )


def test_a_name_stays_text_in_the_ledgers_csv(ann):
    table = ann.api("home", player='=1+1,"x"', evening={"games": ["baibuu"]})["id"]
    text = ann.request("api/ledger", {"table": table})[1]
    assert list(csv.reader(text.lstrip("\ufeff").splitlines())) == [
        ["name", "kind", "bought", "stack", "net"],
        ['\'=1+1,"x"', "person", "1000", "1000", "0"],
        ["The house", "house", "0", "0", "0"],
    ]


def test_a_page_that_reads_nothing_is_dropped_and_holds_nobody_up(room, ann):
    table = ann.api("home", player="Ann", evening={"games": ["razz"], "computers": 5})["id"]
    with socket.socket() as deaf, ann.visit(table) as page:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", room.port))
        deaf.sendall(
            b"GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
        )
        assert b" 101 " in deaf.recv(1024)
        hello = json.dumps({"type": "open", "table": table}).encode()
        deaf.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
        assert page.hear()["table"]["watchers"] == 1
        page.send("pause", paused=False)
        for _ in range(60):
            with ann.visit(table) as tab:  # Each socket has its own allowance of messages.
                for _ in range(100):
                    assert tab.send("sit_out", out=False)["type"] == "ack"
                if not tab.state["table"]["watchers"]:
                    return
        pytest.fail("The deaf page was never dropped.")


def test_a_second_server_on_the_same_folder_is_refused(room):
    command = [sys.executable, "-m", "standpat", "--no-browser", "--data", str(room.log.parent)]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (second.returncode, "already using" in second.stderr) == (1, True)


def test_a_killed_server_comes_back_to_the_same_hands_and_logs_no_secret(tmp_path):
    with running_room(tmp_path) as room, ExitStack() as pages:
        ann, before = Person(room.url), {}
        for game in GAMES:
            page = pages.enter_context(ann.visit(ann.api("solo", game=game, level="easy")["id"]))
            if choices := page.await_turn():
                assert page.send("play", turn=choices["turn"], move=calm_move(choices))["id"]
            while page.state["scene"]["turn"] not in ([0], []):
                page.hear()
            before[game] = page.state
        room.kill()
        secrets = [room.owner_key, ann.cookie.partition("=")[2], page.state["table"]["id"]]
        assert not any(secret in room.log.read_text() for secret in secrets)
    with running_room(tmp_path, "--port", str(room.port)):
        for game, state in before.items():
            with ann.visit(ann.api("solo", game=game)["id"]) as page:
                assert page.state["scene"] == state["scene"]
                assert page.state["choices"] == state["choices"]


def test_the_owners_link_leaves_a_browser_its_imported_hands(room, ann):
    Person(room.url).api("owner", key=room.owner_key)
    hand = standpat.deal("razz", 2, seed=1)
    while not hand.is_over:
        hand.play(hand.legal_moves[0])
    assert ann.request("api/imports?name=one.phh", standpat.to_phh(hand).encode())[0] == 200
    while not ann.api("imports")["done"]:
        time.sleep(0.05)
    ann.api("owner", key=room.owner_key)
    assert ann.api("hands")["count"] == 1

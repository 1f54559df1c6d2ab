"""A client written against the room of release 0.1.0: its pages, routes and socket messages.

A failure here means that such a client breaks, so mend the product and not the test.
"""

import csv
import json
from pathlib import Path

import pytest

from tests.release.outside import (
    GAMES,
    Browser,
    has,
    next_to_act,
    play_out,
    poor_move,
    serving,
    until,
)

HISTORIES = Path(__file__).parent / "0.1.0/histories"
SETTINGS = {
    "limit": "fixed", "stack": 500, "small_bet": 20, "big_bet": 40, "small_blind": 10,
    "big_blind": 20, "ante": 1, "razz_ante": 4, "bring_in": 8, "cap": 3, "min_wager": 5,
    "max_wager": 100, "ties": "push", "commission": 5,
}  # fmt: skip
EVENING = {
    "games": ["gbu", "razz"], "mix": "rotation", "hands_each": 4, "clock": 600, "time_bank": 10,
    "computers": 0, "level": "easy", "hints": True,
}  # fmt: skip
ADVICE = "seat options basis best reason equity notes"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), "--host", "127.0.0.1") as running:
        yield running


@pytest.fixture
def browser(room):
    return Browser(room.url)


def test_the_pages_keep_their_addresses(browser):
    front = browser.text("")
    assert all(title in front for title in ("Badugi", "Razz", "the Ugly", "Bai Buu"))
    sections = ("rules", "stats", "leaks", "practice", "charts")
    paths = [f"{section}/{game}" for section in sections for game in GAMES]
    others = "practice/razz/five", "practice/razz/mistakes", "odds?game=razz&hand=A23&hand=678"
    for path in ("table", "hands", *others, *paths):
        assert "<html" in browser.text(path)


def test_the_lobby_the_owner_and_refusals(room, browser):
    lobby = browser.get("lobby")
    has(lobby, "name reachable level tables")
    has(lobby["defaults"], " ".join(SETTINGS))
    has(lobby["levels"][0], "label about")
    assert {"easy", "mixed", "tough", "strong"} <= {level["name"] for level in lobby["levels"]}
    browser.post("owner", key=room.owner_key)
    table = browser.post("solo", game="razz")["id"]
    phone = Browser(room.url)
    phone.post("owner", key=room.owner_key)
    (summary,) = phone.get("lobby")["tables"]
    has(summary, "kind name game stakes hands stack opponents level settings")
    assert summary["id"] == table == phone.post("solo", game="razz")["id"]
    status, text = browser.request("api/solo", {"game": "no such game"})
    assert (status, bool(json.loads(text)["error"])) == (400, True)
    with Browser(room.url).at(table) as page:
        assert (page.first["type"], page.first["fatal"]) == ("error", True)


@pytest.mark.parametrize("game", GAMES)
def test_a_solo_hand_with_a_hint_and_a_review(browser, game):
    asked = {"fresh": True, "opponents": 2, "level": "easy", "settings": SETTINGS}
    table = browser.post("solo", game=game, **asked)["id"]
    with browser.at(table) as page:
        assert page.first["fresh"]
        assert SETTINGS.items() <= page.first["table"]["settings"].items()
        browser.post("hint/warm", table=table)
        # Any decision will do but a wager, the dice or a natural's.
        while not (next_to_act(page) and (game != "baibuu" or page.now["choices"]["settings"])):
            if page.now["choices"]:
                page.play()
            else:
                page.do("next", after=page.now["scene"]["number"])
        turn = page.now["choices"]["turn"]
        advice = until(lambda: browser.post("hint", table=table, turn=turn)["advice"])
        has(advice, ADVICE)
        page.play(next(o["move"] for o in advice["options"] if o["action"] == advice["best"]))
        has(page.ask("play", turn=turn, move="fold"), "id message fatal")
        number = play_out(page)["number"]
        assert page.now["scene"]["results"]
    assert "<html" in browser.text(f"hands/latest?game={game}&number={number}")
    hand = next(row for row in browser.get("hands")["hands"] if row["number"] == str(number))
    review = browser.get(f"hands/{hand['id']}/review")
    has(review, "marks currency purse warning")
    has(review["decisions"][0], "move round label mark lost bets_lost kind why_not advice cost")


def test_a_home_game(room, browser):
    asked = {"name": "Friday", "player": "Ann", "size": 4, "settings": SETTINGS}
    table = browser.post("home", **asked, evening=EVENING)["id"]
    invitation = browser.post("invite", table=table)
    assert f"table#{table}" in invitation["url"]
    assert invitation["qr"].startswith("data:image/")
    friend, third, phone = (Browser(room.url) for _ in range(3))
    with browser.at(table) as host:
        assert EVENING.items() <= host.first["table"]["evening"].items()
        with third.at(table) as page:
            page.do("sit", name="Cy")
            page.do("sit_out", out=True)
            assert page.now["table"]["seats"][page.now["table"]["you"]["seat"]]["sitting_out"]
            page.do("leave")
            assert page.now["table"]["you"]["seat"] is None
            host.do("remove", name="Cy")
        with friend.at(table) as page:
            page.do("sit", name="Bo", seat=2)
            page.do("chat", text="Good luck")
            assert page.ask("pause", paused=False)["type"] == "error"
            claim = page.do("move_seat")["claim"]
        assert claim in friend.post("invite", table=table, claim=claim)["url"]
        with phone.at(table, claim) as guest:
            assert guest.first["table"]["you"]["seat"] == 2
            assert ("Bo", "Good luck") in [(c["name"], c["text"]) for c in guest.first["chat"]]
            host.do("pause", paused=False)
            loser = next_to_act(host, guest)
            winner = guest if loser is host else host
            host.do("pause", paused=True)
            winner.ask("ping")
            winner.do("check_fold", on=True, hand=1, round=winner.now["scene"]["round"])
            loser.play("fold")
            winner.do("show", hand=1)
            assert winner.now["frames"][0]["kind"] == "show"
            loser.do("top_up")
        host.do("configure", settings={"small_bet": 40}, evening={"hints": False})
        assert host.now["table"]["settings"]["big_bet"] == 80
        lines = list(csv.DictReader(browser.text("api/ledger", {"table": table}).splitlines()))
        has(lines[0], "name kind bought stack")
        assert sum(int(line["net"]) for line in lines) == 0
        host.do("close")
        until(lambda: host.ask("ping")["type"] == "pong" and host.now["table"]["closed"])


def test_dealers_choice(browser):
    evening = EVENING | {"mix": "choice", "computers": 1}
    with browser.at(browser.post("home", player="Ann", evening=evening)["id"]) as page:
        page.do("pause", paused=False)
        until(lambda: page.ask("ping") and page.now["table"]["chooser"] is not None)
        page.do("choose", game="razz")
        assert page.now["table"]["game"] == "razz"


def test_imports_reviews_practice_and_removal(browser):
    packed = b""
    for name in ("fulltilt.txt", "pokerstars-razz.txt"):
        content = (HISTORIES / name).read_bytes()
        packed += json.dumps([name, len(content)]).encode() + b"\n" + content
    report = browser.upload(None, packed)
    has(report, "part known skipped unfinished errors passed_over problems after")
    assert (report["added"], report["failure"]) == (3, None)
    wanted = f"game=razz&purse=imported&since=1&until=4000000000&after={report['after']}"
    won, lost = browser.get(f"hands?{wanted}&order=best&page=1")["hands"]
    assert (won["number"], lost["number"]) == ("2001", "3002")
    assert "<html" in browser.text(f"hands/{won['id']}")
    progress = browser.review_all(game="badugi")
    has(progress, "total inaccurate blunders unjudged game purse")
    assert (progress["reviewed"], progress["failure"]) == (1, None)
    has(browser.get("reviews"), "waiting sitting")
    assert browser.get("leaks?game=badugi")["reviewed"] == 1
    for path in ("imports/stop", "reviews/stop", "practice/razz/mistakes/again"):
        browser.post(path)
    assert browser.post("hands/remove", purse="imported", game="razz")["removed"] == 2
    assert browser.get("hands")["count"] == 1


def test_a_mistake_is_practised(browser):
    with browser.at(browser.post("solo", game="baibuu", opponents=0)["id"]) as page:
        while not (mistake := browser.get("practice/baibuu/mistakes")["mistake"]):
            page.do("next", after=play_out(page, choose=poor_move)["number"])
            browser.review_all()
    named = {key: mistake[key] for key in ("hand", "number", "showing")}
    move = mistake["choices"]["settings"][0]["move"]
    verdict = browser.post("practice/baibuu/mistakes", **named, move=move)
    has(verdict, "count right repeated label cost advice currency then")
    assert verdict["counted"]


def test_drills_odds_and_charts(browser):
    question = browser.get("practice/razz/wins")["question"]
    has(question, "prompt rows wild pick")
    named = {key: question[key] for key in ("number", "level")}
    verdict = browser.post("practice/razz/wins", **named, answer=question["choices"][0])
    has(verdict, "right answer why remark rows counted")
    assert verdict["progress"]["answered"] == 1
    asked = {"dead": "", "board": "", "draws": None, "effort": "usual"}
    odds = browser.post("odds", game="razz", hands=["A23", "678"], **asked)
    has(odds, "exact samples unseen")
    has(odds["players"][0], "hand win tie stderr finishes holds outs")
    assert odds["players"][0]["equity"] == pytest.approx(0.595582, abs=0.005)
    best = browser.post("odds/ways", hand="Q8A4", ties="house", commission=0)["ways"][0]
    has(best, "parts house win push lose")
    assert best["ev"] == pytest.approx(-0.3053, abs=1e-4)
    edges = browser.post("odds/edge", ties="push", commission=0)
    has(edges, "simple house")
    assert edges["best"] == pytest.approx(-0.006025, abs=1e-6)
    has(browser.get("charts/baibuu"), "title controls")

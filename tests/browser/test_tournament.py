"""Tournaments at the table page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phones import SCREENS, busiest
from tests.browser.player import PHONE, intercept
from tests.browser.rigged import rigged_room
from tests.browser.test_phones import ADVICE, REASON, TOAST, assert_none, faults_on
from tests.browser.tournaments import (
    SCENE,
    bet_to_the_end,
    command,
    deal_next,
    dealt_in,
    level,
    made,
    menu,
    sit_at,
    standings,
    started,
    strip,
)

pytestmark = pytest.mark.browser

# One raise puts a starting stack all in.
SHORT = {"stack": 30, "levels": [level(20)]}
DEEP = {"stack": 1000, "levels": [level(20)]}


@pytest.fixture
def room(tmp_path):
    """Its clock stands still, so no test waits for the next deal or races it."""
    with rigged_room(tmp_path) as rigged:
        yield rigged


def is_out(player):
    return "You finished" in player.dock.inner_text()


def test_two_tables_play_to_a_winner_and_a_phone_reloads_while_it_is_moved(visit, room):
    players = {"Ann": visit(), **{name: visit(PHONE) for name in ("Bo", "Cy", "Di")}}
    host = players["Ann"]
    started(players, SHORT | {"prizes": [65, 35]}, table_size=3)
    stayers = dealt_in(host)
    others = sorted(players.keys() - stayers)
    assert len(stayers) == len(others) == 2
    expect(strip(host)).to_contain_text("4 of 4 left")

    bet_to_the_end([players[name] for name in others])
    loser, mover = sorted(others, key=lambda name: not is_out(players[name]))
    phone = players[mover]
    expect(players[loser].dock).to_contain_text("You finished 4th of 4.")
    expect(strip(phone)).to_contain_text("3 of 4 left You are 1st")
    expect(host.page.locator("#stakes")).to_contain_text("Hand for hand")

    # The old page has gone, and the new one has not connected, when the move is made.
    script = phone.hold("**/table/main.js")
    phone.page.reload(wait_until="commit")
    loading = script()
    strip(host).click()
    movers_row = host.page.locator("#overview tr", has_text=mover)
    expect(movers_row).to_contain_text("offline")
    host.page.keyboard.press("Escape")
    room.hurry()
    expect(host.page.locator("#chat-lines")).to_contain_text(f"{mover} comes from table")
    loading.continue_()
    phone.expect_toast("You were moved to the final table.")
    expect(phone.dock).to_contain_text("You were moved to the final table.")
    expect(phone.dock).to_contain_text("You are dealt in from the next hand.")
    assert dealt_in(phone) == stayers
    assert loser not in phone.page.locator("#log").inner_text()
    # A page that stayed open follows too.
    players[loser].expect_toast("The table that you were watching broke up.")
    players[loser].until(lambda: dealt_in(players[loser]) == stayers)
    assert loser not in players[loser].page.locator("#log").inner_text()

    everyone = list(players.values())
    bet_to_the_end(everyone)
    deal_next(room, everyone)
    seated = {each["name"]: each["stack"] for each in phone.page.evaluate(SCENE)["players"]}
    assert mover in seated
    expect(phone.page.locator(".near .name")).to_have_text(mover)
    bet_to_the_end(everyone)
    while host.state != "ended":
        deal_next(room, everyone)
        bet_to_the_end(everyone)

    phone.button("Results").click()
    rows = standings(phone)
    assert [(place, points) for place, _, points in rows] == [
        ("1st", "260"), ("2nd", "140"), ("3rd", ""), ("4th", ""),
    ]  # fmt: skip
    order = [name.split()[0] for _, name, _ in rows]
    assert sorted(order) == sorted(players)
    assert order[3] == loser
    expect(players[order[0]].dock).to_contain_text("You won the tournament, and 260 points.")
    expect(players[order[1]].dock).to_contain_text(
        f"{order[0]} wins the tournament. You finished 2nd of 4, and won 140 points."
    )


def sit_and_go(player, **wish):
    player._open("api/sit-and-go", {"games": ["razz"], "fresh": True, **wish})
    expect(strip(player)).to_be_visible()


def give_up(player):
    """Takes the step that commits the least."""
    steps = re.compile("Fold|Check|Bring in|Stand pat|anyway|Next hand")
    player.dock.get_by_role("button", name=steps, disabled=False).first.click()


def test_a_sit_and_go_is_reloaded_lost_skipped_to_its_end_and_played_again(visit, room, faults):
    # Three tie with the best hand there is, and the fourth has four kings.
    room.deck = "As 2h 3d 4c Ah 2d 3c 4s Ad 2c 3s 4h Ks Kh Kd Kc"
    you = visit(PHONE)
    page = you.page
    sit_and_go(you, games=["badugi"], players=4, limit="no", level="easy")
    expect(strip(you)).to_contain_text(
        re.compile(r"Level 1 \d+ hands Next No limit .* 4 of 4 left")
    )
    you.play_until("move")
    before = (you.hand(), strip(you).inner_text())
    page.reload()
    assert you.wait() == "move"
    assert (you.hand(), strip(you).inner_text()) == before

    while (state := you.wait()) != "over" or not is_out(you):
        if state == "move" and "Ks" in you.hand():
            for amount in page.locator(".sizing button").all()[-1:]:
                amount.click()
            you.dock.locator(".moves button:enabled").last.click()
        else:
            give_up(you)
    expect(you.dock).to_contain_text("You finished 4th of 4.")
    expect(strip(you)).to_contain_text("3 of 4 left You came 4th")
    last = page.evaluate(f"{SCENE}.number")
    room.deck = ""
    you.button("Watch on").click()
    expect(you.button("Next hand")).to_be_visible()
    assert page.evaluate(f"{SCENE}.number") == last + 1
    assert "You" not in dealt_in(you)

    # Three hands too good to fold bring the end sooner.
    room.deck = "As 2h 3d 4c Ah 2d 3c 5s Ad 2c 3s 6h"
    you.button("Skip to the end").click()
    expect(you.dock).to_have_attribute("data-state", "ended")
    rows = standings(you)
    assert [row[0] for row in rows] == ["1st", "2nd", "3rd", "4th"]
    assert [row[0] for row in rows if row[1].strip() == "You"] == ["4th"]
    assert sum(int(row[2] or 0) for row in rows) == 400
    assert faults(page) == []
    page.reload()
    assert standings(you) == rows
    finished = page.url
    page.locator("#overview").get_by_role("button", name="Play again").click()
    expect(page).not_to_have_url(finished)
    expect(strip(you)).to_contain_text(re.compile(r"Level 1 \d+ hands Next No limit .* 4 left"))


def test_a_sit_and_go_tells_of_a_new_level_and_of_a_deal_that_is_refused(visit):
    you = visit(PHONE)
    sit_and_go(you, games=["razz", "gbu-stud"], players=2, level="easy")
    while you.wait() != "over" or "Level 2" not in strip(you).inner_text():
        give_up(you)
    you.expect_toast("Level 2 from the next hand: Seven-card Good, Bad and Ugly. Limits")
    assert you.page.evaluate(f"{SCENE}.game") == "razz"
    expect(strip(you)).to_contain_text("You are 2nd")
    strip(you).click()
    you.button("Propose a deal").click()
    you.button("Equally").click()
    expect(you.dock).to_contain_text(re.compile(r"No deal: \w+ says no"))
    expect(you.page.locator("dialog[open]")).to_have_count(0)
    you.button("Next hand").click()
    expect(you.page.locator("card-felt")).to_have_attribute("data-game", "gbu-stud")


def test_the_last_one_out_stays_out_and_a_watcher_is_not_told_before_seeing_the_cards(visit):
    players, watcher = (
        {"Ann": visit(PHONE), "Bo": visit(PHONE)},
        visit(PHONE, None, "reduce", speed="slow"),
    )
    page, tournament = watcher.page, started(players, SHORT | {"late_levels": 1, "re_entries": 1})
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    sit_at(watcher, tournament)
    bet_to_the_end(list(players.values()))
    winner, loser = sorted(players.values(), key=is_out)
    expect(winner.dock).to_contain_text(re.compile(r"anyone enters again\. 0:\d\d"))
    expect(loser.button("Enter again")).to_be_visible()
    loser.button("Stay out").click()
    expect(winner.dock).to_contain_text("You won the tournament, and 200 points.")

    # The room sends this after the end, so the page has then heard of that too.
    command(players["Bo"], tournament, type="chat", text="Good game")
    expect(page.locator("#chat-lines")).to_contain_text("Good game")
    expect(strip(watcher)).to_contain_text("2 of 2 left")
    expect(page.locator("#room")).not_to_contain_text(re.compile("is out|wins the tournament"))
    page.clock.resume()
    expect(strip(watcher)).to_contain_text("Over")
    expect(page.locator("#chat-lines")).to_contain_text("wins the tournament")


def test_a_deal_is_refused_and_another_is_accepted(visit, room, faults):
    players = {"Ann": visit(), "Bo": visit(PHONE)}
    ann, bo = everyone = list(players.values())
    started(players, DEEP | {"prizes": [70, 30]})

    def propose(player, method):
        strip(player).click()
        player.button("Propose a deal").click()
        player.button(method).click()
        expect(player.page.locator("dialog[open]")).to_have_count(0)
        folder = ann.until(lambda: next((each for each in everyone if each.state == "move"), None))
        while folder.button("Fold").is_disabled():
            folder.act()
            folder = next(each for each in everyone if each is not folder)
            expect(folder.dock).to_have_attribute("data-state", "move")
        folder.button("Fold").click()

    propose(ann, "By chips")
    bo.expect_toast("Ann proposes a deal.")
    bo.button("Refuse and play on").click()
    ann.expect_toast("No deal: Bo says no.")
    expect(ann.page.locator("#deal")).to_be_hidden()
    deal_next(room, everyone)

    propose(bo, "Equally")
    ann.button("Accept 100 points").click()
    expect(bo.page.locator("#deal tr", has_text="Ann")).to_contain_text("Yes")
    assert faults(bo.page) == []
    bo.page.reload()
    bo.button("Accept 100 points").click()
    for player in everyone:
        expect(player.dock).to_contain_text("Everyone accepts the deal")
        expect(player.dock).to_contain_text("100 points")
        expect(player.page.locator("#deal")).to_be_hidden()


def test_the_host_runs_the_clock_and_players_come_and_go(visit, room):
    players = {"Ann": visit(), "Bo": visit(PHONE)}
    host, bo = players.values()
    levels = [level(20, 10, break_after=5), level(40, 10), level(80, 10)]
    structure = DEEP | {"by": "time", "levels": levels, "late_levels": 2}
    tournament = made(players, structure, {"games": ["razz", "badugi"]}, players=3)
    bo.page.goto(f"{bo.url}table#{tournament}")
    expect(bo.page).to_have_url(f"{bo.url}tournament#{tournament}")
    command(host, tournament, type="start")
    for player in players.values():
        sit_at(player, tournament)
    expect(strip(bo)).to_contain_text("After a break: Badugi Limits 40/80")

    host.button("Tournament menu").click()
    links = host.page.locator("#home a").evaluate_all("links => links.map(({ href }) => href)")
    assert links == [f"{host.url}{page}#{tournament}" for page in ("tournament", "clock")]
    expect(host.page.locator("#home")).not_to_contain_text(re.compile("Ledger|Top up|Leave|stakes"))
    host.button("Pause").click()
    expect(strip(bo)).to_contain_text("Paused 10:00")
    menu(host, "Resume")
    expect(strip(bo)).to_contain_text("Level 1")

    menu(bo, "Step away")
    expect(bo.dock).to_contain_text("You are away")
    expect(host.page.locator(".seat", has_text="Bo")).to_contain_text("away")
    bet_to_the_end([host, bo])
    bo.button("I'm back").click()
    expect(host.page.locator(".seat", has_text="Bo")).not_to_contain_text("away")

    menu(host, "Next level")
    host.page.locator("#confirm-yes").click()
    expect(strip(bo)).to_contain_text(re.compile(r"Break \d:\d\d Then level 2"))
    expect(bo.dock).to_contain_text("on a break")
    menu(host, "End the break")
    bo.expect_toast("Level 2 from the next hand: Badugi, limits 40/80")

    late = visit(PHONE)
    sit_at(late, tournament)
    late.button("Enter late").click()
    late.page.get_by_label("Name to play under").fill("<b>Cy")
    late.page.keyboard.press("Enter")
    expect(strip(host)).to_contain_text("3 of 3 left")
    deal_next(room, [host, late])
    assert dealt_in(late) == {"Ann", "Bo", "<b>Cy"}

    menu(host, "Remove <b>Cy")
    host.page.locator("#confirm-yes").click()
    expect(late.dock).to_contain_text("The host has removed you")
    bo.page.goto("about:blank")
    menu(host, "Hand over Bo")
    link = host.page.get_by_label("Link", exact=True)
    expect(link).to_be_visible()
    other = visit(PHONE)
    other.page.goto(link.input_value())
    expect(other.page.locator(".near .name")).to_have_text("Bo")


def test_someone_who_is_out_watches_another_table_and_enters_again(visit, room):
    players = {name: visit(PHONE) for name in ("Ann", "Bo", "Cy", "Di")}
    structure = SHORT | {"late_levels": 1, "re_entries": 1}
    tournament = made(players, structure, table_size=3)
    command(players["Ann"], tournament, type="start")
    sit_at(players["Ann"], tournament)
    names = dealt_in(players["Ann"])
    sit_at(players[(names - {"Ann"}).pop()], tournament)
    bet_to_the_end([players[name] for name in names])
    (loser,) = [players[name] for name in names if is_out(players[name])]
    other = loser.button("Watch table").inner_text()[-1]
    loser.button("Watch table").click()
    expect(loser.page.locator("#stakes")).to_contain_text(f"Table {other}")
    assert dealt_in(loser) == players.keys() - names
    loser.page.goto("about:blank")
    sit_at(loser, tournament, f"?watch={other}")
    expect(loser.page.locator("#stakes")).to_contain_text(f"Table {other}")

    loser.button("Log and chat").click()
    loser.page.get_by_label("Message").fill("Unlucky")
    loser.page.keyboard.press("Enter")
    expect(loser.page.locator("#chat-lines")).to_contain_text("Unlucky")
    loser.page.keyboard.press("Escape")
    loser.button("Enter again").click()
    expect(strip(loser)).to_contain_text("4 of 4 left You are 2nd")


def test_the_busiest_scenes_fit_under_the_level_strip_with_a_toast_and_a_hint(visit):
    players = {"Ann": visit(PHONE), "Bo": visit(PHONE)}
    levels = [level(150_000, 90, break_after=5), level(250_000, 90)]
    structure = {"by": "time", "stack": 1_000_000, "levels": levels}
    started(players, structure, {"games": ["razz", "gbu-stud"], "hints": True})
    ann = players["Ann"]
    you = ann.until(lambda: next((each for each in players.values() if each.state == "move"), None))
    page = you.page
    intercept(page, "**/api/hint", lambda route: route.fulfill(json={"advice": ADVICE}))
    # As at its fullest, which would take 48 players to reach.
    page.locator("#stakes").evaluate("line => line.prepend('Hand for hand · ')")
    strip(you).locator("> :last-child").evaluate(
        "part => { part.innerHTML = part.innerHTML.replaceAll('2', '48').replace('1st', '48th'); }"
    )
    scenes = {game: busiest(game)["betting"] for game in ("razz", "gbu", "badugi")}
    scenes["paid"] = busiest("gbu")["paid"]
    found = faults_on(page, scenes, [*SCREENS, (667, 340), (768, 950)])
    you.button("Hint").click()
    expect(page.locator("#hint")).to_contain_text(REASON)
    page.evaluate(TOAST, "Level 2 from the next hand: Razz, limits 250,000/500,000, ante 50,000.")
    assert_none(found + faults_on(page, scenes, SCREENS[1::2]))

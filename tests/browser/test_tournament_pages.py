"""A tournament away from its tables: the lobby, the host's form, its own page and the clock."""

import csv
import json

import pytest
from playwright.sync_api import expect

from standpat.games.catalog import game_in
from standpat.games.facts import facts_of
from tests.browser.phones import OVERLAPS
from tests.browser.player import PHONE, intercept
from tests.browser.rigged import rigged_room
from tests.browser.tournaments import bet_to_the_end, command, level, made, started, strip
from tests.support.games import file_text

pytestmark = pytest.mark.browser

TELEVISION = {"width": 1920, "height": 1080}
MARKUP = "<b>Gus</b>"
# The machine may have no sound, so notes are counted in place of being played.
COUNT_NOTES = """window.notes = 0;
Object.assign(OscillatorNode.prototype, { start: () => notes++, stop() {} });
Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
AudioContext.prototype.resume = async () => {};"""


@pytest.fixture
def room(tmp_path):
    """Its clock stands still, so that nothing happens but what the test does."""
    with rigged_room(tmp_path) as rigged:
        yield rigged


def measured(page):
    return page.evaluate(f"() => {{ {OVERLAPS}; return overlaps(); }}")


def assert_fits_a_phone(player, faults):
    assert player.overflow() == 0
    assert [fault for fault in measured(player.page) if fault.endswith(" px")] == []
    assert faults(player.page) == []


def tournaments_of(player):
    return player.page.request.get(player.url + "api/lobby").json()["tournaments"]


def enter(player, link, name):
    player.page.goto(link)
    player.page.get_by_label("Your name").fill(name)
    player.button("Enter").click()


def ask_twice(player, button, route):
    """A double click whose answer comes after its second half. Gives the requests, as they come."""
    asked = []
    intercept(player.page, f"**/api/{route}", lambda held: asked.append(held))
    player.button(button).dblclick()
    player.until(lambda: asked)[0].continue_()
    return asked


def confirm(player):
    player.page.locator("#confirm-yes").click()


def test_a_host_on_a_phone_edits_the_structure_and_loses_nothing_to_a_refusal(visit, faults):
    host = visit(PHONE)
    page = host.page
    host.lobby()
    page.get_by_role("link", name="Host a tournament").click()
    expect(page.get_by_text("Bai Buu is played against the house")).to_be_visible()
    page.get_by_label("Your name").fill("Hana")
    for game in ("Badugi", "The Good, the Bad and the Ugly"):
        page.get_by_label(game, exact=True).uncheck()
    page.get_by_label("Hands", exact=True).check()
    page.get_by_label("Starting chips").fill("3000")
    page.get_by_label("Players, at most").fill("14")
    expect(page.get_by_text("With 14 players")).to_be_visible()

    page.get_by_text("Edit the levels and breaks").click()
    second = page.get_by_role("group", name="Level 2", exact=True)
    expect(second.get_by_label("Big blind")).to_be_hidden()
    second.get_by_label("Small bet").fill("900000")
    expect(second.get_by_label("Big bet")).to_have_value("1800000")
    page.get_by_label("Hands, every level").fill("7")
    page.get_by_label("The usual prizes").uncheck()
    page.get_by_label("1st place").fill("46")
    problem = page.locator(".way-on .problem")
    host.button("Open the tournament").click()
    expect(problem).to_contain_text("Level 3: the small bet falls from 900,000")
    expect(problem).to_be_in_viewport()

    page.reload()
    expect(page.get_by_label("Your name")).to_have_value("Hana")
    page.get_by_text("Edit the levels and breaks").click()
    expect(second.get_by_label("Small bet")).to_have_value("900000")
    host.button("Remove level 2").click()
    assert_fits_a_phone(host, faults)
    host.button("Open the tournament").click()
    expect(problem).to_have_text("The prizes add up to 101%, not 100%.")
    page.get_by_label("1st place").fill("45")
    asked = ask_twice(host, "Open the tournament", "tournament")
    expect(page.locator("#terms")).to_contain_text("3,000 starting chips")
    assert len(asked) == 1
    expect(page.locator("#structure tbody tr").first.locator(".number")).to_have_text("7")
    assert [each["games"] for each in tournaments_of(host)] == [["razz"]]
    expect(page.locator("#invitation img[src]")).to_be_visible()
    assert_fits_a_phone(host, faults)


def test_friends_enter_and_are_taken_to_their_table_while_the_clock_follows(visit, room, faults):
    host, guest, screen = visit(), visit(PHONE), visit(TELEVISION)
    levels = [level(100, 10, break_after=5), level(200, 10), level(400, 10)]
    structure = {"by": "time", "levels": levels, "late_levels": 2}
    link = f"{room.url}tournament#{made({'Hana': host}, structure, players=4)}"
    host.page.goto(link)
    screen.page.add_init_script(COUNT_NOTES)
    screen.page.goto(host.page.get_by_role("link", name="Open the clock").evaluate("a => a.href"))
    clock = screen.page.get_by_role("region", name="The level")
    expect(clock.locator("img[src]")).to_be_visible()

    enter(guest, link, "hana")
    expect(guest.page.locator("#entering .problem")).to_contain_text("is taken")
    guest.page.get_by_label("Your name").fill(MARKUP)
    guest.button("Enter").click()
    for player in (host, screen):
        expect(player.page.get_by_text(MARKUP).first).to_be_visible()
    guest.button("Withdraw").click()
    expect(host.page.locator("#standings")).not_to_contain_text(MARKUP)
    guest.button("Enter").click()
    expect(guest.button("Withdraw")).to_be_visible()
    expect(guest.page.locator("#hosting")).to_be_hidden()

    host.button("Start the tournament").click()
    for player in (host, guest):
        expect(strip(player)).to_be_visible()
        player.page.go_back()
        expect(player.page.get_by_role("link", name="Go to your table")).to_be_visible()
    assert_fits_a_phone(guest, faults)
    host.button("Pause").click()
    expect(clock).to_contain_text("Paused")
    for words in ("Level 1 · Razz", "10:00", "Limits 100/200", "200/400", "after this level"):
        expect(clock).to_contain_text(words)

    host.button("Edit").click()
    host.page.get_by_text("Edit the levels and breaks").click()
    expect(host.page.locator("#editing li legend")).to_have_text(["Level 2", "Level 3"])
    host.page.get_by_role("group", name="Level 2").get_by_label("Small bet").fill("300")
    host.button("Save the changes").click()
    expect(clock).to_contain_text("Limits 300/600, ante 60, bring-in 150")

    screen.button("Chime off").click()
    screen.page.wait_for_function("() => notes > 0")
    chime = screen.page.evaluate("notes")
    host.button("Next level").click()
    confirm(host)
    expect(clock.locator("#heading")).to_have_text("Break, then level 2 · Razz")
    expect(clock.get_by_role("timer")).to_have_text("5:00")
    host.button("End the break").click()
    expect(clock.locator("#heading")).to_have_text("Level 2 · Razz")
    assert screen.page.evaluate("notes") == 3 * chime
    assert guest.page.url == link

    enter(screen, link, "Late")
    expect(strip(screen)).to_be_visible()
    host.button("Players").click()
    host.button(f"Remove {MARKUP}").click()
    confirm(host)
    expect(guest.page.locator("#refused")).to_contain_text("removed you")


def test_the_fullest_clock_fits_a_television_and_a_phone(visit, room, faults):
    host = visit(TELEVISION)
    levels = [level(100_000, 240, break_after=120), level(2_000_000)]
    structure = {"by": "time", "levels": levels, "late_levels": 1, "stack": 1_000_000}
    structure |= {"prizes": [10] * 10, "entry_points": 100_000}
    wish = {"name": "W" * 40, "players": 48, "computers": 46}
    made_id = made({"W" * 20: host}, structure, {"games": ["gbu", "gbu-stud"]}, **wish)
    host.page.goto(f"{room.url}clock#{made_id}")
    expect(host.page.locator("#invitation img[src]")).to_be_visible()
    assert measured(host.page) == []
    command(host, made_id, type="start")
    command(host, made_id, type="pause", paused=True)
    expect(host.page.locator("#notice")).to_have_text("Paused")
    for width, height in ((1920, 1080), (1280, 720), (1024, 768)):
        host.page.set_viewport_size({"width": width, "height": height})
        assert measured(host.page) == [], width
    host.page.set_viewport_size(PHONE)
    assert_fits_a_phone(host, faults)


def test_someone_who_is_out_enters_again_from_the_tournaments_page(visit, room):
    players = {"Ann": visit(), "Bo": visit()}
    levels = [level(20, break_after=5), level(40)]
    made_id = started(players, {"stack": 30, "levels": levels, "late_levels": 1, "re_entries": 1})
    bet_to_the_end(list(players.values()))
    (loser,) = [each for each in players.values() if "You finished" in each.dock.inner_text()]
    loser.page.goto(f"{room.url}tournament#{made_id}")
    expect(loser.page.get_by_text("to the end of the break after level 1")).to_be_attached()
    loser.button("Enter again").dblclick()
    expect(strip(loser)).to_contain_text("2 of 2 left")


def test_a_host_who_does_not_play_hands_over_a_seat_and_skips_to_the_end(visit, room):
    host, phone = visit(), visit(PHONE)
    structure = {"stack": 30, "levels": [level(20, 1)]}
    players = {"Hana": host, "Gus": visit()}
    made_id = made(players, structure, {"level": "easy"}, players=3, computers=2)
    command(host, made_id, type="leave")
    command(host, made_id, type="start")
    host.page.goto(f"{room.url}tournament#{made_id}")
    host.button("Players").click()
    host.button("Hand over Gus").click()
    link = host.page.get_by_label("Link", exact=True)
    expect(link).to_be_visible()
    phone.page.goto(link.input_value())
    expect(phone.page.locator(".near .name")).to_have_text("Gus")
    expect(host.button("Skip to the end")).to_be_hidden()

    command(host, made_id, type="remove", name="Gus")
    host.page.reload()
    host.button("Skip to the end").click()
    expect(host.page.get_by_text("The computers are playing to the end")).to_be_visible()
    room.hurry()
    expect(host.page.get_by_role("heading", name="Results")).to_be_visible()
    expect(host.page.locator("#standings tbody tr")).to_have_count(3)


def test_a_finished_tournament_shows_its_results_everywhere(visit, room):
    host, guest = visit(), visit()
    made_id = made({"Hana": host, "Gus": guest}, {"levels": [level(100)]})
    command(host, made_id, type="start")
    command(host, made_id, type="propose_deal", method="equal")
    for player in (host, guest):
        player.page.goto(f"{room.url}tournament#{made_id}")
        expect(player.page.locator("#deal")).to_contain_text("shared equally")
    for player in (host, guest):
        command(player, made_id, type="sit_out", out=True)
    for player in (host, guest):
        player.button("Accept 100 points").click()
    expect(host.page.locator("#field")).to_contain_text("ended in a deal")
    with host.page.expect_download() as saved:
        host.button("Download as CSV").click()
    lines = list(csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines()))
    assert {line["name"]: line["points"] for line in lines} == {"Hana": "100", "Gus": "100"}
    host.page.goto(f"{room.url}clock#{made_id}")
    expect(host.page.locator("#time")).to_have_text(lines[0]["name"])
    guest.lobby()
    result = guest.page.locator("#home-tournaments").get_by_role("link", name="Friday")
    expect(result).to_contain_text("of 2 · 100 points")
    result.click()
    expect(guest.page.get_by_role("heading", name="Results")).to_be_visible()


def test_a_sit_and_go_is_one_click_away_in_any_game_and_waits_in_the_lobby(visit, faults):
    text = file_text("badugi").replace('key = "badugi"', 'key = "ours"')
    text = text.replace('title = "Badugi"', 'title = "Ours"')
    kept = {"version": 1, "variants": [{"facts": facts_of(game_in(text)), "file": text}]}
    you = visit(PHONE)
    you.page.add_init_script(f"localStorage['standpat.variants'] = {json.dumps(json.dumps(kept))}")
    for name in ("Ours", "A mix"):
        you.lobby()
        you.button(f"Sit-and-go in {name}").click()
        expect(strip(you)).to_be_visible()

    you.lobby()
    mixed, _ = tournaments_of(you)
    assert mixed["games"] == ["badugi", "razz", "gbu"]
    way_back = you.page.get_by_role("link", name="Go on: Mixed sit-and-go")
    expect(way_back).to_contain_text(f"Level 1 · {mixed['stack']:,} chips")
    expect(way_back).to_have_attribute("href", f"{you.url}table#{mixed['id']}")
    you.button("Options for a sit-and-go").click()
    options = you.page.locator("#sit-and-go-options")
    expect(options.get_by_text("gives up your unfinished")).to_be_visible()
    assert_fits_a_phone(you, faults)
    options.get_by_label("Badugi", exact=True).uncheck()
    options.get_by_label("Ours").check()
    options.get_by_label("Players, with you").fill("2")
    expect(options.get_by_text("gives up your unfinished")).to_be_hidden()
    you.button("Start a new sit-and-go").click()
    expect(strip(you)).to_be_visible()
    newest = tournaments_of(you)[0]
    assert (newest["games"], newest["players"]) == (["razz", "gbu", game_in(text).id], 2)


@pytest.mark.parametrize("page", ["tournament", "clock"])
def test_a_link_to_no_tournament_says_so(visit, page):
    you = visit(PHONE)
    you.page.goto(you.url + page)
    expect(you.page.get_by_text("This link names no tournament.")).to_be_visible()
    you.page.goto(f"{you.url}{page}#missing")
    expect(you.page.get_by_text("Check the link")).to_be_visible()

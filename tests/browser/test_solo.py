import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, GAMES, PHONE
from tests.browser.rigged import rigged_room
from tests.support.server import running_room

pytestmark = pytest.mark.browser

RESULT = re.compile(r"\b(wins?|lose|push|split|share)", re.IGNORECASE)


@pytest.fixture
def rigged(tmp_path):
    with rigged_room(tmp_path) as room:
        yield room


@pytest.mark.parametrize("game", GAMES)
def test_one_click_seats_you_and_a_whole_hand_fits_a_phone(visit, game):
    you = visit(PHONE)
    you.lobby()
    you.page.locator(f"[data-game={game}]").get_by_role("button", name="Sit down").click()
    while you.wait() != "over":
        assert you.overflow() == 0
        expect(you.dock.locator("button").last).to_be_in_viewport(ratio=1)
        if you.hand() and game != "baibuu":
            expect(you.page.locator(".near .hand-name")).not_to_be_empty()
        you.act()
    expect(you.dock).to_contain_text(RESULT)
    you.button("Next hand").click()
    expect(you.page.locator("#stakes")).to_contain_text("Hand 2")


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_can_be_played_by_keyboard_alone(visit, game):
    you = visit()
    you.lobby()
    sit = you.page.locator(f"[data-game={game}] [data-sit]")
    for _ in range(40):
        you.page.keyboard.press("Tab")
        if sit.evaluate("button => button === document.activeElement"):
            break
    you.page.keyboard.press("Enter")
    while (state := you.wait()) != "over":
        first = you.dock.locator(".moves button:enabled:not(.danger)").first
        keys = {"draw": "4d", "set": "hd", "warning": "y"}.get(state)
        you.page.keyboard.type(keys or first.get_attribute("aria-keyshortcuts").lower())
    expect(you.page.locator("#spoken")).to_contain_text(RESULT)
    you.page.keyboard.press("?")
    expect(you.page.get_by_role("dialog", name="Keys")).to_be_visible()


def test_an_animated_hand_ends_and_the_next_is_dealt_unasked(visit):
    you = visit(speed="fast", autoDeal=True, sound=True)
    you.sit("baibuu", opponents=1)
    you.play_until("over")
    expect(you.page.locator("#stakes")).to_contain_text("Hand 2")


def test_after_folding_you_can_skip_to_the_result_and_hold_it(visit):
    you = visit(speed="normal", autoDeal=True)
    you.page.clock.install(time=0)
    you.sit("badugi", opponents=7)
    assert you.wait() == "move"
    you.page.clock.pause_at(you.page.evaluate("Date.now()") / 1000 + 5)
    you.button("Fold").click()
    expect(you.button("Skip to the end")).to_be_visible()
    you.page.keyboard.press("e")
    expect(you.dock).to_have_attribute("data-state", "over")
    you.page.keyboard.press("p")
    expect(you.button("Hold")).to_be_disabled()
    expect(you.dock).to_contain_text(RESULT)


def test_a_reload_or_the_lobby_returns_you_to_the_same_hand(visit):
    you = visit()
    you.sit("badugi")
    you.play_until("draw")
    before = you.hand(), you.page.locator(".plate").all_inner_texts()
    you.page.reload()
    assert you.wait() == "draw"
    assert (you.hand(), you.page.locator(".plate").all_inner_texts()) == before
    you.lobby()
    you.button("Resume").click()
    assert you.wait() == "draw"
    assert you.hand() == before[0]


def test_a_move_made_while_the_server_is_down_is_played_once_it_is_back(visit, tmp_path):
    with running_room(tmp_path) as first:
        you = visit(url=first.url)
        you.sit("baibuu", opponents=0)
        you.wait()
        first.kill()
    expect(you.page.locator("#offline")).to_be_visible()
    you.button("Wager 10").click()
    with running_room(tmp_path, "--port", str(first.port)):
        expect(you.button("Shake the dice")).to_be_visible()
        expect(you.page.locator("#offline")).to_be_hidden()
        expect(you.page.locator(".near .chips")).to_have_text("990")


def test_breaking_a_badugi_or_standing_pat_without_one_needs_confirming(visit):
    you = visit()
    you.sit("badugi")
    you.play_until("draw")
    held = you.hand()
    breaking = you.page.locator(".near .hand-name").inner_text().startswith("Badugi")
    if breaking:
        you.cards.last.click()
    slip = "Draw 1" if breaking else "Stand pat"
    you.button(slip).dblclick()
    assert (you.state, you.hand()) == ("warning", held)
    you.button("Go back").click()
    you.button(slip).click()
    you.button(f"{slip} anyway").click()
    expect(you.page.locator(".near .draws")).to_have_text("1" if breaking else "P")


def test_a_foul_is_warned_of_and_loses_and_a_busted_player_takes_free_chips(visit, rigged):
    rigged.deck = "Ks Kh 2d 4c"
    you = visit(PHONE, rigged.url)
    you.sit("baibuu", opponents=0, settings={"stack": 10})
    you.play_until("set")
    you.button("House way").click()
    you.button("Swap").click()
    expect(you.dock).to_contain_text("foul")
    you.button("Set hand").click()
    you.button("Foul anyway").click()
    expect(you.page.locator(".near .badge")).to_have_text("Foul −10")
    expect(you.page.locator(".near .badge")).to_be_in_viewport(ratio=0.99)
    old = you.page.url
    you.button("Take 10 free chips").click()
    expect(you.button("Wager 10")).to_be_visible()
    assert you.page.url != old


def test_a_natural_is_named_and_played_whole(visit, rigged):
    rigged.deck = "As Ah Ad Ac"
    you = visit(PHONE, rigged.url)
    you.sit("baibuu", opponents=0)
    name = you.page.locator(".near .hand-name")
    expect(name).to_have_text("No wager yet")
    you.button("Wager 10").click()
    expect(name).to_have_text("Wager 10")
    you.button("Shake the dice").click()
    expect(name).to_have_text("Natural: four aces")
    you.button("Play your natural").click()
    expect(you.dock).to_contain_text("You win 10 with a natural, four aces.")


def test_a_phone_shows_the_whole_of_bai_buus_heading(visit):
    you = visit(PHONE)
    you.sit("baibuu", opponents=0)
    heading = you.page.locator("#stakes")
    expect(heading).to_have_text("Wagers 10 to 500 · Hand 1 · House edge 7.60%")
    expect(heading.locator(".house-edge")).to_be_in_viewport(ratio=0.8)


def test_the_set_up_form_opens_a_no_limit_table_where_you_size_your_bets(visit):
    you = visit(DESKTOP)
    you.lobby()
    you.button("Set up Badugi").click()
    form = you.page.locator("#set-up")
    form.get_by_label("2", exact=True).check()
    form.get_by_text("Stakes and table settings").click()
    form.get_by_label("Small bet").fill("50")
    form.get_by_label("No limit").check()
    form.get_by_label("Big blind").fill("50")
    form.get_by_label("Starting chips").fill("100000")
    you.button("Sit down at a new table").click()
    you.play_until("move")
    expect(you.page.locator("#stakes")).to_contain_text("No limit 25/50")
    expect(you.page.locator(".seat[data-seat]")).to_have_count(3)
    you.page.get_by_role("spinbutton", name="Amount").fill("7777")
    you.page.keyboard.press("Enter")
    expect(you.page.locator("#log")).to_contain_text(re.compile("You (raise to|bet) 7,?777"))

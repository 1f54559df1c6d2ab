import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, GAMES, PHONE
from tests.browser.test_odds import calculator

pytestmark = pytest.mark.browser


def test_the_rules_pages_show_named_examples_and_fit_a_phone(visit):
    you = visit(PHONE)
    you.lobby()
    assert you.overflow() == 0
    for game in GAMES:
        you.page.goto(f"{you.url}rules/{game}")
        example = you.page.locator(".example").first
        expect(example.get_by_role("img").first).to_have_attribute("data-suit", re.compile("."))
        expect(example.locator("strong")).not_to_be_empty()
        expect(you.page.get_by_text("Our ruling").first).to_be_visible()
        assert you.overflow() == 0
    you.button("Play it now").click()
    you.wait()
    you.button("Rules").click()
    link = you.page.get_by_role("link", name="Full rules")
    expect(link).to_have_attribute("href", f"{you.url}rules/{GAMES[-1]}")


def test_the_owner_key_signs_in_and_leaves_the_address_bar(visit, room):
    first, second = visit(), visit()
    first.page.goto(f"{room.url}#owner={room.owner_key}")
    expect(first.page).to_have_url(room.url)
    first.sit("razz")
    second.page.goto(f"{room.url}#owner={room.owner_key}")
    expect(second.button("Resume at Razz")).to_be_visible()


def test_a_link_to_no_table_says_so(visit):
    you = visit()
    you.page.goto(f"{you.url}table#missing")
    expect(you.dock.get_by_role("alert")).to_contain_text("table")
    expect(you.dock.get_by_role("link", name="Back to the lobby")).to_be_visible()
    expect(you.page.locator("card-felt")).to_be_hidden()


def test_the_two_colour_deck_is_remembered_on_every_page(visit):
    you = visit()

    def colours():
        you.page.goto(f"{you.url}rules/badugi")
        cards = you.page.locator(".example").first.locator("playing-card")
        return set(cards.evaluate_all("all => all.map((card) => getComputedStyle(card).color)"))

    assert len(colours()) == 4
    you.sit("badugi")
    you.button("Options").click()
    you.page.get_by_label("Two colours").check()
    assert len(colours()) == 2


def test_the_lobby_and_the_rules_pass_an_accessibility_audit(visit, faults):
    you = visit(PHONE)
    you.lobby()
    assert faults(you.page) == []
    you.button("Host a home game").click()
    for summary in you.page.locator("#hosting summary").all():
        summary.click()
    assert faults(you.page) == []
    you.page.goto(f"{you.url}rules/baibuu")
    assert faults(you.page) == []


@pytest.mark.parametrize(
    ("game", "state"), [("badugi", "draw"), ("razz", "over"), ("gbu", "move"), ("baibuu", "set")]
)
def test_the_table_passes_an_accessibility_audit(visit, faults, game, state):
    you = visit(DESKTOP)
    you.sit(game, settings={"limit": "pot"} if game == "gbu" else {})
    you.play_until(state)
    assert faults(you.page) == []


@pytest.mark.parametrize("game", ["razz", "baibuu"])
def test_the_odds_page_passes_an_accessibility_audit(visit, faults, game):
    you = visit(PHONE)
    calculator(you, f"?game={game}").locator(".holding").first.click()
    assert faults(you.page) == []

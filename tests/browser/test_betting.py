"""Practice for betting, puzzles and playing on, as a student goes through them."""

import re
from random import Random
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from standpat.web import betting
from tests.browser.player import COMPILING_MS, PHONE

pytestmark = [pytest.mark.browser, pytest.mark.slow]

# On seventh street Seat 1 bets with nothing but 5-4-3-2-A.
SPOT = (
    "game=razz&line=5-K-bring-call-6-7-check-check-2-8-check-check-9-3-check-check-bet"
    "&range=17.p1.A34"
)


def until(you, state):
    expect(you.dock).to_have_attribute("data-state", state, timeout=COMPILING_MS)


def test_a_score_and_a_rating_survive_reloads_and_a_dropped_network(visit, faults, monkeypatch):
    monkeypatch.setattr(betting, "secrets", SimpleNamespace(randbits=Random(1).getrandbits))
    you = visit()
    you.page.add_init_script("Math.random = () => 0.5")  # The number of the first hand.
    page, about = you.page, you.page.locator("#about")
    page.goto(f"{you.url}practice/razz")
    page.get_by_role("link", name="The last bet").click()
    until(you, "move")
    cards = you.hand()
    page.context.set_offline(True)
    page.keyboard.press("C")
    expect(you.dock).to_contain_text("The room does not answer")
    page.context.set_offline(False)
    page.keyboard.press("T")
    until(you, "over")
    expect(about).to_contain_text(re.compile("[01] of 1 good"))
    score = about.text_content()
    assert faults(page) == []
    page.reload()
    until(you, "over")
    assert (about.text_content(), you.hand()) == (score, cards)
    href = page.get_by_role("link", name="See it in Study").get_attribute("href")
    assert re.search("/study#v=1&game=razz.*&hand=", href)
    page.keyboard.press("N")
    until(you, "move")
    assert you.hand() != cards

    page.goto(f"{you.url}practice/razz/puzzles")
    until(you, "move")
    cards = you.hand()
    page.reload()
    until(you, "move")
    assert you.hand() == cards
    you.double_click(you.dock.locator(".moves button:enabled").first, lambda: until(you, "over"))
    expect(about).to_contain_text(re.compile("[01] of 1 solved"))
    expect(about).not_to_contain_text("rating 1200")
    expect(page.locator("#lesson")).to_contain_text("an estimate")


def test_playing_on_from_a_spot_on_a_phone(visit, faults):
    you = visit(PHONE)
    page = you.page
    page.goto(f"{you.url}practice/razz/play?seat=1&holding=KKKK#{SPOT}")
    until(you, "choose")
    assert (faults(page), you.overflow()) == ([], 0)
    you.button("Deal").click()
    expect(you.dock.get_by_role("alert")).to_contain_text("KKKK")
    page.get_by_label("Your down cards").fill("A24")
    page.keyboard.press("Enter")
    until(you, "move")
    cards = you.hand()
    assert sorted(card[0] for card in cards) == sorted("A24K783")
    page.reload()
    until(you, "move")
    assert you.hand() == cards
    you.button("Call 20").click()
    expect(you.dock).to_contain_text("5-4-3-2-A")
    page.reload()
    until(you, "over")
    expect(page.locator("#about")).to_contain_text("−20 in 1 hand")
    href = page.get_by_role("link", name="Back to Study").last.get_attribute("href")
    assert "-bet-call&at=17&range=17.p1.A34" in href
    you.button("Deal again").click()
    until(you, "move")
    page.goto(f"{you.url}practice/razz/spot#game=razz&line=5")
    expect(you.dock).to_contain_text("a card is due")
    expect(you.dock.get_by_role("link")).to_have_attribute(
        "href", f"{you.url}study#game=razz&line=5"
    )

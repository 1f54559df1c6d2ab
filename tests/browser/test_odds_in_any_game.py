"""The calculator, the hint and the replayer's equity, in games known only by their files."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.test_hints import hint
from tests.browser.test_odds import SHARE, calculator
from tests.support.games import renamed

pytestmark = pytest.mark.browser


def test_a_sister_game_is_one_step_away_and_shows_scoops_and_halves(visit, faults):
    you = visit(PHONE)
    page = calculator(you)
    page.get_by_label("More games").select_option("stud8")
    # The wheel is also a straight, which two pair cannot beat.
    page.get_by_role("textbox", name="Player 1").fill("As2d3h4c5sKdKh")
    page.get_by_role("textbox", name="Player 2").fill("QsQdJhJc9s9d8h")
    expect(page.locator(".share strong")).to_have_text(["100.00%", "0.00%"])
    expect(page.get_by_role("row", name="Scoops")).to_contain_text("100%")
    page.get_by_role("textbox", name="Player 2").fill("QsQdQhJcJs9d8h")
    expect(page.locator(".share strong")).to_have_text(["50.00%", "50.00%"])
    expect(page.get_by_role("row", name="Low: wins").get_by_role("cell")).to_have_text(
        ["100%", "–"]
    )
    assert you.overflow() == 0
    assert faults(page) == []
    page.reload()
    expect(page.get_by_label("More games")).to_have_value("stud8")
    page.get_by_label("Razz", exact=True).check()
    expect(page.get_by_label("More games")).to_have_value("")
    expect(page).to_have_url(re.compile("game=razz"))


def test_a_house_variant_travels_in_the_link_and_a_bad_one_is_refused(visit):
    you, game = visit(), renamed("razz")
    file = urlencode({"definition": game.definition.replace("My Razz", "<b>Ours</b>")})
    page = calculator(you, f"?hand=As2s3s&hand=678#{file}")
    expect(page.locator("#more-games :checked")).to_have_text("<b>Ours</b>")
    expect(page.locator(".share strong").first).to_have_text(re.compile(r"^59\.\d\d%"))
    page.get_by_role("textbox", name="Player 2").fill("679")
    expect(page).to_have_url(re.compile(r"hand=679#definition="))
    friend = visit().page
    friend.goto(page.url)
    expect(friend.locator(".share strong")).to_have_text([SHARE, SHARE])
    page.goto(f"{you.url}odds#{file.replace('ace-to-five', 'worst')}")
    expect(page.locator("#problem")).to_contain_text("worst")
    expect(page.locator("#findings")).to_be_empty()


def test_a_hint_gives_the_odds_and_the_replayer_opens_the_same_game(visit, faults):
    you = visit(PHONE)
    you.sit("badeucy", opponents=1)
    you.play_until("draw")
    panel = hint(you)
    for words in ("Your equity is", "You scoop", "calculator would", "one random hand", "strategy"):
        expect(panel).to_contain_text(words)
    assert you.overflow() == 0
    assert faults(you.page) == []
    you.page.keyboard.press("t")
    you.play_until("over")
    page = visit().page
    page.context.add_cookies(you.page.context.cookies())
    page.goto(f"{you.url}hands/latest")
    expect(page.locator("#verdict")).to_contain_text("no strategy for Badeucy")
    expect(page.locator("#halves-table th[scope=col]")).to_have_text(["Scoop", "Low", "Badugi"])
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Odds").click()
    expect(opened.value.get_by_label("More games")).to_have_value("badeucy")
    expect(opened.value.locator(".share strong")).to_have_text([SHARE, SHARE])

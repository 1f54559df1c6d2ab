import pytest
from playwright.sync_api import expect

from tests.browser.player import COMPILING_MS, PHONE
from tests.browser.test_hints import hint
from tests.browser.test_review import importing
from tests.support.reviews import folded_nuts

pytestmark = pytest.mark.browser


def test_a_hint_can_take_a_type_of_opponent(visit, faults):
    you = visit(PHONE, coach=True)
    you.sit("razz", opponents=1)
    you.play_until("move")
    panel = hint(you)
    panel.get_by_label("Against a player who").select_option("Calls too much")
    expect(panel).to_contain_text("takes the others to call too much", timeout=COMPILING_MS)
    expect(panel.get_by_label("Against a player who")).to_have_value("calls-too-much")
    assert (you.overflow(), faults(you.page)) == (0, [])


def test_a_review_against_a_type_is_shown_beside_the_one_that_is_kept(visit, faults):
    you = importing(visit, folded_nuts(1))
    page = you.page
    page.locator("#list a").first.click()
    page.locator("#decisions button").last.click(timeout=COMPILING_MS)
    page.get_by_label("Against a player who").select_option("Never bluffs")
    expect(page.locator("#verdict")).to_contain_text("never to bluff", timeout=COMPILING_MS)
    expect(page.locator("#review-links")).to_be_hidden()
    assert faults(page) == []
    page.get_by_label("Against a player who").select_option("Plays well")
    expect(page.locator("#review-links")).to_be_visible()
    expect(page.locator("#verdict")).not_to_contain_text("never to bluff")

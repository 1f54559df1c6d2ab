import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE

pytestmark = pytest.mark.browser

SHARE = re.compile(r"\d%$")


def calculator(you, query=""):
    you.page.goto(f"{you.url}odds{query}")
    expect(you.page.locator("#odds")).to_have_attribute("aria-busy", "false", timeout=90_000)
    return you.page


def test_cards_are_picked_on_a_phone_and_the_link_keeps_them(visit):
    you = visit(PHONE)
    page = calculator(you, "?game=razz")
    you.button("Clear").click()
    for card in (
        "ace of spades",
        "two of spades",
        "king of clubs",
        "king of clubs",
        "three of spades",
    ):
        you.button(card).click()
    you.button("Pick cards: Player 2").click()
    expect(you.button("ace of spades")).to_be_disabled()
    page.get_by_role("textbox", name="Player 2").fill("678")
    expect(page.locator(".share strong")).to_have_text(["59.56%", "40.44%"])
    assert you.overflow() == 0
    friend = visit().page
    friend.goto(page.url)
    expect(friend.get_by_role("textbox", name="Player 1")).to_have_value("As2s3s")
    expect(friend.locator(".share strong").first).to_have_text("59.56%")
    expect(friend.get_by_role("row", name="The wheel")).to_contain_text("8.1%")


def test_a_range_is_sampled_with_its_uncertainty_by_keyboard(visit):
    you = visit()
    page = calculator(you)
    you.button("Add a player").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.get_by_label("Range").select_option("3to8")
    page.get_by_label("Standing pat").select_option("9")
    expect(page.get_by_role("textbox", name="Player 3")).to_have_value("Ah=3to8:9")
    expect(page.locator(".margin").last).to_contain_text("±")
    expect(page.locator(".doubt")).to_have_count(3)
    before = page.locator("#method").inner_text()
    you.button("More precise").click()
    expect(you.button("More precise")).to_be_hidden()
    assert page.locator("#method").inner_text() != before


def test_a_fault_is_named_as_text_and_one_hand_gets_its_outs(visit):
    you = visit()
    page = calculator(you, "?game=badugi&hand=As2d3h&hand=<b>pat</b>&dead=Kh")
    expect(page.locator("#problem")).to_contain_text("<b>pat<")
    you.button("Remove Player 2").click()
    expect(page.locator("#findings")).to_contain_text("10 outs in 48 cards")
    expect(page.locator("#problem")).to_be_hidden()


def test_eight_hands_fit_a_phone(visit):
    you = visit(PHONE)
    page = calculator(you, "?game=gbu" + "&hand=???" * 8)
    expect(page.locator(".share strong")).to_have_text([re.compile(r"^12\.\d\d%")] * 8)
    assert you.overflow() == 0


def test_bai_buu_shows_each_way_and_the_edge_on_any_terms(visit):
    page = calculator(visit(), "?game=baibuu&hand=Q8A4")
    expect(page.locator(".ways li").first).to_contain_text("Best play")
    expect(page.locator(".edges dd")).to_have_text(["7.60%", "7.83%", "8.49%"])
    page.get_by_label("Push").check()
    expect(page.locator(".edges dd").last).to_have_text("0.00%")


def test_a_bai_buu_table_shows_its_edge_and_offers_best_play(visit):
    you = visit(PHONE)
    you.sit("baibuu", opponents=0)
    expect(you.page.locator("#stakes")).to_contain_text("House edge 7.60%")
    you.play_until("set")
    you.button("Best play").click()
    expect(you.dock).to_contain_text("Wins")
    assert you.overflow() == 0
    you.button("Set hand").click()
    assert you.wait() == "over"


def test_all_in_hands_show_their_chances_and_the_replayer_follows_them(visit):
    you = visit(speed="slow")
    page = calculator(you, "?game=razz")
    # One chip each after the ante, so the first move is all-in, and the pot is worth a call.
    you.sit("razz", opponents=1, settings={"stack": 3})
    you.wait()
    you.act()
    expect(page.locator(".badge")).to_have_text([SHARE, SHARE])
    page.goto(f"{you.url}hands")
    page.locator("a[href*='hands/']").first.click()
    expect(page.locator(".badge")).to_have_text([SHARE, SHARE])
    you.button("Fifth street").click()
    expect(page.locator("#equity-table td:not(:empty)")).to_have_text([SHARE] * 6)
    expect(page.locator(".near .badge")).to_have_text(SHARE)
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Odds").click()
    expect(opened.value.locator(".entry").first.locator("playing-card")).to_have_count(5)
    expect(opened.value.locator(".margin").first).to_have_text("exact")

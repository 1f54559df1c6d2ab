import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import COMPILING_MS, PHONE

pytestmark = pytest.mark.browser

SHARE = re.compile(r"\d%$")


def calculator(you, query=""):
    you.page.goto(f"{you.url}odds{query}")
    expect(you.page.locator("#odds")).to_have_attribute("aria-busy", "false", timeout=COMPILING_MS)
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
    expect(page.locator("#odds")).to_have_attribute("aria-busy", "false")
    before = page.locator("#method").inner_text()
    you.button("More precise").click()
    expect(you.button("More precise")).to_be_hidden()
    expect(page.locator("#odds")).to_have_attribute("aria-busy", "false", timeout=COMPILING_MS)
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


def test_a_range_replaces_a_filled_hand_and_narrows_nothing_silently(visit):
    you = visit(PHONE)
    page = calculator(you, "?game=razz&hand=A23&hand=678")
    you.button("Pick cards: Player 2").click()
    page.get_by_label("Range").select_option("3to8")
    hand = page.get_by_role("textbox", name="Player 2")
    expect(hand).to_have_value("3to8")
    # The room samples this when a busy machine cannot count it in time.
    expect(page.locator(".share strong").first).to_have_text(re.compile(r"^55\.[6-9]\d%"))
    hand.fill("??7K")
    page.get_by_label("Range").select_option("3to9")
    expect(hand).to_have_value("??7K=3to9")
    hand.fill("678,679")
    expect(page.locator("#problem")).to_contain_text("678/679")
    page = calculator(you, "?game=badugi")
    for player, wanted in (("Player 1", "3to5"), ("Player 2", "patT")):
        you.button(f"Pick cards: {player}").click()
        page.get_by_label("Range").select_option(wanted)
        expect(page.get_by_role("textbox", name=player)).to_have_value(wanted)
    expect(page.locator(".share strong")).to_have_text([SHARE, SHARE])


def test_a_pat_rule_may_come_before_the_cards_and_bare_ranks_get_outs(visit):
    you = visit()
    page = calculator(you, "?game=badugi&hand=A23&hand=")
    you.button("Pick cards: Player 2").click()
    page.get_by_label("Standing pat").select_option("9")
    expect(page).to_have_url(re.compile("hand=%3A9"))
    expect(page.locator("#odds")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#findings")).to_contain_text("10 outs in 49 cards")
    you.button("five of clubs").click()
    expect(page.get_by_role("textbox", name="Player 2")).to_have_value("5c:9")
    expect(page.locator("#findings")).to_contain_text("Player 1's outs depend on the suits")


def test_a_link_is_answered_as_it_stands_or_not_at_all(visit):
    you = visit(PHONE)
    for query, cause in {
        "game=holdem&hand=A23": "no game “holdem”",
        "game=razz" + "&hand=?" * 9: "9 hands",
        "game=razz&hand=A23&draws=1": "draws=1",
        "game=baibuu&hand=Q8A4&hand=2345": "2 hands",
        "game=baibuu&ties=player": "house or push",
        "game=baibuu&commission=5%25": "0 to 100",
        "hand=A23&board=Ks": "board=Ks",
        "hand=A23&draws=1&draws=2": "more than one",
        "hand=A23&draw=1": "“draw”",
        "hand=As2d3h&hand=pat&draws=4": "0 to 3 draws",
    }.items():
        page = calculator(you, f"?{query}")
        expect(page.locator("#problem")).to_contain_text(cause)
        expect(page.locator("#findings")).to_be_empty()
    assert page.url.endswith("draws=4")
    you.button("Answer what is shown").click()
    expect(page.locator(".share strong")).to_have_text([SHARE, SHARE])
    expect(page.locator("#problem")).to_be_hidden()
    page = calculator(you, "?game=Razz&hand=A23&dead=4&dead=5&utm_source=chat")
    expect(page.locator("#findings")).to_contain_text("in 47 cards")
    page = calculator(you, "?game=baibuu&ties=push")
    expect(page.locator(".edges dd").last).to_have_text("0.00%")


def test_the_replayer_opens_a_bai_buu_hand_on_its_tables_terms(visit):
    you = visit()
    you.sit("baibuu", opponents=0, settings={"ties": "push", "commission": 5})
    you.play_until("over")
    you.page.goto(f"{you.url}hands/latest")
    expect(you.page.locator("#about")).to_contain_text("ties push")
    you.page.locator("#last").click()
    with you.page.expect_popup() as opened:
        you.page.get_by_role("link", name="Odds").click()
    expect(opened.value).to_have_url(re.compile("ties=push&commission=5$"))
    expect(opened.value.locator(".edges dd").first).to_have_text("1.00%", timeout=COMPILING_MS)
    page = calculator(you, "?game=baibuu&hand=5c5dTh4d&ties=push&commission=5")
    expect(page.locator(".ways strong").first).to_have_text("+15.50%")

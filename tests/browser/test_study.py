import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import COMPILING_MS, PHONE, intercept

pytestmark = pytest.mark.browser

SIXTH = "study#game=razz&line=5-7-bring-complete-call-8-3-bet-call-2-J-bet-call-K-6"
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main *")]
  .filter((e) => e.offsetWidth > 1 && [...e.childNodes].some((n) => n.data?.trim()))
  .map((e) => parseFloat(getComputedStyle(e).fontSize)))"""


def solved(page):
    expect(page.locator("#verdict")).to_contain_text("exploitable", timeout=COMPILING_MS)


def square(page, name):
    return page.locator(f'#grids td[data-key="{name}"]')


def play(page, label):
    return page.locator("#actions").get_by_role("button", name=label)


def test_a_spot_is_built_on_a_phone_and_back_and_a_reload_keep_it(visit, faults):
    you = visit(PHONE)
    page = you.page
    page.goto(f"{you.url}study#game=razz")
    for rank in ("five", "seven"):
        page.locator("#due").get_by_role("button", name=rank).click()
        expect(page.locator("#line").get_by_role("img", name=rank)).to_be_visible()
    you.button("Skip to…").click()
    you.button("Sixth street").click()
    solved(page)
    you.button("Seat 1: king").click()
    page.locator("#card").get_by_role("button", name="queen").click()
    expect(page).to_have_url(re.compile("-Q-6$"))
    prompt = expect(page.locator("#prompt"))
    you.double_click(play(page, "Bet 20"), lambda: prompt.to_have_text("Seat 1 to act"))
    square(page, "47").click()
    expect(page.locator("#detail .reason")).to_contain_text("8-7-5-4-2", timeout=COMPILING_MS)
    page.reload()
    expect(page.locator("#detail h3")).to_have_text("7-4 down")
    solved(page)
    assert page.url.endswith("-Q-6-bet&hand=47")
    assert (you.overflow(), faults(page)) == (0, [])
    assert page.evaluate(SMALLEST_TEXT) >= 11
    page.go_back()
    expect(page.locator("#prompt")).to_have_text("Seat 2 to act")


def test_a_lock_and_a_range_are_edited_by_keyboard_and_the_range_opens_in_the_calculator(visit):
    you = visit()
    page = you.page
    page.goto(f"{you.url}{SIXTH}-bet-call-bet")
    solved(page)
    you.button("Lock play").press("Enter")
    you.button("Every hand").press("Enter")
    expect(play(page, "Fold")).to_contain_text("100%")
    page.keyboard.press("[")
    expect(square(page, "KK")).to_contain_text("bet 100%")  # The worst hand always bluffs.
    page.get_by_role("button", name="Undo: Seventh street").click()
    expect(page.locator("#assumed")).to_be_hidden()
    you.button("Edit range").click()
    you.button("Every hand").click()
    expect(page.locator("#problem")).to_contain_text("Seat 2's range is empty")
    page.get_by_label("Full").check()
    square(page, "AA").focus()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    solved(page)
    expect(square(page, "A2")).to_be_focused()
    page.get_by_label("Or write the range").fill("<i>x")
    page.keyboard.press("Enter")
    expect(page.locator("#assumed")).to_contain_text("range is <i>x")
    expect(page.locator("#problem")).to_contain_text("'<i>x'")
    page.goto(f"{you.url}{SIXTH}-bet-call")
    solved(page)
    you.button("Copy range").click()
    page.get_by_role("link", name="Open in the calculator").click()
    expect(page.locator(".holding .range").first).to_have_text(re.compile(r"^\d+ choices$"))
    expect(page.locator(".share strong").first).to_contain_text("%", timeout=COMPILING_MS)


def test_a_phone_shows_one_badugi_grid_at_a_time_and_locks_a_mix(visit, faults):
    you = visit(PHONE)
    page = you.page
    rounds = "raise-call-draw2-draw1-check-bet-call" + "-draw1-draw1-check-bet-call" * 2
    page.goto(f"{you.url}study#game=badugi&line={rounds.removesuffix('-call')}&hand=A23")
    solved(page)
    expect(page.get_by_role("grid")).to_have_accessible_name("Three-card hands")
    page.get_by_role("radio", name="Badugis").check()
    you.button("Lock play").click()
    page.get_by_role("radio", name="A mix").check()
    for name, percent in (("Raise", "25"), ("Call", "60")):
        page.get_by_role("textbox", name=name).fill(percent)
    expect(page.get_by_role("textbox", name="Fold")).to_have_value("15")
    square(page, "fourKQ").click()
    expect(square(page, "fourKQ")).to_contain_text("call 60%, raise 25%, fold 15%")
    expect(page.locator("#assumed")).to_contain_text("raise 25% with “Badugi, K-Q-x-x”")
    solved(page)
    assert (you.overflow(), faults(page)) == (0, [])
    assert page.evaluate(SMALLEST_TEXT) >= 11


def test_a_bad_link_and_a_lost_network_say_so_and_recover(visit):
    you = visit(PHONE)
    page = you.page
    page.goto(f"{you.url}{SIXTH}-fold")
    expect(page.locator("#problem")).to_contain_text("can check or bet")
    intercept(page, "**/study/solve", lambda route: route.fulfill(body=""), times=1)
    page.goto(f"{you.url}{SIXTH}")
    expect(page.locator("#problem")).to_contain_text("stopped answering")
    you.button("Try again").click()
    solved(page)


def test_a_replay_and_a_chart_lead_to_their_spots(visit):
    you = visit()
    page = you.page
    intercept(page, "**/study/solve", lambda route: None)  # Where they lead needs no solve.
    page.goto(f"{you.url}charts/badugi?players=2")
    page.get_by_role("cell", name="Three-card 7-5-x").click(timeout=COMPILING_MS)
    page.get_by_role("link", name="Study this hand").click()
    expect(page.locator("#prompt")).to_have_text("Button to act")
    assert re.search("hand=.57$", page.url)
    you.sit("razz", opponents=1)
    you.play_until("over")
    intercept(page, "**/review?*", lambda route: None)
    (hand,) = page.request.get(f"{you.url}api/hands").json()["hands"]
    page.goto(f"{you.url}hands/{hand['id']}")
    page.goto(page.get_by_role("link", name="Study", exact=True).get_attribute("href"))
    expect(play(page, "Bring in")).to_be_visible()

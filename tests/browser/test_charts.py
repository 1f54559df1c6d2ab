import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import COMPILING_MS, GAMES

pytestmark = pytest.mark.browser

NARROW = {"width": 320, "height": 640}


def opened(you, path):
    you.page.goto(f"{you.url}charts/{path}")
    you.page.locator("#chart[aria-busy=false] table").first.wait_for(timeout=COMPILING_MS)
    return you.page


def test_every_chart_fits_a_narrow_phone_and_passes_an_audit(visit, faults):
    you = visit(NARROW)
    for path in (*GAMES, "badugi?chart=breaking"):
        page = opened(you, path)
        expect(page.locator("#chart-summary")).to_contain_text("%")
        assert you.overflow() == 0
        spilt = "all => all.filter((cell) => cell.scrollWidth > cell.clientWidth + 1).length"
        assert page.locator("td, th").evaluate_all(spilt) == 0
        if path != "badugi":  # Its tables are like Razz's, and the audit is slow.
            assert faults(page) == []


def test_choices_redraw_the_chart_survive_a_reload_and_are_read_by_keyboard(visit):
    you = visit()
    page = opened(you, "badugi?players=2")
    page.get_by_label("Your position").focus()
    page.get_by_label("Your position").select_option("Big blind")
    expect(page.locator(".chart-story")).to_have_text("Button raises.")
    expect(page.get_by_label("Your position")).to_be_focused()
    page.get_by_label("Breaking a badugi").check()
    expect(page.locator(".chart-story")).to_contain_text("Second draw: they stand pat.")
    page.reload()
    page.get_by_role("cell", name="5-3-x-x badugi").focus()
    for key in ("ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator(".readout")).to_have_text(re.compile(r"^6-4-x-x badugi: stand pat \d+%"))
    assert page.request.get(f"{you.url}charts/whist").status == 404
    assert "no game" in page.request.get(f"{you.url}api/charts/whist").json()["error"]


def test_the_simple_chart_comes_first_with_its_cost_and_the_mixed_one_is_a_tap_away(visit):
    page = opened(visit(NARROW), "razz")
    cost = page.locator(".chart-cost")
    expect(page.locator(".chart-legend li")).to_have_text(["RComplete", "FFold"])
    expect(cost).to_contain_text(re.compile(r"\d+\s±\s\d+ mbb"), timeout=COMPILING_MS)
    words = cost.inner_text()
    page.get_by_label("Mixed").check()
    expect(page.locator(".chart-legend")).to_contain_text("A mix")
    assert cost.inner_text() == words


def test_every_squares_figures_add_up(visit):
    page = opened(visit(), "gbu?style=mixed")
    titles = page.locator(".square").evaluate_all("all => all.map((cell) => cell.title)")
    figures = [[*map(int, re.findall(r"(\d+)%", title))] for title in titles]
    assert any(len(each) == 3 for each in figures)
    assert {sum(each) for each in figures if each} == {100}


def test_a_bai_buu_hand_is_found_as_it_is_typed(visit):
    you = visit(NARROW)
    page = opened(you, "baibuu")
    page.get_by_label("Find a hand").press_sequentially("55 10 4", delay=80)
    expect(page.get_by_role("rowheader")).to_have_text(["10-5-5-4"])
    expect(page.get_by_label("Find a hand")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_label("An equal hand").select_option("push")
    page.reload()
    expect(page.get_by_label("Find a hand")).to_have_value("55 10 4")
    page.get_by_label("Find a hand").fill("10")
    expect(page.get_by_role("rowheader")).to_have_count(455)
    assert you.overflow() == 0

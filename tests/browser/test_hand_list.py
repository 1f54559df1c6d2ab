"""The list of hands as people use it: leaving, coming back, and clicking twice."""

import io
import re
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from standpat import deal, to_phh
from tests.browser.player import COMPILING_MS, DESKTOP, PHONE, intercept
from tests.support.histories import dealt, phh, sample
from tests.support.listed import on, walk
from tests.support.poker import check_down
from tests.support.reviews import folded_nuts, foul, together

pytestmark = pytest.mark.browser

NOBODYS = phh(f"{dealt(*['????????'] * 3)}, p3 f, p1 f", hand=99, **on(2))


def send(you, body, name="hands.txt"):
    """Imports from another page than the list, and waits there for the end."""
    page = you.page
    page.goto(f"{you.url}rules/razz")
    origin = {"Origin": you.url.rstrip("/")}
    assert page.request.post(f"{you.url}api/imports?name={name}", data=body, headers=origin).ok
    you.until(lambda: page.request.get(f"{you.url}api/imports").json()["done"])


def holding(visit, *hands, size=DESKTOP, path="hands"):
    you = visit(size)
    send(you, together(*hands))
    you.page.goto(you.url + path)
    return you


def test_a_report_waits_for_you_and_names_what_was_left_out(visit, faults):
    you, packed = visit(PHONE), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as files:
        files.writestr("razz.txt", sample("pokerstars-razz.txt"))
        files.writestr("<b>notes.txt", "Buy milk.")
        files.writestr("holdem.phh", walk(7, variant="FT"))
    send(you, packed.getvalue(), "all.zip")
    page = you.page
    page.goto(f"{you.url}hands")
    expect(page.locator("#import-status")).to_contain_text("1 hand added")
    lines = page.locator("#import-problems li")
    expect(lines.filter(has_text=re.compile(r"<b>notes\.txt: \w"))).to_have_count(1)
    expect(lines.filter(has_text=re.compile(r"holdem\.phh, hand 7: \w"))).to_have_count(1)
    expect(you.button("Review this import")).to_be_visible()
    assert (you.overflow(), faults(page)) == (0, [])
    page.locator("#import-close").click()
    page.reload()
    expect(page.locator("#list li")).to_have_count(1)
    expect(page.locator("#import")).to_be_hidden()


def test_the_statistics_lead_to_just_their_hands_and_each_filter_can_be_cleared(visit, faults):
    hands = (walk(1, **on(1)), walk(2, **on(2)), walk(3), NOBODYS)
    you = holding(visit, *hands, size=PHONE, path="stats/badugi?stakes=10/20&from=2025-07-02")
    page, rows = you.page, you.page.locator("#list li")
    expect(page.locator("#hands")).to_have_text("1")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export CSV").click()
    assert len(Path(download.value.path()).read_text("utf-8").splitlines()) == 2
    page.get_by_role("link", name="See these hands").click()
    expect(rows).to_have_count(1)
    assert (you.overflow(), faults(page)) == (0, [])
    you.button("Clear Stakes 10/20").click()
    expect(page).not_to_have_url(re.compile("stakes"))
    you.button("Clear From").click()
    expect(rows).to_have_count(3)
    you.button("Clear all").click()
    expect(rows).to_have_count(4)
    expect(page.locator("#active-filters")).to_be_hidden()


def test_a_filter_that_the_room_refuses_can_be_cleared(visit):
    you = holding(visit, walk(1), path="hands?result=best&page=x")
    expect(you.page.locator("#warning")).to_contain_text("result")
    you.button("Clear Show: best").click()
    expect(you.page.locator("#list li")).to_have_count(1)


def test_a_first_request_that_fails_can_be_tried_again(visit):
    you = holding(visit, walk(1), size=PHONE, path="rules/razz")
    page = you.page
    intercept(page, "**/api/hands?*", lambda route: route.abort(), times=1)
    intercept(page, "**/api/hands/*", lambda route: route.abort(), times=1)
    page.goto(f"{you.url}hands?game=badugi")
    you.button("Try again").click()
    page.locator("#list a").click()
    page.locator("#caption").get_by_role("button", name="Try again").click()
    expect(page.locator("#caption")).to_contain_text("Step through")


def test_a_five_card_hand_keeps_off_the_words_beside_it(visit):
    you = holding(visit, to_phh(check_down(deal("27td", 2, seed=1)), viewer=0))
    cards = you.page.locator("#list playing-card")
    expect(cards).to_have_count(5)
    for size in (DESKTOP, PHONE):
        you.page.set_viewport_size(size)
        last, words = cards.last.bounding_box(), you.page.locator("#list .game").bounding_box()
        assert last["x"] + last["width"] < words["x"]


def test_a_date_is_found_as_the_list_prints_it(visit):
    you = holding(visit, walk(1, **on(1)), walk(2, **on(2, time="12:00:00")), walk(3, **on(3)))
    rows = you.page.locator("#list li")
    for number in ("#2", "#1"):
        you.page.get_by_role("searchbox").fill("")
        expect(rows).to_have_count(3)
        printed = rows.filter(has_text=number).locator(".when").inner_text()
        you.page.get_by_role("searchbox").fill(printed)
        expect(rows).to_have_text([re.compile(number)])


def test_the_replayer_goes_through_the_list_as_it_was_filtered_and_sorted(visit):
    hands = (walk(1, **on(1)), walk(2, loses=True, **on(2)), walk(3, **on(3)))
    you = holding(visit, *hands, path="hands?result=won")
    page = you.page
    page.locator("#list a").first.click()
    page.get_by_role("link", name="Older").click()
    expect(page.locator("#log")).to_contain_text("Hand 1")
    expect(page.get_by_role("link", name="Older")).to_be_hidden()
    page.get_by_role("link", name="Your hands").click()
    you.button("Clear Won").click()
    page.get_by_role("combobox", name="Order").select_option(label="Biggest losses, in big bets")
    expect(page.locator("#list .net").first).to_have_text("−50.25 big bets")
    page.locator("#list a").first.click()
    expect(page.get_by_role("link", name="Next")).to_be_visible()
    page.keyboard.press("]")
    expect(page.locator("#log")).to_contain_text("Hand 1")


@pytest.mark.parametrize("is_answered", [False, True])
def test_a_double_click_removes_once_and_opens_nothing(visit, is_answered):
    you = holding(visit, *map(walk, range(20)), walk(20, loses=True), path="hands?result=won")
    page, removals = you.page, []
    page.on("request", lambda asked: asked.url.endswith("/remove") and removals.append(asked))
    page.get_by_role("combobox", name="Source").select_option("imported")
    page.locator("#ask-remove").dblclick()
    expect(page.locator("#remove-words")).to_contain_text("20 imported hands")
    held, rows = you.hold("**/remove"), page.locator("#list li")

    def answer():
        held().continue_()
        expect(rows).to_have_count(1)

    you.double_click(page.locator("#remove-now"), answer if is_answered else lambda: None)
    if not is_answered:
        answer()
    assert (page.url, len(removals)) == (f"{you.url}hands", 1)


def test_a_mixed_review_starts_once_and_leads_to_the_leaks_of_each_game(visit):
    you = holding(visit, foul(1), folded_nuts(2, currency="'EUR'"))
    page, starts = you.page, []
    page.on("request", lambda asked: asked.method == "POST" and starts.append(asked))
    you.button("Review this import").dblclick()
    expect(page.locator("#reviewing")).to_be_visible()
    assert (len(starts), page.locator(".toast").count()) == (1, 0)
    page.goto(f"{you.url}rules/razz")
    page.goto(f"{you.url}hands")
    links = page.get_by_role("link", name="See your leaks")
    expect(links).to_have_text([re.compile("Badugi"), re.compile("Bai Buu")], timeout=COMPILING_MS)
    links.first.click()
    expect(page.locator("#costly .plays")).to_contain_text("€")
    links.click()
    expect(page.locator("#kinds")).to_contain_text("Fouling")


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_replay_ends_on_what_was_paid_and_cuts_no_equity_heading(visit, size):
    you = visit(size)
    send(you, sample("fulltilt.txt"))
    page = you.page
    page.goto(f"{you.url}hands?game=badugi")
    page.locator("#list a").click()
    expect(page.locator("#caption")).to_contain_text("Step through")
    you.button("End").click()
    expect(page.locator("#caption")).to_have_text("Won: Hero $4.30, after $0.20 rake.")
    if size is PHONE:
        you.button("Log").click()
    headings = page.locator("#equity-table th[scope=col]")
    expect(headings.first).to_be_visible()
    assert headings.evaluate_all("all => all.filter((h) => h.scrollWidth > h.clientWidth)") == []

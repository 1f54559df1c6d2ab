import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import COMPILING_MS, DESKTOP, PHONE, intercept
from tests.support.histories import sample
from tests.support.reviews import baibuu, folded_nuts, foul, lucky_draw, together

pytestmark = pytest.mark.browser


def importing(visit, *texts, size=DESKTOP):
    you = visit(size)
    you.page.goto(f"{you.url}hands")
    expect(you.page.get_by_text("No hands yet")).to_be_visible()
    files = [{"name": "a.txt", "mimeType": "text/plain", "buffer": t.encode()} for t in texts]
    you.page.locator("#files").set_input_files(files)
    expect(you.page.locator("#import-status")).to_contain_text("added")
    expect(you.page.locator("#list li").last).to_be_visible()
    return you


def test_an_import_is_reviewed_and_its_worst_leak_leads_to_the_decision(visit, faults):
    hands = together(folded_nuts(1), lucky_draw(2))
    you = importing(visit, hands, sample("pokerstars-badugi.txt", 0), size=PHONE)
    page = you.page
    you.button("Review this import").click()
    leaks = page.get_by_role("link", name="See your leaks in Badugi ($)")
    expect(leaks).to_be_visible(timeout=COMPILING_MS)
    status = re.compile(r"Reviewed 3 hands: \d blunder.* 1 could not be judged")
    expect(page.locator("#reviewing-status")).to_have_text(status)
    expect(page.locator("#list .sign")).to_have_count(3)
    assert (you.overflow(), faults(page)) == (0, [])

    leaks.click()
    page.locator("#filter-words").click()
    page.get_by_label("Source").select_option("chips")
    expect(page.locator("#without_luck")).to_have_text("−93")
    expect(page.locator("#reasons")).to_contain_text("1 hand: The coach knows only fixed limit")
    kind = "Folding too much after the last draw"
    practise = page.get_by_role("link", name=f"Practise: {kind}")
    expect(practise).to_have_attribute("href", re.compile(r"practice/badugi\?kind=fold%3A6$"))
    you.button(f"Hands: {kind}").click()
    expect(page.locator("#chosen")).to_contain_text(kind)
    assert (you.overflow(), faults(page)) == (0, [])

    page.locator("#costly a").click()
    expect(page).to_have_url(re.compile("#decision=7$"))
    expect(page.locator("#verdict h3")).to_have_text("Blunder: Fold", timeout=COMPILING_MS)
    expect(page.locator("#verdict")).to_contain_text(re.compile(r"gave up \d+\. Better: Raise"))
    expect(page.locator("#caption")).to_have_text("p2 bets 20.")
    expect(page.locator("#decisions [aria-current]")).to_be_in_viewport()
    expect(you.button("End")).to_be_in_viewport()
    assert (you.overflow(), faults(page)) == (0, [])


def test_the_replay_does_not_wait_for_the_review_whose_marks_lead_to_the_moment(visit):
    you = importing(visit, together(baibuu("KsKh9d2c", 1), foul(2)))
    page, held = you.page, you.hold("**/review?*")
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    page.locator("#list a", has_text="Fouled").click()
    expect(page.locator("#review-status")).to_have_text("Reviewing the hand…")
    you.button("End").click()
    page.clock.fast_forward(6000)
    expect(page.locator("#review-status")).to_contain_text("The coach is getting ready")
    page.clock.resume()
    held().continue_()
    expect(page.locator("#review-status")).to_contain_text("1 blunder gave up")
    page.locator("#log").get_by_role("button", name="Blunder").click()
    expect(page.locator("#log p").last).to_contain_text("You get")
    expect(page.locator("#verdict [data-best]")).to_contain_text("Best")
    page.keyboard.press("End")
    page.keyboard.press("m")
    expect(page.locator("#log p").last).to_contain_text("You get")
    page.get_by_role("link", name="Your leaks").click()
    expect(page.locator("#kinds")).to_contain_text("Fouling the hand")
    you.button("Review 1 hand").click()
    expect(page.locator("#reviewed")).to_have_text("2")
    expect(page.locator("#offer")).to_be_hidden()


def test_a_hand_with_no_hero_is_reviewed_from_the_chosen_seat_and_says_once_what_stops_it(visit):
    you = importing(visit, folded_nuts(1, "9s8d7hTc", _hero=None))
    page = you.page
    expect(you.button("Review this import")).to_be_hidden()
    page.locator("#list a").click()
    marks = page.locator("#decisions li")
    expect(marks.last).to_contain_text("Fold", timeout=COMPILING_MS)
    before = marks.all_inner_texts()
    page.get_by_label("All cards").check()
    you.button("End").click()
    expect(page.locator("#log p", has_text="p1 folds")).to_contain_text("Blunder")
    assert marks.all_inner_texts() == before
    page.get_by_label("See it as").select_option("p3")
    expect(page.locator("#verdict")).to_have_text("p3's own cards are not known.")
    expect(marks).to_have_count(0)


def test_the_latest_sitting_is_offered_until_it_is_reviewed(visit):
    you = visit({"width": 320, "height": 640})
    page = you.page
    page.goto(f"{you.url}leaks/baibuu")
    expect(page.get_by_text("No hands to review yet")).to_be_visible()
    links = page.locator(".masthead nav a").all()
    assert (you.overflow(), len({link.bounding_box()["y"] for link in links})) == (0, 1)
    you.sit("baibuu")
    you.play_until("over")
    page.goto(f"{you.url}hands")
    starts = []
    page.on("request", lambda asked: asked.method == "POST" and starts.append(asked))
    you.button("Review this sitting").dblclick()
    expect(page.locator("#reviewing-status")).to_contain_text("Reviewed 1 hand")
    expect(page.locator("#list .sign")).to_have_count(1)
    expect(page.locator("#sitting")).to_be_hidden()
    assert len(starts) == 1


def test_an_import_is_still_offered_once_another_review_has_ended(visit):
    you = importing(visit, together(foul(1)))
    page = you.page
    counts = {"total": 9, "reviewed": 1, "inaccurate": 0, "blunders": 0, "unjudged": 0}
    running = {"progress": counts | {"done": False}, "waiting": None, "sitting": None}
    intercept(page, "**/api/reviews?*", lambda route: route.fulfill(json=running))
    page.get_by_label("Order").select_option("oldest")
    expect(page.locator("#review-import")).to_be_hidden()
    page.unroute("**/api/reviews?*")
    you.button("Review this import").click()
    expect(page.locator("#reviewing-status")).to_contain_text("Reviewed 1 hand: 1 blunder")
    expect(page.locator("#review-import")).to_be_hidden()

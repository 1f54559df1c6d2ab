import re

import pytest
from playwright.sync_api import expect

from standpat import rank
from tests.browser.player import COMPILING_MS, DESKTOP, PATIENCE_MS, Player
from tests.support.mistakes import foul, import_and_review, wheel_thrown

pytestmark = pytest.mark.browser


@pytest.fixture
def thumb(browser, room):
    """A visitor with a small phone and no mouse."""
    room.reset()
    size = {"width": 320, "height": 568}
    context = browser.new_context(viewport=size, has_touch=True, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    player = Player(context.new_page(), room.url)
    yield player
    context.close()
    assert player.errors == []


def make_mistakes(you, *hands):
    def send(path, body):
        method = "POST" if body else "GET"
        return you.page.request.fetch(
            you.url + path, method=method, data=body, timeout=COMPILING_MS
        ).text()

    send("", None)
    return import_and_review(send, *hands)


def rows(you):
    expect(you.dock).to_have_attribute("data-state", re.compile("choose|draw"))
    script = "rows => rows.map((row) => [...row.querySelectorAll('[card]')].map((c) => c.card))"
    return you.page.locator(".laid").evaluate_all(script)


def tap(you, name):
    you.page.wait_for_timeout(500)  # The dock takes a quicker tap for half of a double one.
    you.button(name).tap()


def card(you, name):
    return you.page.locator(f"playing-card[card='{name}']")


def test_a_drill_by_touch_explains_each_answer_and_keeps_the_score(thumb, faults):
    you, page = thumb, thumb.page
    page.goto(f"{you.url}practice/razz")
    expect(page.get_by_role("link", name="Play a hand")).to_be_visible()
    assert (you.overflow(), faults(page)) == (0, [])
    page.get_by_role("link", name=re.compile("Start.*best five")).tap()
    for is_right in (True, False):
        (cards,) = rows(you)
        best = rank("razz", cards).plays
        expect(page.locator("playing-card[dim]")).to_have_count(0)
        expect(you.button("Play these five")).to_be_disabled()
        spare = [each for each in cards if each not in best]
        for each in best if is_right else (*spare, *best[:3]):
            card(you, each).tap()
        tap(you, "Play these five")
        expect(you.dock).to_contain_text("Right." if is_right else "Not quite. You played")
        expect(page.locator("#why")).to_contain_text("five lowest different ranks")
        expect(page.locator("playing-card[dim]")).to_have_count(2)
        assert you.overflow() == 0
        tap(you, "Next")
    page.get_by_role("link", name="All practice").tap()
    expect(page.locator(".drill").first.locator("dd")).to_have_text(["1 of 2", "0", "1"])


def test_a_drill_by_keyboard_goes_up_a_level(visit, faults):
    you = visit(DESKTOP)
    you.page.goto(f"{you.url}practice/badugi/wins")
    for turn in range(5):
        if turn:
            you.page.keyboard.press("Enter")
        a, b = (rank("badugi", cards) for cards in rows(you))
        you.page.keyboard.press("1" if a > b else "2")
        expect(you.dock).to_contain_text("Right.")
    expect(you.dock).to_contain_text("On to level 2")
    # Pages write a ten as its card does.
    winner = re.sub(r"\bT\b", "10", max(a, b).name)
    expect(you.page.locator("[data-won]")).to_contain_text(winner)
    assert faults(you.page) == []


def test_a_mistake_by_touch_comes_back_until_it_is_right_first_time(thumb, faults):
    you, page = thumb, thumb.page
    ids = make_mistakes(you, foul(1))
    page.goto(f"{you.url}practice/baibuu")
    page.get_by_role("link", name="Fouling the hand").tap()

    def set_high(*cards):
        expect(you.dock).to_have_attribute("data-state", "set")
        for each in cards:
            card(you, each).tap()
        tap(you, "Set hand")

    set_high("Ks", "5c")
    expect(you.dock).to_contain_text("Not that.")
    expect(page.locator("#lesson")).to_be_hidden()
    tap(you, "Try again")
    expect(you.dock.get_by_role("button")).to_have_text([re.compile("Swap"), re.compile("Set")])
    set_high("Ks", "Kh")
    expect(you.dock).to_contain_text("This one will come back.")
    whole = page.get_by_role("link", name="See the whole hand")
    expect(whole).to_have_attribute("href", f"{you.url}hands/{ids[1]}#decision=0")
    assert (you.overflow(), faults(page)) == (0, [])
    tap(you, "Next")
    set_high("Kh", "Ks")
    expect(you.dock).to_contain_text("Learnt.")
    tap(you, "Next")
    expect(page.get_by_role("heading", name="All learnt")).to_be_visible()
    tap(you, "Go through them again")
    expect(page.locator("#about")).to_contain_text("0 learnt, 1 left")


def test_a_draw_by_keyboard_waits_for_the_coach_and_shows_nothing_later(visit, faults):
    you = visit(DESKTOP)
    page = you.page
    make_mistakes(you, wheel_thrown(1))
    page.goto(f"{you.url}practice/badugi/mistakes")
    expect(you.dock).to_have_attribute("data-state", "draw")
    assert sorted(you.hand()) == ["2h", "3d", "4c", "As"]
    expect(page.locator("card-felt playing-card[data-suit]")).to_have_count(4)
    expect(page.locator("#log")).to_contain_text("You raise to 20")
    expect(page.locator("#log")).not_to_contain_text("discard")
    assert faults(page) == []
    for key in "1234d":
        page.keyboard.press(key)
    expect(you.dock).to_contain_text("It is what you did in the hand", timeout=COMPILING_MS)
    page.keyboard.press("Enter")
    expect(you.dock).to_have_attribute("data-state", "draw")
    held = you.hold("**/api/practice/**")
    page.keyboard.press("s")
    expect(you.dock).to_contain_text("The coach is getting ready")
    held().continue_()
    expect(you.dock).to_contain_text("Right. Stand pat is a good play.")
    expect(page.locator("#lesson tr[data-best]")).to_contain_text("Stand pat")
    expect(page.locator("#lesson tr[data-played]")).to_contain_text("Discard")

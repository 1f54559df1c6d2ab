"""What the set-up form and the dock tell a player."""

import re

import pytest
from playwright.sync_api import expect

from standpat.room.settings import Settings
from tests.browser.player import PHONE
from tests.browser.rigged import rigged_room

pytestmark = pytest.mark.browser


@pytest.fixture
def rigged(tmp_path):
    with rigged_room(tmp_path) as room:
        yield room


def open_stakes(you, button, dialog):
    you.lobby()
    you.button(button).click()
    form = you.page.locator(dialog)
    form.get_by_text("Stakes and table settings").click()
    return form


def amounts(form, *names):
    return [int(form.locator(f"[name={name}]").input_value()) for name in names]


def test_stakes_keep_their_size_when_the_limit_changes(visit, rigged):
    you = visit(url=rigged.url)
    form = open_stakes(you, "Set up Badugi", "#set-up")
    form.get_by_label("Small bet").fill("50")
    form.get_by_label("No limit").check()
    you.button("Sit down at a new table").click()
    expect(you.page.locator("#stakes")).to_contain_text("No limit 25/50")
    form = open_stakes(you, "Set up Badugi", "#set-up")
    form.get_by_label("Fixed limit").check()
    assert amounts(form, "small_bet", "big_bet", "small_blind", "big_blind") == [50, 100, 25, 50]
    form.get_by_label("Pot limit").check()
    form.get_by_label("Big blind").fill("200")
    form.get_by_label("Fixed limit").check()
    you.button("Sit down at a new table").click()
    expect(you.page.locator("#stakes")).to_contain_text("Fixed limit 200/400 ·")


def test_amounts_follow_the_small_bet_as_the_room_would_unless_they_were_typed(visit, rigged):
    you = visit(url=rigged.url)
    form = open_stakes(you, "Host a home game", "#hosting")
    names = ("big_bet", "small_blind", "big_blind", "bring_in")
    for bet in (1, 3, 15, 1_000_000):
        form.get_by_label("Small bet").fill(str(bet))
        usual = Settings().changed({"small_bet": bet})
        assert amounts(form, *names) == [getattr(usual, name) for name in names]
    form.get_by_label("Big bet").fill("60")
    form.get_by_label("Small bet").fill("100")
    form.get_by_label("Your name").fill("Ann")
    you.button("Open the table").click()
    expect(form.locator(".problem")).to_contain_text("60, cannot be less than the small bet, 100")
    form.get_by_label("Big bet").fill("")
    form.get_by_label("Small bet").focus()
    expect(form.locator(".problem")).to_be_empty()
    assert amounts(form, "big_bet") == [200]
    razz = form.get_by_text("Razz stays fixed limit")
    expect(razz).to_be_hidden()
    form.get_by_label("No limit").check()
    expect(razz).to_be_visible()


def test_a_table_takes_a_fractional_commission(visit, rigged):
    rigged.deck = "As Ah Ad Ac"
    you = visit(url=rigged.url)
    form = open_stakes(you, "Set up Bai Buu", "#set-up")
    form.get_by_label("0", exact=True).check()
    form.get_by_label("Commission").fill("2.5")
    you.button("Sit down at a new table").click()
    you.dock.get_by_role("button", name="100").click()
    you.button("Wager 100").click()
    you.play_until("over")
    expect(you.dock).to_contain_text("You win 98 after 2 commission")


def test_an_amount_that_cannot_be_played_says_why(visit, rigged):
    you = visit(PHONE, rigged.url)
    you.sit("baibuu", opponents=0, settings={"max_wager": 5000})
    box, note = you.page.get_by_role("spinbutton", name="Amount"), you.dock.locator(".amount-note")
    for typed, why, label in [
        ("3", "The least wager is 10.", "Wager 10"),
        ("20.6", "Chips are whole, so this is 21.", "Wager 21"),
        ("2000", "You have only 1,000, so this is all in.", "Wager 1,000, all in"),
    ]:
        box.fill(typed)
        box.press("Enter")
        expect(note).to_have_text(why)
        expect(note).to_be_in_viewport(ratio=1)
        expect(you.dock.locator(".primary span")).to_have_text(label)
    box.press("Enter")
    expect(you.page.locator("#log")).to_contain_text("You wager 1,000.")


def test_the_uglys_fold_is_explained_when_the_rest_is_skipped(visit, rigged):
    rigged.deck = "As Ad 4c Ah Ac 4h 2s 7c 4d"
    you = visit(url=rigged.url, autoSkip=True)
    you.sit("gbu", opponents=1)
    you.play_until("over")
    # The first hand is restored when its page opens, and so loses the rest of the deck.
    you.button("Next hand").click()
    you.play_until("over")
    expect(you.dock).to_contain_text(re.compile("The Ugly is 4♦. You show 4. and must fold."))


def test_a_double_click_takes_free_chips_once_and_back_passes_the_old_table(visit, rigged):
    rigged.deck = "Ks Qh 2d 4c"
    you = visit(url=rigged.url)
    you.sit("baibuu", opponents=0, settings={"stack": 15})
    you.play_until("set")
    you.page.keyboard.type("hxdy")
    expect(you.dock).to_contain_text("You have 5 chips left, and the least wager is 10.")
    made = []
    you.page.on("request", lambda sent: sent.url.endswith("api/solo") and made.append(sent))
    held = you.hold("**/api/solo")
    you.double_click(you.button("Take 15 free chips"), lambda: you.until(lambda: made))
    held().continue_()
    expect(you.button("Wager 10")).to_be_visible()
    you.page.go_back()
    assert (len(made), you.page.url) == (1, "about:blank")


def test_a_double_click_opens_one_review(visit, rigged):
    you = visit(url=rigged.url)
    you.sit("baibuu", opponents=0)
    you.play_until("over")
    you.page.evaluate("""() => addEventListener("click", (event) => {
        window.opened = (window.opened ?? 0) + !event.defaultPrevented;
        event.preventDefault();
    })""")
    you.dock.get_by_role("link", name="Review").dblclick()
    assert you.page.evaluate("opened") == 1


def test_a_second_click_misses_what_has_just_appeared_but_not_a_neighbour(visit, rigged):
    rigged.deck = "Ks Kh 2d 4c"
    you = visit(url=rigged.url)
    you.sit("baibuu", opponents=0)
    you.play_until("set")
    # Two quick taps on a phone, which counts them as a double click.
    you.cards.nth(0).click()
    box = you.cards.nth(1).bounding_box()
    you.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    you.page.mouse.down(click_count=2)
    you.page.mouse.up(click_count=2)
    you.button("Swap").click()
    you.button("Set hand").dblclick()
    expect(you.button("Foul anyway")).to_be_visible()


def test_a_reload_keeps_the_log_and_its_review_links(visit, rigged):
    you = visit(url=rigged.url)
    you.sit("baibuu", opponents=1)
    log = you.page.locator("#log")
    for state, links in [("over", 1), ("set", 1), ("over", 2)]:
        you.play_until(state)
        if state == "set":  # The computer sets its hand meanwhile.
            expect(you.page.locator(".seat[data-seat]:not(.near)")).to_contain_text("Ready")
        before = log.inner_html()
        you.page.reload()
        assert you.wait() == state
        assert log.inner_html() == before
        expect(log.get_by_role("link", name="Review this hand")).to_have_count(links)
    first = log.get_by_role("link").first.get_attribute("href")
    assert you.page.request.get(first, max_redirects=0).status == 303


def test_the_keyboard_starts_on_your_cards_and_a_ten_is_called_10(visit, rigged):
    rigged.deck = "Ts 2h 3d 4c Th 2d 3c 4s"
    you = visit(url=rigged.url)
    you.sit("badugi", opponents=1)
    you.play_until("draw")
    you.page.reload()
    expect(you.cards.first).to_be_focused()
    expect(you.page.locator(".near .hand-name")).to_have_text("Badugi 10-4-3-2")
    for key in ("ArrowRight", "Space"):
        you.page.keyboard.press(key)
    expect(you.dock).to_contain_text("You keep: Three-card 10-4-2")


def test_tens_are_rewritten_in_cards_and_hands_but_not_in_words(visit, rigged):
    you = visit(url=rigged.url)
    you.lobby()
    text = "MATT-ALEX and Mr T show T♠ 9♥: T-T-9. A-TEAM."
    rewrite = "async (text) => (await import('./static/js/cards/text.js')).withTens(text)"
    expected = "MATT-ALEX and Mr T show 10♠ 9♥: 10-10-9. A-TEAM."
    assert you.page.evaluate(rewrite, text) == expected

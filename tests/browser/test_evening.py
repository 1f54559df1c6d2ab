"""An evening's mishaps, on phones."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.rigged import rigged_room
from tests.browser.test_home import next_to_act, two_at_a_table

pytestmark = pytest.mark.browser


@pytest.fixture
def room(tmp_path):
    with rigged_room(tmp_path) as rigged:
        yield rigged


def test_a_dead_phones_seat_is_handed_over_and_a_watcher_chats_past_closing(visit, room):
    host, guest = two_at_a_table(visit)
    spare = visit(PHONE)
    spare.page.goto(host.page.url)
    spare.button("Just watch").click()
    spare.button("Log and chat").click()
    spare.page.get_by_label("Message").fill("hello")
    spare.button("Send").click()
    spare.page.get_by_label("Name to chat under").fill("Cy")
    spare.button("Join the chat").click()
    expect(host.page.locator("#chat-lines")).to_contain_text("Cy (watching) hello")
    host.button("Start dealing").click()
    expect(guest.cards).to_have_count(4)
    guest.page.goto("about:blank")
    host.menu("Hand over Guest")
    expect(host.page.locator("#invite")).to_contain_text("Hand over Guest's seat")
    spare.page.goto(host.page.get_by_label("Link", exact=True).input_value())
    host.expect_toast("hands Guest's seat")
    expect(spare.page.locator("playing-card[data-suit]")).to_have_count(0)
    host.page.keyboard.press("Escape")
    host.menu("Close the table")
    host.page.locator("#confirm-yes").click()
    expect(spare.dock).to_contain_text("This is the last hand.")
    host.page.get_by_label("Message").fill("good night")
    host.button("Send").click()
    expect(spare.page.locator("#chat-lines")).to_contain_text("Host good night")


def test_a_missed_blind_is_posted_and_a_removed_player_finds_the_ledger(visit, room):
    host, guest = two_at_a_table(visit)
    third = visit(PHONE)
    third.join(host.page.url, "Third")
    host.button("Start dealing").click()
    expect(guest.cards).to_have_count(4)
    guest.menu("Sit out")
    for number in (2, 3, 4):
        for _ in range(2 if number == 2 else 1):
            folder = next_to_act([host, guest, third])
            folder.button("Fold").click()
        expect(host.dock).to_have_attribute("data-state", "over")
        expect(guest.button("Deal me in")).to_be_visible()
        room.hurry()
        expect(host.page.locator("#stakes")).to_contain_text(f"Hand {number}")
    guest.button("Deal me in").click()
    expect(guest.dock).to_contain_text("You missed the big blind.")
    guest.button("Post 10").click()
    expect(guest.button("Wait for the big blind")).to_be_visible()
    host.menu("Pause")
    host.menu("Resume")
    guest.menu("Leave")
    guest.page.locator("#confirm-yes").click()
    guest.button("Take a seat").click()
    expect(guest.page.locator("#join")).to_contain_text("You come back with the")
    host.menu("Remove Guest")
    host.page.locator("#confirm-yes").click()
    guest.page.get_by_role("link", name="See the ledger").click()
    expect(guest.page.locator("dialog[open]")).to_contain_text("Third")

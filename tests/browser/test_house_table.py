"""A host's own game at a home table."""

import pytest
from playwright.sync_api import expect

from standpat.games.catalog import GAMES, game_in
from tests.browser.player import PHONE
from tests.support.games import file_text

pytestmark = pytest.mark.browser

TITLE = "<img src=x><b>Ours"
FILE = (
    file_text("badeucy")
    .replace('key = "badeucy"', 'key = "ours"')
    .replace('title = "Badeucy"', f'title = "{TITLE}"')
)


def test_a_guest_is_dealt_it_and_can_read_its_rules_and_save_its_file(visit):
    host, guest = visit(PHONE), visit(PHONE)
    evening = {"games": [*GAMES, game_in(FILE).id], "mix": "choice", "clock": 0}
    host._open("api/home", {"player": "Host", "evening": evening, "definitions": [FILE]})
    guest.join(host.page.url, "Guest")
    host.button("Start dealing").click()
    host.button("Pick a game").click()
    host.button(TITLE).click()
    expect(host.page.locator("#choose-game")).to_be_hidden()
    expect(guest.page.locator("#game-title")).to_have_text(TITLE)
    expect(guest.cards).to_have_count(5)
    guest.page.reload()
    expect(guest.page.locator("#game-title")).to_have_text(TITLE)
    guest.button("Rules").click()
    with guest.page.expect_download() as saved:
        guest.page.get_by_role("link", name="Save this game's file").click()
    assert saved.value.suggested_filename == "ours.toml"
    assert saved.value.path().read_text("utf-8") == FILE
    assert guest.page.locator("img[src=x]").count() == guest.overflow() == 0
    with guest.page.expect_popup() as rules:
        guest.page.get_by_role("link", name="Full rules").click()
    expect(rules.value.get_by_role("heading", level=1)).to_have_text(TITLE)
    host.menu("Games and stakes")
    host.page.get_by_label("Hands of each game").fill("2")
    host.button("Apply").click()
    notice = guest.page.locator("#chat-lines p").last
    expect(notice).to_contain_text("2 hands each")
    expect(notice).to_contain_text(TITLE)

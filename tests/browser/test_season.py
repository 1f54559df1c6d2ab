"""A closed table's ledger, and the season that it joins."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.rigged import rigged_room
from tests.browser.test_home import next_to_act

pytestmark = pytest.mark.browser
GUEST = "<b>Wolfeschlegel</b>"


@pytest.fixture
def room(tmp_path):
    with rigged_room(tmp_path) as rigged:
        yield rigged


def test_a_closed_table_is_squared_and_joins_the_hosts_season(visit, room, faults):
    host, guest = visit(PHONE), visit(PHONE)
    page = host.page
    page.goto(f"{room.url}season")
    expect(page.get_by_text("No evenings yet")).to_be_visible()
    host.host(games=["badugi"])
    guest.join(page.url, GUEST)
    host.button("Start dealing").click()
    folder = next_to_act([host, guest])
    payer, payee = ("Host", GUEST) if folder is host else (GUEST, "Host")
    folder.button("Fold").click()
    expect(host.dock).to_have_attribute("data-state", "over")
    host.menu("Close the table")
    page.locator("#confirm-yes").click()
    expect(guest.dock).to_contain_text("This is the last hand.")
    room.hurry()
    guest.dock.get_by_role("button", name="Ledger").click()
    expect(guest.page.locator("#squaring-lines tr > *")).to_have_text([payer, payee, "5"])

    page.goto(f"{room.url}season")
    names = page.locator("#standing-lines bdi")
    expect(names).to_have_text([payee, payer])
    page.locator("summary").click()
    assert (host.overflow(), faults(page)) == (0, [])
    with page.expect_download() as saving:
        host.button("Standings as CSV").click()
    assert '1,"' in saving.value.path().read_text("utf-8-sig").splitlines()[1]
    page.get_by_label("Counts for the season").uncheck()
    expect(names).to_have_count(0)
    page.get_by_label("Counts for the season").check()
    expect(names).to_have_count(2)

    host.button("End the season").click()
    page.get_by_label("Name", exact=True).fill("Autumn & more")
    host.button("End it").click()
    expect(page.locator("h1")).to_have_text("Autumn & more")
    page.reload()
    expect(names).to_have_count(2)
    page.go_back()
    expect(page.get_by_text("No evenings yet")).to_be_visible()

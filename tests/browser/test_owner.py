"""The owner's page, invitations, and the lobby when things go wrong."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, intercept
from tests.support.client import Person
from tests.support.server import running_room


@pytest.fixture(scope="module")
def own_room(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("owned")) as running:
        yield running


def as_owner(visit, room, size=DESKTOP):
    owner = visit(size, room.url)
    owner.page.goto(f"{room.url}#owner={room.owner_key}")
    owner.page.get_by_role("link", name="Manage your room").click()
    return owner


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_owner_clears_guests_only_after_confirming(own_room, visit, faults, size):
    for name in ("<img src=x>", "W" * 20):
        Person(own_room.url).api("home", player=name)
    owner = as_owner(visit, own_room, size)
    rows = owner.page.locator("#guests tbody tr")
    expect(rows).to_have_count(2)
    assert (owner.overflow(), faults(owner.page)) == (0, [])
    owner.button("Clear <img src=x>").dblclick()
    owner.button("Cancel").click()
    owner.button("Clear <img src=x>").click()
    owner.button("Clear this guest").dblclick()
    expect(rows).to_have_count(1)
    owner.button("Clear all guests").click()
    owner.button("Clear them all").click()
    expect(owner.page.get_by_text("No guest holds anything")).to_be_visible()


def test_an_invitation_opens_a_closed_room(own_room, visit, faults):
    owner, guest = as_owner(visit, own_room), visit(PHONE, own_room.url)
    switch = owner.page.get_by_role("switch")
    switch.dblclick()
    link = owner.page.get_by_label("Invitation link")
    expect(link).to_be_visible()
    old = link.input_value()
    owner.button("Make a new link").click()
    owner.button("Replace the link").click()
    expect(link).not_to_have_value(old)
    guest.page.goto(old)
    expect(guest.page.get_by_role("alert")).to_contain_text("replaced")
    assert faults(guest.page) == []
    guest.page.goto(link.input_value())
    expect(guest.button("Host a home game")).to_be_enabled()
    expect(guest.page.get_by_role("link", name="Manage your room")).to_be_hidden()
    assert guest.page.url == own_room.url
    switch.click()
    expect(link).to_be_hidden()


@pytest.mark.parametrize(
    ("button", "result"),
    [("Sit down at Razz", "#felt"), ("Set up Razz", "#set-up"), ("Host a home game", "#hosting")],
)
def test_the_lobbys_buttons_outlive_a_failed_first_request(visit, button, result):
    player = visit()
    player.page.clock.install()
    player.page.clock.pause_at("2100-01-01")  # So that only the click can ask again.
    intercept(player.page, "**/api/lobby", lambda route: route.abort(), times=1)
    player.page.goto(player.url)
    expect(player.page.locator("#lobby-problem")).to_contain_text("does not answer")
    player.button(button).click()
    expect(player.page.locator(result)).to_be_visible()


def test_the_owners_key_outlives_a_failed_first_request(own_room, visit):
    owner = visit(url=own_room.url)
    intercept(owner.page, "**/api/*", lambda route: route.abort(), times=2)
    owner.page.goto(f"{own_room.url}#owner={own_room.owner_key}")
    expect(owner.page.get_by_role("link", name="Manage your room")).to_be_visible()
    expect(owner.page.locator("#lobby-problem")).to_be_hidden()


def test_the_last_button_pressed_before_the_scripts_arrive_works_once_they_do(visit):
    player, asked = visit(PHONE), []
    player.page.on("request", lambda request: asked.append(request.url))
    script = player.hold("**/lobby/set-up.js")
    player.page.goto(player.url, wait_until="commit")
    player.button("Sit down at Badugi").click()
    player.button("Sit down at Razz").dblclick()
    script().continue_()
    expect(player.page.locator("#game-title")).to_have_text("Razz")
    assert asked.count(f"{player.url}api/solo") == 1


def test_a_double_click_asks_for_one_table(visit):
    player, asked = visit(), []
    player.page.on("request", lambda request: asked.append(request.url))
    player.lobby()
    player.button("Sit down at Razz").dblclick()
    expect(player.page.locator("#felt")).to_be_visible()
    assert asked.count(f"{player.url}api/solo") == 1


def test_a_closed_table_stays_in_the_lobby_with_its_ledger(room, visit, faults):
    ann, bob, friend = Person(room.url), Person(room.url), visit(PHONE)
    table = ann.api("home", player="Ann", evening={"games": ["badugi"]})["id"]
    with ann.visit(table) as host, bob.visit(table) as guest:
        guest.send("sit", name="Bob")
        host.send("pause", paused=False)
        host.send("close")
        host.send("leave")
        guest.send("leave")
        while not host.state["table"]["closed"]:
            host.hear()
    name, _, value = bob.cookie.partition("=")
    friend.page.context.add_cookies([{"name": name, "value": value, "url": room.url}])
    friend.lobby()
    friend.button("Ledger of Home game").click()
    expect(friend.page.locator("#ledger")).to_contain_text("The final ledger")
    names = friend.page.locator("#ledger-lines th").all_inner_texts()
    assert sorted(names) == ["Ann left", "Bob left"]
    assert (friend.overflow(), faults(friend.page)) == (0, [])
    with friend.page.expect_download():
        friend.button("Download as CSV").click()

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DECISIONS, PHONE
from tests.browser.rigged import rigged_room

pytestmark = pytest.mark.browser

MARKUP = "<img src=x><b>hi"


@pytest.fixture
def room(tmp_path):
    """Its clock stands still, so no test waits for the next deal or races it."""
    with rigged_room(tmp_path) as rigged:
        yield rigged


def asked(players):
    return next((player for player in players if player.state in DECISIONS), None)


def next_to_act(players, meanwhile=lambda: None):
    def look():
        if not (found := asked(players)):
            meanwhile()
        return found

    return players[0].until(look)


def next_in_the_hand(players):
    """None once the first player's page shows that it is over."""
    players[0].until(lambda: asked(players) or players[0].state == "over")
    return asked(players)


def two_at_a_table(visit, name="Guest", **evening):
    host, guest = visit(), visit(PHONE)
    host.host(**evening)
    guest.join(host.page.url, name)
    return host, guest


def test_three_people_play_a_rotation_and_one_reloads_in_mid_hand(visit, room):
    host, *guests = everyone = [visit(), visit(PHONE), visit(PHONE)]
    host.lobby()
    host.button("Host a home game").click()
    form = host.page.locator("#hosting")
    form.get_by_label("Your name").fill("Host")
    form.get_by_label("Bai Buu", exact=True).check()
    form.get_by_label("Hands of each game").fill("1")
    form.get_by_label("Clock, seconds").fill("0")
    host.button("Open the table").click()
    host.button("Invite friends").click()
    expect(host.page.get_by_alt_text("QR code")).to_be_visible()
    link = host.page.get_by_label("Link", exact=True).input_value()
    host.page.keyboard.press("Escape")
    for number, guest in enumerate(guests):
        guest.join(link, f"Guest {number}")
    host.button("Start dealing").click()

    played, reloaded = [], False
    while len(played) < 4 or next_in_the_hand(everyone):
        player = next_to_act(everyone, room.hurry if len(played) < 4 else lambda: None)
        game = player.page.locator("card-felt").get_attribute("data-game")
        if game not in played:
            played.append(game)
            expect(host.dock).not_to_have_attribute("data-state", "over")
        if player is guests[0] and player.state == "draw" and not reloaded:
            held = player.hand()
            player.page.reload()
            assert (player.wait(), player.hand()) == ("draw", held)
            reloaded = True
        if game in ("razz", "gbu") and player.button("Fold").is_enabled():
            player.button("Fold").click()
        else:
            player.act()
    assert played == ["badugi", "razz", "gbu", "baibuu"]
    assert reloaded

    guests[1].menu("Ledger")
    with guests[1].page.expect_download() as download:
        guests[1].button("Download as CSV").click()
    with download.value.path().open(encoding="utf-8-sig") as file:
        lines = list(csv.reader(file))
    net = [heading.lower() for heading in lines[0]].index("net")
    assert {"Host", "Guest 0", "Guest 1", "The house"} <= {line[0] for line in lines}
    assert sum(int(line[net]) for line in lines[1:]) == 0


def test_leaving_in_mid_hand_ends_the_offer_to_check_or_fold(visit):
    pair = two_at_a_table(visit)
    pair[0].button("Start dealing").click()
    waiting = pair[next_to_act(pair) is pair[0]]
    expect(waiting.button("Check/fold")).to_be_visible()
    waiting.menu("Leave")
    waiting.page.locator("#confirm-yes").click()
    expect(waiting.dock).to_contain_text("You leave when this hand ends.")
    expect(waiting.dock.get_by_role("button")).to_have_count(0)


def test_names_and_chat_stay_text(visit):
    host, guest = two_at_a_table(visit, MARKUP)
    guest.button("Log and chat").click()
    guest.page.get_by_label("Message").fill(MARKUP + " there")
    guest.button("Send").click()
    host.button("Start dealing").click()
    expect(host.page.locator("#chat-lines")).to_contain_text(f"{MARKUP} {MARKUP} there")
    for place in ("card-felt", "#log", "#ledger", "#guests"):
        expect(host.page.locator(place)).to_contain_text(MARKUP)
    expect(host.page.locator("img[src=x]")).to_have_count(0)


def test_the_turn_is_flagged_and_check_fold_acts_in_advance(visit):
    pair = two_at_a_table(visit, clock=120)
    pair[0].button("Start dealing").click()
    first = next_to_act(pair)
    second = pair[first is pair[0]]
    expect(first.page).to_have_title(re.compile("Your turn"))
    expect(second.page).not_to_have_title(re.compile("Your turn"))
    expect(second.page.locator(".turn .clock")).to_be_visible()
    expect(second.dock).to_contain_text(f"Waiting for {'Host' if first is pair[0] else 'Guest'}.")
    second.button("Check/fold").click()
    expect(second.button("Check/fold")).to_have_attribute("aria-pressed", "true")
    first.button("Raise").click()
    first.button("Show cards").click()
    expect(second.page.locator("#log")).to_contain_text("You fold.")
    expect(second.page.locator("#log")).to_contain_text("shows")


def test_the_dealer_chooses_and_everyone_is_reminded_of_the_rules(visit):
    pair = two_at_a_table(visit, games=["badugi", "razz"], mix="choice")
    pair[0].button("Start dealing").click()
    expect(pair[0].dock).to_contain_text(re.compile("choice|choosing"))
    pair[pair[0].state != "choose"].button("Razz").click()
    for player in pair:
        player.expect_toast("Razz.")


def test_a_watcher_sees_no_hidden_card_and_a_seat_moves_to_another_device(visit):
    host, guest = two_at_a_table(visit)
    watcher, tablet = visit(), visit()
    watcher.page.goto(host.page.url)
    watcher.button("Just watch").click()
    host.button("Start dealing").click()
    expect(watcher.page.locator("playing-card[card='??']")).to_have_count(8)
    expect(guest.cards).to_have_count(4)
    held = guest.hand()
    guest.menu("Move to another device")
    expect(guest.page.locator("#invite")).to_be_visible()
    tablet.page.goto(guest.page.get_by_label("Link", exact=True).input_value())
    expect(tablet.page).to_have_url(host.page.url)
    expect(tablet.cards).to_have_count(4)
    assert tablet.hand() == held
    expect(guest.page.locator("playing-card[data-suit]")).to_have_count(0)
    guest.expect_toast("Your seat has moved")
    expect(guest.page.locator("#invite")).to_be_hidden()


def test_a_busted_player_tops_up_and_is_dealt_in(visit, room):
    room.deck = "As 2h 3d 4c Ks Kh Kd Kc"
    pair = two_at_a_table(visit, games=["badugi"])
    pair[0].menu("Games and stakes")
    pair[0].page.get_by_label("Small bet").fill("4000")
    pair[0].button("Apply").click()
    pair[0].button("Start dealing").click()
    for _ in range(6):  # The blinds put both all-in, which leaves only the draws.
        player = next_to_act(pair)
        player.button("Stand pat").click()
        if player.state == "warning":
            player.act()
    loser = pair["As" in pair[0].hand()]
    loser.button("Top up").click()
    expect(loser.button("Topping up")).to_be_disabled()
    room.hurry()
    expect(loser.page.locator("#log")).to_contain_text("Hand 2")
    expect(loser.page.locator("#chat-lines")).to_contain_text("tops up by 1,000.")


def test_the_bank_runs_out_into_a_fold_and_the_loss_can_be_topped_up(visit, room):
    pair = two_at_a_table(visit, clock=1, time_bank=600)
    pair[0].button("Start dealing").click()
    slow = next_to_act(pair)
    expect(slow.page.locator(".near .clock.bank")).to_be_visible()
    room.hurry(700)
    expect(slow.page.locator("#log")).to_contain_text("You fold.")
    expect(slow.page.locator("#chat-lines")).to_contain_text("runs out of time")
    slow.menu("Top up to 1,000")
    slow.expect_toast("at least 1,000 for your next hand")
    room.hurry()
    expect(slow.page.locator("#chat-lines")).to_contain_text("tops up by 5.")


def test_the_host_changes_the_stakes_removes_a_guest_and_closes(visit):
    host, guest = two_at_a_table(visit)
    guest.menu("Sit out")
    expect(host.page.locator("card-felt")).to_contain_text("Sitting out")
    guest.button("Deal me in").click()
    host.menu("Games and stakes")
    host.page.get_by_label("Small bet").fill("50")
    host.button("Apply").click()
    expect(guest.page.locator("#stakes")).to_contain_text("50/100")
    guest.expect_toast("The stakes change")
    guest.button("Home game").click()
    host.menu("Remove Guest")
    host.page.locator("#confirm-yes").click()
    expect(host.page.locator("card-felt")).not_to_contain_text("Guest")
    expect(guest.dock).to_contain_text("removed you")
    expect(guest.page.locator("#home")).to_be_hidden()
    expect(guest.page.locator("#open-home")).to_be_hidden()
    host.menu("Close the table")
    host.page.locator("#confirm-yes").click()
    expect(host.dock).to_contain_text("closed")

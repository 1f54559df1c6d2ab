"""A seat that changes devices, in a tournament that people can enter late or again."""

import pytest

from standpat.room.errors import RefusedError


def test_cards_from_before_a_hand_over_follow_no_device_even_after_a_re_entry(event):
    ann = event.hold(3, late_levels=3, re_entries=1)
    event.fold_round("Ann")
    event.pages["Bob"].close()
    event.pages["Spare"] = spare = event.visit("Spare", ann.send("hand_over", name="Bob"))
    event.next_hand()
    event.knock_out("Ann", "Bob")
    spare.send("enter")
    event.next_hand()
    event.visit("Third", spare.send("move_seat"))
    followed = event.room.store.moved_hands(0, 0, 10)
    assert [each.hand.saved.number for each in followed if each.person == "Third"] == [2]


def test_the_hosts_phone_stays_host_when_a_friend_enters_on_their_laptop(event):
    laptop = event.hold(2, late_levels=3)
    phone = event.visit("Phone", laptop.send("move_seat"))
    laptop.send("enter", name="Cy")
    assert (phone.you["name"], phone.you["host"], laptop.you["name"]) == ("Ann", True, "Cy")


def test_no_seat_is_handed_over_before_there_are_seats(event):
    with pytest.raises(RefusedError, match="not started"):
        event.hold(2, start=False).send("hand_over", name="Bob")

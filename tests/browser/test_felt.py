"""The felt on its own, driven as a replay would drive it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phones import OVERLAPS, busiest
from tests.browser.player import PHONE
from tests.browser.scenes import crowded, frame, player, scene, table_card

pytestmark = pytest.mark.browser

# A card can be read if the middle of its rank and of its suit are on top.
COVERED = """() => [...document.querySelectorAll("card-felt playing-card[data-suit]")]
  .filter((card) => [0.26, 0.62].some((down) => {
    const box = card.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width * 0.3, box.y + box.height * down);
    return top?.closest("playing-card") !== card;
  }))
  .map((card) => `${card.closest(".seat")?.ariaLabel}: ${card.card}`)"""


def bare_felt(visitor):
    visitor.page.goto(visitor.url + "table")
    expect(visitor.dock).to_contain_text("names no table")
    return visitor.page.locator("card-felt")


def show(felt, moment):
    felt.evaluate("(felt, scene) => felt.show(scene)", moment)
    expect(felt.locator(".seat[data-seat]")).to_have_count(moment["size"])


def test_a_new_felt_draws_its_first_scene_at_once(visit):
    cards = bare_felt(visit()).evaluate(
        """(old, scene) => {
          const felt = old.cloneNode();
          old.replaceWith(felt);
          felt.show(scene);
          return [...felt.querySelectorAll("playing-card")].map(({ card }) => card);
        }""",
        scene("razz", [player(0, ["As"]), player(1, ["Kh"])]),
    )
    assert cards == ["As", "Kh"]


def test_every_card_can_be_read_at_every_table_size(visit):
    visitor = visit()
    felt = bare_felt(visitor)
    board = [
        table_card(label, card, "Sevens are wild")
        for label, card in [("The Good", "7s"), ("The Bad", "8d"), ("The Ugly", "9c")]
    ]
    for seats in range(2, 9):
        for moment in (
            crowded("razz", seats, 7, hand_name="Queen low Q-T-8-6-5"),
            crowded("razz", seats, 6, bet=40, last="Raise to 40"),
            crowded("badugi", seats, 4, hand_name="Three-card 9-6-4", draws=[2, 1, 0]),
            crowded("gbu", seats, 4, bet=40, last="Call 40") | {"board": board},
        ):
            show(felt, moment)
            assert visitor.page.evaluate(COVERED) == [], (moment["game"], seats)


def test_a_common_card_is_in_the_middle_and_leaves_the_pot_clear(visit):
    visitor = visit()
    felt = bare_felt(visitor)
    common = table_card("Common card", "2h", "It plays in every hand")
    show(felt, crowded("razz", 8, 6) | {"board": [common]})
    card, pot, dead = (
        felt.locator(part).bounding_box() for part in (".board playing-card", ".pot", ".dead")
    )
    assert card["x"] + card["width"] / 2 == pytest.approx(pot["x"] + pot["width"] / 2, abs=1)
    assert pot["y"] + pot["height"] <= dead["y"] or dead["y"] + dead["height"] <= card["y"]
    assert visitor.page.evaluate(COVERED) == []


def test_bets_keep_off_the_table_cards(visit):
    felt = bare_felt(visit())
    for seats in range(2, 9):
        show(felt, busiest("gbu", seats)["one pot"])
        cards = [card.bounding_box() for card in felt.locator(".board playing-card").all()]
        left, right = cards[0]["x"], cards[-1]["x"] + cards[-1]["width"]
        top, bottom = cards[0]["y"], cards[0]["y"] + cards[0]["height"]
        bets = felt.locator(".bet b").evaluate_all("all => all.map((b) => b.getClientRects()[0])")
        assert len(bets) == seats
        for bet in bets:
            beside = bet["right"] <= left or bet["left"] >= right
            assert beside or bet["bottom"] <= top or bet["top"] >= bottom, seats


def test_a_badge_leaves_the_name_and_the_cards_clear(visit):
    visitor = visit()
    felt = bare_felt(visitor)
    for title in ("paid", "all in"):
        show(felt, busiest("razz")[title])
        found = visitor.page.evaluate(f"() => {{ {OVERLAPS}; return overlaps(); }}")
        expect(felt.locator(".badge")).to_have_count(8)
        covered = [fault for fault in found if "badge" in fault and "overlaps" in fault]
        assert [fault for fault in covered if re.search("name|chips|playing-card", fault)] == []


def test_a_phone_rounds_down_an_amount_that_is_too_long(visit):
    felt = bare_felt(visit(PHONE))
    show(felt, scene("razz", [player(0, [], stack=999_999), player(1, [], stack=1_999_999)]))
    expect(felt.locator(".chips")).to_have_text(["999,999", "1.99M"])
    expect(felt.get_by_text("1.99M")).to_have_attribute("title", "1,999,999")


def test_it_jumps_backwards_and_shows_money_and_equity(visit):
    felt = bare_felt(visit())
    money = {"decimals": 2, "currency": "$"}
    early = [player(0, ["As"], stack=1250, equity=0.625), player(1, ["??"])]
    late = [player(0, ["As", "2d"], won=400), player(1, ["Kh", "Kd"])]
    show(felt, scene("razz", late, **money))
    show(felt, scene("razz", early, **money))
    cards = felt.locator("playing-card").evaluate_all("cards => cards.map((card) => card.card)")
    assert cards == ["As", "??"]
    expect(felt.locator(".near .chips")).to_have_text("$12.50")
    expect(felt.locator(".badge")).to_have_text("63%")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_keep_their_elements_and_move_unless_motion_is_reduced(visit, motion, moves):
    felt = bare_felt(visit(motion=motion))
    show(felt, scene("razz", [player(0, ["As"]), player(1, ["Kh"])]))
    dealt = frame("deal", scene("razz", [player(0, ["As", "2d"]), player(1, ["Kh"])]), 0, ["2d"])
    outcome = felt.evaluate(
        """(felt, frame) => {
          const ace = felt.querySelector("[card=As]");
          felt.play(frame);
          return [ace.isConnected, felt.querySelector("[card='2d']").getAnimations().length > 0];
        }""",
        dealt,
    )
    assert outcome == [True, moves]


def test_a_hidden_card_lost_to_the_bad_is_shown_and_announced(visit):
    felt = bare_felt(visit(motion="no-preference"))
    show(felt, scene("gbu", [player(0, ["As"]), player(1, ["??", "??", "Kh"])]))
    after = scene("gbu", [player(0, ["As"]), player(1, ["??", "Kh"])])
    lost = felt.evaluate(
        "(felt, frame) => { felt.play(frame); return felt.querySelector('.lost').card; }",
        frame("lose", after, 1, ["8d"], text="Seat 1 loses an eight."),
    )
    assert lost == "8d"
    expect(felt.locator(".news")).to_have_text("Seat 1 loses an eight.")
    expect(felt.locator("[card='8d']")).to_have_count(0)


def test_a_move_beside_its_bet_is_not_cut_short_on_a_phone(visit):
    felt = bare_felt(visit(PHONE))
    for move in ("Small blind", "Big blind", "Bring in", "Complete"):
        show(
            felt, crowded("razz", 2, 3, bet=5, last=f"{move} 5", move={"kind": "bet", "word": move})
        )
        tag = felt.locator(".seat[data-seat]:not(.near) .tag")
        expect(tag).to_have_text(move)
        assert tag.evaluate("tag => tag.scrollWidth - tag.clientWidth") == 0, move

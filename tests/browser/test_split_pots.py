"""Hands of a split-pot game and of a house variant, at the table and in the replayer."""

import json
import re

import pytest
from playwright.sync_api import expect

from standpat import Stakes
from standpat.games.facts import cloth_of
from tests.browser.player import PHONE
from tests.browser.rigged import rigged_room
from tests.browser.test_felt import bare_felt, show
from tests.browser.test_home import next_in_the_hand
from tests.browser.test_phones import SCENE, assert_none, faults_on
from tests.scenes.test_split_pots import KINGS, LOW, SAME_LOW, WHEEL, last_scene, stud8
from tests.support.poker import check_down
from tests.support.scenes import EXTREME, frames

pytestmark = pytest.mark.browser

LIT = "cards => cards.map((card) => card.card).sort().join(' ')"
# The time from each frame to the next, as the pacer asks for it.
HOLDS = """async ([frames, live]) => {
  const { Pacer } = await import("./static/js/table/pacer.js");
  const [wait, holds] = [setTimeout, []];
  await new Promise((done) => {
    window.setTimeout = (step, ms) => holds.push(ms) && wait(step);
    Object.assign(new Pacer(() => {}, done), { live }).push(frames);
  });
  window.setTimeout = wait;
  return holds;
}"""

# In the page, so that the answer is there before the cards have been dealt out.
ANSWER_ODDS = """(odds) => {
  const send = fetch;
  const answer = { ok: true, json: async () => odds };
  fetch = async (url, how) => (`${url}`.includes("api/odds") ? answer : send(url, how));
}"""
# Notes every badge, and every button of the dock, that shows while all-in hands are dealt out.
WATCH = f"""() => {{
  window.seen = new Set();
  new MutationObserver(() => {{
    if (!{SCENE}?.odds) return;
    for (const each of document.querySelectorAll(".badge, #dock button")) seen.add(each.innerText);
  }}).observe(document.body, {{ childList: true, subtree: true }});
}}"""


@pytest.fixture
def rigged(tmp_path):
    with rigged_room(tmp_path) as room:
        yield room


def lit(felt, seat):
    return felt.locator(f"[data-seat='{seat}'] playing-card:not([dim])").evaluate_all(LIT)


def test_two_friends_split_a_pot_and_replay_it_half_by_half(visit, rigged, faults):
    rigged.deck = "7s 5d 4d 3s 2s  6s 6d 4h 3c 2d"
    host, guest = visit(PHONE, rigged.url), visit(url=rigged.url)
    host.host("Ann", size=2, games=["badeucy"])
    guest.join(host.page.url, "Bo")
    host.button("Start dealing").click()
    play_to_the_end(host, guest)
    page, felt = host.page, host.page.locator("card-felt")
    low, badugi = (felt.locator(f".tile[data-half='{half}']") for half in (0, 1))
    expect(low).to_have_accessible_name(re.compile(r"Low 10 (Ann|Bo) 7-5-4-3-2"))
    expect(badugi).to_have_accessible_name(re.compile(r"Badugi 10 (Ann|Bo) 6-4-3-2"))
    for place in (host.dock, page.locator("#log"), page.locator("#spoken")):
        expect(place).to_contain_text("the low half (10) with number one 7-5-4-3-2.")
        expect(place).to_contain_text("the badugi half (10) with a badugi 6-4-3-2.")
    badugi.click()
    assert felt.locator(".winner playing-card:not([dim])").evaluate_all(LIT) == "2d 3c 4h 6s"
    assert faults(page) == []
    assert_none(faults_on(page, {"the result": page.evaluate(SCENE)}))

    page = guest.page
    page.goto(guest.url + "hands/latest")
    page.get_by_role("button", name="Result").click()
    expect(page.locator("#caption")).to_have_text(re.compile(r"Low: \w+ 10\. Badugi: \w+ 10\."))
    for half in ("badugi", "low"):
        page.locator("#step-back").click()
        expect(page.locator("#caption")).to_contain_text(f"the {half} half (10)")
        expect(page.locator(".tile[aria-pressed=true]")).to_contain_text(half.capitalize())


def play_to_the_end(*players):
    """Each checks, calls or stands pat, as their turn comes."""
    while player := next_in_the_hand(players):
        if player.state == "draw":
            player.button("Stand pat").click()
        else:
            player.act()


def test_a_house_variant_is_played_on_its_own_cloth_and_replayed(visit):
    you = visit(PHONE)
    page, felt = you.page, you.page.locator("card-felt")
    you.sit(EXTREME.id, definitions=[EXTREME.definition], opponents=3)
    you.play_until("draw")
    expect(you.dock).to_contain_text("Tap up to 2 face-down cards")
    expect(felt.get_by_role("group", name="The <i>Widow</i> Maker")).to_be_visible()
    offered = you.cards.and_(page.locator("[role=button]"))
    expect(offered).to_have_count(3)
    for card in offered.all():
        card.click()
    expect(felt.locator(".hand [aria-pressed=true]")).to_have_count(2)
    you.button("Draw 2").click()
    you.play_until("over")
    assert felt.evaluate("felt => felt.style.getPropertyValue('--cloth')") == cloth_of(EXTREME)
    assert_none(faults_on(page, {"the result": page.evaluate(SCENE)}))

    page.goto(you.url + "hands/latest")
    page.get_by_role("button", name="Result").click()
    assert felt.evaluate("felt => felt.style.getPropertyValue('--cloth')") == cloth_of(EXTREME)
    expect(felt.locator(".table-card")).to_have_count(5)


def test_each_half_of_each_pot_can_be_lit(visit):
    felt = bare_felt(visit(PHONE))
    show(felt, last_scene(stud8(WHEEL, KINGS, LOW, stacks=[2, 1000, 1000])))
    felt.get_by_role("button", name="Low 3 Seat 0 5-4-3-2-A").click()
    expect(felt.locator(".winner")).to_have_attribute("data-seat", "0")
    assert lit(felt, 0) == "2c 3c 4c 5d Ac"
    felt.get_by_role("button", name="Main pot").click()
    expect(felt.get_by_role("button", name="Side pot")).to_be_focused()
    expect(felt.locator(".winner")).to_have_attribute("data-seat", "2")
    felt.get_by_role("button", name="High 5 Seat 1 Kings full").click()
    assert lit(felt, 1) == "9c 9d Kd Kh Ks"
    expect(felt.locator("[card=Ks]")).to_have_accessible_name("king of spades, plays for High")


def test_a_half_stays_in_view_even_where_a_live_table_hurries(visit):
    you = visit(speed="normal")
    bare_felt(you)
    told = frames(check_down(stud8(KINGS, LOW, SAME_LOW, stakes=Stakes(ante=10))), 0)
    for live in (False, True):
        holds = you.page.evaluate(HOLDS, [told, live])
        halves = [ms for frame, ms in zip(told, holds, strict=True) if frame["kind"] == "win"]
        assert halves == [2200, 2200]


def test_an_all_in_on_a_phone_shows_the_scoop_and_not_yet_the_loser(visit, rigged):
    rigged.deck = "As 2s 3s Kh Qd 9c  4s Jd 5s 8h 6s 2d 7s 3c"
    halves = [{"name": name, "win": 0.5, "tie": 0} for name in ("High", "Low")]
    odds = {"players": [{"equity": 0.5, "scoop": 0.25, "halves": halves}] * 2}
    pair = [visit(PHONE, rigged.url, speed="normal") for _ in range(2)]
    for player in pair:
        player.page.add_init_script(f"({ANSWER_ODDS})({json.dumps(odds)})")
    pair[0].host("Ann", size=2, games=["stud8"])
    pair[1].join(pair[0].page.url, "Bo")
    pair[0].menu("Games and stakes")
    pair[0].page.get_by_label("Ante without blinds").fill("1000")
    pair[0].button("Apply").click()
    for player in pair:
        player.page.evaluate(WATCH)
    pair[0].button("Start dealing").click()
    for player in pair:
        expect(player.dock).to_have_attribute("data-state", "over")
    assert [player.page.evaluate("[...seen]") for player in pair] == [["50% scoop 25%"]] * 2
    assert sum(player.button("Top up").is_visible() for player in pair) == 1

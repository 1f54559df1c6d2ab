"""On a phone nothing covers a card, a name or a button, and no text is under 11 px."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.phones import MEASURE, OVERLAPS, SCREENS, busiest, busiest_from_file
from tests.browser.player import GAMES, PHONE, intercept
from tests.support.scenes import EXTREME, THREE_TURNS

pytestmark = pytest.mark.browser

DECISION = {"badugi": "draw", "razz": "move", "gbu": "move", "baibuu": "set"}
REASON = (
    "Fold. Your hand wins about 12% of the time against the seven hands that are still in, and "
    "the pot asks for 18%. Two of the cards that you need are dead, and a raise may come behind."
)
OPTION = {"move": "fold", "action": "f", "label": "Fold", "probability": 1, "ev": 0, "stderr": 0}
ADVICE = {"options": [OPTION], "best": "f", "basis": "estimate", "reason": REASON, "notes": []}
SCENE = "document.querySelector('card-felt')?.scene"
PICK_THE_TEN = """document.querySelector("card-felt").pick(
  { picked: ["Th"], mark: "Discard", shortMark: "✕", setting: null, toggle() {} }
)"""
# From left to right, where each hinted card's tag begins and ends.
TAGS = """async (cards) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) animation.finish();
  return cards.map((card) => {
    const { left, width } = getComputedStyle(card, "::before");
    const middle = card.getBoundingClientRect().left + card.clientLeft + parseFloat(left);
    return [middle - parseFloat(width) / 2, middle + parseFloat(width) / 2];
  });
}"""
# The toast stays for as long as the measuring takes.
TOAST = """async (text) => {
  const { toast, clearToasts } = await import("./static/js/lib/toast.js");
  const wait = setTimeout;
  clearToasts();
  window.setTimeout = () => 0;
  toast(text);
  window.setTimeout = wait;
}"""


def faults_on(page, scenes, screens=SCREENS):
    found = []
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        for title, faults in page.evaluate(MEASURE, scenes).items():
            found += [f"{width}x{height}, {title}: {fault}" for fault in faults]
    return found


def assert_none(faults):
    assert not faults, "\n".join([f"{len(faults)} faults, such as:", *faults[:40]])


def bare_table(visit):
    you = visit(PHONE)
    you.page.goto(you.url + "table")
    expect(you.dock).to_contain_text("names no table")
    return you.page


@pytest.mark.parametrize("game", GAMES)
def test_the_busiest_scenes_fit_with_a_toast_and_a_hint(visit, game):
    you, scenes = visit(PHONE), busiest(game)
    page = you.page
    intercept(page, "**/api/hint", lambda route: route.fulfill(json={"advice": ADVICE}))
    you.sit(game, opponents=1)
    you.play_until(DECISION[game])
    expect(page.locator("#ask-hint")).to_be_visible()
    if game == "badugi":
        page.evaluate(PICK_THE_TEN)
    faults = faults_on(page, scenes)
    you.button("Hint").click()
    expect(page.locator("#hint")).to_contain_text(REASON)
    page.evaluate(TOAST, "The stakes change from the next hand.")
    assert_none(faults + faults_on(page, scenes))


def test_the_busiest_scenes_of_split_pots_and_house_variants_fit(visit):
    games = {key: key for key in ("27td", "badeucy", "stud8", "gbu-stud")}
    games |= {"extreme": EXTREME, "three turns": THREE_TURNS}
    scenes = {
        f"{name}, {title}": each
        for name, game in games.items()
        for title, each in busiest_from_file(game).items()
    }
    page = bare_table(visit)
    page.evaluate(PICK_THE_TEN)
    # A toast leaves the felt the least height that it ever has.
    page.evaluate(TOAST, REASON)
    assert_none(faults_on(page, scenes))


def test_the_tags_on_five_hinted_cards_keep_apart(visit):
    you = visit(PHONE)
    page = you.page
    you.sit("27td", opponents=5)
    you.play_until("draw")
    held = page.evaluate(
        f"{SCENE}.players.find(({{ seat }}) => !seat).cards.map(({{ card }}) => card).join(' ')"
    )
    draw = {"lines": [REASON], "basis": "", "why": "", "draw": f"discard {held}"}
    intercept(page, "**/api/hint", lambda route: route.fulfill(json={"odds": draw}))
    you.button("Hint").click()
    expect(page.locator("[hinted]")).to_have_count(5)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        tags = page.locator("[hinted]").evaluate_all(TAGS)
        assert all(left[1] <= right[0] for left, right in pairwise(tags)), (width, tags)


@pytest.mark.parametrize("game", ["gbu", "baibuu"])
def test_a_home_table_fits_with_its_longer_heading_and_the_rules_recalled(visit, game):
    you = visit(PHONE)
    you.host(games=[game, "razz"], computers=1, hints=True)
    you.button("Start dealing").click()
    you.page.locator("#dock[data-state=move]").wait_for()
    you.page.evaluate(TOAST, you.page.locator("#reminder-text").text_content())
    assert_none(faults_on(you.page, busiest(game)))


def test_a_no_limit_bet_can_be_sized_while_the_connection_is_down(visit):
    you = visit(PHONE)
    you.sit("gbu", opponents=1, settings={"limit": "no"})
    you.play_until("move")
    # How many shortcuts there are depends on the betting so far.
    you.page.locator(".sizing").evaluate("""(row) => {
      const half = () => Object.assign(row.firstChild.cloneNode(), { textContent: "½ pot" });
      while (row.querySelectorAll("button").length < 6) row.prepend(half());
    }""")
    you.page.locator("#offline").evaluate("notice => { notice.hidden = false; }")
    assert_none(faults_on(you.page, busiest("gbu")))


@pytest.mark.parametrize("game", ["gbu", "baibuu"])
def test_a_real_full_table_fits_at_its_result_and_in_the_replayer(visit, game):
    you = visit(PHONE)
    page = you.page
    intercept(
        page, "**/api/**/review*", lambda route: route.fulfill(status=429, json={"error": "Busy."})
    )
    you.sit(game, opponents=5 if game == "baibuu" else 7)
    you.play_until("over")
    faults = faults_on(page, {"the result": page.evaluate(SCENE)})
    page.goto(you.url + "hands/latest")
    page.locator("card-felt[data-shape]").wait_for()
    for seat in (0, 1):  # Which puts each kind of remark at the top.
        page.locator("card-felt").evaluate("(felt, seat) => felt.nearSeat = seat", seat)
        faults += faults_on(page, busiest(game))
    assert_none(faults)


def test_a_felt_too_low_for_its_seats_scrolls_and_starts_at_your_cards(visit):
    page = bare_table(visit)
    found = faults_on(page, {"paid": busiest("razz")["paid"]}, [(360, 400)])
    assert [fault for fault in found if "overlaps" in fault or " px" in fault] == []
    expect(page.locator(".near [card=Kd]")).to_be_in_viewport(ratio=0.99)
    top = page.locator("[data-seat='4'] [card=Kd]")
    expect(top).not_to_be_in_viewport()
    top.scroll_into_view_if_needed()
    expect(top).to_be_in_viewport(ratio=0.9)


def test_smaller_tables_fit(visit):
    scenes = {
        f"{game} for {size}": busiest(game, size)[title]
        for game, title in [("gbu", "betting"), ("baibuu", "settled")]
        for size in range(2, 8)
    }
    assert_none(faults_on(bare_table(visit), scenes, SCREENS[1::2]))


def test_the_sizes_in_between_fit(visit):
    scenes = {game: busiest(game)["studied"] for game in ("badugi", "razz", "gbu")}
    scenes["baibuu"] = busiest("baibuu")["settled"]
    upright = [(360, 500), (360, 560), (384, 590), (412, 732), (430, 780), (600, 600), (768, 950)]
    sideways = [(640, 330), (667, 340), (740, 360), (812, 300), (932, 400), (900, 600)]
    assert_none(faults_on(bare_table(visit), scenes, upright + sideways))


def test_offline_shows_beside_the_draw_counts(visit):
    page = bare_table(visit)
    for screen in (SCREENS[1], (1280, 800)):
        faults_on(page, {"betting": busiest("badugi")["betting"]}, [screen])
        for seat in (0, 1):
            expect(page.locator(f"[data-seat='{seat}']").get_by_text("offline")).to_be_visible()
            expect(page.locator(f"[data-seat='{seat}'] .draws")).to_have_text("42P")


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        ("[data-seat='2'] .tag", {"translate": "0 -50px"}, "overlaps playing-card"),
        ("[data-seat='2'] .chips", {"scale": "0.9"}, "9.9 px"),
        ("[data-seat='2'] .name", {"maxWidth": "20px"}, "cut off"),
        ("[data-seat='2'] [card=Kd]", {"marginLeft": "-8px"}, "hides the index"),
        ("[data-seat='3'] [card=Kd]", {"marginLeft": "18px"}, "runs into"),
        ("#dock .button", {"position": "fixed", "left": "-20px"}, "off the screen"),
    ],
)
def test_the_measure_notices_each_kind_of_fault(visit, selector, style, fault):
    page = bare_table(visit)
    assert_none(faults_on(page, {"paid": busiest("razz")["paid"]}, [(360, 640)]))
    page.locator(selector).evaluate("(part, style) => { Object.assign(part.style, style); }", style)
    assert fault in "\n".join(page.evaluate(f"() => {{ {OVERLAPS}; return overlaps(); }}"))

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import COMPILING_MS, PHONE, SIDEWAYS
from tests.browser.rigged import rigged_room
from tests.browser.test_home import next_to_act, two_at_a_table
from tests.browser.test_phones import ADVICE

pytestmark = pytest.mark.browser

THREE_GOOD_DRAWS = "As 2d 3c Kc Ad 2c 3h Kh Ac 2h 3s Ks"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with rigged_room(tmp_path_factory.mktemp("hints")) as rigged:
        yield rigged


def hint(you, state="given"):
    you.page.keyboard.press("t")
    panel = you.page.locator("#hint")
    expect(panel).to_be_visible()
    unfinished = re.compile("waiting|first")
    expect(panel).not_to_have_attribute("data-state", unfinished, timeout=COMPILING_MS)
    assert panel.get_attribute("data-state") == state, panel.inner_text()
    return panel


def ask_directly(you, route="hint", **ask):
    ask["table"] = ask.get("table") or you.page.url.partition("#")[2]
    origin = {"Origin": you.url.rstrip("/")}
    return you.page.request.post(f"{you.url}api/{route}", data=ask, headers=origin)


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS])
def test_a_hint_marks_the_discard_hides_nothing_and_plays_nothing(visit, room, faults, size):
    room.deck = THREE_GOOD_DRAWS
    you = visit(size, coach=True)
    with you.page.expect_response("**/api/hint/warm") as warming:
        you.sit("badugi", opponents=2)
    assert warming.value.ok
    you.play_until("draw")
    panel = hint(you)
    expect(panel).to_contain_text(re.compile(r"Discard K. and draw to 3-2-A.*\d+%.*An estimate"))
    marked = you.page.locator("playing-card[hinted=Throw]")
    expect(marked).to_have_attribute("card", re.compile("K."))
    expect(marked).to_have_attribute("aria-pressed", "false")
    panel.get_by_text("Every option").click()
    expect(panel.get_by_role("row", name="Suggested")).to_contain_text("±")
    box, card = panel.bounding_box(), marked.bounding_box()
    assert box["y"] + box["height"] <= card["y"] or box["x"] >= card["x"] + card["width"]
    assert you.overflow() == 0
    assert faults(you.page) == []
    marked.click()
    expect(you.dock.locator("[data-hinted]")).to_contain_text("Draw 1")
    you.button("Draw 1").click()
    expect(panel).to_be_hidden()
    expect(you.page.locator("[hinted], [data-hinted]")).to_have_count(0)


@pytest.mark.parametrize("game", ["razz", "gbu"])
def test_a_hint_marks_the_button_that_it_names(visit, game):
    you = visit()
    you.sit(game, opponents=2)
    you.play_until("move")
    panel = hint(you)
    suggested = you.dock.locator("[data-hinted] span")
    assert suggested.inner_text().split()[0] == panel.locator("strong").inner_text().split()[0]
    you.page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(suggested).to_have_count(0)
    assert you.state == "move"


def test_bai_buu_is_advised_exactly_and_the_hand_leads_to_its_review(visit, room):
    room.deck = "9s 9d Tc Kh"
    you = visit(PHONE)
    you.sit("baibuu", opponents=0)
    you.wait()
    expect(hint(you, "refused")).to_contain_text("the same on any wager")
    you.play_until("set")
    expect(hint(you)).to_contain_text(re.compile("The house way gives up.*Exact"))
    for card in you.page.locator("playing-card[hinted=High]").element_handles():
        card.click()
    you.dock.locator("[data-hinted]").click()
    assert you.wait() == "over"
    with you.page.expect_popup() as opening:
        you.dock.get_by_role("link", name="Review").click()
    expect(opening.value).to_have_url(re.compile(r"/hands/\d+$"))
    first = opening.value.url
    opening.value.close()
    you.button("Next hand").click()
    you.play_until("over")
    links = you.page.locator("#log a").evaluate_all("all => all.map((link) => link.href)")
    older, newer = (you.page.request.get(link).url for link in links)
    assert first == older != newer == you.page.request.get(f"{you.url}hands/latest").url
    assert visit().page.request.get(links[0]).status == 404


def test_a_waiting_player_is_told_why_and_a_late_answer_is_dropped(visit):
    you = visit()
    you.sit("razz", opponents=2)
    you.play_until("move")
    held = you.hold("**/api/hint")
    you.button("Hint").click()
    panel = you.page.locator("#hint")
    expect(panel).to_contain_text("thinking")
    held().fulfill(json={"advice": None, "getting_ready": False})
    late = held()
    expect(panel).to_contain_text("still working")
    you.act()
    you.play_until("move")
    with you.page.expect_event("requestfinished"):
        late.fulfill(json={"advice": ADVICE})
    you.page.wait_for_timeout(100)
    expect(panel).to_be_hidden()
    expect(you.page.locator("[data-hinted]")).to_have_count(0)


def test_a_first_hint_gives_way_to_the_values_unasked(visit, faults):
    you = visit(PHONE)
    you.sit("razz", opponents=2)
    you.play_until("move")
    held = you.hold("**/api/hint")
    you.button("Hint").click()
    asked = held()
    panel = you.page.locator("#hint")
    expect(panel).to_contain_text("thinking")
    first = {"move": "fold", "label": "Fold", "reason": "Fold. It is bad.", "note": "More follows."}
    asked.fulfill(json={"advice": None, "getting_ready": True, "first": first})
    again = held()
    assert [each.request.post_data_json["or_first"] for each in (asked, again)] == [True, False]
    expect(panel).to_contain_text("Estimate Fold. It is bad.More follows. The coach is getting")
    again.fulfill(json={"advice": ADVICE | {"basis": "solved"}})
    expect(panel).to_contain_text(f"Solved {ADVICE['reason']}Solved: both")
    assert faults(you.page) == []


def test_pot_limit_gets_the_odds_and_a_solo_table_answers_only_its_player(visit):
    you, stranger = visit(), visit()
    you.sit("gbu", opponents=2, settings={"limit": "pot"})
    you.play_until("move")
    with you.page.expect_request("**/api/hint") as asked:
        expect(hint(you)).to_contain_text(re.compile("Your equity is .*only fixed limit"))
    table, turn = (asked.value.post_data_json[name] for name in ("table", "turn"))
    assert "only fixed limit" in ask_directly(you, turn=turn).json()["error"]
    assert ask_directly(stranger, table=table, turn="1.0").status == 404
    assert ask_directly(stranger, "hint/warm", table=table).status == 404


def test_among_people_the_host_decides_and_everyone_sees_it(visit):
    host, guest = two_at_a_table(visit, games=["razz"])
    watcher = visit(PHONE)
    watcher.page.goto(host.page.url)
    watcher.button("Just watch").click()
    host.button("Start dealing").click()
    player = next_to_act([host, guest])
    expect(player.page.locator("#ask-hint")).to_be_hidden()
    assert "Hints are off" in ask_directly(player, turn="1.0").json()["error"]
    host.menu("Allow hints")
    for each in (host, guest, watcher):
        each.expect_toast("The host allows hints")
        expect(each.page.locator("#stakes")).to_contain_text("Hints allowed")
    player.page.keyboard.press("t")
    assert player.page.locator(".toast").count() == 0
    player.page.keyboard.press("t")
    panel = hint(player)
    for other in {host, guest, watcher} - {player}:
        expect(other.page.locator("#hint:visible, #ask-hint:visible")).to_have_count(0)
        assert "your own turn" in ask_directly(other, turn="1.0").json()["error"]
    host.menu("Turn hints off")
    expect(panel).to_be_hidden()
    expect(watcher.page.locator("#stakes")).not_to_contain_text("Hints")

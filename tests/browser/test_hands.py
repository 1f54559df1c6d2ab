import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bench.sample_hands import play_out
from standpat import deal, to_phh
from tests.browser.player import DESKTOP, PHONE
from tests.support.games import renamed
from tests.support.histories import FIXTURES, changed, sample
from tests.support.reviews import together

pytestmark = pytest.mark.browser

STARS = FIXTURES / "pokerstars-badugi.txt"
DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
FACES = "card-felt playing-card[data-suit]:not(.leaving)"


def with_hands(visit, size=DESKTOP):
    you = visit(size)
    you.page.goto(f"{you.url}hands")
    expect(you.page.get_by_text("No hands yet")).to_be_visible()
    with you.page.expect_file_chooser() as chooser:
        you.button("Import files").click()
    chooser.value.set_files([STARS, FIXTURES / "fulltilt.txt"])
    expect(you.page.locator("#list li")).to_have_count(4)
    return you


def test_dropped_files_are_imported_once_and_faults_are_named(visit):
    you = with_hands(visit)
    razz = changed(sample("pokerstars-razz.txt"), "Tournament #77", "Tournament #7")
    broken = changed(razz, "#2001", "#2002", "calls 200", "calls 20")
    files = [["a.txt", sample(STARS.name)], ["b.txt", razz], ["<b>c.txt", broken]]
    you.page.evaluate(DROP, files)
    status = you.page.locator("#import-status")
    expect(status).to_have_text(re.compile(r"^1 hand added, 2 already here, 1 skipped.*1 error\.$"))
    expect(you.page.locator("#import-problems")).to_contain_text("<b>c.txt, hand 2002, line 28")
    expect(you.page.locator("#list li")).to_have_count(5)


def test_filters_survive_a_reload_and_decide_what_is_exported_and_removed(visit):
    you = with_hands(visit)
    rows = you.page.locator("#list li")
    you.page.get_by_role("combobox", name="Game").select_option("badugi")
    you.page.get_by_label("From").fill("2020-01-01")
    you.page.get_by_label("Search").fill("shorty")
    expect(rows).to_have_count(1)
    you.page.reload()
    expect(rows).to_contain_text(["−$0.10"])
    with you.page.expect_download() as download:
        you.page.get_by_role("link", name="Export CSV").click()
    assert len(Path(download.value.path()).read_text("utf-8").splitlines()) == 2
    you.page.locator("#ask-remove").click()
    you.page.locator("#remove-now").click()
    expect(rows).to_have_count(3)


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_replayer_steps_jumps_and_plays_with_cards_hidden_until_shown(visit, size):
    you = with_hands(visit, size)
    assert you.overflow() == 0
    you.page.locator("#list a", has_text="−$0.10").click()
    caption, faces = you.page.locator("#caption"), you.page.locator(FACES)
    expect(faces).to_have_count(4)
    expect(you.page.get_by_label("All cards")).to_be_hidden()
    you.button("Step forward").click()
    expect(caption).to_have_text("Shorty raises to $1.00.")
    you.page.keyboard.press("ArrowRight")
    expect(caption).to_have_text("West folds.")
    you.button("Step back").click()
    expect(caption).to_contain_text("Shorty raises")
    you.button("Last draw").click()
    assert sorted(you.hand()) == ["2d", "3h", "7c", "As"]
    expect(faces).to_have_count(4)
    you.button("Play").click()
    expect(caption).to_have_text("Won: Hero $2.40, Shorty $3.60, after $0.25 rake.")
    expect(faces).to_have_count(8)
    assert you.overflow() == 0
    expect(you.button("End")).to_be_in_viewport()


def test_a_switch_shows_the_computers_cards_in_a_hand_you_played(visit):
    you = visit()
    you.sit("razz", opponents=2, level="easy")
    you.play_until("over")
    you.page.goto(f"{you.url}hands")
    you.page.locator("#list a").click()
    expect(you.page.locator(FACES)).to_have_count(5)
    you.page.get_by_label("All cards").check()
    expect(you.page.locator(FACES)).to_have_count(9)
    you.page.get_by_label("All cards").uncheck()
    expect(you.page.locator(FACES)).to_have_count(5)


def test_the_statistics_give_winnings_a_rate_with_its_interval_and_habits(visit):
    you = with_hands(visit, PHONE)
    you.page.get_by_role("link", name="Stats").click()
    expect(you.page.locator("#net")).to_have_text("+$2.70")
    expect(you.page.locator("#rate")).to_have_text("+51.7")
    expect(you.page.locator("#verdict")).to_contain_text("95% interval: −103.6 to +207.0")
    expect(you.page.get_by_role("img", name="over 3 hands, ending at $2.70")).to_be_visible()
    expect(you.page.locator("#habits li", has_text="Raise first round")).to_contain_text("33%")
    assert you.overflow() == 0
    you.page.locator("#filter-words").click()
    you.page.get_by_label("Stakes").select_option("$1/$2")
    expect(you.page.locator("#net")).to_have_text("+$2.30")
    you.page.get_by_role("link", name="Bai Buu").click()
    expect(you.page.get_by_text("Nothing to measure yet")).to_be_visible()


def test_opponents_are_listed_sorted_and_found_in_a_house_variant_too(visit, faults, tmp_path):
    game, names = renamed("stud8"), ["<i>Ann</i>", "Bo the long-named grinder", "Cy", "Me"]
    hands = [deal(game, 4, seed=seed) for seed in range(30)]
    for seed, hand in enumerate(hands):
        play_out(hand, random.Random(seed))
    texts = (to_phh(hand, names=names) + "_hero = 4\n" for hand in hands)
    (tmp_path / "home.phhs").write_text(together(*texts), encoding="utf-8")
    you = visit(PHONE)
    page = you.page
    page.goto(you.url + "hands")
    page.locator("#files").set_input_files(tmp_path / "home.phhs")
    expect(page.locator("#list li").first).to_contain_text("My Stud Hi-Lo")
    page.goto(you.url + "stats/razz")
    page.locator(".more-games summary").click()
    page.locator(f'.more-games [data-game="{game.id}"]').click()
    rows = page.locator("#opponent-rows tr")
    expect(rows).to_have_count(3)
    expect(rows.first).to_contain_text("<i>Ann</i>30")
    page.get_by_role("button", name="Your result").click()
    expect(page.locator("th[aria-sort=descending]")).to_have_text("Your result")
    assert faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_label("Find an opponent").fill("GRIND")
    expect(rows).to_have_count(1)

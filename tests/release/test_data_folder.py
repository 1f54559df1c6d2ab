"""A data folder that release 0.1.0 wrote opens whole. ``record.py`` says how it was made."""

import json
import zipfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.release.outside import (
    GAMES,
    Browser,
    command,
    json_lines,
    next_to_act,
    play_out,
    serving,
    until,
)
from tests.release.survey import changes, survey

RELEASE = Path(__file__).parent / "0.1.0"
FACTS = json.loads((RELEASE / "people.json").read_text())
PEOPLE = FACTS["people"]
ANSWERS = {name: {} for name in PEOPLE}
for line in (RELEASE / "answers.jsonl").read_text().splitlines():
    name, question, answer = json.loads(line)
    ANSWERS[name][question] = answer


def unpacked(folder):
    with zipfile.ZipFile(RELEASE / "data.zip") as packed:
        packed.extractall(folder)
    return folder


def returning(room, name):
    return Browser(room.url, PEOPLE[name]["cookie"])


def lost_to(room, name):
    return changes(ANSWERS[name], survey(returning(room, name), PEOPLE[name]["tables"]))


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    """For the tests that change nothing."""
    with serving(unpacked(tmp_path_factory.mktemp("data"))) as running:
        yield running


@pytest.mark.parametrize("name", ["owner", "guest", "friend"])
def test_each_person_finds_what_the_release_showed_them(room, name):
    assert lost_to(room, name) == []


def test_hands_that_the_release_misread_are_kept_though_their_figures_may_be_corrected(room):
    then = {hand["id"]: hand["cards"] for hand in ANSWERS["importer"]["hands"]["hands"]}
    now = survey(returning(room, "importer"), [])["hands"]["hands"]
    assert {hand["id"]: hand["cards"] for hand in now} == then


def test_the_owners_old_link_works_and_a_stranger_gets_nothing(room):
    assert room.owner_key == FACTS["owner_key"]
    browser = Browser(room.url)
    assert (browser.get("lobby")["tables"], browser.get("hands")["count"]) == ([], 0)
    assert browser.request(f"api/hands/{ANSWERS['owner']['hands']['hands'][0]['id']}")[0] == 404
    browser.post("owner", key=FACTS["owner_key"])
    assert browser.get("hands")["count"] == ANSWERS["owner"]["hands"]["count"]


@pytest.mark.parametrize("name", ["owner", "guest", "importer"])
def test_importing_the_same_files_again_adds_nothing(room, name):
    browser = returning(room, name)
    reports = {
        file: browser.upload(Path(file).name, (RELEASE / file).read_bytes())
        for file in PEOPLE[name]["imports"]
    }
    assert {file: (report["added"], report["known"]) for file, report in reports.items()} == {
        file: (0, hands) for file, hands in PEOPLE[name]["imports"].items()
    }


def test_a_backup_made_before_the_folder_is_first_opened_is_whole(tmp_path):
    data = unpacked(tmp_path / "data")
    assert changes([FACTS["audit"]], json_lines("audit", "--data", data)) == []
    command("backup", tmp_path / "copy", "--data", data)
    with serving(tmp_path / "copy", "--no-browser") as room:
        assert lost_to(room, "owner") == []


def test_the_hands_play_on_and_all_is_there_after_a_restart(tmp_path):
    data, finished = unpacked(tmp_path / "data"), 0
    with serving(data, "--no-browser") as room, ExitStack() as stack:
        people = {name: returning(room, name) for name in ("owner", "guest", "friend")}
        for name, browser in people.items():
            for table in PEOPLE[name]["tables"]:
                then = ANSWERS[name][f"table {table}"]
                if then["table"]["kind"] == "solo":
                    with browser.at(table) as page:
                        finish(then["scene"], page)
                        finished += 1
                        if page.now["table"]["you"]["busted"]:
                            continue
                        page.do("next", after=then["scene"]["number"])
                        assert page.now["scene"]["number"] == then["scene"]["number"] + 1
                        # The computers may end the new hand before it is this seat's turn.
                        finished += next_to_act(page) is None
        pages = [stack.enter_context(browser.at(FACTS["home"])) for browser in people.values()]
        pages[0].do("pause", paused=True)
        finish(ANSWERS["owner"][f"table {FACTS['home']}"]["scene"], *pages)
        ledger = next(news["ledger"] for news in reversed(pages[0].heard) if news["ledger"])
        assert sum(line["net"] for line in ledger) == 0
        command("backup", tmp_path / "copy", "--data", data)
    for folder in (data, tmp_path / "copy"):
        (audit,) = json_lines("audit", "--data", folder)
        assert (audit["hands"], audit["faults"]) == (FACTS["audit"]["hands"] + finished + 1, 0)
    with serving(data, "--no-browser") as room:
        friend = returning(room, "friend")
        hands = until(lambda: not (listed := friend.get("hands"))["behind"] and listed)["hands"]
        assert changes(ANSWERS["friend"]["hands"]["hands"], hands[1:], ".hands") == []


def finish(then, *pages):
    assert not then["over"]
    now = play_out(*pages)
    assert (now["number"], now["over"]) == (then["number"], True)
    if then["game"] != "baibuu":  # Where the house makes up the sum.
        assert chips(now) == chips(then)


def chips(scene):
    in_pots = 0 if scene["over"] else sum(pot["amount"] for pot in scene["pots"])
    return in_pots + sum(player["stack"] + player["bet"] for player in scene["players"])


def test_practice_goes_on_from_where_it_was(tmp_path):
    with serving(unpacked(tmp_path), "--no-browser") as room:
        owner, then = returning(room, "owner"), ANSWERS["owner"]
        question = owner.get("practice/badugi/wins")["question"]
        named = {key: question[key] for key in ("number", "level")}
        verdict = owner.post("practice/badugi/wins", **named, answer=question["choices"][0])
        assert verdict["progress"]["answered"] == then["drill badugi wins"]["answered"] + 1
        shown = [game for game in GAMES if then[f"mistakes {game}"]["mistake"]]
        assert {"baibuu"} < set(shown)
        for game in shown:
            mistake = then[f"mistakes {game}"]["mistake"]
            named = {key: mistake[key] for key in ("hand", "number", "showing")}
            assert owner.post(f"practice/{game}/mistakes", **named, move=None)["counted"]


def test_the_comparison_allows_additions_and_new_wording_and_nothing_else():
    then = {"seat": 1, "label": "Bet", "cards": ["As"], "chat": [{"text": "hi"}], "rate": 0.5}
    more = {"label": "Wager", "new": 1, "chat": [{"text": "hi"}, {"text": "ho"}]}
    assert changes(then, then | more) == []
    faults = {"seat": 2, "cards": ["As", "Ks"], "chat": [{"text": "ho"}], "rate": 0.6}
    assert len(changes(then, then | faults)) == len(faults)
    assert len(changes(then, {})) == len(then)

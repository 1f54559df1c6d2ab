"""Every game gets a table from its file alone, and the table keeps it."""

import json
from contextlib import closing
from unittest.mock import patch

import pytest

from standpat.core.errors import InputError
from standpat.games.catalog import GAMES, VARIANTS, game_in
from standpat.games.reading import game_from
from standpat.games.writing import definition_of
from standpat.room import usage
from standpat.room.audit import audit
from standpat.room.definitions import MOST_HOUSE_GAMES, read_files
from standpat.room.errors import FullError, RefusedError
from standpat.room.room import MOST_SOLO_HOUSE_GAMES
from standpat.room.settings import Settings
from tests.simulation.auditor import cards_in
from tests.support.games import EVERY_GAME, file_text, renamed
from tests.support.room import Evening, files_of


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path)
    yield evening
    evening.room.store.close()


def house(base="badugi", **changes):
    return game_from(definition_of(VARIANTS[base]) | {"key": "ours", "title": "Ours"} | changes)


def host(evening, people, *games, **options):
    return evening.host(*people, games=[g.id for g in games], sent=files_of(games), **options)


def dealt(evening):
    return [hand.saved.played_game for hand in evening.room.store.finished_hands()]


def play(evening, pages, hands):
    for _ in range(hands):
        evening.play_out(pages)
        evening.step()


@EVERY_GAME
def test_a_solo_table_deals_it_and_returns_to_the_same_turn_after_a_restart(evening, game):
    page = evening.solo(game, opponents=None)
    assert len(page.table["seats"]) == min(game.most, 6)
    evening.wait(0)
    before = page.latest
    evening.restart()
    page = evening.visit("Me")
    assert (page.latest["scene"], page.choices) == (before["scene"], before["choices"])
    assert [facts["id"] for facts in page.latest["games"]] == [game.id] * (not game.is_shipped)
    evening.play_out([page])
    assert dealt(evening) == [game]
    assert vars(audit(evening.room.store)) == {"hands": 1, "faults": []}


def test_a_hand_keeps_its_game_when_the_host_edits_it_and_then_drops_it(evening):
    first, edited = house(), house(showdown=[{"ranking": "badugi-aces-high"}])
    ann, bob = pages = host(evening, ["Ann", "Bob"], first)
    ann.send("configure", evening={"games": [edited.id]}, definitions=[edited.definition])
    assert {facts["id"] for facts in bob.latest["games"]} == {first.id, edited.id}
    play(evening, pages, 1)
    ann.send("configure", evening={"games": ["razz"]})
    play(evening, pages, 2)
    assert evening.state.house_games == {}
    evening.restart()
    assert dealt(evening) == [first, edited, GAMES["razz"]]
    assert vars(audit(evening.room.store)) == {"hands": 3, "faults": []}


def test_a_hand_of_a_shipped_game_outlasts_that_games_file(evening):
    pages = evening.host("Ann", "Bob", games=["stud8"])
    evening.play_out(pages)
    payoffs = evening.open.table.hand.payoffs
    with patch.dict(VARIANTS), patch.dict(GAMES):  # Which puts them back in their order.
        del VARIANTS["stud8"], GAMES["stud8"]
        (finished,) = evening.room.store.finished_hands()
        assert finished.saved.restore().payoffs == payoffs


def test_a_house_game_may_share_a_shipped_games_key_and_table(evening):
    ours = house("razz", key="badugi")
    pages = host(evening, ["Ann", "Bob"], GAMES["badugi"], ours, hands_each=1)
    play(evening, pages, 2)
    assert dealt(evening) == [GAMES["badugi"], ours]


def test_a_definition_joins_the_mix_and_its_facts_are_sent_once(evening):
    ann, bob = evening.host("Ann", "Bob", games=["razz"])
    ours = renamed("badugi")
    ann.send("configure", definitions=[ours.definition])
    assert bob.table["evening"]["games"] == ["razz", ours.id]
    assert [facts["title"] for facts in bob.latest["games"]] == ["My Badugi"]
    assert [line["notice"] for line in bob.latest["chat"]] == ["rotation"]
    ann.send("chat", text="gl")
    assert bob.latest["games"] == []


def test_a_game_that_needs_three_is_passed_over_until_three_are_seated(evening):
    ours = house(players=[3, 5])
    pages = host(evening, ["Ann", "Bob"], ours, GAMES["razz"], hands_each=1, size=8)
    assert len(pages[0].table["seats"]) == 5
    play(evening, pages, 1)
    pages.append(evening.visit("Cy"))
    pages[2].send("sit", name="Cy")
    play(evening, pages, 2)
    assert dealt(evening) == [GAMES["razz"], GAMES["razz"], ours]


def test_the_dealer_is_offered_only_games_that_can_be_dealt(evening):
    ours = house(players=[3, 5])
    ann, _ = host(evening, ["Ann", "Bob"], ours, GAMES["razz"], mix="choice")
    assert ann.table["on_offer"] == ["razz"]
    with pytest.raises(RefusedError, match="Ours needs 3 players"):
        ann.send("choose", game=ours.id)


def test_a_table_says_how_many_its_only_game_needs(evening):
    ann, _ = host(evening, ["Ann", "Bob"], house(players=[3, 5]))
    assert ann.table["status"] == "Waiting for players: Ours needs 3."


def test_computers_make_way_for_a_smaller_game_but_people_do_not(evening):
    ann, *_ = pages = evening.host("Ann", "Bob", "Cy", size=8, computers=5, games=["razz"])
    with pytest.raises(RefusedError, match="Ours seats 2, and 3 people are seated"):
        ann.send("configure", definitions=[house(players=[2, 2]).definition])
    small = house(players=[2, 4])
    ann.send("configure", evening={"games": ["ours"]}, definitions=[small.definition])
    play(evening, pages, 1)
    assert (evening.state.hand.game, len(evening.state.hand.entrants)) == (small.id, 4)
    evening.visit("Di").send("sit", name="Di")
    with pytest.raises(RefusedError, match="The table is full"):
        evening.visit("Ed").send("sit", name="Ed")


@pytest.mark.parametrize(
    ("games", "options", "why"),
    [
        ([house(players=[3, 5])], {"size": 2}, "This table can have 3 to 5 seats."),
        ([house(players=[7, 8]), GAMES["baibuu"]], {}, "Ours needs 7 players and Bai Buu seats 6"),
    ],
)
def test_a_table_that_could_never_deal_is_refused(evening, games, options, why):
    with pytest.raises((InputError, RefusedError), match=why):
        host(evening, ["Ann"], *games, **options)


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ({"evening": {"games": ["ours"]}}, "There is no game 'ours'"),
        ({"evening": {"games": ["/etc/ours.toml"]}}, "There is no game"),
        ({"evening": {"games": ["razz"]}, "definitions": [house().definition]}, "not among"),
        ({"definitions": [house().definition, "format = 1"]}, "Definition 2: .*key"),
    ],
)
def test_a_game_that_is_missing_or_not_asked_for_is_refused(evening, command, why):
    (ann,) = evening.host("Ann", games=["razz"])
    with pytest.raises(InputError, match=why):
        ann.send("configure", **command)
    assert evening.state.evening.games == ["razz"]


@pytest.mark.parametrize(
    ("game", "asked", "label"),
    [
        (house(limits=["no"]), {}, "No limit 5/10"),
        (house(limits=["fixed", "pot"]), {"limit": "no"}, "Fixed limit 10/20"),
        (house(ante=1), {"small_bet": 50}, "Fixed limit 50/100, ante 5"),
        (house(ante=1), {"blinds_ante": 0}, "Fixed limit 10/20"),
        (house("razz", ante=3), {}, "Fixed limit 10/20, ante 3"),
        (house("razz", ante=3), {"stud_ante": 2}, "Fixed limit 10/20"),
        (house("razz", limits=["pot"]), {}, "Pot limit, least bet 10, ante 2, bring-in 5"),
        (GAMES["gbu-stud"], {"bring_in": 3, "razz_ante": 1}, "Fixed limit 10/20, ante 1"),
    ],
)
def test_the_stakes_follow_from_the_game(game, asked, label):
    assert Settings().changed(asked).describe(game) == label


def test_settings_sent_back_whole_change_by_whichever_spelling_was_edited(evening):
    (ann,) = evening.host("Ann", games=["razz"], settings={"small_bet": 50})
    for edit, ante in [({}, None), ({"razz_ante": 4}, 4), ({"stud_ante": 7}, 7)]:
        ann.send("configure", settings=ann.table["settings"] | edit)
        settings = ann.table["settings"]
        assert (settings["stud_ante"], settings["razz_ante"]) == (ante, ante or 10)


def test_check_fold_lapses_between_two_rounds_of_the_same_name(evening):
    steps = [{"down": 2, "name": "Go"}, {"bet": "small", "opener": "after-blinds"}]
    ours = house(steps=[*steps, {"down": 2, "name": "Go"}, {"bet": "small"}])
    pages = host(evening, ["Ann", "Bob"], ours)
    first = next(page for page in pages if page.choices)
    first.play("call")
    first.send("check_fold", on=True, hand=1, step=0)
    assert first.you["check_fold"]
    next(page for page in pages if page.choices).play("check")
    assert not first.you["check_fold"]
    first.send("check_fold", on=True, hand=1, step=0)
    assert not first.you["check_fold"]


def test_files_are_kept_whole_beside_the_table_and_count_in_the_quota(evening):
    (ann,) = evening.host("Ann", games=["razz"])
    store, quota = evening.room.store, evening.room.quota
    before = usage.held_by_guests(store.db).bytes
    text = house().definition + "# " + "Long. " * 1500
    for file in (text + "First", text):
        ann.send("configure", definitions=[file])
    assert store.game_file(evening.id, house().id) == text
    assert "Long" not in store.table_json(evening.id)
    assert len(text) <= usage.held_by_guests(store.db).bytes - before < len(text) + 2100
    quota.archived = 2 * quota.most_bytes
    with pytest.raises(FullError):
        ann.send("configure", definitions=[house(key="more").definition])
    assert list(evening.state.house_games) == [house().id]
    usage.discard(store.db, [evening.id])
    assert store.rows("SELECT * FROM game_files") == []


def test_a_table_and_a_person_hold_only_so_many_house_games(evening):
    games = [house(key=f"ours-{n}") for n in range(MOST_SOLO_HOUSE_GAMES + 1)]
    (ann,) = host(evening, ["Ann"], *games[:MOST_HOUSE_GAMES])
    with pytest.raises(InputError, match=f"at most {MOST_HOUSE_GAMES} house games"):
        ann.send("configure", definitions=[games[-1].definition])
    for game in (GAMES["razz"], *games):
        evening.solo(game)
    kept = {table.game for table in evening.room.tables_of("Me")}
    assert kept == {"razz", *(game.id for game in games[1:])}


def test_an_unchanged_copy_of_a_shipped_file_is_that_game(evening):
    (file,) = read_files(["\ufeff" + file_text("razz").replace("\n", "\r\n")])
    assert file.game is game_in(file_text("razz")) is GAMES["razz"]


def test_a_seat_handed_over_and_then_moved_brings_only_the_new_holders_hands(evening):
    ann, bob, cy = evening.host("Ann", "Bob", "Cy", games=["badugi"], clock=0)
    play(evening, [ann, bob, cy], 1)
    evening.play_out([ann, bob, cy], lambda choices: choices["buttons"][0]["move"])
    hidden = set(bob.cards)
    bob.close()
    spare = evening.visit("Spare", ann.send("hand_over", name="Bob"))
    assert json.loads(spare.heard[0])["scene"]["over"]
    assert not hidden & cards_in(b"".join(spare.heard).decode())
    evening.step()
    evening.play_out([ann, spare, cy])
    evening.visit("Onward", spare.send("move_seat"))
    with closing(evening.room.store.moved_hands(0, 0, 10)) as moved:
        assert [(each.person, each.hand.saved.number) for each in moved] == [("Onward", 3)]

import pytest

from standpat import StandpatError
from standpat.core.cards import parse_cards
from standpat.games.catalog import GAMES
from standpat.room.audit import audit
from standpat.room.errors import NoSuchTableError, RefusedError
from tests.support.client import calm_move


@pytest.mark.parametrize("game", GAMES)
def test_a_restart_returns_to_the_same_hand_at_every_decision(evening, game):
    page = evening.solo(game)
    while evening.open.table.in_play:
        evening.wait(0)
        before = page.latest
        evening.restart()
        page = evening.visit("Me")
        assert (page.latest["scene"], page.choices) == (before["scene"], before["choices"])
        assert page.latest["fresh"]
        assert page.latest["log"][0] == "Hand 1"
        if page.choices:
            page.play(calm_move(page.choices))
    assert vars(audit(evening.room.store)) == {"hands": 1, "faults": []}


def test_the_button_moves_one_seat_and_the_next_hand_waits_to_be_asked_for(evening):
    page, buttons = evening.solo("razz", opponents=3), []
    for number in range(1, 6):
        evening.play_out([page])
        evening.wait(3600)
        assert page.latest["scene"]["number"] == number
        buttons.append(page.latest["scene"]["button"])
        page.send("next", after=number)
        page.send("next", after=number)
    assert buttons == [(buttons[0] + hand) % 4 for hand in range(5)]


@pytest.mark.parametrize("seed", range(6))
def test_a_busted_computer_is_replaced_and_a_busted_player_needs_a_new_table(evening, seed):
    evening.chance.seed(seed)
    evening.deck = parse_cards("As2h3d4c KsKhKdKc")
    page = evening.solo("badugi", opponents=1, stack=10)
    rival = page.table["seats"][1]["name"]
    evening.play_out([page])
    if "As" in page.cards:
        page.send("next", after=1)
        assert page.table["seats"][1]["name"] != rival
        assert [seat["stack"] for seat in page.table["seats"]] == [20, 10]
    else:
        assert page.you["busted"]
        with pytest.raises(RefusedError, match="out of chips"):
            page.send("next", after=1)
        assert evening.solo("badugi").table["seats"][0]["stack"] == 1000
        assert page.table["closed"]
    assert not audit(evening.room.store).faults


def test_at_bai_buu_less_than_the_least_wager_is_out_of_chips(evening):
    page = evening.solo("baibuu", opponents=0, stack=19)
    while not page.you["busted"]:
        evening.play_out(
            [page], lambda c: c["settings"][0]["move"] if c["settings"] else calm_move(c)
        )
        if not page.you["busted"]:
            page.send("next", after=page.latest["scene"]["number"])
    assert page.table["seats"][0]["stack"] == 9


def test_each_game_keeps_its_own_table_which_nobody_else_can_open(evening):
    ids = {game: evening.solo(game).table["id"] for game in GAMES}
    assert {game: evening.room.solo_table("Me", game).id for game in GAMES} == ids
    assert evening.room.tables_of("Stranger") == []
    with pytest.raises(NoSuchTableError):
        evening.visit("Stranger")


@pytest.mark.parametrize(
    ("game", "asked", "why"),
    [
        ("razz", {"opponents": 8}, "1 to 7 opponents"),
        ("baibuu", {"opponents": 6}, "0 to 5 opponents"),
        ("razz", {"level": "god"}, "no level 'god'"),
        ("razz", {"small_bet": 0}, "small bet must be"),
        ("razz", {"stack": "lots"}, "'stack' will not do"),
        ("razz", {"rake": 5}, "'rake' will not do"),
        ("baibuu", {"stack": 5}, "cover the least wager"),
    ],
)
def test_bad_settings_are_refused_and_the_saved_table_stays(evening, game, asked, why):
    saved = evening.solo(game).table["id"]
    with pytest.raises(StandpatError, match=why):
        evening.solo(game, **asked)
    assert evening.room.solo_table("Me", game).id == saved

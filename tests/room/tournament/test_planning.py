import pytest

from standpat.core.errors import StandpatError
from standpat.games.catalog import GAMES
from standpat.games.reading import game_from
from standpat.games.writing import definition_of
from standpat.room.definitions import read_files
from standpat.room.tournament.opening import TournamentWish
from tests.support.tournament import level


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"levels": [level(20), level(10)]}, "Level 2: the small bet falls from 20 to 10"),
        ({"levels": [level(10), level(10, stud_ante=1)]}, "Level 2: the stud ante falls"),
        ({"levels": [level(10, small_blind=11)]}, "Level 1: the small blind, 11, cannot be more"),
        ({"levels": [level(10, big_bet=9)]}, "Level 1: the small bet, 10, cannot be more"),
        ({"levels": [level(10), level(20, 0)]}, "Level 2: The length must be at least 1"),
        ({"levels": []}, "levels"),
        ({"levels": [level(10)] * 61}, "at most 60"),
        ({"stack": 10}, "starting chips, 10, must be more than the first big blind"),
        ({"prizes": [60.0, 30.0]}, "add up to 90%"),
        ({"prizes": [40.0, 60.0]}, "Prize 2 cannot be more than prize 1"),
        ({"prizes": [110.0, -10.0]}, "Prize 1 must be"),
        ({"prizes": [float("nan")]}, "Prize 1 must be"),
        ({"prizes": [50.0, 30.0, 20.0], "players": 2}, "3 prizes, but at most 2 players"),
        ({"late_levels": 4}, "Late entry runs to level 4, but the last is 3"),
        ({"re_entries": 1}, "Re-entry closes with late entry"),
        ({"table_size": 1}, "at least 2 seats"),
        ({"table_size": 2}, "Too few seats: 12 players need tables of at least 3"),
        ({"table_size": 8, "games": ["badugi", "27td"]}, "seats at most 7"),
        ({"players": 4, "computers": 5}, "computers"),
        ({"games": ["baibuu"]}, "Bai Buu.*house"),
        ({"games": ["razz", "baibuu"]}, "Bai Buu.*house"),
        ({"games": ["snap"]}, "snap"),
        ({"evening": {"clock": 0}}, "needs a clock"),
        ({"evening": {"mix": "choice"}}, "no dealer's choice"),
        ({"minutes": 1}, "minutes"),
    ],
)
def test_a_bad_plan_is_refused_with_the_cause_and_nothing_is_stored(event, wishes, cause):
    with pytest.raises((StandpatError, ValueError), match=cause):
        event.plan(**wishes)
    assert (
        event.room.store.rows("SELECT state FROM tables UNION SELECT state FROM tournaments") == []
    )


@pytest.mark.parametrize("players", [1, 49])
def test_a_field_is_of_2_to_48(event, players):
    with pytest.raises((StandpatError, ValueError), match="players"):
        event.plan(players=players)


def test_a_game_that_needs_three_players_could_never_be_finished(event):
    game = game_from(definition_of(GAMES["badugi"]) | {"key": "trio", "players": [3, 6]})
    wish = TournamentWish(player="Ann", players=6, evening={"games": [game.id]})
    with pytest.raises(StandpatError, match="3 players"):
        event.room.tournaments.new_home("Ann", wish, read_files([game.definition]))


def test_a_length_is_enough_to_ask_for(event):
    event.id = event.room.tournaments.new_home(
        "Ann", TournamentWish(player="Ann", players=9, minutes=90)
    )
    levels = event.visit("Ann").plan["structure"]["levels"]
    assert sum(each["length"] + each["break_after"] for each in levels) >= 90
    assert levels[0]["big_blind"] < levels[-1]["big_blind"]


def test_the_host_can_edit_it_all_before_the_start(event):
    ann = event.hold(2, start=False)
    ann.send("restructure", structure={"stack": 500, "levels": [level(50)]})
    ann.send("start")
    assert ann.column("stack") == {"Ann": 500, "Bob": 500}
    assert event.table_of("Ann").state.hand.settings.big_blind == 50


def test_there_cannot_be_fewer_seats_than_have_entered(event):
    ann = event.hold(4, start=False)
    with pytest.raises(StandpatError, match="4"):
        ann.send("restructure", players=3)
    assert ann.plan["most_players"] == 12


def test_after_the_start_only_what_is_to_come_can_change(event):
    ann = event.hold(3)
    ann.send("restructure", structure={"levels": [level(10), level(30)], "prizes": [60.0, 40.0]})
    assert (ann.clock["next"]["stakes"].count("30"), ann.tournament["prizes"]) == (1, [180, 120])
    event.knock_out("Ann", "Bob")
    plan = ann.plan
    for change in (
        {"stack": 2000},
        {"levels": [level(12), level(30)]},
        {"levels": [level(10), level(8)]},
        {"by": "hands"},
        {"limit": "pot"},
        {"entry_points": 5},
        {"late_levels": 2},
        {"prizes": [100.0]},
    ):
        with pytest.raises(StandpatError):
            ann.send("restructure", structure=change)
    with pytest.raises(StandpatError, match="games"):
        ann.send("restructure", evening={"games": ["razz"]})
    assert event.visit("Ann").plan == plan

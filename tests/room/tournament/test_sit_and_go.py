import pytest

from standpat.core.errors import StandpatError
from standpat.room.errors import NoSuchTableError, RefusedError


def sit(event, games=("badugi",), players=4, **more):
    event.id = event.room.tournaments.new_sit_and_go("Me", list(games), players, "easy", **more)
    return event.id


def test_it_is_dealt_at_once_goes_by_hands_and_is_saved_between_visits(event):
    first = sit(event, ["badugi", "razz"])
    me = event.visit("Me")
    event.wait(10_000)
    assert (me.clock["level"]["number"], me.clock["ms"]) == (1, None)
    scene, choices = me.update["scene"], me.choices
    event.restart()
    assert sit(event, ["badugi", "razz"]) == first
    again = event.visit("Me").update
    assert choices
    assert (again["scene"], again["choices"]) == (scene, choices)


def test_a_fresh_one_cancels_the_last(event):
    first = sit(event)
    me = event.visit("Me")
    assert sit(event, players=3, fresh=True) != first
    assert me.tournament["stage"] == "cancelled"
    assert [state.stage for state in event.room.tournaments.of("Me")] == ["playing"]


def test_it_is_its_players_alone(event):
    sit(event)
    with pytest.raises(NoSuchTableError):
        event.visit("Stranger")


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [({"games": ["baibuu"]}, "house"), ({"players": 1}, "2 to 8"), ({"players": 9}, "2 to 8")],
)
def test_what_cannot_be_played_is_refused(event, wishes, cause):
    with pytest.raises(StandpatError, match=cause):
        sit(event, **wishes)


@pytest.mark.slow
def test_someone_who_is_out_sees_their_place_and_can_watch_or_skip_to_the_end(event):
    sit(event, players=6, limit="no")
    me = event.pages["Me"] = event.visit("Me")
    with pytest.raises(RefusedError):
        me.send("skip")
    event.knock_out(next(name for name in me.standings if name != "You"), "You")
    place, number = me.you["place"], me.update["scene"]["number"]
    assert (place, me.you["can_skip"]) == (6, True)
    me.send("next", after=number)
    event.wait(1000)
    assert me.update["scene"]["number"] == number + 1
    me.send("skip")
    event.wait(1)
    assert (me.tournament["stage"], me.you["place"]) == ("finished", place)
    assert sum(me.column("points").values()) == 600

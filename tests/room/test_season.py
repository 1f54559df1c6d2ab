import csv
import io

import pytest

from standpat.room.errors import RefusedError
from standpat.room.season import evenings
from standpat.room.season.standings import season_of
from standpat.web.season import _csv
from tests.support.room import Evening
from tests.support.tournament import Event


def cash_evening(folder, *guests, idler=None):
    """Ann hosts one hand of Badugi, which everyone folds. Guests are (device, name)."""
    night = Evening(folder)
    night.time += 86400 * len(night.room.store.rows("SELECT 1 FROM tables"))
    pages = night.host("Ann", start=False, games=["badugi"])
    for device, name in guests:
        pages.append(night.visit(device))
        pages[-1].send("sit", name=name)
    pages[0].send("pause", paused=False)
    if idler:
        night.visit(idler).send("sit", name=idler)
    pages[0].send("close")
    night.play_out(pages, lambda choices: "fold")
    night.wait(60)
    nets = {m.name: m.stack - m.bought for m in night.state.members}
    night.room.store.close()
    return night.id, nets


@pytest.fixture
def store(tmp_path):
    room = Evening(tmp_path).room
    yield room.store
    room.store.close()


def column(season, field):
    return {line["name"]: line[field] for line in season["standings"]}


def test_cash_and_tournament_evenings_add_up(tmp_path, store):
    _, nets = cash_evening(tmp_path, ("Bob", "Bob"), idler="Di")
    event = Event(tmp_path)
    event.time += 86400
    event.hold(3, prizes=[70, 30])
    event.knock_out("Cy", "Ann", "Bob")
    event.plan()  # Not finished, so not an evening yet.
    event.room.store.close()

    season = season_of(store, "Ann")
    winner, loser = sorted(("Ann", "Bob"), key=nets.get, reverse=True)
    assert [evening["kind"] for evening in season["evenings"]] == ["tournament", "cash"]
    assert column(season, "points") == {winner: 2 + 1.5, "Cy": 3, loser: 1 + 1.5}
    assert column(season, "cash") == {winner: 5, "Cy": 0, loser: -5}
    assert column(season, "prizes") == {"Cy": 110, "Ann": -55, "Bob": -55}
    assert column(season, "wins") == {winner: 1, "Cy": 1, loser: 0}
    assert list(column(season, "place").values()) == [1, 2, 3]
    assert season_of(store, "Bob")["evenings"] == []


def test_a_friend_is_known_by_name_or_by_device(tmp_path, store):
    cash_evening(tmp_path, ("old phone", "Bob"))
    cash_evening(tmp_path, ("new phone", "bob"))
    cash_evening(tmp_path, ("new phone", "Robert"))
    season = season_of(store, "Ann")
    assert column(season, "evenings") == {"Ann": 3, "Robert": 3}
    assert column(season, "also")["Robert"] == ["bob"]
    by_name = season_of(store, "Ann", by_device=False)
    assert column(by_name, "evenings") == {"Ann": 3, "bob": 2, "Robert": 1}


def test_a_lent_phone_does_not_make_two_at_one_table_the_same(tmp_path, store):
    cash_evening(tmp_path, ("phone", "Bob"))
    cash_evening(tmp_path, ("laptop", "Bob"))
    for _ in range(2):
        cash_evening(tmp_path, ("phone", "Cy"), ("laptop", "Bob"))
    season = season_of(store, "Ann")
    assert {"Bob", "Cy"} <= column(season, "also").keys()
    assert not any(column(season, "also").values())


def test_only_the_host_can_leave_an_evening_out(tmp_path, store):
    trial, _ = cash_evening(tmp_path, ("Bob", "Bob"))
    cash_evening(tmp_path, ("Cy", "Cy"))
    with pytest.raises(RefusedError, match="not one of your"):
        evenings.set_counts(store, "Bob", trial, counts=False)
    evenings.set_counts(store, "Ann", trial, counts=False)
    season = season_of(store, "Ann")
    assert column(season, "evenings") == {"Ann": 1, "Cy": 1}
    assert [evening["counts"] for evening in season["evenings"]] == [True, False]


def test_a_season_is_ended_and_reopened(tmp_path, store):
    with pytest.raises(RefusedError, match="no evenings"):
        evenings.end_season(store, "Ann", "Autumn")
    cash_evening(tmp_path, ("Bob", "Bob"))
    assert evenings.end_season(store, "Ann", " Autumn ") == "Autumn"
    cash_evening(tmp_path, ("Cy", "Cy"))
    with pytest.raises(RefusedError, match="already have"):
        evenings.end_season(store, "Ann", "autumn")
    assert column(season_of(store, "Ann", "Autumn"), "evenings") == {"Ann": 1, "Bob": 1}
    assert column(season_of(store, "Ann"), "evenings") == {"Ann": 1, "Cy": 1}
    with pytest.raises(RefusedError, match="no season"):
        season_of(store, "Bob", "Autumn")
    evenings.reopen_season(store, "Ann", "Autumn")
    assert column(season_of(store, "Ann"), "evenings") == {"Ann": 2, "Bob": 1, "Cy": 1}


def test_a_full_season_says_how_many_evenings_wait(tmp_path, store, monkeypatch):
    monkeypatch.setattr(evenings, "MOST_EVENINGS", 1)
    cash_evening(tmp_path, ("Bob", "Bob"))
    cash_evening(tmp_path, ("Cy", "Cy"))
    assert season_of(store, "Ann")["waiting"] == 1
    evenings.end_season(store, "Ann", "Autumn")
    assert column(season_of(store, "Ann"), "evenings") == {"Ann": 1, "Cy": 1}


@pytest.mark.parametrize("rows", ["standings", "evenings"])
def test_a_name_stays_text_in_the_csv(tmp_path, rows):
    cash_evening(tmp_path, ("Bob", "=1+1"))
    head, *lines = csv.reader(io.StringIO(_csv(tmp_path, "Ann", "", True, rows)))
    names = {line[head.index("name" if rows == "standings" else "player")] for line in lines}
    assert names == {"Ann", "'=1+1"}
    assert sum(float(line[head.index("points")]) for line in lines) == 3

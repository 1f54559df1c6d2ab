import json
from random import Random

import pytest

from standpat.core.errors import CannotJudgeError
from standpat.history.reading import parse_histories
from standpat.history.turns import turn_now
from standpat.kernels.limit_engine.converting import hand_of
from standpat.room.errors import RefusedError
from standpat.room.hints import Seats, question_for, seats_to_warm
from standpat.room.store import read_table, table_json
from tests.support.client import calm_move


def to_act(evening, pages):
    while not any(page.choices for page in pages):
        evening.step()
    return next(page for page in pages if page.choices)


def ask(evening, page, turn=None):
    return question_for(evening.open.table, page.person, turn or page.choices["turn"])


def test_hints_among_people_wait_for_the_host_and_everyone_is_told(evening):
    host, guest = pages = evening.host("Ann", "Bob")
    watcher, player = evening.visit("Cat"), to_act(evening, pages)
    with pytest.raises(RefusedError, match="Hints are off"):
        ask(evening, player)
    with pytest.raises(RefusedError, match="Only the host"):
        guest.send("configure", evening={"hints": True})
    host.send("configure", evening={"hints": True})
    assert ask(evening, player).seats == Seats("badugi", 2)
    for page in (*pages, watcher):
        assert page.table["hints"]
        assert [line["text"] for line in page.latest["chat"]] == ["The host allows hints."]
    evening.restart()
    host = evening.visit("Ann")
    assert host.table["hints"]
    host.send("configure", evening={"hints": False})
    assert host.latest["chat"][-1]["text"] == "The host turns hints off."
    with pytest.raises(RefusedError, match="Hints are off"):
        ask(evening, player)


def test_one_person_has_hints_until_another_sits_and_again_when_they_have_gone(evening):
    (host,) = evening.host("Ann", computers=2)
    guest = evening.visit("Bob")
    assert host.table["hints"]
    guest.send("sit", name="Bob")
    assert not host.table["hints"]
    evening.play_out([host])
    evening.step()
    guest.send("leave")
    assert evening.open.table.in_play
    assert not host.table["hints"]
    evening.play_out([host])
    evening.step()
    assert host.table["hints"]


def test_a_hint_is_only_for_the_decision_that_the_hand_is_waiting_for(evening):
    pages = evening.host("Ann", "Bob", "Cat", hints=True)
    player = to_act(evening, pages)
    turn = player.choices["turn"]
    for other in (evening.visit("Dan"), *(page for page in pages if page is not player)):
        with pytest.raises(RefusedError, match="your own turn"):
            ask(evening, other, turn)
    player.play("call")
    with pytest.raises(RefusedError, match="your own turn"):
        ask(evening, player, turn)


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_the_coach_is_told_the_seats_whole_decision_and_no_hidden_card(evening, game):
    pages, chance = evening.host("Ann", "Bob", "Cat", games=[game], hints=True), Random(1)
    while evening.open.table.in_play:
        player, hand = to_act(evening, pages), evening.open.table.hand
        phh, view = ask(evening, player).phh, hand.view(hand.turn)
        assert {card for card in hand.dealer.dealt if card in phh.partition("actions")[2]} == set(
            view.seen
        )
        told = turn_now(next(parse_histories(phh)).state)
        assert told.legal_moves == view.legal_moves
        assert hand_of(told) == hand_of(view) is not None
        draws = player.choices["draws"]
        player.play(chance.choice(draws)["move"] if draws else calm_move(player.choices))


def test_a_big_bet_game_is_refused_without_waking_the_coach(evening):
    page = to_act(evening, [evening.solo("badugi", limit="pot")])
    assert seats_to_warm(evening.open.table) is None
    with pytest.raises(CannotJudgeError, match="this hand is pot limit"):
        ask(evening, page)


def test_best_play_comes_and_goes_with_hints(evening):
    host, _ = pages = evening.host("Ann", "Bob", games=["baibuu"])
    while not (host.choices and host.choices["settings"]):
        page = to_act(evening, pages)
        page.play(calm_move(page.choices))
    assert [helper["label"] for helper in host.choices["helpers"]] == ["House way"]
    host.send("configure", evening={"hints": True})
    assert [helper["label"] for helper in host.choices["helpers"]] == ["House way", "Best play"]


def test_a_table_saved_without_the_setting_has_hints_off(evening):
    evening.host("Ann", "Bob", hints=True)
    saved = json.loads(table_json(evening.state))
    del saved["evening"]["hints"]
    assert not read_table(json.dumps(saved)).has_hints

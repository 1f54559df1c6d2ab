from itertools import islice, pairwise, product

import pytest

from standpat.core.errors import InputError
from standpat.games.catalog import VARIANTS
from standpat.room.tournament.structure import read_structure
from standpat.room.tournament.suggesting import sit_and_go, suggested
from tests.support.games import random_games

DRAW, STUD = VARIANTS["badugi"], VARIANTS["razz"]
EVERY = list(VARIANTS.values())
MIXES = [[DRAW], [STUD], [DRAW, STUD], EVERY * 2]


def assert_playable(structure, games, players):
    assert read_structure(structure.model_dump(), players) == structure
    assert len(structure.levels) > len(games)
    for index, game in product((0, len(structure.levels) - 1), games):
        structure.settings(index).poker_stakes(game)


def minutes_until(structure, big_blind):
    earlier = (level for level in structure.levels if level.big_blind < big_blind)
    return sum(level.length + level.break_after for level in earlier)


@pytest.mark.parametrize("limit", ["fixed", "pot", "no"])
@pytest.mark.parametrize("by", ["time", "hands"])
def test_whatever_is_asked_for_gets_a_structure_that_the_room_accepts(limit, by):
    for games, players, minutes in product(MIXES, (2, 48), (10, 125, 720)):
        structure = suggested(games, players, minutes, by=by, limit=limit)
        assert (structure.by, structure.limit) == (by, limit)
        assert structure.stack >= 20 * structure.levels[0].big_blind
        assert_playable(structure, games, players)
        assert_playable(sit_and_go(games, min(players, 8), limit), games, players)


def test_so_does_a_users_game():
    for game in islice(random_games(), 10):
        assert_playable(suggested([game, DRAW], 9, 60, limit="no"), [game, DRAW], 9)


@pytest.mark.parametrize("stack", [3, 40, 999, 1500, 12_345, 10**6])
def test_the_levels_suit_the_hosts_own_starting_chips(stack):
    structure = suggested([DRAW, STUD], 8, 90, stack=stack)
    assert structure.stack == stack
    assert_playable(structure, [DRAW, STUD], 8)
    if stack > 500:
        assert 40 <= stack / structure.levels[0].big_blind <= 150


@pytest.mark.parametrize(("players", "minutes"), [(6, 60), (8, 120), (16, 180), (48, 300)])
def test_an_evening_rises_evenly_in_round_amounts_and_is_all_but_over_on_time(players, minutes):
    structure = suggested([DRAW], players, minutes)
    for level in structure.levels:
        bet = level.small_bet
        assert len(str(bet).rstrip("0")) <= 2
        assert (level.big_bet, level.big_blind, level.small_blind) == (2 * bet, bet, bet / 2)
        assert (level.stud_ante, level.bring_in, level.blinds_ante) == (bet / 5, bet / 2, 0)
    assert all(1.2 <= b.small_bet / a.small_bet <= 1.7 for a, b in pairwise(structure.levels))
    chips = players * structure.stack
    assert minutes_until(structure, chips / 100) < minutes < minutes_until(structure, chips / 20)
    length = structure.levels[0].length
    assert minutes / 6 <= structure.late_levels * length <= minutes / 3
    rests = [n * length for n, level in enumerate(structure.levels, 1) if level.break_after]
    assert len(rests) == minutes // 60 - 1 - (minutes > 240)
    assert all(40 <= later - earlier <= 80 for earlier, later in pairwise([0, *rests]))


def test_no_limit_has_an_ante_and_the_limit_games_beside_it_are_played_higher():
    def first(games, limit):
        level = suggested(games, 8, 120, limit=limit).levels[0]
        return level.big_blind, level.blinds_ante, level.small_bet

    assert first([DRAW], "pot") == (100, 0, 100)
    assert first([DRAW], "no") == (100, 10, 100)
    assert first([DRAW, STUD], "no") == (100, 10, 200)
    assert suggested([STUD], 8, 120, limit="no").levels == suggested([STUD], 8, 120).levels


def test_every_game_of_a_mix_has_its_turn_well_before_the_end():
    assert suggested(EVERY, 8, 120).levels[0].length * len(EVERY) <= 90
    assert sit_and_go(EVERY, 6).levels[0].length * len(EVERY) <= 55


def test_a_sit_and_go_goes_by_hands_with_no_breaks_or_late_entry():
    structure = sit_and_go([STUD], 6)
    assert (structure.by, structure.late_levels, structure.re_entries) == ("hands", 0, 0)
    assert not any(level.break_after for level in structure.levels)


@pytest.mark.parametrize(
    ("minutes", "stack", "why"),
    [(9, None, "10 to 720 minutes"), (721, None, "not 721"), (60, 0, "1 to 1,000,000")],
)
def test_what_cannot_be_planned_is_refused(minutes, stack, why):
    with pytest.raises(InputError, match=why):
        suggested([DRAW], 8, minutes, stack=stack)

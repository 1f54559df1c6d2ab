"""Reading, checking and writing a game's file."""

import json
import pickle
import random
import subprocess
import sys
import tomllib
from itertools import islice
from pathlib import Path

import pytest

from standpat import InputError, Stakes, deal, rank
from standpat.games.catalog import GAMES, VARIANTS, find_game, game_in, shipped_game
from standpat.games.extras import has_extra
from standpat.games.reading import MOST_CHARACTERS, MOST_STEPS
from standpat.games.writing import contents_of, game_text
from standpat.poker.steps import Bet
from tests.support.games import EVERY_POKER_GAME, file_text, random_games, renamed
from tests.support.histories import changed

DRAW, STUD = file_text("badeucy"), file_text("stud8")
ONLY_UP_CARD_IS_COMMON = (
    STUD[: STUD.index("steps")]
    + 'steps = [{ down = 6 }, { up = 1 }, { bet = "small", opener = "low-card" }]\n'
    + 'showdown = [{ ranking = "high" }]'
)


def names(key):
    return [step.name for step in VARIANTS[key].steps[:-1] if not isinstance(step, Bet)]


def test_our_four_games_come_first():
    featured = [key for key, game in GAMES.items() if game.featured]
    assert featured == list(GAMES)[:4] == ["badugi", "razz", "gbu", "baibuu"]


def test_steps_have_the_names_that_players_use():
    assert names("27td") == ["The deal", "First draw", "Second draw", "Last draw"]
    assert names("stud") == [
        f"{n} street" for n in ("Third", "Fourth", "Fifth", "Sixth", "Seventh")
    ]


@EVERY_POKER_GAME
def test_a_game_saves_and_loads_as_the_same_file(game):
    text = game_text(contents_of(game))
    again = game_in(text)
    assert again == game == game_in(game.definition) == pickle.loads(pickle.dumps(game))
    assert (again.steps, again.halves, game_text(contents_of(again))) == (
        game.steps,
        game.halves,
        text,
    )


def test_a_changed_game_is_another_game_even_under_a_shipped_key():
    mine = game_in(changed(file_text("razz"), "[2, 8]", "[2, 6]"))
    assert (mine.key, mine.is_shipped, mine == GAMES["razz"]) == ("razz", False, False)
    assert not has_extra(mine, "odds")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed(DRAW, "[2, 7]", "[2, 8]"), "Step 7: 8 players could need 55 cards.*at most 7"),
        (changed(STUD, "{ down = 1 }", "{ down = 2 }"), "Step 9: 8 players could need 64"),
        (ONLY_UP_CARD_IS_COMMON, "Step 2: 8 players could need 56"),
        (
            changed(DRAW, 'title = "Badeucy"', "title = \u201cBadeucy\u201d"),
            "Line 3: .*straight quotes",
        ),
        (changed(DRAW, "{ down = 5 }", "{ dwon = 5 }"), "Step 1: .*'dwon'.*Did you mean down"),
        (changed(DRAW, "{ down = 5 }", "{ down = 5, draw = 1 }"), "Step 1: A step does one thing"),
        (changed(DRAW, "{ down = 5 }", "{ down = true }"), "Step 1: down must be a whole number"),
        (changed(DRAW, "{ down = 5 }", "{ down = 0 }"), "Step 1: A deal needs at least one"),
        (changed(DRAW, "{ down = 5 }", '"deal"'), "Step 1: This must be a table"),
        (changed(DRAW, "{ down = 5 },", ""), "Step 1: A game starts with a deal"),
        (changed(DRAW, "{ down = 5 }", "{ up = 5 }"), "Step 3: Only face-down cards"),
        (changed(DRAW, '"big" }', '"huge" }'), "Step 6: bet can't be 'huge'"),
        (changed(DRAW, '"big" }', '"big", name = "x" }'), "Step 6: There is no setting 'name'"),
        (changed(DRAW, '"after-blinds"', '"low-card"'), "Step 2: .*needs face-up cards"),
        (changed(STUD, '"high-board"', '"low-card"'), "Step 4: Only the first round"),
        (changed(DRAW, "{ draw = 5 },", ""), "Step 3: Two rounds of betting"),
        (changed(DRAW, "{ draw = 5 }", '{ turn = "wild" }'), "Step 3: Wild cards are only for"),
        (changed(DRAW, "{ draw = 5 }", '{ turn = "fold" }'), "Step 3: .*no card has been dealt"),
        (changed(DRAW, "{ draw = 5 },", "{ draw = 1 }," * MOST_STEPS), "steps takes 1 to 24"),
        (changed(DRAW, "showdown = ", "# "), "showdown is missing"),
        (changed(DRAW, "deuce-to-seven", "deuce to seven"), "In showdown: .*mean deuce-to-seven"),
        (changed(DRAW, "deuce-to-seven", "badugi-aces-high"), "the same ranking"),
        (changed(STUD, '{ ranking = "high" }, ', ""), "somebody always wins"),
        (changed(STUD, '"8"', '"3"'), "qualifier is a rank from 5 to K"),
        (changed(STUD, '"high" }', '"high", qualifier = "8" }'), "A qualifier is for"),
        ('wild = "2"\n' + DRAW, "Wild cards are only for"),
        ('wild = "joker"\n' + STUD, "wild is 1 to 4 ranks"),
        (changed(DRAW, "[2, 7]", "[1, 7]"), "players must run from 2"),
        (changed(DRAW, "[2, 7]", "6"), "players must be the least and the most"),
        (changed(DRAW, '"badeucy"', '"../x"'), "key is up to 32"),
        (changed(DRAW, 'title = "', 'title = "\\u001b'), "title holds a control character"),
        (changed(DRAW, "format = 1", "format = 2"), "upgrade Standpat"),
        (changed(DRAW, "#1d6484", "red;x:y"), "cloth is a colour"),
        (changed(DRAW, "[2, 7]", "[2, 7"), "Line 6: This is not valid TOML"),
        (DRAW + "a." * 3000 + "a = 1", "dotted parts"),
        (DRAW + "#" * MOST_CHARACTERS, "limit of 12,000 characters"),
        ("", "is empty"),
    ],
    ids=lambda each: "" if len(each) > 100 else each,
)
def test_a_file_that_cannot_be_dealt_is_refused_with_the_step_and_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        game_in(text)


@pytest.mark.parametrize("wild", ['"2 j"', '"J2"', '["2", "J"]', '[2, "j"]'])
def test_ranks_are_read_as_people_type_them(wild):
    game = game_in(f"wild = {wild}\n" + changed(STUD, '"8"', "8"))
    assert (game.wild, game.halves[1].qualifier) == ("2J", "8")


def test_a_file_is_a_game_in_the_library_but_never_for_a_name_from_a_page(tmp_path):
    file = tmp_path / "Mine.TOML"
    file.write_bytes(renamed("badugi").definition.replace("\n", "\r\n").encode("utf-8-sig"))
    assert find_game(str(file)) == find_game(file) == renamed("badugi")
    assert deal(file, 2, stakes=Stakes(limit="pot")).game == "my-badugi"
    assert rank(str(file), "AsAh2s3d") == rank("badugi", "AsAh2s3d")
    with pytest.raises(InputError, match="There is no game"):
        shipped_game(str(file))
    with pytest.raises(InputError, match=r"gone\.toml cannot be read"):
        find_game(tmp_path / "gone.toml")


def test_the_command_lists_the_games_and_checks_every_file_given(tmp_path):
    def run(*args):
        command = [sys.executable, "-m", "standpat", "games", "--json", *map(str, args)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        return done.returncode, [*map(json.loads, done.stdout.splitlines())], done.stderr

    status, listed, _ = run()
    assert (status, [game["key"] for game in listed]) == (0, list(GAMES))
    (bad := tmp_path / "bad.toml").write_text(changed(DRAW, "[2, 7]", "[2, 8]"))
    (good := tmp_path / "good.toml").write_text(DRAW)
    status, listed, errors = run(bad, good)
    assert (status, listed) == (1, [{"key": "badeucy", "title": "Badeucy", "players": [2, 7]}])
    assert f"{bad}: Step 7" in errors


def test_a_full_table_that_never_folds_and_draws_all_it_can_never_runs_out_of_cards():
    for seed, game in enumerate([*VARIANTS.values(), *islice(random_games(1), 400)]):
        hand, chance = deal(game, game.most, seed=seed), random.Random(seed)
        while not hand.is_over:
            moves = [move for move in hand.legal_moves if move.action != "fold"]
            hand.play(moves[-1 if moves[-1].cards and chance.random() < 0.9 else 0])
        layout = hand.state.layout
        assert sum(hand.payoffs) == 0
        assert not any(
            set(held) & gone for held, gone in zip(layout.hands, layout.discarded, strict=True)
        )


def test_a_file_of_format_one_keeps_every_field_and_is_dealt():
    path = Path(__file__).parents[1] / "fixtures/game-1.toml"
    written = tomllib.loads(path.read_text("utf-8"))
    read = contents_of(find_game(str(path)))
    assert {field: read[field] for field in written} == written
    hand = deal(str(path), players=3, seed=1)
    assert (len(hand.view(0).cards), sum(hand.stacks)) == (5, sum(hand.starting_stacks) - 3)

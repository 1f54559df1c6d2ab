"""The games that every promise is tried on: those that ship, a renamed one, and random ones."""

import random
from itertools import count, islice
from pathlib import Path

import pytest

from standpat.games import catalog
from standpat.games.catalog import GAMES, VARIANTS, game_in
from standpat.games.fields import GameFileError
from standpat.games.reading import game_from
from standpat.rankings.catalog import RANKINGS


def file_text(key):
    return (Path(catalog.__file__).parent / f"{key}.toml").read_text("utf-8")


def renamed(key):
    """A user's copy of a shipped game, which has none of its extras."""
    text = file_text(key).replace(f'key = "{key}"', f'key = "my-{key}"')
    return game_in(text.replace('\ntitle = "', '\ntitle = "My '))


def random_contents(chance):
    """Often a game that cannot be dealt."""
    pick = chance.choice

    def deal():
        return pick([{"down": pick([1, 1, 2])}, {"up": pick([1, 1, 2])}, {"down": 1, "up": 1}])

    def turn():
        return {"turn": pick(["wild", "discard", "fold", "plain"]), "plays": chance.random() < 0.7}

    def bet(*openers):
        return {"bet": pick(["small", "small", "big"]), "opener": pick(openers)}

    later = ("left-of-button", "left-of-button", "low-board", "high-board")
    steps = [{"down": chance.randint(0, 5), "up": pick([0, 0, 1, 2])}]
    steps.append(bet("after-blinds", "after-blinds", "high-card", "low-card", *later))
    for _ in range(chance.randint(0, 4)):
        for _ in range(pick([1, 1, 2])):
            steps.append(pick([deal, turn, lambda: {"draw": chance.randint(1, 5)}])())
        if chance.random() < 0.9:
            steps.append(bet(*later))
    showdown = [{"ranking": key} for key in chance.sample([*RANKINGS, "high"], pick([1, 2]))]
    if chance.random() < 0.3:
        pick(showdown)["qualifier"] = pick("789")
    return {
        "format": 1,
        "key": "house",
        "title": "House <b>game</b>",
        "players": [2, chance.randint(2, 8)],
        "limits": ["fixed", *chance.sample(["pot", "no"], chance.randint(0, 2))],
        "wild": pick(["", "", "", "2", "2 J"]),
        "steps": steps,
        "showdown": showdown,
    }


def random_games(seed=0):
    """Without end, and of at least two rounds of betting more often than not."""
    chance = random.Random(seed)
    for number in count():
        contents = random_contents(chance) | {"key": f"house-{number}"}
        if len(contents["steps"]) > 5 or chance.random() < 0.15:
            try:
                yield game_from(contents)
            except GameFileError:
                continue


RANDOM_GAMES = list(islice(random_games(), 12))
POKER_GAMES = [*VARIANTS.values(), renamed("badugi"), *RANDOM_GAMES]


def for_each(games):
    return pytest.mark.parametrize("game", games, ids=lambda game: game.key)


EVERY_POKER_GAME = for_each(POKER_GAMES)
EVERY_GAME = for_each(list(dict.fromkeys([*GAMES.values(), *POKER_GAMES])))

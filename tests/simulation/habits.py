"""What simulated people and computers feel like doing."""

from itertools import islice

from standpat.games.catalog import GAMES
from standpat.games.reading import game_from
from standpat.games.writing import definition_of
from tests.support.games import random_games, renamed
from tests.support.room import files_of


def games_for(seed, chance):
    """An evening's games. The last one needs three players or more, if it seats as many."""
    *house, last = islice(random_games(seed), 3)
    least = min(last.most, chance.randint(3, 4))
    fussy = {"players": [least, last.most], "limits": [chance.choice(["fixed", "pot", "no"])]}
    featured = [game for game in GAMES.values() if game.featured]
    rare = game_from(definition_of(last) | fussy)
    return [*GAMES.values(), *featured, renamed("badugi"), *house, rare]


def table(chance, pool):
    """Its size, stakes, options and definitions. Some game of the mix needs only two players."""
    games = chance.sample(pool, chance.randint(1, 4))
    while min(g.least for g in games) > 2 or max(g.least for g in games) > _most(games):
        games = chance.sample(pool, chance.randint(1, 4))
    evening = {
        "games": [game.id for game in games],
        "mix": chance.choice(["rotation", "choice"]),
        "hands_each": chance.randint(1, 3),
        "clock": chance.choice([5, 30]),
        "time_bank": chance.choice([0, 10]),
        "computers": chance.choice([1, 1, 2, 2, 3, 7]),
    }
    size = chance.randint(max(2, *(game.least for game in games)), 8)
    return size, settings(chance), evening, files_of(games)


def _most(games):
    return min(game.most for game in games)


def settings(chance):
    return {
        "limit": chance.choice(["fixed", "fixed", "pot", "no"]),
        "stack": chance.choice([13, 27, 60, 200, 1000]),
        "blinds_ante": chance.choice([None, 0, 3]),
        "stud_ante": chance.choice([None, None, 0, 3]),
        "ties": chance.choice(["house", "push"]),
        "commission": chance.choice([0, 5]),
    }


def computer_move(chance, moves):
    return moves[0] if chance.random() < 0.4 else chance.choice(moves)


def next_wish(chance, update, person):
    """The command that keeps the game going, if this person has one to give."""
    table, choices = update["table"], update["choices"]
    you = table["you"]
    if choices:
        return {"type": "play", "turn": choices["turn"], "move": person_move(chance, choices)}
    if you["seat"] is not None and table["chooser"] == you["seat"]:
        return {"type": "choose", "game": chance.choice(table["on_offer"])}
    if chance.random() > (0.5 if table["status"] else 0.02):
        return None
    if you["host"] and table["paused"]:
        return {"type": "pause", "paused": False}
    if you["seat"] is None:
        name = you["name"] or person + "x" * chance.randrange(9)
        return {"type": "sit", "name": name, "seat": chance.choice([None, chance.randrange(8)])}
    if table["seats"][you["seat"]]["sitting_out"]:
        return {"type": "sit_out", "out": False}
    if you["missed_blind"] and not you["posting"]:
        return {"type": "post_blind", "on": True}
    return {"type": "top_up"} if you["busted"] else None


def person_move(chance, choices):
    moves = [
        choice["move"]
        for kind in ("buttons", "draws", "settings")
        for choice in choices[kind] or ()
    ]
    if sizing := choices["sizing"]:
        moves.append(f"{sizing['action']} {chance.randint(sizing['least'], sizing['most'])}")
    return computer_move(chance, moves)


def whim(chance, update, counts, pool):
    """Any command at all, whether or not it is this person's to give."""
    hand = update["scene"]["number"] if update["scene"] else 0
    turn = update["choices"]["turn"] if update["choices"] else f"{hand}.{chance.randrange(3)}"
    names = [seat["name"] for seat in update["table"]["seats"] if seat] or ["Nobody"]
    offline = update["table"]["offline"]
    hand_over = {"type": "hand_over", "name": chance.choice(offline or names)}
    _, _, evening, definitions = table(chance, pool)
    whims = [
        (3, {"type": "play", "turn": turn, "move": chance.choice(["raise 10000000", "dance"])}),
        (3, {"type": "play", "turn": f"{hand - 1}.0", "move": "fold"}),
        (1, {"type": "next", "after": hand}),
        (1, {"type": "sit_out", "out": True}),
        (2, {"type": "sit_out", "out": False}),
        (3, {"type": "post_blind", "on": chance.random() < 0.8}),
        (1, {"type": "leave"}),
        (1, {"type": "watch", "name": f"w{chance.randrange(4)}"}),
        (15 * (bool(offline) and counts["hand-overs"] < 3), hand_over),
        (3, {"type": "top_up"}),
        (4, {"type": "check_fold", "on": chance.random() < 0.8, "hand": hand}),
        (4, {"type": "show", "hand": hand}),
        (2, {"type": "chat", "text": "gg"}),
        (1, {"type": "choose", "game": chance.choice(pool).id}),
        (0.3 * (counts["seats moved"] < 3), {"type": "move_seat"}),
        (1, {"type": "pause", "paused": True}),
        (0.3, {"type": "remove", "name": chance.choice(names)}),
        (1, {"type": "configure", "settings": settings(chance)}),
        (1, {"type": "configure", "evening": evening, "definitions": definitions}),
    ]
    weights, commands = zip(*whims, strict=True)
    return chance.choices(commands, weights)[0]

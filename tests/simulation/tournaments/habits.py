"""The tournaments that simulated hosts want, and what people do in them."""

from itertools import islice

from standpat.games.catalog import GAMES
from standpat.poker.variant import Variant
from tests.simulation.habits import person_move
from tests.support.games import random_games
from tests.support.room import files_of
from tests.support.tournament import level

POKER = [game for game in GAMES.values() if isinstance(game, Variant)]
HOUSE = [game for game in islice(random_games(), 12) if game.least == 2 < game.most]
LIMITS = ("fixed", "pot", "no")


def games(chance):
    """Games with blinds come up most, because moving a player is hardest there."""
    if chance.random() < 0.4:
        return [chance.choice([game for game in POKER if game.has_blinds])]
    pool = POKER + HOUSE if chance.random() < 0.25 else POKER
    return chance.sample(pool, chance.randint(1, 3))


def field(chance):
    return chance.choices(
        [chance.randint(2, 6), chance.randint(7, 16), chance.randint(17, 47), 48], [35, 50, 12, 3]
    )[0]


def wish(chance, players):
    mix = games(chance)
    most = min(game.most for game in mix)
    return {
        "player": chance.choice(["p0", "p0", "p0", None]),
        "players": players,
        "table_size": chance.choice([None, chance.randint(3, most), 3, min(4, most), min(6, most)]),
        "computers": chance.choice([0, players - 1, players - 1, chance.randrange(players)]),
        "evening": {
            "games": [game.id for game in mix],
            "clock": chance.choice([5, 15]),
            "time_bank": chance.choice([0, 10]),
        },
        "structure": structure(chance, players),
        "definitions": files_of(mix),
    }


def structure(chance, players):
    """Short stacks, so that it ends soon, and players often go out together."""
    by = chance.choice(["time", "hands"])
    antes = chance.random() < 0.3
    levels, bet = [], 10
    for _ in range(chance.randint(1, 6)):
        length = 1 if by == "time" else chance.randint(1, 4)
        rest = int(chance.random() < 0.25)
        levels.append(level(bet, length, blinds_ante=antes * (bet // 5), break_after=rest))
        bet = bet * chance.choice([2, 3, 4, 6]) // 2
    late = chance.choice([0, chance.randint(1, min(len(levels), 3))])
    prizes = chance.choice([None, None, [100.0], [50.0, 30.0, 20.0], share_out(chance, players)])
    return {
        "limit": chance.choice(LIMITS),
        "stack": chance.choice([11, 25, 40, 40, 60, 100]),
        "by": by,
        "levels": levels,
        "late_levels": late,
        "re_entries": chance.randint(0, 2) if late else 0,
        "entry_points": chance.choice([1, 7, 100]),
        "prizes": prizes if prizes and len(prizes) <= players else None,
    }


def share_out(chance, players):
    """Many prizes, so that the bubble comes while there are several tables."""
    paid = chance.randint(players // 2, players)
    return [100 / paid] * paid


def next_wish(chance, page):
    """The command that keeps the tournament going, if this page has one to give."""
    news, update = page.news, page.update
    tournament, you = news["tournament"], news["you"]
    if update and (choices := update["choices"]):
        return {"type": "play", "turn": choices["turn"], "move": person_move(chance, choices)}
    if you["can_enter"] and not page.is_watcher and chance.random() < 0.2:
        return {"type": "enter", "name": you["name"] or page.person}
    if you["host"] and tournament["stage"] == "entering":
        return {"type": "start"} if chance.random() < 0.1 else None
    if you["host"] and tournament["paused"]:
        return {"type": "pause", "paused": False} if chance.random() < 0.2 else None
    if you["can_skip"] and chance.random() < 0.01:
        return {"type": "skip"}
    shares = tournament["deal"]["shares"] if tournament["deal"] else ()
    mine = next((s for s in shares if s["name"] == you["name"] and not s["accepted"]), None)
    if mine and chance.random() < 0.5:
        return {"type": "answer_deal", "accept": chance.random() < 0.8, "points": mine["points"]}
    if not update:
        return None
    if tournament["kind"] == "solo" and (scene := update["scene"]) and scene["over"]:
        return None if tournament["skipping"] else {"type": "next", "after": scene["number"]}
    seat = update["table"]["you"]["seat"]
    if seat is not None and update["table"]["seats"][seat]["sitting_out"]:
        return {"type": "sit_out", "out": False} if chance.random() < 0.05 else None
    return None


def whim(chance, page, counts):
    """Any command at all, whether or not it is this person's to give."""
    tournament, update = page.news["tournament"], page.update
    hand = update["scene"]["number"] if update and update["scene"] else 0
    names = [line["name"] for line in page.standings] or ["Nobody"]
    offline = [line["name"] for line in page.standings if not line["connected"]]
    clock = tournament["clock"]
    now = {"level": clock["level"]["number"], "on_break": clock["on_break"]}
    method = chance.choice(["icm", "chips", "equal"])
    moves = counts["seats moved"] < 3
    whims = [
        (2, {"type": "play", "turn": f"{hand}.0", "move": "raise 10000000000"}),
        (2, {"type": "play", "turn": f"{hand - 1}.0", "move": "fold"}),
        (1, {"type": "next", "after": hand}),
        (1, {"type": "sit_out", "out": True}),
        (1, {"type": "sit_out", "out": False}),
        (1, {"type": "leave"}),
        (1, {"type": "enter", "name": chance.choice([page.person, *names[:1]])}),
        (3, {"type": "visit", "table": chance.choice([0, 99, *tournament["tables"] * 2])}),
        (1, {"type": "watch", "name": f"w{chance.randrange(4)}"}),
        (1, {"type": "chat", "text": "gg"}),
        (2, {"type": "check_fold", "on": chance.random() < 0.8, "hand": hand}),
        (2, {"type": "show", "hand": hand}),
        (1, {"type": "top_up"}),
        (1, {"type": "sit", "name": page.person}),
        (0.3, {"type": "post_blind", "on": True}),
        (0.3, {"type": "configure", "settings": {"stack": 5000}}),
        (0.7 * moves, {"type": "move_seat"}),
        (2 * moves, {"type": "hand_over", "name": chance.choice(offline or names)}),
        (3, {"type": "pause", "paused": True}),
        (1, {"type": "remove", "name": chance.choice(names)}),
        (0.03, {"type": "close"}),
        (0.3, {"type": "start"}),
        (0.3, {"type": "skip"}),
        (1, {"type": "next_level", **now}),
        (1, {"type": "restructure", "structure": _changes(chance, page.plan["structure"])}),
        (1 + 12 * page.news["you"]["can_propose"], {"type": "propose_deal", "method": method}),
        (1, {"type": "answer_deal", "accept": True, "points": chance.randrange(3)}),
    ]
    weights, commands = zip(*whims, strict=True)
    return chance.choices(commands, weights)[0]


def _changes(chance, old):
    levels = old["levels"]
    last = levels[-1]
    return chance.choice([
        {"levels": [*levels, level(4 * last["small_bet"], 1, blinds_ante=last["blinds_ante"])]},
        {"levels": [each | {"length": each["length"] + 1} for each in levels]},
        {"late_levels": chance.randint(0, len(levels))},
        {"prizes": [60.0, 40.0]},
        {"stack": old["stack"] + 1},
    ])  # fmt: skip

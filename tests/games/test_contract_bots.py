"""What every opponent does in every game."""

import pickle
import subprocess
import sys
from random import Random

import pytest

from standpat import Stakes, deal
from standpat.bots.roster import BOTS, make_bot
from standpat.bots.styles import STYLES
from standpat.core.cards import DECK
from standpat.core.moves import FOLD
from standpat.games.reading import game_from
from standpat.rankings.catalog import RANKINGS
from tests.support.games import EVERY_POKER_GAME

UNTRAINED = [name for name in BOTS if name != "strong"]


@EVERY_POKER_GAME
def test_moves_are_legal_and_follow_from_the_view_and_the_seed(game):
    for seed in range(3):
        chance = Random(f"{game.key} {seed}")
        stacks = chance.choices((1000, 1000, 60, 7), k=chance.randint(2, game.most))
        hand = deal(game, stacks=stacks, stakes=Stakes(limit=chance.choice(game.limits)), seed=seed)
        names = chance.choices(UNTRAINED, k=len(stacks))
        while (seat := hand.turn) is not None:
            view = hand.view(seat)
            move = make_bot(names[seat], seed).act(view)
            if not seed:
                assert make_bot(names[seat], seed).act(pickle.loads(pickle.dumps(view))) == move
            assert move != FOLD or view.to_call or names[seat] == "random"
            hand.play(move)


@pytest.mark.parametrize(
    "showdown",
    [
        *([{"ranking": key}] for key in RANKINGS),
        [{"ranking": "high"}, {"ranking": "ace-to-five", "qualifier": "9"}],
        [{"ranking": "deuce-to-seven"}, {"ranking": "badugi"}],
    ],
    ids=str,
)
def test_on_the_end_a_lock_calls_any_bet_and_a_sure_loser_folds_for_a_chip(showdown):
    """With one card down, every holding that the bettor may have can be tried."""
    steps = [{"down": 1, "up": 2}, {"bet": "small"}, {"up": 3}, {"bet": "big"}]
    file = {"format": 1, "key": "open", "title": "Open", "players": [2, 2], "limits": ["no"]}
    game, met = game_from(file | {"steps": steps, "showdown": showdown}), set()
    for seed, name in enumerate([*STYLES] * 6):
        for bet, sure, action in (("all in", is_lock, "call"), ("bet 10", is_lost, "fold")):
            hand = deal(game, 2, stacks=5000, stakes=Stakes(limit="no"), seed=seed)
            for move in ("bet 500", "call", bet):
                hand.play(move)
            view = hand.view(1)
            holes = [card for card in DECK if card not in view.seen]
            if sure([halves_held(view, [*view.up_cards[0], hole]) for hole in holes]):
                assert make_bot(name, seed).act(view).action == action
                met.add(action)
    assert met == {"call", "fold"}


def is_lock(results):
    return any(map(all, zip(*results, strict=True)))


def is_lost(results):
    return not any(map(any, results))


def halves_held(view, theirs):
    held = []
    for half in view.setup.variant.halves:
        own, other = (half.value([*c, *view.shared], view.wild) for c in (view.cards, theirs))
        held.append(own is not None and (other is None or own >= other))
    return held


def test_no_game_makes_an_opponent_compile():
    code = (
        "import sys, standpat\n"
        "for game in ('badeucy', 'stud8'):\n"
        "    hand = standpat.deal(game, 2, seed=2)\n"
        "    while not hand.is_over:\n"
        "        hand.play(standpat.make_bot('strong', 1).act(hand.view(hand.turn)))\n"
        "assert 'numba' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

"""Every game has its scenes, sentences and choices, from its file alone."""

import json
import random
import re

from pydantic import TypeAdapter

from standpat import deal
from standpat.scenes.choices import choices
from standpat.scenes.messages import Choices, Frame
from tests.support.games import POKER_GAMES, for_each
from tests.support.scenes import EXTREME, frames

FRAME, CHOICES = TypeAdapter(Frame), TypeAdapter(Choices)
CARD = re.compile(r'"([2-9TJQKA][cdhs])"')


def played(game, seed):
    chance = random.Random(seed)
    stacks = [chance.choice([7, 30, 90, 1000]) for _ in range(chance.randint(2, game.most))]
    hand = deal(game, stacks=stacks, seed=seed)
    while not hand.is_over:
        offer = choices(hand.view(hand.turn), "")
        assert CHOICES.validate_python(offer) == offer
        moves = [each["move"] for each in offer["draws"] or offer["buttons"]]
        assert moves == [str(move) for move in hand.legal_moves]
        hand.play(chance.choice([move for move in moves if move != "fold"] * 5 + moves))
    return hand


def check_scenes(game, seed):
    hand = played(game, seed)
    told, view = frames(hand, 0), hand.view(0)
    known = set(CARD.findall(json.dumps(view.events, default=str)))
    assert set(CARD.findall(json.dumps(told))) <= known
    for frame in told:
        scene = frame["scene"]
        assert not re.search(r"None|[{}]|  | \.", frame["text"])
        chips = sum(player["stack"] + player["bet"] for player in scene["players"])
        assert chips + sum(pot["amount"] for pot in scene["pots"]) == sum(view.setup.stacks)
    assert FRAME.validate_python(told[-1]) == told[-1]
    assert [player["stack"] for player in scene["players"]] == list(hand.stacks)
    assert len(scene["results"]) == sum(frame["kind"] == "win" for frame in told) > 0
    for pot in scene.get("split_pots", ()):
        for half in pot["halves"]:
            assert half["hand"]
            assert half["amount"] == sum(share["amount"] for share in half["shares"])


@for_each([*POKER_GAMES, EXTREME])
def test_scenes_account_for_every_chip_and_show_only_what_was_told(game):
    for seed in range(4):
        check_scenes(game, seed)

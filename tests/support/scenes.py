"""Frames of real hands, and house variants that try the table hardest."""

from standpat.games.catalog import game_in
from standpat.scenes.projector import Projector
from standpat.scenes.stage import Stage


def frames(hand, seat):
    view, seats = hand.view(seat), len(hand.stacks)
    stage = Stage(1, seats, tuple(range(seats)))
    return Projector(view.setup, stage, seat).frames(view.events, hand.waiting_for)


def house(steps, showdown='{ ranking = "high" }', more="", most=4):
    return game_in(f"""
        format = 1
        key = "house"
        title = "House <b>game</b>"
        players = [2, {most}]
        steps = [{steps}]
        showdown = [{showdown}]
        {more}
    """)


# Nine cards each, five on the table, four draws, wild ranks and a split pot.
EXTREME = house(
    """{ down = 3, up = 1 }, { bet = "small", opener = "low-card" },
    { draw = 2 }, { turn = "wild", plays = false, name = "The <i>Widow</i> Maker" },
    { bet = "small", opener = "high-board" },
    { up = 2 }, { turn = "discard" }, { draw = 1 }, { bet = "big" },
    { turn = "fold", plays = false }, { draw = 1 }, { up = 1 }, { turn = "plain" }, { bet = "big" },
    { draw = 1 }, { turn = "plain" }, { down = 2 }, { bet = "big" }""",
    '{ ranking = "high" }, { ranking = "ace-to-five", qualifier = "8" }',
    'wild = "2 J"',
)
# Few enough table cards to be listed with their effects in full, under their usual names.
THREE_TURNS = house(
    """{ down = 4, up = 1 }, { bet = "small", opener = "after-blinds" },
    { draw = 3 }, { turn = "wild" }, { bet = "small" },
    { turn = "discard" }, { draw = 1 }, { bet = "big" }, { turn = "fold" }, { bet = "big" }"""
)

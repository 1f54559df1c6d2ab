"""Known hands' shares of a pot if nobody bet again, from a fixed number of run-outs."""

from collections.abc import Collection, Sequence

import numpy as np

from standpat.core.cards import Card
from standpat.kernels import tally
from standpat.kernels.playout import FROM_DECK
from standpat.odds import drawing, shape
from standpat.odds.notation import usual_pats
from standpat.odds.script import Script
from standpat.poker.steps import Draw, Effect, Turn
from standpat.poker.variant import Variant

POT = 2 * tally.POT  # Shares are whole numbers, so they add up the same anywhere.


def shares(
    game: Variant,
    hands: Sequence[tuple[Sequence[Card], Sequence[Card]]],
    board: Sequence[Card],
    gone: Collection[Card],
    step: int,
    key: int,
    *,
    owed: Sequence[int] | None = None,
    samples: int = 1024,
) -> list[int]:
    """Of ``samples * POT``. Over all keys, the mean is the exact share.

    Each live hand is its down cards and its up-cards, and ``gone`` is all that is out of the deck.
    Each seat is dealt the cards that it is ``owed``, and then the steps from ``step`` are played.
    """
    known = sorted({*gone, *board, *(card for hand in hands for part in hand for card in part)})
    script, owed = Script(game, len(hands), known, is_simple=False), owed or [0] * len(hands)
    for card, turn in zip(board, [*game.steps_of(Turn), None], strict=False):
        is_wild = turn is not None and turn.effect is Effect.WILD
        script.turn(card, Effect.WILD if is_wild else Effect.PLAIN, plays=not turn or turn.plays)
    for seat, (down, up) in enumerate(hands):
        for card in (*down, *up):
            script.give(seat, card, is_up=card in up)
    for seat, count in enumerate(owed):
        for _ in range(count):
            script.give(seat, FROM_DECK)
    pats = iter(usual_pats(game, sum(isinstance(each, Draw) for each in game.steps[step:])))
    for number, each in enumerate(game.steps[step:], step):
        if not isinstance(each, Draw):
            script.play_from_deck(number)
            continue
        rule = drawing.rule_for(game, each.up_to, next(pats))
        held = sum(place.step < number and not place.is_up for place in shape.places_of(game))
        for seat in range(len(hands)):
            script.discard(seat, held, rule)
            for drawn in range(min(each.up_to, held)):
                script.give(seat, FROM_DECK, if_owed=drawn + 1)
    script.finish()
    cards = np.array([card.code for card in known], np.uint8)[:, None].repeat(samples, 1)
    strengths = np.empty((len(game.halves) * len(hands), samples), np.int32)
    script.showdown(cards, 0, np.uint64(key), strengths)
    scratch, sums = np.empty((6, tally.TILE), np.int32), np.zeros((len(hands), 10), np.int64)
    if len(game.halves) > 1:
        tally.count_split(strengths, scratch, sums)
    else:
        tally.count_results(strengths, np.empty(0, np.int32), scratch, sums)
    return list((sums[:, 2] * (2 // len(game.halves))).tolist())

"""A game's rules as a strategy file records them. A change to these words refuses every file."""

from standpat.poker.steps import Bet, Deal, Draw, Effect, Opener, Step, Turn
from standpat.poker.variant import Variant

_OPENERS = {
    Opener.AFTER_BLINDS: "after the blinds",
    Opener.LEFT_OF_BUTTON: "left of the button",
    Opener.HIGHEST_CARD: "highest card",
    Opener.LOWEST_BOARD: "lowest board",
}
_EFFECTS = {Effect.WILD: "is wild", Effect.DISCARD: "is discarded", Effect.FOLD: "folds"}


def rules_of(variant: Variant) -> list[str]:
    return [f"ante {variant.ante} at 10/20", *map(_worded, variant.steps)]


def _worded(step: Step) -> str:
    match step:
        case Deal():
            return f"deal {step.down} down, {step.up} up"
        case Bet():
            return f"{'big' if step.big else 'small'} bets, {_OPENERS[step.opener]} first"
        case Draw():
            return f"draw up to {step.up_to}"
        case Turn():
            return f"turn a card whose rank {_EFFECTS[step.effect]}"
    return "showdown"

"""Whether a game's steps make sense together, and one deck is enough for them."""

from standpat.core.cards import DECK
from standpat.games.fields import GameFileError
from standpat.poker.steps import BRING_INS, BY_BOARD, Bet, Deal, Draw, Effect, Opener, Step, Turn
from standpat.poker.variant import Variant

MOST_OWN_CARDS = 9
MOST_TABLE_CARDS = 5
_NO_WILDS = "Wild cards are only for a game with the high ranking."


def require_dealable(variant: Variant) -> None:
    walk = _Walk(variant)
    for place, step in enumerate(variant.steps[:-1]):
        if cause := walk.fault_in(step, place):
            raise GameFileError(f"Step {place + 1}: {cause}", "steps", place + 1)
    if not walk.bets:
        raise GameFileError("The steps have no round of betting.", "steps")
    halves = variant.halves
    if all(half.qualifier for half in halves):
        cause = "One ranking must have no qualifier, so that somebody always wins."
    elif len({half.ranking for half in halves}) < len(halves):
        cause = "The two halves of the pot have the same ranking."
    elif any(half.qualifier for half in halves) and variant.most_cards < 5:
        cause = f"A qualifier needs five cards, and a hand has {variant.most_cards}."
    elif variant.wild and not _takes_wilds(variant):
        raise GameFileError(_NO_WILDS, "wild")
    else:
        return
    raise GameFileError(f"In showdown: {cause}", "showdown")


def _takes_wilds(variant: Variant) -> bool:
    return any(half.ranking.takes_wilds for half in variant.halves)


class _Walk:
    """Counts, for a full table at which nobody folds, what the steps so far have dealt."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.down = self.up = self.table = self.bets = 0
        self.thrown = 0  # The most that one player has drawn, none of which may come back to them.

    def fault_in(self, step: Step, place: int) -> str | None:
        if not place and not isinstance(step, Deal):
            return "A game starts with a deal. A table card can come straight after it."
        if isinstance(step, Bet):
            return self._bet(step, place)
        if isinstance(step, Draw):
            self.thrown += min(step.up_to, self.down)
            if not self.down:
                return "Only face-down cards can be changed, and nobody has one yet."
        elif isinstance(step, Turn):
            if cause := self._turn(step):
                return cause
        elif isinstance(step, Deal):
            self.down, self.up = self.down + step.down, self.up + step.up
        return self._deck(step, place)

    def _bet(self, step: Bet, place: int) -> str | None:
        self.bets += 1
        opener = step.opener
        if isinstance(self._variant.steps[place - 1], Bet):
            return "Two rounds of betting need a deal, a draw or a table card between them."
        if self.bets > 1 and opener in (Opener.AFTER_BLINDS, *BRING_INS):
            return f"Only the first round of betting can have the opener {opener.value}."
        if opener in (*BRING_INS, *BY_BOARD) and not self.up:
            return f"The opener {opener.value} needs face-up cards, and none have been dealt."
        if opener in BRING_INS and step.big:
            return "A round with a bring-in has small bets."
        return None

    def _turn(self, step: Turn) -> str | None:
        self.table += 1
        if self.table > MOST_TABLE_CARDS:
            return f"A game has at most {MOST_TABLE_CARDS} table cards."
        if step.effect is Effect.WILD and not _takes_wilds(self._variant):
            return _NO_WILDS
        if step.effect is Effect.FOLD and not self.up:
            return "This card folds whoever shows its rank, but no card has been dealt face up."
        if step.effect in (Effect.FOLD, Effect.DISCARD) and not self.bets:
            return "A card that folds players or takes cards must follow a round of betting."
        if step.effect is Effect.PLAIN and not step.plays:
            return "A plain card that plays for nobody does nothing."
        return None

    def _deck(self, step: Step, place: int) -> str | None:
        players, held = self._variant.most, self.down + self.up
        if held > MOST_OWN_CARDS:
            return f"That makes {held} cards each, over the limit of {MOST_OWN_CARDS}."
        is_last = not any(
            isinstance(s, Deal | Draw | Turn) for s in self._variant.steps[place + 1 :]
        )
        # As in stud, a last single card can be one common card for everyone.
        is_one = isinstance(step, Deal) and step.down + step.up == 1
        common = int(is_last and is_one and not self.thrown and self.bets > 0)
        shared = self.table + self.thrown + common
        if (needed := players * (held - common) + shared) <= len(DECK):
            return None
        fit = (len(DECK) - shared) // (held - common)
        advice = f"Allow at most {fit} players, or deal fewer." if fit > 1 else "Deal fewer."
        return f"{players} players could need {needed} cards, and a deck has {len(DECK)}. {advice}"

"""A site's lines of play as steps, with the deals that it leaves out put in."""

from standpat.core.cards import UNKNOWN, Card
from standpat.history.script import HistoryError, Step
from standpat.history.sites.transcript import Entry
from standpat.poker.setup import Setup
from standpat.poker.steps import Deal, Draw


class Steps:
    """Each deal starts as unknown cards, which a later "Dealt to" line may fill in."""

    def __init__(self, setup: Setup) -> None:
        self.steps: list[Step] = []
        self.lines: list[int] = []
        self.hero: int | None = None
        self._setup = setup
        self._seats = {name: seat for seat, name in enumerate(setup.names)}
        self._live = list(self._seats.values())
        self._deals = [step for step in setup.variant.steps if isinstance(step, Deal)]
        self._most_drawn = max((draw.up_to for draw in setup.variant.steps_of(Draw)), default=0)
        self._street = 0
        self._has_drawn = False
        self._owed: dict[int, int] = {}  # By seat, the step that awaits its cards.
        self._common: tuple[Card, ...] = ()
        self._opened = not setup.variant.has_bring_in

    def add(self, entry: Entry) -> None:
        line, verb, name, amount, cards, _ = entry
        seat = self._seats.get(name, -1)
        if verb == "deal":
            self._dealt(seat, entry) if name else self._begin_street(entry)
        elif verb == "draw":
            self._draw(seat, entry)
        elif verb in ("show", "holds"):
            self._append(line, Step(verb, seat, None, cards))
        else:
            if cards:
                self._append(line, Step("show" if verb == "fold" else "holds", seat, None, cards))
            if verb in ("bring in", "call", "raise") and not self._opened:
                self._opened = True
                if verb != "raise":
                    verb = "raise" if (amount or 0) > self._setup.stakes.bring_in else "bring in"
            self._append(line, Step(verb, seat, amount))
            if verb == "fold" and seat in self._live:
                self._live.remove(seat)

    def drop_unfinished_deal(self) -> None:
        """Where the text is cut off in a street's deal, its unknown cards may be face up."""
        if self._owed and self._deals[self._street - 1].up:
            first = min(self._owed.values())
            if all(step.verb in ("deal", "holds") for step in self.steps[first:]):
                del self.steps[first:]

    def _append(self, line: int, step: Step) -> None:
        self.steps.append(step)
        self.lines.append(line)

    def _owe(self, line: int, seat: int, count: int) -> None:
        self._owed[seat] = len(self.steps)
        self._append(line, Step("deal", seat, None, (UNKNOWN,) * count))

    def _begin_street(self, entry: Entry) -> None:
        if self._street == len(self._deals):
            raise HistoryError(f"{self._setup.variant.title} has no such street.", entry.line)
        deal = self._deals[self._street]
        self._street += 1
        self._owed, self._common = {}, entry.cards[-1:]
        if self._common:
            self._append(entry.line, Step("turn", -1, None, self._common))
        elif len(self._live) > 1:
            for seat in self._live:
                self._owe(entry.line, seat, deal.down + deal.up)

    def _dealt(self, seat: int, entry: Entry) -> None:
        line, _, _, _, cards, held = entry
        at = self._owed.pop(seat, None)
        if not held and self._is_hand_after_a_draw(at, cards):
            self._append(line, Step("holds", seat, None, cards))
            return
        if at is None:
            if cards != self._common:  # The engine will say why these are not due.
                self._append(line, Step("deal", seat, None, cards))
            return
        due = len(self.steps[at].cards)
        if self._street == 1 and self.steps[at - 1].verb != "draw":
            cards, held = held + cards, ()
            if len(cards) == self._deals[0].up:
                cards = (UNKNOWN,) * (due - len(cards)) + cards
            elif self.hero is None and cards[:1] != (UNKNOWN,):
                self.hero = seat
        if len(cards) != due:
            name = self._setup.names[seat]
            raise HistoryError(f"{name} is dealt {len(cards)} cards, not the {due} due.", line)
        self.steps[at], self.lines[at] = Step("deal", seat, None, cards), line
        if held:
            self._append(line, Step("holds", seat, None, held + cards))

    def _is_hand_after_a_draw(self, at: int | None, cards: tuple[Card, ...]) -> bool:
        """A site may name the whole hand, and not say which cards are new."""
        if not self._has_drawn or len(cards) != self._setup.variant.own_cards:
            return False
        return at is None or len(self.steps[at].cards) < len(cards)

    def _draw(self, seat: int, entry: Entry) -> None:
        line, _, name, count, cards, _ = entry
        self._has_drawn = True
        if not count:
            if cards:
                self._append(line, Step("holds", seat, None, cards))
            self._append(line, Step("draw", seat))
        elif count > self._most_drawn or len(cards) not in (0, count):
            raise HistoryError(f"{name} can't discard {count} cards here.", line)
        else:
            self._append(line, Step("draw", seat, None, cards or (UNKNOWN,) * count))
            self._owe(line, seat, count)

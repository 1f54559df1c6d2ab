"""The betting so far, with what each player faced when they acted."""

from typing import NamedTuple

from standpat.core.moves import RAISES
from standpat.poker import events as ev
from standpat.poker.steps import Bet
from standpat.poker.view import PokerView


class Decision(NamedTuple):
    """One turn to bet. The one that is due now has no ``action`` yet."""

    seat: int
    action: str
    street: int
    last: bool  # The final round of betting.
    pot: int  # As much of it as this seat can win.
    owed: int
    extra: int  # What a bet or raise added beyond the call, as far as anyone could match it.
    raises: int  # Bets and raises already made in this round. A blind is none.
    waiting: tuple[int, ...]  # Those who have not had a turn in this round.
    entered: tuple[int, ...]  # Those who have, and are still in.
    leader: int | None  # Who made the last bet or raise of the round before.

    @property
    def price(self) -> float:
        """The share of the final pot that a call pays for."""
        return self.owed / (self.pot + self.owed)

    @property
    def size(self) -> float:
        """A bet or raise as a share of the pot."""
        return self.extra / (self.pot + self.owed)

    @property
    def unopened(self) -> bool:
        return not self.street and not self.raises


class _Replay:
    def __init__(self, view: PokerView) -> None:
        self.stacks = view.setup.stacks
        self.rounds = sum(isinstance(step, Bet) for step in view.setup.variant.steps)
        self.put_in = [0] * len(self.stacks)
        self.live = list(range(len(self.stacks)))
        self.dead = view.chips.dead
        self.street = self.raises = 0
        self.acted: set[int] = set()
        self.leader: int | None = None
        self.raiser: int | None = None

    def turn(self, seat: int, action: str, owed: int, paid: int) -> Decision:
        others = [other for other in self.live if other != seat]
        matched = self.put_in[seat] + owed
        callable_ = max(self.stacks[other] for other in others) - matched
        return Decision(
            seat,
            action,
            self.street,
            self.street == self.rounds - 1,
            max(1, self.dead + sum([min(chips, matched) for chips in self.put_in])),
            owed,
            max(0, min(paid - owed, callable_)),
            self.raises,
            tuple([other for other in others if other not in self.acted]),
            tuple([other for other in others if other in self.acted]),
            self.leader,
        )

    def act(self, event: ev.Acted, wanted: bool) -> Decision | None:
        seat, action, paid, _ = event
        raised = action in RAISES
        owed = min(paid, max(self.put_in) - self.put_in[seat]) if raised else paid
        turn = self.turn(seat, action, owed, paid) if wanted else None
        self.put_in[seat] += paid
        if action != "bring in":
            self.acted.add(seat)
        if action == "fold":
            self.live.remove(seat)
        elif raised:
            self.raises += 1
            self.raiser = seat
        return turn

    def collect(self) -> None:
        self.street += 1
        self.leader, self.raiser, self.raises = self.raiser, None, 0
        self.acted.clear()


def turns(view: PokerView, seat: int) -> tuple[list[Decision], Decision]:
    """The past turns of the players still in, and the one that ``seat`` has now."""
    replay, past = _Replay(view), []
    for event in view.events:
        if type(event) is ev.Acted:
            if turn := replay.act(event, event.seat in view.live):
                past.append(turn)
        elif type(event) is ev.Posted and not event.kind.startswith("dead"):
            replay.put_in[event.seat] += event.amount
        elif type(event) is ev.Collected:
            replay.collect()
        elif type(event) is ev.Returned:
            replay.put_in[event.seat] -= event.amount
        elif type(event) is ev.ForcedOut:
            replay.live.remove(event.seat)
    return past, replay.turn(seat, "", view.to_call, view.to_call)

"""Giving the engine a history's steps, one at a time."""

from collections.abc import Sequence

from standpat.core.cards import UNKNOWN, Card
from standpat.core.errors import IllegalMoveError
from standpat.core.moves import CHECK, FOLD, STAND_PAT, Move
from standpat.history.script import Details, Step
from standpat.poker import events as ev
from standpat.poker.betting import clockwise
from standpat.poker.recorded import RecordedState
from standpat.poker.referee import Departure
from standpat.poker.steps import Draw, Effect

_BETTING = frozenset({"fold", "check", "call", "check or call", "bring in", "raise"})
# The engine reshuffles by itself for a deal or a table card.
_BEFORE_A_REFILL = frozenset({"deal", "turn", "disclose", "turn up"})
_CALL, _ALL_IN = Move("call"), Move("all in")


class Player:
    """Answers the engine from a script's steps, and supplies the answers that files leave out."""

    def __init__(self, state: RecordedState, details: Details, *, forfeits: bool) -> None:
        self.state = state
        self._details, self._forfeits = details, forfeits
        self._named: dict[int, set[Card]] = {}  # By seat, once it has made an unnamed discard.
        self._part_dealt: dict[int, tuple[Card, ...]] = {}
        self.idle_bets = [0] * len(state.live)
        self._idled_in = 0
        self._has_draws = bool(state.setup.variant.steps_of(Draw))

    def take(self, step: Step) -> None:
        verb, seat, _, cards = step
        state = self.state
        if state.betting and verb in _BETTING:
            if verb == "fold" and not state.chips.stacks[seat] and self._may_forfeit(seat):
                state.forfeit(seat)
            else:
                if verb == "raise" and step.amount:
                    state.allow_double_bet(seat, step.amount)
                state.play(seat, self._move(step, state.betting.level))
        elif verb == "deal" and not self._part_dealt and ("deal", seat, len(cards)) in state.waits:
            state.deal(seat, cards)
        elif verb == "holds":
            self._holds(seat, cards)
        elif verb == "reshuffle":
            if not (self._has_draws and state.waits and state.waits[0].need in _BEFORE_A_REFILL):
                state.reshuffle()
        elif verb not in ("comment", "unreadable") and not self._disclose(step):
            self._take_between_rounds(step)

    def _take_between_rounds(self, step: Step) -> None:
        verb, seat, _, cards = step
        state = self.state
        if verb == "show":
            self._show(seat, cards)
        elif verb == "muck":
            self._muck(seat)
        elif verb == "draw":
            self._draw(seat, cards)
        elif verb in _BETTING:
            self._bet_between_rounds(step)
        else:
            if state.waits and state.waits[0].need == "turn up":
                state.keep_hidden()
            if verb == "deal":
                self._deal(seat, cards)
            else:
                state.turn(cards[0])

    def _move(self, step: Step, level: int) -> Move:
        verb, seat, amount, _ = step
        if verb == "check or call":
            return _CALL if self.state.chips.bets[seat] < level else CHECK
        if verb == "fold":
            return FOLD
        if verb == "check":
            return CHECK
        if verb == "raise" and not level and amount == self.state.chips.stacks[seat]:
            return _ALL_IN  # It may be too little for a bet, and so be a short bring-in.
        return Move(verb, amount)  # type: ignore[arg-type]

    def _draw(self, seat: int, cards: tuple[Card, ...]) -> None:
        if UNKNOWN in cards:
            self._named.setdefault(seat, set()).update(self.state.layout.hands[seat])
        self._refuse_cards_never_dealt(seat, cards)
        self.state.play(seat, Move("discard", None, cards) if cards else STAND_PAT)

    def _refuse_cards_never_dealt(self, seat: int, cards: Sequence[Card]) -> None:
        """An unnamed discard hides which cards stayed, but it can't bring in new ones."""
        named = self._named.get(seat)
        if named is None:
            return
        deals = (e for e in self.state.events if type(e) is ev.Dealt and e.seat == seat)
        dealt = [card for deal in deals for card in deal.down + deal.up]
        for card in cards:
            named.add(card)
            if len(named.difference(dealt, (UNKNOWN,))) > dealt.count(UNKNOWN):
                raise IllegalMoveError(f"{card} is not in the hand.")

    def _deal(self, seat: int, cards: tuple[Card, ...]) -> None:
        """PHH may deal a seat's cards one at a time."""
        cards = self._part_dealt.pop(seat, ()) + cards
        for need, waiting, count in self.state.waits:
            if waiting == seat and need in ("deal", "replace") and len(cards) < count:
                self._part_dealt[seat] = cards
                return
        self.state.deal(seat, cards)

    def _disclose(self, step: Step) -> bool:
        """A table card takes nothing from a seat that has no line. True if this step was one."""
        state = self.state
        while state.waits and state.waits[0].need == "disclose":
            seat = state.waits[0].seat
            # A draw may be next, and its discards can't be of the rank that has just been taken.
            taken = bool(step.cards) and step.cards[0].rank == state.layout.board[-1].rank
            if step.verb == "draw" and step.seat == seat and (taken or not self._has_draws):
                state.disclose(seat, step.cards)
                return True
            state.disclose(seat, ())
        return False

    def _bet_between_rounds(self, step: Step) -> None:
        verb, seat, amount, _ = step
        state = self.state
        if state.betting:
            self.take(step)
        elif verb == "fold" and self._may_forfeit(seat):
            state.forfeit(seat)
        elif verb != "raise" and self._is_idle(seat) and (amount or 0) <= state.chips.stacks[seat]:
            state.referee.object(Departure.IDLE_TURN, "Nobody is left to bet against.")
            self.idle_bets[seat] += amount or 0
        else:
            raise state.out_of_order()

    def _may_forfeit(self, seat: int) -> bool:
        """Rooms fold an absent player when play reaches them, even all-in or on a draw."""
        state = self.state
        if not self._forfeits or not state.waits or seat not in state.live:
            return False
        need, due, _ = state.waits[0]
        stacks = state.chips.stacks
        if state.betting:
            return next(other for other in clockwise(state.live, seat) if stacks[other]) == due
        return not stacks[seat] or (need, due) == ("draw", seat) or self._is_idle(seat)

    def _is_idle(self, seat: int) -> bool:
        """Some rooms give a turn in each round to the only player with chips."""
        state = self.state
        rounds = sum(type(event) is ev.Collected for event in state.events)
        alone = [other for other in state.live if state.chips.stacks[other]] == [seat]
        for event in reversed(state.events):
            if type(event) is ev.Acted and event.seat == seat:
                return False
            if type(event) in (ev.Dealt, ev.Drew, ev.Turned, ev.Acted):
                break
        idle = alone and bool(state.waits) and rounds > self._idled_in
        self._idled_in = rounds
        return idle

    def _holds(self, seat: int, cards: tuple[Card, ...]) -> None:
        layout = self.state.layout
        if layout.board:
            cards = tuple(card for card in cards if card not in layout.board)
        self._refuse_cards_never_dealt(seat, cards)
        up = layout.up[seat]
        if list(cards) in (up, layout.hands[seat]):
            return
        if len(cards) == len(up) and set(cards) != set(up):
            raise IllegalMoveError(f"The cards face up are {' '.join(up)}.")
        layout.reveal(seat, cards)

    def _show(self, seat: int, cards: tuple[Card, ...]) -> None:
        state, layout = self.state, self.state.layout
        held = layout.hands[seat]
        if layout.board and len(cards) > len(held):
            cards = tuple(card for card in cards if card not in layout.board)
        self._refuse_cards_given_up(seat, cards)
        self._refuse_cards_never_dealt(seat, cards)
        if UNKNOWN in held and len(cards) == len(held) and UNKNOWN not in cards:
            for card in held:  # Any of the new cards might be the false one, so name the true one.
                if card is not UNKNOWN and card not in cards:
                    raise IllegalMoveError(f"The hand holds {card}, which this show leaves out.")
        cards = cards or tuple(held)
        if seat not in state.live or (not state.waits and len(cards) < len(held)):
            layout.reveal(seat, cards)
            self._details.mucked[seat] = cards
        else:
            state.show(seat, cards + (UNKNOWN,) * (len(held) - len(cards)))

    def _refuse_cards_given_up(self, seat: int, cards: tuple[Card, ...]) -> None:
        """A rank that a table card took can be held only if it may have been dealt since."""
        if not self.state.layout.board or seat not in self.state.live:
            return
        since: list[Card] = []
        for event in reversed(self.state.events):
            if type(event) is ev.Dealt and event.seat == seat:
                since += event.down + event.up
            elif type(event) is ev.Turned and event.effect is Effect.DISCARD:
                rank = event.card.rank
                kept = [card for card in cards if card.rank == rank]
                if len(kept) > sum(card is UNKNOWN or card.rank == rank for card in since):
                    raise IllegalMoveError(f"{kept[0]} should have been given up to {event.card}.")

    def _muck(self, seat: int) -> None:
        state = self.state
        if state.waits and state.waits[0].need == "turn up" and seat in state.live:
            state.forfeit(seat)
        elif state.waits and not state.has_shown(seat):
            state.muck(seat)

    def name_mucked_cards(self) -> None:
        mucked, layout = self._details.mucked, self.state.layout
        for seat, cards in mucked.items():
            self._refuse_cards_never_dealt(seat, cards)
            layout.reveal(seat, [card for card in cards if card not in layout.board])

    def finish_showdown(self, *, cut_off: bool) -> None:
        state = self.state
        if not any(wait.need != "disclose" or state.doomed(wait.seat) for wait in state.waits):
            self._disclose(Step("comment"))
        while state.waits and state.waits[0].need == "show" and not cut_off:
            seat = state.waits[0].seat
            if sum(type(event) is ev.Mucked for event in state.events) == len(state.live) - 1:
                state.muck(seat)  # The last hand left has won, and need not show.
            else:
                state.show(seat, state.layout.hands[seat])

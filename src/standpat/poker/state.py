"""A hand of poker as a machine that says what it waits for, and takes one answer at a time.

It holds no deck order and no random generator. A dealer answers at a live table, and a history
answers in a replay, where a card may be unknown. A refused answer changes nothing.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache

from standpat.core.cards import UNKNOWN, Card
from standpat.core.errors import IllegalMoveError
from standpat.core.moves import Move, known_move
from standpat.poker import events as ev
from standpat.poker.betting import BettingRound, clockwise
from standpat.poker.chips import Chips
from standpat.poker.draws import draws_from
from standpat.poker.layout import Layout, with_rank
from standpat.poker.openers import openers, require_known
from standpat.poker.pots import Pot, build_pots, halved, split
from standpat.poker.referee import Referee
from standpat.poker.setup import Setup
from standpat.poker.steps import BY_BOARD, Bet, Deal, Draw, Effect, Turn
from standpat.poker.variant import Half
from standpat.poker.waits import DUE, TO_BET, Need, Wait, wait_for, wait_for_each

_began = lru_cache(maxsize=1024)(ev.Began)
_COLLECTED = ev.Collected()
_new = tuple.__new__  # Half the cost of calling a named tuple.


class PokerState:
    """``waits`` is what the current step still needs, the most urgent first."""

    def __init__(self, setup: Setup, referee: Referee | None = None) -> None:
        self.setup = setup
        self.referee = referee or Referee()
        self.events: list[ev.Event] = []
        self.live = list(range(len(setup.stacks)))
        self.chips = Chips(setup.stacks)
        self.layout = Layout(self.live, self.referee)
        self.wild = setup.variant.wild or None  # The wild ranks.
        self.waits: list[Wait] = []
        self.betting: BettingRound | None = None
        self.unpaid: list[Pot] = []
        self._steps = setup.variant.steps
        self._step = -1
        self._openers: list[int] = []
        self._shows_first = 0
        self._turned_up = False
        self._shown: set[int] = set()
        self._mucked: list[int] = []
        self._forced_out: dict[int, int] = {}
        self._most_drawn = 0  # By one player, in the draws so far.
        self._pots_paid = 0
        for seat, kind, amount in setup.posts:
            if paid := min(amount, self.chips.stacks[seat]):
                self.chips.post(seat, kind, paid)
                self.events.append(ev.Posted(seat, kind, paid))
        self._advance()

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if not self.waits or (wait := self.waits[0]).seat != seat:
            return ()
        if self.betting:
            return self.betting.legal_moves(seat)
        return draws_from(self.layout.face_down(seat), wait.cards) if wait.need == "draw" else ()

    def play(self, seat: int, move: Move) -> Move:
        """A player's decision. Returns the move in full, with the right word and amount."""
        betting = self.betting
        if not betting:
            return self._draw(seat, move)
        if seat != self.waits[0].seat:
            self._bet_out_of_turn(betting, seat)
        acted = betting.play(seat, move)
        self.events.append(acted)
        if (following := betting.next_seat()) is None:
            self.waits.clear()
            self._end_betting(betting)
            self._advance()
        else:
            self.waits[0] = TO_BET[following]
        _, action, paid, total = acted
        return known_move(action, (paid if action == "call" else total) if paid else None)

    def deal(self, seat: int, cards: Sequence[Card]) -> None:
        """A seat's cards for this street or draw, those face up last."""
        wait = self._find(seat, "replace", "deal")
        if len(cards) != wait.cards:
            name = self.setup.names[seat]
            raise IllegalMoveError(f"{name} is dealt {len(cards)} cards, not the {wait.cards} due.")
        step, down = self._steps[self._step], tuple(cards)
        up = down[:0]
        if isinstance(step, Deal):
            down, up = down[: step.down], down[step.down :]
            if up:
                require_known(up)
            self.layout.deal(seat, cards, step.up)
        elif self.layout.replace(seat, cards):
            self.events.append(ev.Reshuffled())
        if down:
            self._shown.discard(seat)
        self._answer(wait, _new(ev.Dealt, (seat, down, up)))

    def turn(self, card: Card) -> None:
        """A table card, or stud's common card."""
        wait = self._wait_for_table_card()
        require_known((card,))
        step = self._steps[self._step]
        self.layout.turn(card, plays=not isinstance(step, Turn) or step.plays)
        self.waits = [wait]
        effect = step.effect if isinstance(step, Turn) else None
        self.events.append(ev.Turned(card, effect))
        if effect is Effect.WILD:
            self.wild = with_rank(self.wild, card)
        elif effect is Effect.DISCARD:
            self.waits += [wait_for("disclose", seat) for seat in self.live]
        elif effect is Effect.FOLD:
            for seat in list(self.live):
                if any(up.rank == card.rank for up in self.layout.up[seat]):
                    self.live.remove(seat)
                    self._forced_out[seat] = self._step
                    self.events.append(ev.ForcedOut(seat))
        self._answer(wait)

    def doomed(self, seat: int) -> list[Card]:
        """The seat's known cards that have the latest table card's rank."""
        return [card for card in self.layout.hands[seat] if card.rank == self.layout.board[-1].rank]

    def disclose(self, seat: int, cards: Sequence[Card]) -> None:
        """The cards, perhaps none, that a table card takes from the seat."""
        wait = self._find(seat, "disclose")
        taker = self.layout.board[-1]
        if kept := [card for card in self.doomed(seat) if card not in cards]:
            raise IllegalMoveError(f"{self.setup.names[seat]} must give up {kept[0]} to {taker}.")
        if wrong := [card for card in cards if card.rank != taker.rank]:
            raise IllegalMoveError(f"{taker} takes only cards of its own rank, not {wrong[0]}.")
        self.layout.discard(seat, cards)
        self._answer(wait, ev.Lost(seat, tuple(cards)) if cards else None)

    def show(self, seat: int, cards: Sequence[Card]) -> None:
        """Turn a whole hand up. A player may do that at any time, after the end too."""
        held = len(self.layout.hands[seat])
        if len(cards) != held:
            name = self.setup.names[seat]
            raise IllegalMoveError(f"{name} shows {len(cards)} cards, but holds {held}.")
        if cards is not self.layout.hands[seat]:
            self.layout.reveal(seat, cards)
        self.events.append(ev.Shown(seat, tuple(self.layout.hands[seat])))
        self._shown.add(seat)
        for wait in (wait_for("turn up", seat), wait_for("show", seat)):
            if wait in self.waits:
                self._answer(wait)
                break

    def has_shown(self, seat: int) -> bool:
        return seat in self._shown

    def contenders(self, pot: Pot) -> list[int]:
        """Who can still win a pot. If they all muck, the last to do so had already won it."""
        mucked = [seat for seat in self._mucked if seat in pot.claimants]
        return [seat for seat in pot.claimants if seat not in mucked] or mucked[-1:]

    def _find(self, seat: int, *needs: Need) -> Wait:
        for wait in self.waits:
            if wait.seat == seat and wait.need in needs:
                return wait
        raise self.out_of_order()

    def out_of_order(self) -> IllegalMoveError:
        if not self.waits:
            return IllegalMoveError("The hand is over.")
        need, seat, _ = self.waits[0]
        return IllegalMoveError(DUE[need].format(name=self.setup.names[seat]))

    def _wait_for_table_card(self) -> Wait:
        return self._find(-1, "turn")

    def _bet_out_of_turn(self, betting: BettingRound, seat: int) -> None:
        raise self.out_of_order()

    def _answer(self, wait: Wait, event: ev.Event | None = None) -> None:
        if event is not None:
            self.events.append(event)
        self.waits.remove(wait)
        if not self.waits:
            self._advance()

    def _draw(self, seat: int, move: Move) -> Move:
        # Some histories list all the discards first, so replacements may still be owed.
        place = 0
        while place < len(self.waits) - 1 and self.waits[place].need == "replace":
            place += 1
        if not self.waits or (wait := self.waits[place])[:2] != ("draw", seat):
            raise self.out_of_order()
        if move.action not in ("discard", "stand pat"):
            raise IllegalMoveError(f"You can't {move.action} now: discard or stand pat.")
        if len(move.cards) > wait.cards:
            raise IllegalMoveError(f"You can discard at most {wait.cards} cards.")
        if up := [card for card in move.cards if card in self.layout.up[seat]]:
            raise IllegalMoveError(f"{up[0]} is face up, and only face-down cards can be changed.")
        if move.cards:
            self.layout.discard(seat, move.cards)
            self.waits.insert(place, wait_for("replace", seat, len(move.cards)))
        self._answer(wait, _new(ev.Drew, (seat, move.cards)))
        return move

    def _advance(self) -> None:
        """Go through the steps until one needs something, or the pots are paid."""
        while not self.waits:
            if self.betting:
                if (seat := self.betting.next_seat()) is None:
                    self._end_betting(self.betting)
                else:
                    self.waits.append(TO_BET[seat])
            elif len(self.live) < 2 or self._step == len(self._steps) - 1:
                chips = self.chips
                self.unpaid = build_pots(chips.put_in, self.live, self._forced_out, chips.dead)
                self._pay_pots()
                return
            else:
                self._begin_next_step()

    def _begin_next_step(self) -> None:
        self._step += 1
        step = self._steps[self._step]
        if isinstance(step, Bet):
            self._begin_betting(step)
            return
        self.events.append(_began(step.name, self._step))
        if isinstance(step, Deal):
            count = step.down + step.up
            self._refill(count * len(self.live))
            enough = self.layout.left >= count * len(self.live)
            self.waits = (
                [*wait_for_each("deal", count, *self.live)] if enough else [wait_for("turn")]
            )
        elif isinstance(step, Draw):
            self._most_drawn += step.up_to
            self.waits = [*wait_for_each("draw", step.up_to, *self.live)]
        elif isinstance(step, Turn):
            self._refill(1)
            self.waits = [wait_for("turn")]
        else:
            self._call_for_hands("show")

    def _refill(self, needed: int) -> None:
        """After a draw the deck may be short, or hold discards that their owner can't be dealt."""
        layout = self.layout
        if self._most_drawn and layout.left < needed + layout.was_reshuffled * self._most_drawn:
            layout.reshuffle()
            self.events.append(ev.Reshuffled())

    def _begin_betting(self, step: Bet) -> None:
        self.betting = BettingRound(self.setup, step, self.chips, self.live, self.referee)
        self._openers = openers(step.opener, self.setup, self.live, self.layout.up, self.wild)
        self.betting.open_at(self._openers[0])
        first = self.betting.next_seat()
        self._shows_first = self._openers[0]
        if first is not None:
            self.waits.append(TO_BET[first])
            if step.opener not in BY_BOARD:
                self._shows_first = first

    def _end_betting(self, betting: BettingRound) -> None:
        self.betting = None
        if betting.aggressor is not None:
            self._shows_first = betting.aggressor
        seat, uncalled = self.chips.uncalled()
        if uncalled:
            self.chips.give_back(seat, uncalled)
            self.events.append(ev.Returned(seat, uncalled))
        self.chips.collect()
        self.events.append(_COLLECTED)
        if self._turned_up or len(self.live) < 2 or all(self.chips.stacks):
            return
        to_come = self._steps[self._step + 1 : -1]
        can_bet = sum(self.chips.stacks[seat] > 0 for seat in self.live) > 1
        if to_come and not can_bet and not any(isinstance(step, Draw) for step in to_come):
            self._turned_up = True
            self._call_for_hands("turn up")

    def _call_for_hands(self, need: Need) -> None:
        order = clockwise(self.live, self._shows_first)
        self.waits = [wait_for(need, seat) for seat in order if seat not in self._shown]

    def _pay_pots(self) -> None:
        while self.unpaid:
            seats = self.contenders(self.unpaid[0])
            if len(seats) == 1 or seats[0] in self._forced_out:
                self._pay([seats], contested=False)
            elif any(UNKNOWN in self.layout.hands[seat] for seat in seats):
                self.waits = [wait_for("award")]
                return
            else:
                halves = self.setup.variant.halves
                self._pay([self.best_of(seats, half) for half in halves], contested=True)
        self.events.append(ev.Ended())

    def best_of(self, seats: Collection[int], half: Half) -> list[int]:
        """Which of some known hands win a half. None do if none qualifies."""
        hands, shared, value = self.layout.hands, self.layout.shared, half.ranking.value
        strengths = {seat: value(hands[seat] + shared, self.wild).strength for seat in seats}
        best = max(half.floor, *strengths.values(), 0)
        return [seat for seat in seats if strengths[seat] == best]

    def _pay(self, winners: Sequence[Collection[int]], *, contested: bool) -> None:
        """``winners`` are those of each half, or of the whole pot."""
        pot, is_whole = self.unpaid.pop(0).amount, sum(map(bool, winners)) == 1
        amounts = (pot, pot) if is_whole else halved(pot)
        for place, (seats, amount) in enumerate(zip(winners, amounts, strict=False)):
            if seats and amount:
                shares = split(amount, seats)
                for seat, share in shares:
                    self.chips.pay(seat, share)
                half = place if len(winners) > 1 else None
                self.events.append(ev.Won(self._pots_paid, shares, contested, half, is_whole))
        self._pots_paid += 1

"""The answers that only a history gives: mucks, unknown winners and other rooms' habits."""

from collections.abc import Collection, Sequence

from standpat.core.cards import UNKNOWN, Card
from standpat.core.errors import IllegalMoveError
from standpat.poker import events as ev
from standpat.poker.betting import BettingRound, clockwise
from standpat.poker.layout import STUD_BURNS
from standpat.poker.openers import openers
from standpat.poker.referee import Departure
from standpat.poker.state import PokerState
from standpat.poker.steps import BRING_INS, BY_BOARD, Bet, Deal, Draw, Opener, Turn
from standpat.poker.waits import TO_BET, Wait, wait_for


class RecordedState(PokerState):
    has_unknown_boards = False

    def deal(self, seat: int, cards: Sequence[Card]) -> None:
        """A broadcast may miss a face-up card. That passes if it decides only who opens."""
        step = self._steps[self._step]
        if (
            isinstance(step, Deal)
            and UNKNOWN in cards[step.down :]
            and (wait := wait_for("deal", seat, len(cards))) in self.waits
            and not any(isinstance(other, Draw | Turn) for other in self._steps)
        ):
            self.layout.deal(seat, cards, step.up)
            self.has_unknown_boards = True
            self._shown.discard(seat)
            self._answer(wait, ev.Dealt(seat, tuple(cards[: step.down]), tuple(cards[step.down :])))
        else:
            PokerState.deal(self, seat, cards)

    def keep_hidden(self) -> None:
        """Deal on without turning the all-in hands up first, as many histories do."""
        self.waits = [wait for wait in self.waits if wait.need != "turn up"]
        self._advance()

    def give_turn(self, seat: int) -> None:
        """Let a seat open the betting, where its room's rules would have had it do so."""
        if self.betting and self.waits[0].seat != seat:
            self._bet_out_of_turn(self.betting, seat)

    def allow_double_bet(self, seat: int, total: int) -> None:
        """In stud for high, most rooms allow a big bet on fourth street once a pair shows."""
        step = self._steps[self._step]
        if self.betting and isinstance(step, Bet) and step.opener is Opener.HIGHEST_BOARD:
            boards = (up for up in self.layout.up if len(up) == 2)
            if not step.big and any(UNKNOWN in up or up[0].rank == up[1].rank for up in boards):
                self.betting.double_the_bet(seat, total)

    def muck(self, seat: int) -> None:
        wait = self._find(seat, "show")
        self._mucked.append(seat)
        self._answer(wait, ev.Mucked(seat))

    def award(self, *winners: Collection[int]) -> None:
        """Name the winners of ``unpaid[0]``, which unknown cards leave undecided.

        In a split-pot game, give those of each half. A half that nobody qualifies for has none.
        """
        wait = self._find(-1, "award")
        named = {seat for seats in winners for seat in seats}
        if not named or not named <= set(self.contenders(self.unpaid[0])):
            raise IllegalMoveError("That pot can go only to a player who is still in it.")
        self.waits.remove(wait)
        self._pay(winners, contested=True)
        self._pay_pots()

    def reshuffle(self) -> None:
        """Take a history's word for a reshuffle, unless the deck is plainly too full for one."""
        most_drawn = max((draw.up_to for draw in self.setup.variant.steps_of(Draw)), default=0)
        if self.layout.could_run_out(most_drawn) or self.layout.was_reshuffled:
            self.layout.reshuffle()
            self.events.append(ev.Reshuffled())

    def forfeit(self, seat: int) -> None:
        """Fold with no turn to bet, as rooms do for a player who has gone, even one all-in."""
        self.referee.object(Departure.OPEN_FOLD, str(self.out_of_order()))
        self.live.remove(seat)
        self.events.append(ev.Acted(seat, "fold", 0, self.chips.bets[seat]))
        stale = self.betting or len(self.live) < 2
        self.waits = [] if stale else [wait for wait in self.waits if wait.seat != seat]
        self._advance()

    def _wait_for_table_card(self) -> Wait:
        """A room that burns cards runs short, and turns a common card, sooner than we do."""
        if (
            len(self.waits) == len(self.live) > self.layout.left - STUD_BURNS
            and self.waits[0].need == "deal"
            and self._step + 3 == len(self._steps)
        ):
            self.referee.object(Departure.COMMON_CARD, str(self.out_of_order()))
            return wait_for("turn")
        return super()._wait_for_table_card()

    def _unknown_boards(self) -> list[int]:
        return [seat for seat in self.live if UNKNOWN in self.layout.up[seat]]

    def _known_openers(self, step: Bet, seats: list[int]) -> list[int]:
        known = [seat for seat in seats if UNKNOWN not in self.layout.up[seat]]
        return openers(step.opener, self.setup, known, self.layout.up, self.wild) if known else []

    def _begin_betting(self, step: Bet) -> None:
        by_cards = self.has_unknown_boards and step.opener in (*BRING_INS, *BY_BOARD)
        if not by_cards:
            PokerState._begin_betting(self, step)
            return
        self.betting = BettingRound(self.setup, step, self.chips, self.live, self.referee)
        self._openers = self._known_openers(step, self.live) or self._unknown_boards()[:1]
        self._shows_first = self._openers[0]
        self.betting.open_at(self._openers[0])

    def _bet_out_of_turn(self, betting: BettingRound, seat: int) -> None:
        """Rooms break ties between boards by suit, and some look only at players with chips."""
        with_chips = [other for other in self.live if self.chips.stacks[other]]
        step = self._steps[self._step]
        assert isinstance(step, Bet)
        others: list[tuple[int, Departure | None]] = []
        if step.opener in (*BRING_INS, *BY_BOARD):
            others += [(opener, None) for opener in self._unknown_boards()]
        others += [(opener, Departure.TIED_OPENER) for opener in self._openers[1:]]
        if self._openers[0] not in with_chips:
            best = self._known_openers(step, with_chips)
            others += [(opener, Departure.ALL_IN_OPENER) for opener in best]
        for opener, departure in others:
            if not betting.started and clockwise(with_chips, opener)[0] == seat:
                if departure:
                    self.referee.object(departure, str(self.out_of_order()))
                betting.open_at(opener)
                self.waits[0] = TO_BET[seat]
                return
        raise self.out_of_order()

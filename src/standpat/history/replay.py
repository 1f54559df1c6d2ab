"""Playing a script through the engine that deals."""

from standpat.core.cards import UNKNOWN, Card
from standpat.core.errors import IllegalMoveError, quoted
from standpat.core.moves import CHECK, FOLD, STAND_PAT, Move
from standpat.history.awards import award_as_claimed
from standpat.history.checking import Payout, check_result, claimed_winnings
from standpat.history.history import History
from standpat.history.money import in_file_units
from standpat.history.script import HistoryError, Script, Step
from standpat.poker import events as ev
from standpat.poker.referee import Departure, Referee
from standpat.poker.state import PokerState
from standpat.poker.steps import Effect

CUT_OFF = "The text is cut off before the end of this hand."
_UNCHECKED = "The result could not be checked, because a hand at the showdown is unknown."
# The room does not offer a raise that nobody can call, but no rule forbids one.
_WITHIN_THE_RULES = frozenset({Departure.IDLE_RAISE})
_ANY = frozenset(Departure)
_BETTING = frozenset({"fold", "check", "call", "check or call", "bring in", "raise"})
_CALL = Move("call")


def replay(script: Script, history: History, *, strict: bool) -> None:
    """Fill in the history, or raise an error that names the line at fault."""
    referee = Referee(_WITHIN_THE_RULES if strict else _ANY)
    history.players, history.notes = script.setup.names, []
    for departure in script.departures:
        referee.object(departure, f"Our rules do not allow {departure.value}.")
    player = _Player(PokerState(script.setup, referee), history)
    index = 0
    try:
        for index, step in enumerate(script.steps):  # noqa: B007
            player.take(step)
    except IllegalMoveError as error:
        raise _fault(script, index, error) from None
    player.finish(script)
    history.state = player.state
    history.notes += [
        f"Differs from our rules: {departure.value}."
        for departure in referee.noted
        if departure not in _WITHIN_THE_RULES
    ]


def _fault(script: Script, index: int, error: IllegalMoveError) -> HistoryError:
    cause = str(error)
    if index and script.steps[index - 1].verb == "unreadable":
        index, cause = index - 1, "This move can't be read."
    line, text = script.place(index)
    return HistoryError(f"{quoted(text, 70)}: {cause}", line)


class _Player:
    """Answers the engine from a script's steps, and supplies the answers that files leave out."""

    def __init__(self, state: PokerState, history: History) -> None:
        self.state = state
        self._history = history
        self._part_dealt: dict[int, tuple[Card, ...]] = {}
        self._idle_bets = [0] * len(state.live)
        self._idled_in = 0

    def take(self, step: Step) -> None:
        verb, seat, _, cards = step
        state = self.state
        if state.betting and verb in _BETTING:
            state.play(seat, self._move(step, state.betting.level))
        elif verb == "holds":
            self._holds(seat, cards)
        elif verb == "reshuffle":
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
            state.play(seat, Move("discard", None, cards) if cards else STAND_PAT)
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
        return Move(verb, amount)  # type: ignore[arg-type]

    def _deal(self, seat: int, cards: tuple[Card, ...]) -> None:
        """PHH may deal a seat's cards one at a time."""
        cards = self._part_dealt.pop(seat, ()) + cards
        for need, waiting, count in self.state.waits:
            if waiting == seat and need in ("deal", "replace") and len(cards) < count:
                self._part_dealt[seat] = cards
                return
        self.state.deal(seat, cards)

    def _disclose(self, step: Step) -> bool:
        """The Bad takes nothing from a seat that has no line. True if this step was such a line."""
        state = self.state
        while state.waits and state.waits[0].need == "disclose":
            seat = state.waits[0].seat
            if step.verb == "draw" and step.seat == seat:
                state.disclose(seat, step.cards)
                return True
            state.disclose(seat, ())
        return False

    def _bet_between_rounds(self, step: Step) -> None:
        verb, seat, amount, _ = step
        state = self.state
        if state.betting:
            self.take(step)
        elif verb == "fold" and (
            self._is_idle(seat) or ("draw", seat) == (*state.waits, ())[0][:2]
        ):
            state.forfeit(seat)
        elif verb != "raise" and self._is_idle(seat) and (amount or 0) <= state.chips.stacks[seat]:
            state.referee.object(Departure.IDLE_TURN, "Nobody is left to bet against.")
            self._idle_bets[seat] += amount or 0
        else:
            raise state.out_of_order()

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
        cards = tuple(card for card in cards if card not in layout.board)
        up = layout.up[seat]
        if len(cards) == len(up) and set(cards) != set(up):
            raise IllegalMoveError(f"The cards face up are {' '.join(up)}.")
        layout.reveal(seat, cards)

    def _show(self, seat: int, cards: tuple[Card, ...]) -> None:
        state, layout = self.state, self.state.layout
        held = layout.hands[seat]
        if layout.board and len(cards) > len(held):
            cards = tuple(card for card in cards if card not in layout.board)
        self._refuse_what_the_bad_took(seat, cards)
        cards = cards or tuple(held)
        if seat not in state.live or (not state.waits and len(cards) < len(held)):
            layout.reveal(seat, cards)
            self._history.details.mucked[seat] = cards
        else:
            state.show(seat, cards + (UNKNOWN,) * (len(held) - len(cards)))

    def _refuse_what_the_bad_took(self, seat: int, cards: tuple[Card, ...]) -> None:
        if not self.state.layout.board or seat not in self.state.live:
            return
        bad, unseen_since = None, 0
        for event in self.state.events:
            if type(event) is ev.Turned and event.effect is Effect.DISCARD:
                bad = event.card
            elif bad and type(event) is ev.Dealt and event.seat == seat:
                unseen_since += sum(c is UNKNOWN or c.rank == bad.rank for c in event.down)
        if bad and len(kept := [card for card in cards if card.rank == bad.rank]) > unseen_since:
            raise IllegalMoveError(f"{kept[0]} should have been given up to {bad}.")

    def _muck(self, seat: int) -> None:
        state = self.state
        if state.waits and state.waits[0].need == "turn up" and seat in state.live:
            state.forfeit(seat)
        elif state.waits and not state.has_shown(seat):
            state.muck(seat)

    def finish(self, script: Script) -> None:
        state, history, claim = self.state, self._history, script.claim
        try:
            self._name_mucked_cards()
            self._finish_showdown(script)
        except IllegalMoveError as error:
            raise HistoryError(str(error), claim.line() if claim else None) from None
        if state.waits and state.waits[0].need == "award":
            history.notes.append(_UNCHECKED)
            if claim and (won := claimed_winnings(state, claim)):
                award_as_claimed(state, won)
        payout = None
        if not state.waits:
            payout = check_result(state, script, self._idle_bets, history)
        elif claim and not script.cut_off and any(claimed_winnings(state, claim) or ()):
            cause = f"A result is recorded, but the hand is not over. {state.out_of_order()}"
            raise HistoryError(cause, claim.line())
        if payout:
            self._record(payout)
        else:
            history.status = "unfinished"
            if script.cut_off or not history.notes:
                history.notes.append(CUT_OFF if script.cut_off else str(state.out_of_order()))

    def _name_mucked_cards(self) -> None:
        mucked, layout = self._history.details.mucked, self.state.layout
        for seat, cards in mucked.items():
            layout.reveal(seat, [card for card in cards if card not in layout.board])

    def _finish_showdown(self, script: Script) -> None:
        state = self.state
        if not any(wait.need != "disclose" or state.doomed(wait.seat) for wait in state.waits):
            self._disclose(Step("comment"))
        while state.waits and state.waits[0].need == "show" and not script.cut_off:
            seat = state.waits[0].seat
            if sum(type(event) is ev.Mucked for event in state.events) == len(state.live) - 1:
                state.muck(seat)  # The last hand left has won, and need not show.
            else:
                state.show(seat, state.layout.hands[seat])

    def _record(self, payout: Payout) -> None:
        history, setup, chips = self._history, self.state.setup, self.state.chips
        places, unknown = setup.decimals, history.details.unknown_stacks
        ends = [
            s - gross + won
            for s, gross, won in zip(chips.stacks, chips.won, payout.won, strict=True)
        ]
        history.won = tuple([in_file_units(won, places) for won in payout.won])
        history.rake = in_file_units(payout.rake, places)
        history.payoffs = tuple(
            [
                in_file_units(end - start, places)
                for end, start in zip(ends, setup.stacks, strict=True)
            ]
        )
        history.finishing_stacks = tuple(
            [
                None if seat in unknown else in_file_units(end, places)
                for seat, end in enumerate(ends)
            ]
        )

"""Playing a script through the engine that deals."""

from operator import add, sub

from standpat.core.errors import IllegalMoveError, quoted
from standpat.history.awards import award_as_claimed
from standpat.history.checking import Payout, check_result, claimed_winnings
from standpat.history.history import History
from standpat.history.money import all_in_file_units, in_file_units, spoken
from standpat.history.player import Player
from standpat.history.script import Claim, HistoryError, Script
from standpat.poker.recorded import RecordedState
from standpat.poker.referee import Departure, Referee

CUT_OFF = "The text is cut off before the end of this hand."
_UNCHECKED = "The result could not be checked, because a hand at the showdown is unknown."
_UNKNOWN_BOARDS = "Who opens could not always be checked, because a face-up card is unknown."
# The room does not offer a raise that nobody can call, but no rule forbids one.
_WITHIN_THE_RULES = frozenset({Departure.IDLE_RAISE})
_ANY = frozenset(Departure)


def replay(script: Script, history: History, *, strict: bool) -> None:
    """Fill in the history, or raise an error that names the line at fault."""
    referee = Referee(_WITHIN_THE_RULES if strict else _ANY)
    history.players, history.notes = script.setup.names, []
    for departure in script.departures:
        referee.object(departure, f"Our rules do not allow {departure.value}.")
    state = RecordedState(script.setup, referee)
    player = Player(state, history.details, forfeits=script.forfeits)
    index = 0
    told: list[int] = []  # How many events came before each step.
    try:
        for index, step in enumerate(script.steps):  # noqa: B007
            told.append(len(state.events))
            player.take(step)
    except IllegalMoveError as error:
        raise _fault(script, index, error) from None
    told.append(len(state.events))
    history.details.comments = [each._replace(at=told[each.at]) for each in script.comments]
    _finish(player, script, history)
    history.state = player.state
    if state.has_unknown_boards:
        history.notes.append(_UNKNOWN_BOARDS)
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


def _finish(player: Player, script: Script, history: History) -> None:
    state, claim = player.state, script.claim
    try:
        player.name_mucked_cards()
        player.finish_showdown(cut_off=script.cut_off)
    except IllegalMoveError as error:
        raise HistoryError(str(error), claim.line() if claim else None) from None
    if state.waits and state.waits[0].need == "award":
        history.notes.append(_UNCHECKED)
        if claim and (won := claimed_winnings(state, claim)):
            award_as_claimed(state, won)
    payout = None
    if not state.waits:
        payout = check_result(state, script, player.idle_bets, history)
    elif claim and not script.cut_off and any(claimed_winnings(state, claim) or ()):
        cause = f"A result is recorded, but the hand is not over. {state.out_of_order()}"
        raise HistoryError(cause, claim.line())
    if payout:
        if claim and claim.cash_outs:
            payout = _cashed_out(payout, claim, state, history)
        _record(payout, state, history)
    else:
        history.status = "unfinished"
        if script.cut_off or not history.notes:
            history.notes.append(CUT_OFF if script.cut_off else str(state.out_of_order()))


def _cashed_out(payout: Payout, claim: Claim, state: RecordedState, history: History) -> Payout:
    """The site pays an all-in player for the hand, and keeps whatever it goes on to win."""
    won, decimals = list(payout.won), state.setup.decimals
    for seat, amount in claim.cash_outs.items():
        name, paid = history.players[seat], spoken(amount, decimals, history.details.currency)
        if amount > sum(state.chips.won):
            raise HistoryError(f"{name} cashes out for {paid}, more than the pot.", claim.line())
        history.forgone[seat] = in_file_units(won[seat], decimals)
        history.notes.append(f"{name} cashed out for {paid}, in place of any share of the pot.")
        won[seat] = amount
    return Payout(won, payout.rake)


def _record(payout: Payout, state: RecordedState, history: History) -> None:
    setup, chips = state.setup, state.chips
    ends = list(map(add, map(sub, chips.stacks, chips.won), payout.won))
    history.won = all_in_file_units(payout.won, setup.decimals)
    history.rake = in_file_units(payout.rake, setup.decimals)
    history.payoffs = all_in_file_units(map(sub, ends, setup.stacks), setup.decimals)
    history.finishing_stacks = all_in_file_units(ends, setup.decimals)
    if unknown := history.details.unknown_stacks:
        stacks = enumerate(history.finishing_stacks)
        history.finishing_stacks = tuple(None if s in unknown else stack for s, stack in stacks)

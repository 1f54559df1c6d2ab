"""The cash format: people come and go, buy chips freely, and the host sets the stakes."""

from collections.abc import Collection, Sequence

from standpat.poker.variant import Variant
from standpat.room import blinds, handlers, hosting, mix, moving
from standpat.room import commands as c
from standpat.room.definitions import GameFile
from standpat.room.errors import RefusedError
from standpat.room.format import SeatStatus
from standpat.room.notices import NO_NOTICE, Notice, notice
from standpat.room.saved_hand import SavedHand
from standpat.room.seating import Seating, playing_order
from standpat.room.state import Member, TableState
from standpat.room.table import Table

_NO_CHIPS = "You are out of chips. Take free ones at a new table."
_TOO_FEW_CHIPS = "You have too few chips to play. Take free ones at a new table."


class Cash:
    is_hurried = False

    def between_hands(self, table: Table) -> None:
        state = table.state
        state.closed = state.closing
        self.rearrange(table)
        if not state.closed and not state.paused:
            mix.move_on(state)
            self.rearrange(table)  # Another game may need more chips than a computer has.
        if state.closed or state.paused:
            state.chooser = None

    def why_no_deal(self, table: Table) -> Notice:
        state = table.state
        ready, game = _ready(state), state.current_game
        if state.closed:
            return notice("closed")
        if state.paused:
            return notice("paused" if state.hands_dealt else "not_started")
        if state.chooser is not None:
            return notice("choosing", name=state.seated()[state.chooser].name)
        if len(ready) >= game.least and any(member.person for member in ready):
            return NO_NOTICE
        if state.kind == "solo":  # Bai Buu needs the least wager.
            has_some = any(member.person and member.stack for member in state.members)
            return notice("too_few_chips" if has_some else "no_chips")
        if game.least > max(len(ready), 2):
            return notice("game_needs_players", game=game.title, least=game.least)
        return notice("too_few_players")

    def next_hand(self, table: Table) -> SavedHand:
        state, game = table.state, table.state.current_game
        players = {member.place or 0: member for member in _ready(state)}
        order, shaker = list(players), None
        posting: set[int] = set()
        if isinstance(game, Variant) and game.has_blinds:
            last = table.place_or_any(state.big_blind)
            order, _, posting = lineup = blinds.line_up(players, last, game.least)
            blinds.move_big_blind(state, lineup)
        elif isinstance(game, Variant):
            order, state.stud_marker = playing_order(order, table.place_or_any(state.stud_marker))
        else:
            people = [seat for seat, place in enumerate(order) if players[place].person]
            shaker = people[state.hands_dealt % len(people)]
        state.hands_left -= 1
        saved = table.new_hand(state.hands_dealt + 1, order, posting)
        saved.shaker = shaker
        return saved

    def after_hand(self, table: Table, saved: SavedHand) -> None:
        """Someone with no chips keeps their seat, and may top up."""

    def rearrange(self, table: Table) -> None:
        Seating(table).rearrange()

    def is_absent(self, member: Member) -> bool:
        return member.leaving

    def require_next(self, table: Table, person: str) -> None:
        if (member := handlers.seated(table.state, person)) not in _ready(table.state):
            raise RefusedError(_TOO_FEW_CHIPS if member.stack else _NO_CHIPS)

    def seat_status(self, table: Table, member: Member) -> SeatStatus:
        state = table.state
        if member.place is None:
            is_waiting = member.waiting_for is not None
            return SeatStatus(waiting=notice("awaiting_seat") if is_waiting else NO_NOTICE)
        dealt_in = table.in_play and state.seat_in_hand(member) is not None
        busted = not dealt_in and member.stack < state.least_stack
        blind = 0 if busted else _blind_to_post(state, member)
        if state.kind == "solo":
            return SeatStatus(busted=busted, missed_blind=blind)
        top_up = 0 if member.topping_up else max(state.settings.stack - member.stack, 0)
        note = NO_NOTICE if state.closed else _note(table, member, blind)
        return SeatStatus(note, NO_NOTICE, busted, top_up, blind)

    def obey(
        self,
        table: Table,
        person: str,
        command: c.FormatCommand,
        present: Collection[str],
        sent: Sequence[GameFile],
    ) -> str | None:
        if isinstance(command, c.HostCommand):
            if person not in table.state.hosts:
                raise RefusedError("Only the host can do that.")
            return _host(table, command, present, sent)
        if isinstance(command, c.Sit):
            Seating(table).sit(person, command.name, command.seat)
        else:
            _seated(table, handlers.seated(table.state, person), command)
        return None


CASH = Cash()


def _ready(state: TableState) -> list[Member]:
    """Those who want a hand and have the chips. Some may have to wait for the big blind."""
    least = state.least_stack
    return [
        member
        for member in state.seated().values()
        if member.stack >= least and not member.sitting_out and not member.leaving
    ]


def _seated(table: Table, member: Member, command: c.CashCommand) -> None:
    state = table.state
    match command:
        case c.PostBlind(on=on):
            # The big blind may have come round meanwhile, which leaves nothing to post.
            member.posting = on and member.owes_blind
            handlers.sit_out(table, member, member.sitting_out and not on)
        case c.Leave():
            Seating(table).leave(member)
        case c.TopUp():
            member.topping_up = True
            Seating(table).rearrange()
        case c.Choose(game=game):
            if state.chooser is None or state.chooser != member.place:
                raise RefusedError("It is not your turn to choose the game.")
            mix.choose(state, game)


def _host(
    table: Table, command: c.HostCommand, present: Collection[str], sent: Sequence[GameFile]
) -> str | None:
    match command:
        case c.Pause(paused=paused):
            hosting.pause(table.state, paused)
        case c.Remove(name=name):
            hosting.remove(table, name)
        case c.HandOver(name=name):
            return moving.hosts_link(table.state, name, present)
        case c.Configure():
            hosting.configure(table, command, sent)
        case c.Close():
            hosting.close(table)
    return None


def _blind_to_post(state: TableState, member: Member) -> int:
    """Nothing while the next hand is sure to have no blinds."""
    if not member.owes_blind:
        return 0
    games = [state.current_game] if state.hands_left > 0 else state.games
    has_blinds = any(isinstance(game, Variant) and game.has_blinds for game in games)
    return state.settings.big_blind if has_blinds else 0


def _note(table: Table, member: Member, blind: int) -> Notice:
    state = table.state
    if state.closing:
        return notice("last_hand")
    if member.leaving:
        return notice("leaving")
    if table.in_play and state.is_handed_over(member):
        return notice("seat_from_next_hand")
    if member.sitting_out and member.sat_out_by_clock:
        return notice("sat_out_by_clock")
    if member.sitting_out:
        dealt_in = state.seat_in_hand(member) is not None
        return notice("sitting_out_next" if dealt_in else "sitting_out")
    if blind:
        return notice("posting" if member.posting else "missed_blind", chips=blind)
    return notice("timed_out") if member.time_outs else NO_NOTICE

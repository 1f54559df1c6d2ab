"""Running a tournament across its tables: the start, exits, the bubble and the end."""

from collections.abc import Sequence

from standpat.room import names
from standpat.room.levels import find_level, next_style
from standpat.room.notices import notice
from standpat.room.saved_hand import SavedHand
from standpat.room.state import HOST, TableState
from standpat.room.table import Table, World
from standpat.room.tokens import new_token
from standpat.room.tournament import deals, level_clock, wording
from standpat.room.tournament.format import TournamentFormat, follow_options
from standpat.room.tournament.seating import TournamentSeating
from standpat.room.tournament.standings import prize_points
from standpat.room.tournament.state import Entry, Exit, TournamentState

LAST_CALL = 30  # Seconds.


class Director:
    """Changes only memory. Whatever may change the tournament calls ``attend`` first, and then
    ``settle`` brings everything into line before it is stored.
    """

    def __init__(
        self, state: TournamentState, tables: Sequence[TableState], world: World, as_of: float
    ) -> None:
        """``as_of`` is when the state's clock was right."""
        self.state, self._world, self.as_of = state, world, as_of
        self._format = TournamentFormat(self)
        self.seating = TournamentSeating(state, self.new_table, world.chance)
        self.seating.tables += [Table(table, world, self._format) for table in tables]
        self.is_attending = False
        self.counting = level_clock.counting(state, in_play=self.in_play)
        self._told = self._tidings()

    @property
    def in_play(self) -> bool:
        return any(table.in_play for table in self.seating.tables)

    def new_table(self) -> Table:
        state = self.state
        table = TableState(
            new_token() if state.tables else state.id, state.kind, state.name, state.maker,
            state.table_size, state.structure.settings(state.level), state.evening,
            state.game_at(state.level).id, house_games=state.house_games, tournament=state.id,
            members_ever=HOST,  # The tournament says who its host is, so no seat has that id.
        )  # fmt: skip
        state.tables.append(table.id)
        self.seating.tables.append(Table(table, self._world, self._format))
        return self.seating.tables[-1]

    def attend(self) -> None:
        """Bring the clock up to date."""
        now = self._world.now()
        if self.counting and not self.is_attending:
            level_clock.pass_time(self.state, self.counting, now - self.as_of)
        self.as_of, self.is_attending = now, True

    def enrol(self, name: str, person: str | None = None, style: str | None = None) -> Entry:
        state = self.state
        state.entries_ever += 1
        state.entries.append(Entry(state.entries_ever, name, person, style))
        if person == state.maker and all(each.id != state.hosts_entry for each in state.entries):
            state.hosts_entry = state.entries_ever
        return state.entries[-1]

    def start(self) -> None:
        state, chance = self.state, self._world.chance
        styles = find_level(state.evening.level).styles
        for _ in range(min(state.computers, state.most_players - len(state.entries))):
            name = names.for_a_computer(self.names_taken(), chance)
            self.enrol(name, style=next_style(styles, [e.style for e in state.entries], chance))
        state.stage = "playing"
        self.seating.draw()
        self.seating.announce(notice("starts"))

    def names_taken(self, but: str = "") -> list[str]:
        everyone = [entry.name for entry in self.state.entries if entry.person != but]
        for table in self.seating.tables:
            everyone += [each.name for each in table.state.watchers if each.person != but]
        return everyone

    def after_hand(self, table: Table, saved: SavedHand) -> None:
        state = self.state
        if saved.level == state.level + 1:
            level_clock.count_hand(state, len(self.seating.in_use))
        state.no_deal = None
        state.exits += not state.hand_for_hand
        for entrant in saved.entrants:
            member = table.state.member(entrant.member)
            member.moved = ""
            if member.entry is not None and not member.stack:
                state.entry(member.entry).out = Exit(state.exits, entrant.stack)
                member.entry = member.claim = member.hosts_claim = None
                table.state.announce(notice("knocked_out", name=member.name))

    def settle(self) -> None:
        """Do all that needs no waiting. A hand may end as it is dealt, so this goes round again."""
        before = None
        while before != (before := self._progress()):
            self._decide()
            for table in self.seating.tables:
                follow_options(table, self.state)
                exits = self.state.exits
                table.carry_on()
                if self.state.exits != exits:  # Before the next table deals.
                    self._mind_the_bubble()
            self._deal_hand_for_hand()
        self.counting = level_clock.counting(self.state, in_play=self.in_play)

    def end(self, *, cancelled: bool = False) -> None:
        state = self.state
        state.stage, state.ended = "cancelled" if cancelled else "finished", int(self._world.date())
        if not cancelled:
            for entry_id, (_, member) in self.seating.seats().items():
                state.entry(entry_id).out = Exit(state.exits + 1, member.stack)
        state.deal = state.last_call = None
        state.paused = state.hand_for_hand = state.skipping = False
        state.break_left = 0
        for table in self.seating.tables:
            table.state.closing = table.state.closed = True
            if table.in_play:
                table.state.hand = table.hand = None

    def _progress(self) -> object:
        state = self.state
        seats = [(len(t.state.members), t.hand is None) for t in self.seating.tables]
        return state.stage, state.hands_dealt, state.exits, len(state.still_in), seats

    def _decide(self) -> None:
        state = self.state
        if state.stage != "playing":
            return
        if len(state.still_in) == 1:
            self._last_one_left()
            return
        state.last_call = None
        if state.deal and not self.in_play:
            self._mind_the_deal()
        if state.stage == "playing":
            self._mind_the_bubble()
            self._tell()

    def _last_one_left(self) -> None:
        state = self.state
        last = max(entry.out.order for entry in state.entries if entry.out)
        hopeful = any(
            entry.out and entry.out.order == last and state.can_enter(entry.person)
            for entry in state.entries
            if entry.person and not entry.declined
        )
        if hopeful and state.last_call != 0:
            state.last_call = state.last_call or LAST_CALL
        else:
            self.seating.announce(notice("wins", name=state.still_in[0].name), alert=True)
            self.end()

    def _mind_the_deal(self) -> None:
        state = self.state
        if state.deal and not state.deal.points:
            stacks = {entry: member.stack for entry, (_, member) in self.seating.seats().items()}
            deals.work_out(state, state.deal, stacks)
        if (deal := state.deal) and len(deal.accepted) == len(deal.points):
            for entry_id, points in deal.points.items():
                state.entry(entry_id).dealt_points = points
            self.seating.announce(notice("deal_made"), alert=True)
            self.end()
        elif deal and not deal.seconds_left:
            state.deal, state.no_deal = None, deals.LAPSED

    def _mind_the_bubble(self) -> None:
        """Once it has burst, the hands in play are still part of that round."""
        state = self.state
        several = len(self.seating.in_use) > 1
        on_bubble = several and len(state.still_in) == len(prize_points(state)) + 1
        if on_bubble and not state.hand_for_hand:
            state.hand_for_hand, state.exits = True, state.exits + 1
            self.seating.announce(notice("bubble"), alert=True)
        elif not on_bubble and not self.in_play:
            state.hand_for_hand = False

    def _deal_hand_for_hand(self) -> None:
        state, tables = self.state, self.seating.in_use
        is_clear = all(table.hand is None for table in tables)
        if state.hand_for_hand and is_clear and not wording.why_stopped(state).id:
            for table in tables:  # So that each has seated whoever the others have sent it.
                table.move_on()
            if len(tables := self.seating.in_use) > 1:
                state.exits += 1
                for table in tables:
                    table.deal()

    def _tidings(self) -> tuple[int, bool, int | None]:
        return self.state.level, self.state.break_left > 0, self.state.no_deal

    def _tell(self) -> None:
        """Announce what has changed since the tables were last told."""
        state, announce = self.state, self.seating.announce
        (level, was_on_break, no_deal), self._told = self._told, self._tidings()
        if state.break_left and not was_on_break:
            announce(notice("break_begins", count=round(state.break_left / 60)), alert=True)
        elif was_on_break and not state.break_left:
            announce(notice("break_ends"), alert=True)
        if not state.break_left and (was_on_break or level != state.level):
            announce(wording.level_notice(state), alert=True)
        if state.no_deal is not None and state.no_deal != no_deal:
            announce(wording.no_deal(state), alert=True)

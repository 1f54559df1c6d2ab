"""The pages that have a tournament open: which table each one shows, and what it has been told."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from standpat.room.notices import notice
from standpat.room.running_table import RunningTable
from standpat.room.tournament.messages import Plan, Standing
from standpat.room.tournament.news import TournamentNews, plan_of
from standpat.room.tournament.seating import head_count
from standpat.room.tournament.state import TournamentState
from standpat.room.visitor import Visitor


@dataclass(slots=True)
class _Page:
    table: RunningTable | None = None
    wanted: RunningTable | None = None
    standings: list[Standing] | None = None
    plan: Plan | None = None


class Audience:
    """The room picks each page's table, so a moved player's page needs to do nothing to follow."""

    def __init__(self, tables: Sequence[RunningTable]) -> None:
        self._tables = tables
        self.pages: dict[Visitor, _Page] = {}
        self._plan: tuple[object, Plan] | None = None

    def add(self, visitor: Visitor) -> None:
        self.pages[visitor] = _Page()

    def remove(self, visitor: Visitor) -> None:
        if table := self.pages.pop(visitor).table:
            table.visitors.remove(visitor)

    def pages_of(self, person: str) -> list[Visitor]:
        return [visitor for visitor in self.pages if visitor.person == person]

    def table_seen_by(self, person: str) -> RunningTable | None:
        tables = (self.pages[visitor].table for visitor in reversed(self.pages_of(person)))
        return next(filter(None, tables), None)

    def tell(
        self,
        state: TournamentState,
        news: TournamentNews,
        visitors: Collection[Visitor],
        changed: Collection[RunningTable],
    ) -> None:
        """``visitors`` hear of the tournament, and then the pages at each ``changed`` table."""
        plan = self._plan_of(state)
        changed = () if state.skipping else changed
        arrivals: dict[RunningTable, list[Visitor]] = {}
        for visitor in visitors:
            page = self.pages[visitor]
            table, why = self._place(state, news, visitor) if visitor.felt else (None, "")
            if is_new := table is not page.table:
                self._change_table(visitor, table)
            if is_new and table:
                arrivals.setdefault(table, []).append(visitor)
            visitor.send({
                "type": "tournament",
                "tournament": news.shared,
                "you": news.about(visitor.person),
                "showing": self._tables.index(table) + 1 if table else None,
                "table_follows": table is not None and (is_new or table in changed),
                "moved": notice(why).text if why and is_new else "",
                "standings": None if news.standings == page.standings else news.standings,
                "plan": None if plan is page.plan else plan,
            })  # fmt: skip
            page.standings, page.plan = news.standings, plan
        for table in self._tables:
            if table in changed or table in arrivals:
                table.announce(None if table in changed else arrivals[table])

    def _change_table(self, visitor: Visitor, table: RunningTable | None) -> None:
        page = self.pages[visitor]
        if page.table:
            page.table.visitors.remove(visitor)
        if table:
            table.visitors.append(visitor)
        page.table = table
        visitor.start_afresh()

    def _place(
        self, state: TournamentState, news: TournamentNews, visitor: Visitor
    ) -> tuple[RunningTable, str]:
        """The table for a page, and the id of the reason if it was not their own choice."""
        page, entry = self.pages[visitor], state.entry_for(visitor.person)
        wanted, page.wanted = page.wanted, None
        if seat := entry and news.seats.get(entry.id):
            own = next(table for table in self._tables if table.table is seat[0])
            return own, "" if state.is_over else seat[1].moved
        in_use = [table for table in self._tables if head_count(table.table)] or self._tables[:1]
        if wanted or page.table in in_use:
            return wanted or page.table or in_use[0], ""
        if page.table:
            return in_use[0], "watched_table_broken"
        # Someone who reloads just after going out sees the table that they were at.
        known = (table for table in in_use if _knows(table, visitor.person))
        return next(known, in_use[0]), ""

    def _plan_of(self, state: TournamentState) -> Plan:
        key = (state.structure, state.evening, state.most_players, state.computers)
        if self._plan is None or self._plan[0] != key:
            self._plan = key, plan_of(state)
        return self._plan[1]


def _knows(table: RunningTable, person: str) -> bool:
    state = table.table.state
    return bool(state.member_for(person) or state.watcher_for(person))

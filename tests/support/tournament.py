"""A tournament in the real room, with a clock that the test turns and hands that it decides."""

import itertools
import json

from pydantic import TypeAdapter
from pydantic_core import to_json

from standpat.bots.roster import make_bot
from standpat.core.moves import RAISES
from standpat.room.commands import Command
from standpat.room.running_table import Errand
from standpat.room.tournament.commands import TournamentCommand
from standpat.room.tournament.opening import TournamentWish
from standpat.room.visitor import Visitor
from tests.support.room import Evening

COMMAND = TypeAdapter(Command | TournamentCommand)
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
_BEST_BADUGI = ["Ac", "2d", "3h", "4s"]
_WORSE = [rank + suit for rank in "KQJT9876" for suit in "cdhs"]
_ids = itertools.count()


def level(bet: int, length: int = 10, **changes: int) -> dict[str, int]:
    amounts = {"small_bet": bet, "big_bet": 2 * bet, "small_blind": bet // 2, "big_blind": bet}
    return amounts | {"stud_ante": bet // 5, "bring_in": bet // 2, "length": length} | changes


STRUCTURE = {
    "limit": "no",
    "stack": 1000,
    "by": "time",
    "levels": [level(10), level(20), level(40)],
    "late_levels": 0,
}


class Event(Evening):
    """``pages`` is by person, and a person's name is the same as their id."""

    def __init__(self, folder, seed=1):
        super().__init__(folder, seed)
        self.pages = {}

    def plan(self, host="Ann", *, games=("badugi",), evening=(), **wishes):
        """Wishes that are part of a structure go there."""
        fields = {
            name: wishes.pop(name) for name in [*wishes] if name not in TournamentWish.model_fields
        }
        wish = {"name": "Friday", "player": host, "players": 12, "structure": STRUCTURE | fields}
        wish["evening"] = {"games": list(games), "clock": 600, "time_bank": 0, **dict(evening)}
        self.id = self.room.tournaments.new_home(host, TournamentWish(**wish | wishes))
        return self.id

    def hold(self, people, *, start=True, **wishes):
        """Enter that many people, and return Ann's page. She is the host."""
        self.plan(**wishes)
        self.pages = {name: self.visit(name) for name in NAMES[:people]}
        for name in NAMES[1:people]:
            self.pages[name].send("enter", name=name)
        if start:
            self.pages["Ann"].send("start")
        return self.pages["Ann"]

    def join(self, name):
        self.pages[name] = self.visit(name)
        self.pages[name].send("enter", name=name)
        return self.pages[name]

    def visit(self, person, claim=None, *, felt=True):
        return Page(self, person, claim, felt)

    def restart(self, after=0):
        """As after a kill: no page is closed first. Returns Ann's new page."""
        super().restart()
        self.time += after
        self.pages = {person: self.visit(person) for person in self.pages}
        return self.pages.get("Ann")

    @property
    def open(self):
        return self.room.open_tournaments[self.id]

    @property
    def state(self):
        return self.open.state

    @property
    def tables(self):
        """Those that have players."""
        return [each.table for each in self.open.tables if each.table.state.seated()]

    def seating(self):
        return [[m.name for m in table.state.seated().values() if m.stack] for table in self.tables]

    def table_of(self, name):
        (table,) = (
            t for t, names in zip(self.tables, self.seating(), strict=True) if name in names
        )
        return table

    def wait(self, seconds):
        """Let time pass. Computers check and call."""
        end = self.time + seconds
        while (dues := self._dues()) and dues[0][0] <= end:
            at, ringer = dues[0]
            self.time = max(self.time, at)
            if errand := ringer.tick():
                ringer.finish(errand, make_bot("caller").act(errand.view))
        self.time = end

    def _dues(self):
        dues = [(due.at, table) for table in self.open.tables if (due := table.next_due())]
        dues.append((self.open.next_due(), self.open))
        return sorted((due for due in dues if due[0] is not None), key=lambda due: due[0])

    def next_hand(self):
        """Long enough for any finished hand to be cleared away."""
        self.wait(15)

    def play(self, name, choose):
        """Play out the hand at that player's table. ``choose`` is given each name and its view."""
        table = self.table_of(name)
        running = next(each for each in self.open.tables if each.table is table)
        assert table.in_play
        while table.in_play:
            ((seat, member),) = table.waiting_for().items()
            view, turn = table.view(seat), table.turn_of(seat)
            move = choose(member.name, view)
            if member.style:
                running.finish(Errand(member.id, turn, member.style, view), move)
            else:
                self.pages[member.person].play(str(move))

    def fold_round(self, name):
        self.play(name, lambda name, view: "fold")

    def knock_out(self, winner, *losers):
        """They all go all in, in a hand of Badugi that has just been dealt, and the rest fold."""
        table = self.table_of(winner)
        saved, worse = table.state.hand, iter(_WORSE)
        saved.cards = "".join(
            "".join(_BEST_BADUGI if entrant.name == winner else itertools.islice(worse, 4))
            for entrant in saved.entrants
        )
        table.hand = saved.restore()

        def choose(name, view):
            if name not in (winner, *losers):
                return "fold"
            wagers = [move for move in view.legal_moves if move.action in RAISES]
            return "all in" if wagers else make_bot("caller").act(view)

        self.play(winner, choose)


class Page:
    """``news`` is the tournament's latest message, and ``update`` its table's."""

    def __init__(self, event, person, claim, felt):
        self.person, self.heard, self._event = person, [], event
        self.news = self.update = self.standings = self.plan = None
        self.visitor = Visitor(person, self._hear, felt=felt)
        self._open = event.room.enter(self.visitor, event.id, claim)

    def _hear(self, message):
        message = json.loads(to_json(message))
        self.heard.append(message)
        if message["type"] == "update":
            self.update = message
        elif message["type"] == "tournament":
            self.news, self.plan = message, message["plan"] or self.plan
            if message["standings"] is not None:
                self.standings = {line["name"]: line for line in message["standings"]}

    @property
    def tournament(self):
        return self.news["tournament"]

    @property
    def clock(self):
        return self.tournament["clock"]

    @property
    def you(self):
        return self.news["you"]

    @property
    def choices(self):
        return self.update["choices"]

    def column(self, field):
        """Of the standings, by name."""
        return {name: line[field] for name, line in self.standings.items()}

    def send(self, kind, **fields):
        command = COMMAND.validate_python({"type": kind, "id": f"t{next(_ids)}"} | fields)
        return self._open.obey(self.person, command)

    def play(self, move):
        self.send("play", turn=self.choices["turn"], move=move)

    def close(self):
        self._event.room.exit(self.visitor, self._open)

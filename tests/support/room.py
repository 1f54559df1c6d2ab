"""The real room, with a clock that the test turns and pages that are lists."""

import itertools
import json
import random

from pydantic import TypeAdapter
from pydantic_core import to_json

from standpat.bots.roster import make_bot
from standpat.core.dealer import Dealer
from standpat.room.commands import Command
from standpat.room.definitions import read_files
from standpat.room.room import Room
from standpat.room.store import Store
from standpat.room.table import World
from standpat.room.visitor import Visitor
from tests.support.client import calm_move

COMMAND = TypeAdapter(Command)
_ids = itertools.count()


def files_of(games):
    return [game.definition for game in games if not game.is_shipped]


class Evening:
    """One table in a room. ``deck`` is dealt first in the next hand."""

    def __init__(self, folder, seed=1):
        self.folder, self.time, self.deck = folder, 1_000_000.0, ()
        self.chance = random.Random(seed)
        self.world = World(lambda: self.time, lambda: self.time, self._new_dealer, self.chance)
        self.room = Room(Store.open(folder), self.world)
        self.id = ""

    def _new_dealer(self):
        deck, self.deck = self.deck, ()
        return Dealer(self.chance.getrandbits(32), deck)

    def host(self, *people, size=6, settings=None, start=True, sent=(), **evening):
        """Seat the people, the first as host, and return their pages."""
        wish = ("Friday", people[0], size, settings or {}, evening, read_files(sent))
        self.id = self.room.new_home(people[0], *wish)
        pages = [self.visit(person) for person in people]
        for page in pages[1:]:
            page.send("sit", name=page.person)
        if start:
            pages[0].send("pause", paused=False)
        return pages

    def solo(self, game, opponents=2, level="easy", **settings):
        name, sent = (
            (game, ()) if isinstance(game, str) else (game.id, read_files(files_of([game])))
        )
        self.id = self.room.new_solo("Me", name, opponents, level, settings, sent=sent)
        return self.visit("Me")

    def visit(self, person, claim=None):
        return Page(self, person, claim)

    def restart(self):
        self.room.store.close()
        self.room = Room(Store.open(self.folder), self.world)

    @property
    def open(self):
        return self.room.open_tables[self.id]

    @property
    def state(self):
        return self.open.table.state

    def wait(self, seconds):
        """Let time pass. Computers check and call."""
        end = self.time + seconds
        while (due := self.open.next_due()) and due.at <= end:
            self.time = max(self.time, due.at)
            if errand := self.open.tick():
                self.open.finish(errand, make_bot("caller").act(errand.view))
        self.time = end

    def step(self):
        self.wait(max(self.open.next_due().at - self.time, 0))

    def play_out(self, pages, choose=calm_move):
        while self.open.table.in_play:
            if page := next((page for page in pages if page.choices), None):
                page.play(choose(page.choices))
            else:
                self.step()


class Page:
    def __init__(self, evening, person, claim):
        self.person, self.heard, self._evening = person, [], evening
        self.visitor = Visitor(person, lambda message: self.heard.append(to_json(message)))
        self._table = evening.room.enter(self.visitor, evening.id, claim)

    @property
    def latest(self):
        return json.loads(self.heard[-1])

    @property
    def choices(self):
        return self.latest["choices"]

    @property
    def table(self):
        return self.latest["table"]

    @property
    def you(self):
        return self.table["you"]

    @property
    def cards(self):
        players = self.latest["scene"]["players"]
        mine = next(player for player in players if player["seat"] == self.you["seat"])
        return [card["card"] for card in mine["cards"]]

    def send(self, kind, **fields):
        command = COMMAND.validate_python({"type": kind, "id": f"c{next(_ids)}"} | fields)
        return self._table.obey(self.person, command, read_files(fields.get("definitions", ())))

    def play(self, move):
        self.send("play", turn=self.choices["turn"], move=move)

    def close(self):
        self._evening.room.exit(self.visitor, self._table)

"""A seeded evening of bad luck for the real room code. The same seed gives the same evening."""

import random
from collections import Counter
from contextlib import suppress

from standpat.core.dealer import Dealer
from standpat.core.errors import StandpatError
from standpat.room.audit import audit
from standpat.room.definitions import read_files
from standpat.room.encoding import Encoder
from standpat.room.errors import RemovedError, StoreError
from standpat.room.room import Room
from standpat.room.table import World
from standpat.room.visitor import Visitor
from tests.simulation import auditor, habits
from tests.simulation.faults import FAULTS, Crash, FlakyStore
from tests.support.room import COMMAND

_STEPS_FOR_A_HAND = 3000
_TYPES_CHECKED_EVERY = 7  # Messages. A prime, so that every page takes its turn.
_HOSTS_ONLY = ("pause", "remove", "hand_over", "configure", "close")


class Simulation:
    def __init__(self, seed, folder):
        self.chance, self.folder = random.Random(seed), folder
        self.time, self.counts = 0.0, Counter()
        self.world = World(
            lambda: self.time,
            lambda: self.time,
            lambda: Dealer(self.chance.getrandbits(32)),
            self.chance,
        )
        self.latest = {}  # By person: their last update, which is out of date while they are away.
        self.answered, self.acknowledged, self.volunteers = [], [], {}
        self._hands_seen = {}
        self._start()
        self.pool = habits.games_for(seed, self.chance)
        *wish, definitions = habits.table(self.chance, self.pool)
        self.people = [f"p{n}" for n in range(self.chance.randint(2, 5))]
        self.host = self.people[0]
        self.id = self.room.new_home(self.host, "", self.host, *wish, read_files(definitions))

    def _start(self):
        self.store = FlakyStore.open(self.folder)
        self.room, self.pages, self.errand = Room(self.store, self.world), [], None

    @property
    def open(self):
        return self.room.open_tables.get(self.id)

    def run(self, hands):
        steps = 0
        while len(self._hands_seen) < hands:
            steps += 1
            assert steps < _STEPS_FOR_A_HAND * (len(self._hands_seen) + 1), "the table is stuck"
            if self.chance.random() < 0.02:
                self.store.fault = self.chance.choice(FAULTS)
            try:
                self._step()
            except StoreError:
                self.counts["failed writes"] += 1
            except Crash:
                self.counts["restarts"] += 1
                self.store.close()
                self._start()
            self.store.fault = None
        self._finish()
        return self.counts

    def _step(self):
        chance = self.chance
        luck = chance.random()
        if not self.pages or luck < 0.05:
            present = {page.person for page in self.pages}
            absent = [person for person in self.people if person not in present]
            if absent or chance.random() < 0.1:
                self._connect(chance.choice(absent or self.people))
        elif luck < 0.065:
            self.room.exit(self.pages.pop(chance.randrange(len(self.pages))), self.open)
            self.errand = self.errand if self.pages else None
            self.counts["disconnections"] += 1
        elif luck < 0.09 and self.answered:
            self._repeat(*chance.choice(self.answered[-20:]))
        elif luck < 0.17:
            person = chance.choice(self.pages).person
            self._send(person, habits.whim(chance, self.latest[person], self.counts, self.pool))
        else:
            self._move_on()

    def _move_on(self):
        for page in self.pages:
            wish = habits.next_wish(self.chance, self.latest[page.person], page.person)
            if wish and self.chance.random() < 0.98:
                self.time += self.chance.expovariate(1)
                self._send(page.person, wish)
                return
        if self.errand:
            errand, self.errand = self.errand, None
            self.open.finish(errand, habits.computer_move(self.chance, errand.view.legal_moves))
        elif due := self.open.next_due():
            self.time = max(self.time, due.at)
            self.counts["time-outs"] += bool(due.member and due.member.person)
            self.errand = self.open.tick()

    def _connect(self, person, claim=None):
        encoder = Encoder()

        def hear(message):
            text = encoder.encode(message)
            self.counts["messages"] += 1
            if message.get("fresh", True) or not self.counts["messages"] % _TYPES_CHECKED_EVERY:
                auditor.check_type(message, text)
            if message["type"] == "update":
                self._hear(person, message, text, self.open.table)
            else:
                self.pages.remove(page)

        page = Visitor(person, hear)
        try:
            self.room.enter(page, self.id, claim)
        except RemovedError:
            self.counts["removals"] += 1
            self.people[self.people.index(person)] = f"n{self.counts['removals']}"
        else:
            self.pages.append(page)

    def _hear(self, person, message, text, table):
        assert not self.store.db.in_transaction, "the room spoke before it committed"
        self.latest[person] = message
        auditor.check_message(message, text, table, person)
        if table.hand and table.hand.is_over:
            number = table.state.hand.number
            auditor.check_showing(table.hand.state.events, self.volunteers.get(number, set()))
            game = table.state.hand.played_game
            self._hands_seen[number] = "house" if game.key.startswith("house") else game.key

    def _send(self, person, fields):
        self.counts["commands"] += 1
        command = COMMAND.validate_python({"id": str(self.counts["commands"]), **fields})
        you = self.latest[person]["table"]["you"]
        if command.type == "show" and (saved := self.open.table.state.hand):
            self.volunteers.setdefault(saved.number, set()).add(saved.seat_of(person))
        before = self.store.table_json(self.id)
        try:
            claim = self.open.obey(person, command, read_files(fields.get("definitions", ())))
        except StandpatError as refusal:
            assert self.store.table_json(self.id) == before, f"{command} half applied"
            assert str(refusal), "a refusal gave no reason"  # noqa: PT017
            self.counts["refusals"] += 1
            if isinstance(refusal, StoreError):
                raise
            return
        assert you["host"] or command.type not in _HOSTS_ONLY
        if claim:
            if command.type == "hand_over":
                members = self.open.table.state.members
                person = next(member.person for member in members if member.name == command.name)
                self.counts["hand-overs"] += 1
            self._move_seat(person, claim)
            return
        self.answered.append((person, command))
        if command.type == "play":
            self.acknowledged.append((command.turn, you["seat"], command.move))

    def _move_seat(self, person, claim):
        self.counts["seats moved"] += 1
        device = f"d{self.counts['seats moved']}"
        # The old device stays open as a watcher, and must learn nothing more.
        self.people = [other for other in self.people if other != person or other == self.host]
        self.people.append(device)
        self.answered = [entry for entry in self.answered if entry[0] != person]
        self._connect(device, claim)

    def _repeat(self, person, command):
        """The same command again, and for a move, the same click under a new id."""
        self.counts["repeats"] += 1
        before = self.store.table_json(self.id)
        with suppress(StandpatError):
            self.open.obey(person, command)
        if command.type == "play":
            with suppress(StandpatError):
                self.open.obey(person, command.model_copy(update={"id": "again"}))
        assert self.store.table_json(self.id) == before, f"{command} acted twice"

    def _finish(self):
        state, hands = auditor.stored_table(self.store.db, self.id)
        numbers = set(hands)
        assert numbers >= set(self._hands_seen), "a finished hand is not stored"
        assert not auditor.lost_actions(hands, self.acknowledged), "an action was lost"
        auditor.check_blinds(hands)
        auditor.check_seats(hands)
        self.counts["blinds posted"] += sum(
            e["posts"] for h in hands.values() for e in h["entrants"]
        )
        auditor.check_books(self.store.db, state)
        report = audit(self.store)
        assert not report.faults, report.faults
        self.counts.update(self._hands_seen.values())
        self.counts["hands"] += len(self._hands_seen)
        self.store.close()

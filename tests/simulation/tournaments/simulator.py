"""A seeded tournament, with bad luck, for the real room code. The same seed gives the same one."""

import random
from collections import Counter
from contextlib import suppress

from standpat.core.dealer import Dealer
from standpat.core.errors import StandpatError
from standpat.room.audit import audit
from standpat.room.definitions import read_files
from standpat.room.errors import RefusedError, StoreError
from standpat.room.room import Room
from standpat.room.table import World
from standpat.room.tournament.opening import TournamentWish
from tests.simulation.auditor import lost_actions
from tests.simulation.faults import FAULTS, Crash, FlakyStore
from tests.simulation.habits import computer_move
from tests.simulation.tournaments import habits
from tests.simulation.tournaments.auditor import Auditor
from tests.simulation.tournaments.page import Page
from tests.support.tournament import COMMAND

_STEPS_FOR_A_HAND = 4000
_MOST_HANDS = 3000
_HOSTS_ONLY = ("pause", "remove", "hand_over", "close", "start", "next_level", "restructure")


class Simulation:
    def __init__(self, seed, folder):
        chance = self.chance = random.Random(seed)
        self.folder, self.time, self.counts = folder, 0.0, Counter()
        self.world = World(
            lambda: self.time, lambda: self.time, lambda: Dealer(chance.getrandbits(32)), chance
        )
        self.answered, self.acknowledged = [], []
        self._start()
        self.id = self._sit_and_go() if chance.random() < 0.08 else self._home()
        self.auditor = Auditor(self.id, self.counts)
        self._audit_commits()

    def _sit_and_go(self):
        chance, self.people = self.chance, ["p0"]
        games = habits.games(chance)
        players = chance.choice([None, chance.randint(2, min(game.most for game in games))])
        wish = [game.id for game in games], players, "easy", chance.choice(habits.LIMITS)
        sent = read_files(habits.files_of(games))
        self.counts["sit-and-gos"] += 1
        return self.room.tournaments.new_sit_and_go("p0", *wish, sent=sent)

    def _home(self):
        """Only a few people keep coming back. Any others enter, and are then absent."""
        chance = self.chance
        players = habits.field(chance)
        wish = habits.wish(chance, players)
        sent = read_files(wish["definitions"])
        tournament = self.room.tournaments.new_home("p0", TournamentWish(**wish), sent)
        self.people = [f"p{n}" for n in range(chance.randint(3, 6))] + ["watcher", "clock"]
        self.id, self.auditor = tournament, Auditor(tournament, self.counts)
        self._audit_commits()
        for number in range(chance.choice([0, 0, chance.randrange(players), players - 2])):
            page = self._connect(f"a{number}")
            self._send(page, {"type": "enter", "name": page.person})
            self._disconnect(page)
        return tournament

    def _start(self):
        self.store = FlakyStore.open(self.folder)
        self.room, self.pages, self.errands = Room(self.store, self.world), [], {}

    def _audit_commits(self):
        self.store.on_commit = lambda: self.auditor.look(self.store.db)
        self.store.on_failure = self.auditor.clock.fall_back
        self.store.on_commit()

    @property
    def open(self):
        return self.room.open_tournaments.get(self.id)

    def table(self, table_id):
        return next(each for each in self.open.tables if each.table.state.id == table_id)

    def run(self):
        chance, stored, steps = self.chance, self.auditor.stored, 0
        while stored.state["stage"] in ("entering", "playing"):
            steps += 1
            assert steps < _STEPS_FOR_A_HAND + 300 * self.counts["hands"], "the tournament is stuck"
            assert self.counts["hands"] < _MOST_HANDS, "the tournament does not end"
            if (luck := chance.random()) < 0.1:
                self.store.fault, self.store.between_tables = chance.choice(FAULTS), luck > 0.012
            try:
                self._step()
            except StoreError:
                self._count_fault("failed writes")
            except Crash:
                self._count_fault("restarts")
                self.auditor.clock.fall_back()
                self.store.close()
                self._pass(chance.uniform(1, 900), running=False)
                self._start()
                self._audit_commits()
            self.store.fault = None
            self._check_pages()
        self._finish()
        return self.counts

    def _count_fault(self, kind):
        self.counts[kind] += 1
        self.counts["faults between tables"] += self.store.between_tables

    def _check_pages(self):
        self.pages = [page for page in self.pages if not page.is_shown_out]
        for page in self.pages:
            page.check(self.auditor)

    def _pass(self, seconds, *, running=True):
        self.time += seconds
        if running:
            self.auditor.clock.run(seconds)

    def _step(self):
        chance = self.chance
        luck = chance.random()
        if not self.pages or luck < 0.03:
            if not self.pages:
                self._pass(chance.uniform(0, 300), running=False)
            present = {page.person for page in self.pages}
            absent = [person for person in self.people if person not in present]
            if absent or chance.random() < 0.1:
                self._connect(chance.choice(absent or self.people))
        elif luck < 0.048:
            for page in list(self.pages) if luck < 0.032 else [chance.choice(self.pages)]:
                self._disconnect(page)
                self.counts["disconnections"] += 1
        elif luck < 0.063 and self.answered:
            self._repeat(*chance.choice(self.answered[-8:]))
        elif luck < 0.13:
            page = chance.choice(self.pages)
            self._send(page, habits.whim(chance, page, self.counts))
        else:
            self._move_on()

    def _move_on(self):
        chance = self.chance
        if self.errands and chance.random() < 0.9:
            table = chance.choice(list(self.errands))
            errand = self.errands.pop(table)
            table.finish(errand, computer_move(chance, errand.view.legal_moves))
            return
        idle = [table for table in self.open.tables if table not in self.errands]
        dues = [(due.at, table) for table in idle if (due := table.next_due())]
        if (at := self.open.next_due()) is not None:
            dues.append((at, self.open))
        at, ringer = min(dues, key=lambda due: due[0], default=(float("inf"), None))
        thought = chance.expovariate(1)
        if self.time + thought < at and chance.random() < 0.99:
            for page in chance.sample(self.pages, len(self.pages)):
                if wish := habits.next_wish(chance, page):
                    self._pass(thought)
                    self._send(page, wish)
                    return
        self._pass(min(max(at - self.time, 0), 10))
        if at <= self.time + 1e-9:
            self.time = max(self.time, at)
            if errand := ringer.tick():
                self.errands[ringer] = errand

    def _connect(self, person, claim=None):
        felt = person != "clock" and self.chance.random() < 0.95
        felt |= len(self.people) == 1
        page = Page(self, person, felt=felt, is_watcher=person in ("watcher", "clock"))
        try:
            self.room.enter(page.visitor, self.id, claim)
        except RefusedError as refusal:
            assert "removed" in str(refusal), refusal  # noqa: PT017
            self.counts["turned away"] += 1
            self.people[self.people.index(person)] = f"n{self.counts['turned away']}"
        else:
            self.pages.append(page)
        return page

    def _disconnect(self, page):
        self.pages.remove(page)
        self.room.exit(page.visitor, self.open)
        if not self.pages:
            self.errands = {}

    def _send(self, page, fields):
        self.counts["commands"] += 1
        command = COMMAND.validate_python({"id": str(self.counts["commands"]), **fields})
        you, update, before = page.news["you"], page.update, self._rows()
        if command.type == "answer_deal" and command.accept:
            self.auditor.accepted[you["name"]] = command.points
        self.auditor.command = command.type
        try:
            claim = self.open.obey(page.person, command)
        except StoreError:
            raise
        except StandpatError as refusal:
            assert self._rows() == before, f"{command} half applied"
            assert str(refusal), "a refusal gave no reason"  # noqa: PT017
            self.counts["refusals"] += 1
            return
        finally:
            self.auditor.command = None
        assert you["host"] or command.type not in _HOSTS_ONLY, f"a guest could {command.type}"
        self.counts["removals"] += command.type == "remove"
        self.counts["pauses"] += command.type == "pause" and command.paused
        if claim:
            if (name := getattr(command, "name", you["name"])) in self.auditor.chips:
                self._move_seat(name, claim)
            return
        # A page sends nothing again from before an answered command, nor at another table.
        if command.type in ("enter", "leave"):
            self._forget(page.person)
        is_roaming = (
            command.type in ("chat", "watch")
            and page.plan["most_players"] > page.plan["table_size"]
        )
        if command.type != "leave" and not is_roaming:
            self.answered.append((page.person, command))
        if command.type == "play" and update:
            self.acknowledged.append((command.turn, update["table"]["you"]["seat"], command.move))

    def _move_seat(self, name, claim):
        """The old device stays open as a watcher, and must learn nothing more."""
        person = next(
            e["person"] for e in self.auditor.stored.state["entries"] if e["name"] == name
        )
        self.counts["seats moved"] += 1
        device = f"d{self.counts['seats moved']}"
        self.people = [other for other in self.people if other != person or other == "p0"]
        self.people.append(device)
        self._forget(person)
        self._connect(device, claim)

    def _forget(self, person):
        self.answered = [entry for entry in self.answered if entry[0] != person]

    def _repeat(self, person, command):
        """The same command again, and for a move, the same click under a new id."""
        self.counts["repeats"] += 1
        before = self._rows()
        with suppress(StandpatError):
            self.open.obey(person, command)
        if command.type == "play":
            with suppress(StandpatError):
                self.open.obey(person, command.model_copy(update={"id": "again"}))
        assert self._rows() == before, f"{command} acted twice"

    def _rows(self):
        return self.store.rows("SELECT state FROM tables UNION ALL SELECT state FROM tournaments")

    def _finish(self):
        stored, counts = self.auditor.stored, self.counts
        state = stored.state
        hands = {n: hand.saved for n, hand in (stored.finished | stored.in_play).items()}
        report = audit(self.store)
        assert not report.faults, report.faults
        counts[state["stage"]] += 1
        if state["stage"] == "finished":
            assert not lost_actions(hands, self.acknowledged), "an action was lost"
            page = self._connect("p0")
            self.auditor.check_results(page.news, page.standings)
            counts["deals"] += page.news["tournament"]["ended_by_deal"]
            counts["several tables"] += len(state["tables"]) > 1
            counts["48 players"] += len(state["entries"]) == 48
            counts["levels by " + state["structure"]["by"]] += 1
            counts["mixes"] += len(state["evening"]["games"]) > 1
            counts["rounds of hand for hand"] += self.auditor.places.rounds
        self.store.close()

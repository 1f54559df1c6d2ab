"""Holds every commit of a tournament to the rules. It keeps its own count of everyone's chips."""

from collections import Counter

from standpat.room.tournament.prizes import usual_prizes
from tests.simulation.auditor import check_seats
from tests.simulation.tournaments.level_clock import LevelClock
from tests.simulation.tournaments.places import Places, check_points
from tests.simulation.tournaments.seats import Balance, Blinds
from tests.simulation.tournaments.stored import Stored

_AMOUNTS = (
    "small_bet",
    "big_bet",
    "small_blind",
    "big_blind",
    "blinds_ante",
    "stud_ante",
    "bring_in",
)


class Auditor:
    def __init__(self, tournament_id, counts):
        self.stored, self.counts = Stored(tournament_id), counts
        self.chips = {}  # By name, of those who are in, as of their last finished hand.
        self.table_of = {}
        self.places, self.clock = Places(), LevelClock(self.stored)
        self.balance, self.blinds = Balance(), Blinds()
        self.command = None  # The type of the one being obeyed.
        self.accepted = {}  # The points of a deal that each person last agreed to.
        self._times = Counter()
        self._open = {}  # The hands in play, as they were dealt.
        self._last_number = 0
        self._hands_at, self._cut_short = Counter(), set()  # By level.

    def look(self, db):
        stored, before = self.stored, self.stored.state
        ended = stored.read(db)
        state = stored.state
        if not state["hands_dealt"] and state["stage"] != "playing":
            assert not stored.in_play, "a hand was dealt before the start"
            return
        if self.command == "next_level" and state["played"] == 0:
            self.clock.set()
            self._cut_short.add(before["level"])
        self._count_entries()
        for hand in ended:
            if hand.number in self._open:
                self._end(hand)
        hands = stored.in_play | {hand.number: hand for hand in ended}
        dealt = [hand for number, hand in sorted(hands.items()) if number > self._last_number]
        self._deal_all(dealt, before or state)
        for number, hand in stored.in_play.items():
            assert _terms(hand) == _terms(self._open[number]), f"hand {number} changed midway"
        if state["stage"] == "playing":
            assert self._open.keys() == stored.in_play.keys(), "a hand in play was lost"
            self._check_seats()
        if state["stage"] != "cancelled":
            held, due = stored.chips_held(), sum(self.chips.values())
            assert held == due, f"there are {held} chips, not {due}"

    def check_results(self, news, standings):
        """Of a finished tournament, from what a page was sent."""
        state, tournament = self.stored.state, news["tournament"]
        structure, agreed = state["structure"], {}
        assert sorted(line["name"] for line in standings) == sorted(self._times), "wrong players"
        assert tournament["ended_by_deal"] or len(self.chips) == 1, "it ended with several left"
        if tournament["ended_by_deal"]:
            # Those who cannot answer have it done for them.
            silent = {e["name"] for e in state["entries"] if e["style"] or e["removed"]}
            points = {line["name"]: line["points"] for line in standings}
            agreed = {n: points[n] if n in silent else self.accepted.get(n) for n in self.chips}
            assert None not in agreed.values(), "a deal was made that someone had not accepted"
        self.places.leave(self.chips)
        self.places.check(standings)
        pool = sum(self._times.values()) * structure["entry_points"]
        check_points(standings, tournament["prizes"], pool, structure["prizes"], agreed)
        self.counts["shared places"] += sum(line["shared"] for line in standings)

    def _count_entries(self):
        state = self.stored.state
        structure, entries = state["structure"], state["entries"]
        assert len({entry["name"] for entry in entries}) == len(entries) <= state["most_players"]
        started = bool(self._times)
        for entry in entries:
            name, times = entry["name"], entry["times"]
            if times == self._times[name]:
                continue
            assert times == self._times[name] + 1 <= structure["re_entries"] + 1, "too many entries"
            assert name not in self.chips, f"{name} entered while still in"
            if started:
                assert self.command == "enter", f"{name} was entered unasked"
                last_played = state["level"] - (state["break_left"] > 0)
                assert last_played < structure["late_levels"], f"{name} entered too late"
                self.counts["re-entries" if times > 1 else "late entries"] += 1
            self._times[name], self.chips[name] = times, structure["stack"]
            self.places.exits.pop(name, None)

    def _follow_moves(self, dealt):
        """A hand can end as it is dealt, and then the seats no longer show who was in it."""
        seats = {member["name"]: table for table, member in self.stored.seats()}
        seats |= {name: hand.table for hand in reversed(dealt) for name in hand.stacks}
        arrivals = [n for n in self.chips if n in seats and seats[n] != self.table_of.get(n)]
        for name in arrivals:
            self.blinds.arrive(seats[name])
        for name in filter(self.table_of.get, arrivals):
            playing = any(name in hand.stacks for hand in self._open.values())
            assert not playing, f"{name} was moved in the middle of a hand"
            self.blinds.leave(name, self.table_of[name])
            self.counts["moves"] += 1
        self.table_of = {name: seats.get(name, self.table_of.get(name)) for name in self.chips}
        self._take_stock()

    def _take_stock(self):
        state = self.stored.state
        sizes = Counter(self.table_of[name] for name in self.chips)
        self.balance.look(sizes, state["table_size"])
        paid = len(state["structure"]["prizes"] or usual_prizes(len(self._times)))
        self.places.look(len(sizes) > 1 and len(self.chips) == paid + 1, self._open)
        return sizes

    def _deal_all(self, dealt, before):
        seated, ended = dict(self.table_of), []
        self._follow_moves(dealt)
        for hand in dealt:
            # A round of hand for hand is dealt as one, even if a hand of it needs no decision.
            if not self.places.on_bubble or any(hand.table == each.table for each in ended):
                while ended:
                    self._end(ended.pop(0))
            due = {
                name for name in self.chips if seated.get(name) == self.table_of[name] == hand.table
            }
            assert hand.nets or due <= hand.stacks.keys(), f"hand {hand.number} left out a player"
            self._deal(hand, before)
            ended += [hand] if hand.nets else []
        for hand in ended:
            self._end(hand)
        self._follow_moves([])

    def _deal(self, hand, before):
        stored, state, saved = self.stored, self.stored.state, hand.saved
        number, level = hand.number, saved["level"] - 1
        for name, stack in hand.stacks.items():
            assert stack == self.chips.get(name), f"{name} has the wrong chips in hand {number}"
            assert not any(name in other.stacks for other in self._open.values()), "dealt in twice"
        assert before["level"] <= level <= state["level"], f"hand {number} is of the wrong level"
        assert not state["paused"], f"hand {number} was dealt in a pause"
        assert not (state["break_left"] and level == state["level"]), "a hand was dealt on a break"
        wanted, games = stored.level(level), state["evening"]["games"]
        assert all(saved["settings"][a] == wanted[a] for a in _AMOUNTS), "the stakes are wrong"
        assert saved["game"] == games[level % len(games)], f"hand {number} is of the wrong game"
        self._count_hand(level)
        check_seats({number: saved})
        sizes = self._take_stock()
        self.balance.deal(hand, sizes, state["table_size"])
        self.places.deal(hand, self._open, {table for table, n in sizes.items() if n > 1})
        self.blinds.deal(hand)
        self._open[number], self._last_number = hand, number
        self.counts["hands"] += 1

    def _count_hand(self, level):
        stored, hands = self.stored, self._hands_at
        hands[level] += 1
        if stored.state["structure"]["by"] == "hands" and len(stored.tables) == 1:
            assert hands[level] <= stored.level(level)["length"], "a level has too many hands"
            if level and level - 1 not in self._cut_short:
                assert hands[level - 1] == stored.level(level - 1)["length"], "a level ended early"

    def _end(self, hand):
        assert _terms(hand) == _terms(self._open.pop(hand.number)), "a hand changed midway"
        assert sum(hand.nets.values()) == 0, f"hand {hand.number} made or lost chips"
        for name, net in hand.nets.items():
            self.chips[name] += net
            if not self.chips[name]:
                del self.chips[name]
                self.blinds.go_out(name, hand.table)
        self.places.end(hand)

    def _check_seats(self):
        seats = self.stored.seats()
        places = {(t, m["waiting_for"] if m["place"] is None else m["place"]) for t, m in seats}
        assert len(places) == len(seats), "a seat is shared"
        assert all(0 <= place < self.stored.state["table_size"] for _, place in places), "no seat"
        assert sorted(self.stored.still_in()) == sorted(self.chips), "the wrong players are in"
        for name, chips in self.chips.items():
            stacks = [member["stack"] for _, member in seats if member["name"] == name]
            assert len(stacks) == 1, f"{name} has {len(stacks)} seats"
            assert stacks == [chips], f"{name} has {stacks[0]} chips, not {chips}"


def _terms(hand):
    saved = hand.saved
    return hand.table, saved["level"], saved["game"], saved["settings"], hand.stacks

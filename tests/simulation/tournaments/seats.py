"""Whether tables are balanced and broken in time, and the big blind goes round fairly."""

from collections import Counter

from tests.simulation.auditor import big_blind_of, has_blinds


class Balance:
    def __init__(self):
        self._dealt_while_too_many = set()

    def look(self, sizes, size):
        """``sizes`` is the players at each table that has any."""
        if not _too_many(sizes, size):
            self._dealt_while_too_many.clear()

    def deal(self, hand, sizes, size):
        """A table may finish its hand before it gives up players, but it may not deal another."""
        dealt, others = len(hand.stacks), [n for t, n in sizes.items() if t != hand.table]
        if _too_many(sizes, size):
            self._dealt_while_too_many.add(hand.table)
            waiting = sizes.keys() - self._dealt_while_too_many
            assert waiting, f"no table was broken by hand {hand.number}"
        else:
            least = min(others, default=dealt)
            assert dealt <= least + 1, f"hand {hand.number} has {dealt} against a table of {least}"


def _too_many(sizes, size):
    return sum(sizes.values()) <= (len(sizes) - 1) * size


class Blinds:
    """Counts only hands with blinds, as stud leaves the big blind where it is."""

    def __init__(self):
        self._queues = {}  # By table: its last hand's players who remain, next big blind first.
        self._to_go = {}  # By player: the hands before their big blind, as of their last hand.
        self._arrivals = Counter()  # By table, since its last hand.
        self._just_paid = set()
        self._waits = Counter()  # By player: hands since their big blind.

    def arrive(self, table):
        self._arrivals[table] += 1

    def leave(self, name, table):
        """Those who have come to the old table may have gone ahead of them there."""
        queue, to_go = self._queues.get(table, []), self._to_go.pop(name, 0)
        if name in queue[:-1]:
            self._to_go[name] = to_go + self._arrivals[table]
        if name in queue:
            queue.remove(name)

    def go_out(self, name, table):
        self.leave(name, table)
        self._to_go.pop(name, None)
        self._just_paid.discard(name)
        del self._waits[name]

    def deal(self, hand):
        saved, number = hand.saved, hand.number
        if not has_blinds(saved):
            return
        assert not any(each["posts"] for each in saved["entrants"]), "someone posted to come in"
        payer = big_blind_of(saved)
        clockwise = sorted(
            saved["entrants"], key=lambda e: (e["place"] - payer["place"]) % saved["size"]
        )
        order = [each["name"] for each in clockwise]
        is_repeat = order[0] in self._just_paid and not self._just_paid.issuperset(order)
        assert not is_repeat, f"{order[0]} had a second big blind in hand {number}"
        stayed = [name for name in self._queues.get(hand.table, ()) if name in order]
        in_turn = [name for name in order if name in stayed] == stayed
        assert in_turn, f"the big blind skipped a player in hand {number}"
        for hands, name in enumerate(order):
            if name in self._to_go and name not in stayed:
                others = sum(other not in stayed for other in order[:hands])
                assert hands - others <= self._to_go[name], (
                    f"{name} gained by moving to hand {number}"
                )
        self._waits.update(order)
        del self._waits[order[0]]
        late = max(order, key=self._waits.__getitem__)
        assert self._waits[late] < 2 * saved["size"], f"{late} has gone two rounds without it"
        del self._arrivals[hand.table]
        self._queues[hand.table] = queue = order[1:] + order[:1]
        self._to_go |= {name: hands for hands, name in enumerate(queue)}
        self._just_paid = self._just_paid - set(order) | {order[0]}

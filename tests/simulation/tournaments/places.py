"""Who should finish where, from the hands alone, and whether the bubble was hand for hand."""

from itertools import count


class Places:
    """An exit is a moment and a stack. Of two, the greater finishes higher."""

    def __init__(self):
        self.exits = {}
        self.rounds = 0
        self._moments = count()
        self._round_of = {}  # By hand number.
        self._moment_of = {}  # By round.
        self._dealt = None  # The tables that have dealt in this round. None off the bubble.
        self._tables, self._is_first = set(), False

    @property
    def on_bubble(self):
        return self._dealt is not None

    def look(self, on_bubble, in_play):
        """The hands in play when the bubble comes are its first round. A round is played out."""
        if not on_bubble and not in_play:
            self._dealt = None
        elif on_bubble and self._dealt is None:
            self.rounds += 1
            self._round_of |= dict.fromkeys(in_play, self.rounds)
            self._dealt, self._is_first = set(), True

    def deal(self, hand, others_in_play, tables):
        """``tables`` is those with enough players to deal."""
        if self._dealt is None:
            return
        if self._is_first or hand.table in self._dealt:
            assert not others_in_play, f"hand {hand.number}, on the bubble, did not wait for all"
            assert self._is_first or self._dealt >= tables & self._tables, "a table missed a round"
            self._dealt, self._tables, self._is_first = set(), tables, False
            self.rounds += 1
        self._dealt.add(hand.table)
        self._round_of[hand.number] = self.rounds

    def end(self, hand):
        moment = next(self._moments)
        busted = [name for name, stack in hand.stacks.items() if not stack + hand.nets[name]]
        if busted and hand.number in self._round_of:
            moment = self._moment_of.setdefault(self._round_of[hand.number], moment)
        self.exits |= {name: (moment, hand.stacks[name]) for name in busted}

    def leave(self, stacks):
        """At the end."""
        moment = next(self._moments)
        self.exits |= {name: (moment, stack) for name, stack in stacks.items()}

    def check(self, standings):
        """Those who are out have the last places, in order."""
        for line in standings:
            name, mine = line["name"], self.exits.get(line["name"])
            if mine is None:
                assert line["place"] is None, f"{name} has a place, but is still in"
                continue
            below = sum(other <= mine for other in self.exits.values())
            due = len(standings) - below + 1
            assert line["place"] == due, f"{name} has place {line['place']}, not {due}"
            assert line["shared"] == (list(self.exits.values()).count(mine) > 1), "wrongly shared"


def check_points(standings, prizes, pool, shares, agreed):
    """``shares`` is the host's percentages, if any, and ``agreed`` a deal's points by name."""
    assert sum(line["points"] for line in standings) == sum(prizes) == pool, (
        "points are not the pool"
    )
    assert prizes == sorted(prizes, reverse=True), "a lower place pays more"
    if shares:
        shares = shares[: len(standings)]
        for prize, share in zip(prizes, shares, strict=False):
            assert abs(prize - pool * share / sum(shares)) < 1, "a prize is not its share"
    for line in standings:
        first, name = line["place"] - 1, line["name"]
        sharing = sum(other["place"] == line["place"] for other in standings)
        due = agreed.get(name, sum(prizes[first : first + sharing]) / sharing)
        assert abs(line["points"] - due) < 1, f"{name} has {line['points']} points, not {due}"

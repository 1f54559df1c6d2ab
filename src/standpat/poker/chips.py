"""Where every chip is."""

from collections.abc import Sequence

from standpat.poker.setup import PostKind


class Chips:
    """``bets`` is this round's part of ``put_in``. ``dead`` chips buy no share of a pot."""

    __slots__ = ("bets", "dead", "put_in", "stacks", "won")

    def __init__(self, stacks: Sequence[int]) -> None:
        self.stacks = list(stacks)
        self.bets = [0] * len(stacks)
        self.put_in = [0] * len(stacks)
        self.won = [0] * len(stacks)
        self.dead = 0

    @property
    def pot(self) -> int:
        """All that has been put in, this round's bets too."""
        return sum(self.put_in) + self.dead

    def post(self, seat: int, kind: PostKind, amount: int) -> None:
        self.stacks[seat] -= amount
        if kind in ("dead ante", "dead blind"):
            self.dead += amount
            return
        self.put_in[seat] += amount
        if kind != "ante":
            self.bets[seat] += amount

    def bet(self, seat: int, amount: int) -> None:
        self.stacks[seat] -= amount
        self.bets[seat] += amount
        self.put_in[seat] += amount

    def uncalled(self) -> tuple[int, int]:
        """The seat that has put in most, and how much of that nobody has matched."""
        ranked = sorted(self.put_in)
        return self.put_in.index(ranked[-1]), ranked[-1] - ranked[-2]

    def give_back(self, seat: int, amount: int) -> None:
        self.stacks[seat] += amount
        self.put_in[seat] -= amount
        self.bets[seat] = max(0, self.bets[seat] - amount)  # An ante can go back too.

    def collect(self) -> None:
        self.bets = [0] * len(self.bets)

    def pay(self, seat: int, amount: int) -> None:
        self.stacks[seat] += amount
        self.won[seat] += amount

"""The transfers that would square a ledger."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from typing_extensions import TypedDict

from standpat.room.ledger import LedgerLine
from standpat.room.names import ALL_COMPUTERS

# The fewest is a partition into the most groups that each sum to zero, which is NP-hard.
MOST_SEARCHED = 12


class Squaring(TypedDict):
    """One loser's chips to one winner."""

    payer: str
    payee: str
    chips: int


def squaring(lines: Sequence[LedgerLine]) -> list[Squaring]:
    """The computers count as one player."""
    nets = [(line["name"], line["net"]) for line in lines if line["kind"] != "computer"]
    nets.append((ALL_COMPUTERS, sum(line["net"] for line in lines if line["kind"] == "computer")))
    return [
        {"payer": nets[payer][0], "payee": nets[payee][0], "chips": chips}
        for payer, payee, chips in fewest_transfers(tuple(net for _, net in nets))
    ]


@lru_cache(maxsize=64)
def fewest_transfers(nets: tuple[int, ...]) -> tuple[tuple[int, int, int], ...]:
    """Payer, payee and amount, by index. Always fewer than there are nets other than zero.

    It is the fewest possible if no more than ``MOST_SEARCHED`` are left after exact opposites.
    """
    groups, left = [], [index for index, net in enumerate(nets) if net]
    for loser in [index for index in left if nets[index] < 0]:
        if (winner := next((i for i in left if nets[i] == -nets[loser]), None)) is not None:
            groups.append([loser, winner])
            left = [index for index in left if index not in (loser, winner)]
    groups += _zero_sum_groups(left, nets) if len(left) <= MOST_SEARCHED else [left]
    transfers = [transfer for group in groups for transfer in _within(group, nets)]
    return tuple(sorted(transfers, key=lambda transfer: (nets[transfer[0]], transfer[0])))


def _zero_sum_groups(players: Sequence[int], nets: Sequence[int]) -> list[list[int]]:
    """As many as can be. Sets of players are bit masks."""
    sums = [0]
    for player in players:
        sums += [total + nets[player] for total in sums]
    best: dict[int, list[int]] = {0: []}
    for whole in (mask for mask, total in enumerate(sums) if mask and not total):
        part = max((mask for mask in best if mask & whole == mask), key=lambda m: len(best[m]))
        best[whole] = [*best[part], whole ^ part]
    return [
        [player for bit, player in enumerate(players) if group >> bit & 1]
        for group in best[len(sums) - 1]
    ]


def _within(group: Sequence[int], nets: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Each transfer squares at least one player, and the last squares two."""
    open_ = {player: nets[player] for player in group}
    while open_:
        payer, payee = min(open_, key=open_.__getitem__), max(open_, key=open_.__getitem__)
        chips = min(-open_[payer], open_[payee])
        yield payer, payee, chips
        open_[payer] += chips
        open_[payee] -= chips
        open_ = {player: net for player, net in open_.items() if net}

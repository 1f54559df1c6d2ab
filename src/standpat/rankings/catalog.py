"""The rankings that a game's file can name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from standpat.core.cards import Card
from standpat.rankings import ace_to_five, badugi, deuce_to_seven, high
from standpat.rankings.value import HandValue


@dataclass(frozen=True, eq=False)
class Ranking:
    """``value`` takes the cards and the wild ranks. ``half`` names its half of a split pot."""

    key: str
    title: str
    half: str
    about: str
    value: Callable[[Sequence[Card], str | None], HandValue]
    examples: tuple[str, ...]  # From best to worst.
    aces: Literal["low", "high"]
    size: int = 5  # The most cards that play.
    suits_matter: bool = True
    takes_wilds: bool = False
    takes_qualifier: bool = False
    short: str = ""  # Names its half where both halves would have one name.
    # The table asks before a player stands pat on less than ``made``, which is the worst hand
    # that goes by ``made_name``, or draws from a hand as good as one of ``keepers`` to a worse.
    made: str = ""
    made_name: str = "made hand"
    keepers: tuple[str, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        return _named, (self.key,)


_RANKINGS = (
    Ranking(
        "high",
        "High hand",
        "High",
        "The best five cards win, in poker's usual order. An ace plays high, or low in 5-4-3-2-A.",
        high.value,
        (
            "9h 8h 7h 6h 5h",
            "Qs Qh Qd Qc 4s",
            "8s 8h 8d Kc Ks",
            "Ad Jd 9d 6d 2d",
            "Tc 9d 8s 7h 6c",
            "5s 5h 5c Ad 9s",
            "Js Jd 4c 4h Ks",
            "Ac Ah Qd 8s 3c",
            "As Kd 9h 6c 2s",
        ),
        aces="high",
        takes_wilds=True,
        short="High",
        made="2c 2d",
        keepers=("2c 2d 2h", "5c 4d 3h 2s Ac", "7c 5c 4c 3c 2c", "2c 2d 2h 3c 3d", "2c 2d 2h 2s"),
    ),
    Ranking(
        "ace-to-five",
        "Ace-to-five low",
        "Low",
        "The lowest five cards win. Aces are low, pairs count against you, and straights and "
        "flushes are ignored.",
        lambda cards, _: ace_to_five.value(cards),
        ("5c 4d 3s 2h Ac", "6h 4h 3h 2h Ah", "8d 7s 4c 3h 2d", "Kc Qd Jh Ts 7c", "As Ad Jc 8h 7d"),
        aces="low",
        suits_matter=False,
        takes_qualifier=True,
        short="A-5",
        made="Kc Qd Jh Ts 9c",
        made_name="low",
        keepers=("7c 6d 5h 4s 3c",),
    ),
    Ranking(
        "deuce-to-seven",
        "Deuce-to-seven low",
        "Low",
        "The five cards that make the worst high hand win. Aces are only high, and pairs, "
        "straights and flushes all count against you.",
        lambda cards, _: deuce_to_seven.value(cards),
        (
            "7c 5d 4h 3s 2c",
            "7d 6c 4s 3h 2h",
            "Kh Qs Jd Tc 8h",
            "Ac 5h 4d 3c 2s",
            "2c 2d 5s 4h 3d",
            "6s 5c 4d 3h 2s",
        ),
        aces="high",
        takes_qualifier=True,
        short="2-7",
        made="Ac Kd Qh Js 9c",
        made_name="low",
        keepers=("8c 7d 6h 5s 3c",),
    ),
    Ranking(
        "badugi",
        "Badugi, aces low",
        "Badugi",
        "Only cards of different ranks and suits count. More of them beat fewer, and then the "
        "lowest win. Aces are low.",
        lambda cards, _: badugi.value(cards),
        ("4c 3d 2h As", "Js 8h 5d 2c", "Kc Qd Jh Ts", "4d 3h 2s As", "5c 5h 2h Ah"),
        aces="low",
        size=4,
        short="Ace low",
        made="Kc Qd Jh Ts",
        made_name="badugi",
        keepers=("Kc Qd Jh Ts",),
    ),
    Ranking(
        "badugi-aces-high",
        "Badugi, aces high",
        "Badugi",
        "Only cards of different ranks and suits count. More of them beat fewer, and then the "
        "lowest win. Aces are high.",
        lambda cards, _: badugi.value(cards, aces_high=True),
        ("5c 4d 3h 2s", "Js 8h 5d 2c", "Ac 4d 3h 2s", "5d 4h 3s 2s", "6c 6h 3h 2h"),
        aces="high",
        size=4,
        short="Ace high",
        made="Ac Kd Qh Js",
        made_name="badugi",
        keepers=("Ac Kd Qh Js",),
    ),
)
RANKINGS = {ranking.key: ranking for ranking in _RANKINGS}


def _named(key: str) -> Ranking:
    return RANKINGS[key]

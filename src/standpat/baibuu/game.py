"""Bai Buu among the games. It is played against the house, so it has an engine and no file."""

from standpat.baibuu.setup import MOST_PLAYERS
from standpat.core.game import Game

BAI_BUU = Game(
    id="baibuu",
    key="baibuu",
    title="Bai Buu",
    short_title="Bai Buu",
    about="Split four cards into a High and a Low hand, and beat the house with both. Pairs are "
    "best, then two pictures, then ace-nine, then points as in baccarat.",
    least=1,
    most=MOST_PLAYERS,
    kind="Against the house",
    pitch="Shake the dice, split four cards into two hands, and beat the house twice.",
    sample="9d 9s Kh Qc",
    cloth="#8c2140",
    order=4,
    featured=True,
)

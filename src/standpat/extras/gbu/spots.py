"""Spots to start studying from, and the cards that a line takes when it skips ahead."""

_TO_THE_BAD = "line=9c-Kh-raise-call-7d-check-bet-call-4s"
SPOTS = {
    "Open from the button": "players=6&line=9c-5d-2h-Jd-6s-Kh-fold-fold-fold",
    "Defend the big blind": "line=9c-Kh-raise",
    "After the Good, against a wild card": "line=9c-Kh-raise-call-Kd-check-bet",
    "After the Bad": f"{_TO_THE_BAD}-check-bet",
    "After the Ugly": f"{_TO_THE_BAD}-check-bet-call-Qc",
    "The last bet": f"{_TO_THE_BAD}-check-bet-call-Qc-check-bet-call-check-bet",
}
# By round, in the order of dealing.
USUAL_CARDS = ("9c Kh 5d 2h Jd 6s Ts 3c", "7d", "4s", "Qc")

"""Spots to start studying from, and the cards that a line takes when it skips ahead."""

SPOTS = {
    "Steal on third street": "players=6&line=K-J-Q-9-6-T-bring-fold-fold-fold",
    "Defend the bring-in": "players=6&line=Q-T-J-9-J-6-bring-fold-fold-fold-fold-complete",
    "Fourth street, after catching badly": "line=5-7-bring-complete-call-K-3-bet",
    "Fifth street, against a better board": "line=5-7-bring-complete-call-8-3-bet-call-J-6-bet",
    "Sixth street, a made hand or a draw": (
        "line=5-7-bring-complete-call-8-3-bet-call-2-J-bet-call-K-6"
    ),
    "The last bet": "line=5-7-bring-complete-call-8-3-bet-call-2-J-bet-call-K-6-bet-call-bet",
}
# By round, in the order of dealing.
USUAL_CARDS = ("5 7 K Q J T 9 Q", "8 3", "2 J", "K 6")

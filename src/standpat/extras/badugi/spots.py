"""Spots to start studying from, and the draws that a line takes when it skips ahead."""

_TO_THE_SECOND_DRAW = "line=raise-call-draw2-draw1-check-bet-call"
SPOTS = {
    "Open from the button": "players=6&line=fold-fold-fold",
    "Defend the big blind": "players=6&line=fold-fold-fold-raise-fold",
    "Drawing two against one": "line=raise-call-draw2-draw1-check-bet",
    "Snow at the second draw": f"{_TO_THE_SECOND_DRAW}-draw1",
    "A draw against a pat hand": f"{_TO_THE_SECOND_DRAW}-draw1-pat-check-bet",
    "The last bet": f"{_TO_THE_SECOND_DRAW}-draw1-draw1-check-bet-call-draw1-draw1-bet",
}
# By round, in the order of drawing.
USUAL_DRAWS = ((2, 1), (1, 1), (1, 1))

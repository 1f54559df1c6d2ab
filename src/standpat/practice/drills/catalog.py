"""The drills of each game, in the order in which to learn them."""

from standpat.practice.drills import badugi, baibuu, gbu, razz
from standpat.practice.drills.question import Drill

_DRILLS = {
    "badugi": (badugi.WINS, badugi.DISCARD),
    "razz": (razz.FIVE, razz.WINS, razz.OPENS),
    "gbu": (gbu.HOLDS, gbu.WINS, gbu.UGLY),
    "baibuu": (baibuu.WINS, baibuu.SET),
}
DRILLS: dict[str, dict[str, Drill]] = {
    game: {drill.key: drill for drill in drills} for game, drills in _DRILLS.items()
}

"""A second level clock, to hold the room's against."""

MOST_LOST = 5  # Seconds of a level that a crash may give back.
_ROUNDING = 0.002


class LevelClock:
    def __init__(self, stored):
        self._stored, self._seconds = stored, 0.0

    def run(self, seconds):
        """While a page is open. A break begins once every hand has ended."""
        state = self._stored.state
        waits = state["paused"] or state["last_call"] or (state["deal"] and state["deal"]["points"])
        timed = (
            not self._stored.in_play if state["break_left"] else state["structure"]["by"] == "time"
        )
        if state["stage"] == "playing" and timed and not waits:
            self._seconds += seconds

    def check(self, reading, may_lose=0):
        if not self._stored.state["skipping"]:
            gain = reading - self._seconds
            assert gain < _ROUNDING, f"the level clock has run on by {gain:.3f} s"
            assert -gain < may_lose + _ROUNDING, f"the level clock is {-gain:.3f} s behind"

    def fall_back(self):
        """To what is stored, after a crash or a failed write."""
        if self._stored.state["stage"] == "playing":
            self.check(self._stored.clock(), MOST_LOST)
        self.set()

    def set(self):
        self._seconds = self._stored.clock()

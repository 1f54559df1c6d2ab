"""An open page of a tournament, which checks all that it is sent."""

from pydantic_core import to_json

from standpat.room.encoding import Encoder
from standpat.room.visitor import Visitor
from tests.simulation import auditor as table_auditor

_TYPES_CHECKED_EVERY = 31  # Messages. A prime, so that every page takes its turn.


class Page:
    """``news`` is the tournament's latest message, and ``update`` its table's."""

    def __init__(self, simulation, person, *, felt, is_watcher):
        self.person, self.felt, self.is_watcher = person, felt, is_watcher
        self.visitor = Visitor(person, self._hear, felt=felt)
        self.news = self.update = self.standings = self.plan = None
        self.is_shown_out = self._was_playing = False
        self._simulation, self._encoder, self._why = simulation, Encoder(), ""

    def _hear(self, message):
        simulation, text = self._simulation, self._encoder.encode(message)
        assert not simulation.store.db.in_transaction, "the room spoke before it committed"
        simulation.counts["messages"] += 1
        if not simulation.counts["messages"] % _TYPES_CHECKED_EVERY:
            table_auditor.check_type(message, text)
        if message["type"] == "update":
            self._hear_table(message, text)
        elif message["type"] == "tournament":
            self._hear_tournament(message, text)
        else:
            self.is_shown_out |= message["fatal"]

    def _hear_table(self, update, text):
        assert self.felt, "a page with no felt was sent a table"
        assert self.news, "a table came before its tournament"
        table_id = update["table"]["id"]
        table = self._simulation.table(table_id).table
        table_auditor.check_message(update | {"ledger": None}, text, table, self.person)
        if self.update and self.update["table"]["id"] != table_id:
            assert update["fresh"], "another table came as if it were the same"
            if self._was_playing and self.news["you"]["still_in"]:
                assert self._why, f"{self.person} was moved and not told why"
                self._simulation.counts["pages moved"] += 1
            self._why = ""
        self.update, self._was_playing = update, self.news["you"]["table"] is not None

    def _hear_tournament(self, news, text):
        self.news, self._why = news, news["moved"] or self._why
        self.plan = news["plan"] or self.plan
        self.standings = self.standings if news["standings"] is None else news["standings"]
        for facts in news["plan"]["games"] if news["plan"] else ():
            text = text.replace(to_json(facts).decode(), "")  # A sample hand is nobody's cards.
        assert not table_auditor.cards_in(text), f"{self.person} was sent cards with the standings"
        auditor, clock = self._simulation.auditor, news["tournament"]["clock"]
        if news["tournament"]["stage"] == "playing" and clock["ms"] is not None:
            stored, index = auditor.stored, clock["level"]["number"] - 1
            length = 0 if clock["on_break"] else 60 * stored.level(index)["length"]
            auditor.clock.check(stored.seconds_to(index) + length - clock["ms"] / 1000)

    def check(self, auditor):
        """Between steps, it shows what is stored."""
        if self.news["tournament"]["stage"] != "playing":
            return
        shown = {line["name"]: line["stack"] for line in self.standings if line["place"] is None}
        assert shown == auditor.chips, f"{self.person} is shown the wrong standings"
        entries = auditor.stored.state["entries"]
        name = next((entry["name"] for entry in entries if entry["person"] == self.person), None)
        if self.felt and name in auditor.chips:
            table = self.update["table"]
            assert table["id"] == auditor.table_of[name], f"{name}'s page did not follow them"
            assert table["you"]["name"] == name, f"{name}'s page does not know them"

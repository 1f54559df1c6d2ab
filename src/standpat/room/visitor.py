"""One open page at a table, and what it is sent."""

from collections.abc import Callable, Collection

from standpat.games.facts import Facts
from standpat.room import messages, mix
from standpat.room.format import SeatStatus
from standpat.room.ledger import LedgerLine, ledger_lines
from standpat.room.messages import Clock, Occupant, ServerMessage, SharedTable, settings_fields
from standpat.room.state import ChatLine, Member
from standpat.room.table import CAPPED, Table
from standpat.room.telling import Telling, Tellings
from standpat.room.you import about_you
from standpat.scenes.choices import choices
from standpat.scenes.messages import Choices, Frame


class News:
    """The parts of an update that are the same for everyone, worked out once."""

    def __init__(self, table: Table, present: Collection[str], clocks: list[Clock]) -> None:
        state = table.state
        seated, hosts = state.seated(), state.hosts
        settings = state.hand.settings if state.hand else state.settings
        game = state.current_game
        self.ledger = ledger_lines(state)
        self.status = table.status
        self.games = [definition.facts for definition in state.house_games.values()]
        # A shipped game may have been changed since this hand was dealt.
        dealt = state.hand and state.hand.definition
        if dealt and not dealt.variant.is_shipped and dealt.variant.id not in state.house_games:
            self.games.append(dealt.facts)
        self.table: SharedTable = {
            "id": state.id,
            "kind": state.kind,
            "tournament": state.tournament,
            "name": state.name,
            "game": state.game,
            "stakes": settings.describe(game),
            "reminder": game.about,
            "settings": settings_fields(state.settings),
            "evening": vars(state.evening),
            "seats": [_occupant(seated.get(place), present) for place in range(state.size)],
            "hints": state.has_hints,
            "paused": state.paused,
            "started": state.hands_dealt > 0,
            "closing": state.closing,
            "closed": state.closed,
            "hands_left": max(state.hands_left, 0) + table.in_play if state.evening.is_mixed else 0,
            "chooser": state.chooser,
            "on_offer": [] if state.chooser is None else list(dict.fromkeys(mix.on_offer(state))),
            "timing": {"clock": state.timing.clock, "time_bank": state.timing.time_bank},
            "clocks": clocks,
            "guests": [
                member.name
                for member in state.members
                if member.person and member.person not in hosts and not member.removed
            ],
            "offline": [
                member.name
                for member in state.members
                if member.style is None and member.person not in present and not member.removed
            ],
            "named_watchers": [
                watcher.name
                for watcher in state.watchers
                if watcher.person in present and watcher.person not in hosts
            ],
            "watchers": len(set(present) - {member.person for member in seated.values()}),
        }


class Visitor:
    """``send`` must not block, so that a slow page holds up nobody else.

    Without ``felt``, it is a page about a tournament that shows none of its tables.
    """

    def __init__(
        self, person: str, send: Callable[[ServerMessage], None], *, felt: bool = True
    ) -> None:
        self.person, self.send, self.felt = person, send, felt
        self.start_afresh()

    def start_afresh(self) -> None:
        """Forget what has been sent, so that the next update has everything."""
        self._telling: Telling | None = None
        self._frames_told = 0
        self._chat_told = 0
        self._ledger: list[LedgerLine] | None = None
        self._games: list[Facts] = []
        self._offered: tuple[object, Choices | None] = None, None

    def update(self, table: Table, news: News, tellings: Tellings) -> None:
        state = table.state
        member = state.member_for(self.person)
        seat = state.seat_seen_by(member) if member else None
        frames, fresh = self._frames(table, seat, tellings)
        fresh |= self._ledger is None
        offer = None
        if member and seat is not None and table.hand and seat in table.hand.waiting_for:
            offer = self._offer(table, seat, member, hints=news.table["hints"])
        chat = [line for line in state.chat if fresh or line.number > self._chat_told]
        ledger = news.ledger if news.ledger != self._ledger else None
        games = news.games if news.games != self._games else []
        self._chat_told = state.chat[-1].number if state.chat else 0
        self._ledger, self._games = news.ledger, news.games
        mine = table.format.seat_status(table, member) if member else SeatStatus()
        status = mine.waiting if mine.waiting.id else news.status
        about: messages.TableView = {
            **news.table,
            "you": about_you(table, self.person, seat, mine),
            "status": status.text,
            "status_id": status.id,
        }
        self.send({
            "type": "update",
            "fresh": fresh,
            "table": about,
            "frames": [] if fresh else frames,
            "scene": self._telling.scene if self._telling else None,
            "choices": offer,
            "log": [frame["text"] for frame in frames if frame["text"]] if fresh else [],
            "log_kinds": [frame["kind"] for frame in frames if frame["text"]] if fresh else [],
            "chat": [_chat_line(line) for line in chat],
            "ledger": ledger,
            "games": games,
        })  # fmt: skip

    def _offer(self, table: Table, seat: int, member: Member, *, hints: bool) -> Choices | None:
        """Worked out once for a decision, however much else happens while it is being made."""
        turn = table.turn_of(seat)
        decision = (table.hand, turn, seat, hints)
        if decision != self._offered[0]:
            offer = choices(table.view(seat), turn, member.last_wager, hints=hints)
            if offer and table.is_capped:
                offer["prompt"] = CAPPED
            self._offered = decision, offer
        return self._offered[1]

    def _frames(
        self, table: Table, seat: int | None, tellings: Tellings
    ) -> tuple[list[Frame], bool]:
        """The frames not yet sent, and whether they retell a hand that the page has begun."""
        hand, saved = table.hand, table.state.hand
        if hand is None or saved is None:
            self._telling = None
            return [], False
        again = False
        if self._telling is None or not self._telling.is_of(saved, seat):
            again = self._telling is not None and self._telling.number == saved.number
            self._telling, self._frames_told = tellings.of(hand, saved, seat), 0
        frames = self._telling.frames_after(self._frames_told, hand)
        self._frames_told += len(frames)
        return frames, again


def _chat_line(line: ChatLine) -> messages.ChatLine:
    told: messages.ChatLine = {"name": line.name, "text": line.text}
    if line.notice:
        told["notice"] = line.notice
    if line.alert:
        told["alert"] = True
    if line.watching:
        told["watching"] = True
    return told


def _occupant(member: Member | None, present: Collection[str]) -> Occupant | None:
    if member is None:
        return None
    return {
        "name": member.name,
        "stack": member.stack,
        "style": member.style,
        "sitting_out": member.sitting_out,
        "awaiting_blind": member.owes_blind and not member.posting,
        "connected": member.style is not None or member.person in present,
    }

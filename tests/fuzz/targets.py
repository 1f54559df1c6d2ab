"""What the fuzzer feeds. Each target takes any bytes, and raises only for a fault of ours."""

import io
import json
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from standpat.archive.entry import entry_of
from standpat.core.cards import parse_cards, parse_ranks
from standpat.core.errors import StandpatError
from standpat.core.moves import Move
from standpat.history.phh.write import to_phh
from standpat.history.reading import parse_histories, read_histories
from standpat.odds.notation import read_hand
from standpat.room.settings import first_fault
from tests.support.histories import AWKWARD, FIXTURES
from tests.support.room import COMMAND, Evening


def cards(data):
    text = data.decode(errors="replace")
    with suppress(StandpatError):
        parse_ranks(text)
    with suppress(StandpatError):
        Move.parse(text)
    try:
        read = parse_cards(text, unknown=True)
    except StandpatError:
        return
    assert parse_cards(" ".join(read), unknown=True) == read


def ranges(data):
    for game in ("badugi", "razz", "gbu"):
        with suppress(StandpatError):
            read_hand(game, data.decode(errors="replace"))


def messages(data):
    """Each line is a message, from the host and a guest in turn, at a table in mid-hand."""
    commands = []
    for line in data.split(b"\n")[:8]:
        try:
            commands.append(COMMAND.validate_json(line))
        except ValidationError as error:
            first_fault(error.errors())
    if not commands:
        return
    with tempfile.TemporaryDirectory() as folder:
        evening = Evening(Path(folder))
        try:
            pages = evening.host("North", "South")
            table = evening.open
            evening.wait(5)
            for place, command in enumerate(commands):
                page = pages[place % 2]
                if command.type == "play" and page.latest.get("choices"):
                    command = command.model_copy(update={"turn": page.choices["turn"]})
                with suppress(StandpatError):
                    table.obey(page.person, command)
            if evening.id in evening.room.open_tables:
                evening.wait(40)
        finally:
            evening.room.store.close()


def histories(data):
    for hand in parse_histories(data):
        assert not hand.error or "fault in Standpat" not in hand.error, hand.error
        if hand.status == "ok":
            entry = entry_of(hand)
            (again,) = parse_histories(entry.phh)
            assert (again.error, again.payoffs) == (None, hand.payoffs)
            assert entry_of(again).key == entry.key
        elif hand.state:
            to_phh(hand)


def zips(data):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "hands.zip")).write_bytes(data)
        assert list(read_histories(path))


def _zipped(method, extra=b""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name in ("é/1.phh", "2.txt"):
            member = zipfile.ZipInfo(name)
            member.extra = extra
            archive.writestr(member, "variant = 'NT'", method)
    return data.getvalue()


def _samples(*patterns):
    folders = (FIXTURES, AWKWARD)
    return [path.read_bytes() for each in patterns for at in folders for path in at.glob(each)]


def _lines(*commands):
    return "\n".join(json.dumps({"id": f"c{n}"} | c) for n, c in enumerate(commands)).encode()


_SETTINGS = {"games": ["razz", "baibuu"], "limit": "no", "small_bet": 10, "big_blind": 4, "cap": 4}
_MESSAGES = [
    _lines({"type": "play", "turn": "", "move": "raise 20"}, {"type": "chat", "text": "hi"}),
    _lines({"type": "configure", "settings": _SETTINGS, "evening": {"clock": 30}}),
    _lines({"type": "sit_out", "out": True}, {"type": "sit", "name": "West", "seat": 3}),
    _lines({"type": "remove", "name": "South"}, {"type": "top_up"}, {"type": "leave"}),
    _lines({"type": "check_fold", "on": True, "hand": 1}, {"type": "show", "hand": 1}),
    _lines({"type": "choose", "game": "gbu"}, {"type": "move_seat"}, {"type": "close"}),
]
# Each target, and the inputs that it starts from.
TARGETS = {
    "cards": (cards, [b"As 10h ??", "K♠,2♦".encode(), b"A23", b"raise 1,000", b"discard Kh 2c"]),
    "ranges": (ranges, [b"A23?", b"3to8", b"Ks=A23/A24", b"pat5-8:J:9", b"keep3", b"pairQ+"]),
    "messages": (messages, _MESSAGES),
    "zips": (zips, [_zipped(zipfile.ZIP_DEFLATED), _zipped(0, b"\1\0\x18\0" + b"\xf0" * 24)]),
    "phh": (histories, _samples("*.phh", "*.phhs")),
    "sites": (histories, _samples("*.txt")),
    "winamax": (histories, _samples("winamax.txt")[0].split(b"\n\n\n")),
    "kingsclub": (histories, _samples("kingsclub.txt")[0].split(b"\n\n\n")),
}

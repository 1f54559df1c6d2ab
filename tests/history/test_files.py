import gzip
import io
import os
import random
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from standpat import parse_histories, read_histories, to_phh
from standpat.history import limits
from tests.support.histories import FIXTURES, one, results, sample

NAMES = sorted(path.name for path in FIXTURES.iterdir())
STARS = sample("pokerstars-badugi.txt")
SAVED = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "big-endian": lambda text: text.encode("utf-16-be"),
    "Windows text": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old Mac lines": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: text.replace("\n", " \n\n").encode(),
    "no blank lines": lambda text: text.replace("\n\n\n\n", "\n").rstrip().encode(),
    "a heading": lambda text: f"Re: was this a fold?\nPosted on Friday\n\n{text}".encode(),
    "zeros at the end": lambda text: text.encode() + bytes(300),
}


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def read(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    return list(read_histories(tmp_path / name))


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("name", NAMES)
def test_however_a_file_is_saved_the_result_is_the_same(name, save):
    text = sample(name).replace("North", "Nörth").replace("East", "Éast")
    assert results(parse_histories(save(text))) == results(parse_histories(text))


def test_quoted_and_joined_site_files_are_read():
    quoted = "".join(f"> {line}\n" for line in STARS.splitlines())
    joined = STARS.rstrip().encode("utf-8-sig") + sample("fulltilt.txt").encode("utf-8-sig")
    assert results(parse_histories(quoted)) == results(parse_histories(STARS))
    assert [hand.number for hand in parse_histories(joined) if hand.won] == [1001, 1003, 3001, 3002]


def test_chat_that_quotes_a_first_line_starts_no_hand():
    chat = STARS.replace("Hero: folds", "PokerStars Hand #9:  Razz Limit (1/2)")
    assert results(parse_histories(chat)) == results(parse_histories(STARS))


@pytest.mark.parametrize("number", [1001, 1002, 1003])
def test_a_hand_that_lost_its_first_line_is_reported_and_spoils_no_other(number):
    hands = list(parse_histories(STARS.replace(f"PokerStars Hand #{number}", "Poker")))
    assert [hand.status == "error" for hand in hands] == [n == number for n in (1001, 1002, 1003)]


def test_folders_and_archives_are_read_by_content(tmp_path):
    (tmp_path / "2024").mkdir()
    (tmp_path / "2024" / "10.txt").write_text(sample("standpat-1.phhs"))
    (tmp_path / "2024" / "9.phh").write_text(sample("fulltilt.txt"))
    (tmp_path / ".DS_Store").write_bytes(b"\0\1")
    inside = {"a/r.txt": sample("pokerstars-razz.txt"), "__MACOSX/a/r.txt": "x", "notes": "hello"}
    (tmp_path / "more.dat").write_bytes(zipped(inside))
    hands = list(read_histories(tmp_path))
    assert [hand.number for hand in hands] == [2001, None, 3001, 3002, 1, 2, 3, 4]
    assert Counter(hand.status for hand in hands) == {"ok": 7, "skipped": 1}
    assert hands[0].file.endswith("more.dat/a/r.txt")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "The file is empty"),
        (b"Dear diary", "No hands found"),
        (random.Random(1).randbytes(5000), "No hands found"),
        (gzip.compress(b"x"), "gzip"),
        (zipped({"a.txt": STARS})[:-30], "damaged or cut off"),
        (zipped({"in.zip": zipped({"a.txt": STARS})}), "inside another"),
        (zipped({}), "no hand histories"),
    ],
    ids=range(7),
)
def test_a_file_that_cannot_be_read_gets_one_error_that_says_why(tmp_path, data, cause):
    (hand,) = read(tmp_path, "hands.txt", data)
    assert (hand.status, hand.number) == ("error", None)
    assert "hands.txt" in hand.error
    assert cause in hand.error


def test_a_missing_file_is_an_error_and_not_an_exception(tmp_path):
    assert "No such file" in next(read_histories(tmp_path / "gone.txt")).error


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("MOST_FILE_BYTES", "The file is"),
        ("MOST_UNPACKED_BYTES", "unpacks to"),
        ("MOST_ARCHIVE_FILES", "limit of 1 files"),
    ],
)
def test_input_past_a_limit_is_refused_before_any_is_read(tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 1)
    (hand,) = read(tmp_path, "hands.zip", zipped({"a.txt": STARS, "b.txt": STARS}))
    assert cause in hand.error


def test_an_overlong_hand_is_refused_and_the_next_is_read():
    padded = STARS.replace("West: folds", "West said, hello\n" * 20_000 + "West: folds")
    first, _, last = parse_histories(padded)
    assert "limit of 200,000 characters" in first.error
    assert last.status == "ok"


@pytest.mark.parametrize("filler", ["x" * 100, "x" * 99 + "\n"])
def test_reading_stops_at_a_flood_with_no_hands_in_it(filler):
    assert "characters" in list(parse_histories(STARS + filler * 60_000))[-1].error


def mutated(data, chance):
    lines = data.split(b"\n")
    at, other = chance.randrange(len(lines)), chance.randrange(len(lines))
    words = lines[at].split(b" ")
    odd = [b"0", b"-1", b"9" * 30, b"1e9", b"inf", b"nan", b"[]", b"''", b"??", b"0.001", b"\xff"]
    match chance.randrange(6):
        case 0:
            del lines[at]
        case 1:
            lines.insert(other, lines[at])
        case 2:
            lines[at], lines[other] = lines[other], lines[at]
        case 3:
            words[chance.randrange(len(words))] = chance.choice(odd + lines[other].split(b" "))
            lines[at] = b" ".join(words)
        case 4:
            cut = chance.randrange(len(lines[at]) + 1)
            lines[at] = lines[at][:cut] + bytes([chance.randrange(32, 127)]) + lines[at][cut + 1 :]
        case _:
            lines[at] = lines[at][: chance.randrange(len(lines[at]) + 1)]
    return b"\n".join(lines)


@pytest.mark.parametrize("name", NAMES)
def test_no_mutation_gives_a_traceback_or_makes_chips(name):
    statuses = Counter()
    for seed in range(int(os.environ.get("STANDPAT_MUTATIONS", "500"))):
        chance, data = random.Random(seed), sample(name).encode()
        for _ in range(1 + seed % 3):
            data = mutated(data, chance)
        for hand in parse_histories(data, strict=seed % 5 == 0):
            statuses[hand.status] += 1
            assert (hand.error is None) == (hand.status != "error")
            if hand.status == "ok":
                assert hand.game == "baibuu" or sum(hand.payoffs) + hand.rake == 0
                assert one(to_phh(hand)).finishing_stacks == hand.finishing_stacks, seed
    assert min(statuses["ok"], statuses["error"]) > 50


def test_no_damage_to_an_archive_gives_a_traceback(tmp_path):
    whole, refused = zipped({"a.txt": STARS, "b.phhs": sample("standpat-1.phhs")}), 0
    for seed in range(300):
        chance, data = random.Random(seed), bytearray(whole)
        data[-chance.randrange(1, 140 if seed % 2 else len(data))] = chance.randrange(256)
        refused += any(hand.error for hand in read(tmp_path, "hands.zip", data))
    assert refused > 100


@pytest.mark.skipif("STANDPAT_HISTORIES" not in os.environ, reason="no folder of real hands")
def test_every_real_hand_replays_to_its_recorded_result_and_survives_conversion():
    hands = [h for h in read_histories(Path(os.environ["STANDPAT_HISTORIES"])) if h.number]
    assert hands
    assert [hand.error or hand.notes for hand in hands if hand.status != "ok"] == []
    assert not any("could not be checked" in note for hand in hands for note in hand.notes)
    for hand in hands:
        assert one(to_phh(hand)).finishing_stacks == hand.finishing_stacks

import io
import json
import time
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pytest

from standpat import InputError
from standpat.solver import strategy_files
from standpat.solver.stamped_rules import rules_of
from standpat.solver.strategy_files import Stamp, read_strategy, require_array, write_strategy
from standpat.solver.trained import trained_games

SAMPLE = Path(__file__).parents[1] / "fixtures/format-1.strategy"
STAMP = Stamp("razz", "sample", (2, 6), "standpat solve razz", {"iterations": 7})
ARRAYS = {"odds": np.array([[0.25, 0.75]], np.float32), "keys": np.arange(5, dtype=np.uint8)}


def listed(arrays):
    return {name: (array.dtype, array.tolist()) for name, array in arrays.items()}


def altered(folder, members=None, **stamp):
    """The sample, with some members or fields of its stamp replaced. None leaves a member out."""
    with ZipFile(SAMPLE) as sample:
        contents = {name: sample.read(name) for name in sample.namelist()}
    contents["stamp.json"] = json.dumps(json.loads(contents["stamp.json"]) | stamp)
    with ZipFile(folder / "odd.strategy", "w", ZIP_DEFLATED) as archive:
        for name, data in (contents | (members or {})).items():
            if data is not None:
                archive.writestr(name, data)
    return folder / "odd.strategy"


def npy(array):
    np.save(stream := io.BytesIO(), array)
    return stream.getvalue()


def test_format_1_still_reads():
    stamp, arrays = read_strategy(SAMPLE, "razz", "sample")
    assert (stamp, listed(arrays)) == (STAMP, listed(ARRAYS))
    assert arrays["odds"].flags.writeable  # A checkpoint is trained on.


def test_any_layout_of_array_comes_back(tmp_path):
    grid = np.arange(12.0).reshape(3, 4)
    arrays = {"a/b": grid.T, "part": grid[:, ::2], "none": grid[:0], "one": np.array(True)}
    write_strategy(tmp_path / "a", STAMP, arrays)
    assert listed(read_strategy(tmp_path / "a")[1]) == listed(arrays)


def test_writing_repeats_and_compresses(tmp_path, monkeypatch):
    arrays = {**ARRAYS, "zeros": np.zeros(100_000)}
    write_strategy(tmp_path / "a", STAMP, arrays)
    monkeypatch.setattr(time, "time", lambda: 2e9)
    write_strategy(tmp_path / "b", STAMP, dict(reversed(arrays.items())))
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert (tmp_path / "a").stat().st_size < 5000


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    write_strategy(path := tmp_path / "a", STAMP, ARRAYS)
    with pytest.raises(InputError, match="only numbers"):
        write_strategy(path, STAMP, {"things": np.array([{}])})
    monkeypatch.setattr(np, "save", full)
    with pytest.raises(InputError, match="can't be written: the disk has no room"):
        write_strategy(path, STAMP, ARRAYS)
    assert list(tmp_path.iterdir()) == [path]
    assert listed(read_strategy(path)[1]) == listed(ARRAYS)


def test_the_rules_keep_their_wording():
    blinds, button = "small bets, after the blinds first", "bets, left of the button first"
    board, draw, turn = "bets, lowest board first", "draw up to 4", "turn a card whose rank"
    up, down = "deal 0 down, 1 up", "deal 1 down, 0 up"
    assert {game.key: "; ".join(rules_of(game)) for game in trained_games()} == {
        "badugi": f"ante 0 at 10/20; deal 4 down, 0 up; {blinds}; {draw}; small {button}; "
        f"{draw}; big {button}; {draw}; big {button}; showdown",
        "razz": "ante 2 at 10/20; deal 2 down, 1 up; small bets, highest card first; "
        f"{up}; small {board}; {up}; big {board}; {up}; big {board}; {down}; big {board}; showdown",
        "gbu": f"ante 0 at 10/20; deal 2 down, 1 up; {blinds}; {turn} is wild; small {button}; "
        f"{turn} is discarded; big {button}; {turn} folds; big {button}; "
        f"{down}; big {button}; showdown",
    }


HUGE = npy(np.zeros(1)).replace(b"(1,), }" + b" " * 12, b"(1000000000000,), }")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "format 2, which needs a newer Standpat"),
        ({"version": "1"}, "no proper version"),
        ({"format": "other"}, "not a strategy file"),
        ({"game": "badugi"}, "is for 'badugi', not razz"),
        ({"kind": "other"}, "of the kind 'other', not 'sample'"),
        ({"rules": ["showdown"]}, "other rules of Razz"),
        ({"players": [2]}, "no proper players"),
        ({"details": None}, "no proper details"),
        ({"members": {"stamp.json": None}}, "has no stamp.json"),
        ({"members": {"stamp.json": "{"}}, "damaged"),
        ({"members": {"stamp.json": "[]"}}, "not a strategy file"),
        ({"members": {"odds.npy": None}}, "damaged.*odds.npy"),
        ({"members": {"odds.npy": "text"}}, "damaged"),
        ({"members": {"odds.npy": npy(np.array([{}]))}}, "pickled"),
        ({"members": {"odds.npy": HUGE}}, "not the size that it claims"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(tmp_path, change, cause):
    with pytest.raises(InputError, match=f"odd.strategy .*{cause}"):
        read_strategy(altered(tmp_path, **change), "razz", "sample")


def test_what_is_no_strategy_is_refused(tmp_path):
    (tmp_path / "notes").write_text("Fold more.")
    for name, cause in ("gone", "no strategy file"), ("notes", "not a strategy"), ("", "be read"):
        with pytest.raises(InputError, match=cause):
            read_strategy(tmp_path / name)
    with pytest.raises(InputError, match="'stud', not any game here"):
        read_strategy(altered(tmp_path, game="stud"))


def test_too_much_is_neither_read_nor_written(tmp_path, monkeypatch):
    monkeypatch.setattr(strategy_files, "MOST_BYTES", 10_000)
    with pytest.raises(InputError, match="too large"):
        read_strategy(altered(tmp_path, {"odds.npy": npy(np.zeros(10_000))}))
    with pytest.raises(InputError, match="more than 10,000 bytes"):
        write_strategy(tmp_path / "a", STAMP, {"odds": np.zeros(10_000)})


def test_no_cut_or_flipped_bit_is_misread(tmp_path):
    whole, path, refusals = SAMPLE.read_bytes(), tmp_path / "hurt", []
    for place, byte in enumerate(whole):
        path.write_bytes(whole[:place])
        with pytest.raises(InputError, match="hurt"):
            read_strategy(path)
        path.write_bytes(whole[:place] + bytes([byte ^ 1 << place % 8]) + whole[place + 1 :])
        try:
            stamp, arrays = read_strategy(path)
        except InputError as error:
            refusals.append(str(error))
        else:  # A date, say.
            assert (stamp, listed(arrays)) == (STAMP, listed(ARRAYS))
    assert refusals
    assert all(str(path) in refusal for refusal in refusals)


def test_an_array_is_checked_for_its_reader():
    arrays = {**ARRAYS, "bad": np.array([1, np.nan])}
    assert require_array(arrays, "odds", np.float32, (None, 2), "f") is ARRAYS["odds"]
    for name, dtype, shape, cause in [
        ("gone", np.uint8, (5,), "f has no array gone"),
        ("keys", np.int8, (5,), "as uint8, not int8"),
        ("keys", np.uint8, (4,), r"\(5,\), not \(4,\)"),
        ("keys", np.uint8, (5, None), r"not \(5, any\)"),
        ("bad", np.float64, (2,), "not finite"),
    ]:
        with pytest.raises(InputError, match=cause):
            require_array(arrays, name, dtype, shape, "f")

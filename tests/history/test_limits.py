import struct
import tomllib

import pytest

from standpat import InputError, deal, parse_histories, read_histories, to_phh
from standpat.history import limits, reading
from standpat.history.reading import parse_stored
from tests.support.histories import AWKWARD, changed, dealt, one, phh, sample

UNSEEN = dealt(*["????????"] * 3)
WALK = phh(f"{UNSEEN}, p3 f, p1 f")
RAZZ = sample("pokerstars-razz.txt")
CASH_OUT = (AWKWARD / "cash-out.txt").read_text()


def raising_war(raises):
    war = ", ".join(f"p{1 + n % 2} cbr {20 + 10 * n}" for n in range(raises))
    return phh(f"{UNSEEN}, p3 f, {war}, p{1 + raises % 2} f", stacks=[10**6] * 3, _cap=0)


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ("a." * 30_000 + "a = 1", "8 dotted parts"),
        ('"a" . ' * 1_500 + "a = 1", "8 dotted parts"),
        ("[_" + "a." * 1_500 + "a]", "8 dotted parts"),
        ("x = {" + "'a'." * 1_500 + "a = 1}", "8 dotted parts"),
        ("x = '''\n#'''\n" + "a." * 1_500 + "a = 1", "8 dotted parts"),
        ("table = 0x" + "f" * 5_000, "100 characters"),
        ("hand = 1" + "_1" * 5_000, "100 characters"),
        ("x = " + "[" * 5_000, "16 deep"),
        ("x = " + "{a = " * 5_000, "16 deep"),
        ("x = 1e" + "9" * 50, "too large"),
    ],
    ids=range(10),
)
def test_costly_toml_never_reaches_the_parser_and_the_next_hand_is_read(extra, cause):
    bad, good = parse_histories(f"{WALK}{extra}\n[2]\n{WALK}")
    assert cause in bad.error
    assert good.status == "ok"


def test_the_limits_leave_alone_what_is_in_strings_and_comments():
    text = "a." * 50 + "[" * 50 + "9" * 200
    extra = f'_a = \'{text}\'\n_b = """\n{text}""" # {text}\n_c = [{"1.5, " * 50}]'
    assert one(WALK + extra).details.other_fields["_b"] == text


def test_a_flood_of_quotes_is_an_error():
    assert "not valid TOML" in one(WALK + "x = '''a''' " + '\\"' * 90_000).error


def test_a_hand_may_have_just_so_many_actions():
    assert one(raising_war(limits.MOST_ACTIONS - 5)).status == "ok"
    assert "limit of 1,000 actions" in one(raising_war(limits.MOST_ACTIONS - 4)).error
    assert "limit of 1,000 actions" in parse_stored(raising_war(2_000)).error


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("*** 4th", "North: checks\n" * 1_001 + "*** 4th", "limit of 1,000 actions"),
        ("*** 3rd", "North: posts small blind $0.01\n" * 50 + "*** 3rd", "blinds is 40"),
        ("Seat 2: South", "Seat 2: " + "S" * 101, "name is 100"),
        ("#8", "#" + "8" * 41, "40 digits"),
    ],
    ids=range(4),
)
def test_site_text_has_limits_too(old, new, cause):
    assert cause in one(changed(CASH_OUT, old, new)).error


@pytest.mark.parametrize(
    "field",
    [f"{key} = 'TEXT'" for key in ("author", "venue", "table", "hand", "time_zone", "currency")]
    + ["players = ['TEXT', 'b', 'c']"],
)
def test_an_overlong_field_is_refused_but_a_stored_hand_with_one_opens(field):
    text = WALK + field.replace("TEXT", "x" * 190_000)
    assert "190,000 characters of text, and the limit is" in one(text).error
    assert parse_stored(text).status == "ok"
    assert len(to_phh(parse_stored(text))) < 2_000


@pytest.mark.parametrize("extra", ["_note = '" + "x" * 30_000 + "'", "# x\n" * 30_000], ids=[0, 1])
def test_too_much_annotation_is_left_out_with_a_note(extra):
    hand = one(WALK + extra)
    assert "over the limit of 20,000" in hand.notes[0]
    assert to_phh(hand) == to_phh(one(WALK))


def test_a_zips_files_are_counted_whatever_number_it_states(tmp_path, monkeypatch):
    entry = struct.pack("<4s24xH16x", b"PK\1\2", 1) + b"a"
    index = entry * (limits.MOST_ARCHIVE_FILES + 1)
    end = struct.pack("<4s4H2LH", b"PK\5\6", 0, 0, 1, 1, len(index), 4, 0)
    (tmp_path / "a.zip").write_bytes(b"PK\3\4" + index + end)
    monkeypatch.delattr("zipfile.ZipFile")
    assert "limit of 100,000 files" in next(read_histories(tmp_path / "a.zip")).error


@pytest.mark.parametrize("filler", ["\0" * 6_000_000, "\n" * 300_000], ids=["zeros", "blanks"])
def test_reading_stops_at_a_flood_of_nothing(filler):
    assert "characters" in list(parse_histories(RAZZ + filler + RAZZ))[-1].error


def test_a_fault_of_our_own_costs_one_hand(monkeypatch):
    monkeypatch.setattr(reading, "replay_phh", lambda *_, **__: [][0])
    hands = list(parse_histories(f"[1]\n{WALK}[2]\n{WALK}"))
    assert ["fault in Standpat (IndexError)" in hand.error for hand in hands] == [True, True]


def test_paths_may_come_in_a_list():
    paths = [AWKWARD / "rupees.txt", str(AWKWARD / "cash-out.txt"), "nul\0"]
    assert [hand.number for hand in read_histories(paths)] == [13, 8, None]


@pytest.mark.parametrize(
    "call",
    [
        lambda: read_histories(None),
        lambda: read_histories([1, 2]),
        lambda: read_histories(""),
        lambda: parse_histories(AWKWARD),
        lambda: parse_histories(["a"]),
        lambda: to_phh("hand"),
        lambda: to_phh(deal("razz", 3), names=[1, 2, 3]),
        lambda: to_phh(deal("razz", 3), names="abc"),
        lambda: to_phh(deal("razz", 3), names=3),
        lambda: to_phh(deal("razz", 3), names=["a" * 101, "b", "c"]),
        lambda: to_phh(deal("razz", 3), viewer="0"),
        lambda: to_phh(deal("razz", 3), viewer=1.0),
        lambda: to_phh(deal("razz", 3), number=[1]),
        lambda: to_phh(deal("razz", 3), number=10**5000),
    ],
)
def test_a_wrong_argument_is_refused_in_words(call):
    with pytest.raises(InputError):
        call()


def test_names_may_be_any_sequence_of_text():
    text = to_phh(deal("razz", 2), (name for name in ("a", "b")), number=7)
    assert (tomllib.loads(text)["players"], tomllib.loads(text)["hand"]) == (["a", "b"], 7)

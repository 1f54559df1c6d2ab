"""Money, time and annotations: what is read, what is written back, and what makes a hand new."""

import tomllib
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from standpat import parse_histories, read_histories, to_phh
from standpat.archive.entry import entry_of, same_play
from tests.support.histories import AWKWARD, changed, dealt, one, phh, results, sample

UNSEEN = dealt(*["????????"] * 3)
WALK = phh(f"{UNSEEN}, p3 f, p1 f")
EVENING = "year = 2025\nmonth = 7\nday = 1\ntime = 20:00:00\n"


def text_of(name):
    return (AWKWARD / name).read_text(encoding="utf-8")


RAZZ = changed(text_of("local-zone-only.txt"), "CET", "ET")


def converted(text):
    return tomllib.loads(to_phh(one(text)))


def utc(text):
    at = entry_of(one(text)).at
    assert entry_of(one(to_phh(one(text)))).at == at
    return f"{datetime.fromtimestamp(at, UTC):%d %H:%M}" if at else None


@pytest.mark.parametrize(
    ("name", "number", "purse", "payoffs"),
    [
        ("apostrophe-thousands.txt", 3, "chips", "3100 -3100"),
        ("cash-out.txt", 8, "$", "1.80 -3.10"),
        ("currency-CAD-dollar-sign.phh", 906, "CAD", "-1 1 0"),
        ("currency-CAD.phh", 1, "CAD", "-1 1 0"),
        ("long-number.txt", 12345678901234567890, "$", "3.10 -3.10"),
        ("raked-finishing-stacks.phh", 1, "$", "-4 -4 7.75"),
        ("rupees.txt", 13, "₹", "3.10 -3.10"),
        ("tilt-CAP.txt", 77, "$", "0.05 -0.05"),
    ],
)
def test_an_awkward_file_is_read_and_survives_conversion(name, number, purse, payoffs):
    hand = one(text_of(name))
    for each in (hand, one(to_phh(hand))):
        assert (each.number, entry_of(each).purse) == (number, purse)
        assert each.payoffs == tuple(map(Decimal, payoffs.split()))
        assert entry_of(each).key == entry_of(hand).key


def test_a_capped_game_that_is_not_ours_is_skipped():
    hand = one(changed(text_of("tilt-CAP.txt"), "Badugi", "Hold'em"))
    assert (hand.status, hand.notes) == ("skipped", ["Standpat does not play Hold'em."])


def test_a_loser_may_cash_out_too():
    sold = "South cashed out the hand for $1.20 | Cash Out Fee $0.01\n*** SUMMARY"
    hand = one(changed(RAZZ, "*** SUMMARY", sold))
    assert hand.payoffs == one(to_phh(hand)).payoffs == (Decimal("3.10"), Decimal("-1.90"))
    assert "more than the pot" in one(changed(RAZZ, "*** SUMMARY", sold, "$1.20", "$7")).error


def test_stacks_that_lack_more_than_a_rake_are_wrong():
    assert one(changed(text_of("raked-finishing-stacks.phh"), "107.75", "105")).status == "error"


@pytest.mark.parametrize(
    ("fields", "purse"),
    [
        ({"currency": "JPY"}, "JPY"),
        ({"currency": "JPY", "currency_symbol": "¥"}, "JPY"),
        ({"currency": "CNY", "currency_symbol": "¥"}, "CNY"),
        ({"currency": "CAD", "currency_symbol": "$"}, "CAD"),
        ({"currency": "USD", "currency_symbol": "US$"}, "$"),
        ({"currency_symbol": "$"}, "$"),
        ({"currency": "played"}, "PLAYED"),
    ],
)
def test_a_currency_is_kept_as_written_and_apart_from_others(fields, purse):
    text = WALK + "".join(f"{key} = '{value}'\n" for key, value in fields.items())
    assert {key: v for key, v in converted(text).items() if "currency" in key} == fields
    assert entry_of(one(text)).purse == purse


@pytest.mark.parametrize(
    ("edits", "code"),
    [(("$2.00)", "$2.00 CAD)"), "CAD"), (("$", "A$"), "AUD"), (("$", "Rs"), "INR")],
)
def test_a_sites_currency_is_kept(edits, code):
    assert converted(changed(RAZZ, *edits))["currency"] == code


def test_a_dot_before_three_digits_is_ambiguous():
    assert "ambiguous" in one(changed(text_of("apostrophe-thousands.txt"), "'000", ".000")).error


@pytest.mark.parametrize(
    ("stamp", "expected", "note"),
    [
        ("2025/07/01 20:00:00 CET", "01 18:00", ""),
        ("2025/01/01 20:00:00 CET", "01 19:00", ""),
        ("2025/07/01 20:00:00 IST", "01 14:30", ""),
        ("2025/07/01 20:00:00 EDT", "02 00:00", ""),
        ("2025/07/01 20:00:00 UTC+3", "01 17:00", ""),
        ("2025/07/01 20:5:09 ET", "02 00:05", ""),
        ("2025-07-01 8:05:00 PM ET", "02 00:05", ""),
        ("2025/07/01 20:00:00 XYZ", "01 20:00", "'XYZ' is unknown"),
        ("2025/07/01 20:00:00", "01 20:00", "no time zone"),
        ("2025/13/01 20:00:00 ET", None, "date can't be read"),
        ("9999/12/31 23:59:59 ET", None, "out of range"),
        ("0001/01/01 00:00:00 JST", None, "out of range"),
    ],
)
def test_a_sites_time_is_right_or_has_a_note(stamp, expected, note):
    text = changed(RAZZ, "2025/07/01 20:00:00 ET", stamp)
    assert utc(text) == expected
    assert [note in said for said in one(text).notes] == [True] * bool(note)


@pytest.mark.parametrize(
    ("zone", "expected", "noted"),
    [
        ("time_zone_abbreviation = 'PDT'", "02 03:00", False),
        ("time_zone = 'PDT'", "02 03:00", False),
        ("time_zone = 'Asia/Shanghai'\ntime_zone_abbreviation = 'CST'", "01 12:00", False),
        ("time_zone_abbreviation = 'CST'", "01 20:00", True),
        ("time_zone = 'America'", "01 20:00", True),
        ("time_zone = '../UTC'", "01 20:00", True),
    ],
)
def test_a_phh_time_is_right_or_has_a_note(zone, expected, noted):
    text = WALK + EVENING + zone
    assert (utc(text), bool(one(text).notes)) == (expected, noted)


@pytest.mark.parametrize("name", ["zone-abbreviation.phh", "year-only.phh"])
def test_conversion_drops_no_field(name):
    given = tomllib.loads(text_of(name))
    given["actions"] = [action for action in given["actions"] if action]
    assert given.items() <= converted(text_of(name)).items()


def test_a_users_fields_of_every_type_are_kept():
    extra = (
        '_a = [1.5, inf, true, 2025-07-01, 2025-07-01T20:00:00Z, {"x y" = "it\'s"}]\n'
        '_b = """\n[x]\n```\n"""\n_c.d = 1\n[_notes]\nmood = "calm"\n'
    )
    assert tomllib.loads(extra).items() <= converted(WALK + extra).items()
    first, _ = parse_histories(f"[1]\n{WALK}[1._notes]\nmood = 'calm'\n[2]\n{WALK}")
    assert first.details.other_fields == {"_notes": {"mood": "calm"}}


def test_toml_comments_stay_by_what_they_are_about():
    text = "# Friday\n" + changed(
        WALK, "  'p3 f',", "  # Before the draw\n  'p3 f',  # Bob's", "= 20", "= 20 # doubled"
    )
    once = to_phh(one(text))
    assert once.startswith("# Friday\n")
    assert "big_bet = 20\n# doubled\n" in once
    assert tomllib.loads(once)["actions"][3:] == ["# Before the draw", "p3 f # Bob's", "p1 f"]
    assert to_phh(one(once)) == once
    hands = parse_histories(f"# one\n[1]\n{WALK}\n# two\n[2]\n{WALK}# end")
    assert [[text for _, text in hand.details.remarks] for hand in hands] == [
        ["one"],
        ["two", "end"],
    ]


@pytest.mark.parametrize(
    "hand", [*parse_histories(sample("standpat-1.phhs"))], ids=lambda h: h.game
)
def test_a_comment_stays_on_its_action_in_every_game(hand):
    plain = to_phh(hand)
    actions = [f"{action} # n{n}" for n, action in enumerate(tomllib.loads(plain)["actions"])]
    start, end = plain.index("actions = ["), plain.index("\n]\n") + 2
    text = f"{plain[:start]}actions = {actions}{plain[end:]}"
    assert converted(text)["actions"] == actions
    assert entry_of(one(text)).key == entry_of(hand).key


def test_one_seats_view_has_no_annotations_since_they_may_name_cards():
    hand = one(changed(WALK, "p3 f", "p3 f # KhKd") + "_had = 'KhKd' # KhKd")
    assert "KhKd" not in to_phh(hand, viewer=0)


def test_a_comment_does_not_change_whose_hand_it_is():
    assert one(phh(f"# hi, {dealt('????????', '????????', 'As2d3h4c')}, p3 f")).details.hero == 2


def test_hands_that_share_a_number_are_told_apart():
    first, second = map(entry_of, parse_histories(text_of("hands-count-from-one.phhs")))
    assert first.key != second.key
    assert first.former_key == second.former_key
    assert not same_play(first.phh, second.phh)
    assert same_play(first.phh.replace("Elm", "Ash"), first.phh)


@pytest.mark.parametrize(
    ("one_way", "another"),
    [
        ("year = 2019", "year = 2020"),
        ("currency = 'USD'", "currency = 'CAD'\ncurrency_symbol = '$'"),
    ],
)
def test_hands_that_differ_in_a_detail_are_told_apart(one_way, another):
    assert entry_of(one(WALK + one_way)).key != entry_of(one(WALK + another)).key


def test_wherever_a_hand_is_cut_off_the_next_is_read():
    following = changed(RAZZ, "#6", "#7")
    for cut in range(1, RAZZ.index("Total pot"), 3):
        *cut_off, hand = parse_histories(RAZZ[:cut] + following)
        assert results([hand]) == results([one(following)]), cut
        assert [each.status for each in cut_off] in ([], ["unfinished"], ["ok"]), cut
        assert len(cut_off) == (cut > RAZZ.index(":")), cut


def test_phh_files_joined_with_no_line_end_are_both_read():
    first = WALK + "_my_variant = 'x'\nhand = 5"
    assert [(h.number, h.status) for h in parse_histories(first + WALK)] == [(5, "ok"), (2, "ok")]
    cut = WALK[: WALK.index("'p1 f'") - 3]
    assert [hand.status for hand in parse_histories(cut + WALK)] == ["error", "ok"]


def test_a_long_number_keeps_the_key_that_the_first_release_gave_it():
    text = WALK + "hand = 12345678901234567890"
    assert converted(text)["hand"] == "12345678901234567890"
    assert entry_of(one(text)).former_key.hex() == "870e93d7a2f7c6b309ba91cb4f36b2ad"


OTHER_SITES = {
    "GGPoker": "Poker Hand #RC1: Hold'em No Limit ($1/$2)\n*** HOLE CARDS ***",
    "partypoker": "***** Hand History for Game 1 *****",
    "888poker": "#Game No : 1\n***** 888poker Hand History for Game 1 *****",
    "iPoker": '<?xml version="1.0"?>\n<session sessioncode="1">',
    "Ignition": "Ignition Hand #1 TBL#2 HOLDEM No Limit\n*** HOLE CARDS ***",
}


@pytest.mark.parametrize(("site", "text"), OTHER_SITES.items(), ids=OTHER_SITES)
def test_a_site_that_is_not_read_is_named(site, text, tmp_path):
    assert site in one(text).error
    hands = list(parse_histories(f"{text}\n\n{RAZZ}\n{text}\n\n{text}\n\n{RAZZ}"))
    assert [site in (hand.error or "") for hand in hands] == [True, False, True, False]
    (tmp_path / "a.txt").write_text(text, encoding="utf-8")
    passed_over, _ = read_histories(tmp_path)
    assert (passed_over.status, passed_over.file) == ("skipped", str(tmp_path / "a.txt"))
    assert site in passed_over.notes[0]


def test_links_in_a_folder_that_are_not_followed_are_named(tmp_path):
    (tmp_path / "gone").symlink_to("nowhere")
    (tmp_path / "loop").symlink_to(".")
    gone, loop, _ = read_histories(tmp_path)
    assert "broken link" in gone.notes[0]
    assert "link to a folder" in loop.notes[0]

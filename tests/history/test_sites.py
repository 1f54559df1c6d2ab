from datetime import date, time
from decimal import Decimal

import pytest

from standpat import parse_histories, to_phh
from tests.support.histories import changed, one, sample

SIDE_POT = sample("pokerstars-badugi.txt", 0)
HEADS_UP = sample("pokerstars-badugi.txt", 2)
RAZZ = sample("pokerstars-razz.txt")
TILT = sample("fulltilt.txt", 0)
TILT_RAZZ = sample("fulltilt.txt", 1)


def money(*amounts):
    return tuple(map(Decimal, amounts))


def test_side_pots_are_paid_in_exact_money_after_rake():
    hand = one(SIDE_POT, strict=True)
    assert hand.players == ("North", "Hero", "Shorty", "West")
    assert hand.won == money("0", "2.40", "3.60", "0")
    assert hand.finishing_stacks == money("17.50", "1060.28", "3.60", "15.50")
    assert (hand.number, hand.rake, hand.notes) == (1001, Decimal("0.25"), [])


def test_the_details_are_read_in_new_york_time():
    details = one(SIDE_POT).details
    assert (details.day, details.time) == (date(2024, 3, 9), time(9, 5, 1))
    assert (details.table, details.hero, details.seats) == ("Vega II", 1, [1, 2, 4, 6])
    assert details.mucked == {0: ("2c", "4d", "8s", "9s")}


def test_another_game_in_a_mixed_file_is_skipped():
    hands = list(parse_histories(sample("pokerstars-badugi.txt")))
    assert [(hand.game, hand.status) for hand in hands] == [
        ("badugi", "ok"),
        ("Hold'em", "skipped"),
        ("badugi", "ok"),
    ]


def test_names_may_hold_brackets_and_colons():
    hand = one(RAZZ, strict=True)
    assert (hand.players, hand.won) == (("a: b", "Hero", "Q [north]"), (0, 1290, 0))


@pytest.mark.parametrize(
    "name",
    ["Игрок", "玩家 一", "Hero 2", "x folds", "Hero: calls", "Seat 9: y", "[As]", "Hero [Kd]"],
)
@pytest.mark.parametrize(
    ("text", "old"), [(RAZZ, "Q [north]"), (TILT, "East"), (TILT_RAZZ, "East")]
)
def test_no_name_changes_the_result(text, old, name):
    hand = one(changed(text, old, name))
    assert hand.error is None
    assert name in hand.players
    assert hand.finishing_stacks == one(text).finishing_stacks


def test_full_tilt_chat_and_idle_seats_are_not_play():
    hand = one(TILT, strict=True)
    assert hand.players == ("East", "South", "Hero")
    assert hand.finishing_stacks == money("31", "23", "42.30")


def test_the_only_opponent_may_call_a_short_bring_in():
    assert one(TILT_RAZZ).finishing_stacks == (11_400, 600)


@pytest.mark.parametrize(
    "header",
    [
        "PokerStars Game #1003:  Badugi Limit ($0.50/$1) - 2008/03/09 - 09:07:12 (ET)",
        "PokerStars Zoom Hand #1003:  Badugi Limit ($0.50/$1) - 2024/03/09 9:07:12 ET",
        "PokerStars Home Game Hand #1003: {Razz Limit 5/10 club}  Badugi Limit ($0.50/$1 USD) - x",
        "PokerStars Hand #1003:  10-Game (Badugi Limit, $0.50/$1 USD) - 2024/03/09 9:07:12 ET",
        "POKERSTARS GAME #1003:  BADUGI LIMIT ($0.50/$1) - 2024/03/09 9:07:12 ET",
        "Full Tilt Hand #1003:  Badugi Limit ($0.50/$1 USD) - 2017/03/09 9:07:12 ET",
        "PokerStars Hand #1003:  Badugi Limit ($0.20/$0.50 USD) - 2024/03/09 9:07:12 ET",
        "PokerStars Hand #1003:  Badugi Pot Limit ($0.20/$0.50 USD) - 2024/03/09 9:07:12 ET",
        "[quote]PokerStars Hand #1003:  Badugi Limit ($0.50/$1 USD) – 2024/03/09 9:07:12 ET",
    ],
)
def test_each_form_of_first_line_is_read(header):
    hand = one(header + HEADS_UP[HEADS_UP.index("\n") :])
    assert (hand.error, hand.number, hand.won) == (None, 1003, (0, 1))


@pytest.mark.parametrize(
    "event",
    [
        "Freeroll  Razz Limit - Level IV",
        "10FPP Razz Limit - Match Round I, Level IV",
        "€4.50+€4.50+€1 EUR 8-Game (Razz Limit) - Level IV",
        "$5+$1 AUD Razz Limit - Level IV",
        "$5+$1 RAZZ LIMIT - LEVEL IV",
        "2000+110 Triple Stud (Razz Limit) - Level IV",
    ],
)
def test_each_form_of_buy_in_is_passed_over(event):
    hand = one(changed(RAZZ, "$10+$1 USD HORSE (Razz Limit) - Level IV", event))
    assert (hand.status, hand.details.currency) == ("ok", "")


@pytest.mark.parametrize(
    "middle",
    [
        "Table Elm (New to the Game) - FL Badugi - $1/$2",
        "Table Limit Razz (6 max, deep) - $1/$2 - Limit Badugi",
        "Table Elm - $1/$2 - 10-Game (Limit Badugi)",
        "Table Elm – $1/$2 – Limit Badugi",
    ],
)
def test_each_form_of_full_tilt_first_line_is_read(middle):
    hand = one(changed(TILT, "Table Elm (6 max) - $1/$2 - Limit Badugi", middle))
    assert (hand.status, hand.game) == ("ok", "badugi")


def test_a_tournaments_name_does_not_decide_its_game():
    hand = one(changed(TILT_RAZZ, "- Limit Razz -", "- Limit A-5 Triple Draw -"))
    assert (hand.status, hand.game) == ("skipped", "A-5 Triple Draw")


@pytest.mark.parametrize("sign", "€£")
def test_other_currencies_are_read_from_windows_text(sign):
    hand = one(SIDE_POT.replace("$", sign).encode("cp1252"))
    assert (hand.details.currency, hand.won[2]) == (sign, Decimal("3.60"))


@pytest.mark.parametrize(
    ("posts", "west", "pot"),
    [
        ("West: posts small blind $0.20\n", "15.30", "6.45"),
        ("West: posts big blind $0.50\n", "15", "6.75"),
        ("West: posts small & big blinds $0.70\n", "14.80", "6.95"),
    ],
)
def test_a_newcomers_blinds_go_to_the_main_pot(posts, west, pot):
    main = Decimal(pot) - Decimal("2.65")
    text = changed(SIDE_POT, "Visitor: sits out \n", posts, "$6.25", f"${pot}", "$3.60", f"${main}")
    hand = one(text)
    assert hand.finishing_stacks[2:] == (main, Decimal(west))
    assert hand.notes == ["Differs from our rules: an extra blind or dead post."]
    assert one(to_phh(hand)).finishing_stacks == hand.finishing_stacks
    assert one(text, strict=True).status == "error"


@pytest.mark.parametrize("opening", ["brings in for 100", "bets 100", "completes it to 100"])
def test_a_full_bet_may_replace_the_bring_in(opening):
    text = changed(
        RAZZ,
        *("brings in for 30", opening, "Hero: raises 70 to 100", "Hero: calls 100"),
        *("a: b: folds \n*** 4th STREET ***\n", "*** 4th STREET ***\nDealt to a: b [Kd] [Kh]\n"),
        *("calls 100\n*** 5th", "calls 100\na: b: folds \n*** 5th", "1290", "1360"),
    )
    assert one(text, strict=True).won == (0, 1360, 0)


def test_a_showdown_is_found_without_its_heading_or_only_in_the_summary():
    lines = [line for line in RAZZ.splitlines() if "SHOW DOWN" not in line and "shows" not in line]
    hand = one("\n".join(lines))
    assert (hand.won, hand.notes) == ((0, 1290, 0), [])


def test_an_old_file_may_leave_the_uncalled_bet_in_the_pot():
    text = changed(HEADS_UP, "Uncalled bet ($0.50) returned to Hero\n", "")
    old = changed(text, "$1 from", "$1.50 from", "pot $1 ", "pot $1.50 ", "($1)", "($1.50)")
    assert one(text).won == one(old).won == (0, 1)


def test_a_hand_called_off_without_a_word_is_skipped():
    text = TILT[: TILT.index("South posts")] + "*** SUMMARY ***\nTotal pot $0 | Rake $0\n"
    assert one(text).status == "skipped"


def test_full_tilts_long_dates_are_read():
    text = changed(TILT, "3:02:01 ET - 2011/02/03", "3:02 ET - Thursday, February 3, 2011")
    assert (one(text).details.day, one(text).details.time) == (date(2011, 2, 3), time(3, 2))


def test_an_ante_that_goes_back_leaves_its_player_out():
    idle = "Seat 3: Idle (900)\nIdle antes 200\nAnte of 200 returned to Idle\nHero antes"
    hand = one(changed(TILT_RAZZ, "Hero antes", idle))
    assert (hand.players, hand.won) == (("Hero", "East"), (0, 600))


def test_a_cancelled_hand_is_skipped():
    text = HEADS_UP[: HEADS_UP.index("North: posts")] + "Hand cancelled\n*** SUMMARY ***\n"
    assert (one(text).status, one(text).notes) == ("skipped", ["The site cancelled this hand."])


@pytest.mark.parametrize(
    ("text", "pairs", "line", "cause"),
    [
        (
            RAZZ,
            ("Hero collected", "Q [north] collected", " and won (1290)", ""),
            42,
            "1,290 to Hero",
        ),
        (RAZZ, ("1290", "1300"), 42, "a pot of 1,300, but 1,290 went in"),
        (RAZZ, ("won (1290)", "won (1280)"), 46, "summary says that Hero won 1,280"),
        (RAZZ, ("Rake 0", "Rake 10"), 42, "less 10 of rake"),
        (SIDE_POT, ("$2.40", "$2.60", "$3.60", "$3.40"), 44, "the main pot as $3.40"),
        (HEADS_UP, ("bet ($0.50)", "bet ($0.40)"), 12, "$0.50 to Hero is due"),
        (RAZZ, ("Ad 7s", "Ad Kd"), 41, "Kd is dealt twice"),
        (RAZZ, ("[5c] [9h]", "[5c] [Ac]"), 20, "Ac is dealt twice"),
        (RAZZ, ("[5c] [9h]", "[5d] [9h]"), 20, "face up are 5c 9h"),
        (SIDE_POT, ("shows [7c 3h", "shows [4c 3h"), 42, "4c is not in the hand"),
        (SIDE_POT, ("1 card [Kh]", "1 card [Kd]"), 20, "Kd is not in the hand"),
        (SIDE_POT, ("mucked [2c", "mucked [As"), 49, "As is dealt twice"),
        (SIDE_POT, ("West: folds \n", ""), 15, "West's turn"),
        (SIDE_POT, ("calls $0.25 and", "calls $0.50 and"), 25, "0.25 to call"),
        (SIDE_POT, ("($20 in", "($0.10 in"), 8, "posts 0.20, but has only 0.10"),
        (SIDE_POT, ("calls $0.80", "calls eighty"), 16, "can't be read"),
        (SIDE_POT, ("[7c]", "[7x]"), 21, "not a card"),
    ],
)
def test_a_wrong_hand_names_its_line_and_what_differs(text, pairs, line, cause):
    hand = one(changed(text, *pairs))
    assert hand.status == "error"
    assert hand.error.startswith(f"text, hand {hand.number}, line {line}: ")
    assert cause in hand.error


@pytest.mark.parametrize("text", [SIDE_POT, RAZZ, TILT, TILT_RAZZ])
def test_a_hand_cut_off_anywhere_is_unfinished_or_has_its_true_result(text):
    whole = one(text)
    for end in range(text.index(":") + 1, len(text), 3):
        hand = one(text[:end])
        assert hand.status in ("ok", "unfinished"), hand.error
        assert hand.won == (whole.won if hand.status == "ok" else None)


def test_an_ante_that_is_too_large_or_posted_twice_is_an_error():
    ante = next(line for line in RAZZ.splitlines() if "posts the ante" in line)
    assert "but another player" in one(changed(RAZZ, ante, ante.replace("ante ", "ante 1"))).error
    assert "ante twice" in one(changed(RAZZ, ante, f"{ante}\n{ante}")).error

from decimal import Decimal

import pytest

from standpat import parse_histories, to_phh
from tests.support.histories import changed, dealt, one, pat_to_the_end, phh, results, sample

UNSEEN = dealt(*["????????"] * 3)
WALK = f"{UNSEEN}, p3 f, p1 f"
CHECKED_DOWN = f"{UNSEEN}, p3 cc, p1 cc, p2 cc, {pat_to_the_end(1, 2, 3)}"
UNCHECKED = "The result could not be checked, because a hand at the showdown is unknown."


def test_the_first_format_of_our_own_fields_is_still_read():
    hands = list(parse_histories(sample("standpat-1.phhs"), strict=True))
    assert [(hand.game, hand.finishing_stacks) for hand in hands] == [
        ("badugi", (860, 1160, 980)),
        ("razz", (968, 988, 1044)),
        ("gbu", (970, 990, 1040)),
        ("baibuu", (1000, 500, 1475)),
    ]


def test_heads_up_the_blinds_apply_in_reverse():
    hand = one(phh(f"{dealt('????????', '????????')}, p2 f", stacks=(100, 100)))
    assert hand.finishing_stacks == (105, 95)


def test_a_draws_new_cards_may_follow_each_discard_or_all_of_them():
    start = f"{dealt('As2dKhKc', 'QsQd3h4c')}, p2 cc, p1 cc"
    end = "p1 cbr 10, p2 f"
    each = phh(f"{start}, p1 sd Kh, d dh p1 5h, p2 sd Qs, d dh p2 6s, {end}", stacks=(99, 99))
    last = phh(f"{start}, p1 sd Kh, p2 sd Qs, d dh p1 5h, d dh p2 6s, {end}", stacks=(99, 99))
    assert one(each).finishing_stacks == (109, 89)
    assert to_phh(one(each)) == to_phh(one(last))


def test_cards_may_be_dealt_one_at_a_time_among_comments():
    deal = ", ".join(f"d dh p{n} {rank}{'sh'[n - 1]}" for rank in "A234" for n in (1, 2))
    assert one(phh(f"# a walk, {deal}, p2 f # quickly", stacks=(50, 50))).won == (10, 0)


def test_float_amounts_are_exact():
    hand = one(
        phh(
            f"{UNSEEN}, p3 cbr 0.2, p1 cbr 0.30000000000000004, p2 f, p3 f",
            stacks=(1.1, 2.2, 3.3),
            blinds_or_straddles=[0.05, 0.1, 0],
            small_bet=0.1,
            big_bet=0.2,
            finishing_stacks=[1.1 + 0.3, 2.2 - 0.1, 3.3 - 0.2],
        )
    )
    assert hand.finishing_stacks == (Decimal("1.40"), Decimal("2.10"), Decimal("3.10"))


def test_an_unknown_stack_stays_unknown():
    hand = one(phh(WALK, stacks=("inf", "inf", 100), finishing_stacks="[inf, inf, 100]"))
    assert (hand.finishing_stacks, hand.payoffs) == ((None, None, 100), (-5, 5, 0))
    assert "starting_stacks = [inf, inf, 100]" in to_phh(hand)


def test_a_history_may_stop_early_but_not_claim_a_result():
    hand = one(phh(f"{UNSEEN}, p3 cbr 20"))
    assert (hand.status, hand.won, hand.notes) == ("unfinished", None, ["It is p1's turn to bet."])
    assert "not over" in one(phh(f"{UNSEEN}, p3 cbr 20", finishing_stacks=[95, 90, 115])).error


def test_the_last_live_hand_wins_even_if_it_mucks():
    assert one(phh(f"{CHECKED_DOWN}, p1 sm, p2 sm, p3 sm")).won == (0, 0, 30)


def test_a_showdown_with_an_unknown_hand_is_not_checked():
    text = phh(f"{CHECKED_DOWN}, p1 sm As2d3h4c, p2 sm KsKdKhKc, p3 sm ????????")
    assert (one(text).status, one(text).notes) == ("unfinished", [UNCHECKED])
    paid = one(text + "finishing_stacks = [90, 90, 120]")
    assert (paid.status, paid.won, paid.notes) == ("ok", (0, 0, 30), [UNCHECKED])
    assert one(text + "finishing_stacks = [90, 120, 90]").status == "error"  # Beaten by p1.


def test_unknown_hands_are_paid_pot_by_pot():
    actions = f"{UNSEEN}, p3 cbr 20, p1 cc, p2 cc, {pat_to_the_end(1, 2, 3, betting=(2, 3))}"
    text = phh(actions, stacks=(10, 100, 100))
    assert one(text + "winnings = [30, 10, 10]").finishing_stacks == (30, 90, 90)
    assert one(text + "winnings = [50, 0, 0]").status == "error"


def test_missing_chips_are_rake_only_where_the_winnings_say_so():
    raked = one(phh(WALK, winnings=[0, 9, 0], finishing_stacks=[95, 104, 100]))
    assert (raked.rake, raked.notes) == (1, ["1 unpaid is taken to be the rake."])
    assert "p2 with 104, not 105" in one(phh(WALK, finishing_stacks=[95, 104, 100])).error
    assert one(phh(WALK, winnings=[0, 5, 0])).status == "error"


def test_the_bad_takes_nothing_from_a_seat_with_no_line():
    start = f"{dealt('????2c', '????3d')}, p2 cc, p1 cc, d db 9s, p1 cc, p2 cc, d db Ks"
    end = f"p1 cc, p2 cc, d db 7h, p1 cc, p2 cc, {dealt('??', '??')}, p1 cc, p2 cc"
    shows = "p1 sm Kc5c2cAh, p2 sm 4d3d4h"
    text = phh(f"{start}, p2 sd Kd, {end}, {shows}", variant="FGBU", stacks=(50, 50))
    assert one(text, strict=True).won == (20, 0)  # The king was the last card.
    assert "given up to Ks" in one(changed(text, "Kc5c", "KcKh")).error
    assert "must give up Kc" in one(changed(text, "????2c", "Kc5c2c")).error


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[1000, 500, 1475]", "[1000, 500, 1500]", "finishing_stacks is wrong"),
        ("p1 wager ", "p1 wager 9", "You can wager 10 to 500"),
        ("d roll ", "d roll 7", "three dice"),
    ],
)
def test_a_wrong_bai_buu_hand_is_an_error(old, new, cause):
    assert cause in one(changed(sample("standpat-1.phhs").partition("[4]")[2], old, new)).error


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("small_bet = 10\n", "", 1, "small_bet is missing"),
        ("small_bet = 10", "small_bet = '10'", 3, "not a number"),
        ("small_bet = 10", "small_bet = nan", 3, "must be a number"),
        ("small_bet = 10", "small_bet = 1e400", 3, "must be a number"),
        ("small_bet = 10", "small_bet = ", 3, "not valid TOML"),
        ("[0, 0, 0]", "[0, 0]", 6, "2 entries for 3 players"),
        ("[100, 100, 100]", "[100, -1, 100]", 5, "negative"),
        ("[100, 100, 100]", str([100] * 9), 5, "2 to 8 players"),
        ("p3 f", "p4 f", 12, "no player 'p4'"),
        ("p1 f", "p1 folds", 13, "not a PHH action"),
        ("'FB'", "''", 1, "must be a code"),
        ("'FB'", "'FB'\n_standpat = 2", 2, "newer Standpat"),
        ("f',\n]", "f',", 13, "cut off"),
    ],
)
def test_a_fault_names_its_line(old, new, line, cause):
    error = one(changed(phh(WALK), old, new)).error
    assert f"hand 1, line {line}: " in error
    assert cause in error


def test_one_broken_hand_stops_no_other():
    good = phh(WALK)
    text = (
        f'[1]\n{good}\n[2]\nevent = """open\n{good}\n[3]\n{phh(WALK, variant="NT")}["x y"]\n{good}'
    )
    statuses = [(hand.number, hand.status) for hand in parse_histories(text)]
    assert statuses == [(1, "ok"), (2, "error"), (3, "skipped"), (4, "ok")]


@pytest.mark.parametrize(
    "dress",
    [
        lambda text: f"My hand from Friday\n\n```toml\n{text}```\nWhat do you think?",
        lambda text: f"[code]\n{text}[/code]\n",
        lambda text: text.replace("  '", "\xa0\xa0'").replace(" = ", "\xa0= "),
        lambda text: (
            text + "note = '''\n[looks like a table]\nvariant = 1\n'''\n[extra]\nkey = 1\n"
        ),
    ],
)
def test_a_pasted_or_annotated_hand_is_read_the_same(dress):
    assert results(parse_histories(dress(phh(WALK)))) == results(parse_histories(phh(WALK)))


@pytest.mark.parametrize(
    ("dealt_back", "then", "status"),
    [
        ("9s", "p1 sm 9s2d3h4c", "unfinished"),
        ("??", "p1 sm Ts2d3h4c", "unfinished"),
        ("9s", "p1 sm 9sTd3h4c", "error"),
        ("??", "p1 sm TsTd3h4c", "error"),
        ("9s", "p1 cc, p2 cc, p1 sd Td", "error"),
        ("??", "p1 cc, p2 cc, p1 sd Td, p2 sd, d dh p1 9s, p1 sm Ts9s3h4c", "error"),
    ],
)
def test_an_unnamed_discard_lets_in_no_card_that_was_not_dealt(dealt_back, then, status):
    start = f"{dealt('As2d3h4c', '????????')}, p2 cc, p1 cc, p1 sd ??, p2 sd"
    hand = one(phh(f"{start}, d dh p1 {dealt_back}, {then}", stacks=(99, 99)))
    assert hand.status == status
    assert status != "error" or "is not in the hand" in hand.error


@pytest.mark.parametrize("play", ["p1 f", "p1 sd, p2 sd, p3 sd, p3 f"])
def test_only_a_converted_hand_has_a_fold_with_no_turn_to_bet(play):
    text = phh(f"{UNSEEN}, p3 cbr 20, p1 cc, p2 cc, {play}", stacks=(100, 100, 20))
    assert "p1's turn" in one(text).error
    assert one(text + "_standpat = 1").error is None


def test_a_rake_may_be_in_cents_where_the_stakes_are_whole():
    hand = one(phh(WALK, winnings=[0, 9.75, 0], finishing_stacks=[95, 104.75, 100]))
    assert (hand.rake, hand.finishing_stacks) == (Decimal("0.25"), (95, Decimal("104.75"), 100))
    assert one(to_phh(hand)).won == hand.won


@pytest.mark.parametrize(
    "extra",
    ["# ''' odd", "note = \"'''\"", "note = '''a # b\nc'''", "_pots = [\n  [1],\n  [2]\n]"],
)
def test_quotes_and_lists_do_not_move_the_end_of_a_hand(extra):
    text = f"[a]\n{phh(WALK)}{extra}\n[b]\n{phh(WALK)}"
    assert [hand.status for hand in parse_histories(text)] == ["ok", "ok"]


def test_a_false_show_names_the_known_card_that_it_leaves_out():
    text = phh(f"{dealt('????2c', '????3d')}, p1 sm 9hAsKs", variant="FGBU", stacks=(50, 50))
    assert "holds 2c, which this show leaves out" in one(text).error

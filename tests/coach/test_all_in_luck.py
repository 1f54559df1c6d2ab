"""Each expected share is counted by hand, or by dealing every card through the plain rankings."""

from itertools import permutations

import pytest

from standpat.coach.luck import all_in_of
from standpat.core.cards import DECK, parse_cards
from standpat.rankings import ace_to_five, high
from tests.support.histories import changed, dealt, one, phh

NO_LIMIT = {"variant": "NB", "small_bet": None, "big_bet": None, "min_bet": 10}


def luck(actions, hero=1, **fields):
    history = one(phh(actions, _hero=hero, **fields))
    assert history.status == "ok", history.error or history.notes
    all_in = all_in_of(history)
    return all_in.luck() if all_in else "no all-in"


def pat(*players, check=True):
    return ", ".join([f"p{p} sd" for p in players] + [f"p{p} cc" for p in players if check])


# p1 draws to A-2-3 against a pat ten. Of the 44 unseen cards, the 4 to 9 of clubs win.
LAST_DRAW = (
    f"{dealt('As2d3hKh', '9s8d7hTc')}, p2 cc, p1 cc, {pat(1, 2)}, {pat(1, 2, check=False)}, "
    "p1 cbr 90, p2 cc, p1 sd Kh, p2 sd, d dh p1 4c, p1 sm As2d3h4c, p2 sm 9s8d7hTc"
)


def last_draw(actions=LAST_DRAW, **fields):
    return luck(actions, stacks=(100, 100), **NO_LIMIT, **fields)


def test_a_no_limit_draw_is_worth_its_outs():
    assert last_draw() == pytest.approx(200 - 200 * 6 / 44)
    assert last_draw(hero=2) == pytest.approx(0 - 200 * 38 / 44)
    assert last_draw(LAST_DRAW.replace("4c", "Qc")) == pytest.approx(0 - 200 * 6 / 44)


def test_rake_comes_off_the_expected_share_too():
    assert last_draw(winnings=[190, 0], _rake=10) == pytest.approx(190 - 190 * 6 / 44)


def test_a_pat_hand_that_is_shown_is_known_and_one_that_drew_unseen_is_not():
    assert last_draw(changed(LAST_DRAW, "p2 9s8d7hTc", "p2 ????????")) == last_draw()
    unseen = changed(LAST_DRAW, "p1 As2d3hKh", "p1 ????????", "sd Kh", "sd ??", "p1 4c", "p1 ??")
    assert last_draw(unseen, hero=2) is None


def test_a_bad_discard_is_not_bad_luck():
    stood = changed(LAST_DRAW, "p1 sd Kh", "p1 sd", "d dh p1 4c, ", "", "3h4c", "3hKh")
    assert last_draw(stood) == 0


def test_each_side_pot_is_shared_among_its_own_players():
    # p3 is in for 40 with an eight, which 4c, 5c, 6c, 7c and 8c beat, of 40 unseen cards.
    # The side pot of 120 is also won with the 9c.
    actions = (
        f"{dealt('As2d3hKh', '9s8d7hTc', '8s6d5h2c')}, p3 cc, p1 cc, p2 cc, {pat(1, 2, 3)}, "
        f"{pat(1, 2, 3, check=False)}, p1 cbr 90, p2 cc, p3 cc, p1 sd Kh, p2 sd, p3 sd, "
        "d dh p1 9c, p1 sm As2d3h9c, p2 sm 9s8d7hTc, p3 sm 8s6d5h2c"
    )
    lucks = [luck(actions, hero, stacks=(100, 100, 40), **NO_LIMIT) for hero in (1, 2, 3)]
    assert lucks == pytest.approx([120 - 120 * (5 + 6) / 40, -120 * 34 / 40, 120 - 120 * 35 / 40])


def test_there_is_no_all_in_without_cards_to_come_or_for_a_player_who_folded():
    start = f"{dealt('As2d3h4c', '9s8d7hTc')}, p2 cc, p1 cc, {pat(1, 2)}, {pat(1, 2)}"
    shows = "p1 sm As2d3h4c, p2 sm 9s8d7hTc"
    assert last_draw(f"{start}, p1 sd, p2 sd, p1 cbr 90, p2 cc, {shows}") == "no all-in"
    assert last_draw(f"{start}, p1 sd, p2 sd, p1 cbr 90, p2 f") == "no all-in"
    others = ", ".join([pat(1, 2, check=False)] * 3)
    folded = f"{dealt('As2d3h4c', '9s8d7hTc', 'KsKdKhKc')}, p3 f, p1 cbr 100, p2 cc, {others}"
    assert luck(f"{folded}, {shows}", hero=3, **NO_LIMIT) == "no all-in"


def share_by_dealing(hands, value, dead=""):
    """The first hand's share of a pot, when each hand has one card to come."""
    first, second = map(parse_cards, hands)
    deck = [card for card in DECK if card not in (*first, *second, *parse_cards(dead))]
    ours, theirs = ({c: value([*hand, c]).strength for c in deck} for hand in (first, second))
    pairs = list(permutations(deck, 2))
    return sum((ours[a] > theirs[b]) + (ours[a] == theirs[b]) / 2 for a, b in pairs) / len(pairs)


def test_razz_hands_shown_only_at_the_end_count_if_their_order_can_be_trusted():
    actions = (
        f"{dealt('As2d3h', '????8c', '????Kd')}, p3 pb, p1 cc, p2 cc, "
        f"{dealt('4s', '7d', '5c')}, p1 cbr 10, p2 cc, p3 f, {dealt('Qs', '6h')}, p2 cc, p1 cc, "
        f"{dealt('Qd', 'Jh')}, p2 cbr 20, p1 cc, {dealt('6s', '??')}, "
        "p2 sm 2c4h8c7d6hJh5d, p1 sm As2d3h4sQsQd6s"
    )
    terms = {"variant": "FR", "stacks": (37, 100, 100)}
    share = share_by_dealing(["As2d3h4sQsQd", "2c4h8c7d6hJh"], ace_to_five.value, dead="Kd5c")
    assert luck(actions, **terms, venue="'PokerStars'") == pytest.approx(81 - 81 * share)
    assert luck(actions, **terms, venue="'Full Tilt'") is None


def test_the_good_the_bad_and_the_ugly_counts_wild_and_lost_cards():
    actions = (
        f"{dealt('As7d9h', 'KsKd4c')}, p2 cc, p1 cc, d db 7c, p1 cc, p2 cc, d db 4s, p2 sd 4c, "
        "p1 cc, p2 cc, d db 2h, p1 cbr 20, p2 cc, p1 sm As7d9h, p2 sm KsKd, "
        f"{dealt('3d', 'Kh')}, p1 sm As7d9h3d, p2 sm KsKdKh"
    )
    table = parse_cards("7c4s2h")
    share = share_by_dealing(
        ["As7d9h", "KsKd"], lambda cards: high.value([*cards, *table], "7"), dead="7c4s2h4c"
    )
    assert 0 < share < 1
    assert luck(actions, variant="FGBU", stacks=(30, 100)) == pytest.approx(-60 * share)

"""Winamax and KingsClub, and the other sites' text for Badugi's and Razz's sister games."""

from decimal import Decimal

import pytest

from bench.sample_hands import as_pokerstars, random_hand
from standpat import parse_histories, to_phh
from standpat.games.catalog import VARIANTS
from tests.support.histories import changed, one, results, sample

HI_LO, TOURNAMENT, PLAY_MONEY, EXPORT = (sample("winamax.txt", n) for n in range(4))
BADACEY, RAZZ, STUD = (sample("kingsclub.txt", n) for n in range(3))
TILT = sample("fulltilt-stud8.txt")


def ends(hand):
    assert hand.status == "ok", hand.error or hand.notes
    return dict(zip(hand.players, map(float, hand.finishing_stacks), strict=True))


@pytest.mark.parametrize(
    ("text", "game", "rake", "stacks"),
    [
        (HI_LO, "stud8", "0.40", {"North": 21.8, "Le Sud": 3, "West.9": 28.4}),
        (TOURNAMENT, "27td", "0", {"North": 5500, "Le Sud": 2900, "West.9": 500}),
        (PLAY_MONEY, "27td", "0.15", {"North": 40, "East": 39.5, "Le Sud": 39, "West.9": 41.35}),
        (EXPORT, "stud", "0", {"North": 9.7, "East": 10.3}),
        (BADACEY, "badacey", "3", {"North": 1021, "East": 488, "South": 821, "West": 1167.75}),
        (RAZZ, "razz", "0", {"North": 2005, "East": 210, "South": 2855}),
        (STUD, "stud", "2", {"North": 1198, "South": 600}),
        (TILT, "stud8", "0.25", {"North": 20.45, "East": 1.6, "South": 28.85}),
    ],
    ids=range(8),
)
def test_a_hand_replays_to_its_stacks_and_again_as_phh(text, game, rake, stacks):
    hand = one(text)
    assert (ends(hand), hand.game, hand.rake) == (stacks, game, Decimal(rake))
    again = one(to_phh(hand))
    assert (results([again]), again.notes) == (results([hand]), hand.notes)
    assert ends(one(text.rstrip())) == stacks


def test_what_the_first_lines_say_is_kept():
    cash, tournament, play, chips, event = (
        one(text).details for text in (HI_LO, TOURNAMENT, PLAY_MONEY, BADACEY, RAZZ)
    )
    assert (cash.venue, cash.number, cash.table) == ("Winamax", "700-11-1650000000", "Vannes 02")
    assert (str(cash.day), str(cash.time), cash.time_zone) == ("2022-04-15", "05:20:00", "UTC")
    assert [each.currency for each in (cash, tournament, play, chips)] == ["€", "", "", ""]
    assert (tournament.tournament, tournament.event) == (True, "Huit - Jeux")
    assert (chips.venue, chips.number, chips.table) == ("KingsClub", 5001, "Seat 9 Mix")
    assert (str(chips.day), str(chips.time), chips.hero) == ("2021-03-04", "20:15:00", 3)
    assert (event.tournament, event.event) == (True, "T77")


@pytest.mark.parametrize(
    ("text", "old", "new", "cause"),
    [
        (HI_LO, "Total pot 9.90", "Total pot 9.80", "records a pot"),
        (HI_LO, "and won 6.90", "and won 6.80", "summary says"),
        (HI_LO, "Ah 6s 2c", "Ah 9s 2c", "recorded result is wrong"),
        (HI_LO, "West.9 calls 0.90€", "West.9 calls 0.9O€", "can't be read"),
        (TOURNAMENT, "discards 5 cards", "discards 6 cards", "can't discard 6"),
        (TOURNAMENT, "cards [Kc Ks]", "cards [Kc Kd]", "Kd is not in the hand"),
        (BADACEY, "[7h 6h 5d 3d 2h]", "[Th 6h 5d 3d 2h]", "recorded result is wrong"),
        (BADACEY, "(488) -12.50", "(489) -11.50", "recorded result is wrong"),
        (BADACEY, "(488) -12.50", "(488) -11.50", "changed by -12.50"),
        (BADACEY, "Rake 3", "Rake 4", "recorded result is wrong"),
        (BADACEY, "South calls 40", "South calls 20", "round's total"),
        (STUD, "wins pot (598)", "wins pot (597)", "recorded result is wrong"),
        (STUD, "[9c]", "[8c]", "South's turn"),
        (STUD, "[9c]", "[Kc]", "make it 40.00, not 80.00"),
        (TILT, "[Ah 6s 2c", "[Ah 8s 2c", "recorded result is wrong"),
    ],
    ids=range(15),
)
def test_a_false_hand_is_refused(text, old, new, cause):
    assert cause in one(changed(text, old, new)).error


@pytest.mark.parametrize(
    "draw",
    [
        "North discard 2 cards\nDealt to North [2h 3d 7c 5s 8d]",
        "North discards [Kc Ks]\nDealt to North [5s 8d]",
        "North discards 2 cards [Kc Ks] [5s 8d]",
    ],
)
def test_each_way_to_name_a_draw_gives_the_same_hand(draw):
    old = "North discards 2 cards [Kc Ks]\nDealt to North [2h 3d 7c] [5s 8d]"
    hand = one(changed(TOURNAMENT, old, draw))
    assert sorted(hand.state.layout.hands[2]) == ["2h", "3d", "5s", "7c", "8d"]


def test_a_hand_with_no_posts_and_no_deal_is_refused_in_words():
    top, _, rest = BADACEY.partition("North: posts ante")
    assert "big blind" in one(top + rest[rest.index("*** 2ND DRAW") :]).error


def test_winamax_may_count_the_bring_in_in_a_raise_or_not():
    assert ends(one(changed(HI_LO, "0.50€ to 1.50€", "0.90€ to 1.90€"))) == ends(one(HI_LO))


def test_another_game_is_skipped_by_name():
    holdem = changed(TOURNAMENT, "2-7 Triple Draw fixed", "Holdem no")
    hands = parse_histories(f"{holdem}\n\n{changed(RAZZ, 'Razz', '2-7 Razz')}")
    assert [(h.status, h.game) for h in hands] == [("skipped", "Holdem"), ("skipped", "2-7 Razz")]


def test_files_joined_with_no_line_end_lose_no_hand():
    texts = [STUD, BADACEY, PLAY_MONEY, HI_LO, RAZZ, TOURNAMENT, STUD]
    joined = parse_histories("".join(text.rstrip() for text in texts))
    assert list(map(ends, joined)) == [ends(one(text)) for text in texts]


def test_an_open_pairs_double_bet_is_a_house_rule():
    text = changed(
        STUD, "South raises to 70\nNorth raises to 110\nSouth calls 110", "South calls 40"
    )
    text = text.partition("*** SUMMARY")[0]
    assert "Differs from our rules: a double bet after an open pair." in one(text).notes
    assert "does not double the bet" in one(text, strict=True).error


@pytest.mark.parametrize("game", [key for key, game in VARIANTS.items() if game.sites])
def test_a_hand_in_pokerstars_words_replays_to_the_same_stacks(game):
    for seed in range(120 if VARIANTS[game].featured else 25):
        hand = random_hand(game, seed, short=0.3, folds=seed % 5 > 0)
        again = one(as_pokerstars(hand, seed + 1))
        assert (again.error, again.notes, again.game) == (None, [], game)
        assert tuple(stack * 100 for stack in again.finishing_stacks) == hand.stacks


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("stud8", " 8-Game (7 Card Stud Hi/Lo Limit, $0.10/$0.20 USD)"),
        ("stud", " HORSE (7 Card Stud Limit, $0.10/$0.20)"),
        ("stud", " Triple Stud (7 Card Stud Limit, $0.10/$0.20 USD)"),
        ("27td", " 8-Game (Triple Draw 2-7 Lowball Limit, $0.10/$0.20 USD)"),
        ("stud", "Tournament #1, $5+$0.50 USD 7 Card Stud Limit - Level I (0.10/0.20)"),
        ("stud", "Tournament #1, 7 Card Stud Limit - Level I (0.10/0.20)"),
        ("stud8", "Tournament #1, Freeroll  HORSE (7 Card Stud Hi/Lo Limit) - Level I (0.10/0.20)"),
    ],
)
def test_pokerstars_mixed_games_and_tournaments_name_their_game(game, words):
    text = as_pokerstars(random_hand(game, 3), 7).partition("\n")[2]
    hand = one(f"PokerStars Hand #7: {words} - 2024/01/01 0:00:00 ET\n{text}")
    assert (hand.error, hand.status, hand.game) == (None, "ok", game)


@pytest.mark.parametrize("text", [HI_LO, PLAY_MONEY, BADACEY, RAZZ], ids=range(4))
def test_a_hand_cut_off_near_its_end_is_unfinished_or_right(text):
    whole = one(text).finishing_stacks
    for cut in range(len(text) - 420, len(text), 3):
        hand = one(text[:cut])
        assert (hand.error, hand.finishing_stacks or whole) == (None, whole), cut

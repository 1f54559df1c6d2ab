"""PHH for games beyond the first four: codes, definitions, split pots and unknown boards."""

import gc
import tomllib
import weakref

import pytest

from standpat import InputError, Stakes, deal, parse_histories, to_phh
from standpat.games.catalog import game_in
from standpat.history import awards
from standpat.history.turns import turn_now, turns_of
from tests.support.games import file_text, renamed
from tests.support.histories import changed, dealt, one, phh


def house(steps, showdown='{ ranking = "high" }'):
    return game_in(
        f'format = 1\nkey = "house"\ntitle = "House"\nplayers = [2, 8]\nsteps = [{steps}]\n'
        f"showdown = [{showdown}]"
    )


@pytest.mark.parametrize(
    ("game", "limit", "fields"),
    [
        ("27td", "fixed", {"variant": "F2L3D"}),
        ("stud", "fixed", {"variant": "F7S"}),
        ("stud8", "fixed", {"variant": "F7S/8"}),
        ("27td", "no", {"variant": "NPOKER", "_game": "27td"}),
        ("badeucy", "fixed", {"variant": "FPOKER", "_game": "badeucy"}),
        (copy := renamed("badugi"), "pot", {"variant": "PPOKER", "_definition": copy.definition}),
    ],
)
def test_a_game_has_its_code_or_its_name_or_its_definition(game, limit, fields):
    written = tomllib.loads(to_phh(deal(game, 2, stakes=Stakes(limit=limit))))
    assert {k: written[k] for k in ("variant", "_game", "_definition") if k in written} == fields


def test_a_users_game_with_a_shipped_key_is_not_taken_for_that_game():
    game = game_in(changed(file_text("badugi"), '{ ranking = "badugi" }', '{ ranking = "high" }'))
    assert one(to_phh(deal(game, 2))).state.setup.variant.id == game.id != "badugi"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "needs either _game or _definition"),
        ({"_game": 3}, "needs either"),
        ({"_game": "'badugi'", "_definition": "'format = 1'"}, "needs either"),
        ({"_definition": "'format = 2'"}, "upgrade Standpat"),
        ({"_definition": f"'{'#' * 13_000}'"}, "over the limit"),
        ({"_game": "'razz'", "variant": "NPOKER", "min_bet": 10, "bring_in": 5}, "limit only"),
    ],
    ids=range(6),
)
def test_a_game_that_is_not_given_properly_is_refused(fields, cause):
    assert cause in one(phh("", **{"variant": "FPOKER"} | fields)).error


def test_a_path_in_a_file_is_never_opened(tmp_path):
    (path := tmp_path / "game.toml").write_text(file_text("badugi"), "utf-8")
    assert one(phh("", variant="FPOKER", _game=f"'{path}'")).status == "skipped"
    assert "not a game" in one(phh("", variant="FPOKER", _definition=f"'{path}'")).error


def test_other_games_are_skipped_by_name():
    texts = phh("", variant="N2L1D") + phh("", variant="FPOKER", _game="'drawmaha'")
    found = [(hand.status, hand.game) for hand in parse_histories(texts)]
    assert found == [("skipped", "N2L1D"), ("skipped", "drawmaha")]


def test_under_a_standard_code_the_two_fields_are_the_users_own():
    hand = one(phh(dealt("????????", "????????", "????????"), _game="'stud'"))
    assert (hand.game, tomllib.loads(to_phh(hand))["_game"]) == ("badugi", "stud")


def test_a_file_with_a_new_game_in_every_hand_does_not_keep_them_all():
    text = to_phh(deal(house('{ down = 1, name = "NAME" }, { bet = "small" }'), 2))
    hands = parse_histories("".join(text.replace("NAME", f"N{n}") for n in range(400)))
    games = [weakref.ref(hand.state.setup.variant) for hand in hands]
    gc.collect()
    assert [game() for game in games[:100]] == [None] * 100


def test_a_hand_with_no_cards_left_is_shown_and_not_mucked():
    game = house('{ down = 1 }, { bet = "small" }, { turn = "discard" }')
    hand = deal(game, 2, deck="Kc Kd Kh")
    hand.play("check")
    hand.play("check")
    assert hand.state.layout.hands == [[], []]
    assert one(to_phh(hand, viewer=0), strict=True).finishing_stacks == hand.starting_stacks


def hi_lo(first, second, third, winnings, stacks=(100, 100, 100)):
    """A pot of 36, with every hand checked down. Each is named by its three down cards."""
    ups = ["2c4d6h8s", "3c5d7hKs", "Qc9dJh9s"]
    downs = (first, second, third)
    actions = [dealt(*(down[:4] + up[:2] for down, up in zip(downs, ups, strict=True)))]
    actions.append("p1 cbr 10, p2 cc, p3 cc")
    for at in (2, 4, 6):
        actions += [dealt(*(up[at : at + 2] for up in ups)), "p3 cc, p1 cc, p2 cc"]
    actions += [dealt(*(down[4:] for down in downs)), "p3 cc, p1 cc, p2 cc"]
    forced = {"antes": [2, 2, 2], "bring_in": 5, "blinds_or_straddles": None}
    return phh(", ".join(actions), variant="F7S/8", stacks=stacks, winnings=winnings, **forced)


NOBODY, LOW, TRIPS = "??????", "AsAhTd", "9c9hTs"


@pytest.mark.parametrize(
    ("downs", "won", "status"),
    [
        ((NOBODY, NOBODY, TRIPS), [18, 0, 18], "ok"),
        ((NOBODY, NOBODY, TRIPS), [9, 9, 18], "ok"),
        ((NOBODY, NOBODY, TRIPS), [0, 0, 36], "ok"),
        ((NOBODY, NOBODY, TRIPS), [27, 9, 0], "ok"),
        ((NOBODY, NOBODY, TRIPS), [20, 0, 16], "error"),
        ((LOW, NOBODY, TRIPS), [0, 18, 18], "ok"),
        ((LOW, NOBODY, TRIPS), [0, 0, 36], "error"),  # A low is known, so the high can't scoop.
        ((LOW, NOBODY, TRIPS), [36, 0, 0], "error"),
    ],
)
def test_unknown_hands_may_win_either_half_unless_known_ones_forbid_it(downs, won, status):
    hand = one(hi_lo(*downs, won))
    assert (hand.status, hand.won) == (status, tuple(won) if status == "ok" else None)


def test_the_search_for_winners_has_a_limit(monkeypatch):
    monkeypatch.setattr(awards, "MOST_AWARDS_TRIED", 3)
    assert "Too many hands" in one(hi_lo(NOBODY, NOBODY, NOBODY, [13, 12, 11])).error


def test_either_half_may_have_the_odd_chip_as_a_house_rule():
    text = changed(hi_lo(LOW, "KcKdTh", TRIPS, [20, 0, 19]), "[2, 2, 2]", "[3, 3, 3]")
    assert one(text).notes == ["Differs from our rules: another way of sharing odd chips."]
    assert one(changed(text, "[20, 0, 19]", "[19, 0, 20]"), strict=True).status == "ok"
    assert one(changed(text, "[20, 0, 19]", "[21, 0, 18]")).status == "error"


@pytest.mark.parametrize(("opener", "status"), [(1, "unfinished"), (2, "unfinished"), (3, "error")])
def test_an_unknown_board_may_open_but_a_known_one_must_be_the_right_one(opener, status):
    text = phh(f"{dealt('??????', 'AcAdKs', '2c3c4c')}, p{opener} pb", variant="FR")
    hand = one(text, strict=True)
    assert hand.status == status
    if hand.state:
        assert list(turns_of(hand.state, opener - 1)) == []
        with pytest.raises(InputError, match="every face-up card"):
            turn_now(hand.state)


def test_a_face_up_card_that_a_table_card_may_touch_must_be_known():
    assert "can't be unknown" in one(phh("d dh p1 ??????", variant="FGBU")).error

"""What no style may ever do."""

import pytest

from standpat import rank
from standpat.bots.roster import make_bot
from standpat.bots.styles import STYLES
from standpat.core.moves import FOLD, STAND_PAT, Move
from standpat.poker.events import Acted
from standpat.rankings import badugi, high
from tests.bots.spots import choices, decisions, spot

pytestmark = pytest.mark.parametrize("name", STYLES)

PAT_AND_CHECK = "stand pat, stand pat, check, check"
TO_THE_LAST_BET = f"call, check, {PAT_AND_CHECK}, {PAT_AND_CHECK}, stand pat, stand pat"
CHECKED_DOWN = "check, check, check, check, check, check"


@pytest.mark.parametrize(
    ("limit", "moves"),
    [
        ("no", "all in"),
        ("no", f"{TO_THE_LAST_BET}, bet 10, all in"),
        ("pot", f"{TO_THE_LAST_BET}, bet 20, raise 80, raise 260, raise 800"),
        ("fixed", f"{TO_THE_LAST_BET}, bet, raise, raise, raise"),
    ],
)
def test_the_best_badugi_is_never_folded(name, limit, moves):
    view = spot("badugi", "As 2d 3h 4c", moves, limit=limit)
    assert view.seat == 0
    assert "fold" not in choices(view, name)


def test_the_wheel_is_never_folded(name):
    deck = "As 2s Ks  7d 8d Ad  3s 2d  Qs 3d  4s 4d  5s 9d"
    view = spot("razz", deck, f"bring in, call, {CHECKED_DOWN}, bet, raise, raise")
    assert rank("razz", view.cards).name.startswith("The wheel")
    assert set(choices(view, name)) == {"call" if name == "novice" else "raise"}


def test_five_aces_are_never_folded(name):
    deck = "As Ad 7c  2c 3d 7d  7h 9s Ah  Kc Qd"
    view = spot("gbu", deck, f"call, check, {CHECKED_DOWN}, check, all in", limit="no")
    # The Ugly is an ace, and neither player shows one.
    assert view.value(0).name == "Five aces"
    assert set(choices(view, name)) == {"call"}


@pytest.mark.parametrize(
    "mine", ["Ks Kd Kh Qs Qd Js Jd", "Ks Kd Kh Qs Qd Js 2d", "9s 9h 9c As Ad 2s 2d"]
)
def test_the_last_razz_bet_is_not_called_when_a_board_already_wins(name, mine):
    a, b, c, d, e, f, g = mine.split()
    deck = f"{a} {b} {c}  7d 8d 5c  {d} 6c  {e} 7c  {f} 8c  {g} 9d"
    # The second bet is one chip, all in.
    for stacks in (1000, [1000, 8]):
        view = spot("razz", deck, f"bring in, call, {CHECKED_DOWN}, bet", stacks=stacks)
        assert view.seat == 0
        assert set(choices(view, name)) == {"fold"}


def test_the_last_gbu_bet_is_not_called_when_the_up_card_already_wins(name):
    beaten = 0
    for _, view, _ in decisions("gbu", "fixed", 40, ["caller"], players=(6, 6)):
        if view.street < 4 or view.seat != view.live[0]:
            continue
        best = max(high.value(view.up_cards[s] + view.board, view.wild) for s in view.live)
        if best > view.value(view.seat):
            beaten += 1
            assert make_bot(name, 1).act(facing_a_bet(view)).action == "fold"
    assert beaten


def facing_a_bet(view):
    """The same view after a one-chip bet by the last player."""
    view.tell(Acted(view.live[-1], "bet", 1, 1))
    view.legal_moves = (FOLD, Move("call", 1))
    return view


@pytest.mark.parametrize(
    ("game", "deck", "moves", "limit", "stacks"),
    [
        ("badugi", "Ks Kd Kh Kc", "raise 200, raise 500, all in", "no", [505, 1000]),
        ("badugi", "Ks Qs Js Ts", "raise", "fixed", [11, 1000]),
        ("gbu", "2c 7d Ks", "raise 200, raise 500, all in", "no", [1000, 510]),
        ("razz", "Ks Kd Kh As 2s 3s", "complete, raise, raise, raise", "fixed", [33, 1000]),
    ],
)
def test_a_live_hand_is_not_folded_for_a_trivial_price(name, game, deck, moves, limit, stacks):
    view = spot(game, deck, moves, stacks=stacks, limit=limit)
    assert set(choices(view, name)) == {"call"}


def test_a_strong_badugi_is_never_broken(name):
    moves = "raise, raise, raise, call, stand pat, stand pat, bet, raise, call, stand pat"
    for cards in ("8s 7d 6h 5c", "8s 3d 2h Ac", "4s 3d 2h Ac"):
        view = spot("badugi", f"9s 9d 9h 9c {cards}", moves)
        assert set(choices(view, name)) == {"stand pat"}


def test_a_draw_never_keeps_a_card_that_does_not_count(name):
    draws = 0
    for _, view, move in decisions("badugi", "fixed", 25, [name, "caller"]):
        if move != STAND_PAT and move.cards:
            draws += 1
            kept = [card for card in view.cards if card not in move.cards]
            assert len(badugi.counting_cards(kept)) == len(kept)
    assert draws > 50

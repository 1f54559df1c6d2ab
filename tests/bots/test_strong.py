"""The trained opponent at the table, and its files."""

from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from standpat import InputError, Stakes, deal, make_bot
from standpat.bots.roster import LEVELS
from standpat.bots.strong import Strong
from standpat.core.dealer import Dealer
from standpat.core.moves import RAISES
from standpat.games.catalog import VARIANTS
from standpat.matches.duplicate import Match
from standpat.matches.match import run_match
from standpat.poker.hand import PokerHand
from standpat.poker.setup import Post, usual_setup
from standpat.room import driver
from standpat.solver import strategies
from standpat.solver.strategies import load
from standpat.solver.strategy_files import read_strategy, write_strategy
from standpat.solver.study import study_of
from standpat.solver.trained import shipped_file, trained_games
from tests.bots.spots import decisions, spot

TRAINED = [game.key for game in trained_games()]
SAMPLE = Path(__file__).parents[1] / "fixtures" / "network-1.strategy"


def chances(view):
    return {str(move): chance for move, chance in Strong().chances(view)}


def test_the_strategies_fit_in_thirty_megabytes_and_say_how_they_were_made():
    files = [shipped_file(game, name) for game in trained_games() for name in ("heads-up", "ring")]
    assert sum(file.stat().st_size for file in files) <= 30_000_000
    for game in TRAINED:
        stamps = [
            read_strategy(shipped_file(VARIANTS[game], name), game)[0]
            for name in ("heads-up", "ring")
        ]
        assert all(stamp.command.startswith(f"standpat solve {game} ") for stamp in stamps)
        assert (stamps[0].players, stamps[1].players[0] <= 3, stamps[1].players[1]) == (
            (2, 2),
            True,
            8,
        )


def test_it_is_the_top_level_and_the_lobby_says_where_it_falls_back():
    top = list(LEVELS.values())[-1]
    assert (top.styles, "no limit" in top.about) == (("strong",), True)


@pytest.mark.parametrize("game", TRAINED)
def test_a_strategy_answers_at_every_size_and_stack_whatever_the_others_do(game):
    stacks, seen = (1, 4, 9, 15, 33, 80, 1000, 1000, 1000, 10**12), 0
    for _, view, _ in decisions(game, "fixed", 60, ["random", "caller", "strong"], stacks):
        moves, shares = zip(*Strong().chances(view), strict=True)
        assert sum(shares) == pytest.approx(1)
        assert all(
            any(
                (m.action, m.amount, {*m.cards}) == (o.action, o.amount, {*o.cards})
                for o in view.legal_moves
            )
            for m in moves
        )
        seen += 1
    assert seen > 500


@pytest.mark.parametrize("game", TRAINED)
@pytest.mark.parametrize("players", [2, 6])
def test_it_plays_the_same_at_ten_times_the_stakes(game, players):
    for seed in range(5):
        small = deal(game, players, seed=seed)
        large = deal(game, players, stakes=Stakes(small_bet=100), stacks=10_000, seed=seed)
        while not small.is_over:
            for hand in (small, large):
                hand.play(make_bot("blueprint", seed).act(hand.view(hand.turn)))
        assert large.payoffs == pytest.approx([10 * chips for chips in small.payoffs], abs=10)


@pytest.mark.parametrize("game", TRAINED)
def test_its_solves_are_worth_ten_times_as_much_at_ten_times_the_stakes(game):
    """Rounding moves a solve's mix a little, so whole hands need not play alike."""
    small = deal(game, 2, seed=1)
    large = deal(game, 2, stakes=Stakes(small_bet=100), stacks=10_000, seed=1)
    while not small.is_over:
        if (view := small.view(small.turn)).street:
            values = [study_of(hand.view(hand.turn)).value(0) for hand in (small, large)]
            assert values[1] / 10 == pytest.approx(values[0], abs=0.01 * view.pot)
        for hand in (small, large):
            hand.play(make_bot("caller").act(hand.view(hand.turn)))


@pytest.mark.parametrize("game", TRAINED)
def test_with_no_cap_it_stops_raising(game):
    for seed in range(20):
        hand = deal(game, 2, stakes=Stakes(cap=None), stacks=100_000, seed=seed)
        while not hand.is_over:
            view = hand.view(hand.turn)
            raises = [move for move in view.legal_moves if move.action in RAISES]
            hand.play(raises[0] if view.seat and raises else make_bot("strong", seed).act(view))
        assert max(map(abs, hand.payoffs)) <= 6 * (10 + 10 + 20 + 20 + 20) + 2


@pytest.mark.parametrize(("game", "limit"), [("badugi", "pot"), ("gbu", "no")])
def test_in_big_bet_games_it_plays_as_steady(game, limit):
    for _, view, _ in decisions(game, limit, 3, ["loose"]):
        assert make_bot("strong", 1).act(view) == make_bot("steady", 1).act(view)


def test_after_a_straddle_it_plays_as_steady():
    setup = usual_setup(VARIANTS["badugi"], Stakes(), [1000] * 4)
    hand = PokerHand(replace(setup, posts=(*setup.posts, Post(2, "straddle", 20))), Dealer(1))
    view = hand.view(hand.turn)
    assert Strong().chances(view) is None
    assert make_bot("strong", 1).act(view) == make_bot("steady", 1).act(view)


def test_cards_that_it_cannot_see_change_nothing():
    moves = "bring in, complete, call"
    views = [spot("razz", f"As 2d 7h {hole} 9c 6s 4d", moves) for hole in ("3c 5c", "Kh Kd")]
    assert chances(views[0]) == chances(views[1])


def test_it_knows_the_plainest_plays():
    others = "Kc Kd Qc Qd Jc Jd Tc Td "
    assert "fold" not in chances(spot("badugi", others + "As 2d 3h 4c", players=6))
    assert chances(spot("badugi", others + "Ks Qs Js Ts", players=6)) == {"fold": 1}
    wheel = spot("badugi", "As 2d 3h 4c Kc Kd Qc Qd", "raise, call")
    assert chances(wheel) == {"stand pat": 1}
    boards = "2c 3c Kc Qd Qs Qh 5c 6c 4d 7c 8c 3d"
    assert chances(spot("razz", boards, "bring in", players=4)) == {"fold": 1}
    assert "fold" not in chances(spot("gbu", "2c 7d 9h 3c 8d Jh As Ad Ah", players=6))


@pytest.mark.parametrize("game", TRAINED)
@pytest.mark.parametrize(("bot", "hands"), [("blueprint", 600), ("strong", 120)])
def test_it_beats_a_table_of_callers(game, bot, hands):
    score, *_ = run_match(Match(game, (bot, "caller", "caller"), hands, seed=1, less_luck=True))
    assert score.mbb > score.ci95


def test_a_network_of_the_first_format_plays_as_it_did():
    """This fails if the inputs are changed without a new version."""
    expected = np.loadtxt(SAMPLE.with_suffix(".txt"))
    found = [
        max(load(SAMPLE).chances(view), key=lambda pair: pair[1])[1]
        for _, view, _ in decisions("razz", "fixed", 2, ["random"], players=(5, 8))
    ]
    assert found == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _, details: details.update(inputs=2), "inputs that this Standpat does not know"),
        (lambda arrays, _: arrays.pop("tail"), "no array tail"),
        (lambda arrays, _: arrays.update(inputs=arrays["inputs"][:, 1:]), "in the shape"),
        (lambda arrays, _: arrays.update(inputs=arrays["inputs"][..., 1:]), "63 wide"),
        (lambda arrays, _: arrays["scales"].fill(np.nan), "not finite"),
        (lambda arrays, _: arrays["tail"].fill(1e30), "too large"),
    ],
)
def test_a_mismatched_network_is_refused(tmp_path, change, cause):
    stamp, arrays = read_strategy(SAMPLE)
    arrays = {name: array.copy() for name, array in arrays.items()}
    change(arrays, stamp.details)
    write_strategy(tmp_path / "odd.strategy", stamp, arrays)
    with pytest.raises(InputError, match=f"odd.strategy.*{cause}"):
        load(tmp_path / "odd.strategy")


def test_with_a_damaged_file_the_room_says_why_and_plays_on(monkeypatch, tmp_path, caplog):
    (tmp_path / "cut.strategy").write_bytes(SAMPLE.read_bytes()[:999])
    monkeypatch.setattr(strategies, "_shipped", lambda _: load(tmp_path / "cut.strategy"))
    view = spot("badugi", "Kc Kd Qc Qd As 2d 3h 4c")
    moves = {driver._think(SimpleNamespace(style="strong", view=view)).action for _ in range(3)}
    assert ("fold" in moves, caplog.text.count("cut.strategy is damaged")) == (False, 1)

"""Matches, ``strong`` and the environment, for every game."""

import json
import random
from statistics import fmean, stdev

import pytest
from pettingzoo.test import api_test

from standpat import IllegalMoveError, deal, make_env
from standpat.cli.app import run
from standpat.games.catalog import VARIANTS, game_in
from standpat.matches.duplicate import Match
from standpat.matches.luck import luck
from standpat.matches.match import run_match
from standpat.poker.stakes import Stakes
from standpat.solver.trained import has_trained, shipped_file, trained_games
from tests.support.games import EVERY_GAME, EVERY_POKER_GAME, file_text, renamed

HANDS = 30
ALTERED = file_text("badugi").replace("draw = 4", "draw = 2")


@pytest.fixture
def command(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").write_text(ALTERED)
    return lambda line: (run(line.split()), *capfd.readouterr())


@EVERY_POKER_GAME
def test_a_match_sums_to_zero_and_like_play_cancels(game):
    stakes = Stakes(limit=game.limits[-1])
    wild = run_match(Match(game, ("random", "caller"), 10, 1, stakes))
    assert wild[0].mbb == -wild[1].mbb
    assert not any(score.mbb for score in run_match(Match(game, ("caller",) * 2, 6, 1)))


def by_the_cards(hand):
    """Play that depends on the cards, as a biased allowance for luck would show."""
    moves, cards = hand.legal_moves, hand.view(hand.turn).cards
    if moves[0].action == "stand pat":
        return max(moves, key=lambda move: sum(card.low - 7.5 for card in move.cards))
    if hand.turn == 0 and cards and cards[-1].low < 7:
        return moves[-1]
    return next(move for move in moves if move.action != "fold")


@EVERY_POKER_GAME
def test_luck_sums_to_zero_and_has_a_mean_of_zero(game):
    for players in (2, game.most):
        lucks = []
        for seed in range(HANDS):
            hand = deal(game, players, stacks=60, seed=seed)
            while not hand.is_over:
                hand.play(by_the_cards(hand))
            lucks.append(luck(hand, str(seed)))
        assert not any(map(sum, lucks))
        first = [seats[0] for seats in lucks]
        assert abs(fmean(first)) <= 4 * stdev(first) / HANDS**0.5


@pytest.mark.parametrize("game", ["stud8", "badeucy", "gbu-stud"])
def test_less_luck_narrows_the_interval_in_a_game_with_no_fitted_constants(game):
    plain, less = (
        run_match(Match(game, ("caller", "random"), 300, 1, less_luck=less_luck))[0]
        for less_luck in (False, True)
    )
    assert less.ci95 < 0.9 * plain.ci95
    assert abs(less.mbb - plain.mbb) < plain.ci95


def test_only_the_games_as_they_ship_have_trained_strategies():
    assert [game.key for game in trained_games()] == ["badugi", "razz", "gbu"]
    assert (game_in(ALTERED).key, has_trained(game_in(ALTERED))) == ("badugi", False)


@pytest.mark.parametrize("game", [renamed("badugi"), game_in(ALTERED), VARIANTS["stud8"]], ids=str)
def test_with_no_trained_strategy_strong_plays_as_steady(game):
    strong, steady = (
        run_match(Match(game, (bot, "random"), 10, 1)) for bot in ("strong", "steady")
    )
    assert strong[0][1:] == steady[0][1:]


def test_a_match_at_a_file_s_game_is_the_same_on_workers_and_its_hands_replay(command):
    line = "match mine.toml random caller --hands 400 --seed 1 --json --out hands.phhs --workers "
    assert command(line + "1") == command(line + "2")
    status, out, _ = command("replay hands.phhs --json")
    assert (status, len(out.splitlines()) >= 400) == (0, True)


def test_a_match_says_when_strong_had_no_strategy(command):
    assert "strong played as steady" in command("match mine.toml strong caller --hands 2")[1]
    _, out, err = command("match stud strong caller --hands 2 --json")
    assert (json.loads(out)["game"], "strong played as steady" in err) == ("stud", True)
    assert "steady" not in command("match razz strong caller --hands 2")[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve stud8", "badugi, razz, gbu, not Stud Hi-Lo"),
        ("solve mine.toml", "not Badugi as this file defines it"),
        ("exploit 27td steady", "not 2-7 Triple Draw"),
        ("exploit mine.toml steady", "not Badugi as this file defines it"),
        ("match baibuu caller caller --hands 2", "for a poker game"),
        ("match mine.toml {} caller --hands 2", "no trained strategies"),
    ],
)
def test_what_needs_training_refuses_other_games(command, line, cause):
    status, out, err = command(line.format(shipped_file(VARIANTS["badugi"], "ring")))
    assert (status, out, cause in err) == (2, "", True)


# Once the hand is over nobody has a legal action.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@EVERY_GAME
def test_the_environment_passes_pettingzoos_checks_and_numbers_every_move(game):
    chance = random.Random(1)
    for players in (game.least, game.most):
        env = make_env(game, players)
        for seed, agent in enumerate(env.possible_agents):
            env.action_space(agent).seed(seed)
        env.reset(seed=1)
        api_test(env, num_cycles=10)
        env.reset(seed=2)
        for agent in env.agent_iter():
            observation, _, done, _, _ = env.last()
            assert env.observation_space(agent).contains(observation)
            actions = observation["action_mask"].nonzero()[0].tolist()
            assert len(actions) == len(env.view(agent).legal_moves)
            env.step(None if done else chance.choice(actions[1:] or actions))


def test_the_spaces_follow_the_steps():
    sizes = {key: make_env(key).action_space("player_0").n for key in ("badugi", "27td", "stud")}
    assert sizes == {"badugi": 19, "27td": 35, "stud": 3}
    assert make_env("27td").parts["draws"] == (6, 3, 6)


def test_a_game_with_no_fixed_limit_has_a_least_and_a_greatest_raise():
    env = make_env(game_in(ALTERED.replace('["fixed", "pot", "no"]', '["no"]')), 2)
    env.reset(seed=1)
    assert [str(env.move_of(action)) for action in (2, 19)] == ["raise to 20", "raise to 1000"]
    with pytest.raises(IllegalMoveError, match="no action for raise to 30"):
        env.action_of("raise to 30")
    for _ in range(20):
        env.step(2)
    assert env.observation_space("player_0").contains(env.observe("player_0"))

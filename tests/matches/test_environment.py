import random
import sys
from functools import partial

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from standpat import Card, IllegalMoveError, InputError, make_bot, make_env
from standpat.core.cards import DECK

GAMES = ["badugi", "razz", "gbu", "baibuu"]
TABLES = [(game, players) for game in GAMES[:3] for players in (2, 6, 8)]
TABLES += [("baibuu", 1), ("baibuu", 6)]


def dealt(game, deck, *moves, **table):
    env = make_env(game, 2, render_mode="ansi", **table)
    env.reset(seed=1, options={"deck": deck})
    for move in moves:
        env.step(env.action_of(move))
    return env


def parts(env, agent):
    numbers = env.observe(agent)["observation"]
    pieces = np.split(numbers, np.cumsum([np.prod(shape) for shape in env.parts.values()])[:-1])
    return {
        name: piece.reshape(env.parts[name]) for name, piece in zip(env.parts, pieces, strict=True)
    }


def cards_in(rows):
    return [" ".join(DECK[code] for code in np.flatnonzero(row)) for row in rows]


def legal(env):
    return np.flatnonzero(env.last()[0]["action_mask"]).tolist()


def play_out(env, choose):
    rewards = {}
    for agent in env.agent_iter():
        observation, rewards[agent], done, _, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        env.step(None if done else choose(agent))
    return [rewards[agent] for agent in env.possible_agents]


# Once the hand is over nobody has a legal action.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_pettingzoos_own_checks_pass(game, players):
    env = make_env(game, players)
    for seed, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seed)
    api_test(env, num_cycles=100)
    seed_test(partial(make_env, game, players), num_cycles=100)
    render_test(partial(make_env, game, players))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_wild_play_with_short_stacks_fits_and_no_two_decisions_look_alike(game, players):
    chance = random.Random(players)

    def choose(_agent):
        seen.append(env.last()[0]["observation"].tobytes())
        actions = legal(env)
        assert len(actions) == len(env.view(env.agent_selection).legal_moves)
        assert [env.action_of(env.move_of(action)) for action in actions] == actions
        return chance.choice(actions[1:] or actions)

    for seed in range(3):
        stacks = [chance.randint(20, 25 + 200 * seed) for _ in range(players)]
        env, seen = make_env(game, stacks=stacks), []
        env.reset(seed=seed)
        rewards, ends = play_out(env, choose), env.view("player_0").stacks
        assert rewards == [(end - start) / 10 for start, end in zip(stacks, ends, strict=True)]
        assert len(set(seen)) == len(seen)


@pytest.mark.parametrize("game", GAMES)
def test_a_built_in_bot_can_take_a_seat(game):
    env, bot = make_env(game, 2), make_bot("loose", seed=1)

    def choose(agent):
        move = bot.act(env.view(agent))
        action = env.action_of(move)
        same = env.move_of(action)
        assert (same.action, sorted(same.cards)) == (move.action, sorted(move.cards))
        assert game != "baibuu" or {*same.cards[:2]} == {*move.cards[:2]}
        return action

    for seed in range(5):
        env.reset(seed=seed)
        assert any(play_out(env, choose)) or game == "baibuu"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_hidden_cards_never_change_what_is_observed_or_drawn(game, seed):
    def watch(deck):
        env, chance, observations = make_env(game, 3, render_mode="ansi"), random.Random(seed), []
        env.reset(seed=seed, options={"deck": deck})
        while not env.terminations["player_0"]:
            observed = env.observe("player_0")
            observations.append(([numbers.tolist() for numbers in observed.values()], env.render()))
            view = env.view("player_0")
            known = getattr(view, "seen", set(view.cards))
            env.step(0 if game == "baibuu" else chance.choice(legal(env)[1:] or legal(env)))
        return observations, known, env.view("player_1").cards

    deck = random.Random(seed).sample(DECK, 52)
    observations, known, theirs = watch(deck)
    unseen = [card for card in deck if card not in known]
    others = iter(unseen[1:] + unseen[:1])
    again, _, theirs_now = watch([card if card in known else next(others) for card in deck])
    assert theirs_now != theirs
    assert again == observations


def test_badugi_numbers_its_discards_by_the_sorted_hand():
    env = dealt("badugi", "Kh2cAs2d 3c4c5c6c 9s9h", "raise", "call")
    assert legal(env) == list(range(3, 19))
    assert str(env.move_of(3)) == "stand pat"
    assert env.action_of("discard 2d Kh") == 3 + 0b1100
    env.step(np.int64(3 + 0b1100))
    mine, theirs = parts(env, "player_0"), parts(env, "player_1")
    assert cards_in(mine["hand"]) == ["As", "2c", "9h", "9s"]
    assert cards_in(mine["dealt"]) == ["2c 2d Kh As", "9h 9s", "", ""]
    assert cards_in(mine["discards"]) == ["2d Kh", "", ""]
    assert np.argwhere(theirs["draws"]).tolist() == [[1, 0, 2]]
    assert np.argwhere(theirs["betting"]).tolist() == [[0, 0, 0, 2], [0, 1, 1, 1]]
    assert (theirs["position"].tolist(), theirs["street"].tolist()) == ([0, 1], [0, 1, 0, 0])
    assert env.render().splitlines() == [
        "First draw. Pot 40.",
        "  player_0: ?? ?? ?? ??, stack 980, drew 2",
        "> player_1: ?? ?? ?? ??, stack 980, raise to 20",
    ]


def test_razz_shows_boards_and_chips_from_the_observers_seat():
    env = dealt("razz", "As2d3h 7c8cKd 4s Qs", "bring in", "call", "bet", stacks=[200, 100])
    seen = parts(env, "player_1")
    assert [cards_in(rows)[:2] for rows in seen["up_cards"]] == [["Kd", "Qs"], ["3h", "4s"]]
    assert (seen["chips"] * 100).round().tolist() == [[93, 183], [0, 10], [7, 17]]
    assert (seen["pot"] * 100).round().tolist() == [24, 10]
    assert play_out(env, lambda _: 0) == [0.7, -0.7]


def test_gbu_shows_the_table_cards_and_what_they_took():
    env = dealt("gbu", "As2d3h 7c8cKd 9s 7d", "call", "check", "check", "check")
    seen = parts(env, "player_0")
    assert (cards_in(seen["board"]), cards_in(seen["lost"])) == (["9s", "7d", ""], ["", "7c"])


def test_bai_buu_is_six_ways_to_set_and_one_for_a_natural():
    env, counts = make_env("baibuu", 1), set()
    for seed in range(300):
        env.reset(seed=seed)
        counts.add(tuple(legal(env)))
        held = [Card(card) for card in cards_in(parts(env, "player_0")["hand"])]
        if len(legal(env)) == 6:
            assert env.action_of(f"set {held[3]} {held[1]}") == 4
    assert counts == {(0,), (0, 1, 2, 3, 4, 5)}


def test_one_seed_fixes_a_run_of_different_hands():
    def run():
        env = make_env("razz")
        return [env.reset(seed=seed) or env.view("player_0").cards for seed in (7, None, None)]

    assert run() == run()
    assert len(set(run())) == 3


def test_a_bad_action_is_explained_and_changes_nothing():
    env = dealt("razz", "As2d3h 7c8cKd")
    before = env.render()
    for action in (0, 3, -1):
        with pytest.raises(IllegalMoveError, match=r"only 1 \(bring in 5\), 2 \(complete to 10\)"):
            env.step(action)
    for action in (None, 1.0, "call"):
        with pytest.raises(InputError, match="An action is a whole number"):
            env.step(action)
    with pytest.raises(IllegalMoveError, match="bring it in"):
        env.action_of("fold")
    assert env.render() == before
    env.step(2)
    env.step(0)
    with pytest.raises(IllegalMoveError, match="hand is over"):
        env.step(1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: make_env("whist"), "no game"),
        (lambda: make_env("razz", 9), "2 to 8 players"),
        (lambda: make_env("gbu", stacks=5), "at least 20"),
        (lambda: make_env("gbu", render_mode="rgb_array"), "ansi or human"),
        (lambda: make_env("gbu").step(1), "call reset first"),
        (lambda: make_env("gbu").last(), "call reset first"),
        (lambda: make_env("gbu").action_of("call"), "call reset first"),
        (lambda: make_env("gbu").reset(seed="a"), "A seed is"),
        (lambda: make_env("gbu").reset(options="As"), "options are a dict"),
        (lambda: make_env("gbu").view("me"), "player_0 to player_5"),
    ],
)
def test_a_bad_call_names_its_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(InputError, match=r"\[rl\] extra"):
        make_env("razz")

"""One hand at a time behind PettingZoo's turn-based interface."""

import copy
import operator
import random
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from standpat.baibuu.stakes import BaiBuuStakes
from standpat.baibuu.view import BaiBuuView
from standpat.bots.roster import Bot, make_bot
from standpat.core.cards import UNKNOWN
from standpat.core.errors import IllegalMoveError, InputError, quoted
from standpat.core.hand import Hand, require_chips, require_seat
from standpat.core.moves import Move, checked
from standpat.games.arguments import described
from standpat.games.catalog import GameName, find_game
from standpat.games.dealing import deal
from standpat.matches.rl.actions import action_count, choices, number_of
from standpat.matches.rl.observing import CHIPS_TO_ONE, parts_of
from standpat.poker.stakes import Stakes
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView

_LEAST_BETS = 2  # With a shorter stack, the blinds could end a hand before anyone had moved.
_RENDER_MODES = ["ansi", "human"]


class Environment(AECEnv):  # type: ignore[misc]
    """``player_N`` has seat N. Everyone is rewarded, and done, when the hand ends."""

    def __init__(
        self,
        game: GameName,
        players: int | None,
        stacks: int | Sequence[int],
        render_mode: str | None,
        stakes: Stakes | BaiBuuStakes | None = None,
        opponents: str | Mapping[int, str] | None = None,
    ) -> None:
        super().__init__()
        self._game = find_game(game)
        sample = deal(self._game, players, stacks=stacks, stakes=stakes, seed=0)
        self._stacks, self._stakes = sample.starting_stacks, sample.view(0).stakes
        is_poker = isinstance(self._stakes, Stakes)
        self._bet: int = self._stakes.small_bet if is_poker else self._stakes.min_wager
        self._actions = action_count(self._game, is_poker and self._stakes.limit == "fixed")
        require_chips("A stack in an environment", min(self._stacks), _LEAST_BETS * self._bet)
        self._opponents = _opponents(opponents, len(self._stacks))
        seats = (seat for seat in range(len(self._stacks)) if seat not in self._opponents)
        self._seats = {f"player_{seat}": seat for seat in seats}
        self._bots: dict[int, Bot] = {}
        if not isinstance(render_mode, str | None) or render_mode not in (None, *_RENDER_MODES):
            raise InputError(f"The render mode must be ansi or human, not {quoted(render_mode)}.")
        self.render_mode = render_mode
        self.metadata = {
            "name": f"standpat_{self._game.key}_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = list(self._seats)
        parts = parts_of(sample.view(0))
        self.parts = {name: part.shape for name, part in parts.items()}
        most = dict.fromkeys(("chips", "pot"), sum(self._stacks) / CHIPS_TO_ONE)
        highs = [np.full(part.size, most.get(name, 1), np.float32) for name, part in parts.items()]
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, np.concatenate(highs), dtype=np.float32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(self._actions) for agent in self.possible_agents
        }
        self.agents: list[str] = []
        self._seeds = random.Random()
        self.agent_selection = self.possible_agents[0]
        self._dealt: Hand[Any] | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes the hands of later resets too. The option ``deck`` is as for ``deal``."""
        if not isinstance(options, Mapping | None):
            raise InputError(f"The options are a dict, not {described(options)}.")
        if seed is not None:
            self._seeds.seed(_whole(seed, "A seed"))
        deck, seed = (options or {}).get("deck", ()), self._seeds.getrandbits(64)
        hand = deal(self._game, stacks=self._stacks, stakes=self._stakes, seed=seed, deck=deck)
        self._dealt = hand
        self._bots = {
            seat: make_bot(name, self._seeds.getrandbits(64))
            for seat, name in self._opponents.items()
        }
        if not isinstance(self._game, Variant):
            for _ in self._stacks:
                hand.play("wager")  # It comes before any card, so it only scales the reward.
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._play_on(hand)

    def _play_on(self, hand: Hand[Any]) -> None:
        """Until an agent has a decision. The opponents may end a hand before any has had one."""
        while (seat := hand.turn) in self._bots:
            hand.play(self._bots[seat].act(hand.view(seat)))
        if hand.turn is None:
            for agent, seat in self._seats.items():
                self.rewards[agent], self.terminations[agent] = hand.payoffs[seat] / self._bet, True
            self._accumulate_rewards()
        self.agent_selection = self.agents[0] if hand.turn is None else f"player_{hand.turn}"

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = self.view(agent)
        mask = np.zeros(self._actions, np.int8)
        if agent == self.agent_selection:
            mask[list(choices(view))] = 1
        numbers = np.concatenate([part.ravel() for part in parts_of(view).values()])
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """A refused action changes nothing."""
        hand = self._hand
        if hand.is_over:
            if action is not None or not self.agents:
                raise IllegalMoveError("The hand is over. Each agent steps with None, then reset.")
            self._was_dead_step(None)
            return
        hand.play(self.move_of(action))
        self._play_on(hand)
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> PokerView | BaiBuuView:
        """What the agent knows, in the form that a bot takes."""
        if agent not in self.possible_agents:
            names = self.possible_agents
            listed = ", ".join(names) if self._opponents else f"player_0 to {names[-1]}"
            raise InputError(f"There is no agent {quoted(agent)}: they are {listed}.")
        view: PokerView | BaiBuuView = self._hand.view(self._seats[agent])
        return view

    def move_of(self, action: int | None) -> Move:
        """The move that an action would be for the agent to act."""
        if self._hand.is_over:
            raise IllegalMoveError("The hand is over.")
        legal, number = choices(self.view(self.agent_selection)), _whole(action, "An action")
        if number not in legal:
            offer = ", ".join(f"{number} ({move})" for number, move in sorted(legal.items()))
            raise IllegalMoveError(
                f"{self.agent_selection} can't take action {number} now, only {offer}."
            )
        return legal[number]

    def action_of(self, move: Move | str) -> int:
        """The action that makes a move, such as a bot's, for the agent to act."""
        view, move = self.view(self.agent_selection), checked(move)
        if move not in view.legal_moves:
            # The engine knows every way to say a move, and why it is refused.
            trial = copy.deepcopy(self._hand)
            trial.play(move)
            _, move = trial.moves[-1]
        return number_of(move, view)

    def render(self) -> str | None:
        """The table as a watcher sees it."""
        text = "\n".join(self._lines(self._hand.view(None)))
        if self.render_mode == "human":
            print(text)
            return None
        return text

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _hand(self) -> Hand[Any]:
        if self._dealt is None:
            raise InputError("No hand has been dealt: call reset first.")
        return self._dealt

    def _lines(self, view: PokerView | BaiBuuView) -> list[str]:
        if isinstance(view, PokerView):
            board = f" Board {' '.join(view.board)}." if view.board else ""
            lines = [f"{view.round}. Pot {view.pot}.{board}"]
        else:
            lines = [f"House: {' '.join(view.house.cards if view.house else [UNKNOWN] * 4)}"]
        latest = dict(self._hand.moves)
        for seat in range(len(self._stacks)):
            agent = self._opponents.get(seat, f"player_{seat}")
            notes = [" ".join(view.hands[seat]) or "no cards", f"stack {view.stacks[seat]}"]
            if move := latest.get(seat):
                # The cards of a discard or a setting are private.
                drew = move.action == "discard"
                notes.append(f"drew {len(move.cards)}" if drew else str(move._replace(cards=())))
            if isinstance(view, PokerView) and seat in view.forced_out:
                notes.append("forced out")
            lines.append(f"{'>' if seat == self._hand.turn else ' '} {agent}: {', '.join(notes)}")
        return lines


def _opponents(given: str | Mapping[int, str] | None, seats: int) -> dict[int, str]:
    if not isinstance(given, str | Mapping | None):
        raise InputError(f"Opponents are a bot's name or a dict by seat, not {described(given)}.")
    named = dict.fromkeys(range(1, seats), given) if isinstance(given, str) else given or {}
    for name in [given] if isinstance(given, str) else named.values():
        make_bot(name)
    opponents = {require_seat(seat, seats): name for seat, name in named.items()}
    if len(opponents) == seats:
        raise InputError("Every seat has an opponent in it: leave one for an agent.")
    return opponents


def _whole(number: Any, what: str) -> int:
    try:
        return operator.index(number)
    except TypeError:
        raise InputError(f"{what} is a whole number, not {quoted(number)}.") from None

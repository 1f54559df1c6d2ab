"""A poker decision that the coach can judge: its moves, the strategy's mix, and who matters."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

from standpat.bots.strong import Strong
from standpat.coach.results import Basis
from standpat.coach.wording import label_of
from standpat.core.cards import UNKNOWN, Card
from standpat.core.moves import RAISES, STAND_PAT, Move
from standpat.games.extras import extra
from standpat.kernels.limit_engine.converting import choice_of, hand_of, is_regular
from standpat.kernels.limit_engine.hand import HandRecord
from standpat.poker.steps import Bet, Opener
from standpat.poker.view import PokerView
from standpat.rankings import ace_to_five
from standpat.solver.refusals import cannot_judge
from standpat.solver.strategies import Strategy, strategy_for_rollouts

_THIN = 0.7
_ODD_STAKES = (
    "These stakes are unlike any that the strategy was trained on, so it is a rough guide."
)


@dataclass(frozen=True)
class Spot:
    """``against`` is the opponents who have come into the pot, or else the likeliest to.

    Where there is a side pot, it is only those who can win that. A game's ``coach`` extra gives
    this class as ``SPOT``, or for a game with draws a subclass that knows them.
    """

    view: PokerView
    seat: int
    hand: HandRecord
    mix: dict[Move, float]
    against: list[int]
    rival: int
    strategy: Strategy  # What plays the hand out.
    for_side_pot: bool
    currency: str = ""

    def label(self, move: Move) -> str:
        return label_of(move, self.view.setup.decimals, self.currency)

    @property
    def is_last_round(self) -> bool:
        rounds = sum(isinstance(step, Bet) for step in self.view.setup.variant.steps)
        return self.view.street == rounds - 1

    def standing(self, equity: float) -> Literal["ahead", "thin", "behind"]:
        fair_shares = equity * (len(self.against) + 1)
        return "ahead" if fair_shares >= 1 else "thin" if fair_shares >= _THIN else "behind"

    @property
    def is_draw(self) -> bool:
        return STAND_PAT in self.view.legal_moves

    @property
    def is_unopened(self) -> bool:
        return not self.view.street and not _entered(self.view)

    @property
    def notes(self) -> tuple[str, ...]:
        hand, bet = self.hand, self.hand.small_bet
        usual = 3 * bet <= 2 * hand.big_bet <= 5 * bet and 2 * hand.ante <= bet
        if self.view.setup.variant.has_blinds:
            usual = usual and bet <= 2 * hand.big_blind <= 3 * bet
        return () if usual else (_ODD_STAKES,)

    @property
    def basis(self) -> Basis:
        """A pot that others have left is not the heads-up game: ranges differ, and so does it."""
        trained = self.strategy.players == (2, 2) and not self.notes
        return "heads-up strategy" if len(self.view.hands) == 2 and trained else "estimate"

    def sensible_moves(self) -> list[Move]:
        """Those worth valuing unasked."""
        return list(self.view.legal_moves)

    def made_hand(self) -> tuple[Card, ...]:
        """At a draw, the cards of a hand that needs none, highest first."""
        return ()

    def offered(self, move: Move) -> Move:
        """The legal move that is this one, if there is one."""
        alike = (
            legal
            for legal in self.view.legal_moves
            if choice_of(legal) == choice_of(move) and set(legal.cards) == set(move.cards)
        )
        return next(alike, move)

    def is_snow(self, move: Move) -> bool:
        return move == STAND_PAT and not self.made_hand()

    def is_mixed_in(self, move: Move) -> bool:
        return self.effect(move) in map(self.effect, self.mix)

    def effect(self, move: Move) -> Hashable:
        """Equal for moves that are one play."""
        return choice_of(move)

    def kept(self, move: Move) -> list[Card]:
        return [card for card in self.view.cards if card not in move.cards]


def spot_of(view: PokerView) -> Spot:
    assert view.seat is not None
    _require_judgeable(view, view.seat)
    hand = hand_of(view)
    chances = Strong().chances(view) if hand else None
    if not hand or not chances:
        raise cannot_judge("unknown-play", view.setup.variant)
    others = [seat for seat in view.live if seat != view.seat]
    against = others if view.street else _entered(view)
    put_in = view.chips.put_in
    staked = put_in[view.seat] + view.to_call
    deep = [seat for seat in against if view.stacks[seat] or put_in[seat] >= staked]
    side = 0 < len(deep) < len(against)
    against = deep if side else against
    rival = max(against or others, key=lambda seat: _threat(view, seat))
    strategy = strategy_for_rollouts(view)
    kind: type[Spot] = extra(view.setup.variant, "coach").SPOT
    return kind(view, view.seat, hand, dict(chances), against or [rival], rival, strategy, side)


def _require_judgeable(view: PokerView, seat: int) -> None:
    if not is_regular(view.setup):
        raise cannot_judge("forced-bets", view.setup.variant)
    if UNKNOWN in view.cards:
        raise cannot_judge("unknown-cards", view.setup.variant, view.setup.names[seat])


def _entered(view: PokerView) -> list[int]:
    willing = {act.seat for act in view.actions[0] if act.action in (*RAISES, "call", "check")}
    return [seat for seat in view.live if seat in willing and seat != view.seat]


def _threat(view: PokerView, seat: int) -> tuple[int, ...]:
    """A pat hand, then whoever raised last, then the best board, then the big blind."""
    acts = [act for street in view.actions for act in street]
    raised = [n for n, act in enumerate(acts) if act.seat == seat and act.action in RAISES]
    by_board = any(bet.opener is Opener.LOWEST_BOARD for bet in view.setup.variant.steps_of(Bet))
    board = ace_to_five.strength(view.up_cards[seat]) if by_board else 0
    return view.draws[seat][-1:] == [0], max(raised, default=-1), board, view.bets[seat]

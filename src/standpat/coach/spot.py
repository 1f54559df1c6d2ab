"""A poker decision that the coach can judge: its moves, the strategy's mix, and who matters."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from standpat.coach.results import Basis
from standpat.coach.wording import label_of
from standpat.core.cards import DECK, UNKNOWN, Card
from standpat.core.moves import RAISES, STAND_PAT, Move
from standpat.games.extras import extra
from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.bitsets import count
from standpat.kernels.limit_engine.converting import choice_of
from standpat.poker.steps import Bet, Opener
from standpat.poker.view import PokerView
from standpat.rankings import ace_to_five
from standpat.solver.opponents import Opponent
from standpat.solver.position import Position
from standpat.solver.real_cards import mix_of
from standpat.solver.refusals import cannot_judge
from standpat.solver.showdown import is_last_round
from standpat.solver.strategies import strategy_for_rollouts
from standpat.solver.study import Study, study_of

Aim = Literal["value", "thin", "bluff", "trap", "snow", "plain"]
PLAYED = 0.25  # Of the strategy's mix, for a play to be one of its own.

_RAREST = 0.005  # A solve leaves every play a trace of a chance.
_THIN = 0.85  # Of a fair share of the pot.
# How far from a fair share to the whole pot a hand's equity must be: heads-up, 0.2 is 60%.
_FOR_VALUE, _TO_BET, _TO_RAISE = 0.1, 0.2, 0.4
_TO_TRAP_AT_FIRST, _TO_TRAP = 0.3, 0.6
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
    study: Study
    mix: dict[Move, float]
    against: list[int]
    rival: int
    for_side_pot: bool
    currency: str
    opponent: Opponent | None

    def label(self, move: Move) -> str:
        return label_of(move, self.view.setup.decimals, self.currency)

    @property
    def position(self) -> Position:
        return self.study.position

    @property
    def is_last_round(self) -> bool:
        return is_last_round(self.position.hand)

    @property
    def is_draw(self) -> bool:
        return STAND_PAT in self.view.legal_moves

    @property
    def is_unopened(self) -> bool:
        return not self.view.street and not _entered(self.view)

    @property
    def unseen(self) -> list[Card]:
        seen = self.view.seen
        return [card for card in DECK if card not in seen]

    @property
    def notes(self) -> tuple[str, ...]:
        hand = self.position.hand
        bet = hand.small_bet
        usual = 3 * bet <= 2 * hand.big_bet <= 5 * bet and 2 * hand.ante <= bet
        if self.view.setup.variant.has_blinds:
            usual = usual and bet <= 2 * hand.big_blind <= 3 * bet
        return () if usual or self.study.basis == "solved" else (_ODD_STAKES,)

    @property
    def basis(self) -> Basis:
        """A pot that others have left is not the heads-up game: ranges differ, and so does it."""
        if self.study.basis != "estimate" or len(self.view.hands) > 2 or self.notes:
            return self.study.basis
        is_own = strategy_for_rollouts(self.position.public).players == (2, 2)
        return "heads-up strategy" if is_own else "estimate"

    def lead(self, equity: float) -> float:
        """0 for a fair share of the pot, and 1 for all of it."""
        fair = 1 / (len(self.against) + 1)
        return (equity - fair) / (1 - fair)

    def is_ahead(self, equity: float) -> bool:
        """Or so nearly that a bet is no bluff."""
        return equity * (len(self.against) + 1) >= _THIN

    def is_worth_betting(self, equity: float) -> bool:
        return self.lead(equity) >= (_TO_RAISE if self.view.to_call else _TO_BET)

    def aim(self, move: Move, equity: float) -> Aim:
        """What a player would say that the move is for."""
        if move.action in RAISES:
            if not self.is_ahead(equity):
                return "bluff"
            return "value" if self.lead(equity) >= _FOR_VALUE else "thin"
        can_raise = any(legal.action in RAISES for legal in self.view.legal_moves)
        ends_the_hand = self.is_last_round and count(self.position.hand.queue) == 1
        if move.action in ("fold", "bring in") or not can_raise or ends_the_hand:
            return "plain"
        is_strong = self.lead(equity) >= (_TO_TRAP if self.view.street else _TO_TRAP_AT_FIRST)
        return "trap" if is_strong and self.is_worth_betting(equity) else "plain"

    def is_plain(self, move: Move, aim: Aim) -> bool:
        """Other plays gain only by how the opponents answer them."""
        if move.action in RAISES and self.is_unopened and self.mix.get(move, 0) >= PLAYED:
            return True  # The usual way into a pot, even as a steal.
        return aim in ("value", "plain") or (aim == "thin" and self.study.basis != "estimate")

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

    def kept(self, move: Move | None) -> list[Card]:
        return [card for card in self.view.cards if not move or card not in move.cards]

    def any_holding(self, seat: int) -> Floats:
        """The range of an opponent whose bets say nothing."""
        return (self.position.holdings(seat).deals > 0).astype(float)


def spot_of(
    view: PokerView,
    currency: str = "",
    opponent: Opponent | None = None,
    study: Study | None = None,
) -> Spot:
    """A ``study`` of the view's decision, such as one with edited ranges, replaces the usual."""
    assert view.seat is not None
    if UNKNOWN in view.cards:
        raise cannot_judge("unknown-cards", view.setup.variant, view.setup.names[view.seat])
    study = study or study_of(view, opponent)
    others = [seat for seat in view.live if seat != view.seat]
    against = others if view.street else _entered(view)
    put_in = view.chips.put_in
    staked = put_in[view.seat] + view.to_call
    deep = [seat for seat in against if view.stacks[seat] or put_in[seat] >= staked]
    side = 0 < len(deep) < len(against)
    against = deep if side else against
    rival = _most_dangerous(view, against or others)
    kind: type[Spot] = extra(view.setup.variant, "coach").SPOT
    chances = mix_of(study.position, view)
    played = {move: chance for move, chance in chances.items() if chance >= _RAREST}
    mix = {move: chance / sum(played.values()) for move, chance in played.items()}
    return kind(view, view.seat, study, mix, against or [rival], rival, side, currency, opponent)


def _entered(view: PokerView) -> list[int]:
    willing = {act.seat for act in view.actions[0] if act.action in (*RAISES, "call", "check")}
    return [seat for seat in view.live if seat in willing and seat != view.seat]


def _most_dangerous(view: PokerView, seats: Sequence[int]) -> int:
    """The bettor, then a pat hand, the last raiser, the best board and the big blind."""
    acts = [act for street in view.actions for act in street]
    by_board = any(bet.opener is Opener.LOWEST_BOARD for bet in view.setup.variant.steps_of(Bet))
    raisers = [act.seat for act in view.actions[-1] if act.action in RAISES]

    def threat(seat: int) -> tuple[int, ...]:
        raised = [n for n, act in enumerate(acts) if act.seat == seat and act.action in RAISES]
        board = ace_to_five.strength(view.up_cards[seat]) if by_board else 0
        is_pat = view.draws[seat][-1:] == [0]
        return raisers[-1:] == [seat], is_pat, max(raised, default=-1), board, view.bets[seat]

    return max(seats, key=threat)

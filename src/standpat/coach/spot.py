"""A poker decision that the coach can judge: its moves, the strategy's mix, and who matters."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

from standpat.bots.strong import Strong
from standpat.coach.results import Basis, CannotJudgeError, require_fixed_limit
from standpat.coach.wording import label_of
from standpat.core.cards import UNKNOWN, Card
from standpat.core.moves import RAISES, STAND_PAT, Move
from standpat.kernels.limit_engine.games import choice_of, hand_of, is_regular
from standpat.kernels.limit_engine.hand import FlatHand
from standpat.poker.steps import Bet
from standpat.poker.view import PokerView
from standpat.rankings import ace_to_five, badugi
from standpat.solver.strategies import shipped_for
from standpat.solver.tabular import HeadsUpTable
from standpat.solver.tabular.following import is_this_game
from standpat.solver.tabular.values import discards

_THIN = 0.7
_EVERY_CAP = 24  # Small bets.
_ODD_STAKES = (
    "These stakes are unlike any that the strategy was trained on, so it is a rough guide."
)
_UNKNOWN_PLAY = (
    "The play so far departs from the rules that the coach knows, such as in who acted first."
)


@dataclass(frozen=True)
class Spot:
    """``against`` is the opponents who have come into the pot, or else the likeliest to.

    Where there is a side pot, it is only those who can win that.
    """

    view: PokerView
    seat: int
    hand: FlatHand
    mix: dict[Move, float]
    against: list[int]
    rival: int
    uses_table: bool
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
        trained = self.uses_table or (self.view.game != "badugi" and not self.notes)
        return "heads-up strategy" if len(self.view.hands) == 2 and trained else "estimate"

    def sensible_moves(self) -> list[Move]:
        """Every bet. Of draws, the best cards to keep for each number that could be wanted."""
        if not self.is_draw:
            return list(self.view.legal_moves)
        spare = 4 - len(badugi.counting_cards(self.view.cards))
        moves = {len(move.cards): move for move in self.mix} | {0: STAND_PAT}
        for count in range(max(spare, 1), min(spare + 1 + (not spare), 4) + 1):
            moves.setdefault(count, Move("discard", None, discards(self.view.cards, count)))
        return [self.offered(moves[count]) for count in sorted(moves)]

    def offered(self, move: Move) -> Move:
        """The legal move that is this one, if there is one."""
        alike = (
            legal
            for legal in self.view.legal_moves
            if choice_of(legal) == choice_of(move) and set(legal.cards) == set(move.cards)
        )
        return next(alike, move)

    def is_snow(self, move: Move) -> bool:
        return move == STAND_PAT and len(badugi.counting_cards(self.view.cards)) < 4

    def is_mixed_in(self, move: Move) -> bool:
        return self._effect(move) in map(self._effect, self.mix)

    def _effect(self, move: Move) -> Hashable:
        """Two draws are one play if they keep the same ranks, whatever the suits."""
        counting = badugi.counting_cards(self.kept(move)) if move.cards else ()
        return choice_of(move), *(card.rank for card in counting)

    def kept(self, move: Move) -> list[Card]:
        return [card for card in self.view.cards if card not in move.cards]


def spot_of(view: PokerView) -> Spot:
    assert view.seat is not None
    _require_judgeable(view, view.seat)
    hand = hand_of(view)
    chances = Strong().chances(view) if hand else None
    if not hand or not chances:
        raise CannotJudgeError(_UNKNOWN_PLAY)
    others = [seat for seat in view.live if seat != view.seat]
    against = others if view.street else _entered(view)
    put_in = view.chips.put_in
    staked = put_in[view.seat] + view.to_call
    deep = [seat for seat in against if view.stacks[seat] or put_in[seat] >= staked]
    side = 0 < len(deep) < len(against)
    against = deep if side else against
    rival = max(against or others, key=lambda seat: _threat(view, seat))
    table = _uses_table(view)
    return Spot(view, view.seat, hand, dict(chances), against or [rival], rival, table, side)


def _require_judgeable(view: PokerView, seat: int) -> None:
    require_fixed_limit(view.stakes.limit)
    if not is_regular(view.setup):
        raise CannotJudgeError("The coach does not know straddles, dead blinds or uneven antes.")
    if UNKNOWN in view.cards:
        raise CannotJudgeError(f"{view.setup.names[seat]}'s own cards are not known.")


def _entered(view: PokerView) -> list[int]:
    willing = {act.seat for act in view.actions[0] if act.action in (*RAISES, "call", "check")}
    return [seat for seat in view.live if seat in willing and seat != view.seat]


def _threat(view: PokerView, seat: int) -> tuple[int, ...]:
    """A pat hand, then whoever raised last, then the best board, then the big blind."""
    acts = [act for street in view.actions for act in street]
    raised = [n for n, act in enumerate(acts) if act.seat == seat and act.action in RAISES]
    board = ace_to_five.strength(view.up_cards[seat]) if view.game == "razz" else 0
    return view.draws[seat][-1:] == [0], max(raised, default=-1), board, view.bets[seat]


def _uses_table(view: PokerView) -> bool:
    """The table has no all-ins, so hands are played out by it only where there can be none."""
    if view.game != "badugi" or len(view.hands) != 2:
        return False
    table = next(shipped_for("badugi", 2))
    deep = min(view.setup.stacks) >= _EVERY_CAP * view.stakes.small_bet
    return deep and isinstance(table, HeadsUpTable) and is_this_game(table.tree, view)

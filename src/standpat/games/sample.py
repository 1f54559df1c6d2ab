"""A hand to show a host how their game goes. Nobody folds, so that every step is seen."""

import random
from dataclasses import dataclass, field

from standpat.core.cards import DECK, Card
from standpat.core.moves import Move
from standpat.games.dealing import deal
from standpat.poker import events as ev
from standpat.poker.steps import Draw
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView
from standpat.rankings.value import HandValue

_PLAYERS = 3
_TRIALS = 7  # Replacements tried for each card at a draw.


@dataclass
class Holding:
    down: list[Card] = field(default_factory=list)
    up: list[Card] = field(default_factory=list)
    new: list[Card] = field(default_factory=list)
    thrown: tuple[Card, ...] | None = None  # Empty for standing pat.
    lost: tuple[Card, ...] = ()
    is_out: bool = False


@dataclass
class SampleStreet:
    name: str
    holdings: dict[int, Holding]  # By seat, for those who began the street.
    board: list[Card] = field(default_factory=list)
    shared: list[Card] = field(default_factory=list)
    wild: str | None = None
    opener: int | None = None
    brings_in: bool = False


@dataclass(frozen=True)
class Result:
    seat: int
    cards: list[Card]
    values: list[HandValue | None]  # By half. None does not qualify.
    won: int


@dataclass(frozen=True)
class Sample:
    streets: list[SampleStreet]
    results: list[Result]
    pot: int
    wild: str | None


def sample_hand(variant: Variant, seed: int) -> Sample:
    events, view = _played(variant, seed)
    streets: list[SampleStreet] = []
    won = [0] * len(view.hands)
    for event in events:
        view.tell(event)
        if isinstance(event, ev.Won):
            for seat, chips in event.shares:
                won[seat] += chips
        elif isinstance(event, ev.Began) and event.step < len(variant.steps) - 1:
            streets.append(SampleStreet(event.name, {seat: Holding() for seat in view.live}))
        if streets:
            _note(streets[-1], event, view)
    results = []
    for seat, chips in enumerate(won):
        if seat in view.live or chips:
            cards = view.hands[seat] + view.shared
            values = [half.value(cards, view.wild) for half in variant.halves] if cards else []
            results.append(Result(seat, cards, values, chips))
    return Sample(streets, results, sum(won), view.wild)


def _played(variant: Variant, seed: int) -> tuple[list[ev.Event], PokerView]:
    """Every event, hidden cards and all, and a view that has yet to be told any."""
    players = min(max(_PLAYERS, variant.least), variant.most)
    hand, chance = deal(variant, players, seed=seed), random.Random(seed)
    while hand.waiting_for:
        view = hand.view(seat := hand.waiting_for[0])
        moves = {move.action: move for move in view.legal_moves}
        if "stand pat" in moves:
            cards = _worth_changing(view, seat, chance)
            hand.play(Move("discard", cards=cards) if cards else moves["stand pat"])
        else:
            cheapest = next(move for move in view.legal_moves if move.action != "fold")
            bet = moves.get("bet") if view.stakes.limit == "fixed" else None
            hand.play(bet or moves.get("check") or moves.get("call") or cheapest)
    state = hand.state  # type: ignore[attr-defined]
    return state.events, PokerView(state.setup, None)


def _worth_changing(view: PokerView, seat: int, chance: random.Random) -> tuple[Card, ...]:
    """Those that most replacements would not make worse. It need only look sensible."""
    variant, cards = view.setup.variant, view.hands[seat] + view.shared
    step = variant.steps[view.step]
    assert isinstance(step, Draw)
    value = variant.halves[0].ranking.value
    now = value(cards, view.wild)
    others = chance.sample([card for card in DECK if card not in cards], _TRIALS)
    gains = {card: _TRIALS + 1 for card in view.hands[seat] if card not in view.up_cards[seat]}
    for card in gains:
        if card in now.plays:  # Tried without the rest, as large hands are slow to rank.
            kept = [each for each in now.plays if each != card]
            tried = (value([*kept, new], view.wild) for new in others)
            gains[card] = sum(each >= now for each in tried)
    poor = [card for card in gains if 2 * gains[card] > _TRIALS]
    return tuple(sorted(poor, key=lambda card: -gains[card])[: step.up_to])


def _note(street: SampleStreet, event: ev.Event, view: PokerView) -> None:
    match event:
        case ev.Dealt(seat, down, up):
            street.holdings[seat].new += down + up
        case ev.Drew(seat, cards):
            street.holdings[seat].thrown = cards
        case ev.Lost(seat, cards):
            street.holdings[seat].lost = cards
        case ev.ForcedOut(seat):
            street.holdings[seat].is_out = True
        case ev.Acted(seat, action, _, _) if street.opener is None:
            street.opener, street.brings_in = seat, action == "bring in"
    street.board, street.shared, street.wild = list(view.board), list(view.shared), view.wild
    for seat, holding in street.holdings.items():
        holding.up = list(view.up_cards[seat])
        holding.down = [card for card in view.hands[seat] if card not in holding.up]

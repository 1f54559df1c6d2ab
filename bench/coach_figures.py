"""A reason's figures worked out afresh: real hands from the range, put to the public calculator."""

from collections.abc import Callable, Sequence
from itertools import combinations

import numpy as np

from standpat import Advice, Card, Move, equity
from standpat.core.cards import DECK, UNKNOWN
from standpat.core.moves import RAISES
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.odds.batch import rank_many
from standpat.poker import events as ev
from standpat.poker.steps import Draw, Effect
from standpat.poker.view import PokerView
from standpat.rankings.badugi import counting_cards
from standpat.solver.study import study_of
from standpat.solver.worths import of_moves

Figure = Callable[..., bool]

_TRIED, _HANDS, _DEALS = 200_000, 48, 1000
_SLACK = 0.08  # The error of so few hands.
_WORDS = {"under 1%": 0.003, "over 99%": 0.997}


def near(written: str, share: float, slack: float = 0.00501) -> bool:
    return abs(share_of(written) - share) <= slack


def share_of(written: str) -> float:
    return _WORDS.get(written) or int(written.removesuffix("%")) / 100


class Check:
    """For a pot with two players left, which somebody has entered."""

    @staticmethod
    def fits(view: PokerView) -> bool:
        raised = any(act.action in RAISES for act in view.actions[0])
        return len(view.live) == 2 and (raised or view.street > 0)

    def __init__(self, view: PokerView, advice: Advice) -> None:
        assert view.seat is not None
        self._view, self._seat, self._best = view, view.seat, advice.best.move
        (self._other,) = set(view.live) - {view.seat}
        self._study, self._game = study_of(view), view.setup.variant
        self._unseen = [card for card in DECK if card not in view.seen]
        self._draws = len(self._game.steps_of(Draw)) - len(view.draws[self._seat])
        self._hands = self._from_the_range()

    def _from_the_range(self) -> list[list[Card]]:
        """Deals, weighed by the range, and then taken evenly from the worst to the best."""
        view, position, other = self._view, self._study.position, self._other
        hidden, chance = view.hands[other].count(UNKNOWN), np.random.default_rng(0)
        if not hidden:
            return [[]]
        codes = np.array([card.code for card in self._unseen])
        if hidden > 3:
            rows = np.sort(chance.choice(codes, (_TRIED, hidden)), 1)
        else:  # A sample would miss the few holdings that may make up most of a range.
            rows = np.array([*combinations(sorted(codes), hidden)])
        rows = rows[(np.diff(rows) > 0).all(1)]
        shown = np.array([card.code for card in (*view.up_cards[other], *view.board)], int)
        whole = np.hstack([rows, np.tile(shown, (len(rows), 1))])
        strengths = rank_many(self._game, whole, wild=view.wild)
        # With nothing face up, hands of one strength are one holding.
        kinds = strengths if self._game.steps_of(Draw) else np.arange(len(rows))
        _, firsts, alike = np.unique(kinds, return_index=True, return_inverse=True)
        downs = (bits_of(DECK[code] for code in row) for row in rows[firsts].tolist())
        places = np.array([position.model.place_of(position.hand, other, down) for down in downs])
        weights = position.weights(other) * (position.holdings(other).deals > 0)
        order = np.argsort(strengths, kind="stable")
        running = np.cumsum(weights[places[alike]][order])
        picks = order[running.searchsorted((np.arange(_HANDS) + 0.5) / _HANDS * running[-1])]
        return [[DECK[code] for code in row] for row in rows[picks].tolist()]

    def _as_dealt(self, seat: int, down: Sequence[Card]) -> list[Card]:
        view = self._view
        if self._game.steps_of(Draw):
            return [*down] or [*view.cards]
        turned = (event for event in view.events if isinstance(event, ev.Turned))
        taken = [event.card.rank for event in turned if event.effect is Effect.DISCARD]
        deals = (e for e in view.events if isinstance(e, ev.Dealt) and e.seat == seat)
        cards = [card for deal in deals for card in (*deal.down, *deal.up)]
        losses = (e for e in view.events if isinstance(e, ev.Lost) and e.seat == seat)
        lost = [card for loss in losses for card in loss.cards if card not in cards]
        hidden = iter([*lost, *sorted(down, key=lambda card: card.rank in taken)])
        return [next(hidden) if card is UNKNOWN else card for card in cards]

    def _share(self, move: Move, new: Card | None = None) -> float:
        view = self._view
        own = [card for card in self._as_dealt(self._seat, ()) if card not in move.cards]
        own += [new] if new else []
        done = ":pat" + ":K" * (self._draws - 1)  # For a hand that has had this draw.
        is_draw = move.action in ("discard", "stand pat")
        mine = "".join(own).ljust(2 * len(view.cards), "*").replace("**", "?") + done * is_draw
        has_drawn = len(view.draws[self._other]) > len(view.draws[self._seat])
        shares: list[float] = []
        for down in (down for down in self._hands if new not in down):
            theirs = self._as_dealt(self._other, down)
            odds = equity(
                self._game,
                [mine, "".join(theirs) + done * has_drawn],
                dead="".join(view.seen.difference(own, theirs, view.board)),
                board="".join(view.board),
                draws=self._draws if self._game.steps_of(Draw) else None,
                samples=_DEALS,
                seed=len(shares),
                threads=1,
            )
            shares.append(odds.players[0].equity)
        return float(np.mean(shares)) if shares else 0.0

    def equity(self, written: str, move: Move) -> bool:
        return near(written, self._share(move), _SLACK)

    def outs(self, number: int) -> bool:
        """The worst of that many best cards must win."""
        cards, move = self._view.cards, self._best
        if self._game.steps_of(Draw):
            spare = set(move.cards) or set(cards).difference(counting_cards(cards))
            cards, move = (*set(cards) - spare,), Move("discard", None, (*spare,))
        ranked = sorted(self._unseen, key=lambda new: self._game.value((*cards, new), None))
        return self._share(move, ranked[-number]) > 0.5 - _SLACK

    def holds(self, what: str, written: str) -> bool:
        lows = set(range(1, 9)) - {card.low for card in self._view.up_cards[self._other]}
        tests: dict[str, Callable[[list[Card]], bool]] = {
            "a badugi": lambda down: len(counting_cards(down)) == 4,
            "wild card": lambda down: any(c.rank in (self._view.wild or "") for c in down),
            "eight or lower": lambda down: len(lows & {card.low for card in down}) == 2,
        }
        (test,) = (test for start, test in tests.items() if what.startswith(start))
        return near(written, float(np.mean([*map(test, self._hands)])), 2 * _SLACK)

    def at_once(self, written: str) -> bool:
        return near(
            written, of_moves(self._study.position, self._view, [self._best])[self._best].at_once
        )

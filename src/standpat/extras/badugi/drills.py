"""Badugi's drills: which hand wins, and what to discard."""

from collections.abc import Callable
from itertools import combinations
from random import Random

from standpat.core.cards import Card, dashed, pretty
from standpat.practice.dealing import pairs_in, rainbow, some, twin, up_to
from standpat.practice.question import Cards, Drill, Pick, Question, Row, Theme, picked
from standpat.practice.showdown import Side, decider, lower_card, ranked, which_wins
from standpat.rankings.badugi import value
from standpat.rankings.value import HandValue
from standpat.scenes.words import in_a_sentence, listed

_COUNTS = ("no cards", "one card", "two cards", "three cards", "four cards")
# By the cards that count, the highest that nobody would think of throwing on the first draw.
_SURE_KEEPS = {2: 4, 3: 6, 4: 8}
_DISCARD = Pick("Discard", None, "Discard", "Stand pat")


def _clash(card: Card, plays: Cards) -> str:
    if same := next((other for other in plays if other.rank == card.rank), None):
        return f"{card.pretty} pairs {same.pretty}"
    same = next(other for other in plays if other.suit == card.suit)
    return f"{card.pretty} shares a suit with {same.pretty}"


def _clashes(cards: Cards, plays: Cards) -> str:
    return listed([_clash(card, plays) for card in cards if card not in plays])


def _why_wins(better: Side, worse: Side) -> str:
    ours, theirs = len(better.value.plays), len(worse.value.plays)
    if better.value == worse.value:
        spare = "" if ours == 4 else ", and a card that does not count breaks no tie"
        return f"Both play {dashed(better.value.plays)}. Suits never rank hands{spare}."
    if ours > theirs:
        return (
            f"{better.label} counts {_COUNTS[ours]}, and more cards beat fewer, however high. "
            f"In {worse.label}, {_clashes(worse.cards, worse.value.plays)}, which leaves "
            f"{_COUNTS[theirs]}."
        )
    both = "are badugis" if ours == 4 else f"count {_COUNTS[ours]}"
    return f"Both {both}. From the top down, {lower_card(better.value, worse.value)}."


def _wins(
    deal: Callable[[Random], tuple[Cards, Cards]], fits: Callable[[HandValue, HandValue], bool]
) -> Theme:
    def theme(rng: Random) -> Question | None:
        sides = ranked(rng, deal(rng), value)
        if sides and fits(sides[0].value, sides[1].value):
            return which_wins(*sides, _why_wins(*sides))
        return None

    return theme


def _badugis(rng: Random) -> tuple[Cards, Cards]:
    return rainbow(rng, 13), rainbow(rng, 13)


def _badugi_and_low(rng: Random) -> tuple[Cards, Cards]:
    return rainbow(rng, 13), some(rng, 4, up_to(6))


def _high_and_low(rng: Random) -> tuple[Cards, Cards]:
    return some(rng, 4), some(rng, 4, up_to(5))


def _close_badugis(rng: Random) -> tuple[Cards, Cards]:
    hand = rainbow(rng, 10)
    return hand, twin(rng, hand, 1, up_to(10))


def _close_draws(rng: Random) -> tuple[Cards, Cards]:
    hand = some(rng, 4, up_to(8))
    return hand, twin(rng, hand, rng.choice((1, 2)), up_to(9))


def _sized(ours: int, theirs: int, *deciders: int | None) -> Callable[[HandValue, HandValue], bool]:
    """The cards that count in each hand, and the places that may decide. None is a tie."""

    def fits(better: HandValue, worse: HandValue) -> bool:
        sizes = len(better.plays), len(worse.plays)
        return sizes == (ours, theirs) and (not deciders or decider(better, worse) in deciders)

    return fits


def _rough_beats_smooth(better: HandValue, worse: HandValue) -> bool:
    """The loser's cards add up to less, which tempts."""
    totals = [sum(card.low for card in hand.plays) for hand in (better, worse)]
    return len(worse.plays) == 4 and totals[0] > totals[1] + 2


WINS = Drill(
    "wins",
    "Which hand wins?",
    "Count the cards that play, and compare them from the top.",
    (
        (_wins(_badugis, _sized(4, 4, 0)), _wins(_badugi_and_low, _sized(4, 3))),
        (
            _wins(_high_and_low, _sized(3, 2)),
            _wins(_high_and_low, _sized(3, 3, 0)),
            _wins(_badugis, _rough_beats_smooth),
            _wins(_close_badugis, _sized(4, 4, 1)),
        ),
        (
            _wins(_close_badugis, _sized(4, 4, 2, 3, None)),
            _wins(_close_draws, _sized(3, 3, 0, 1)),
            _wins(_close_draws, _sized(3, 2)),
            _wins(_close_draws, _sized(3, 3, None)),
        ),
        (
            _wins(_close_draws, _sized(3, 3, 2)),
            _wins(_close_draws, _sized(3, 3, 1)),
            _wins(_close_draws, _sized(2, 2, 1, None)),
            _wins(_close_draws, _sized(3, 3, None)),
        ),
    ),
)


def _keeps(cards: Cards, size: int) -> list[HandValue]:
    """Each way to keep that many cards that all count."""
    return [kept for keep in combinations(cards, size) if len((kept := value(keep)).plays) == size]


def _is_beyond_doubt(cards: Cards, best: HandValue) -> bool:
    """Every card kept is low, and no other keep has a lower one in any place."""
    size = len(best.plays)
    return best.plays[0].low <= _SURE_KEEPS.get(size, 0) and all(
        ours.low <= theirs.low
        for other in _keeps(cards, size)
        for ours, theirs in zip(best.plays, other.plays, strict=True)
    )


def _why_discard(cards: Cards, best: HandValue, ways: list[Cards]) -> str:
    if len(best.plays) == 4:
        return (
            f"Four suits and four ranks make {in_a_sentence(best)}. It is too good to break, "
            "so stand pat."
        )
    others = " or ".join(pretty(way) for way in ways[1:])
    also = f" (throwing {others} is as good)" if others else ""
    return (
        f"{_clashes(cards, best.plays)}. Throw {pretty(ways[0])} and draw to "
        f"{dashed(best.plays)}{also}."
    )


def _discard(top: int, size: int, fits: Callable[[Cards, HandValue], bool]) -> Theme:
    def theme(rng: Random) -> Question | None:
        cards = rainbow(rng, top) if size == 4 else some(rng, 4, up_to(top))
        best = value(cards)
        if len(best.plays) != size or not fits(cards, best) or not _is_beyond_doubt(cards, best):
            return None
        keeps = [best.plays, *(kept.plays for kept in _keeps(cards, size) if kept == best)]
        ways = list(dict.fromkeys(tuple(c for c in cards if c not in keep) for keep in keeps))
        remarks = {
            picked(c for c in cards if c not in keep): f"You kept {in_a_sentence(value(keep))}."
            for count in range(1, 5)
            for keep in combinations(cards, count)
        }
        return Question(
            "It is the first draw, and you are not bluffing. What do you discard?",
            (Row("Your hand", cards, best.name, best.plays),),
            tuple(map(picked, ways)),
            _why_discard(cards, best, ways),
            pick=_DISCARD,
            remarks=remarks,
        )

    return theme


def _high_spares(cards: Cards, best: HandValue) -> bool:
    return all(card.low > 8 for card in cards if card not in best.plays)


def _low_spare(cards: Cards, best: HandValue) -> bool:
    """The card to throw is not the highest."""
    return any(card.low < best.plays[0].low for card in cards if card not in best.plays)


def _tangled(cards: Cards, best: HandValue) -> bool:
    """A pair, of which the suits let only one play."""
    return pairs_in(cards) > 0 and _keeps(cards, len(best.plays)).count(best) == 1


DISCARD = Drill(
    "discard",
    "What to discard",
    "Throw the paired and suited cards, and keep the lowest draw.",
    (
        (*[_discard(13, 3, _high_spares)] * 2, _discard(7, 4, lambda *_: True)),
        (
            _discard(8, 3, lambda cards, _: not pairs_in(cards)),
            _discard(6, 3, lambda cards, best: pairs_in(cards) > 0 and not _tangled(cards, best)),
            _discard(13, 2, _high_spares),
        ),
        (
            _discard(6, 3, _low_spare),
            _discard(6, 3, _tangled),
            _discard(8, 2, lambda cards, _: not pairs_in(cards)),
            _discard(8, 4, lambda _, best: best.plays[0].low == 8),
        ),
        (
            _discard(6, 3, lambda cards, best: _tangled(cards, best) and _low_spare(cards, best)),
            _discard(5, 2, _tangled),
            _discard(5, 2, _low_spare),
        ),
    ),
)
DRILLS = (WINS, DISCARD)

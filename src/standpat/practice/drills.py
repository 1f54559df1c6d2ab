"""The drills of each game: those of its ``drills`` extra, or else one made from its rankings."""

from random import Random

from standpat.core.cards import RANKS, rank_name
from standpat.core.game import Game
from standpat.games.extras import extra
from standpat.poker.steps import Effect, Turn
from standpat.poker.variant import Half, Variant
from standpat.practice.dealing import some, twin
from standpat.practice.question import Cards, Drill, Question, Row, Theme
from standpat.practice.showdown import LABELS, TIE, Side, ranked
from standpat.rankings.value import HandValue
from standpat.scenes.words import listed

_MOST_CARDS = 7  # Two hands of more would not fit on a phone.
_NEITHER = "Neither qualifies"
# For each level, the deals that a hand is the best of, and the ranks in which its rival differs.
_LEVELS = ((1, _MOST_CARDS), (3, 3), (6, 2), (12, 1))


def drills_of(game: Game) -> dict[str, Drill]:
    """By key, in the order in which to learn them."""
    if own := extra(game, "drills"):
        return {drill.key: drill for drill in own.DRILLS}
    assert isinstance(game, Variant)
    levels = [[_wins(game, half, *level) for half in game.halves] for level in _LEVELS]
    about = "One half of the pot at a time." if len(game.halves) > 1 else "Two hands at a showdown."
    return {"wins": Drill("wins", "Which hand wins?", f"{about} They get closer.", levels)}


def _wins(game: Variant, half: Half, deals: int, changes: int) -> Theme:
    size = min(game.most_cards, _MOST_CARDS)
    turns_wild = any(turn.effect is Effect.WILD for turn in game.steps_of(Turn))

    def theme(rng: Random) -> Question | None:
        wild = "".join(dict.fromkeys(game.wild + rng.choice(RANKS) * turns_wild))
        wild = wild if half.ranking.takes_wilds else ""

        def value(cards: Cards) -> HandValue:
            return half.ranking.value(cards, wild or None)

        # A random hand seldom qualifies.
        hand = max((some(rng, size) for _ in range(deals + 2 * bool(half.qualifier))), key=value)
        sides = ranked(rng, (hand, twin(rng, hand, min(changes, size))), value)
        return sides and _question(game, half, *sides, wild)

    return theme


def _question(game: Variant, half: Half, better: Side, worse: Side, wild: str) -> Question:
    prompt, why = "Which hand wins?", half.ranking.about
    right = TIE if better.value == worse.value else better.label
    choices: tuple[str, ...] = (*LABELS, TIE)
    if len(game.halves) > 1:
        prompt = f"Which hand wins this half of the pot? {half.ranking.title}."
    if wild:
        prompt += f" Wild: {listed([rank_name(rank, plural=True) for rank in wild])}."
    if half.qualifier:
        choices += (_NEITHER,)
        right = right if better.value.strength >= half.floor else _NEITHER
        why += f" To qualify it needs five different ranks, {rank_name(half.qualifier)} or lower."

    def row(side: Side) -> Row:
        if side.value.strength < half.floor:
            return Row(side.label, side.cards, "Does not qualify", ())
        return Row(side.label, side.cards, side.value.name, side.value.plays)

    rows = tuple(map(row, sorted((better, worse))))
    return Question(prompt, rows, (right,), why, choices, wild=wild or None)

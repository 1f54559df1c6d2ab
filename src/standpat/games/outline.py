"""What a game's rules page has to tell, worked out from its steps and rankings."""

from dataclasses import dataclass, field

from standpat.core.cards import DECK, RANKS, Card, parse_cards
from standpat.poker.steps import Bet, Deal, Draw, Step, Turn
from standpat.poker.variant import Half, Variant
from standpat.rankings.value import HandValue

NUMBERS = "no one two three four five six seven eight nine".split()  # noqa: SIM905
_PLURALS = "deuces threes fours fives sixes sevens eights nines tens jacks queens kings aces"
RANK_PLURALS = dict(zip(RANKS, _PLURALS.split(), strict=True))


@dataclass
class Street:
    """A deal, draw or table card, with the betting that follows it at once."""

    step: Step
    kind: str
    held: int  # Face-down cards so far.
    bet: Bet | None = None
    opener_stays: bool = False  # More rounds follow, and all open as this one does.
    opener_is_known: bool = False  # An earlier street has said so.


@dataclass(frozen=True)
class Example:
    cards: tuple[Card, ...]
    value: HandValue
    qualifies: bool
    wild: str | None = None


@dataclass
class Outline:
    streets: list[Street] = field(default_factory=list)
    openers: set[str] = field(default_factory=set)
    effects: set[str] = field(default_factory=set)
    examples: list[list[Example]] = field(default_factory=list)  # For each half, best first.
    wild_ranks: str = ""
    has_draws: bool = False
    has_up_cards: bool = False
    shared: int = 0  # Table cards that play.
    may_run_short: bool = False  # The last card may have to be a common one.
    numbers = NUMBERS


def outline_of(variant: Variant) -> Outline:
    outline, held = Outline(), 0
    for step in variant.steps[:-1]:
        if isinstance(step, Bet):
            outline.streets[-1].bet = step
            outline.openers.add(step.opener.value)
        else:
            held += step.down if isinstance(step, Deal) else 0
            outline.streets.append(Street(step, type(step).__name__.lower(), held))
    rounds = [(street, street.bet.opener) for street in outline.streets if street.bet]
    for place, (street, opener) in enumerate(rounds):
        street.opener_stays = {later for _, later in rounds[place + 1 :]} == {opener}
        street.opener_is_known = bool(place) and rounds[place - 1][0].opener_stays
    turns = variant.steps_of(Turn)
    outline.effects = {turn.effect.value for turn in turns}
    outline.examples = [_examples(variant, half) for half in variant.halves]
    outline.wild_ranks = _listed([RANK_PLURALS[rank] for rank in variant.wild])
    outline.has_draws = bool(variant.steps_of(Draw))
    outline.has_up_cards = any(deal.up for deal in variant.steps_of(Deal))
    outline.shared = variant.most_cards - variant.own_cards
    outline.may_run_short = variant.most * variant.own_cards + len(turns) > len(DECK)
    return outline


def summary_of(variant: Variant) -> str:
    """For a game whose file does not say what it is about."""
    up = sum(deal.up for deal in variant.steps_of(Deal))
    parts = [f"{_counted(variant.own_cards, 'card')} each"]
    if up:
        parts[0] += f" ({NUMBERS[up]} face up)"
    for noun, count in (
        ("draw", len(variant.steps_of(Draw))),
        ("table card", len(variant.steps_of(Turn))),
    ):
        if count:
            parts.append(_counted(count, noun))
    sentences = [f"{_listed(parts).capitalize()}."]
    if variant.wild:
        ranks = _listed([RANK_PLURALS[rank] for rank in variant.wild])
        sentences.append(f"{ranks.capitalize()} are wild.")
    hands = [f"the best {_hand_wanted(half)}" for half in variant.halves]
    if len(hands) == 1:
        sentences.append(f"The pot goes to {hands[0]}.")
    else:
        sentences.append(f"Half the pot goes to {hands[0]} and half to {hands[1]}.")
    return " ".join(sentences)


def _hand_wanted(half: Half) -> str:
    name, _, detail = half.ranking.title.lower().partition(", ")
    if half.qualifier:
        detail = f"{half.qualifier.replace('T', '10')} or better"
    return f"{name} ({detail})" if detail else name


def _examples(variant: Variant, half: Half) -> list[Example]:
    """The ranking's own, cut to the cards that the game deals and valued with its wild ranks."""
    ranking, size = half.ranking, variant.most_cards
    wild = variant.wild if ranking.takes_wilds else ""
    hands = [(tuple(parse_cards(text))[:size], "") for text in ranking.examples]
    if ranking.takes_wilds and variant.has_wilds:
        rank = wild[:1] or "7"
        natural = next(each for each in reversed(RANKS) if each not in wild + rank)
        alike = parse_cards(f"{rank}h {natural}s {natural}h {natural}d {natural}c")
        hands = [(cards, wild) for cards, _ in hands] + [(tuple(alike)[:size], wild or rank)]
    by_strength: dict[int, Example] = {}
    for cards, ranks in hands:
        value = ranking.value(cards, ranks or None)
        example = Example(cards, value, value.strength >= half.floor, ranks or None)
        by_strength.setdefault(value.strength, example)
    return [by_strength[strength] for strength in sorted(by_strength, reverse=True)]


def _counted(count: int, noun: str) -> str:
    return f"{NUMBERS[count] if count < len(NUMBERS) else count} {noun}{'s' * (count != 1)}"


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))

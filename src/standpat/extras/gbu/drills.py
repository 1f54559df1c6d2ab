"""The Good, the Bad and the Ugly's drills: which hand wins, what you hold, and who is put out."""

from collections.abc import Callable
from random import Random

from standpat.core.cards import DECK, RANKS, Card, pretty, rank_name, repeated
from standpat.games.dealing import deal
from standpat.poker.events import ForcedOut
from standpat.practice.dealing import some, twin
from standpat.practice.question import Cards, Drill, Question, Row, Theme
from standpat.practice.showdown import Side, a_rank, ranked, which_wins
from standpat.rankings.high import Kind, value
from standpat.rankings.value import HandValue
from standpat.scenes.words import in_a_sentence, listed

_TABLE_CARDS = ("Good", "Bad", "Ugly")
_PLAYERS = ("Seat 1", "Seat 2", "Seat 3")
_KINDS = (
    "High card", "One pair", "Two pair", "Three of a kind", "A straight", "A flush",
    "A full house", "Four of a kind", "A straight flush", "Five of a kind",
)  # fmt: skip
# The Good is wild and everyone's, so nobody ends with high card or two pair.
_MADE: list[Kind] = [kind for kind in Kind if kind not in (Kind.HIGH_CARD, Kind.TWO_PAIR)]


def _table(cards: Cards, plays: Cards | None = None) -> Row:
    return Row("The table", cards, plays=plays, captions=_TABLE_CARDS)


def _kind(hand: HandValue) -> Kind:
    return Kind(hand.strength >> 20)


def _ranks(hand: HandValue) -> list[str]:
    """The ranks that the cards play as."""
    digits = (hand.strength >> shift & 15 for shift in (16, 12, 8, 4, 0))
    return [RANKS[digit - 2] for digit in digits if digit]


def _wilds_play(hand: HandValue, wild: str) -> str:
    roles: dict[str, list[str]] = {}
    for card, rank in zip(hand.plays, _ranks(hand), strict=True):
        if card.rank == wild:
            roles.setdefault(rank, []).append(card.pretty)
    if not roles:
        return "no need of a wild card"
    return listed([
        f"{' '.join(cards)} as {rank_name(rank, plural=True) if cards[1:] else a_rank(rank)}"
        for rank, cards in roles.items()
    ])  # fmt: skip


def _decider(one: HandValue, other: HandValue) -> int | None:
    ranks = zip(_ranks(one), _ranks(other), strict=True)
    return next((place for place, (a, b) in enumerate(ranks) if a != b), None)


def _why_wins(better: Side, worse: Side, wild: str) -> str:
    ours, theirs = better.value, worse.value
    place = _decider(ours, theirs)
    if ours == theirs:
        return f"Both play {'-'.join(_ranks(ours))}. Only five cards count, and suits break no tie."
    made = f"{better.label} makes {in_a_sentence(ours)}, with {_wilds_play(ours, wild)}."
    if _kind(ours) != _kind(theirs):
        return f"{made} {_KINDS[_kind(ours)]} beats {_KINDS[_kind(theirs)].lower()}."
    if ours.name != theirs.name or place is None:
        return f"{made} That is higher than {in_a_sentence(theirs)}."
    kickers = [a_rank(_ranks(hand)[place]) for hand in (ours, theirs)]
    return f"{made} So does {worse.label}, but a kicker decides: {kickers[0]} beats {kickers[1]}."


def _wins(changes: int, wilds: int, fits: Callable[[HandValue, HandValue], bool]) -> Theme:
    """The hands differ in at most ``changes`` ranks, and hold ``wilds`` wild cards between them."""

    def theme(rng: Random) -> Question | None:
        table = some(rng, 3)
        good, bad, _ = (card.rank for card in table)
        deck = [card for card in DECK if card.rank != bad and card not in table]
        hand = some(rng, 4, deck)
        rival = twin(rng, hand, changes, deck)
        if sum(card.rank == good for card in hand + rival) != wilds or repeated(rival + table):
            return None
        sides = ranked(rng, (hand, rival), lambda cards: value(cards + table, good))
        if not sides or not fits(sides[0].value, sides[1].value):
            return None
        why = _why_wins(*sides, good)
        return which_wins(*sides, why, _table(table, sides[0].value.plays), good)

    return theme


def _by_kind(least: Kind) -> Callable[[HandValue, HandValue], bool]:
    return lambda better, worse: _kind(better) > _kind(worse) >= least


def _by_rank(better: HandValue, worse: HandValue) -> bool:
    return _kind(better) == _kind(worse) and better.name != worse.name


def _by_kicker(better: HandValue, worse: HandValue) -> bool:
    return better > worse and better.name == worse.name


WINS = Drill(
    "wins",
    "Which hand wins?",
    "Make the most of the wild cards, and compare the best fives.",
    (
        (_wins(4, 0, _by_kind(Kind.PAIR)),),
        (_wins(4, 1, _by_kind(Kind.TRIPS)), _wins(4, 0, _by_rank)),
        (
            _wins(4, 1, _by_kind(Kind.STRAIGHT)),
            _wins(2, 2, _by_rank),
            _wins(2, 0, HandValue.__eq__),
        ),
        (
            _wins(2, 0, _by_kicker),
            _wins(3, 2, _by_kind(Kind.FLUSH)),
            _wins(2, 1, _by_rank),
            _wins(2, 2, HandValue.__eq__),
        ),
    ),
)


def _holds(wilds: int, losses: int, *kinds: Kind) -> Theme:
    """Of the three cards dealt, the Bad takes ``losses`` and leaves ``wilds`` that are wild."""

    def theme(rng: Random) -> Question | None:
        cards = some(rng, 6)
        table, dealt = cards[:3], cards[3:]
        good, bad, ugly = (card.rank for card in table)
        lost = tuple(card for card in dealt if card.rank == bad)
        kept = tuple(card for card in dealt if card not in lost)
        if (sum(c.rank == good for c in kept), len(lost)) != (wilds, losses):
            return None
        last = some(rng, 1, but=cards)
        made = value(kept + last + table, good)
        if dealt[-1].rank == ugly or (kinds and _kind(made) not in kinds):
            return None
        place = _MADE.index(_kind(made))
        first = min(max(place - rng.randrange(4), 0), len(_MADE) - 4)
        taken = f"The Bad takes {pretty(lost)}, though the Bad itself plays. " if lost else ""
        hand = Row(
            "Your cards", dealt + last, made.name, made.plays, ("Down", "Down", "Up", "Last")
        )
        return Question(
            "These are all the cards you were dealt. What do you hold at the showdown?",
            (_table(table, made.plays), hand),
            (_KINDS[_kind(made)],),
            f"{taken}You make {in_a_sentence(made)}, with {_wilds_play(made, good)}.",
            tuple(_KINDS[kind] for kind in _MADE[first : first + 4]),
            wild=good,
        )

    return theme


HOLDS = Drill(
    "holds",
    "What do you hold?",
    "Read your hand once the Good is wild and the Bad has taken its cards.",
    (
        (
            _holds(0, 0, Kind.PAIR, Kind.TRIPS),
            _holds(0, 0, Kind.TRIPS, Kind.FULL_HOUSE, Kind.QUADS),
        ),
        (_holds(0, 0, Kind.STRAIGHT, Kind.FLUSH), _holds(1, 0), _holds(0, 1)),
        (_holds(0, 1), _holds(1, 1), _holds(1, 0, Kind.STRAIGHT, Kind.FLUSH)),
        (
            _holds(1, 1),
            _holds(0, 1, Kind.STRAIGHT, Kind.FLUSH),
            _holds(1, 0, Kind.QUADS, Kind.STRAIGHT_FLUSH),
            _holds(2, 0),
        ),
    ),
)


def _put_out(hands: list[Cards], table: Cards) -> list[int]:
    """By the engine, with everyone checking or calling."""
    hand = deal("gbu", len(hands), seed=0, deck=[*(c for each in hands for c in each), *table])
    while not hand.is_over:
        hand.play(next(move for move in hand.legal_moves if move.action in ("check", "call")))
    return [event.seat for event in hand.view(None).events if isinstance(event, ForcedOut)]


def _why_ugly(table: Cards, shown: list[Card], hidden: list[Card], out: str | None) -> str:
    good, bad, ugly = (card.rank for card in table)
    if bad == ugly:
        return f"The Bad came first and took every {rank_name(bad)}, so none is left showing."
    why = f"{out} shows {pretty(shown)}" if out else f"Nobody shows {a_rank(ugly)}"
    why += ", the Ugly's rank, and must fold." if out else ", the Ugly's rank."
    if out and good == ugly:
        return f"{why} Being wild does not save it."
    return f"{why} A face-down {rank_name(ugly)} is safe." if hidden else why


def _ugly(up: int, down: int, matches: int | None = None) -> Theme:
    """So many of the Ugly's rank are face up and down. The table card at ``matches`` has it too."""

    def theme(rng: Random) -> Question | None:
        rank = rng.choice(RANKS)
        same = list(some(rng, 4, [card for card in DECK if card.rank == rank]))
        cards = list(some(rng, 12, but=same))  # Three hands, and then the table.
        shown, hidden = same[:up], same[up : up + down]
        places = [*rng.sample((2, 5, 8), up), *rng.sample((0, 1, 3, 4, 6, 7), down), 11]
        places += [] if matches is None else [9 + matches]
        for place, card in zip(places, same, strict=False):
            cards[place] = card
        *hands, table = (tuple(cards[start : start + 3]) for start in range(0, 12, 3))
        out = next((_PLAYERS[seat] for seat in _put_out(hands, table)), None)
        rows = (
            Row(name, hand, "Must fold" * (name == out), tuple(same), ("Down", "Down", "Up"))
            for name, hand in zip(_PLAYERS, hands, strict=True)
        )
        return Question(
            "These are the hands as dealt. Who does the Ugly put out?",
            (_table(table, tuple(same)), *rows),
            (out or "Nobody",),
            _why_ugly(table, shown, hidden, out),
            (*_PLAYERS, "Nobody"),
            wild=table[0].rank,
        )

    return theme


UGLY = Drill(
    "ugly",
    "Who is put out?",
    "The Ugly folds a player by the up-card alone, and only if the Bad left it.",
    (
        (_ugly(1, 0), _ugly(1, 0), _ugly(0, 0)),
        (_ugly(1, 1), _ugly(1, 1), _ugly(0, 1)),
        (_ugly(1, 2), _ugly(0, 2), _ugly(1, 0, matches=0), _ugly(1, 0, matches=1)),
        (_ugly(1, 1, matches=0), _ugly(1, 1, matches=1), _ugly(0, 2, matches=0), _ugly(1, 2)),
    ),
)
DRILLS = (HOLDS, WINS, UGLY)

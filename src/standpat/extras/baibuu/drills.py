"""Bai Buu's drills: how a hand settles, and how to set one. Ties go to the house."""

from collections.abc import Callable
from random import Random

from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import Setting, as_set, settings
from standpat.baibuu.settlement import Meeting, Verdict, judge
from standpat.baibuu.stakes import BaiBuuStakes
from standpat.coach.wording import about, percent
from standpat.core.cards import DECK, pretty
from standpat.odds.baibuu import ways_to_set
from standpat.practice.dealing import pairs_in, some
from standpat.practice.question import Cards, Drill, Pick, Question, Row, Theme, picked
from standpat.rankings.baibuu import KONG, natural
from standpat.rankings.value import HandValue
from standpat.scenes.words import in_a_sentence

_STAKES = BaiBuuStakes()
_HOPELESS = 0.03  # A hand that wins less often, set at its best, teaches little.
_OUTCOMES = {"win": "You win", "push": "A push", "lose": "You lose"}
_SUMS = {"win": "Winning both wins", "push": "One each is a push", "lose": "Losing both loses"}
_VERBS = {"win": "beats", "lose": "loses to", "tie": "ties with"}
# Where pictures, tens and ace-nine are easily confused.
_TRICKY = tuple(card for card in DECK if card.rank in "A89TJQK")


def _by_house_way(cards: Cards) -> Cards:
    way = house_way(cards)
    return way.setting.cards if way else cards


def _row(label: str, cards: Cards) -> Row:
    """A natural has the captions too, as their absence would give it away."""
    if made := natural(cards):
        return Row(label, cards, f"Natural: {made.name.lower()}", made.plays, ("High", "Low"))
    return Row(label, cards, " / ".join(map(str, as_set(cards))), None, ("High", "Low"))


def _meets(half: str, ours: HandValue, theirs: HandValue, meeting: Meeting) -> str:
    return f"{half}, {in_a_sentence(ours)} {_VERBS[meeting]} {in_a_sentence(theirs)}"


def _why_settles(player: Cards, house: Cards, verdict: Verdict) -> str:
    if made := natural(player) or natural(house):
        whose = "Your" if natural(player) else "The house's"
        return f"{whose} {in_a_sentence(made)} are a natural, which beats any set hand."
    ours, its = as_set(player), as_set(house)
    if not verdict.high or not verdict.low:
        low, high = in_a_sentence(ours.low), in_a_sentence(ours.high)
        return f"Your Low hand, {low}, outranks your High hand, {high}. That is a foul, and loses."
    high = _meets("In High", ours.high, its.high, verdict.high)
    low = _meets("in Low", ours.low, its.low, verdict.low)
    ending = _SUMS[verdict.outcome]
    if "tie" in verdict:
        ending = f"The house takes ties, and {ending.lower()}"
    return f"{high}; {low}. {ending}."


def _settles(
    deck: Cards, fits: Callable[[Cards, Cards, Verdict], bool], *, fouled: bool = False
) -> Theme:
    def theme(rng: Random) -> Question | None:
        cards = some(rng, 8, deck)
        player, house = _by_house_way(cards[:4]), _by_house_way(cards[4:])
        player = player[2:] + player[:2] if fouled else player
        verdict = judge(player, house, _STAKES.ties)
        if (natural(player) and natural(house)) or not fits(player, house, verdict):
            return None
        return Question(
            "How does this hand settle? The house takes ties.",
            (_row("The house", house), _row("You", player)),
            (_OUTCOMES[verdict.outcome],),
            _why_settles(player, house, verdict),
            tuple(_OUTCOMES.values()),
        )

    return theme


def _plain(outcome: str, *, points: bool) -> Callable[[Cards, Cards, Verdict], bool]:
    """No tie or natural, and either all in points or with something better on both sides."""

    def fits(player: Cards, house: Cards, verdict: Verdict) -> bool:
        if verdict.outcome != outcome or "tie" in verdict or not verdict.high:
            return False
        return all((as_set(cards).high.strength < KONG) == points for cards in (player, house))

    return fits


def _tied(_player: Cards, _house: Cards, verdict: Verdict) -> bool:
    return "tie" in verdict


def _foul_that_tempts(player: Cards, house: Cards, _verdict: Verdict) -> bool:
    return as_set(player).foul and judge(_by_house_way(player), house, "house").outcome == "win"


WINS = Drill(
    "wins",
    "Win, push or lose?",
    "Count the points, and settle your hand against the house's.",
    (
        [_settles(DECK, _plain(outcome, points=True)) for outcome in _OUTCOMES],
        [_settles(DECK, _plain(outcome, points=False)) for outcome in _OUTCOMES],
        (
            *(_settles(_TRICKY, _plain(outcome, points=False)) for outcome in _OUTCOMES),
            _settles(DECK, _tied),
        ),
        (
            _settles(_TRICKY, _tied),
            _settles(DECK, _foul_that_tempts, fouled=True),
            _settles(_TRICKY, lambda player, house, _: bool(natural(player) or natural(house))),
            _settles(_TRICKY, _plain("win", points=False)),
        ),
    ),
)


def _in_words(setting: Setting) -> str:
    return f"{pretty(setting.high.plays)} High and {pretty(setting.low.plays)} Low"


def _gives_up(cost: float) -> str:
    return f"gives up {about(100 * cost)}% of the wager"


def _unpaired(cards: Cards) -> bool:
    return not pairs_in(cards)


def _paired(cards: Cards) -> bool:
    return pairs_in(cards) == 1


def _split_by_house(cards: Cards) -> bool:
    way = house_way(cards) if _paired(cards) else None
    return way is not None and not pairs_in(way.setting.high.plays)


def _sets(
    fits: Callable[[Cards], bool], least: float, most: float = 2, *, by_house: bool = True
) -> Theme:
    """The best way beats the next by ``least`` to ``most`` of the wager, and may be the house's."""

    def theme(rng: Random) -> Question | None:
        cards = some(rng, 4)
        if not fits(cards) or not (usual := house_way(cards)):
            return None
        ways = ways_to_set(cards, _STAKES)
        costs = {way.setting: ways[0].ev - way.ev for way in ways}
        margin = min(filter(None, costs.values()), default=0)
        is_house_way = not costs[usual.setting]
        if not least <= margin < most or by_house != is_house_way or ways[0].win < _HOPELESS:
            return None
        best = ways[0].setting
        assert best
        house = f"The house way is the same ({usual.rule[0].lower()}{usual.rule[1:]})."
        if not by_house:
            cost = _gives_up(costs[usual.setting])
            house = f"The house way is {_in_words(usual.setting)}, which {cost}."
        win, push, lose = map(percent, (ways[0].win, ways[0].push, ways[0].lose))
        every = {picked(way.high.plays): way for way in (best, *settings(cards))}
        return Question(
            "Which two cards make your High hand? The house takes ties.",
            (Row("Your hand", cards, f"{best.high} / {best.low}"),),
            tuple(high for high, way in every.items() if costs.get(way) == 0),
            f"Best is {_in_words(best)}: it wins {win}, pushes {push} and loses {lose}. {house}",
            pick=Pick("High", 2, "Set hand"),
            remarks={
                high: "Yours is a foul: Low outranks High."
                if way.foul
                else f"Yours {_gives_up(costs[way])}."
                for high, way in every.items()
            },
        )

    return theme


SET = Drill(
    "set",
    "How to set",
    "Find the split that does best against the house, worked out exactly.",
    (
        (_sets(_paired, 0.2), _sets(_unpaired, 0.2)),
        (_sets(_unpaired, 0.1, 0.2), _sets(_unpaired, 0.06, 0.15), _sets(_paired, 0.06, 0.3)),
        (
            _sets(_unpaired, 0.03, 0.1),
            _sets(_unpaired, 0.03, by_house=False),
            _sets(_split_by_house, 0.02),
        ),
        (
            _sets(_unpaired, 0.01, by_house=False),
            _sets(_unpaired, 0.01, 0.06),
            _sets(_split_by_house, 0.005, by_house=False),
            _sets(_split_by_house, 0.01),
        ),
    ),
)
DRILLS = (WINS, SET)

"""Razz's drills: which hand wins, the best five of seven, and who acts first."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from standpat.core.cards import dashed, pretty, rank_name
from standpat.games.catalog import VARIANTS
from standpat.poker.openers import openers
from standpat.poker.setup import usual_setup
from standpat.poker.stakes import Stakes
from standpat.poker.steps import Opener
from standpat.practice.dealing import pairs_in, some, twin, up_to
from standpat.practice.question import Cards, Drill, Pick, Question, Row, Theme, picked
from standpat.practice.showdown import Side, a_rank, decider, lower_card, ranked, which_wins
from standpat.rankings import high
from standpat.rankings.ace_to_five import value
from standpat.rankings.value import HandValue
from standpat.scenes.words import in_a_sentence

_PLAYERS = ("Seat 1", "Seat 2", "Seat 3")
_TABLE = usual_setup(VARIANTS["razz"], Stakes(), (1000,) * len(_PLAYERS))
_STREETS = ("Third", "Fourth", "Fifth", "Sixth")
_IGNORED = " Straights and flushes do not count against a hand."


def _looks_high(hand: HandValue) -> bool:
    """A straight or a flush, which a newcomer takes for a bad low."""
    return not pairs_in(hand.plays) and high.value(hand.plays).strength >> 20 >= high.Kind.STRAIGHT


def _why_wins(better: Side, worse: Side) -> str:
    ours, theirs = better.value, worse.value
    if ours == theirs:
        return f"Both play {dashed(ours.plays)}. Suits and the two spare cards break no tie."
    if pairs_in(theirs.plays) > pairs_in(ours.plays):
        rule = "fewer pairs win" if pairs_in(ours.plays) else "any five different ranks beat a pair"
        return f"{worse.label} lacks five different ranks, and {rule}, however high."
    if pairs_in(ours.plays):
        if decider(ours, theirs) == 0:
            pairs = [rank_name(hand.plays[0].rank, plural=True) for hand in (ours, theirs)]
            return f"Both have to play a pair. The lower pair wins, so {pairs[0]} beat {pairs[1]}."
        return f"Both have to play the same pair. After it, {lower_card(ours, theirs)}."
    ignored = _IGNORED if _looks_high(ours) else ""
    return f"Read each best five from the top down: {lower_card(ours, theirs)}.{ignored}"


def _wins(top: int, changes: int, fits: Callable[[HandValue, HandValue], bool]) -> Theme:
    """The hands differ in at most ``changes`` ranks."""

    def theme(rng: Random) -> Question | None:
        hand = some(rng, 7, up_to(top))
        sides = ranked(rng, (hand, twin(rng, hand, changes, up_to(top))), value)
        if sides and fits(sides[0].value, sides[1].value):
            return which_wins(*sides, _why_wins(*sides))
        return None

    return theme


def _unpaired(*deciders: int | None) -> Callable[[HandValue, HandValue], bool]:
    return lambda better, worse: not pairs_in(worse.plays) and decider(better, worse) in deciders


def _pair_loses(better: HandValue, worse: HandValue) -> bool:
    is_lower = max(card.low for card in worse.plays) < better.plays[0].low
    return is_lower and not pairs_in(better.plays) and pairs_in(worse.plays) > 0


def _both_paired(better: HandValue, worse: HandValue) -> bool:
    return pairs_in(better.plays) == 1 and pairs_in(worse.plays) == 1


WINS = Drill(
    "wins",
    "Which hand wins?",
    "Find each hand's lowest five, and compare them from the top.",
    (
        (_wins(13, 7, _unpaired(0)),),
        (
            _wins(11, 4, _unpaired(1)),
            _wins(12, 7, _pair_loses),
            _wins(9, 7, lambda better, worse: better > worse and _looks_high(better)),
        ),
        (_wins(10, 2, _unpaired(1, 2)), _wins(12, 3, _pair_loses), _wins(13, 2, _unpaired(None))),
        (
            _wins(9, 2, _unpaired(3)),
            _wins(9, 2, _unpaired(4)),
            _wins(7, 2, _both_paired),
            _wins(9, 2, _unpaired(None)),
        ),
    ),
)


def _why_five(cards: Cards, best: HandValue) -> str:
    if pairs_in(best.plays):
        return (
            "With only four different ranks you have to play a pair, so play the lowest: "
            f"{dashed(best.plays)}."
        )
    top = best.plays[0]
    spare = [card for card in cards if card not in best.plays and card.low < top.low]
    why = f"Take the five lowest different ranks: {dashed(best.plays)}."
    if spare:
        paired = f"a second {rank_name(spare[0].rank)}"
        return f"{why} Even {a_rank(top.rank)} is better than {paired}, which would make a pair."
    if _looks_high(best):
        return why + _IGNORED
    return f"{why} An ace is the lowest card." if best.plays[-1].rank == "A" else why


def _five(top: int, pairs: int, fits: Callable[[HandValue], bool] = lambda _: True) -> Theme:
    def theme(rng: Random) -> Question | None:
        cards = some(rng, 7, up_to(top))
        if pairs_in(cards) != pairs or not fits(best := value(cards)):
            return None
        fives = {picked(five): value(five) for five in (best.plays, *combinations(cards, 5))}
        return Question(
            "Which five cards make your best low?",
            (Row("Your hand", cards, best.name, best.plays),),
            tuple(five for five, made in fives.items() if made == best),
            _why_five(cards, best),
            pick=Pick("Plays", 5, "Play these five"),
            remarks={five: f"You played {in_a_sentence(made)}." for five, made in fives.items()},
        )

    return theme


FIVE = Drill(
    "five",
    "Your best five",
    "Pick the five of your seven cards that play.",
    (
        (_five(13, 0),),
        (_five(10, 1), _five(9, 0, _looks_high)),
        (_five(13, 2, lambda best: best.plays[0].low > 10), _five(9, 1, _looks_high)),
        (_five(8, 3), _five(13, 3), _five(9, 2)),
    ),
)


def _why_opens(boards: Sequence[Cards], seat: int) -> str:
    ours, others = boards[seat], [board for board in boards if board is not boards[seat]]
    if len(ours) == 1:
        why = f"The highest up-card brings it in, and that is {pretty(ours)}."
        if any(other[0].rank == ours[0].rank for other in others):
            return f"{why} Between equal ranks spades are highest, then hearts, diamonds and clubs."
        return f"{why} An ace is low." if any(other[0].rank == "A" for other in others) else why
    best, second = value(ours), max(map(value, others))
    why = f"From fourth street the lowest board acts first, and that is {dashed(best.plays)}."
    if pairs_in(second.plays):
        return f"{why} A pair counts against a board."
    return f"{why} Against {dashed(second.plays)}, {lower_card(best, second)}."


def _opens(up: int, top: int, fits: Callable[[list[Cards]], bool]) -> Theme:
    """``fits`` is given the boards with the best low first."""

    def theme(rng: Random) -> Question | None:
        cards = some(rng, up * len(_PLAYERS), up_to(top))
        boards = [cards[start : start + up] for start in range(0, len(cards), up)]
        rule = Opener.HIGHEST_CARD if up == 1 else Opener.LOWEST_BOARD
        seat, *level = openers(rule, _TABLE, range(len(boards)), boards)
        if level or pairs_in(boards[seat]) or not fits(sorted(boards, key=value, reverse=True)):
            return None
        rows = tuple(
            Row(
                name, board, dashed(value(board).plays) * (up > 1), board * (name == _PLAYERS[seat])
            )
            for name, board in zip(_PLAYERS, boards, strict=True)
        )
        ask = "Who brings it in?" if up == 1 else "Who acts first?"
        prompt = f"{_STREETS[up - 1]} street, and these are the up-cards. {ask}"
        return Question(prompt, rows, (_PLAYERS[seat],), _why_opens(boards, seat), _PLAYERS)

    return theme


def _is_close(boards: list[Cards]) -> bool:
    return not pairs_in(boards[1]) and bool(decider(value(boards[0]), value(boards[1])))


def _has_low_pair(boards: list[Cards]) -> bool:
    tops = [max(card.low for card in board) for board in boards]
    return pairs_in(boards[1]) > 0 and min(tops) < tops[0]


OPENS = Drill(
    "opens",
    "Who acts first?",
    "The bring-in on third street, and the lowest board after it.",
    (
        (
            _opens(1, 13, lambda boards: boards[1][0].rank != boards[2][0].rank),
            _opens(1, 13, lambda boards: boards[0][0].rank == "A" != boards[1][0].rank),
        ),
        (
            _opens(1, 13, lambda boards: boards[1][0].rank == boards[2][0].rank),
            _opens(2, 13, lambda boards: not _is_close(boards)),
        ),
        (_opens(2, 10, _is_close), _opens(3, 11, _has_low_pair), _opens(3, 10, _is_close)),
        (_opens(4, 9, _is_close), _opens(4, 12, _has_low_pair), _opens(3, 8, _is_close)),
    ),
)
DRILLS = (FIVE, WINS, OPENS)

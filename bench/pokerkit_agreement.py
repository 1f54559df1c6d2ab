"""python -m bench.pokerkit_agreement [HANDS [GAME...]]: random hands, played by both engines."""

import io
import sys
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Any

from pokerkit import HandHistory

from bench.sample_hands import random_hand
from standpat import parse_histories, to_phh
from standpat.games.catalog import VARIANTS
from standpat.poker import events as ev
from standpat.poker.hand import PokerHand
from standpat.poker.openers import openers
from standpat.poker.setup import ante_for
from standpat.poker.steps import Bet

# The games that PokerKit has a code for.
COMPARED = [
    key for key, game in VARIANTS.items() if dict(game.phh).get("fixed") in HandHistory.game_types
]


def rule_that_differs(hand: PokerHand) -> str | None:
    """Which of PokerKit's own rules would change this hand, judged from its events alone."""
    state, setup = hand.state, hand.state.setup
    stakes, variant = setup.stakes, setup.variant
    level = stakes.big_blind if variant.has_blinds else 0
    bets = iter(variant.steps_of(Bet))
    bet = next(bets)
    for event in state.events:
        match event:
            case ev.Reshuffled() | ev.Turned():
                return "the deck runs out"
            case ev.Posted(_, "big blind", amount) if amount < stakes.big_blind:
                return "a short blind or bring-in"
            case ev.Acted(_, "bring in", paid, _) if paid < stakes.bring_in:
                return "a short blind or bring-in"
            case ev.Collected():
                level, bet = 0, next(bets, bet)
            case ev.Acted(_, "bet" | "raise" | "complete", _, total):
                if total != level + (stakes.big_bet if bet.big else stakes.small_bet):
                    return "an all-in for part of a bet"
                level = total
            case ev.Won(_, shares, _) if sum(won for _, won in shares) % len(shares) > 1:
                return "several odd chips"
    if variant.has_bring_in:
        seats = range(len(setup.stacks))
        doors = [up[:1] for up in state.layout.up]
        (first,) = openers(variant.steps_of(Bet)[0].opener, setup, seats, doors)
        if setup.stacks[first] <= ante_for(variant, stakes):
            return "the bring-in is all-in on the ante"
    return None


def comparable_hands(games: Sequence[str], left_out: Counter[str]) -> Iterator[PokerHand]:
    for seed in count():
        hand = random_hand(games[seed % len(games)], seed)
        if rule := rule_that_differs(hand):
            left_out[rule] += 1
        else:
            yield hand


def pokerkit_state(phh: str) -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        *_, last = HandHistory.loads(phh)
    return last


def disagreement(hand: PokerHand) -> str | None:
    """PokerKit plays our file, whole and as one seat saw it, and we replay the file it writes."""
    ours = list(hand.stacks)
    for viewer in (0, None):
        state = pokerkit_state(to_phh(hand, viewer=viewer))
        if state.status or state.stacks != ours:
            return f"PokerKit reaches {state.stacks}, and we reach {ours}"
    game = HandHistory.loads(to_phh(hand)).create_game()
    theirs = io.BytesIO()
    HandHistory.from_game_state(game, state, ante_trimming_status=True).dump(theirs)
    (again,) = parse_histories(theirs.getvalue())
    if list(again.finishing_stacks or ()) != ours:
        return f"PokerKit's file gives {again.error or again.finishing_stacks}, not {ours}"
    return None


def compare(game: str, hands: int) -> int:
    left_out: Counter[str] = Counter()
    faults = all_ins = 0
    for hand in islice(comparable_hands([game], left_out), hands):
        all_ins += any(put in hand.starting_stacks for put in hand.state.chips.put_in)
        if fault := disagreement(hand):
            faults += 1
            print(fault, to_phh(hand), sep="\n")
    print(f"{game}: {hands:,} hands compared, {all_ins:,} with an all-in; {faults:,} disagree.")
    print("  Left out:", ", ".join(f"{rule} {n:,}" for rule, n in left_out.most_common()))
    return faults


if __name__ == "__main__":
    each = int(sys.argv[1]) if sys.argv[1:] else 4_000
    sys.exit(any([compare(game, each) for game in sys.argv[2:] or COMPARED]))  # noqa: C419

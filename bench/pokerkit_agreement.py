"""python -m bench.pokerkit_agreement [HANDS]: random hands, played by both engines."""

import io
import sys
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import Any

from pokerkit import HandHistory

from bench.sample_hands import random_hand
from standpat import parse_histories, to_phh
from standpat.poker import events as ev
from standpat.poker.hand import PokerHand


def rule_that_differs(hand: PokerHand) -> str | None:
    """Which of PokerKit's own rules would change this hand, judged from its events alone."""
    state, stakes = hand.state, hand.state.setup.stakes
    behind = [stack - (2 if hand.game == "razz" else 0) for stack in hand.starting_stacks]
    level = stakes.big_blind if hand.game == "badugi" else 0
    size = stakes.small_bet
    doors: list[tuple[int, str, int]] = []
    for event in state.events:
        match event:
            case ev.Reshuffled() | ev.Turned():
                return "the deck runs out"
            case ev.Posted(_, "big blind", amount) if amount < stakes.big_blind:
                return "a short blind or bring-in"
            case ev.Acted(_, "bring in", paid, _) if paid < stakes.bring_in:
                return "a short blind or bring-in"
            case ev.Dealt(seat, (_, _), (door,)):
                doors.append((door.low, door.suit, seat))
            case ev.Began(_, step):
                size = stakes.big_bet if step >= 4 else stakes.small_bet
            case ev.Collected():
                level = 0
            case ev.Acted(_, "bet" | "raise" | "complete", _, total):
                if total != level + size:
                    return "an all-in for part of a bet"
                level = total
            case ev.Won(_, shares, _) if sum(won for _, won in shares) % len(shares) > 1:
                return "several odd chips"
    if doors and behind[max(doors)[2]] <= 0:
        return "the high card is all-in"
    return None


def comparable_hands(left_out: Counter[str]) -> Iterator[PokerHand]:
    for seed in count():
        hand = random_hand(("badugi", "razz")[seed % 2], seed)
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


def main(hands: int) -> int:
    left_out: Counter[str] = Counter()
    faults = all_ins = 0
    for _, hand in zip(range(hands), comparable_hands(left_out), strict=False):
        all_ins += any(put in hand.starting_stacks for put in hand.state.chips.put_in)
        if fault := disagreement(hand):
            faults += 1
            print(fault, to_phh(hand), sep="\n")
    print(f"{hands:,} hands compared, {all_ins:,} with an all-in; {faults:,} disagree.")
    print("Left out:", ", ".join(f"{rule} {n:,}" for rule, n in left_out.most_common()))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 20_000))

"""Random legal hands, and the text that PokerStars would write for them."""

import random
from datetime import datetime, timedelta
from typing import Any

from standpat import Hand, Stakes, deal
from standpat.games.catalog import VARIANTS
from standpat.poker import events as ev
from standpat.poker.hand import PokerHand
from standpat.poker.state import PokerState

_WEIGHTS = {"fold": 3.0, "check": 6.0, "call": 5.0, "stand pat": 4.0, "discard": 1.0}
_STARTED = datetime(2024, 1, 1)
_HEADINGS = {
    "The deal": "DEALING HANDS",
    "Last draw": "THIRD DRAW",
    "Third street": "3rd STREET",
    "Fourth street": "4th STREET",
    "Fifth street": "5th STREET",
    "Sixth street": "6th STREET",
    "Seventh street": "RIVER",
    "Showdown": "SHOW DOWN",
}
_POSTS = {"ante": "the ante", "small blind": "small blind", "big blind": "big blind"}


def play_out(hand: Hand[Any], chance: random.Random, *, folds: bool = True) -> None:
    while not hand.is_over:
        moves = [move for move in hand.legal_moves if folds or move.action != "fold"]
        weights = [_WEIGHTS.get(move.action, 1.5) for move in moves]
        hand.play(chance.choices(moves, weights)[0])


def random_hand(
    game: str, seed: int, *, short: float = 0.2, stakes: Stakes | None = None, folds: bool = True
) -> PokerHand:
    """Any number of players, of whom about the share ``short`` can be put all-in."""
    chance = random.Random(seed)
    players = range(chance.randint(2, VARIANTS[game].most))
    stacks = [chance.randint(1, 150) if chance.random() < short else 1000 for _ in players]
    hand = deal(game, stacks=stacks, stakes=stakes, seed=seed)
    assert isinstance(hand, PokerHand)
    play_out(hand, chance, folds=folds)
    return hand


def as_pokerstars(hand: PokerHand, number: int, hero: int = 0) -> str:
    """A hand of a draw or stud game at a cash table, each chip a cent, as ``hero`` would get it."""
    state, setup = hand.state, hand.state.setup
    names = ["Hero" if seat == hero else f"Player {seat}" for seat in range(len(setup.stacks))]
    stakes = f"{_money(setup.stakes.small_bet)}/{_money(setup.stakes.big_bet)} USD"
    time = f"{_STARTED + timedelta(minutes=number % 10**6):%Y/%m/%d %H:%M:%S} ET"
    button = f" Seat #{len(names)} is the button" if setup.variant.has_blinds else ""
    lines = [
        f"PokerStars Hand #{number}:  {setup.variant.sites[0]} Limit ({stakes}) - {time}",
        f"Table 'Vega' 8-max{button}",
    ]
    for seat, name in enumerate(names):
        lines.append(f"Seat {seat + 1}: {name} ({_money(setup.stacks[seat])} in chips) ")
    lines += _play(state, names, hero)
    lines += ["*** SUMMARY ***", f"Total pot {_money(sum(state.chips.won))} | Rake $0 "]
    for seat, name in enumerate(names):
        won = state.chips.won[seat]
        fate = "lost" if seat in state.live else "folded"
        lines.append(f"Seat {seat + 1}: {name} {f'collected ({_money(won)})' if won else fate}")
    return "\n".join(lines) + "\n\n\n\n"


def _play(state: PokerState, names: list[str], hero: int) -> list[str]:
    lines: list[str] = []
    level = 0
    for event in ev.told(state.events, hero):
        match event:
            case ev.Posted(seat, kind, amount):
                level = state.setup.stakes.big_blind
                lines.append(f"{names[seat]}: posts {_POSTS[kind]} {_money(amount)}")
            case ev.Began(name, _):
                lines.append(f"*** {_HEADINGS.get(name, name.upper())} ***")
            case ev.Dealt(seat, down, up) if seat == hero or up:
                lines.append(f"Dealt to {names[seat]} {_cards(down + up if seat == hero else up)}")
            case ev.Acted(seat, _, _, total):
                lines.append(f"{names[seat]}: {_bet(event, level)}")
                level = total if event.action == "bring in" else max(total, level)
            case ev.Drew(seat, cards):
                named = f" {_cards(cards)}" if seat == hero else ""
                move = f"discards {len(cards)} cards{named}" if cards else "stands pat "
                lines.append(f"{names[seat]}: {move}")
            case ev.Turned(card, _):
                lines[-1] += f" [{card}]"
            case ev.Collected():
                level = 0
            case _:
                lines += _aftermath(event, names)
    return lines


def _aftermath(event: ev.Event, names: list[str]) -> list[str]:
    match event:
        case ev.Reshuffled():
            return ["The deck is reshuffled"]
        case ev.Returned(seat, amount):
            return [f"Uncalled bet ({_money(amount)}) returned to {names[seat]}"]
        case ev.Shown(seat, cards):
            return [f"{names[seat]}: shows {_cards(cards)}"]
        case ev.Won(_, shares, _):
            return [f"{names[s]} collected {_money(won)} from pot" for s, won in shares if won]
    return []


def _bet(event: ev.Acted, level: int) -> str:
    if event.action in ("fold", "check"):
        return f"{event.action}s "
    if event.action in ("raise", "complete"):
        return f"raises {_money(max(0, event.total - level))} to {_money(event.total)}"
    words = {"call": "calls", "bet": "bets", "bring in": "brings in for"}[event.action]
    return f"{words} {_money(event.paid)}"


def _money(cents: int) -> str:
    return f"${cents // 100}.{cents % 100:02}" if cents % 100 else f"${cents // 100}"


def _cards(cards: tuple[str, ...]) -> str:
    return f"[{' '.join(cards)}]"

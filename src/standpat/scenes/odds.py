"""Questions for the odds calculator, made only of what one viewer knows. The page asks them."""

from collections.abc import Sequence
from functools import lru_cache

from standpat.baibuu.stakes import BaiBuuStakes
from standpat.core.cards import DECK, UNKNOWN, Card
from standpat.odds.baibuu import best_for_wager, ways_to_set
from standpat.odds.rounding import adding_up
from standpat.poker import events as ev
from standpat.poker.steps import Showdown
from standpat.poker.view import PokerView
from standpat.scenes.stage import Json

_SHOWDOWN = Showdown().name


def is_all_in(view: PokerView) -> bool:
    """The hands are face up, and cards are still to come."""
    return view.round != _SHOWDOWN and view.shown.issuperset(view.live)


def odds_at(view: PokerView, places: Sequence[int]) -> Json | None:
    """None while cards are going round, and when there is no contest."""
    mucked = {event.seat for event in view.events if isinstance(event, ev.Mucked)}
    seats = [seat for seat in view.live if seat not in mucked]
    ask = {"badugi": _badugi, "razz": _razz, "gbu": _gbu}[view.game]
    if len(seats) < 2 or not (question := ask(view, seats)):
        return None
    return {"seats": [places[seat] for seat in seats], "question": {"game": view.game, **question}}


def _text(cards: Sequence[Card]) -> str:
    return "".join("?" if card is UNKNOWN else card for card in cards)


def _dead(view: PokerView, hands: Sequence[Sequence[Card]], needed: int = 0) -> str:
    """Dead cards that nobody saw matter only if they leave fewer than are ``needed``."""
    seen = sorted(view.seen.difference(view.board, *hands), key=lambda card: card.code)
    dealt = sum(len(e.down) + len(e.up) for e in view.events if isinstance(e, ev.Dealt))
    unseen = dealt - sum(map(len, hands)) - len(seen) if len(DECK) - dealt < needed else 0
    return _text(seen) + "?" * unseen


def _razz(view: PokerView, seats: list[int]) -> Json | None:
    hands = [view.hands[seat] for seat in seats]
    if len(set(map(len, hands))) > 1 or not hands[0]:
        return None
    dead = _dead(view, hands, needed=len(hands) * (7 - len(hands[0])))
    return {"hands": [*map(_text, hands)], "dead": dead, "board": _text(view.board)}


def _badugi(view: PokerView, seats: list[int]) -> Json | None:
    hands, drawn = [view.hands[seat] for seat in seats], [view.draws[seat] for seat in seats]
    if len(set(map(len, drawn))) > 1 or any(len(hand) != 4 for hand in hands):
        return None
    draws = 3 - len(drawn[0])
    reshuffled = any(isinstance(event, ev.Reshuffled) for event in view.events)
    dead = "" if reshuffled else _dead(view, hands, needed=3 * draws * len(hands))
    return {"hands": [*map(_after_drawing, hands, drawn)], "dead": dead, "draws": draws}


def _after_drawing(hand: Sequence[Card], drawn: Sequence[int]) -> str:
    """An unseen hand is taken at its word: the cards that it kept all count."""
    if set(hand) != {UNKNOWN} or not drawn or drawn[-1] == 4:
        return _text(hand)
    return f"????=keep{4 - drawn[-1]}" if drawn[-1] else "pat"


def _gbu(view: PokerView, seats: list[int]) -> Json | None:
    hands = [_as_dealt(view, seat) for seat in seats]
    if len(set(map(len, hands))) > 1 or not hands[0]:
        return None
    return {"hands": [*map(_text, hands)], "dead": _dead(view, hands), "board": _text(view.board)}


def _as_dealt(view: PokerView, seat: int) -> list[Card]:
    deals = [e for e in view.events if isinstance(e, ev.Dealt) and e.seat == seat]
    if not deals:
        return []
    lost = [c for e in view.events if isinstance(e, ev.Lost) and e.seat == seat for c in e.cards]
    down = [card for card in (*lost, *view.hands[seat]) if card not in deals[0].up]
    if len(deals) > 1:
        # A history may show a hand in any order, but only the last card can have survived the Bad.
        down.sort(key=lambda card: card.rank == view.board[1].rank and card not in lost)
    return [*down[:2], *deals[0].up, *down[2:]]


@lru_cache(maxsize=1024)
def best_play_helper(cards: tuple[Card, ...], stakes: BaiBuuStakes, wager: int) -> Json:
    """For four cards that are no natural."""
    best = best_for_wager(ways_to_set(cards, stakes), stakes, wager)
    assert best.setting
    win, push, lose = adding_up((best.win, best.push, best.lose))
    note = f"Wins {win:.0%}, pushes {push:.0%} and loses {lose:.0%}"
    return {"label": "Best play", "move": str(best.setting.move), "note": note}

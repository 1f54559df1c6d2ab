"""A hand of poker as a picture."""

from collections import Counter

from standpat.core.cards import UNKNOWN, Card
from standpat.poker import events as ev
from standpat.poker.setup import Setup
from standpat.poker.steps import Turn
from standpat.poker.view import PokerView
from standpat.scenes.poker_story import PokerStory, effect_words, pot_name
from standpat.scenes.stage import Beat, Json, Stage


class PokerPainter:
    """Follows one viewer's events. It repaints only what each changes, as every seat needs this."""

    def __init__(self, setup: Setup, stage: Stage, viewer: int | None) -> None:
        self.view = PokerView(setup, viewer)
        self._stage = stage
        self._story = PokerStory(self.view, stage.currency)
        self._seats = range(len(setup.stacks))
        self._last = [""] * len(setup.stacks)
        self._mucked: set[int] = set()
        self._wins: list[ev.Won] = []
        self.scene: Json = {
            "game": setup.variant.key,
            "number": stage.number,
            "size": stage.size,
            "button": stage.places[-1],
            "round": "",
            "turn": [],
            "house": None,
            "results": [],
            "your_outcome": None,
            "over": False,
            **self._everything(),
        }
        if setup.decimals or stage.currency:
            self.scene |= {"decimals": setup.decimals, "currency": stage.currency}

    def tell(self, event: ev.Event) -> Beat | None:
        """Move the scene on. Earlier scenes are never changed, as frames hold on to them."""
        swept = any(self.view.bets)
        self.view.tell(event)
        beat = self._story.beat(event)
        self._remember(event)
        scene = self.scene = dict(self.scene)
        if isinstance(event, ev.Acted | ev.Drew | ev.Dealt):
            players = scene["players"] = list(scene["players"])
            players[event.seat] = self._player(event.seat)
            if isinstance(event, ev.Dealt):
                scene |= {"dead": self._dead(), "board": self._board()}
        elif isinstance(event, ev.Ended):
            scene["over"] = True
        else:
            scene |= self._everything()
        if isinstance(event, ev.Won):
            scene["results"] = [*scene["results"], beat.text]
        elif isinstance(event, ev.ForcedOut) and event.seat == self.view.seat:
            scene["your_outcome"] = self._story.why_forced_out(event.seat)
        return None if isinstance(event, ev.Collected) and not swept else beat

    def waiting_for(self, next_event: ev.Event) -> tuple[int, ...]:
        return (next_event.seat,) if isinstance(next_event, ev.Acted | ev.Drew) else ()

    def _remember(self, event: ev.Event) -> None:
        match event:
            case ev.Acted(seat):
                self._last[seat] = self._story.label_for(event)
            case ev.Drew(seat, cards):
                self._last[seat] = f"Draw {len(cards)}" if cards else "Pat"
            case ev.Posted(seat, kind, amount) if amount and "ante" not in kind:
                self._last[seat] = kind.capitalize()
            case ev.ForcedOut(seat):
                self._last[seat] = "Must fold"
            case ev.Mucked(seat):
                self._last[seat] = "Muck"
                self._mucked.add(seat)
            case ev.Began(_, step) if step:
                forced = self.view.forced_out
                self._last = [last * (seat in forced) for seat, last in enumerate(self._last)]
            case ev.Won():
                self._wins.append(event)

    def _everything(self) -> Json:
        pots = self.view.pots()
        return {
            "round": self.view.round,
            "players": [self._player(seat) for seat in self._seats],
            "pots": [
                {"name": pot_name(place, len(pots)), "amount": pot.amount}
                for place, pot in enumerate(pots)
                if place >= len(self._wins)
            ],
            "board": self._board(),
            "dead": self._dead(),
        }

    def _player(self, seat: int) -> Json:
        view = self.view
        live = seat in view.live
        on_table = seat == view.seat or (live and seat not in self._mucked)
        value = view.value(seat) if on_table else None
        plays = value.plays if value else ()
        up = view.hands[seat] if seat in view.shown else view.up_cards[seat]
        return {
            "seat": self._stage.places[seat],
            "name": view.setup.names[seat],
            "stack": view.stacks[seat],
            "bet": view.bets[seat],
            "status": ("in" if view.stacks[seat] else "all-in") if live else "folded",
            "cards": [
                scene_card(card, card in up, card in plays, card.rank == view.wild)
                for card in (view.hands[seat] if on_table else ())
            ],
            "draws": list(view.draws[seat]),
            "last": self._last[seat],
            "hand_name": value.name if value else None,
            "won": view.chips.won[seat],
            "equity": None,
        }

    def _board(self) -> list[Json]:
        view = self.view
        slots = [step for step in view.setup.variant.steps if isinstance(step, Turn)]
        if not slots and not view.board:
            return []
        won = self._wins[0] if self._wins and self._wins[0].contested else None
        featured = won.shares[0][0] if won else view.seat
        value = None if featured is None else view.value(featured)
        board = []
        for place in range(max(len(slots), len(view.board))):
            card = view.board[place] if place < len(view.board) else None
            board.append({
                "label": slots[place].name if slots else "Common card",
                "card": card,
                "effect": effect_words(slots[place].effect if slots else None, card),
                "wild": card is not None and card.rank == view.wild,
                "counts": value is not None and card in value.plays,
            })  # fmt: skip
        return board

    def _dead(self) -> dict[str, int] | None:
        view = self.view
        if view.setup.variant.has_blinds:
            return None
        return dict(Counter(card.rank for card in sorted(view.seen - {*view.cards, *view.board})))


def scene_card(card: Card, up: bool, counts: bool = False, wild: bool = False) -> Json:
    return {"card": card, "up": up and card is not UNKNOWN, "counts": counts, "wild": wild}

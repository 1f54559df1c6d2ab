"""A hand of poker as a picture."""

from collections import Counter
from functools import lru_cache

from standpat.core.cards import UNKNOWN, Card
from standpat.poker import events as ev
from standpat.poker.setup import Setup
from standpat.poker.steps import Showdown, Turn
from standpat.poker.view import PokerView
from standpat.rankings.value import HandValue
from standpat.scenes import steps
from standpat.scenes.halves import half_hands, half_labels, pot_name, split_pots
from standpat.scenes.messages import LastMove, Scene, SceneCard, ScenePlayer, ScenePot, TableCard
from standpat.scenes.poker_story import PokerStory
from standpat.scenes.stage import Beat, Stage

_NO_MOVE: tuple[str, LastMove | None] = ("", None)


class PokerPainter:
    """Follows one viewer's events. It repaints only what each changes, as every seat needs this."""

    def __init__(self, setup: Setup, stage: Stage, viewer: int | None) -> None:
        variant = setup.variant
        self.view = PokerView(setup, viewer)
        self._stage = stage
        self._story = PokerStory(self.view, stage.currency)
        self._seats = range(len(setup.stacks))
        self._turns = [
            (step, steps.short_name(variant, place))
            for place, step in enumerate(variant.steps)
            if isinstance(step, Turn)
        ]
        self._has_boards = steps.has_boards(variant)
        self._last = [_NO_MOVE] * len(setup.stacks)
        self._mucked: set[int] = set()
        self._wins: list[ev.Won] = []
        self._reshuffled: set[Card] = set()  # Cards that were seen, and may be in the deck again.
        self.scene: Scene = {
            "game": variant.id,
            "number": stage.number,
            "size": stage.size,
            "button": stage.places[-1],
            "round": "",
            "turn": [],
            "players": [],
            "pots": [],
            "board": [],
            "dead": None,
            "house": None,
            "results": [],
            "your_outcome": None,
            "over": False,
            "aces": "low" if variant.aces_low else "high",
            "by_rank": steps.is_held_by_rank(variant),
        }
        if variant.wild:
            self.scene["wild"] = steps.wild_words(variant.wild)
        if len(variant.halves) > 1:
            self.scene["halves"] = half_labels(variant)
        if setup.decimals or stage.currency:
            self.scene |= {"decimals": setup.decimals, "currency": stage.currency}
        self._repaint()

    def tell(self, event: ev.Event) -> Beat | None:
        """Move the scene on. Earlier scenes are never changed, as frames hold on to them."""
        swept = any(self.view.bets)
        self.view.tell(event)
        beat = self._story.beat(event)
        self._remember(event, beat)
        scene = self.scene = self.scene.copy()
        if "halves" in scene:
            scene["paying"] = event.half if isinstance(event, ev.Won) else None
        if isinstance(event, ev.Acted | ev.Drew | ev.Dealt | ev.Posted):
            players = scene["players"] = list(scene["players"])
            players[event.seat] = self._player(event.seat)
            if isinstance(event, ev.Dealt):
                scene |= {"dead": self._dead(), "board": self._board()}
            elif isinstance(event, ev.Posted):
                scene["pots"] = self._pots()
        elif isinstance(event, ev.Ended):
            scene["over"] = True
        else:
            self._repaint()
        if isinstance(event, ev.Won):
            scene["results"] = [*scene["results"], beat.text]
            if event.half is not None:
                scene["split_pots"] = split_pots(self.view, self._wins, self._stage.places)
        elif isinstance(event, ev.ForcedOut) and event.seat == self.view.seat:
            scene["your_outcome"] = self._story.why_forced_out(event.seat)
        return None if isinstance(event, ev.Collected) and not swept else beat

    def waiting_for(self, next_event: ev.Event) -> tuple[int, ...]:
        return (next_event.seat,) if isinstance(next_event, ev.Acted | ev.Drew) else ()

    def _remember(self, event: ev.Event, beat: Beat) -> None:
        view = self.view
        if beat.seat is not None and (words := self._story.tag_for(event)):
            self._last[beat.seat] = words[0], {"kind": beat.kind, "word": words[1]}
        match event:
            case ev.Mucked(seat):
                self._mucked.add(seat)
            case ev.Began(_, step) if step:
                self._last = [
                    last if seat in view.forced_out else _NO_MOVE
                    for seat, last in enumerate(self._last)
                ]
            case ev.Won():
                self._wins.append(event)
            case ev.Reshuffled():
                self._reshuffled = view.seen.difference(*(view.hands[seat] for seat in view.live))
            case ev.Dealt(_, down, up) if self._reshuffled:
                self._reshuffled.difference_update(down, up)

    def _repaint(self) -> None:
        view, variant = self.view, self.view.setup.variant
        self.scene |= {
            "round": view.round,
            "step": view.step,
            "round_short": steps.short_name(variant, view.step),
            "showdown": isinstance(variant.steps[view.step], Showdown),
            "players": [self._player(seat) for seat in self._seats],
            "pots": self._pots(),
            "board": self._board(),
            "dead": self._dead(),
        }

    def _pots(self) -> list[ScenePot]:
        pots = self.view.pots()
        left = [pot.amount for pot in pots]
        for won in self._wins:
            left[won.pot] -= sum(chips for _, chips in won.shares)
        return [
            {"name": pot_name(place, len(pots)), "amount": amount}
            for place, amount in enumerate(left)
            if amount
        ]

    def _player(self, seat: int) -> ScenePlayer:
        view = self.view
        live = seat in view.live
        on_table = seat == view.seat or (live and seat not in self._mucked)
        value = view.value(seat) if on_table else None
        up = view.hands[seat] if seat in view.shown else view.up_cards[seat]
        held = tuple(view.hands[seat]) if on_table else ()
        plays = (
            tuple(each.plays if each else () for each in value.halves or [value]) if value else ()
        )
        player: ScenePlayer = {
            "seat": self._stage.places[seat],
            "name": view.setup.names[seat],
            "stack": view.stacks[seat],
            "bet": view.bets[seat],
            "status": ("in" if view.stacks[seat] else "all-in") if live else "folded",
            "cards": _cards(held, tuple(up), plays, view.wild or ""),
            "draws": list(view.draws[seat]),
            "last": self._last[seat][0],
            "move": self._last[seat][1],
            "hand_name": value.name if value else None,
            "won": view.chips.won[seat],
            "equity": None,
        }
        if value and value.halves:
            player["halves"] = half_hands(view, seat, self._wins)
        elif value:
            player["hand_short"] = value.short
        return player

    def _board(self) -> list[TableCard]:
        view = self.view
        slots = self._turns + [(steps.COMMON_CARD, "Common")] * (len(view.board) > len(self._turns))
        if not slots:
            return []
        won = self._wins[0] if self._wins and self._wins[0].contested else None
        featured = won.shares[0][0] if won else view.seat
        value = None if featured is None else view.value(featured)
        board: list[TableCard] = []
        for place, (step, short) in enumerate(slots):
            card = view.board[place] if place < len(view.board) else None
            board.append({
                "label": step.name,
                "short": short,
                "card": card,
                "effect": steps.effect_words(step.effect, card),
                "does": steps.effect_word(step.effect),
                "plays": step.plays,
                "wild": card is not None and card.rank in (view.wild or ""),
                "counts": card is not None and _plays(card, value),
            })  # fmt: skip
        return board

    def _dead(self) -> dict[str, int] | None:
        if not self._has_boards:
            return None
        view = self.view
        # A table card that plays for nobody is as dead as a folded one.
        dead = view.seen.difference(view.cards, view.shared, self._reshuffled - {*view.board})
        return dict(Counter(card.rank for card in sorted(dead)))


@lru_cache(maxsize=4096)  # Most events change nobody's cards.
def _cards(
    held: tuple[Card, ...], up: tuple[Card, ...], plays: tuple[tuple[Card, ...], ...], wild: str
) -> list[SceneCard]:
    """``plays`` has the cards that play for each half, if the hand is known."""
    cards = []
    for card in held:
        halves = [half for half, playing in enumerate(plays) if card in playing]
        cards.append(scene_card(card, card in up, bool(halves), card.rank in wild))
        if len(plays) > 1:
            cards[-1]["halves"] = halves
    return cards


def _plays(card: Card, value: HandValue | None) -> bool:
    if value and value.halves:
        return any(_plays(card, half) for half in value.halves)
    return value is not None and card in value.plays


def scene_card(card: Card, up: bool, counts: bool = False, wild: bool = False) -> SceneCard:
    return {"card": str(card), "up": up and card is not UNKNOWN, "counts": counts, "wild": wild}

"""The legal moves, dressed as the controls that offer them."""

from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import settings
from standpat.baibuu.view import BaiBuuView
from standpat.core.cards import pretty
from standpat.core.moves import FOLD, RAISES, Move
from standpat.poker.view import PokerView
from standpat.rankings import badugi
from standpat.scenes.baibuu import setting_json
from standpat.scenes.odds import best_play_helper
from standpat.scenes.poker_story import move_label
from standpat.scenes.stage import Json

_POT_SHARES = (("⅓ pot", 1, 3), ("½ pot", 1, 2), ("¾ pot", 3, 4), ("Pot", 1, 1))
_WAGER_STEPS = (2, 5, 10, 25)
_DICE_LABELS = {"shake": "Shake the dice", "pass": "Let the dealer shake"}
_LEAST = {
    "bet": "The least bet is {:,}.",
    "raise": "The least raise is to {:,}.",
    "wager": "The least wager is {:,}.",
}
_MOST = {
    "bet": "The pot limit is {:,}.",
    "raise": "The pot limit is a raise to {:,}.",
    "wager": "The greatest wager here is {:,}.",
}
_ALL_IN = "You have only {:,}, so this is all in."


def choices(
    view: PokerView | BaiBuuView, turn: str, last_wager: int = 0, *, hints: bool = True
) -> Json | None:
    """Best play is a hint. The house way is one of the rules, so it is always offered."""
    if not view.legal_moves or view.seat is None:
        return None
    offer: Json = {"turn": turn, "buttons": [], "helpers": [], "prompt": None}
    offer |= {"sizing": None, "draws": None, "settings": None}
    if isinstance(view, BaiBuuView):
        return offer | _baibuu(view, last_wager, hints)
    if view.legal_moves[0].action == "stand pat":
        return offer | {"draws": _draws(view)}
    return offer | _betting(view, view.seat)


def _button(move: Move, label: str) -> Json:
    return {"action": move.action, "label": label, "move": str(move)}


def _betting(view: PokerView, seat: int) -> Json:
    stack, bet = view.stacks[seat], view.bets[seat]
    sizes = [move for move in view.legal_moves if move.action in RAISES]
    buttons = []
    for move in view.legal_moves:
        if len(sizes) < 2 or move not in sizes:
            label = move_label(move.action, f"{move.amount or 0:,}")
            all_in = move.amount == (stack if move.action == "call" else stack + bet)
            buttons.append(_button(move, f"{label}, all in" if all_in else label))
    if len(sizes) < 2:
        return {"buttons": buttons, "prompt": _why_bring_in(view, seat)}
    least, most = (move.amount or 0 for move in sizes)
    shortcuts = {least: "Min"}
    for label, part, whole in _POT_SHARES:
        amount = bet + view.to_call + (view.pot + view.to_call) * part // whole
        if least <= amount <= most:
            shortcuts[amount] = label
    if most == stack + bet:
        shortcuts[most] = "All in"
    sizing = _sizing(sizes[0].action, least, most, stack + bet, shortcuts)
    return {"buttons": buttons, "sizing": sizing}


def _why_bring_in(view: PokerView, seat: int) -> str | None:
    if all(move.action != "bring in" for move in view.legal_moves):
        return None
    if FOLD in view.legal_moves:
        return "The highest card showing is all in, so you may bring it in or fold."
    card = view.up_cards[seat][-1]
    if sum(up.rank == card.rank for cards in view.up_cards for up in cards) > 1:
        return f"Your {card.pretty} is the highest card showing, by suit, so you must bring it in."
    return f"Your {card.pretty} is the highest card showing, so you must bring it in."


def _sizing(action: str, least: int, most: int, all_in: int, shortcuts: dict[int, str]) -> Json:
    return {
        "action": action,
        "least": least,
        "most": most,
        "start": least,
        "all_in": all_in,
        "out_of_range": {
            "low": _LEAST[action].format(least),
            "high": (_ALL_IN if most == all_in else _MOST[action]).format(most),
        },
        "shortcuts": [{"label": label, "amount": n} for n, label in sorted(shortcuts.items())],
    }


def _draws(view: PokerView) -> list[Json]:
    held = badugi.value(view.cards)
    kept = {
        move: badugi.value([card for card in view.cards if card not in move.cards])
        for move in view.legal_moves
    }
    draws = []
    for move, value in kept.items():
        best = max((m for m in kept if len(m.cards) == len(move.cards)), key=kept.__getitem__)
        warning = None
        if len(held.plays) == 4 and move.cards:
            warning = f"This breaks your {held.name.replace('Badugi', 'badugi')}."
        elif len(held.plays) < 4 and not move.cards:
            warning = "You have no badugi yet, and standing pat draws nothing."
        elif kept[best] > value:
            warning = f"Throwing {pretty(best.cards)} would keep a better hand."
        cards = list(move.cards)
        draws.append({"cards": cards, "move": str(move), "keeps": value.name, "warning": warning})
    return draws


def _baibuu(view: BaiBuuView, last_wager: int, hints: bool) -> Json:
    moves = view.legal_moves
    if moves[0].action == "wager":
        least, most = moves[0].amount or 0, moves[-1].amount or 0
        amounts = [least, *(least * step for step in _WAGER_STEPS if least * step < most), most]
        stack = view.stacks[view.seat or 0]
        sizing = _sizing("wager", least, most, stack, {n: f"{n:,}" for n in amounts})
        prompt = f"The only wager open to you is {least:,}." if least == most else None
        return {"sizing": sizing | {"start": min(max(last_wager, least), most)}, "prompt": prompt}
    if moves[0].action != "set":
        return {"buttons": [_button(move, _DICE_LABELS[move.action]) for move in moves]}
    way = house_way(view.cards)
    if way is None:
        return {"buttons": [_button(moves[0], "Play your natural")]}
    wager = view.bets[view.seat or 0]
    return {
        "settings": [setting_json(s) | {"move": str(s.move)} for s in settings(view.cards)],
        "helpers": [
            {"label": "House way", "move": str(way.setting.move), "note": way.rule},
            *([best_play_helper(view.cards, view.stakes, wager)] if hints else []),
        ],
    }

"""The legal moves, dressed as the controls that offer them."""

from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import settings
from standpat.baibuu.view import BaiBuuView
from standpat.core.cards import UNKNOWN
from standpat.core.moves import FOLD, RAISES, Action, Move
from standpat.poker.openers import openers
from standpat.poker.steps import BY_BOARD, Bet, Opener
from standpat.poker.view import PokerView
from standpat.scenes.baibuu import setting_json
from standpat.scenes.draws import draw_choices, draw_prompt
from standpat.scenes.messages import Button, Choices, Sizing
from standpat.scenes.odds import best_play_helper
from standpat.scenes.poker_story import move_label

_POT_SHARES = (("⅓ pot", 1, 3), ("½ pot", 1, 2), ("¾ pot", 3, 4), ("Pot", 1, 1))
_WAGER_STEPS = (2, 5, 10, 25)
_DICE_LABELS = {"shake": "Shake the dice", "pass": "Let the dealer shake"}
_LEAST = {
    "bet": "The least bet is {:,}.",
    "raise": "The least raise is to {:,}.",
    "complete": "The least you can complete to is {:,}.",
    "wager": "The least wager is {:,}.",
}
_MOST = {
    "bet": "The pot limit is {:,}.",
    "raise": "The pot limit is a raise to {:,}.",
    "complete": "The pot limit is to complete to {:,}.",
    "wager": "The greatest wager here is {:,}.",
}
_ALL_IN = "You have only {:,}, so this is all in."
_END = {
    Opener.HIGHEST_CARD: "highest",
    Opener.LOWEST_CARD: "lowest",
    Opener.HIGHEST_BOARD: "highest",
    Opener.LOWEST_BOARD: "lowest",
}
_WHY_FIRST = {
    "card": "Your {card} is the {end} card showing, so you must bring it in.",
    "suit": "Your {card} is the {end} card showing, by suit, so you must bring it in.",
    "all in": "The {end} card showing is all in, so you may bring it in or fold.",
    "board": "Your board is the {end}, so you act first.",
    "tie": "Your board ties for the {end}, and your seat acts first.",
}


def choices(
    view: PokerView | BaiBuuView, turn: str, last_wager: int = 0, *, hints: bool = True
) -> Choices | None:
    """Best play is a hint. The house way is one of the rules, so it is always offered."""
    if not view.legal_moves or view.seat is None:
        return None
    offer: Choices = {
        "turn": turn,
        "buttons": [],
        "helpers": [],
        "prompt": None,
        "sizing": None,
        "draws": None,
        "settings": None,
    }
    if isinstance(view, BaiBuuView):
        return _baibuu(offer, view, last_wager, hints)
    if view.legal_moves[0].action == "stand pat":
        return offer | {"draws": draw_choices(view), "prompt": draw_prompt(view)}
    return _betting(offer | {"prompt": _why_first(view, view.seat)}, view, view.seat)


def _button(move: Move, label: str) -> Button:
    return {"action": move.action, "label": label, "move": str(move)}


def _betting(offer: Choices, view: PokerView, seat: int) -> Choices:
    stack, bet = view.stacks[seat], view.bets[seat]
    sizes = [move for move in view.legal_moves if move.action in RAISES]
    buttons = []
    for move in view.legal_moves:
        if len(sizes) < 2 or move not in sizes:
            label = move_label(move.action, f"{move.amount or 0:,}")
            all_in = move.amount == (stack if move.action == "call" else stack + bet)
            buttons.append(_button(move, f"{label}, all in" if all_in else label))
    if len(sizes) < 2:
        return offer | {"buttons": buttons}
    least, most = (move.amount or 0 for move in sizes)
    shortcuts = {least: "Min"}
    for label, part, whole in _POT_SHARES:
        amount = bet + view.to_call + (view.pot + view.to_call) * part // whole
        if least <= amount <= most:
            shortcuts[amount] = label
    if most == stack + bet:
        shortcuts[most] = "All in"
    sizing = _sizing(sizes[0].action, least, most, stack + bet, shortcuts)
    return offer | {"buttons": buttons, "sizing": sizing}


def _why_first(view: PokerView, seat: int) -> str | None:
    """Where the cards showing decide who opens the betting."""
    setup, bet = view.setup, view.setup.variant.steps[view.step + 1]
    if not isinstance(bet, Bet) or bet.opener not in _END:
        return None
    if any(UNKNOWN in view.up_cards[other] for other in view.live):
        return None  # A history may leave out a card that was face up.
    end = _END[bet.opener]
    if bet.opener in BY_BOARD:
        first, *tied = openers(bet.opener, setup, view.live, view.up_cards, view.wild)
        opens = first == seat and not view.actions[-1]
        return _WHY_FIRST["tie" if tied else "board"].format(end=end) if opens else None
    if all(move.action != "bring in" for move in view.legal_moves):
        return None
    if FOLD in view.legal_moves:
        return _WHY_FIRST["all in"].format(end=end)
    # The opener's own rule finds the card, with each of the seat's as a board by itself.
    own = view.up_cards[seat]
    card = own[openers(bet.opener, setup, range(len(own)), [[card] for card in own])[0]]
    others = (up for other in view.live if other != seat for up in view.up_cards[other])
    by = "suit" if any(up.rank == card.rank for up in others) else "card"
    return _WHY_FIRST[by].format(card=card.pretty, end=end)


def _sizing(
    action: Action, least: int, most: int, all_in: int, shortcuts: dict[int, str]
) -> Sizing:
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


def _baibuu(offer: Choices, view: BaiBuuView, last_wager: int, hints: bool) -> Choices:
    moves = view.legal_moves
    if moves[0].action == "wager":
        least, most = moves[0].amount or 0, moves[-1].amount or 0
        amounts = [least, *(least * step for step in _WAGER_STEPS if least * step < most), most]
        stack = view.stacks[view.seat or 0]
        sizing = _sizing("wager", least, most, stack, {n: f"{n:,}" for n in amounts})
        prompt = f"The only wager open to you is {least:,}." if least == most else None
        sizing["start"] = min(max(last_wager, least), most)
        return offer | {"sizing": sizing, "prompt": prompt}
    if moves[0].action != "set":
        return offer | {"buttons": [_button(move, _DICE_LABELS[move.action]) for move in moves]}
    way = house_way(view.cards)
    if way is None:
        return offer | {"buttons": [_button(moves[0], "Play your natural")]}
    wager = view.bets[view.seat or 0]
    return offer | {
        "settings": [{**setting_json(s), "move": str(s.move)} for s in settings(view.cards)],
        "helpers": [
            {"label": "House way", "move": str(way.setting.move), "note": way.rule},
            *([best_play_helper(view.cards, view.stakes, wager)] if hints else []),
        ],
    }

"""Making up suits for a PHH hand that is written in bare ranks, where suits do not matter."""

import re

from standpat.core.cards import RANKS, SUITS, rank_name
from standpat.core.errors import InputError
from standpat.history.phh import codes

_VARIANT = re.compile(r"""^\s*variant\s*=\s*["'](\w+)["']""", re.MULTILINE)
_DEAL = re.compile(r"""(?<=["'])(d +(?:dh +(p\d+)|db) +)([^"'#\n]*[^"'#\s])""")
_FIRST_ACTION = re.compile(r"""["'](p\d+) +(?:pb|cbr)\b""")
_CARD = re.compile(rf"\?\??|[{RANKS}][{SUITS}]?")
_FIRST_DEAL = 3


def with_suits(text: str) -> str:
    """Between equal door cards, whoever is written as bringing it in gets the highest suit."""
    code = _VARIANT.search(text)
    game, _ = codes.GAMES.get(code[1].upper() if code else "", (None, None))
    if game is None or game.suits_matter:
        return text
    deals = [(match, _cards(match[3])) for match in _DEAL.finditer(text)]
    taken = {card for _, cards in deals for card in cards}

    def suited(card: str, suits: str) -> str:
        if len(card) == 2:
            return card
        if not (free := [card + suit for suit in suits if card + suit not in taken]):
            raise InputError(
                f"The hand has five {rank_name(card, plural=True)}, and a deck has four."
            )
        taken.add(free[0])
        return free[0]

    opener = _FIRST_ACTION.search(text)
    if doors := next((cards for deal, cards in deals if opener and deal[2] == opener[1]), None):
        doors[-1] = suited(doors[-1], SUITS[::-1])
    dealt = iter(["".join(suited(card, SUITS) for card in cards) for _, cards in deals])
    return _DEAL.sub(lambda match: match[1] + (next(dealt) or match[3]), text)


def _cards(written: str) -> list[str]:
    """Empty if it is not cards. An unknown card is ??, or in a deal such as ??5 a single ?."""
    text = re.sub(r"[\s-]", "", written).replace("10", "T")
    if len(text) == _FIRST_DEAL and re.fullmatch(rf"[?{RANKS}]{{2}}[{RANKS}]", text):
        text = text.replace("?", "??")
    cards = _CARD.findall(text)
    return ["??" if card == "?" else card for card in cards] if "".join(cards) == text else []

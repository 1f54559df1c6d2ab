"""Made-up scenes, for the felt's hardest cases."""

from itertools import product

DECK = ["".join(card) for card in product("A23456789TJQK", "shdc")]


def player(seat, cards, **more):
    held = [{"card": card, "up": True, "counts": False, "wild": False} for card in cards]
    return {
        "seat": seat, "name": f"Seat {seat}", "stack": 1000, "bet": 0, "status": "in",
        "cards": held, "draws": [], "last": "", "hand_name": None, "won": 0, "equity": None,
    } | more  # fmt: skip


def table_card(label, card, effect, does=""):
    return {
        "label": label, "short": label.removeprefix("The ").removesuffix(" card"), "card": card,
        "effect": effect, "does": does, "plays": True, "wild": False, "counts": True,
    }  # fmt: skip


def scene(game, players, **more):
    return {
        "game": game, "number": 1, "size": len(players), "button": 1, "round": "Showdown",
        "turn": [], "players": players, "pots": [{"name": "Pot", "amount": 400}], "board": [],
        "dead": None, "house": None, "results": [], "over": False,
    } | more  # fmt: skip


def frame(kind, after, seat=None, cards=(), amount=0, text=""):
    return {
        "kind": kind, "seat": seat, "cards": list(cards), "amount": amount, "text": text,
        "scene": after,
    }  # fmt: skip


def crowded(game, size, each, **about):
    """Everyone stays to the end. Cards may repeat, as only the room that they take matters."""
    hands = [[DECK[(seat + card * 7) % 52] for card in range(each)] for seat in range(size)]
    if "last" in about:
        about.setdefault("move", {"kind": "bet", "word": about["last"].split()[0]})
    players = [player(seat, hand, **about) for seat, hand in enumerate(hands)]
    return scene(game, players, dead={"A": 2} if game == "razz" else None)

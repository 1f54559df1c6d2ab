"""Hands with mistakes that no strategy could excuse, and a person who has made them."""

import json
import time

from standpat import deal
from standpat.history.phh.write import history_of, to_phh
from standpat.history.script import Details


def _phh(hand, number, hero=0, **details):
    return to_phh(history_of(hand, Details(number=number, hero=hero, **details)))


def foul(number, wager=10, cards="Ks Kh 4d 5c"):
    """Bai Buu: the first two cards are set Low, under the weaker last two."""
    for seed in range(100):  # The dice decide which stack is the player's.
        hand = deal("baibuu", 1, seed=seed, deck=cards)
        hand.play(f"wager {wager}")
        while hand.legal_moves[0].action != "set":
            hand.play(hand.legal_moves[0])
        if set(hand.view(0).cards) == set(cards.split()):
            hand.play(f"set {cards[6:]} {cards[:5]}")
            return _phh(hand, number)
    raise AssertionError("The player never got those cards.")


def wheel_thrown(number):
    """Badugi: the hero raises with the best hand there is, throws all four and gives up."""
    hand = deal("badugi", 3, seed=0, deck="As 2h 3d 4c 5s 6h 7d Kd 9s 9h Qs Qh Ks Kh Js Jh")
    for move in ("fold", "raise", "call", "discard As 2h 3d 4c", "discard Kd", "check", "bet"):
        hand.play(move)
    hand.play("fold")
    return _phh(hand, number)


def as_file(hands):
    return "\n".join(f"[{n}]\n{phh}" for n, phh in enumerate(hands, 1))


def import_and_review(send, *hands):
    """``send(path, body)`` gives the text of the answer. Gives the hands' ids by their numbers."""
    send("api/imports?name=hands.phhs", as_file(hands).encode())
    deadline = time.monotonic() + 60
    while not json.loads(send("api/imports", None))["done"] and time.monotonic() < deadline:
        time.sleep(0.05)
    ids = {int(h["number"]): h["id"] for h in json.loads(send("api/hands", None))["hands"]}
    assert len(ids) == len(hands)
    for hand in ids.values():
        send(f"api/hands/{hand}/review", None)
    return ids

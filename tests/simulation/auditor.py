"""Checks on the room that share none of its code for filtering cards or counting chips."""

import itertools
import json
import re
import sqlite3
import tomllib
from collections import Counter
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from standpat.room.messages import ServerMessage

_MESSAGE = TypeAdapter(ServerMessage)
_CARD = re.compile(r'([2-9TJQKA])(?<=[" ].)([cdhs♣♦♥♠])(?=[" ,.:])')
_SUITS = dict(zip("♣♦♥♠cdhs", "cdhs" * 2, strict=True))


def cards_in(text):
    return {rank + _SUITS[suit] for rank, suit in set(_CARD.findall(text))}


def may_see(events, seat):
    """Every card that the rules have let a seat see, from the dealer's own record."""
    cards = set()
    for event in events:
        kind = type(event).__name__
        if kind == "Dealt":
            cards.update(getattr(event, "up", ()))
            if event.seat == seat:
                cards.update(event.down if hasattr(event, "down") else event.cards)
        elif kind == "Turned":
            cards.add(event.card)
        elif kind in ("Lost", "Shown", "HouseOpened", "Settled"):
            cards.update(event.cards)
    return cards


def check_type(message, text):
    """Validation drops a field that its type lacks, so the comparison finds those as well."""
    sent = from_json(text)
    assert sent == from_json(to_json(message)), "the encoding is stale"
    assert _MESSAGE.validate_json(text, strict=True) == sent, "a field is not in the types"


def check_message(message, text, table, person):
    saved, hand = table.state.hand, table.hand
    people = [entrant.person for entrant in saved.entrants] if saved else []
    seat = people.index(person) if person in people else None
    for facts in message["games"]:  # A game's sample hand is nobody's cards.
        text = text.replace(to_json(facts).decode(), "")
    for scene in (message["scene"], *(frame["scene"] for frame in message["frames"])):
        if scene and (odds := scene.get("odds")):  # A question runs its cards together.
            asked = odds["question"]
            cards = " ".join([*asked["hands"], asked.get("dead", ""), asked.get("board", "")])
            text += f" {' '.join(re.findall('[2-9TJQKA][cdhs]', cards))} "
    leaked = cards_in(text) - (may_see(hand.state.events, seat) if hand else set())
    assert not leaked, f"{person} was sent {sorted(leaked)}"
    if message["ledger"]:
        assert sum(line["net"] for line in message["ledger"]) == 0, "the ledger is not even"
        stacks = [line["stack"] for line in message["ledger"] if line["kind"] != "house"]
        assert min(stacks) >= 0, "a stack is below zero"
    if saved and saved.game != "baibuu":
        chips = sum(entrant.stack for entrant in saved.entrants)
        for scene in (message["scene"], *(frame["scene"] for frame in message["frames"])):
            drawn = sum(player["stack"] + player["bet"] for player in scene["players"])
            drawn += sum(pot["amount"] for pot in scene["pots"])
            assert drawn == chips, f"the table shows {drawn} chips of {chips}"


def check_showing(events, volunteers):
    """Unless its owner asks, a hand is turned up only when rivals remain and betting is done."""
    kinds = [type(event).__name__ for event in events]
    if "Shown" in kinds:
        first = kinds.index("Shown")
        assert not {"Acted", "Drew"} & set(kinds[first:]), "a decision followed a show"
        shown = {event.seat for event in events if type(event).__name__ == "Shown"}
        assert len(shown) > 1 or shown <= volunteers, "an uncalled hand was shown"


def stored_table(db: sqlite3.Connection, table_id: str) -> tuple[Any, dict[int, Any]]:
    """The table's state, and its hands by number, with the one in play."""
    key, state = db.execute("SELECT key, state FROM tables WHERE id = ?", (table_id,)).fetchone()
    state = json.loads(state)
    rows = db.execute("SELECT number, hand FROM hands WHERE table_key = ?", (key,))
    hands = {number: json.loads(hand) for number, hand in rows}
    if state["hand"]:
        hands[state["hand"]["number"]] = state["hand"]
    return state, hands


def lost_actions(hands: dict[int, Any], acknowledged: list[Any]) -> list[Any]:
    """``acknowledged`` holds each move's turn, place and text. Returns those not in ``hands``."""
    lost = []
    for turn, place, move in acknowledged:
        number, nth = map(int, turn.split("."))
        hand = hands.get(number, {"entrants": [], "moves": []})
        made = [text for seat, text in hand["moves"] if hand["entrants"][seat]["place"] == place]
        if nth >= len(made) or _words(made[nth]) != _words(move):
            lost.append((turn, place, move))
    return lost


def _words(move: str) -> list[str]:
    return [word for word in move.split() if word != "to"]


def check_blinds(hands):
    """Nobody plays round the big blind for free, and nobody is made to post for nothing."""
    dealt = [hand for _, hand in sorted(hands.items()) if has_blinds(hand)]
    last_place, passed = {}, {}  # By member. ``passed`` is the places passed in their absence.
    for before, hand in itertools.pairwise(dealt):
        were, places = _places(before), _places(hand)
        last_place |= were
        passed |= {member: set() for member in were}
        old, new, size = big_blind_of(before), big_blind_of(hand), hand["size"]
        steps = (new["place"] - old["place"] - 1) % size
        skipped = {(old["place"] + 1 + step) % size for step in range(steps)}
        stayed = {member for member, place in places.items() if were.get(member) == place}
        for entrant in hand["entrants"]:
            member, place = entrant["member"], entrant["place"]
            who = f"{entrant['name']}, in hand {hand['number']},"
            missed = {last_place.get(member), place} <= passed.get(member, set())
            moved = member in were and member not in stayed
            moved_away = moved and were[member] in skipped and new["member"] in stayed
            # With too few left from the last hand to go on, the game starts afresh.
            least = _rules(hand)["players"][0]
            if (missed or moved_away) and len(stayed) >= (1 if least == 2 else least):
                assert entrant is new or entrant["posts"], f"{who} dodged the big blind"
            assert not (entrant["posts"] and member in stayed), f"{who} posted for nothing"
        assert new["member"] != old["member"] or old["member"] not in stayed, "a second big blind"
        for member in passed.keys() - places.keys():
            passed[member] |= skipped | {new["place"]}


def check_seats(hands):
    for hand in hands.values():
        least, most = _rules(hand)["players"]
        assert least <= len(hand["entrants"]) <= most, f"hand {hand['number']} has the wrong number"


_read = cache(tomllib.loads)


def _rules(hand):
    """From the hand's own record. Bai Buu has no file."""
    definition = hand["definition"]
    return _read(definition["text"]) if definition else {"players": [1, 6], "steps": []}


def has_blinds(hand):
    return any(step.get("opener") == "after-blinds" for step in _rules(hand)["steps"])


def _places(hand):
    return {entrant["member"]: entrant["place"] for entrant in hand["entrants"]}


def big_blind_of(hand):
    return hand["entrants"][len(hand["entrants"]) > 2]


def check_books(db, state):
    balances = Counter()
    for source, target, amount in db.execute("SELECT source, target, amount FROM transfers"):
        balances.update({source: -amount, target: amount})
    members = state["members"]
    for member in members:
        assert member["stack"] == balances[member["id"]], f"{member['name']}'s stack is off"
    held = sum(member["stack"] for member in members) + state["house"]
    assert held == sum(member["bought"] for member in members), "chips were made or lost"

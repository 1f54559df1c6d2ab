"""Real hands of the sister games, against amounts that are read here without our parser."""

import os
import re
import tomllib
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest

from standpat import read_histories, to_phh
from standpat.archive.entry import entry_of
from tests.support.histories import one

FOLDER = os.environ.get("STANDPAT_MORE_HISTORIES")
FILES = sorted(Path(FOLDER).glob("*/*")) if FOLDER else []
pytestmark = pytest.mark.skipif(not FOLDER, reason="no folder of real hands")
AMOUNT = r"\$?([\d,.]*\d)€?"


def number(text):
    return Decimal(text.replace(",", ""))


def totals(pattern, text):
    found = Counter()
    for name, amount in re.findall(pattern, text, re.MULTILINE):
        found[name] += number(amount)
    return found


def winamax_stacks(text):
    """Its pots keep uncalled bets, so the bets are added up. A raise leaves out the bring-in."""
    stacks = totals(rf"^Seat \d+: (\S+) \({AMOUNT}\)$", text)
    stacks.update(totals(rf"^(\S+) collected {AMOUNT} from", text))
    stacks.subtract(totals(rf"^(\S+) (?:posts ante|brings in) {AMOUNT}", text))
    for street in re.split(r"\*\*\* (?!FIRST-BET).* \*\*\*", text):
        bets = Counter()
        for name, verb, amount in re.findall(
            rf"^(\S+) (calls|bets|posts \w+ blind|raises \S+ to) {AMOUNT}", street, re.MULTILINE
        ):
            bets[name] = number(amount) + (0 if verb.startswith("raises") else bets[name])
        stacks.subtract(bets)
    return stacks


def recorded(path):
    """For each hand, the attribute of a History that the file records, and its values by name."""
    text = path.read_text("utf-8-sig")
    site = path.parent.name
    if site == "phh":
        hand = tomllib.loads(text)
        return [
            ("finishing_stacks", dict(zip(hand["players"], hand["finishing_stacks"], strict=True)))
        ]
    hands = re.split(r"^(?=PokerStars |Full Tilt |Winamax |#\d+: )", text, flags=re.MULTILINE)[1:]
    if site == "winamax":
        return [("finishing_stacks", winamax_stacks(hand)) for hand in hands]
    if site == "kingsclub":
        pattern = rf"^Seat \d+: (\S+) \({AMOUNT}\) [+-]"
        return [("finishing_stacks", totals(pattern, hand)) for hand in hands]
    pattern = rf"^(\S+) (?:collected |wins the [\w ]*pot \(){AMOUNT}"
    return [("won", totals(pattern, hand)) for hand in hands]


def test_the_folder_has_every_kind_of_file():
    sites = {path.parent.name for path in FILES}
    assert sites == {"phh", "pokerstars", "fulltilt", "winamax", "kingsclub"}


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_every_hand_replays_to_its_recorded_result_and_survives_conversion(path):
    expected = recorded(path)
    assert expected
    for hand, (attribute, amounts) in zip(read_histories(path), expected, strict=True):
        assert hand.status == "ok", hand.error or hand.notes
        assert not any(note.startswith("The result could not") for note in hand.notes)
        assert hand.game == path.name.partition("-")[0]
        ours = dict(zip(hand.players, getattr(hand, attribute), strict=True))
        assert +Counter(ours) == +Counter(amounts)
        assert sum(hand.payoffs) == -hand.rake
        again = one(to_phh(hand))
        assert (again.finishing_stacks, again.won) == (hand.finishing_stacks, hand.won)
        assert entry_of(again).key == entry_of(hand).key

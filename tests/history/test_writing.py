import random
import re
import tomllib
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from bench.pokerkit_agreement import COMPARED, comparable_hands, disagreement
from bench.sample_hands import play_out, random_hand
from standpat import BaiBuuStakes, InputError, Stakes, deal, parse_histories, to_phh
from standpat.baibuu.hand import BaiBuuHand
from standpat.core.dealer import Dealer
from standpat.poker import events as ev
from tests.support.histories import one, results, sample

STRUCTURES = [
    ("badugi", Stakes()),
    ("badugi", Stakes(limit="pot", ante=1)),
    ("badugi", Stakes(limit="no")),
    ("badugi", Stakes(cap=None, small_blind=0)),
    ("razz", Stakes()),
    ("razz", Stakes(cap=2, ante=0, bring_in=10)),
    ("gbu", Stakes()),
    ("gbu", Stakes(limit="no")),
]


@pytest.mark.parametrize(("game", "stakes"), STRUCTURES)
@pytest.mark.parametrize("viewer", [None, 0])
def test_a_written_hand_replays_strictly_and_is_written_the_same_again(game, stakes, viewer):
    for seed in range(40):
        hand = random_hand(game, seed, short=0.4 * (seed % 2), stakes=stakes, folds=seed % 4 > 0)
        text = to_phh(hand, viewer=viewer)
        again = one(text, strict=True)
        assert (again.error, again.notes, again.finishing_stacks) == (None, [], hand.stacks)
        assert to_phh(again) == text


def test_hands_that_run_through_the_deck_twice_replay_from_any_view():
    for seed in range(25):
        hand = deal("badugi", 8, seed=seed)
        while not hand.is_over:
            calm = [move for move in hand.legal_moves if move.action in ("check", "call")]
            hand.play(calm[0] if calm else hand.legal_moves[-1 - seed % 2])
        assert sum(isinstance(event, ev.Reshuffled) for event in hand.state.events) > 1
        for viewer in (None, seed % 8):
            assert one(to_phh(hand, viewer=viewer), strict=True).finishing_stacks == hand.stacks


def test_bai_buu_replays_with_its_spots_dice_and_commission():
    for seed in range(40):
        usual = deal("baibuu", 3, stakes=BaiBuuStakes(commission=2.5)).state.setup
        hand = BaiBuuHand(replace(usual, spots=(2, 5, 7), shaker=(None, 1)[seed % 2]), Dealer(seed))
        play_out(hand, random.Random(seed))
        text = to_phh(hand, viewer=1)
        assert one(text).finishing_stacks == hand.stacks
        assert to_phh(one(text)) == text


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu", "baibuu"])
def test_at_every_moment_a_view_holds_only_cards_that_its_seat_has_seen(game):
    for seed in range(6):
        hand, chance = deal(game, 4, seed=seed), random.Random(seed)
        while not hand.is_over:
            text = to_phh(hand, viewer=1)
            named = re.findall(r"[2-9TJQKA][cdhs]", " ".join(tomllib.loads(text)["actions"]))
            view = hand.view(1)
            assert set(named) <= (set(view.cards) if game == "baibuu" else view.seen)
            assert one(text).status == "unfinished"
            hand.play(chance.choice(hand.legal_moves))


@pytest.mark.parametrize("name", ["pokerstars-badugi.txt", "pokerstars-razz.txt", "fulltilt.txt"])
def test_conversion_keeps_the_result_and_the_details(name):
    hands = [hand for hand in parse_histories(sample(name)) if hand.status == "ok"]
    again = [one(to_phh(hand)) for hand in hands]
    assert results(again) == results(hands)
    assert [replace(hand.details, place=None) for hand in again] == [h.details for h in hands]


@pytest.mark.parametrize("name", ["O'Neil", "'''", '"""', "a\\b", "x\n[2]\ny", "\x7f", "玩家 🂡"])
def test_any_name_stays_a_name(name):
    text = to_phh(random_hand("razz", 1, short=0), [name] * len(random_hand("razz", 1).stacks))
    assert tomllib.loads(text)["players"][0] == name
    assert [hand.players[0] for hand in parse_histories(f"[a]\n{text}[b]\n{text}")] == [name] * 2


def test_a_faulty_request_to_write_is_refused():
    hand = deal("razz", 2)
    with pytest.raises(InputError, match="names"):
        to_phh(hand, ["Only one"])
    with pytest.raises(InputError, match="no seat 2"):
        to_phh(hand, viewer=2)
    with pytest.raises(InputError, match="without a fault"):
        to_phh(one("variant = 'FB'"))


@pytest.mark.parametrize("game", COMPARED)
def test_pokerkit_reaches_our_stacks_and_we_reach_its(game):
    hands = islice(comparable_hands([game], Counter()), 60)
    assert [fault for hand in hands if (fault := disagreement(hand))] == []

"""Every game's hands are written as PHH that is read back with no other file."""

import random
import re
import tomllib

from bench.sample_hands import play_out
from standpat import Stakes, deal, to_phh
from standpat.history.turns import turns_of
from standpat.poker import events as ev
from standpat.poker.variant import Variant
from tests.support.games import EVERY_GAME, EVERY_POKER_GAME
from tests.support.histories import one


def dealt(game, seed):
    chance = random.Random(seed)
    players = game.most if seed % 2 else chance.randint(game.least, game.most)
    if not isinstance(game, Variant):
        return deal(game, players, seed=seed), chance
    stacks = [chance.choice([1000, 1000, chance.randint(1, 90)]) for _ in range(players)]
    stakes = Stakes(
        limit=chance.choice(game.limits),
        ante=chance.choice([None, None, 0, 3]),
        big_blind=chance.choice([None, None, 4, 14]),
    )
    return deal(game, stacks=stacks, stakes=stakes, seed=seed), chance


def played(game, seed):
    """In one hand of three nobody folds and everyone draws the most, to run the deck out."""
    hand, chance = dealt(game, seed)
    while seed % 3 == 0 and isinstance(game, Variant) and not hand.is_over:
        calm = [move for move in hand.legal_moves if move.action in ("check", "call", "bring in")]
        hand.play(calm[0] if calm else hand.legal_moves[-1])
    play_out(hand, chance, folds=seed % 3 == 1)
    return hand


@EVERY_GAME
def test_a_hand_is_read_back_strictly_from_any_view(game):
    for seed in range(8):
        hand = played(game, seed)
        for viewer in (None, seed % len(hand.stacks)):
            text = to_phh(hand, viewer=viewer)
            again = one(text, strict=True)
            assert (again.error, again.notes, again.finishing_stacks) == (None, [], hand.stacks)
            assert again.game == game.key
            if isinstance(game, Variant):
                assert again.state.setup.variant.id == game.id
            if viewer is None and "POKER'" in text:  # Standard codes list a draw's discards first.
                assert again.state.events == hand.state.events
            assert to_phh(one(to_phh(again))) == to_phh(again)


@EVERY_POKER_GAME
def test_a_showdown_of_unknown_hands_is_paid_as_recorded(game):
    for seed in range(4):
        hand = played(game, seed)
        text = to_phh(hand, viewer=0)
        if len(hand.state.live) < 6:
            hidden = re.sub(r"'(p[2-8]) sm \w+'", r"'\1 sm -'", text)
            again = one(hidden)
            assert (again.error, again.finishing_stacks) == (None, hand.stacks)


@EVERY_POKER_GAME
def test_an_unfinished_view_has_only_cards_that_its_seat_saw_and_every_turn_is_found(game):
    hand, chance = dealt(game, 1)
    views = []
    while not hand.is_over:
        if hand.legal_moves == hand.view(1).legal_moves:
            views.append(hand.view(1))
            text = to_phh(hand, viewer=1)
            named = re.findall(r"[2-9TJQKA][cdhs]", " ".join(tomllib.loads(text)["actions"]))
            assert set(named) <= _told_cards(hand, 1)
            assert one(text).status == "unfinished"
        hand.play(chance.choice([m for m in hand.legal_moves if m.action != "fold"]))
    turns = list(turns_of(one(to_phh(hand, viewer=1)).state, 1))
    assert [(t.view.cards, t.view.legal_moves) for t in turns] == [
        (view.cards, view.legal_moves) for view in views
    ]


def _told_cards(hand, seat):
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", repr(ev.told(hand.state.events, seat))))

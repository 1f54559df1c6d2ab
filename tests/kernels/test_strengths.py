import subprocess
import sys
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest

from standpat.core.cards import DECK
from standpat.kernels.strengths import strengths, wild_word, word_of, words_of
from standpat.rankings.catalog import RANKINGS

EVERY_RANKING = pytest.mark.parametrize("ranking", RANKINGS.values(), ids=RANKINGS)
CODES = np.arange(52)
# Few suits make flushes common, and few ranks make straights and full houses.
POOLS = [
    CODES,
    CODES[CODES % 4 < 2],
    CODES[(CODES % 4 == 3) | (CODES % 9 == 0)],
    CODES[:20],
    CODES[(CODES < 28) & (CODES % 4 == 1) | (CODES % 7 == 0) | (CODES > 47)],
    CODES[(CODES < 12) | (CODES > 47)],
]


def assert_plain(ranking, hands, wild=None):
    wanted = [ranking.value([DECK[c] for c in hand], wild).strength for hand in hands.tolist()]
    assert strengths(ranking, words_of(hands), wild_word(wild)).tolist() == wanted


def dealt(size, count):
    chance = np.random.default_rng(size)
    return np.vstack([chance.permuted(np.tile(p, (count, 1)), axis=1)[:, :size] for p in POOLS])


@EVERY_RANKING
def test_hands_of_every_size_rank_as_the_plain_definition_says(ranking):
    for size in range(15):
        assert_plain(ranking, dealt(size, 80 if size < 8 else 8 if size < 11 else 2))


@pytest.mark.parametrize("key", ["high", "ace-to-five", "deuce-to-seven"])
def test_every_five_card_value_is_the_plain_one(key):
    sets = [r for r in combinations_with_replacement(range(13), 5) if r[0] != r[4]]
    mixed = [[4 * rank + place % 4 for place, rank in enumerate(ranks)] for ranks in sets]
    assert_plain(RANKINGS[key], np.array([*mixed, *combinations(range(0, 52, 4), 5)]))


@pytest.mark.parametrize("wild", ["2", "A", "35", "2JA"])
def test_any_ranks_may_be_wild(wild):
    for size in range(1, 13):
        assert_plain(RANKINGS["high"], dealt(size, 30), wild)


def test_each_hand_may_have_its_own_wild_cards():
    hands = np.array([[word_of(DECK[48:50] + DECK[20:21])] * 2])
    found = strengths(RANKINGS["high"], hands, np.array([0, wild_word("7")]))
    assert found.tolist() == [[0x1EE700, 0x3EEE00]]


def test_it_needs_no_numba():
    script = "import sys, standpat.kernels.strengths; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0

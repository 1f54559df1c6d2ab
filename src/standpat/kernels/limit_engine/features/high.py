"""Features for the high ranking with table cards, tuned on The Good, the Bad and the Ugly."""

from standpat.kernels.limit_engine.bitsets import ONE_RANK, RANKS, count, highest, ranks_of, suit_of
from standpat.kernels.limit_engine.features.sparse_input import (
    SparseInput,
    one_hot,
    one_hot_if,
    scalar,
)
from standpat.kernels.limit_engine.hand import HandRecord
from standpat.kernels.limit_engine.jitable import jitable, jitable_inline
from standpat.kernels.limit_engine.strengths import ace_high, best_run, high_strength, kind_of

_WILD, _GONE = 13, 14


@jitable_inline
def _top(strength: int) -> int:
    return max(highest(strength >> 13 & RANKS), 0)


@jitable_inline
def _up_rank(hand: HandRecord, seat: int) -> int:
    up = hand.up[seat]
    return _GONE if not up else _WILD if up & hand.wild else highest(ranks_of(ace_high(up)))


@jitable_inline
def _unseen(hand: HandRecord, cards: int) -> int:
    return count(cards & ~(hand.exposed | hand.cards[hand.turn]))


@jitable_inline
def _folding_cards(hand: HandRecord, seat: int) -> int:
    """How many cards could still fold the seat."""
    return _unseen(hand, ranks_of(hand.up[seat]) * ONE_RANK) * (hand.street < 3)


@jitable_inline
def _pairs_board(hand: HandRecord, seat: int) -> int:
    return int(ranks_of(hand.up[seat] & ~hand.wild) & ranks_of(hand.board) > 0)


@jitable_inline
def threat(hand: HandRecord, seat: int) -> int:
    rank = _up_rank(hand, seat)
    return 12 if rank == _WILD else 0 if rank == _GONE else 1 + rank // 4


@jitable_inline
def summary(hand: HandRecord, seat: int) -> int:
    return _up_rank(hand, seat)


@jitable
def _longest(cards: int, wild: int) -> tuple[int, int, int]:
    """The most cards towards a flush, the flush's top plain rank, and towards a straight flush."""
    plain, wilds = ace_high(cards & ~wild), count(cards & wild)
    ranks = 0
    for suit in range(4):
        suited = suit_of(plain, suit)
        ranks = suited if count(suited) << 13 | suited > count(ranks) << 13 | ranks else ranks
    return min(count(ranks) + wilds, 5), max(highest(ranks), 0), best_run(ranks, wilds)[0]


@jitable
def encode_own(features: SparseInput, hand: HandRecord, strength: int) -> None:
    seat, wild, kind = hand.turn, hand.wild, kind_of(strength)
    own = hand.cards[seat]
    cards, wilds = own | hand.board, count(own & wild)
    one_hot(features, kind * 13 + _top(strength), 130)
    one_hot(features, kind * 14 + highest(strength & RANKS) + 1, 140)
    one_hot(features, (kind * 4 + wilds) * 5 + count(own), 200)
    scalar(features, (_top(strength) - 7) / 4)
    ranks = ranks_of(ace_high(own & ~wild))
    for _ in range(3):
        one_hot(features, highest(ranks) + 1, 14)
        ranks &= ~(1 << max(highest(ranks), 0))
    suited, top, straight_flush = _longest(cards, wild)
    run, run_top = best_run(ranks_of(ace_high(cards & ~wild)), count(cards & wild))
    one_hot(features, suited * 13 + top, 78)
    one_hot(features, run * 13 + run_top, 78)
    one_hot(features, (suited * 6 + run) * 6 + straight_flush, 216)
    one_hot(features, _up_rank(hand, seat), 15)
    hidden_pair = count(own & ranks_of(hand.up[seat]) * ONE_RANK) > 1
    one_hot(
        features, (_folding_cards(hand, seat) * 2 + hidden_pair) * 2 + _pairs_board(hand, seat), 16
    )
    one_hot(features, count(hand.lost[seat]) * 4 + wilds, 16)
    showing = 0
    for other in range(hand.seats):
        showing += (other != seat) & (hand.live >> other & 1) & (hand.up[other] & wild > 0)
    one_hot(features, (_unseen(hand, wild) * 3 + min(showing, 2)) * 10 + kind, 120)
    table = high_strength(hand.board, wild)
    one_hot_if(features, hand.street > 1, min(kind_of(table), 3) * 13 + _top(table), 52)
    order = (_top(strength) >= _top(table)) + (_top(strength) > _top(table))
    one_hot_if(features, hand.street > 1, (min(kind_of(table), 3) * 10 + kind) * 3 + order, 120)
    table_suited, _, _ = _longest(hand.board, wild)
    table_run, _ = best_run(ranks_of(ace_high(hand.board & ~wild)), count(hand.board & wild))
    one_hot_if(features, hand.street > 1, table_suited * 4 + table_run, 16)


@jitable
def encode_opponent(features: SparseInput, hand: HandRecord, opponent: int, strength: int) -> None:
    seat, rank, wild = hand.turn, _up_rank(hand, opponent), hand.wild
    cards = hand.up[opponent] | hand.board
    showing = high_strength(cards, wild)
    one_hot(features, rank, 15)
    order = (_top(strength) >= _top(showing)) + (_top(strength) > _top(showing))
    one_hot(features, (kind_of(showing) * 10 + kind_of(strength)) * 3 + order, 300)
    same = rank == _up_rank(hand, seat)
    one_hot(
        features,
        (_folding_cards(hand, opponent) * 2 + same) * 3 + min(count(hand.lost[opponent]), 2),
        24,
    )
    suited, _, _ = _longest(cards, wild)
    run, _ = best_run(ranks_of(ace_high(cards & ~wild)), count(cards & wild))
    one_hot_if(features, hand.street > 0, suited * 5 + run, 25)

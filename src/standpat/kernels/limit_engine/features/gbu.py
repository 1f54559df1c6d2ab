"""What a player of The Good, the Bad and the Ugly sees."""

from standpat.kernels.limit_engine.bitsets import ONE_RANK, RANKS, count, highest, ranks_of, suit_of
from standpat.kernels.limit_engine.features.sparse_input import Notes, measure, note, note_if
from standpat.kernels.limit_engine.hand import FlatHand
from standpat.kernels.limit_engine.shared import shared, small
from standpat.kernels.limit_engine.strengths import ace_high, best_run, high_strength, kind_of

_WILD, _GONE = 13, 14


@small
def _top(strength: int) -> int:
    return max(highest(strength >> 13 & RANKS), 0)


@small
def _up_rank(hand: FlatHand, seat: int) -> int:
    up = hand.up[seat]
    return _GONE if not up else _WILD if up & hand.wild else highest(ranks_of(ace_high(up)))


@small
def _unseen(hand: FlatHand, cards: int) -> int:
    return count(cards & ~(hand.exposed | hand.cards[hand.turn]))


@small
def _ugly_cards(hand: FlatHand, seat: int) -> int:
    """How many cards could still fold the seat."""
    return _unseen(hand, ranks_of(hand.up[seat]) * ONE_RANK) * (hand.street < 3)


@small
def _pairs_board(hand: FlatHand, seat: int) -> int:
    return int(ranks_of(hand.up[seat] & ~hand.wild) & ranks_of(hand.board) > 0)


@small
def gbu_threat(hand: FlatHand, seat: int) -> int:
    rank = _up_rank(hand, seat)
    return 12 if rank == _WILD else 0 if rank == _GONE else 1 + rank // 4


@small
def gbu_glance(hand: FlatHand, seat: int) -> int:
    return _up_rank(hand, seat)


@shared
def _longest(cards: int, wild: int) -> tuple[int, int, int]:
    """The most cards towards a flush, the flush's top plain rank, and towards a straight flush."""
    plain, wilds = ace_high(cards & ~wild), count(cards & wild)
    ranks = 0
    for suit in range(4):
        suited = suit_of(plain, suit)
        ranks = suited if count(suited) << 13 | suited > count(ranks) << 13 | ranks else ranks
    return min(count(ranks) + wilds, 5), max(highest(ranks), 0), best_run(ranks, wilds)[0]


@shared
def note_gbu_hand(notes: Notes, hand: FlatHand, strength: int) -> None:
    seat, wild, kind = hand.turn, hand.wild, kind_of(strength)
    own = hand.cards[seat]
    cards, wilds = own | hand.board, count(own & wild)
    note(notes, kind * 13 + _top(strength), 130)
    note(notes, kind * 14 + highest(strength & RANKS) + 1, 140)
    note(notes, (kind * 4 + wilds) * 5 + count(own), 200)
    measure(notes, (_top(strength) - 7) / 4)
    ranks = ranks_of(ace_high(own & ~wild))
    for _ in range(3):
        note(notes, highest(ranks) + 1, 14)
        ranks &= ~(1 << max(highest(ranks), 0))
    suited, top, straight_flush = _longest(cards, wild)
    run, run_top = best_run(ranks_of(ace_high(cards & ~wild)), count(cards & wild))
    note(notes, suited * 13 + top, 78)
    note(notes, run * 13 + run_top, 78)
    note(notes, (suited * 6 + run) * 6 + straight_flush, 216)
    note(notes, _up_rank(hand, seat), 15)
    hidden_pair = count(own & ranks_of(hand.up[seat]) * ONE_RANK) > 1
    note(notes, (_ugly_cards(hand, seat) * 2 + hidden_pair) * 2 + _pairs_board(hand, seat), 16)
    note(notes, count(hand.lost[seat]) * 4 + wilds, 16)
    showing = 0
    for other in range(hand.seats):
        showing += (other != seat) & (hand.live >> other & 1) & (hand.up[other] & wild > 0)
    note(notes, (_unseen(hand, wild) * 3 + min(showing, 2)) * 10 + kind, 120)
    table = high_strength(hand.board, wild)
    note_if(notes, hand.street > 1, min(kind_of(table), 3) * 13 + _top(table), 52)
    order = (_top(strength) >= _top(table)) + (_top(strength) > _top(table))
    note_if(notes, hand.street > 1, (min(kind_of(table), 3) * 10 + kind) * 3 + order, 120)
    table_suited, _, _ = _longest(hand.board, wild)
    table_run, _ = best_run(ranks_of(ace_high(hand.board & ~wild)), count(hand.board & wild))
    note_if(notes, hand.street > 1, table_suited * 4 + table_run, 16)


@shared
def note_gbu_rival(notes: Notes, hand: FlatHand, rival: int, strength: int) -> None:
    seat, rank, wild = hand.turn, _up_rank(hand, rival), hand.wild
    cards = hand.up[rival] | hand.board
    showing = high_strength(cards, wild)
    note(notes, rank, 15)
    order = (_top(strength) >= _top(showing)) + (_top(strength) > _top(showing))
    note(notes, (kind_of(showing) * 10 + kind_of(strength)) * 3 + order, 300)
    same = rank == _up_rank(hand, seat)
    note(notes, (_ugly_cards(hand, rival) * 2 + same) * 3 + min(count(hand.lost[rival]), 2), 24)
    suited, _, _ = _longest(cards, wild)
    run, _ = best_run(ranks_of(ace_high(cards & ~wild)), count(cards & wild))
    note_if(notes, hand.street > 0, suited * 5 + run, 25)

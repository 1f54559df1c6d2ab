"""What the cards in sight say: a rival's likely hand, the outs, and the risk of the Ugly."""

from standpat.coach.findings import Findings
from standpat.coach.spot import Spot
from standpat.coach.wording import percent
from standpat.core.cards import DECK, Card, dashed, pretty, rank_name
from standpat.core.moves import Move
from standpat.rankings.badugi import counting_cards
from standpat.rankings.value import HandValue
from standpat.scenes.words import in_a_sentence

_EIGHT = 8
_UGLY_IS_NEXT = 2  # Rounds of betting finished.


def own_hand(spot: Spot) -> str:
    """Such as "your three-card 6-4-A". A Razz hand is just its ranks."""
    value = spot.view.value(spot.seat)
    assert value
    if spot.view.game == "gbu":
        return "your hand"
    words = _named(spot, value)
    return f"your {words.split(' ', 1)[1] if words.startswith(('a ', 'an ', 'the ')) else words}"


def rival_read(spot: Spot, findings: Findings) -> str | None:
    """What the most dangerous opponent's draws, board and bets point to."""
    view, name = spot.view, spot.view.setup.names[spot.rival]
    if spot.is_unopened:
        return None
    up, value = view.up_cards[spot.rival], view.setup.variant.value
    hands = sorted(value((*down, *up, *view.board), view.wild) for down in findings.likely)
    typical, own = hands[len(hands) // 2], view.value(spot.seat)
    if view.game == "badugi" and view.draws[spot.rival]:
        return _draw_read(name, view.draws[spot.rival][-1], hands)
    if view.game == "gbu" and not view.street:
        return None  # Until a rank is wild, a hand's name says little.
    ahead = _how_often(
        "you are", "ahead of them", [own is not None and own > hand for hand in hands]
    )
    board = f"With {pretty(up)} showing, " if view.game == "razz" else ""
    return f"{board}{name}'s play points to a hand like {_named(spot, typical)}, and {ahead}"


def _draw_read(name: str, drew: int, hands: list[HandValue]) -> str:
    made = [len(hand.plays) == 4 for hand in hands]
    if drew:
        cards = ("one", "two", "three", "four")[drew - 1]
        return _how_often(f"{name} drew {cards} and", "holds a badugi", made)
    if not any(made):
        return f"{name}'s pat hand is almost surely a snow"
    top = rank_name(hands[-(sum(made) + 1) // 2].plays[0].rank)
    return _how_often(f"{name}'s pat hand is", "a badugi", made) + f", typically {top}-high"


def outlook(spot: Spot, best: Move) -> str | None:
    """The cards to come that help or hurt."""
    view = spot.view
    unseen = [card for card in DECK if card not in view.seen]
    if view.game == "badugi":
        if best.action == "stand pat" or len(view.draws[spot.seat]) == 3:
            return None
        return _badugi_outs(counting_cards(spot.kept(best)), unseen)
    if view.game == "razz":
        return _razz_outs(view.cards, unseen) if len(view.cards) + len(view.board) < 7 else None
    ranks = {card.rank for card in view.up_cards[spot.seat]}
    if view.street != _UGLY_IS_NEXT or not ranks:
        return None
    risk = sum(card.rank in ranks for card in unseen) / len(unseen)
    return f"the Ugly puts you out {percent(risk)} of the time"


def _badugi_outs(kept: tuple[Card, ...], unseen: list[Card]) -> str | None:
    if len(kept) != 3:
        return None
    outs = sum(all(c.rank != k.rank and c.suit != k.suit for k in kept) for c in unseen)
    return f"{_outs(outs, unseen)} you a badugi"


def _razz_outs(cards: tuple[Card, ...], unseen: list[Card]) -> str | None:
    lows = sorted({card.low for card in cards})
    if len(lows) < 4 or lows[3] > 10:
        return None
    aim = max(lows[3], _EIGHT)
    if len(lows) > 4 and lows[4] <= aim:
        return None
    outs = sum(card.low <= aim and card.low not in lows for card in unseen)
    return f"{_outs(outs, unseen)} you {('an eight', 'a nine', 'a ten')[aim - _EIGHT]} or better"


def _outs(outs: int, unseen: list[Card]) -> str:
    return f"{outs or 'none'} of the {len(unseen)} unseen cards give{'s' * (outs == 1)}"


def _named(spot: Spot, value: HandValue) -> str:
    return dashed(value.plays) if spot.view.game == "razz" else in_a_sentence(value)


def _how_often(start: str, end: str, sample: list[bool]) -> str:
    """A sample shows nothing to be certain."""
    share = sum(sample) / len(sample)
    if not 0.01 <= share <= 0.99:
        return f"{start} almost {'always' if share > 0.5 else 'never'} {end}"
    return f"{start} {end} {percent(share)} of the time"

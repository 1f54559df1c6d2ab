"""An ordinary way for a hand to go on, so that a late spot takes one tap and then a few changes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from standpat.coach.studying.line import after, cards_left, follow, word_for
from standpat.coach.studying.link import VERSION, Link
from standpat.games.extras import extra
from standpat.kernels.limit_engine.bitsets import cards_of, count
from standpat.kernels.limit_engine.hand import BET, CALL, DRAW, FOLD, OVER, RAISE, RAISED, SEATS
from standpat.poker.variant import Variant
from standpat.solver.public import Public, choices_at, is_decision, live_seats


def examples_of(game: Variant) -> dict[str, str]:
    """Links, by title."""
    spots = extra(game, "spots").SPOTS
    return {title: f"v={VERSION}&game={game.key}&{fields}" for title, fields in spots.items()}


def skipped_to(link: Link, street: int) -> Link:
    """On to the first bet of a round, counted from 0. Two players stay, and one of them bets."""
    public, words = follow(replace(link, line=link.path))[-1], list[str]()
    while (hand := public.hand).need != OVER and (hand.street < street or hand.need != BET):
        words.append(_action(public) if is_decision(hand) else _card(public, (*link.path, *words)))
        public = after(public, words[-1], link.path)
    return link.then(*words)


def _action(public: Public) -> str:
    hand, choices = public.hand, choices_at(public.hand)
    if hand.need == DRAW:
        usual = extra(public.setup.variant, "spots").USUAL_DRAWS[hand.street - 1]
        last = hand.draws[hand.turn] % 6
        return word_for(hand, min(usual[hand.queue != hand.live], last))
    if hand.turn not in _staying(public):
        return word_for(hand, FOLD if FOLD in choices else CALL)
    is_open = hand.bets_made < 1 + (not hand.street and public.setup.variant.has_blinds)
    leads = not hand.awaiting_bring_in and (not hand.street or _leads(public))
    return word_for(hand, RAISE if is_open and leads and RAISE in choices else CALL)


def _staying(public: Public) -> list[int]:
    """Those who have put in most by choice, and then the best boards or the best seats."""
    hand = public.hand

    def promise(seat: int) -> tuple[int, ...]:
        came_in = hand.put_in[seat] - hand.ante > max(hand.big_blind * has_blinds, hand.bring_in)
        if has_blinds:
            return came_in, seat == hand.seats - 1, seat == 1
        return came_in, -max(card.low for card in cards_of(hand.first_up[seat]))

    has_blinds = public.setup.variant.has_blinds
    return sorted(live_seats(hand), key=promise)[-2:]


def _leads(public: Public) -> bool:
    """The best board bets, or the shortest draw, or the last to raise."""
    hand = public.hand
    if public.setup.variant.has_bring_in or count(hand.queue) == 1:
        return True

    def claim(seat: int) -> tuple[int, bool]:
        return -(hand.draws[seat] % 6), hand.lines[(hand.street - 1) * SEATS + seat] >= RAISED

    return hand.turn == max(live_seats(hand), key=claim)


def _card(public: Public, line: tuple[str, ...]) -> str:
    """A table card is of a rank that has not been seen, so that it puts nobody out."""
    hand, game, left = public.hand, public.setup.variant, cards_left(public, line)
    usual = extra(game, "spots").USUAL_CARDS
    wishes = usual[min(hand.street, len(usual) - 1)].split()[count(hand.live ^ hand.queue) :]
    seen = {card.rank for card in cards_of(hand.exposed)} if game.suits_matter else set()
    options: Iterator[str] = (c for c in chain(wishes, left) if c in left and c[0] not in seen)
    return next(options, left[0])

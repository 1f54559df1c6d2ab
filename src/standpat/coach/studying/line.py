"""Between a link's words and the hand that they tell. Nothing is solved, so it needs no NumPy."""

import re
from collections.abc import Sequence
from dataclasses import replace

from standpat.coach.studying.link import Link, Words
from standpat.coach.studying.table import read_seat, read_table, table_fields
from standpat.core.cards import RANKS, UNKNOWN, Card, parse_cards, parse_ranks, rank_name
from standpat.core.errors import InputError, StandpatError, quoted
from standpat.core.moves import RAISES
from standpat.kernels.limit_engine.bitsets import ONE_RANK, bits_of, cards_of, count, ranks_of
from standpat.kernels.limit_engine.converting import started
from standpat.kernels.limit_engine.hand import BET, DEAL, DRAW, OVER, RAISE, TURN, HandRecord
from standpat.poker.setup import Setup
from standpat.poker.steps import Draw, Turn
from standpat.poker.view import PokerView
from standpat.solver.face_up import steps_dealing
from standpat.solver.public import (
    OPEN,
    Public,
    Step,
    choices_at,
    is_decision,
    move_for,
    stages,
    steps_to_study,
)

MOST_DEAD = 16
_SUITED = re.compile(f"[{RANKS}][cdhs]")


def follow(link: Link) -> list[Public]:
    """The hand at the start, and after each word of the line."""
    publics = [start_of(link)]
    for word in link.line:
        publics.append(after(publics[-1], word, link.line))
    return publics


def start_of(link: Link) -> Public:
    hand, dead = started(link.setup), _dead(link)
    hand.exposed, hand.left, hand.cards_left = dead, hand.left & ~dead, 52 - count(dead)
    *_, hand = hand, *stages(hand, None)
    return Public(link.setup, (), hand)


def after(public: Public, word: str, line: Words = ()) -> Public:
    """A bare rank gets a suit that no card of ``line`` has."""
    step = _step(public, word, line)
    *_, hand = stages(public.hand, step)
    return Public(public.setup, (*public.steps, step), hand)


def word_for(hand: HandRecord, choice: int) -> str:
    if hand.need == DRAW:
        return f"draw{choice}" if choice else "pat"
    return move_for(hand, choice).action.split()[0]


def choice_named(public: Public, word: str) -> int:
    """``bet``, ``raise`` and ``complete`` stand for each other."""
    hand = public.hand
    if not is_decision(hand):
        raise InputError(f"Nobody is to act where the link has {quoted(word)}.")
    words = {word_for(hand, choice): choice for choice in choices_at(hand)}
    if word in RAISES and hand.need == BET and RAISE in words.values():
        return RAISE
    if word not in words:
        raise InputError(
            f"{public.setup.names[hand.turn]} can {' or '.join(words)} at step "
            f"{len(public.steps) + 1} of the line, but not {quoted(word)}."
        )
    return words[word]


def _step(public: Public, word: str, line: Words) -> Step:
    hand, place = public.hand, len(public.steps) + 1
    if hand.need == OVER:
        raise InputError(f"The hand is over before step {place} of the line, {quoted(word)}.")
    if hand.need == BET and not hand.acted and re.fullmatch("p[0-9]", word):
        if not hand.queue >> (seat := read_seat(word, hand.seats)) & 1:
            raise InputError(f"{public.setup.names[seat]} cannot open the betting at step {place}.")
        return Step(OPEN, seat)
    if is_decision(hand):
        return Step(hand.need, hand.turn, choice_named(public, word))
    card, *losses = word.split(".")
    is_bare = card in tuple(RANKS) and not public.setup.variant.suits_matter
    if not (is_bare or _SUITED.fullmatch(card)) or len(losses) % 2:
        raise InputError(
            f"Step {place} of the line must be a card, such as 7h, not {quoted(word)}."
        )
    lost = {read_seat(s, hand.seats): c for s, c in zip(losses[::2], losses[1::2], strict=True)}
    if is_bare:
        left = _suits_left(card, hand.exposed | _suited_in(line))
        card = left[0 if _may_tie(hand, card, line) else place % len(left)]
    return steps_dealing(public, [card], lost)[0]


def cards_left(public: Public, line: Words = ()) -> list[str]:
    """Those that could be dealt now. Where suits do not matter, they are bare ranks."""
    if public.setup.variant.suits_matter:
        return [*cards_of(public.hand.deck & ~public.hand.exposed)]
    unseen = cards_of(public.hand.deck & ~public.hand.exposed & ~_suited_in(line))
    return [*dict.fromkeys(card.rank for card in unseen)]


def _suited_in(line: Words) -> int:
    return bits_of({Card(word) for word in line if _SUITED.fullmatch(word)})


def _may_tie(hand: HandRecord, rank: str, line: Words) -> bool:
    """For the bring-in. Such doors take their suits in order, and other cards' suits vary."""
    doors = [word[0] for word in line[: hand.seats]]
    return not hand.street and (len(doors) < hand.seats or doors.count(rank) > 1)


def _suits_left(rank: str, taken: int) -> tuple[Card, ...]:
    if not (left := cards_of(ranks_of(bits_of([Card(f"{rank}c")])) * ONE_RANK & ~taken)):
        raise InputError(f"That takes five {rank_name(rank, plural=True)}, and a deck has four.")
    return left


def _dead(link: Link) -> int:
    game, dead = link.setup.variant, 0
    if not link.dead:
        return 0
    if game.steps_of(Draw):
        raise InputError(f"In {game.title} no card blocks another, so there are no dead cards.")
    ranks = None if game.suits_matter else parse_ranks(link.dead)
    cards = ranks or parse_cards(link.dead)
    spare = 52 - len(link.setup.stacks) * game.own_cards - len(game.steps_of(Turn))
    if len(cards) > (most := max(min(spare, MOST_DEAD), 0)):
        raise InputError(
            f"With {len(link.setup.stacks)} players the deck can spare {most} dead cards, "
            f"not {len(cards)}. The up-cards of those who fold are dead already."
        )
    for card in cards:
        bit = bits_of(_suits_left(card.rank, dead | _suited_in(link.line))[:1] if ranks else [card])
        if bit & dead:
            raise InputError(f"{card} is among the dead cards twice.")
        dead |= bit
    return dead


def link_of(public: Public) -> Link:
    """Of a position's ``public``. No name goes into a link."""
    return _link(public.setup, public.steps, public.hand.exposed)


def link_of_view(view: PokerView, *, with_holding: bool = False) -> Link:
    """No down card goes into it but, if wanted, the viewer's own as the holding selected."""
    setup, steps = view.setup, steps_to_study(view)
    link = _link(setup, steps)
    if not with_holding or view.seat is None or UNKNOWN in view.cards:
        return link
    downs = [card for card in view.cards if card not in view.up_cards[view.seat]]
    return replace(link, hand=written(setup, downs))


def written(setup: Setup, cards: Sequence[Card]) -> str:
    return "".join(card if setup.variant.suits_matter else card.rank for card in cards)


def _link(setup: Setup, steps: Sequence[Step], exposed: int = 0) -> Link:
    """Where suits do not matter they are left out, but for a tie for the bring-in."""
    setup = read_table({name: text for name, text in table_fields(setup) if text})
    hand, words = start_of(Link(setup)).hand, []
    for step in steps:
        if step.kind in (DEAL, TURN):
            downs = ((seat, cards & ~hand.up[seat]) for seat, cards in step.lost)
            lost = (f".p{seat + 1}.{''.join(cards_of(cards))}" for seat, cards in downs if cards)
            words.append("".join((*cards_of(step.card), *lost)))
        else:
            words.append(f"p{step.seat + 1}" if step.kind == OPEN else word_for(hand, step.choice))
        *_, hand = stages(hand, step)
    dead = written(setup, cards_of(exposed & ~hand.exposed))
    link = Link(setup, tuple(words), len(words), dead)
    if setup.variant.suits_matter:
        return link
    doors = [Card(word) for word in words[: hand.seats]]
    tied = [door for door in doors if door.low == max(each.low for each in doors)]
    bare = (
        word[0] if _SUITED.fullmatch(word) and (len(tied) < 2 or word not in tied) else word
        for word in words
    )
    return replace(link, line=tuple(bare))


def furthest(link: Link) -> Link:
    """With as much of its line as is still possible."""
    public = start_of(link)
    for word in link.line:
        try:
            public = after(public, word, link.line)
        except StandpatError:
            break
    kept = len(public.steps)
    return replace(link, line=link.line[:kept], at=min(link.at, kept))


def is_in_round(public: Public, words: Words) -> bool:
    """Whether these words lead from here to a decision in the same round of betting or draw."""
    step = public.hand.step
    try:
        for word in words:
            public = after(public, word)
    except StandpatError:
        return False
    return is_decision(public.hand) and public.hand.step == step

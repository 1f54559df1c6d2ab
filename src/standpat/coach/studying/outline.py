"""All that the Study page shows of a spot before it is solved. It needs no NumPy."""

from collections.abc import Callable
from dataclasses import replace

from standpat.coach.studying.line import cards_left, follow, word_for
from standpat.coach.studying.link import Edit, Link, mix_in
from standpat.coach.studying.messages import (
    CardChoice,
    StudyAction,
    StudyOutline,
    StudySeat,
    StudyStep,
)
from standpat.coach.studying.table import table_fields
from standpat.coach.wording import label_of
from standpat.core.cards import pretty
from standpat.kernels.limit_engine.bitsets import cards_of
from standpat.kernels.limit_engine.hand import BET, DEAL, DISCARD, DRAW, OVER, TURN, HandRecord
from standpat.poker.steps import Bet, Draw
from standpat.solver.public import OPEN, Public, choices_at, is_decision, live_seats, move_for

TitleOf = Callable[[Public, int, str], str]  # Of a seat's square or class, from its id.

_DRAW_TONES = (2, 1, 3, 4, 5)
_SQUARES_NAMED = 3


def outline_of(link: Link, note: str = "") -> StudyOutline:
    publics, game = follow(link), link.setup.variant
    public = publics[link.at]
    hand, locked = public.hand, {edit.path for edit in link.edits if edit.kind == "lock"}
    cards = [_card_choice(link, each) for each in publics if each.hand.need in (DEAL, TURN)]
    rounds = [place for place, step in enumerate(game.steps) if isinstance(step, Bet)]
    return StudyOutline(
        link=str(link),
        game=game.id,
        table=_table(link),
        stakes=_stakes(link, hand),
        at=link.at,
        line=[
            _step(before, following, word, link.line[:place] in locked)
            for place, (before, following, word) in enumerate(
                zip(publics, publics[1:], link.line, strict=False)
            )
        ],
        seats=[_seat(link, public, seat) for seat in range(hand.seats)],
        board=[_shown(public, step.card) for step in public.steps if step.kind == TURN],
        wild="".join({card.rank for card in cards_of(hand.wild)}),
        round="The hand is over" if hand.need == OVER else _round(public),
        pot=link.setup.money(hand.pot),
        seat=hand.turn if is_decision(hand) else None,
        actions=actions_at(public),
        due=next((each for each in cards if each["place"] == link.at), None),
        changeable=[each for each in cards if each["place"] < len(link.line)],
        later_rounds=[
            (street, _round_at(public, place))
            for street, place in enumerate(rounds)
            if place > hand.step and hand.need != OVER
        ],
        edits=[edit_words(link, edit) for edit in link.edits],
        hand=link.hand,
        note=note,
    )


def actions_at(public: Public) -> list[StudyAction]:
    return [_action(public, choice) for choice in choices_at(public.hand)]


def _action(public: Public, choice: int) -> StudyAction:
    move, word = move_for(public.hand, choice), word_for(public.hand, choice)
    if public.hand.need == DRAW:
        name, letter = (f"Draw {choice}", str(choice)) if choice else ("Stand pat", "P")
        return StudyAction(
            word=word, label=name, name=name, letter=letter, tone=_DRAW_TONES[choice]
        )
    letter = {"check": "X", "bring": "C", "complete": "R"}.get(word, word[0].upper())
    label, name = label_of(move, public.setup.decimals), move.action.capitalize()
    return StudyAction(word=word, label=label, name=name, letter=letter, tone=choice)


def _round(public: Public) -> str:
    return _round_at(public, public.hand.step)


def _round_at(public: Public, place: int) -> str:
    """A round of betting goes by the step before it, except that a draw is a round of its own."""
    steps = public.setup.variant.steps
    named = steps[place - isinstance(steps[place], Bet)]
    assert not isinstance(named, Bet)
    if isinstance(named, Draw) and named is not steps[place]:
        return f"After the {named.name.lower()}"
    return named.name


def _shown(public: Public, card: int) -> str:
    (found,) = cards_of(card)
    return found if public.setup.variant.suits_matter else found.rank


def _step(before: Public, following: Public, word: str, is_locked: bool) -> StudyStep:
    step, names = following.steps[-1], before.setup.names
    who, label, card = "" if step.kind == TURN else names[step.seat], "", ""
    if step.kind in (BET, DRAW):
        label = _action(before, step.choice)["name"]
    elif step.kind == OPEN:
        label = "Opens"
    else:
        card = _shown(before, step.card)
        taken = (f"{names[seat]}'s {pretty(cards_of(cards))}" for seat, cards in step.lost)
        label = f"takes {', '.join(taken)}" * bool(step.lost)
    return StudyStep(
        word=word, round=_round(before), who=who, label=label, card=card, is_locked=is_locked
    )


def _seat(link: Link, public: Public, seat: int) -> StudySeat:
    hand, own = public.hand, [step for step in public.steps if step.seat == seat]
    return StudySeat(
        name=link.setup.names[seat],
        cards=[_shown(public, s.card) for s in own if s.kind == DEAL and s.card & hand.up[seat]],
        draws=[step.choice for step in own if step.kind == DRAW],
        stack=link.setup.money(hand.stacks[seat]),
        bet=link.setup.money(hand.bets[seat]) if hand.bets[seat] else "",
        is_live=seat in live_seats(hand),
        opponent=dict(link.opponents).get(seat, ""),
    )


def _card_choice(link: Link, public: Public) -> CardChoice:
    hand, place = public.hand, len(public.steps)
    whose = f": {link.setup.names[hand.turn]}'s up-card" * (hand.need == DEAL)
    takes = hand.step_kinds[hand.step] == TURN and hand.step_firsts[hand.step] == DISCARD
    return CardChoice(
        place=place,
        title=_round(public) + whose,
        cards=cards_left(public, link.line[:place]),
        losers=live_seats(hand) if takes else [],
    )


def _table(link: Link) -> dict[str, str]:
    game = link.setup.variant
    applies = {
        "blinds": game.has_blinds,
        "bringin": game.has_bring_in,
        "dead": not game.steps_of(Draw),
    }
    fields = {**dict(table_fields(link.setup)), "dead": link.dead}
    return {name: text for name, text in fields.items() if applies.get(name, True)}


def _stakes(link: Link, hand: HandRecord) -> str:
    game, money = link.setup.variant, link.setup.money
    parts = (
        f"{money(hand.small_bet)}/{money(hand.big_bet)}",
        game.has_blinds and f"blinds {money(hand.small_blind)}/{money(hand.big_blind)}",
        hand.ante > 0 and f"ante {money(hand.ante)}",
        game.has_bring_in and f"bring-in {money(hand.bring_in)}",
        link.dead and f"dead: {link.dead}",
    )
    return " · ".join(part for part in parts if part)


def edit_words(
    link: Link, edit: Edit, title_of: TitleOf = lambda _public, _seat, name: name
) -> str:
    """Squares' titles need NumPy, so until the solve comes they go by their ids."""
    kind, path, seat, how, squares = edit
    public = follow(replace(link, line=path))[-1]
    seat = public.hand.turn if seat is None else seat
    where, name = _round(public), link.setup.names[seat]
    if kind == "range":
        return f"{where}: {name}'s range is {how if len(how) <= 40 else how[:40] + '…'}"
    if "all" in squares:
        which = "every hand"
    elif len(squares) > _SQUARES_NAMED:
        which = f"{len(squares)} squares"
    else:
        which = " and ".join(f"“{title_of(public, seat, square)}”" for square in squares)
    if kind == "paint":
        return f"{where}: {name}'s range has {which} at {how}%"
    mix, plays = mix_in(how), {each["word"]: each["name"].lower() for each in actions_at(public)}
    how = ", ".join(plays.get(word, word) + f" {mix[word]}%" * (len(mix) > 1) for word in mix)
    return f"{where}: {name} is locked to {how} with {which}"

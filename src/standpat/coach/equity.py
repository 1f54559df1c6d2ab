"""What can be said with no strategy: a seat's equity by the calculator, and the pot odds."""

from typing import NamedTuple

from standpat.coach.results import Json
from standpat.coach.wording import percent
from standpat.core.cards import pretty
from standpat.core.errors import InputError
from standpat.core.moves import STAND_PAT, Move
from standpat.history.money import spoken
from standpat.odds.results import Chances
from standpat.poker import events as ev
from standpat.poker.steps import Draw
from standpat.poker.view import PokerView
from standpat.scenes.odds import odds_at

_EFFORT = 0.1  # Exact when that is quick, and otherwise up to 200,000 deals.
_SECONDS = 4


class PotOdds(NamedTuple):
    """``pot`` is only the part that the caller can win."""

    call: int
    pot: int

    @property
    def needed(self) -> float:
        return self.call / (self.pot + self.call)


def pot_odds(view: PokerView) -> PotOdds:
    assert view.seat is not None
    staked = view.chips.put_in[view.seat] + view.to_call
    return PotOdds(view.to_call, sum(min(chips, staked) for chips in view.chips.put_in))


def chances_of(view: PokerView, seat: int, time_limit: float | None = None) -> Chances:
    """If all the live hands go to the showdown."""
    from standpat.odds.equity import Method, solve  # The room opens without NumPy.
    from standpat.odds.spot import read_spot

    if (asked := odds_at(view, range(len(view.hands)))) is None:
        raise InputError("There are no odds while cards are going round.")
    parts = asked["question"]
    cards = (parts["hands"], parts["dead"], parts.get("board", ""), parts.get("draws"))
    method = Method(seed=0, threads=1, time_limit=time_limit, effort=_EFFORT)
    odds = solve(read_spot(view.setup.variant, *cards), method)
    return odds.players[asked["seats"].index(seat)]


def equity_hint(view: PokerView) -> Json:
    """The figures for the seat to act, and ``lines`` that say them. ``basis`` says against what."""
    assert view.seat is not None
    is_draw = STAND_PAT in view.legal_moves
    level = _before_step(view) if is_draw else view
    chances, price = chances_of(level, view.seat, _SECONDS), pot_odds(view)
    halves = [{"name": half.name, "chance": half.win + half.tie} for half in chances.halves]
    lines = [f"Your equity is {percent(chances.equity)}."]
    if halves:
        each = ", ".join(f"{half.name} {percent(half.win + half.tie)}" for half in chances.halves)
        lines.append(f"You scoop {percent(chances.scoop)} of the time. Win or tie: {each}.")
    draw = _usual_draw(view) if is_draw else None
    lines.append(price_in_words(view) if draw is None else _draw_in_words(view, draw))
    return {
        "equity": chances.equity,
        "scoop": chances.scoop,
        "halves": halves,
        "needed": price.needed if price.call else None,
        "draw": draw and str(draw),
        "lines": lines,
        "basis": _against(level),
    }


def _before_step(view: PokerView) -> PokerView:
    """Hands can be compared only while they have all had the same draws."""
    start = max(place for place, event in enumerate(view.events) if isinstance(event, ev.Began))
    return PokerView(view.setup, view.seat, view.events[: start + 1])


def _usual_draw(view: PokerView) -> Move:
    from standpat.odds.drawing import cards_kept

    assert view.seat is not None
    game, up = view.setup.variant, view.up_cards[view.seat]
    down = [card for card in view.cards if card not in up]
    left = len(game.steps_of(Draw)) - len(view.draws[view.seat])
    kept = cards_kept(game, down, [*up, *view.shared], draws_left=left, wild=view.wild)
    return next(move for move in view.legal_moves if {*move.cards} == {*down} - {*kept})


def _draw_in_words(view: PokerView, draw: Move) -> str:
    if not draw.cards:
        return "The calculator would stand pat."
    if kept := [card for card in view.cards if card not in draw.cards]:
        return f"The calculator would keep {pretty(kept)} and draw {len(draw.cards)}."
    return "The calculator would change every card."


def price_in_words(view: PokerView) -> str:
    if not (price := pot_odds(view)).call:
        return "There is no bet to call."
    call, pot = (spoken(chips, view.setup.decimals, "") for chips in price)
    return f"Calling {call} into {pot} needs {percent(price.needed)}."


def _against(view: PokerView) -> str:
    others = [seat for seat in view.live if seat != view.seat]
    hands = "one random hand" if len(others) == 1 else f"{len(others)} random hands"
    sentences = [f"That is against {hands}, if nobody folds."]
    if any(view.up_cards[seat] for seat in others):
        sentences.append("The cards showing are counted.")
    if any(view.draws[seat] and not view.up_cards[seat] for seat in others):
        sentences.append("Each last draw is taken at its word.")
    return " ".join([*sentences, "Bets are not read, and a player who bets often has better."])

"""A hand of poker in plain words."""

from standpat.core.cards import UNKNOWN, Card, pretty, rank_name
from standpat.core.moves import Action
from standpat.poker import events as ev
from standpat.poker.steps import Effect
from standpat.poker.view import PokerView
from standpat.scenes.stage import Beat
from standpat.scenes.words import Voice, in_a_sentence, listed

_LINKS = {"raise": " to", "complete": " to", "bring in": " for"}


def move_words(action: Action, chips: str) -> str:
    return action if action in ("fold", "check") else f"{action}{_LINKS.get(action, '')} {chips}"


def effect_words(effect: Effect | None, card: Card | None) -> str:
    if effect is None:
        return "It plays in every hand"
    if card is None:
        return {
            Effect.WILD: "Makes its rank wild",
            Effect.DISCARD: "Takes its rank away",
            Effect.FOLD: "Folds all who show its rank",
        }[effect]
    ranks = rank_name(card.rank, plural=True).capitalize()
    return {
        Effect.WILD: f"{ranks} are wild",
        Effect.DISCARD: f"{ranks} are thrown away",
        Effect.FOLD: f"{ranks} showing must fold",
    }[effect]


def pot_name(place: int, pots: int) -> str:
    if place == 0:
        return "Pot" if pots == 1 else "Main pot"
    return "Side pot" if pots == 2 else f"Side pot {place}"


class PokerStory:
    """Describes each event, once the view has been told of it."""

    def __init__(self, view: PokerView, currency: str) -> None:
        self._view, self._currency = view, currency
        self._voice = Voice(view.setup.names, view.seat)

    def money(self, chips: int) -> str:
        return self._currency + self._view.setup.money(chips)

    def words_for(self, acted: ev.Acted) -> str:
        chips = acted.paid if acted.action == "call" else acted.total
        return move_words(acted.action, self.money(chips))

    def beat(self, event: ev.Event) -> Beat:
        says = self._voice.says
        match event:
            case ev.Acted(seat, action, paid, _):
                kind = action if action in ("fold", "check", "call") else "bet"
                return Beat(
                    kind, seat, says(seat, self.words_for(event)) + self._end(seat), (), paid
                )
            case ev.Posted(seat, kind, amount):
                text = says(seat, f"post the {kind} of {self.money(amount)}") + self._end(seat)
                if kind == "ante" and self._view.stacks[seat]:
                    text = "" if seat else f"The ante is {self.money(amount)}."
                return Beat("ante" if "ante" in kind else "blind", seat, text, (), amount)
            case ev.Began(name, _):
                return Beat("round", None, name)
            case ev.Returned(seat, amount):
                text = says(seat, f"take back {self.money(amount)} that nobody called.")
                return Beat("return", seat, text, (), amount)
            case ev.Collected():
                return Beat("collect")
            case ev.Won(_, shares, _):
                return Beat("win", shares[0][0], self._result(event), (), sum(n for _, n in shares))
            case ev.Ended():
                return Beat("end")
            case _:
                return self._card_beat(event)

    def _card_beat(self, event: ev.Event) -> Beat:
        says, view = self._voice.says, self._view
        match event:
            case ev.Dealt(seat, down, up):
                seen = [card for card in down + up if card is not UNKNOWN]
                text = says(seat, f"get {pretty(seen)}.") if seen else ""
                return Beat("deal", seat, text, down + up)
            case ev.Drew(seat, ()):
                return Beat("pat", seat, says(seat, "stand pat."))
            case ev.Drew(seat, cards):
                thrown = "" if UNKNOWN in cards else f", throwing {pretty(cards)}"
                return Beat("discard", seat, says(seat, f"draw {len(cards)}{thrown}."), cards)
            case ev.Turned(card, effect):
                label = view.round if effect else "The deck is short, so the common card"
                text = f"{label} is {card.pretty}. {effect_words(effect, card)}."
                return Beat("turn", None, text, (card,))
            case ev.Lost(seat, cards):
                text = says(seat, f"lose {pretty(cards)} to the {view.round.split()[-1]}.")
                return Beat("lose", seat, text, cards)
            case ev.ForcedOut(seat):
                up = tuple(view.up_cards[seat])
                return Beat(
                    "forced-fold", seat, says(seat, f"show {pretty(up)} and must fold."), up
                )
            case ev.Shown(seat, cards):
                value = view.value(seat)
                name = f": {in_a_sentence(value)}" if value else ""
                shown = pretty(cards) or "no cards"
                return Beat("show", seat, says(seat, f"show {shown}{name}."), cards)
            case ev.Mucked(seat):
                return Beat("muck", seat, says(seat, "muck."))
            case _:
                return Beat(
                    "reshuffle", None, "The deck has run out, so the discards are shuffled."
                )

    def _end(self, seat: int) -> str:
        return "." if self._view.stacks[seat] else ", all in."

    def _result(self, won: ev.Won) -> str:
        view, pots = self._view, self._view.pots()
        seats = [seat for seat, _ in won.shares]
        amount = self.money(sum(chips for _, chips in won.shares))
        name = pot_name(won.pot, len(pots)).lower()
        pot = f"{'' if name[-1].isdigit() else 'the '}{name} ({amount})"
        if len(seats) == 1:
            text = self._voice.says(seats[0], f"win {pot}")
        else:
            text = f"{listed([self._voice.name(seat) for seat in seats])} split {pot}"
        if seats[0] in view.forced_out:
            return f"{text}, as everyone in it had to fold."
        value = view.value(seats[0])
        if not value or not won.contested:
            return f"{text}."
        beaten = [view.value(seat) for seat in pots[won.pot].claimants if seat not in seats]
        close = any(other and other.name == value.name for other in beaten)
        return f"{text} with {in_a_sentence(value)}{' and the better kicker' if close else ''}."

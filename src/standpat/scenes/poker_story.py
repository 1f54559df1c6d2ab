"""A hand of poker in plain words."""

from standpat.core.cards import UNKNOWN, Card, pretty, rank_name
from standpat.core.moves import Action
from standpat.poker import events as ev
from standpat.poker.steps import Effect
from standpat.poker.view import PokerView
from standpat.scenes.sentences import Voice
from standpat.scenes.stage import Beat
from standpat.scenes.words import in_a_sentence

_MOVE_LABELS = {
    "fold": "Fold",
    "check": "Check",
    "call": "Call {chips}",
    "bet": "Bet {chips}",
    "raise": "Raise to {chips}",
    "complete": "Complete to {chips}",
    "bring in": "Bring in for {chips}",
}


def move_label(action: Action, chips: str) -> str:
    return _MOVE_LABELS[action].format(chips=chips)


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
        self._ante_told = False

    def money(self, chips: int) -> str:
        return self._currency + self._view.setup.money(chips)

    def label_for(self, acted: ev.Acted) -> str:
        return move_label(acted.action, self._chips_of(acted))

    def why_forced_out(self, seat: int) -> str:
        """The fold with the table card that caused it, for someone who saw neither happen."""
        turned = f"{self._view.round} is {self._view.board[-1].pretty}."
        return f"{turned} {self.beat(ev.ForcedOut(seat)).text}"

    def beat(self, event: ev.Event) -> Beat:
        says, stacks = self._voice.says, self._view.chips.stacks
        match event:
            case ev.Acted(seat, action, paid, _):
                kind = action if action in ("fold", "check", "call") else "bet"
                sentence = f"{action}, all in" if paid and not stacks[seat] else action
                return Beat(kind, seat, says(seat, sentence, chips=self._chips_of(event)), (), paid)
            case ev.Posted(seat, kind, amount):
                return Beat(
                    "ante" if "ante" in kind else "blind", seat, self._post(event), (), amount
                )
            case ev.Began(name, _):
                return Beat("round", None, name)
            case ev.Returned(seat, amount):
                text = says(seat, "return", chips=self.money(amount))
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
                text = says(seat, "get", cards=pretty(seen)) if seen else ""
                return Beat("deal", seat, text, down + up)
            case ev.Drew(seat, ()):
                return Beat("pat", seat, says(seat, "pat"))
            case ev.Drew(seat, cards):
                sentence = "draw unseen" if UNKNOWN in cards else "draw"
                text = says(seat, sentence, count=len(cards), cards=pretty(cards))
                return Beat("discard", seat, text, cards)
            case ev.Turned(card, effect):
                label = view.round if effect else "The deck is short, so the common card"
                text = f"{label} is {card.pretty}. {effect_words(effect, card)}."
                return Beat("turn", None, text, (card,))
            case ev.Lost(seat, cards):
                text = says(seat, "lose cards", cards=pretty(cards), table_card=view.round)
                return Beat("lose", seat, text, cards)
            case ev.ForcedOut(seat):
                up = tuple(view.up_cards[seat])
                return Beat("forced-fold", seat, says(seat, "forced fold", cards=pretty(up)), up)
            case ev.Shown(seat, cards):
                value = view.value(seat)
                facts = {
                    "cards": pretty(cards) or "no cards",
                    "hand": value and in_a_sentence(value),
                }
                return Beat(
                    "show", seat, says(seat, "show hand" if value else "show", **facts), cards
                )
            case ev.Mucked(seat):
                return Beat("muck", seat, says(seat, "muck"))
            case _:
                return Beat(
                    "reshuffle", None, "The deck has run out, so the discards are shuffled."
                )

    def _chips_of(self, acted: ev.Acted) -> str:
        return self.money(acted.paid if acted.action == "call" else acted.total)

    def _post(self, posted: ev.Posted) -> str:
        seat, kind, amount = posted
        chips = self.money(amount)
        if not amount:
            return ""
        if not self._view.chips.stacks[seat]:
            return self._voice.says(seat, "post, all in", post=kind, chips=chips)
        if kind != "ante":
            return self._voice.says(seat, "post", post=kind, chips=chips)
        # One line does for everyone's.
        told, self._ante_told = self._ante_told, True
        return "" if told else f"The ante is {chips}."

    def _result(self, won: ev.Won) -> str:
        view, pots = self._view, self._view.pots()
        seats = [seat for seat, _ in won.shares]
        amount = self.money(sum(chips for _, chips in won.shares))
        article = "" if won.pot and len(pots) > 2 else "the "  # "side pot 2", but "the side pot"
        pot = f"{article}{pot_name(won.pot, len(pots)).lower()} ({amount})"
        value = view.value(seats[0])
        if seats[0] in view.forced_out:
            how = ", all folded"
        elif value and won.contested:
            beaten = [view.value(seat) for seat in pots[won.pot].claimants if seat not in seats]
            close = any(other and other.name == value.name for other in beaten)
            how = ", kicker" if close else ", shown"
        else:
            how = ""
        facts = {"pot": pot, "hand": value and in_a_sentence(value)}
        if len(seats) == 1:
            return self._voice.says(seats[0], f"win{how}", **facts)
        return self._voice.says_of_all(seats, f"split{how}", **facts)

"""A hand of poker in plain words."""

from standpat.core.cards import UNKNOWN, pretty
from standpat.core.moves import Action
from standpat.poker import events as ev
from standpat.poker.steps import Turn
from standpat.poker.view import PokerView
from standpat.scenes.halves import half_in_a_sentence, value_for
from standpat.scenes.messages import FrameKind
from standpat.scenes.sentences import Voice
from standpat.scenes.stage import Beat
from standpat.scenes.steps import COMMON_CARD, effect_words
from standpat.scenes.words import in_a_sentence

# Each move's kind of frame, its label, and that without the amount.
_MOVES: dict[Action, tuple[FrameKind, str, str]] = {
    "fold": ("fold", "Fold", "Fold"),
    "check": ("check", "Check", "Check"),
    "call": ("call", "Call {chips}", "Call"),
    "bet": ("bet", "Bet {chips}", "Bet"),
    "raise": ("bet", "Raise to {chips}", "Raise"),
    "complete": ("bet", "Complete to {chips}", "Complete"),
    "bring in": ("bet", "Bring in for {chips}", "Bring in"),
}
_ANTES = ("ante", "dead ante")
_TURNED = {
    "plays": "{name} is {card}. {effect}.",
    "idle": "{name} is {card}, which plays for nobody. {effect}.",
    "common": "The deck is short, so the common card is {card}. {effect}.",
}
_POTS = {
    "only": ("the pot ({chips})", "the {half} half ({chips})"),
    "main": ("the main pot ({chips})", "the {half} half ({chips}) of the main pot"),
    "side": ("the side pot ({chips})", "the {half} half ({chips}) of the side pot"),
    "numbered": ("side pot {number} ({chips})", "the {half} half ({chips}) of side pot {number}"),
}


def move_label(action: Action, chips: str) -> str:
    return _MOVES[action][1].format(chips=chips)


class PokerStory:
    """Describes each event, once the view has been told of it."""

    def __init__(self, view: PokerView, currency: str) -> None:
        self._view, self._currency = view, currency
        self._voice = Voice(view.setup.names, view.seat)
        self._ante_told = False
        self._last_won: ev.Won | None = None

    def money(self, chips: int) -> str:
        return self._currency + self._view.setup.money(chips)

    def tag_for(self, event: ev.Event) -> tuple[str, str] | None:
        """What a seat's plate says of its latest move, with the amount and without."""
        match event:
            case ev.Acted(_, action, _, _):
                return move_label(action, self._chips_of(event)), _MOVES[action][2]
            case ev.Drew(_, cards):
                word = f"Draw {len(cards)}" if cards else "Pat"
            case ev.Posted(_, kind, amount) if amount and kind not in _ANTES:
                word = kind.capitalize()
            case ev.ForcedOut():
                word = "Must fold"
            case ev.Mucked():
                word = "Muck"
            case _:
                return None
        return word, word

    def why_forced_out(self, seat: int) -> str:
        """The fold with the table card that caused it, for someone who saw neither happen."""
        turned = f"{self._view.round} is {self._view.board[-1].pretty}."
        return f"{turned} {self.beat(ev.ForcedOut(seat)).text}"

    def beat(self, event: ev.Event) -> Beat:
        says, stacks = self._voice.says, self._view.chips.stacks
        match event:
            case ev.Acted(seat, action, paid, _):
                sentence = f"{action}, all in" if paid and not stacks[seat] else action
                text = says(seat, sentence, chips=self._chips_of(event))
                return Beat(_MOVES[action][0], seat, text, (), paid)
            case ev.Posted(seat, kind, amount):
                return Beat(
                    "ante" if kind in _ANTES else "blind", seat, self._post(event), (), amount
                )
            case ev.Began(name, _):
                return Beat("round", None, name)
            case ev.Returned(seat, amount):
                text = says(seat, "return", chips=self.money(amount))
                return Beat("return", seat, text, (), amount)
            case ev.Collected():
                return Beat("collect")
            case ev.Won(_, shares, _):
                text, self._last_won = self._result(event), event
                return Beat("win", shares[0][0], text, (), sum(n for _, n in shares), shares)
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
            case ev.Turned(card, _):
                step = view.setup.variant.steps[view.step]
                turn = step if isinstance(step, Turn) else COMMON_CARD
                sentence = "common" if turn is COMMON_CARD else "plays" if turn.plays else "idle"
                effect = effect_words(turn.effect, card)
                text = _TURNED[sentence].format(name=turn.name, card=card.pretty, effect=effect)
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
        variant = self._view.setup.variant
        seats = [seat for seat, _ in won.shares]
        value = value_for(self._view, seats[0], won.half)
        facts = {"pot": self._prize(won), "hand": value and in_a_sentence(value)}
        if won.half is not None:
            facts["other"] = half_in_a_sentence(variant, 1 - won.half)
        sentence = self._way_of_winning(won) + self._grounds(won)
        if len(seats) == 1:
            return self._voice.says(seats[0], sentence, **facts)
        return self._voice.says_of_all(seats, sentence, **facts)

    def _prize(self, won: ev.Won) -> str:
        pots = len(self._view.pots())
        which = (
            "only" if pots == 1 else ("side" if pots == 2 else "numbered") if won.pot else "main"
        )
        return _POTS[which][not won.whole].format(
            chips=self.money(sum(chips for _, chips in won.shares)),
            half=half_in_a_sentence(self._view.setup.variant, won.half or 0),
            number=won.pot,
        )

    def _way_of_winning(self, won: ev.Won) -> str:
        seats, before = [seat for seat, _ in won.shares], self._last_won
        if won.half is not None and won.whole:
            return "win unhalved" if len(seats) == 1 else "split unhalved"
        if len(seats) > 1:
            return "quarter" if len(seats) == 2 and not won.whole else "split"
        again = before and before.pot == won.pot and [seat for seat, _ in before.shares] == seats
        return "scoop" if again else "win"

    def _grounds(self, won: ev.Won) -> str:
        view, seats = self._view, [seat for seat, _ in won.shares]
        if seats[0] in view.forced_out:
            return ", all folded"
        value = value_for(view, seats[0], won.half)
        if not value or not won.contested:
            return ""
        beaten = (seat for seat in view.pots()[won.pot].claimants if seat not in seats)
        others = (value_for(view, seat, won.half) for seat in beaten)
        return ", kicker" if any(each and each.name == value.name for each in others) else ", shown"

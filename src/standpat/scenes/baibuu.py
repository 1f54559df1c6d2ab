"""A hand of Bai Buu as a picture, and in plain words."""

from collections.abc import Sequence
from functools import lru_cache, partial

from standpat.baibuu import events as ev
from standpat.baibuu.setting import Setting, as_set
from standpat.baibuu.setup import HOUSE_SPOT, SPOTS, BaiBuuSetup, first_spot
from standpat.baibuu.view import BaiBuuView
from standpat.core.cards import UNKNOWN, Card, pretty
from standpat.rankings.baibuu import natural
from standpat.scenes import messages
from standpat.scenes.poker import scene_card
from standpat.scenes.sentences import Voice
from standpat.scenes.stage import Beat, Stage
from standpat.scenes.words import in_a_sentence

_MEETINGS = {"win": "wins", "lose": "loses", "tie": "ties"}


def setting_json(setting: Setting) -> messages.Setting:
    return {
        "high": list(setting.high.plays),
        "low": list(setting.low.plays),
        "high_name": setting.high.name,
        "low_name": setting.low.name,
        "foul": setting.foul,
    }


class BaiBuuPainter:
    """Follows one viewer's events."""

    def __init__(self, setup: BaiBuuSetup, stage: Stage, viewer: int | None) -> None:
        self.view = BaiBuuView(setup, viewer)
        self._stage = stage
        self._voice = Voice(setup.names, viewer)
        self._seats = range(len(setup.stacks))
        self._results: dict[int | None, str] = {}
        self.scene = self._paint([*map(self._player, self._seats)], over=False)

    def tell(self, event: ev.Event) -> Beat:
        self.view.tell(event)
        beat = self._beat(event)
        if isinstance(event, ev.Settled):
            self._results[event.seat] = beat.text
        if isinstance(event, ev.Wagered | ev.Dealt | ev.Set | ev.Settled):
            players = list(self.scene["players"])
            players[event.seat] = self._player(event.seat)
        else:
            players = [*map(self._player, self._seats)]
        self.scene = self._paint(players, over=isinstance(event, ev.Ended))
        return beat

    def waiting_for(self, next_event: ev.Event) -> tuple[int, ...]:
        view = self.view
        if isinstance(next_event, ev.Wagered):
            return tuple(seat for seat in self._seats if not view.bets[seat])
        if isinstance(next_event, ev.Set):
            return tuple(seat for seat in self._seats if seat not in view.have_set)
        return ()

    def _beat(self, event: ev.Event) -> Beat:
        says = self._voice.says
        match event:
            case ev.Wagered(seat, amount):
                return Beat("wager", seat, says(seat, "wager", chips=f"{amount:,}"), (), amount)
            case ev.Stacked():
                return Beat("stacks", None, "The dealer lays out seven stacks.")
            case ev.Shaken(shaker, dice):
                roll, total, spot = "-".join(map(str, dice)), sum(dice), first_spot(dice)
                shaken = (
                    f"The dealer shakes {roll}, a total of {total}."
                    if shaker is None
                    else says(shaker, "shake", dice=roll, total=total)
                )
                start = "the house" if spot == HOUSE_SPOT else f"spot {spot}"
                return Beat("dice", shaker, f"{shaken} The deal starts with {start}.")
            case ev.Dealt(seat, cards):
                text = "" if UNKNOWN in cards else says(seat, "get", cards=pretty(cards))
                return Beat("deal", seat, text, cards)
            case ev.Set(seat, cards) if UNKNOWN in cards:
                return Beat("set", seat, says(seat, "ready"), cards)
            case ev.Set(seat, cards):
                return Beat("set", seat, says(seat, "set", hand=_in_words(cards)), cards)
            case ev.HouseOpened(cards, rule):
                why = f" {rule}." if rule else ""
                return Beat("house", None, f"The house plays {_in_words(cards)}.{why}", cards)
            case ev.Settled(seat, cards, _, net):
                return Beat("settle", seat, self._result(event), cards, abs(net))
            case _:
                return Beat("end")

    def _result(self, settled: ev.Settled) -> str:
        seat, cards, (outcome, high, low), net = settled
        commission = self._wager(seat) - net if outcome == "win" else 0
        charged = ", commission" if commission else ""
        says = partial(self._voice.says, seat, chips=f"{abs(net):,}", commission=f"{commission:,}")
        if high and low:
            setting = as_set(cards)
            text = says(
                f"{outcome} wager{charged}",
                high_meets=_MEETINGS[high],
                high=in_a_sentence(setting.high),
                low_meets=_MEETINGS[low],
                low=in_a_sentence(setting.low),
            )
            houses = "tie" in (high, low) and self.view.stakes.ties == "house"
            return f"{text} The house takes ties." if houses else text
        if outcome == "win":
            return says(f"win natural{charged}", hand=_in_words(cards))
        return says("lose natural" if self.view.house and not self.view.house.rule else "foul")

    def _wager(self, seat: int) -> int:
        wagers = (event for event in self.view.events if isinstance(event, ev.Wagered))
        return next(wager.amount for wager in wagers if wager.seat == seat)

    def _paint(self, players: list[messages.ScenePlayer], *, over: bool) -> messages.Scene:
        view = self.view
        dealt = any(view.hands)
        house = view.house.cards if view.house else (UNKNOWN,) * 4 * dealt
        rounds = {"Showdown": view.house, "Set your hand": dealt, "The dice": view.stacked}
        setting, hand_name = _named(tuple(house), is_set=True)
        return {
            "game": view.game,
            "step": 0,
            "number": self._stage.number,
            "size": self._stage.size,
            "button": None,
            "round": next((name for name, begun in rounds.items() if begun), "Wagers"),
            "turn": [],
            "players": players,
            "pots": [],
            "board": [],
            "dead": None,
            "house": {
                "stacks": SPOTS if view.stacked and not dealt else 0,
                "dice": list(view.dice) if view.dice else None,
                "first_spot": first_spot(view.dice) if view.dice else None,
                "cards": list(house),
                "terms": {"ties": view.stakes.ties, "commission": view.stakes.commission},
                "rule": view.house.rule if view.house else None,
                "setting": setting,
                "hand_name": hand_name,
            },
            "results": list(self._results.values()),
            "your_outcome": self._results.get(view.seat),
            "over": over,
        }

    def _player(self, seat: int) -> messages.ScenePlayer:
        view = self.view
        cards, settled = view.hands[seat], view.settled.get(seat)
        setting, hand_name = _named(tuple(cards), is_set=seat in view.have_set)
        return {
            "seat": self._stage.places[seat],
            "name": view.setup.names[seat],
            "stack": view.stacks[seat],
            "bet": view.bets[seat],
            "status": "in",
            "cards": [scene_card(card, bool(settled), card is not UNKNOWN) for card in cards],
            "draws": [],
            "last": "Ready" if seat in view.have_set and not view.house else "",
            "won": max(settled.net, 0) if settled else 0,
            "equity": None,
            "verdict": _verdict(settled) if settled else None,
            "setting": setting,
            "hand_name": hand_name,
        }


def _verdict(settled: ev.Settled) -> messages.Verdict:
    outcome, high, low = settled.verdict
    return {"outcome": outcome, "high": high, "low": low, "net": settled.net}


@lru_cache(maxsize=1024)
def _named(cards: tuple[Card, ...], *, is_set: bool) -> tuple[messages.Setting | None, str | None]:
    known = cards and UNKNOWN not in cards
    if known and (value := natural(cards)):
        return None, f"Natural: {value.phrase}"
    if not known or not is_set:
        return None, None
    setting = as_set(cards)
    return setting_json(setting), f"{setting.high} / {setting.low}"


def _in_words(cards: Sequence[Card]) -> str:
    if value := natural(cards):
        return f"a natural, {in_a_sentence(value)}"
    high, low = (f"{pretty(hand.plays)} ({hand.name.lower()})" for hand in as_set(cards))
    return f"{high} High and {low} Low"

"""Bai Buu in PHH, under a code and actions of our own."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate

from standpat.baibuu import events as ev
from standpat.baibuu.setting import as_set
from standpat.baibuu.setup import HOUSE_SPOT, SPOTS, BaiBuuSetup, first_spot
from standpat.baibuu.stakes import BaiBuuStakes
from standpat.baibuu.state import BaiBuuState
from standpat.core import toml
from standpat.core.cards import UNKNOWN, Card
from standpat.core.errors import IllegalMoveError, InputError, StandpatError, quoted
from standpat.core.moves import Move
from standpat.history.history import History
from standpat.history.phh import codes
from standpat.history.phh.actions import player_number
from standpat.history.phh.details import describe_players, read_annotations
from standpat.history.phh.fields import Fields, read_cards
from standpat.history.script import HistoryError


def baibuu_fields(setup: BaiBuuSetup) -> list[str]:
    stakes = setup.stakes
    offer = [] if setup.shaker is None else [f"_shaker = {setup.shaker + 1}"]
    return [
        f"variant = '{codes.BAI_BUU}'",
        f"_min_wager = {stakes.min_wager}",
        f"_max_wager = {stakes.max_wager}",
        f"_ties = {toml.string(stakes.ties)}",
        f"_commission = {Decimal(str(stakes.commission)).normalize():f}",
        f"_spots = {list(setup.spots)}",
        *offer,
    ]


def baibuu_actions(setup: BaiBuuSetup, events: Sequence[ev.Event]) -> list[list[str]]:
    """Every hand is opened in the end, so a finished history names all their cards."""
    opened = {event.seat: event.cards for event in events if isinstance(event, ev.Settled)}
    wagers, dice, deals, settings = rounds = [list[str]() for _ in range(4)]
    for event in events:
        match event:
            case ev.Wagered(seat, amount):
                wagers.append(f"p{seat + 1} wager {amount}")
            case ev.Shaken(seat, roll):
                if setup.shaker is not None:
                    dice.append(f"p{setup.shaker + 1} {'pass' if seat is None else 'shake'}")
                dice.append(f"d roll {' '.join(map(str, roll))}")
            case ev.Dealt(seat, cards):
                cards = opened.get(seat, cards) if UNKNOWN in cards else cards
                deals.append(f"d dh p{seat + 1} {''.join(cards)}")
            case ev.Set(seat, cards):
                settings.append(f"p{seat + 1} set {''.join(opened.get(seat, cards))}")
            case ev.HouseOpened(cards, _):
                settings.append(f"d house {''.join(cards)}")
    return rounds


def replay_baibuu(fields: Fields, history: History) -> None:
    history.details.game = "baibuu"
    setup = _setup(fields)
    history.players = setup.names
    describe_players(fields, history.details, len(setup.stacks))
    actions = fields.actions()
    before = [0, *accumulate(bool(action.partition("#")[0].strip()) for action in actions)]
    comments = read_annotations(fields, history.details, actions)
    history.details.comments = [each._replace(at=before[each.at]) for each in comments]
    table = _Table(setup)
    # The engine lays out the stacks before the roll, so the cards are gathered first.
    for visit in (table.gather, table.play):
        for index, action in enumerate(actions):
            try:
                visit(action.partition("#")[0].split())
            except StandpatError as error:
                line = fields.line("actions", index)
                raise HistoryError(f"{quoted(action, 70)}: {error}", line) from None
    history.state = table.state
    if table.state.phase == "over":
        _record(fields, table.state, history)
    else:
        history.status, history.notes = "unfinished", ["The hands have not been opened."]


def _setup(fields: Fields) -> BaiBuuSetup:
    stacks = [fields.chips("starting_stacks", v) for v in fields.items("starting_stacks")]
    commission = fields.get("_commission", int, Decimal) or 0
    stakes = BaiBuuStakes(
        min_wager=fields.chips("_min_wager"),
        max_wager=fields.chips("_max_wager"),
        ties=fields.values.get("_ties", "house"),
        commission=commission if isinstance(commission, int) else float(commission),
    )
    spots = [fields.chips("_spots", spot) for spot in fields.items("_spots", len(stacks))]
    shaker = fields.get("_shaker", int)
    if shaker is not None and not 0 < shaker <= len(stacks):
        fields.refuse("_shaker", f"must be a player from 1 to {len(stacks)}")
    names = fields.names(len(stacks))
    return BaiBuuSetup(stakes, tuple(stacks), tuple(spots), names, shaker and shaker - 1)


def _record(fields: Fields, state: BaiBuuState, history: History) -> None:
    setup = state.setup
    nets = [end - start for end, start in zip(state.stacks, setup.stacks, strict=True)]
    won = [max(net, 0) for net in nets]
    for key, ours in (("finishing_stacks", state.stacks), ("winnings", won)):
        if key in fields.values:
            said = [fields.share(key, item) for item in fields.items(key, len(ours))]
            if said != ours:
                fields.refuse(key, f"is wrong: it has {said}, but the hand gives {ours}")
    history.won = tuple(map(Decimal, won))
    history.payoffs = tuple(map(Decimal, nets))
    history.finishing_stacks = tuple(map(Decimal, state.stacks))


class _Table:
    def __init__(self, setup: BaiBuuSetup) -> None:
        self.state = BaiBuuState(setup)
        self._by_spot: dict[int, tuple[Card, ...]] = {}
        self._dice = (1, 1, 1)

    def gather(self, words: list[str]) -> None:
        match words:
            case ["d", "dh", player, cards]:
                self._give(self.state.setup.spots[self._seat(player)], cards)
            case ["d", "house", cards]:
                self._give(HOUSE_SPOT, cards)
            case ["d", "roll", *dice]:
                if len(dice) != 3 or not set(dice) <= set("123456"):
                    raise InputError("A roll is three dice, each from 1 to 6.")
                self._dice = (int(dice[0]), int(dice[1]), int(dice[2]))

    def play(self, words: list[str]) -> None:
        state = self.state
        match words:
            case ["d", "roll", *_]:
                state.roll(self._dice)
            case ["d", "house", cards]:
                self._check_house(read_cards(cards))
            case [] | ["d", "dh", _, _]:
                pass
            case [player, "set", *cards]:
                state.play(self._seat(player), Move("set", None, read_cards("".join(cards))))
            case [player, "wager" | "shake" | "pass", *_]:
                state.play(self._seat(player), Move.parse(" ".join(words[1:])))
            case _:
                raise InputError("This is not a Bai Buu action.")
        if state.phase == "stack":
            spots = [(first_spot(self._dice) + place - 1) % SPOTS + 1 for place in range(SPOTS)]
            state.lay_out([c for spot in spots for c in self._by_spot.get(spot, (UNKNOWN,) * 4)])

    def _seat(self, word: str) -> int:
        return player_number(word, len(self.state.stacks))

    def _give(self, spot: int, text: str) -> None:
        cards = read_cards(text)
        if len(cards) != 4 or spot in self._by_spot:
            raise InputError("Each spot gets one stack of four cards.")
        self._by_spot[spot] = cards

    def _check_house(self, cards: tuple[Card, ...]) -> None:
        if UNKNOWN in cards:
            raise IllegalMoveError("A hand that is opened can't hold an unknown card.")
        ours = next((e.cards for e in self.state.events if isinstance(e, ev.HouseOpened)), None)
        if ours is None:
            raise IllegalMoveError("The house opens only after every player has set.")
        if as_set(ours) != as_set(cards):
            raise IllegalMoveError(f"The house way sets these as {' '.join(ours)}.")

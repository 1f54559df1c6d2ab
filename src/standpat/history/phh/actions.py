"""PHH's actions as steps."""

from functools import lru_cache

from standpat.core.errors import InputError, quoted
from standpat.history.limits import MOST_DECIMALS
from standpat.history.phh.codes import RESHUFFLED
from standpat.history.phh.fields import Fields, read_cards, read_number, scaled
from standpat.history.script import HistoryError, Step, Verb

_PLAIN: dict[str, Verb] = {
    "f": "fold",
    "cc": "check or call",
    "pb": "bring in",
    "sd": "draw",
    "sm": "muck",
}
_SEATS = {f"p{seat + 1}": seat for seat in range(100)}
_LONGEST_KEPT = 12  # Longer actions name several cards, and seldom come again.


def read_steps(fields: Fields, actions: list[str], players: int) -> tuple[list[Step], list[int]]:
    """The steps, and for each the action that it came from."""
    steps: list[Step] = []
    origins: list[int] = []
    decimals = fields.decimals
    for index, action in enumerate(actions):
        try:
            if len(action) <= _LONGEST_KEPT:
                step = _remembered(action, players, decimals)
            else:
                step = _step(action, players, decimals)
        except InputError as error:
            line = fields.line("actions", index)
            raise HistoryError(f"{quoted(action, 70)}: {error}", line) from None
        if "#" in action and action.endswith(RESHUFFLED):
            steps.append(Step("reshuffle"))
            origins.append(index)
        if step.verb != "comment":
            steps.append(step)
            origins.append(index)
    return steps, origins


def player_number(word: str, players: int) -> int:
    seat = _SEATS.get(word, players)
    if seat >= players:
        raise InputError(f"There is no player {quoted(word)}: they are p1 to p{players}.")
    return seat


def _step(action: str, players: int, decimals: int) -> Step:
    match action.partition("#")[0].split():
        case ["d", "dh", player, *cards] if cards:
            return Step("deal", player_number(player, players), None, read_cards("".join(cards)))
        case ["d", "db", card]:
            if len(turned := read_cards(card)) != 1:
                raise InputError("Table cards are turned one at a time.")
            return Step("turn", -1, None, turned)
        case [player, verb] if verb in _PLAIN:
            return Step(_PLAIN[verb], player_number(player, players))
        case [player, "cbr", total]:
            amount = scaled(read_number(total), decimals)
            if not isinstance(amount, int):
                raise InputError(f"An amount can have at most {MOST_DECIMALS} decimal places.")
            return Step("raise", player_number(player, players), amount)
        case [player, "sm", "-"]:
            return Step("show", player_number(player, players))
        case [player, "sd" | "sm" as verb, *cards]:
            seat, named = player_number(player, players), read_cards("".join(cards))
            return Step("draw" if verb == "sd" else "show", seat, None, named)
        case []:
            return Step("comment")
    raise InputError("This is not a PHH action.")


_remembered = lru_cache(maxsize=4096)(_step)


def in_drawing_order(steps: list[Step]) -> list[int]:
    """The steps' indexes, with each player's new cards brought up to follow their discards."""
    order: list[int] = []
    drew: dict[int, int] = {}
    for index, step in enumerate(steps):
        if step.verb == "deal" and step.seat in drew:
            moved = [order.pop(), index] if steps[order[-1]].verb == "reshuffle" else [index]
            at = order.index(drew[step.seat]) + 1
            order[at:at] = moved
            drew[step.seat] = index
            continue
        if step.verb == "draw":
            drew[step.seat] = index
        elif step.verb != "reshuffle":
            drew.clear()
        order.append(index)
    return order

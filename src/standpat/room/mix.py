"""Which game is dealt next."""

from standpat.games.catalog import GAMES
from standpat.poker.betting import clockwise
from standpat.room.errors import RefusedError
from standpat.room.state import TableState


def move_on(state: TableState) -> None:
    """Between hands: if the game has had its turn, take the next or ask someone to choose."""
    evening = state.evening
    if state.hands_left > 0 and state.game in evening.games:
        return
    if not evening.is_mixed or evening.mix == "rotation":
        choose(state, next_in_rotation(state))
        return
    people = [p for p, m in state.seated().items() if m.person and not m.sitting_out]
    if state.chooser not in people:
        state.chooser = clockwise(people, state.last_chooser + 1)[0] if people else None


def next_in_rotation(state: TableState) -> str:
    games = state.evening.games
    state.rotation = (state.rotation + 1) % len(games) if state.hands_dealt else 0
    return games[state.rotation]


def choose(state: TableState, game: str) -> None:
    if game not in state.evening.games:
        raise RefusedError(f"{GAMES[game].title} is not in this table's mix.")
    if game != state.game:
        state.say(f"The game is now {GAMES[game].title}.")
    if state.chooser is not None:
        state.rotation = state.evening.games.index(game)
        state.last_chooser = state.chooser
    state.game, state.hands_left, state.chooser = game, state.evening.hands_each, None

"""Which game is dealt next."""

from standpat.poker.betting import clockwise
from standpat.room.errors import RefusedError
from standpat.room.notices import notice
from standpat.room.state import TableState


def move_on(state: TableState) -> None:
    """Between hands: if the game has had its turn, take the next or ask someone to choose."""
    evening = state.evening
    if state.hands_left > 0 and state.game in on_offer(state):
        return
    if not evening.is_mixed or evening.mix == "rotation":
        choose(state, next_in_rotation(state))
        return
    people = [p for p, m in state.seated().items() if m.person and not m.sitting_out]
    if state.chooser not in people:
        state.chooser = clockwise(people, state.last_chooser + 1)[0] if people else None


def on_offer(state: TableState) -> list[str]:
    """The mix, less any game that would keep enough players for another waiting for more."""
    playing = sum(
        bool(member.stack) and not member.sitting_out and not member.leaving
        for member in state.seated().values()
    )
    # One player alone is waiting for company, so the mix keeps its order for when that comes.
    enough = [game.id for game in state.games if game.least <= max(playing, 2)]
    return enough or state.evening.games


def next_in_rotation(state: TableState) -> str:
    games, offered = state.evening.games, on_offer(state)
    first = state.rotation + 1 if state.hands_dealt else 0
    places = (place % len(games) for place in range(first, first + len(games)))
    state.rotation = next(place for place in places if games[place] in offered)
    return games[state.rotation]


def choose(state: TableState, game_id: str) -> None:
    game = state.game_with(game_id)
    if game.id not in state.evening.games:
        raise RefusedError(f"{game.title} is not in this table's mix.")
    if game.id not in on_offer(state):
        raise RefusedError(f"{game.title} needs {game.least} players. Choose another game.")
    if game.id != state.game:
        state.announce(notice("next_game", game=game.title))
    if state.chooser is not None:
        state.rotation = state.evening.games.index(game.id)
        state.last_chooser = state.chooser
    state.game, state.hands_left, state.chooser = game.id, state.evening.hands_each, None
    state.forget_unused_games()

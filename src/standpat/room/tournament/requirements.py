"""What a tournament's games, field and options must be, for it to be played to a winner."""

from collections.abc import Sequence

from standpat.core.errors import InputError
from standpat.core.game import Game
from standpat.poker.variant import Variant
from standpat.room.settings import TableOptions
from standpat.room.tournament.structure import MOST_PLAYERS

LEAST_SEATS = 3  # With several tables. Tables of two would leave an odd player with no opponent.
LEAST_CLOCK = 5
USUAL_SEATS = 8


def poker_games(games: Sequence[Game]) -> list[Variant]:
    variants = []
    for game in games:
        if not isinstance(game, Variant):
            raise InputError(f"{game.title} is played against the house, so it has no tournaments.")
        if game.least > 2:
            raise InputError(
                f"{game.title} needs {game.least} players, so it cannot be played down to a winner."
            )
        variants.append(game)
    return variants


def table_size(games: Sequence[Variant], players: int, wanted: int | None) -> int:
    smallest = min(games, key=lambda game: game.most)
    if wanted is None:
        return min(USUAL_SEATS, smallest.most, max(players, 2))
    if wanted > smallest.most:
        raise InputError(f"{smallest.title} seats at most {smallest.most} at a table.")
    if wanted < 2:
        raise InputError("A table needs at least 2 seats.")
    return wanted


def require_field(players: int, computers: int, seats: int) -> None:
    if not 2 <= players <= MOST_PLAYERS:
        raise InputError(f"A tournament has 2 to {MOST_PLAYERS} players.")
    if not 0 <= computers < players:
        raise InputError(f"With {players} players, there can be 0 to {players - 1} computers.")
    if seats < min(players, LEAST_SEATS):
        raise InputError(
            f"Too few seats: {players} players need tables of at least {LEAST_SEATS}, not {seats}."
        )


def require_options(evening: TableOptions) -> None:
    if evening.clock < LEAST_CLOCK:
        raise InputError(
            f"A tournament needs a clock of at least {LEAST_CLOCK} seconds,"
            " so that one player cannot hold up the rest."
        )
    if evening.mix != "rotation":
        raise InputError("A tournament's game changes by level, so there is no dealer's choice.")

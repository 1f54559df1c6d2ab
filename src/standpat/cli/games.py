"""standpat games"""

from pathlib import Path
from typing import Annotated

import typer

from standpat.cli.console import Json, complain, emit
from standpat.core.errors import InputError
from standpat.core.game import Game
from standpat.games.catalog import GAMES, load_game


def games(
    files: Annotated[
        list[Path] | None, typer.Argument(help="Games' .toml files.", show_default=False)
    ] = None,
    as_json: Json = False,
) -> None:
    """List the games, or check games' files."""
    faults = 0
    for game in () if files else GAMES.values():
        _show(game, as_json)
    for file in files or ():
        try:
            _show(load_game(file), as_json)
        except InputError as error:
            complain(error)
            faults += 1
    raise typer.Exit(1 if faults else 0)


def _show(game: Game, as_json: bool) -> None:
    if as_json:
        emit({"key": game.key, "title": game.title, "players": [game.least, game.most]})
    else:
        print(f"{game.key:<9} {game.title}, for {game.least} to {game.most} players")

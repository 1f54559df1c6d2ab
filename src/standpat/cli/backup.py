"""standpat backup"""

from pathlib import Path
from typing import Annotated

import typer

from standpat.cli.console import DataFolder


def backup(
    folder: Annotated[Path, typer.Argument(help="A new folder for the copy.")],
    data: DataFolder = None,
) -> None:
    """Copy the room's data. Safe while the room is open."""
    from standpat.room.folder import back_up, data_folder

    back_up(data_folder(data), folder)
    print(f"Copied to {folder}. To use the copy, open the room with --data {folder}")

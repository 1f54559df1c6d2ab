"""Why the room says no."""

from standpat.core.errors import FaultError, StandpatError


class RefusedError(StandpatError):
    """A command that this person may not give, or not now."""


class NoSuchTableError(RefusedError):
    def __init__(self) -> None:
        super().__init__("There is no such table. Check the link with whoever sent it.")


class RemovedError(RefusedError):
    def __init__(self) -> None:
        super().__init__("The host has removed you from this table.")


class StoreError(FaultError):
    """The data folder cannot be read or written. Nothing was changed."""


class FullError(StoreError):
    """Guests hold all that their quota allows. Nothing was changed."""


class UninvitedError(RefusedError):
    def __init__(self) -> None:
        super().__init__("This room is by invitation only. Ask its owner for a link.")

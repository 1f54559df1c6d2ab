"""The errors that a caller can cause."""


class StandpatError(ValueError):
    """A refusal, with a message fit to show to a player."""


class InputError(StandpatError):
    """Text that cannot be read, or a request that makes no sense."""


class IllegalMoveError(StandpatError):
    """A readable move that the rules forbid now. The hand is unchanged."""


class FaultError(StandpatError):
    """The request was sound, but a file that it needs is damaged or cannot be used."""


class CannotJudgeError(InputError):
    """The hand is sound, but the coach has nothing true to say of it. The message says why."""

    why_id: str | None = None


def quoted(text: object, most: int = 40) -> str:
    """Someone's input, made short and printable enough for a one-line message."""
    try:
        words = str(text)
    except (TypeError, ValueError):  # Python refuses to write a huge number, alone or in a list.
        words = "a huge number" if isinstance(text, int) else type(text).__name__
    return repr(words if len(words) <= most else words[:most] + "…")

"""The one hand that a caller has given: in play, as a history, or in a file."""

import os
from itertools import islice
from pathlib import Path
from typing import Any

from standpat.baibuu.view import BaiBuuView
from standpat.core.errors import CannotJudgeError, FaultError, InputError, quoted
from standpat.core.hand import Hand
from standpat.history.history import History
from standpat.history.limits import MOST_HAND_CHARACTERS
from standpat.history.phh.bare_ranks import with_suits
from standpat.history.phh.write import history_of
from standpat.history.reading import parse_histories, read_histories
from standpat.poker.view import PokerView

Source = Hand[Any] | History | str | os.PathLike[str]


def history_in(file: str | os.PathLike[str], *, bare_ranks: bool = False) -> History:
    """``bare_ranks`` is for a question about a hand, where made-up suits pass for no record."""
    first, *more = islice(read_histories(file), 2)
    if more:
        raise InputError(f"{os.fspath(file)} holds more than one hand. Give just one.")
    return _with_made_up_suits(first, Path(file)) if bare_ranks and first.error else first


def _with_made_up_suits(refused: History, file: Path) -> History:
    try:
        if not file.is_file() or file.stat().st_size > MOST_HAND_CHARACTERS:
            return refused
        text = file.read_text("utf-8-sig")
    except (OSError, UnicodeError):
        return refused
    if (suited := with_suits(text)) == text:
        return refused
    history = next(parse_histories(suited))
    history.error = history.error and refused.file + history.error.removeprefix(history.file)
    history.file = refused.file
    return history


def history_given(hand: Source, *, bare_ranks: bool = False) -> History:
    if isinstance(hand, PokerView | BaiBuuView):
        raise InputError("A review needs the hand itself or its history, not one seat's view.")
    if isinstance(hand, str | os.PathLike):
        hand = history_in(hand, bare_ranks=bare_ranks)
    elif isinstance(hand, Hand):
        hand = history_of(hand)
    elif not isinstance(hand, History):
        raise InputError(f"{quoted(hand)} is not a hand, a history or a file's name.")
    if hand.error:
        raise FaultError(hand.error)
    if hand.state is None:
        raise CannotJudgeError(" ".join(hand.notes))
    return hand

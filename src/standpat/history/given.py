"""The one hand that a caller has given: in play, as a history, or in a file."""

import os
from itertools import islice
from typing import Any

from standpat.baibuu.view import BaiBuuView
from standpat.core.errors import CannotJudgeError, FaultError, InputError, quoted
from standpat.core.hand import Hand
from standpat.history.history import History
from standpat.history.phh.write import history_of
from standpat.history.reading import read_histories
from standpat.poker.view import PokerView

Source = Hand[Any] | History | str | os.PathLike[str]


def history_in(file: str | os.PathLike[str]) -> History:
    first, *more = islice(read_histories(file), 2)
    if more:
        raise InputError(f"{os.fspath(file)} holds more than one hand. Give just one.")
    return first


def history_given(hand: Source) -> History:
    if isinstance(hand, PokerView | BaiBuuView):
        raise InputError("A review needs the hand itself or its history, not one seat's view.")
    if isinstance(hand, str | os.PathLike):
        hand = history_in(hand)
    elif isinstance(hand, Hand):
        hand = history_of(hand)
    elif not isinstance(hand, History):
        raise InputError(f"{quoted(hand)} is not a hand, a history or a file's name.")
    if hand.error:
        raise FaultError(hand.error)
    if hand.state is None:
        raise CannotJudgeError(" ".join(hand.notes))
    return hand

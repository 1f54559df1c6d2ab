"""A list of a network's inputs that are not zero."""

from dataclasses import dataclass

from standpat.kernels.limit_engine.shared import floats, integers, small

MOST_NOTES = 112


@dataclass(slots=True)
class Notes:
    """Each fact takes the next block of inputs, from ``base``, whether or not it is noted."""

    length: int = 0
    base: int = 0
    inputs: list[int] = integers(MOST_NOTES)
    sizes: list[float] = floats(MOST_NOTES)


@small
def note(notes: Notes, fact: int, kinds: int) -> None:
    """One of ``kinds`` alternatives. Anything greater counts as the last."""
    notes.inputs[notes.length] = notes.base + min(fact, kinds - 1)
    notes.sizes[notes.length] = 1.0
    notes.length += 1
    notes.base += kinds


@small
def note_if(notes: Notes, wanted: bool, fact: int, kinds: int) -> None:
    note(notes, fact, kinds)
    notes.length -= 1 - wanted


@small
def measure(notes: Notes, amount: float) -> None:
    """A quantity of about 1. Odd stakes are held near to what training has seen."""
    notes.inputs[notes.length] = notes.base
    notes.sizes[notes.length] = max(min(amount, 4.0), -4.0)
    notes.length += amount != 0
    notes.base += 1

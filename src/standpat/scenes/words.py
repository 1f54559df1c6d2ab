"""Small pieces of English."""

from collections.abc import Sequence

from standpat.rankings.value import HandValue


def in_a_sentence(value: HandValue) -> str:
    """ "a pair of kings", or in a split pot "three sevens and an eight low 8-5-4-2-A"."""
    return value.phrase or listed([half.phrase for half in value.halves if half])


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))

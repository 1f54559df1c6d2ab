"""The spot from Study that a page of practice names."""

from standpat.coach.studying.link import Link, read_link
from standpat.coach.studying.walk import study_at
from standpat.core.errors import InputError
from standpat.games.catalog import VARIANTS
from standpat.solver.study import Study


def spot_at(game: str, text: str) -> tuple[Link, Study]:
    if not text:
        raise InputError("This address names no spot. Build one in Study, and come from there.")
    if (found := (link := read_link(text)).setup.variant).key != game:
        raise InputError(f"That spot is in {found.title}, not {VARIANTS[game].title}.")
    return link, study_at(link)

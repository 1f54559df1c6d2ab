"""A season's standings. Stakes differ from evening to evening, so they go by whom you beat."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from typing_extensions import TypedDict

from standpat.room.errors import RefusedError
from standpat.room.names import bare
from standpat.room.season.evenings import (
    Evening,
    Showing,
    evenings_beyond,
    evenings_of,
    past_seasons,
)
from standpat.room.store import Store


class SeasonLine(TypedDict):
    place: int  # Equal points share one.
    name: str  # Their latest.
    also: list[str]  # Other names that they have played under.
    points: float
    evenings: int
    wins: int  # Evenings on which no friend did better.
    cash: int  # Chips won.
    prizes: int  # Tournament points won, less entries.


class EveningLine(TypedDict):
    name: str
    player: str  # As the standings name them.
    net: int
    place: int | None  # In a tournament.
    points: float


class SeasonEvening(TypedDict):
    id: str
    kind: Literal["cash", "tournament"]
    name: str
    ended: int  # Unix seconds.
    counts: bool
    lines: list[EveningLine]  # Best first.


class Season(TypedDict):
    """``GET api/season``."""

    name: str  # Empty for the season in progress.
    past: list[str]
    standings: list[SeasonLine]
    evenings: list[SeasonEvening]  # Latest first.
    waiting: int  # Evenings that a full season has no room for.


@dataclass(eq=False)
class _Friend:
    names: dict[str, str] = field(default_factory=dict)  # By what tells them apart, latest last.
    scores: list[tuple[Evening, Showing]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return next(reversed(self.names.values()))


def season_in(folder: Path, host: str, name: str, by_device: bool) -> Season:
    with closing(Store.for_reading(folder)) as store:
        return season_of(store, host, name, by_device=by_device)


def season_of(store: Store, host: str, name: str = "", *, by_device: bool = True) -> Season:
    past = past_seasons(store, host)
    if name and name not in past:
        raise RefusedError("You have no season of that name.")
    evenings = evenings_of(store, host, name)
    friends = _friends([evening for evening in evenings if evening.counts], by_device)
    known = {
        (e.id, showing.name): friend.name for friend in friends for e, showing in friend.scores
    }
    lines = sorted(
        map(_line, friends), key=lambda line: (-line["points"], -line["wins"], line["name"])
    )
    places: dict[float, int] = {}
    for place, line in enumerate(lines, 1):
        line["place"] = places.setdefault(line["points"], place)
    return {
        "name": name,
        "past": past,
        "standings": lines,
        "evenings": [_described(evening, known) for evening in reversed(evenings)],
        "waiting": 0 if name else evenings_beyond(store, host),
    }


def points_for(evening: Evening, showing: Showing) -> float:
    """One for playing, one for each friend who did worse, and a half for each who did as well."""
    mine, all_ = _merit(showing), list(map(_merit, evening.showings))
    return sum(other < mine for other in all_) + (all_.count(mine) + 1) / 2


def _merit(showing: Showing) -> int:
    return showing.net if showing.place is None else -showing.place


def _friends(evenings: Sequence[Evening], by_device: bool) -> list[_Friend]:
    """A name is one friend on any device. A new name on a known device is that device's friend.

    Two who played on the same evening are never one.
    """
    friends: list[_Friend] = []
    by_name: dict[str, _Friend] = {}
    by_person: dict[str | None, _Friend] = {}
    for evening in evenings:
        here: set[_Friend] = set()
        for showing in sorted(evening.showings, key=lambda each: bare(each.name) not in by_name):
            key = bare(showing.name)
            friend = by_name.get(key) or (by_person.get(showing.person) if by_device else None)
            if friend is None or friend in here:
                friends.append(friend := _Friend())
            here.add(friend)
            friend.names.pop(key, None)
            friend.names[key] = showing.name
            friend.scores.append((evening, showing))
            by_name[key] = friend
            if showing.person:
                by_person[showing.person] = friend
    return friends


def _line(friend: _Friend) -> SeasonLine:
    scores = friend.scores
    return {
        "place": 0,
        "name": friend.name,
        "also": list(friend.names.values())[:-1],
        "points": sum(points_for(*score) for score in scores),
        "evenings": len(scores),
        "wins": sum(_merit(mine) == _merit(evening.showings[0]) for evening, mine in scores),
        "cash": sum(mine.net for evening, mine in scores if evening.kind == "cash"),
        "prizes": sum(mine.net for evening, mine in scores if evening.kind == "tournament"),
    }


def _described(evening: Evening, known: dict[tuple[str, str], str]) -> SeasonEvening:
    return {
        "id": evening.id,
        "kind": evening.kind,
        "name": evening.name,
        "ended": evening.ended,
        "counts": evening.counts,
        "lines": [
            {
                "name": showing.name,
                "player": known.get((evening.id, showing.name), showing.name),
                "net": showing.net,
                "place": showing.place,
                "points": points_for(evening, showing) if evening.counts else 0,
            }
            for showing in evening.showings
        ],
    }

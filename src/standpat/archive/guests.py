"""What each guest holds in both databases, for the owner's page."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import asdict, dataclass

from standpat.archive import usage
from standpat.archive.archive import Archive
from standpat.room import usage as room_usage
from standpat.room.errors import StoreError
from standpat.room.store import Store
from standpat.scenes.stage import Json

MOST_LISTED = 100


@dataclass(slots=True)
class Guest:
    """``hands`` are those in their archive, and ``used`` is in Unix seconds, or 0 if unknown."""

    id: str
    name: str | None = None
    friend: bool = False  # Has sat at one of the owner's tables.
    tables: int = 0
    hands: int = 0
    bytes: int = 0
    uploading: bool = False
    used: int = 0


def guest_list(archive: Archive, owners: frozenset[str], uploads: Mapping[str, int]) -> Json:
    """Those who hold most come first. Tables are listed even if the archive is damaged."""
    guests = {who: Guest(who, bytes=size, uploading=True) for who, size in uploads.items()}
    warning = None
    try:
        with archive.reading() as db:
            for person, hands, size, used in usage.holders(db, owners):
                guest = guests.setdefault(person, Guest(person))
                guest.hands, guest.used = hands, used
                guest.bytes += size
    except StoreError as error:
        warning = f"Guests' hands are not counted. {error}"
    with closing(Store.for_reading(archive.folder)) as room:
        for person, tables, size, used in room_usage.holders(room.db):
            guest = guests.setdefault(person, Guest(person))
            guest.tables, guest.used = tables, max(guest.used, used)
            guest.bytes += size
        listed = sorted(guests.values(), key=lambda guest: (-guest.bytes, guest.id))[:MOST_LISTED]
        for guest in listed:
            guest.name = room_usage.last_name(room.db, guest.id)
            guest.friend = room_usage.has_sat_with_owner(room.db, guest.id)
    return {
        "count": len(guests),
        "hands": sum(guest.hands for guest in guests.values()),
        "guests": [asdict(guest) for guest in listed],
        "warning": warning,
    }

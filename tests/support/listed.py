"""Short hands, for filling a list."""

from tests.support.histories import dealt, phh


def walk(number, *, loses=False, **fields):
    """p1 is the small blind, and wins the big blind of 10 or gives up 5."""
    end = "p1 f" if loses else "p1 cbr 20, p2 f"
    actions = f"{dealt('AsTd3h4c', '????????', '????????')}, p3 f, {end}"
    return phh(actions, **{"_hero": 1, "hand": number, **fields})


def on(day, month=7, year=2025, **more):
    return {"day": day, "month": month, "year": year, **more}

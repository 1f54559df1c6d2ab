"""The tasks that run a tournament in real time, and a room that is full."""

import asyncio
from types import SimpleNamespace

from standpat.room.own_bots import SeatedBots
from standpat.room.tournament import driver
from tests.support.tournament import level


def errors(page):
    return [message["message"] for message in page.heard if message["type"] == "error"]


async def turns():
    for _ in range(10):
        await asyncio.sleep(0)


def test_every_table_is_driven_once_and_all_stop_with_the_last_page(event):
    event.hold(3, table_size=3, late_levels=3)
    tournament, driven = event.open, []

    async def drive_table(table):
        driven.append(table)
        while table.is_attended:
            await asyncio.sleep(0)

    async def evening():
        task = asyncio.create_task(driver.drive_tournament(tournament, event.world, drive_table))
        await turns()
        event.join("Di")
        await turns()
        for page in event.pages.values():
            page.close()
        event.visit("Ann")  # Which opens another copy.
        await turns()
        assert task.done()

    asyncio.run(evening())
    assert driven == tournament.tables
    assert len(driven) == 2


def test_players_hear_why_a_break_cannot_end(event):
    ann = event.hold(3, levels=[level(10, break_after=1), level(20)])
    ann.send("next_level", level=1, on_break=False)
    event.fold_round("Ann")
    event.next_hand()
    event.room.quota.set_limits(most_bytes=1)
    event.room.quota.recount()
    event.time += 60

    async def evening():
        task = asyncio.create_task(
            driver.drive_tournament(event.open, event.world, lambda table: asyncio.sleep(0))
        )
        await turns()
        task.cancel()

    asyncio.run(evening())
    assert "This room is full" in "".join(errors(ann))


def test_a_full_room_deals_at_every_table_of_a_tournament_that_its_owner_plays_in(event):
    event.room.admission.add_owner("Di")
    event.hold(6, table_size=3)
    event.room.quota.set_limits(most_bytes=1)
    event.room.quota.recount()
    for names in event.seating():
        event.fold_round(names[0])
    event.next_hand()
    assert event.state.hands_dealt == 4


def test_a_table_says_that_its_bot_is_no_longer_named(event):
    ann = event.hold(1, computers=2, evening={"level": "bot:Mine"})
    SeatedBots(SimpleNamespace(by_level={}), event.open.tables[0], event.room.is_owner).look()
    assert errors(ann) == [
        "The bot Mine was not named when the room was started, so its seats play as steady."
    ]

"""The socket between a page and its table."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from standpat.core.errors import StandpatError
from standpat.room.commands import Chat, Command, Configure, Open, Ping, Talk
from standpat.room.definitions import LARGEST_WITH_FILES, GameFile, read_files
from standpat.room.driver import drive
from standpat.room.errors import RefusedError
from standpat.room.messages import Ack
from standpat.room.open_table import OpenTable
from standpat.room.own_bots import SeatedBots
from standpat.room.room import OpenGame
from standpat.room.running_table import RunningTable
from standpat.room.settings import first_fault
from standpat.room.tournament.commands import LARGEST_STRUCTURE, Restructure, TournamentCommand
from standpat.room.tournament.driver import drive_tournament
from standpat.room.visitor import Visitor
from standpat.web.asking import Asker
from standpat.web.context import Person, Site, TheSite
from standpat.web.outbox import Outbox
from standpat.web.token_bucket import TokenBucket
from standpat.web.workers import Standing

LARGEST_MESSAGE = 4096  # Characters, but for a host's definitions or structure.
_TOO_LARGE = f"A message is JSON text of at most {LARGEST_MESSAGE:,} characters."
MOST_SOCKETS = 1000
MOST_NEWCOMERS = 500  # Sockets that have not yet named a table.
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 30, 120
CHATS_A_SECOND, CHATS_AT_ONCE = 1, 5
_TO_OPEN = 15  # Seconds for a new socket to name its table.

router = APIRouter()
_log = logging.getLogger(__name__)
_drivers: dict[OpenGame, asyncio.Task[None]] = {}  # The loop itself keeps no hold on a task.


_Message = Open | Ping | Command | TournamentCommand
_MESSAGE: TypeAdapter[_Message] = TypeAdapter(Annotated[_Message, Field(discriminator="type")])


@router.websocket("/ws")
async def table_socket(socket: WebSocket, site: TheSite, person: Person) -> None:
    await socket.accept()
    conversation = Conversation(site, person)
    outbox = conversation.outbox
    jobs = (outbox.deliver(socket), conversation.listen(socket), outbox.overflowed.wait())
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        conversation.end()
        await asyncio.gather(*tasks, return_exceptions=True)
    # The page may have gone already, or be too stuck to hear.
    with suppress(RuntimeError, TimeoutError, WebSocketDisconnect):
        await asyncio.wait_for(socket.close(), 2)


class Conversation:
    def __init__(self, site: Site, person: str) -> None:
        self._site = site
        self.outbox = Outbox()
        self._visitor = Visitor(person, self.outbox.put)
        self._table: OpenGame | None = None
        self._messages = TokenBucket(MESSAGES_A_SECOND, MESSAGES_AT_ONCE)
        self._chats = TokenBucket(CHATS_A_SECOND, CHATS_AT_ONCE)
        site.newcomers[self.outbox] = None
        if len(site.newcomers) > MOST_NEWCOMERS:
            oldest = next(iter(site.newcomers))
            del site.newcomers[oldest]
            oldest.turn_away("Too many connections are waiting to open a table.")

    async def listen(self, socket: WebSocket) -> None:
        async with asyncio.timeout(_TO_OPEN) as opening:
            while (event := await socket.receive())["type"] == "websocket.receive":
                if self.outbox.closed:
                    continue
                within_rate = self._messages.take()
                await self._hear(event.get("text"), within_rate)
                if self._table and opening.when():
                    opening.reschedule(None)
                # A queue of messages is read without yielding, so give the other pages a turn.
                await asyncio.sleep(0 if within_rate else 1 / MESSAGES_A_SECOND)

    def end(self) -> None:
        self._site.newcomers.pop(self.outbox, None)
        if self._table:
            self._site.sockets -= 1
            self._site.room.exit(self._visitor, self._table)

    @property
    def _is_host(self) -> bool:
        return self._table is not None and self._visitor.person in self._table.state.hosts

    async def _hear(self, text: str | None, within_rate: bool) -> None:
        is_long = text is not None and len(text) > LARGEST_MESSAGE
        try:
            if text is None or (
                is_long and not (self._is_host and len(text) <= LARGEST_WITH_FILES)
            ):
                text = None
                raise RefusedError(_TOO_LARGE)
            if not within_rate:
                raise RefusedError(f"Too fast: the limit is {MESSAGES_A_SECOND} messages a second.")
            has_structure = is_long and len(text) <= LARGEST_STRUCTURE and _field(text, "structure")
            if is_long and not has_structure and not _field(text, "definitions"):
                raise RefusedError(_TOO_LARGE)
            message = _MESSAGE.validate_json(text)
            self._answer(message, await self._games_in(message))
        except ValidationError as error:
            self.outbox.refuse(first_fault(error.errors()), _id_in(text))
        except StandpatError as error:
            self.outbox.refuse(error, _id_in(text))
        except Exception:
            _log.exception("A message could not be handled.")
            self.outbox.refuse("Something went wrong in the room.", _id_in(text))

    async def _games_in(self, message: _Message) -> list[GameFile]:
        if not (isinstance(message, Configure) and message.definitions and self._is_host):
            return []
        asker = Asker(self._site, self._visitor.person)
        games = await asker.run("pages", read_files, message.definitions)
        if self.outbox.closed:  # Shown out meanwhile, so this copy of the table may be stale.
            raise RefusedError("This page no longer has the table open.")
        return games

    def _answer(self, message: _Message, sent: list[GameFile]) -> None:
        if isinstance(message, Ping):
            self.outbox.put({"type": "pong"})
        elif isinstance(message, Open):
            self._open(message)
        elif self._table is None:
            raise RefusedError("Open a table first.")
        elif isinstance(message, Chat) and not self._chats.take():
            raise RefusedError("You are chatting too fast. Wait a moment.")
        else:
            claim = self._obey(self._table, message, sent)
            ack: Ack = {"type": "ack", "id": message.id}
            self.outbox.put({**ack, "claim": claim} if claim else ack)

    def _obey(
        self, game: OpenGame, command: Command | TournamentCommand, sent: list[GameFile]
    ) -> str | None:
        person, room, state = self._visitor.person, self._site.room, game.state
        if isinstance(command, Talk):
            room.quota.require_bytes_for(state.maker, state.players)
        if isinstance(command, Configure | Restructure):
            level = command.evening.get("level")
            if level != state.evening.level:
                is_owners = room.is_owner(person) and room.is_owner(state.maker)
                self._site.workers.own_bots.require(level, is_owners=is_owners)
        if not isinstance(game, OpenTable):
            return game.obey(person, command)
        if isinstance(command, TournamentCommand):
            raise RefusedError("That can only be done in a tournament.")
        return game.obey(person, command, sent)

    def _open(self, message: Open) -> None:
        if self._table:
            raise RefusedError("This socket already has a table open.")
        site, room = self._site, self._site.room
        self._visitor.felt = message.felt
        try:
            full = site.sockets >= MOST_SOCKETS
            if full and not room.is_expected(self._visitor.person, message.table):
                self.outbox.turn_away(f"The room is full, at {MOST_SOCKETS:,} connections.")
                return
            self._table = game = room.enter(self._visitor, message.table, message.claim)
        except StandpatError as error:
            self.outbox.refuse(error, fatal=True)
            return
        site.newcomers.pop(self.outbox, None)
        site.sockets += 1
        if game not in _drivers:
            _drivers[game] = asyncio.create_task(
                _drive(site, game)
                if isinstance(game, OpenTable)
                else drive_tournament(game, room.world, partial(_drive, site))
            )
            _drivers[game].add_done_callback(lambda _: _drivers.pop(game))


async def _drive(site: Site, table: RunningTable) -> None:
    room, workers = site.room, site.workers
    is_owners = room.is_owner(table.table.state.maker)
    solving = workers.solving(Standing.OWNER if is_owners else Standing.STRANGER)
    own = SeatedBots(workers.own_bots, table, room.is_owner)
    await drive(table, room.world, solving, own, None if is_owners else workers.bots)


def _id_in(text: str | None) -> str | None:
    """A refused command's id, so that the page stops sending it."""
    found = _field(text, "id") if text else None
    return found if isinstance(found, str) and len(found) <= LARGEST_MESSAGE else None


def _field(text: str, name: str) -> object:
    with suppress(ValueError):
        if isinstance(message := from_json(text), dict):
            return message.get(name)
    return None

"""Socket clients who play at a steady pace."""

import asyncio
import itertools
import json
import random
import time
from contextlib import AsyncExitStack
from typing import Any

from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect

from tests.support.client import Person, calm_move

SEATS = 6
ACTIONS_A_SECOND = 2
_LEAST_GAP = 0.2  # A table that has waited for a deal catches up, but not all at once.
_LOOK_AGAIN = 0.1
_ids = itertools.count()


class Client:
    """``news`` is a tournament's first message and its latest, each with when it came."""

    def __init__(self, socket: ClientConnection, changed: asyncio.Event) -> None:
        self._socket, self._changed = socket, changed
        self.update: Any = None
        self.news: list[tuple[float, Any]] = []
        self.frames_at: list[float] = []
        self.answers: dict[str, Any] = {}

    async def listen(self) -> None:
        while True:
            message = from_json(await self._socket.recv(decode=False))
            if message["type"] == "tournament":
                self.news[1:] = [(time.perf_counter(), message)]
            elif message["type"] != "update":
                self.answers[message["id"]] = message
            else:
                self.update = message
                if message["frames"] or message["fresh"]:
                    self.frames_at.append(time.perf_counter())
            self._changed.set()

    async def send(self, kind: str, **fields: object) -> str:
        command = f"b{next(_ids)}"
        await self._socket.send(json.dumps({"type": kind, "id": command, **fields}))
        return command


class Players:
    """``acknowledged`` holds each move that the server said it had made."""

    def __init__(self, people: list[Person], table: str, chance: random.Random) -> None:
        self._people, self.table, self._chance = people, table, chance
        self.latencies: list[tuple[float, float]] = []  # When it was sent, and how long it took.
        self.acknowledged: list[tuple[str, int, str]] = []
        self.refusals: list[str] = []
        self.clients: list[Client] = []
        self.connected = 0

    async def play(self, url: str, delay: float = 0) -> None:
        """Until cancelled, or the server dies."""
        self._changed = asyncio.Event()
        self.clients, self.connected = [], 0
        async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
            for person in self._people:
                socket = await stack.enter_async_context(
                    connect(
                        url.replace("http", "ws", 1) + "ws",
                        additional_headers={"Cookie": person.cookie},
                        proxy=None,
                        close_timeout=1,
                    )
                )
                await socket.send(json.dumps({"type": "open", "table": self.table}))
                self.clients.append(Client(socket, self._changed))
                tasks.create_task(self.clients[-1].listen())
            await self._until(lambda: all(client.update for client in self.clients))
            self.connected = len(self.clients)
            for table in {client.update["table"]["id"] for client in self.clients}:
                tasks.create_task(self._play_at(table, delay))

    def _at(self, table: str) -> list[Client]:
        return [client for client in self.clients if client.update["table"]["id"] == table]

    def _actor_at(self, table: str) -> Client | None:
        """Everyone must have the last news, or it would be taken for the next action's."""
        clients = self._at(table)
        actor = next((client for client in clients if client.update["choices"]), None)
        return actor if actor and len({str(_moment(c.update)) for c in clients}) == 1 else None

    async def _play_at(self, table: str, delay: float) -> None:
        due = time.perf_counter() + delay + self._chance.random() / ACTIONS_A_SECOND
        while True:
            while not self._actor_at(table):
                await asyncio.sleep(_LOOK_AGAIN)
            await asyncio.sleep(max(due - time.perf_counter(), _LEAST_GAP))
            if actor := self._actor_at(table):
                due += self._chance.uniform(0.5, 1.5) / ACTIONS_A_SECOND
                await self._act(actor, self._at(table))

    async def _act(self, actor: Client, clients: list[Client]) -> None:
        seat = actor.update["table"]["you"]["seat"]
        choices = actor.update["choices"]
        offers = [c["move"] for kind in ("buttons", "draws") for c in choices[kind] or ()]
        lively = offers and self._chance.random() < 0.3
        move = self._chance.choice(offers) if lively else calm_move(choices)
        for client in clients:
            client.frames_at.clear()
        sent = time.perf_counter()
        command = await actor.send("play", turn=choices["turn"], move=move)
        try:
            await self._until(lambda: command in actor.answers)
        finally:  # The answer may have come just as the server died.
            answer = actor.answers.pop(command, {})
            if answer.get("type") == "ack":
                self.acknowledged.append((choices["turn"], seat, move))
        if answer["type"] != "ack":
            self.refusals.append(answer["message"])
            return
        await self._until(lambda: all(client.frames_at for client in clients))
        self.latencies.append((sent, max(client.frames_at[0] for client in clients) - sent))

    async def _until(self, holds: Any) -> None:
        while not holds():
            self._changed.clear()
            await self._changed.wait()


class Crowd(Players):
    """At a cash table."""

    def __init__(self, url: str, games: list[str], chance: random.Random, strong: int = 0) -> None:
        people = [Person(url) for _ in range(SEATS - strong)]
        evening = {"games": games, "hands_each": 1, "clock": 600}
        evening |= {"computers": strong, "level": "strong"}
        wish = {"player": "Player 0", "evening": evening, "settings": {"stack": 10**6}}
        super().__init__(people, people[0].api("home", **wish)["id"], chance)
        with people[0].visit(self.table) as host:
            for number, person in enumerate(people[1:], start=1):
                with person.visit(self.table) as page:
                    page.send("sit", name=f"Player {number}")
            host.send("pause", paused=False)


def _moment(update: Any) -> object:
    scene = update["scene"]
    return scene and (scene["number"], scene["round"], scene["turn"], scene["over"])

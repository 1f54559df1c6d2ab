"""Letting guests onto the event loop one at a time, so that a crowd can't delay the owner.

The loop runs all that is ready before it looks at its sockets again. Past a turnstile, only one
of a crowd's requests is ready at a time, and whoever skips it waits for no more than that.
"""

import asyncio

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from standpat.room.tokens import digest
from standpat.web.context import Site
from standpat.web.workers import Standing


class OwnerFirst:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site
        # Apart, so that a flood of requests holds up no guest's table either.
        self._turnstiles = {
            (standing, line): asyncio.Lock()
            for standing in (Standing.FRIEND, Standing.STRANGER)
            for line in ("requests", "messages")
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        person = digest(scope["state"]["token"])

        async def receive_in_turn() -> Message:
            message = await receive()
            await self._take_turn(person, "messages")
            return message

        await self._take_turn(person, "requests")
        await self._app(scope, receive_in_turn if scope["type"] == "websocket" else receive, send)

    async def _take_turn(self, person: str, line: str) -> None:
        if turnstile := self._turnstiles.get((self._site.standing_of(person), line)):
            async with turnstile:
                await asyncio.sleep(0)

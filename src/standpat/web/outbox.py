"""Messages on their way to one page."""

import asyncio
from collections import deque

from starlette.websockets import WebSocket

from standpat.room.encoding import Encoder
from standpat.room.messages import ServerMessage

MOST_UNSENT = 2 * 2**20  # Bytes. A page further behind is dropped, and catches up on its return.


class Outbox:
    """Putting never waits, so a slow page holds up nobody else."""

    def __init__(self) -> None:
        self._texts: deque[str] = deque()
        self._encoder = Encoder()
        self._unsent = 0
        self._waiting = asyncio.Event()
        self.closed = False
        self.overflowed = asyncio.Event()

    def put(self, message: ServerMessage) -> None:
        if self.closed:
            return
        text = self._encoder.encode(message)
        self._texts.append(text)
        self._unsent += len(text)
        self.closed = bool(message.get("fatal")) or self._unsent > MOST_UNSENT
        if self._unsent > MOST_UNSENT:
            self.overflowed.set()
        self._waiting.set()

    def refuse(self, why: object, command: str | None = None, *, fatal: bool = False) -> None:
        self.put({"type": "error", "id": command, "message": str(why), "fatal": fatal})

    def turn_away(self, why: str) -> None:
        """Close the socket, but leave the page free to try again."""
        self.refuse(why)
        self.closed = True

    async def deliver(self, socket: WebSocket) -> None:
        """Send until the last message has gone out."""
        while self._texts or not self.closed:
            if not self._texts:
                self._waiting.clear()
                await self._waiting.wait()
            text = self._texts.popleft()
            self._unsent -= len(text)
            await socket.send_text(text)

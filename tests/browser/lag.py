"""With STANDPAT_LAG_MS set, answers, scripts and painting come late, as on a busy machine.

A test that reads the page without waiting for it then fails often, and not once in a while.
"""

import asyncio
import os
import random

LAG_MS = int(os.environ.get("STANDPAT_LAG_MS", "0"))
LATE_FRAMES = f"""{{
  const [wait, frame] = [setTimeout, requestAnimationFrame];
  const late = (tell) => (...what) => wait(tell, {LAG_MS}, ...what);
  requestAnimationFrame = (tell) => frame(late(tell));
  ResizeObserver = class extends ResizeObserver {{
    constructor(tell) {{ super(late(tell)); }}
  }};
}}"""


def lagging(app):
    chance = random.Random()

    async def pause():
        # Some are prompt, so that answers overtake each other.
        await asyncio.sleep(chance.choice((0, 0.3, 1)) * LAG_MS / 1000)

    async def late(scope, receive, send):
        async def receive_late():
            message = await receive()
            if message["type"] == "websocket.receive":
                await pause()
            return message

        async def send_late(message):
            if message["type"] in ("http.response.start", "websocket.send"):
                await pause()
            await send(message)

        if scope["type"] == "lifespan" or scope["path"].startswith("/static/"):
            if scope.get("path") == "/static/js/page.js":  # Every page's modules wait for this one.
                await asyncio.sleep(2 * LAG_MS / 1000)
            await app(scope, receive, send)
        else:
            await pause()
            await app(scope, receive_late, send_late)

    return late if LAG_MS else app

"""What every request passes through: the Host and Origin checks, size limits and identity."""

from collections.abc import Mapping

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import cookie_parser
from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from standpat.room.tokens import is_token, new_token
from standpat.web.address import Address

LARGEST_BODY = 16 * 1024
_COOKIE_LIFE = 400 * 24 * 3600  # The longest that browsers allow. Each page renews it.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
        " form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guards:
    """Puts the browser's token in ``state.token``. A route that changes it changes the cookie.

    ``large_bodies`` gives the paths that may take more than the usual bytes, and how many.
    """

    def __init__(
        self, app: ASGIApp, address: Address, room_id: str, large_bodies: Mapping[str, int]
    ) -> None:
        self._app, self._address, self._large_bodies = app, address, large_bodies
        self._cookie = f"standpat-{room_id}"  # Cookies ignore ports, so rooms need their own.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        host, prefix = headers.get("host", ""), self._address.prefix
        sent = cookie_parser(headers.get("cookie", "")).get(self._cookie, "")
        state = scope["state"] = dict(scope.get("state", {}))
        state["token"] = sent if is_token(sent) else new_token()
        state["has_cookie"] = state["token"] == sent
        if prefix and self._address.is_public(host):
            state["root"] = f"{prefix}/"  # A proxy may have taken /cards, with no slash, for /.
        refusal = self._refusal(host, headers.get("origin"))
        if prefix and scope["path"].startswith(f"{prefix}/"):
            scope["path"] = scope["path"].removeprefix(prefix)  # Not every proxy strips it.

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                reply = MutableHeaders(scope=message)
                reply.update(_HEADERS)
                static = scope["path"].startswith("/static/")
                reply.setdefault("Cache-Control", "no-cache" if static else "no-store")
                # Arriving from another site, a browser may have a cookie that it did not send.
                is_visit = scope["method"] == "GET" and "text/html" in reply.get("content-type", "")
                in_page = headers.get("sec-fetch-dest", "document") == "document"
                changed = state["token"] != sent and scope["path"].startswith("/api/")
                own = headers.get("sec-fetch-site", "same-origin") == "same-origin"
                if not refusal and ((is_visit and in_page) or (changed and own)):
                    reply.append("Set-Cookie", self._set_cookie(state["token"], host))
            await send(message)

        if scope["type"] == "websocket":
            if refusal:
                await send({"type": "websocket.close"})
            else:
                await self._app(scope, receive, send)
        elif refusal:
            await refusal(scope, receive, send_guarded)
        elif prefix and scope["path"] == prefix:
            await RedirectResponse(f"{prefix}/")(scope, receive, send_guarded)
        else:
            most = self._large_bodies.get(scope["path"], LARGEST_BODY)
            await self._app(scope, _limited(receive, headers, most), send_guarded)

    def _refusal(self, host: str, origin: str | None) -> JSONResponse | None:
        if not self._address.answers_to(host):
            why = "This room does not answer to that name. Behind a proxy, give it --public-url."
            return JSONResponse({"error": why}, 400)
        if origin is not None and not self._address.trusts(origin, host):
            why = "Another site may not use this room. Behind a proxy, give it --public-url."
            return JSONResponse({"error": why}, 403)
        return None

    def _set_cookie(self, token: str, host: str) -> str:
        public = self._address.is_public(host)
        path = (self._address.prefix if public else "") or "/"
        secure = "; Secure" if public and str(self._address.public_url).startswith("https") else ""
        return (
            f"{self._cookie}={token}; Max-Age={_COOKIE_LIFE}; Path={path}; HttpOnly; SameSite=Lax"
            + secure
        )


def _limited(receive: Receive, headers: Headers, most: int) -> Receive:
    declared = headers.get("content-length", "")
    size = 0

    async def receive_limited() -> Message:
        nonlocal size
        if not (declared.isdecimal() and int(declared) > most):
            message = await receive()
            size += len(message.get("body", b""))
            if size <= most:
                return message
        raise HTTPException(413, f"That is too large: the limit is {most:,} bytes.")

    return receive_limited

"""Listening on a port and running the site."""

import errno
import gc
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import uvicorn

from standpat.core.errors import InputError, quoted
from standpat.room.folder import claimed
from standpat.room.room import Room
from standpat.room.store import Store
from standpat.web.address import Address, tidy_public_url
from standpat.web.app import create_app
from standpat.web.context import Site
from standpat.web.socket import MOST_SOCKETS

USUAL_PORT = 8052
_PORTS_TRIED = 20
# Past this a socket is closed unread. Below it, too long a message gets an error in words.
_LARGEST_FRAME = 2**21


@contextmanager
def opened(
    folder: Path, host: str, port: int | None, public_url: str | None
) -> Iterator[tuple[Site, socket.socket]]:
    """Take the folder and the port. Connections queue from here, until ``serve`` takes them."""
    public_url = public_url and tidy_public_url(public_url)
    with (
        claimed(folder),
        closing(Store.open(folder)) as store,
        _listen(host, port) as listener,
    ):
        address = Address(host, listener.getsockname()[1], public_url)
        site = Site(Room(store), folder, address)
        with closing(site.workers):
            yield site, listener


def serve(site: Site, listener: socket.socket) -> None:
    """Run until interrupted."""
    _allow_many_files()
    config = uvicorn.Config(
        create_app(site),
        access_log=False,
        log_level="warning",
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
        ws="websockets-sansio",
        ws_max_size=_LARGEST_FRAME,
        ws_per_message_deflate=False,  # It costs each socket memory, and each message time.
    )
    # Collections pause every table. These make them skip the libraries, and full ones rare. Young
    # ones must stay short, since each closed connection leaves a cycle for them.
    gc.freeze()
    gc.set_threshold(5_000, 5, 80)
    # After each system call, the loop waits this long for a thinking computer's thread to yield.
    sys.setswitchinterval(0.001)
    with suppress(KeyboardInterrupt):
        _Server(config, site).run(sockets=[listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, site: Site) -> None:
        super().__init__(config)
        self._site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Requests that wait for a worker are refused in words, rather than cut off."""
        self._site.workers.close()
        await super().shutdown(sockets)


def _listen(host: str, port: int | None) -> socket.socket:
    """On the port asked for, or else the first free one from the usual."""
    if not host.strip():
        raise InputError("Name an address to listen on, such as 0.0.0.0.")
    both = host == "::" and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]:
        try:
            listener = socket.create_server(
                (host, candidate), family=family, backlog=2048, dualstack_ipv6=both
            )
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
                raise InputError(f"Can't listen on {quoted(host)}: {cause}.") from None
        else:
            # Accepted sockets inherit this. Without it, an update can sit for 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise InputError(f"Port {port or USUAL_PORT} is in use. Choose another with --port.")


def _allow_many_files() -> None:
    """macOS starts a program with room for only 256."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * MOST_SOCKETS
        if 0 <= soft < wanted:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
            )

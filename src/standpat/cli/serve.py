"""standpat serve"""

import sys
import threading
from typing import TYPE_CHECKING, Annotated

import typer

from standpat.cli.console import DataFolder, complain

if TYPE_CHECKING:
    from standpat.web.address import Address


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets friends in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: 8052, or the next that is free.")
    ] = None,
    data: DataFolder = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy or tunnel in front.")
    ] = None,
) -> None:
    """Open the card room."""
    from standpat.archive.store import fault_in
    from standpat.room.folder import data_folder
    from standpat.web import server

    with server.opened(data_folder(data), host, port, public_url) as (site, listener):
        if damage := fault_in(site.folder):
            complain(
                f"{damage} The tables still work, but the hands and statistics pages will not."
            )
        address = site.address
        own_link = f"{address.local_url}#owner={site.room.owner_key}"
        print(f"Standpat is open at {address.local_url}")
        if sys.stdout.isatty():  # A log must not hold the key.
            print(f"Your own link, for your tables in any browser: {own_link}")
        if address.reachable:
            _invite(address)
        print(f"Data is kept in {site.folder}. Press Ctrl-C to close the room.", flush=True)
        if not no_browser:
            threading.Thread(target=_browse, args=(own_link,), daemon=True).start()
        server.serve(site, listener)


def _invite(address: "Address") -> None:
    import segno

    print(f"Friends can reach it at {address.shared_url}")
    segno.make_qr(address.shared_url).terminal(compact=True, border=2)


def _browse(url: str) -> None:
    import webbrowser

    webbrowser.open(url)

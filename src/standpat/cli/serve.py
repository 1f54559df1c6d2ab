"""standpat serve"""

import re
import sys
import threading
from typing import TYPE_CHECKING, Annotated

import typer

from standpat.cli.console import DataFolder, complain
from standpat.core.errors import InputError, quoted

if TYPE_CHECKING:
    from standpat.web.context import Site

_MOST_SPACE = 10**15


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
    guest_space: Annotated[
        str | None,
        typer.Option(metavar="SIZE", help="Disk space for all guests together. At first, 1GB."),
    ] = None,
    guest_tables: Annotated[
        int | None,
        typer.Option(min=0, max=100_000, help="Tables for all guests together. At first, 2000."),
    ] = None,
    invitation_only: Annotated[
        bool | None,
        typer.Option(
            "--invitation-only/--open-to-all",
            help="Who may come in. At first, all.",
            show_default=False,
        ),
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="BOT",
            help="Your own file.py:Class or file.strategy, for your tables. It can be repeated.",
        ),
    ] = None,
) -> None:
    """Open the card room. It remembers the guests' quota, and who may come in."""
    from standpat.archive.store import upgrade
    from standpat.room.folder import data_folder
    from standpat.web import server

    most_bytes = None if guest_space is None else _bytes_in(guest_space)
    with server.opened(data_folder(data), host, port, public_url) as (site, listener):
        site.workers.own_bots.load(bots or ())
        site.room.quota.set_limits(most_bytes, guest_tables)
        if invitation_only is not None:
            site.room.set_invitation_only(invitation_only)
        if damage := upgrade(site.folder):
            complain(
                f"{damage} The tables still work, but the hands and statistics pages will not."
            )
        address = site.address
        own_link = f"{address.local_url}#owner={site.room.owner_key}"
        print(f"Standpat is open at {address.local_url}")
        if sys.stdout.isatty():  # A log must not hold the key.
            print(f"Your own link, for your tables in any browser: {own_link}")
        elif no_browser and site.room.admission.invitation_only and not site.room.admission.owners:
            complain(
                "Nobody can come in yet, as the room is by invitation only and has no owner."
                " Start it once on a terminal, and open the link that it prints."
            )
        if address.reachable:
            _invite(site)
        print(f"Data is kept in {site.folder}. Press Ctrl-C to close the room.", flush=True)
        if not no_browser:
            threading.Thread(target=_browse, args=(own_link,), daemon=True).start()
        server.serve(site, listener)


def _bytes_in(size: str) -> int:
    """A bare number could be meant as bytes or as megabytes, so only 0 needs no unit."""
    if size.strip() == "0":
        return 0
    found = re.fullmatch(r"\s*(\d{1,15}(?:\.\d{1,9})?)\s*([kmgt])(i?)b?\s*", size, re.I | re.A)
    if found:
        unit: int = (1024 if found[3] else 1000) ** (1 + "kmgt".index(found[2].lower()))
        return min(round(float(found[1]) * unit), _MOST_SPACE)
    raise InputError(f"--guest-space takes a size such as 500MB or 2.5GB, not {quoted(size)}.")


def _invite(site: "Site") -> None:
    import segno

    url, admission = site.address.shared_url, site.room.admission
    if admission.invitation_only:
        if not sys.stdout.isatty():  # A log must not hold the invitation.
            print(f"Friends with an invitation can reach it at {url}")
            return
        url += f"#invitation={admission.key}"
    print(f"Friends can reach it at {url}")
    # The small code is drawn in block characters. The large one needs only spaces and colours.
    segno.make_qr(url).terminal(compact=_can_print("█▀▄"), border=2)


def _can_print(text: str) -> bool:
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, errors="replace").decode(encoding) == text


def _browse(url: str) -> None:
    import webbrowser

    webbrowser.open(url)

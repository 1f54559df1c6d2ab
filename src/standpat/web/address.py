"""The names that the room answers to."""

import ipaddress
import socket
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from standpat.core.errors import InputError, quoted

_Ip = ipaddress.IPv4Address | ipaddress.IPv6Address


def _as_ip(host: str) -> _Ip | None:
    with suppress(ValueError):
        return ipaddress.ip_address(host)
    return None


def _is_loopback(host: str) -> bool:
    return host == "localhost" or ((ip := _as_ip(host)) is not None and ip.is_loopback)


def _hostname(host_header: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(f"//{host_header}")
        if parts.netloc == host_header and parts.username is None:
            return parts.hostname or ""
    return ""


def tidy_public_url(url: str) -> str:
    """As a browser writes it: in lower case, with no default port and one closing slash."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        if usual and parts.hostname and not (parts.query or parts.fragment or parts.username):
            host = parts.netloc.lower()
            host = host.rpartition(":")[0] if parts.port == usual else host
            return f"{parts.scheme}://{host}{parts.path.rstrip('/')}/"
    raise InputError(f"{quoted(url)} is not an address such as https://example.org/cards/.")


@dataclass(frozen=True)
class Address:
    """Where the server listens and, behind a proxy or tunnel, where people find it."""

    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None

    @property
    def reachable(self) -> bool:
        """Whether other devices can get here."""
        return self.public_url is not None or not _is_loopback(self.host)

    @cached_property
    def prefix(self) -> str:
        return urlsplit(self.public_url or "").path.rstrip("/")

    @property
    def local_url(self) -> str:
        return self._url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host))

    @property
    def shared_url(self) -> str:
        if self.public_url:
            return self.public_url
        everywhere = self.host in ("0.0.0.0", "::")
        return self._url(_network_address() if everywhere else self.host)

    def is_public(self, host_header: str) -> bool:
        """Some proxies drop the port."""
        public = urlsplit(self.public_url or "")
        return bool(public.netloc) and host_header.lower() in (public.netloc, public.hostname)

    def answers_to(self, host_header: str) -> bool:
        """A strange name may be another site that has pointed itself at this machine."""
        name = _hostname(host_header)
        if _is_loopback(name) or self.is_public(host_header):
            return True
        if _is_loopback(self.host):
            return False
        machine = socket.gethostname().lower().removesuffix(".local")
        return bool(_as_ip(name)) or name in (self.host.lower(), machine, f"{machine}.local")

    def trusts(self, origin: str, host_header: str) -> bool:
        if self.public_url and f"{origin}{self.prefix}/" == self.public_url:
            return True
        return origin.lower() == f"http://{host_header.lower()}"

    def _url(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"


def _network_address() -> str:
    """This machine's address on its network, from its own interfaces."""
    import psutil

    running = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.startswith(("docker", "br-", "veth", "vir", "vEthernet", "tun", "utun")), ip)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in running and address.family == socket.AF_INET
        if not (ip := ipaddress.IPv4Address(address.address)).is_loopback and not ip.is_link_local
    ]
    # A real interface first, and then the range that home routers use.
    best = min(
        found, key=lambda pair: (pair[0], not str(pair[1]).startswith("192.168.")), default=None
    )
    return str(best[1]) if best else "127.0.0.1"

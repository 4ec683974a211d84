"""Addresses as people type them, and this machine's own."""

from __future__ import annotations

import asyncio
import ipaddress
import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote

from ...errors import UserError
from ...i18n.current import _
from ...i18n.text import clean
from . import timing

DEFAULT_PORT = 24064
LONGEST_INVITATION = 299
LOOK_AGAIN = 2
"""Seconds between looks at this machine's addresses, which change when it moves to another network."""
_NAME = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?")
_VIRTUAL = re.compile(
    r"docker|veth|br-|bridge|vir|vm|vbox|tun|tap|wg|tailscale|zt|vpn|hyper-v|wsl|awdl|llw", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int = DEFAULT_PORT

    @staticmethod
    def parse(text: str) -> Address:
        """`host`, `host:port`, `v6`, `[v6]:port` or `ws://…`."""
        rest = re.sub("^(ws|http)://", "", text.strip(), flags=re.IGNORECASE).split("/")[0]
        parts = re.fullmatch(r"\[(.+)\](?::([0-9]{1,5}))?", rest) or re.fullmatch(r"([^:]+)(?::([0-9]{1,5}))?", rest)
        host, port = parts.groups() if parts else (rest, None)
        if len(text) <= LONGEST_INVITATION and "://" not in text.replace(f"://{rest}", "") and _is_host(host):
            address = Address(host, int(port) if port else DEFAULT_PORT)
            if 0 < address.port < 65536:
                return address
        message = _("'{text}' is not an address. Write it like 192.168.1.20, kitchen.local or [fe80::1]:24064.")
        raise UserError(message.format(text=clean(text, 40)))

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{host}:{self.port}"

    @property
    def on_this_machine(self) -> bool:
        ip = _ip(self.host)
        return ip.is_loopback if ip else self.host.lower().rstrip(".").rpartition(".")[2] == "localhost"


def parse_invitation(text: str) -> tuple[Address, str | None]:
    """The address and the code, if there is one, in a bare address, a `bezique join` command or a page's link."""
    if command := re.search(r"""bezique\s+join\s+["']?([^\s"']+)["']?(?:\s+--code[\s=]+(\S+))?""", text, re.IGNORECASE):
        return Address.parse(command[1]), command[2]
    address, _hash, fragment = text.partition("#")
    code = None if fragment.lower().startswith("key=") else re.match(r"[^\W_]+", unquote(fragment))
    return Address.parse(address), code[0] if code else None


def code_in(text: str) -> str | None:
    """A join code as it is typed, or the one in a whole invitation that was pasted in its place."""
    with suppress(UserError):
        if code := parse_invitation(text)[1]:
            return code
    return text.strip() or None


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _is_host(host: str) -> bool:
    # Digits and dots that are no IPv4 address are a typing error, not a name.
    return host.isprintable() and bool(_ip(host) or (_NAME.fullmatch(host) and not re.fullmatch("[0-9.]+", host)))


def own_addresses(bind: str | None = None) -> list[str]:
    """Where a guest can reach a host that listens on `bind`, the likeliest first."""
    bound = _ip(bind) if bind else None
    if bind and not (bound and bound.is_unspecified):
        return [bind]
    import ifaddr

    unplugged = _unplugged()
    found = [
        (adapter.nice_name, address.ip if isinstance(address.ip, str) else address.ip[0])
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
    ]
    usable = [(name, host) for name, host in found if host not in unplugged and (bind != "0.0.0.0" or ":" not in host)]
    return likeliest_first(usable) or ["127.0.0.1"]


def _unplugged() -> set[str]:
    """An adapter keeps its address when it is disconnected. ifaddr cannot tell, but names Windows' adapters better."""
    import psutil

    try:
        down = [name for name, facts in psutil.net_if_stats().items() if not facts.isup]
        addresses = psutil.net_if_addrs()
    except OSError:
        return set()
    return {each.address.partition("%")[0] for name in down for each in addresses.get(name, [])}


async def changed_from(hosts: list[str], bind: str | None = None) -> list[str]:
    """Wait until `own_addresses` are no longer these, and give the new."""
    while True:
        await asyncio.sleep(timing.seconds(LOOK_AGAIN))
        if (latest := await asyncio.to_thread(own_addresses, bind)) != hosts:
            return latest


def likeliest_first(found: list[tuple[str, str]]) -> list[str]:
    """From pairs of interface and address: real interfaces before virtual ones, and a home's IPv4 before the rest."""
    ranked = [
        ((bool(_VIRTUAL.search(interface)), ip.version, ip.is_link_local, not host.startswith("192.168.")), host)
        for interface, host in found
        if (ip := _ip(host)) and not ip.is_loopback and not (ip.version == 6 and ip.is_link_local)
    ]
    return list(dict.fromkeys(host for _rank, host in sorted(ranked, key=lambda pair: pair[0])))

"""Addresses as people type them, and this machine's own."""

from __future__ import annotations

import asyncio
import ipaddress
import re
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import quote, unquote

from ...errors import UserError
from ...i18n.current import _
from ...i18n.text import clean
from ..protocol.codes import code_in, mended
from . import timing

DEFAULT_PORT = 24064
LONGEST_INVITATION = 299
LONGEST_PASTE = 4000
_PORTS = {"": DEFAULT_PORT, "ws": DEFAULT_PORT, "http": 80, "https": 443, "wss": 443}
LOOK_AGAIN = 2
"""Seconds between looks at this machine's addresses, which change when it moves to another network."""
_NAME = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?")
_QUOTES = "\"'`“”‘’«»"
_WORD = rf"[^\s<>{_QUOTES}]+"
_COMMAND = re.compile(rf"bezique\s+join\s+[{_QUOTES}]?({_WORD})", re.IGNORECASE)
_LINK = re.compile(rf"(https?://{_WORD})", re.IGNORECASE)
_CODE_OPTION = re.compile(rf"--code[\s=]+[{_QUOTES}]?({_WORD})[{_QUOTES}]?")
_VIRTUAL = re.compile(
    r"docker|veth|br-|bridge|vir|vm|vbox|tun|tap|wg|tailscale|zt|vpn|hyper-v|wsl|awdl|llw", re.IGNORECASE
)
_last_found: list[tuple[str, str]] = []


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int = DEFAULT_PORT
    secure: bool = False
    path: str = "/"
    """A proxy may serve a house under any."""

    @staticmethod
    def parse(text: str) -> Address:
        """`host`, `host:port`, `v6`, `[v6]:port`, or a link without what follows its `#`."""
        scheme, _slashes, rest = text.strip().partition("?")[0].rpartition("://")
        authority, slash, path = rest.partition("/")
        parts = re.fullmatch(r"\[(.+)\](?::([0-9]{1,5}))?|([^:]+)(?::([0-9]{1,5}))?", authority)
        host, port = (parts[1] or parts[3], parts[2] or parts[4]) if parts else (authority, None)
        if slash and not (scheme or port) and _is_public_name(host):
            scheme = "https"  # a browser shows a link without it
        usual_port, is_sound = _PORTS.get(scheme.lower()), path.isprintable() and _is_host(host)
        if usual_port and is_sound and 0 < (number := int(port or usual_port)) < 65536:
            folders = quote(unquote(f"/{path}".removesuffix("/index.html").strip("/")), safe="/~@:+,=")
            address = Address(host, number, usual_port == _PORTS["https"], f"/{folders}/" if folders else "/")
            if len(address.url) <= LONGEST_INVITATION:  # as it is saved and shown, which may be longer than `text`
                return address
        message = _("'{text}' is not an address. Write it like 192.168.1.20, kitchen.local or [fe80::1]:24064.")
        raise UserError(message.format(text=clean(text, 40)))

    def __str__(self) -> str:
        return self.url if self.secure or self.path != "/" else f"{self._bracketed}:{self.port}"

    @property
    def url(self) -> str:
        scheme = "https" if self.secure else "http"
        return f"{scheme}://{self._bracketed}{'' if self.port == _PORTS[scheme] else f':{self.port}'}{self.path}"

    @property
    def _bracketed(self) -> str:
        return f"[{self.host}]" if ":" in self.host else self.host

    @property
    def on_this_machine(self) -> bool:
        ip = _ip(self.host)
        return ip.is_loopback if ip else self.host.lower().rstrip(".").rpartition(".")[2] == "localhost"


def parse_invitation(text: str) -> tuple[Address, str | None]:
    """The address and the code, if there is one, in a bare address, or a text with a link or `bezique join` command."""
    text = mended(clean(text, LONGEST_PASTE))
    option = _CODE_OPTION.search(text)
    rest = _CODE_OPTION.sub("", text)
    found = _COMMAND.search(rest) or _LINK.search(rest)
    link = found[1] if found else rest.strip(f" <>(){_QUOTES}")
    address, has_code, code = link.partition("#")
    if not has_code:  # the sentence that it was sent in may have ended
        address = address.rstrip(".,;!?)")
    secret = code.partition("]")[0] or (option[1] if option else "")
    return Address.parse(address), code_in(f"#{secret}")


def checked_url(text: str) -> str:
    if not re.match("https?://", text.strip(), re.IGNORECASE) or "#" in text:
        raise UserError(_("Give the whole address, such as https://example.org/bezique."))
    return Address.parse(text).url


def link_to(place: Address | str, secret: str) -> str:
    """`place` is an address, or what `checked_url` has given. `secret` is a code or a moving key."""
    url = place.url if isinstance(place, Address) else place
    return f"{url}#{quote(secret, safe='=')}" if secret else url


def join_command(place: Address | str, code: str) -> str:
    quoted = f'"{place}"' if "[" in str(place) else place  # shells read brackets as a pattern
    return f"bezique join {quoted} --code {code}"


def moving_command(link: str) -> str:
    return f'bezique join "{link}"'


def forwarded_from(peer: str, forwarded_for: list[str]) -> str:
    """Whom a connection is from. Only a proxy on this machine is believed, and only in what it has added last."""
    peer = peer.removeprefix("::ffff:")
    last = ",".join(forwarded_for).rpartition(",")[2].strip()
    return last if _ip(last) and Address(peer).on_this_machine else peer


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def _is_public_name(host: str) -> bool:
    return "." in host and not _ip(host) and not host.lower().rstrip(".").endswith((".local", ".lan", ".localhost"))


def _is_host(host: str) -> bool:
    # Digits and dots that are no IPv4 address are a typing error, not a name.
    return host.isprintable() and bool(_ip(host) or (_NAME.fullmatch(host) and not re.fullmatch("[0-9.]+", host)))


def own_addresses(bind: str | None = None) -> list[str]:
    """Where a guest can reach a host that listens on `bind`, the likeliest first."""
    bound = _ip(bind) if bind else None
    if bind and not (bound and bound.is_unspecified):
        return [bind]
    with suppress(OSError, RuntimeError):  # while an adapter changes (psutil#1263), the last list stands
        _last_found[:] = _plugged_in()
    usable = [(name, host) for name, host in _last_found if bind != "0.0.0.0" or ":" not in host]
    return likeliest_first(usable) or ["127.0.0.1"]


def _plugged_in() -> list[tuple[str, str]]:
    """Each adapter's name and address."""
    import ifaddr

    unplugged = _unplugged()
    found = [
        (adapter.nice_name, address.ip if isinstance(address.ip, str) else address.ip[0])
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
    ]
    return [(name, host) for name, host in found if host not in unplugged]


def _unplugged() -> set[str]:
    """An adapter keeps its address when it is disconnected. ifaddr cannot tell, but names Windows' adapters better."""
    import psutil

    try:
        down = [name for name, facts in psutil.net_if_stats().items() if not facts.isup]
        addresses = psutil.net_if_addrs()
    except OSError:
        return set()
    return {each.address.partition("%")[0] for name in down for each in addresses.get(name, [])}


async def changed_from(hosts: list[str]) -> list[str]:
    """Wait until `own_addresses` are no longer these, and give the new."""
    while True:
        await asyncio.sleep(timing.seconds(LOOK_AGAIN))
        if (latest := await asyncio.to_thread(own_addresses)) != hosts:
            return latest


def likeliest_first(found: list[tuple[str, str]]) -> list[str]:
    """From pairs of interface and address: real interfaces before virtual ones, and a home's IPv4 before the rest."""
    ranked = [
        ((bool(_VIRTUAL.search(interface)), ip.version, ip.is_link_local, not host.startswith("192.168.")), host)
        for interface, host in found
        if (ip := _ip(host)) and not ip.is_loopback and not (ip.version == 6 and ip.is_link_local)
    ]
    return list(dict.fromkeys(host for _rank, host in sorted(ranked, key=lambda pair: pair[0])))

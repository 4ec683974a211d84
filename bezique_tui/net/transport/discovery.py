"""Announcing a house by mDNS, and finding those announced. Where multicast fails, both do nothing."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from zeroconf import Error, InterfaceChoice, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from .addresses import Address, changed_from, likeliest_first, own_addresses
from .announcement import Announcement

SERVICE = "_bezique._tcp.local."
MAX_TABLES = 50
MAX_ADDRESSES = 8
TRY_AGAIN = 3
"""Seconds, after multicast has failed: an interface that has just come up may not be ready."""

logging.getLogger("zeroconf").setLevel(logging.CRITICAL)


@dataclass(frozen=True, slots=True)
class Announced:
    announcement: Announcement
    addresses: tuple[Address, ...]


@asynccontextmanager
async def _multicast(interfaces: Sequence[str] | InterfaceChoice) -> AsyncIterator[AsyncZeroconf]:
    zeroconf = AsyncZeroconf(interfaces=interfaces, ip_version=IPVersion.V4Only)
    try:
        yield zeroconf
    finally:
        await zeroconf.async_close()


def service_info(announcement: Announcement, hosts: list[str], port: int) -> AsyncServiceInfo:
    label, facts = f"bezique-{secrets.token_hex(4)}", announcement.facts()
    return AsyncServiceInfo(
        SERVICE, f"{label}.{SERVICE}", port, properties=facts, server=f"{label}.local.", parsed_addresses=hosts
    )


async def announce(announcement: Announcement, hosts: list[str], port: int) -> None:
    """On the interfaces that have those addresses, until cancelled."""
    while True:
        with suppress(OSError, Error, ValueError, RuntimeError):
            async with _multicast([each for each in hosts if ":" not in each]) as zeroconf:
                info = service_info(announcement, hosts[:MAX_ADDRESSES], port)
                await zeroconf.async_register_service(info, allow_name_change=True)
                await asyncio.Event().wait()
        await asyncio.sleep(TRY_AGAIN)


def table_in(info: AsyncServiceInfo) -> Announced | None:
    facts = {
        key.decode(errors="replace"): (value or b"").decode(errors="replace") for key, value in info.properties.items()
    }
    hosts = likeliest_first([("", each) for each in info.parsed_addresses()])[:MAX_ADDRESSES]
    if not hosts or not info.port:
        return None
    return Announced(Announcement.of(facts), tuple(Address(each, info.port) for each in hosts))


async def browse(changed: Callable[[dict[str, Announced]], None]) -> None:
    """Tell `changed` the houses that are announced, by their labels, whenever they change, until cancelled."""
    while True:
        hosts = own_addresses()
        try:
            async with _multicast(InterfaceChoice.All) as zeroconf:
                await _watch(zeroconf, changed, hosts)
        except (OSError, Error, RuntimeError):
            await asyncio.sleep(TRY_AGAIN)
        changed({})


async def _watch(multicast: AsyncZeroconf, changed: Callable[[dict[str, Announced]], None], hosts: list[str]) -> None:
    tables: dict[str, Announced] = {}
    asking: dict[str, asyncio.Task[None]] = {}

    async def ask(name: str) -> None:
        with suppress(Error):
            info = AsyncServiceInfo(SERVICE, name)
            if await info.async_request(multicast.zeroconf, 3000) and (table := table_in(info)):
                tables[name] = table
                changed(dict(tables))

    def heard(zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        if task := asking.pop(name, None):
            task.cancel()
        if state_change is ServiceStateChange.Removed:
            tables.pop(name, None)
            changed(dict(tables))
        elif len(asking) < MAX_TABLES:
            asking[name] = asyncio.create_task(ask(name))

    browser = AsyncServiceBrowser(multicast.zeroconf, SERVICE, handlers=[heard])
    try:
        await changed_from(hosts)
    finally:
        for task in asking.values():
            task.cancel()
        await browser.async_cancel()

"""Announcing a table by mDNS, and finding those announced. Where multicast fails, both do nothing."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from zeroconf import Error, InterfaceChoice, IPVersion, ServiceStateChange, Zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from bezique_rules.goal import Goal
from bezique_rules.record import Record
from bezique_rules.record_format import goal_json

from ..i18n.text import clean_name
from .addresses import Address, likeliest_first, own_addresses
from .protocol import VERSION

SERVICE = "_bezique._tcp.local."
MAX_TABLES = 50
MAX_ADDRESSES = 8
WATCH_INTERFACES = 5
"""Seconds between looks at this machine's addresses, which change when it moves to another network."""

logging.getLogger("zeroconf").setLevel(logging.CRITICAL)


@dataclass(frozen=True, slots=True)
class Found:
    name: str
    goal: Goal | None
    host: str
    addresses: tuple[Address, ...]


@asynccontextmanager
async def _multicast(interfaces: Sequence[str] | InterfaceChoice) -> AsyncIterator[AsyncZeroconf]:
    zeroconf = AsyncZeroconf(interfaces=interfaces, ip_version=IPVersion.V4Only)
    try:
        yield zeroconf
    finally:
        await zeroconf.async_close()


async def _while_unmoved(hosts: list[str], bind: str | None) -> None:
    while own_addresses(bind) == hosts:
        await asyncio.sleep(WATCH_INTERFACES)


def announcement(host: str, record: Record, hosts: list[str], port: int) -> AsyncServiceInfo:
    """The join code is no part of it."""
    label = f"bezique-{secrets.token_hex(4)}"
    properties = {"protocol": VERSION, "host": host, "name": record.players[0], **goal_json(record.goal)}
    return AsyncServiceInfo(
        SERVICE, f"{label}.{SERVICE}", port, properties=properties, server=f"{label}.local.", parsed_addresses=hosts
    )


async def announce(host: str, record: Record, port: int, bind: str | None) -> None:
    """On every interface that the table listens on, until cancelled."""
    while True:
        hosts = own_addresses(bind)
        with suppress(OSError, Error, ValueError, RuntimeError):
            async with _multicast([each for each in hosts if ":" not in each]) as zeroconf:
                info = announcement(host, record, hosts[:MAX_ADDRESSES], port)
                await zeroconf.async_register_service(info, allow_name_change=True)
                await _while_unmoved(hosts, bind)
        await _while_unmoved(hosts, bind)


def table_in(info: AsyncServiceInfo) -> Found | None:
    facts = {key: (value or b"").decode(errors="replace") for key, value in info.properties.items()}
    try:
        goal = Goal(*(int(facts[key]) if key in facts else None for key in (b"deals", b"target")))
    except ValueError:
        goal = None
    hosts = likeliest_first([("", each) for each in info.parsed_addresses()])[:MAX_ADDRESSES]
    if not hosts or not info.port:
        return None
    addresses = tuple(Address(each, info.port) for each in hosts)
    name = clean_name(facts.get(b"name", "")) or "?"
    return Found(name, goal if goal and goal.within_limits else None, facts.get(b"host", ""), addresses)


async def browse(changed: Callable[[list[Found]], None]) -> None:
    """Tell `changed` the tables on the network whenever they change, until cancelled."""
    while True:
        hosts = own_addresses()
        with suppress(OSError, Error, RuntimeError):
            async with _multicast(InterfaceChoice.All) as zeroconf:
                await _watch(zeroconf, changed, hosts)
        await _while_unmoved(hosts, None)
        changed([])


async def _watch(multicast: AsyncZeroconf, changed: Callable[[list[Found]], None], hosts: list[str]) -> None:
    tables: dict[str, Found] = {}
    asking: dict[str, asyncio.Task[None]] = {}

    async def ask(name: str) -> None:
        with suppress(Error):
            info = AsyncServiceInfo(SERVICE, name)
            if await info.async_request(multicast.zeroconf, 3000) and (table := table_in(info)):
                tables[name] = table
                changed(list(tables.values()))

    def heard(zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange) -> None:
        if task := asking.pop(name, None):
            task.cancel()
        if state_change is ServiceStateChange.Removed:
            tables.pop(name, None)
            changed(list(tables.values()))
        elif len(asking) < MAX_TABLES:
            asking[name] = asyncio.create_task(ask(name))

    browser = AsyncServiceBrowser(multicast.zeroconf, SERVICE, handlers=[heard])
    try:
        await _while_unmoved(hosts, None)
    finally:
        for task in asking.values():
            task.cancel()
        await browser.async_cancel()

"""The tables on the network. An announcement outlives a host that vanishes, so only those that answer are listed."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from ..protocol.messages import Greeting
from . import discovery, timing
from .addresses import Address
from .client import JoinError, Problem, first_answer

ASK_AGAIN = 2
"""Seconds between calls to each announced table."""


@dataclass(frozen=True, slots=True)
class ListedTable:
    name: str
    address: Address
    """One that answered."""
    greeting: Greeting | None
    """Without its nonce; `None` from a release whose protocol this one does not speak."""


async def watch_tables(changed: Callable[[list[ListedTable]], None]) -> None:
    """Tell `changed` the tables whenever they change, until cancelled."""
    asking: dict[discovery.Announced, asyncio.Task[None]] = {}
    answers: dict[discovery.Announced, ListedTable] = {}

    def note(announced: discovery.Announced, answer: ListedTable | None) -> None:
        if answers.get(announced) == answer:
            return
        if answer:
            answers[announced] = answer
        else:
            del answers[announced]
        # A table that has moved is announced twice for a while.
        once = {table.greeting.match if table.greeting else table.address: table for table in answers.values()}
        changed(list({table.address: table for table in once.values()}.values()))

    async def keep_asking(announced: discovery.Announced) -> None:
        while True:
            note(announced, await _ask(announced, answers.get(announced)))
            await asyncio.sleep(timing.seconds(ASK_AGAIN))

    def heard(tables: list[discovery.Announced]) -> None:
        for gone in asking.keys() - set(tables):
            asking.pop(gone).cancel()
            note(gone, None)
        for announced in tables:
            if announced not in asking:
                asking[announced] = asyncio.create_task(keep_asking(announced))

    try:
        await discovery.browse(heard)
    finally:
        for task in asking.values():
            task.cancel()


async def _ask(announced: discovery.Announced, before: ListedTable | None) -> ListedTable | None:
    try:
        address, greeting = await first_answer([before.address] if before else announced.addresses)
    except JoinError as error:
        return ListedTable(announced.name, error.address, None) if error.problem is Problem.OTHER_VERSION else None
    return ListedTable(greeting.name, address, replace(greeting, nonce=""))

"""The houses on the network. An announcement outlives a house that vanishes, so only those that answer are listed."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from . import discovery, timing
from .addresses import Address
from .announcement import Announcement
from .client import JoinError, Problem, first_answer

ASK_AGAIN = 2
"""Seconds between calls to each announced house."""


@dataclass(frozen=True, slots=True)
class ListedTable:
    announcement: Announcement
    address: Address
    """One that answered."""
    is_other_version: bool = False


async def watch_tables(changed: Callable[[list[ListedTable]], None]) -> None:
    """Tell `changed` the tables whenever they change, until cancelled."""
    asking: dict[str, tuple[discovery.Announced, asyncio.Task[None]]] = {}
    answers: dict[str, ListedTable] = {}

    def note(label: str, answer: ListedTable | None) -> None:
        if answers.get(label) == answer:
            return
        if answer:
            answers[label] = answer
        else:
            del answers[label]
        # A house that has moved is announced twice for a while.
        once = {(table.announcement.house, table.address.port): table for table in answers.values()}
        changed(list({table.address: table for table in once.values()}.values()))

    async def keep_asking(label: str, announced: discovery.Announced) -> None:
        while True:
            note(label, await _ask(announced, answers.get(label)))
            await asyncio.sleep(timing.seconds(ASK_AGAIN))

    def heard(houses: dict[str, discovery.Announced]) -> None:
        for label in [label for label, (announced, _task) in asking.items() if houses.get(label) != announced]:
            asking.pop(label)[1].cancel()
            note(label, None)
        for label in houses.keys() - asking.keys():
            asking[label] = houses[label], asyncio.create_task(keep_asking(label, houses[label]))

    try:
        await discovery.browse(heard)
    finally:
        for _announced, task in asking.values():
            task.cancel()


async def _ask(announced: discovery.Announced, before: ListedTable | None) -> ListedTable | None:
    try:
        address, house = await first_answer([before.address] if before else announced.addresses)
    except JoinError as error:
        is_other_version = error.problem is Problem.OTHER_VERSION
        return ListedTable(announced.announcement, error.address, True) if is_other_version else None
    return ListedTable(announced.announcement, address) if house == announced.announcement.house else None

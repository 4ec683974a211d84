"""A house that is served in this process, with bare pages and real phones for it."""

import pickle
from contextlib import AsyncExitStack
from dataclasses import replace

from bezique_tui.store.house.devices import keep_device
from bezique_tui.table import pool, thinking
from bezique_tui.web.serving import Asked, serving
from tools.driving.house import CODE, HousePage, device_of, store_served, token_of
from tools.driving.phone import by_name, stopped_at


class Household:
    def __init__(self, database, stack, monkeypatch):
        self.database, self.stack, self.port = database, stack, 0
        self._serving = AsyncExitStack()
        stack.push_async_callback(self.stop)
        monkeypatch.setattr(pool._Processes, "run", in_a_thread)

    async def open(self, **asked):
        usual = Asked(self.port, "127.0.0.1", None if asked else CODE)
        self.listener = await self._serving.enter_async_context(serving(self.database, replace(usual, **asked)))
        self.house, self.port = self.listener.house, self.listener.place.port
        return self

    async def stop(self):
        await self._serving.aclose()

    async def restart(self, **asked):
        await self.stop()
        await self.open(**asked)

    @property
    def link(self):
        return by_name(self.listener.link(self.house.code))

    def keep(self, record, *phones):
        """Store a match with its seats on those phones: by default those named as its players."""
        return store_served(self.database, record, *phones)

    def match_at(self, moment, **terms):
        """Between Bo and Åsa, who is to move."""
        return self.keep(stopped_at(moment, **terms).record)

    async def stranger(self, phone="Åsa"):
        return await self.stack.enter_async_context(HousePage(self.port, phone))

    async def page(self, phone="Åsa", place="", **fields):
        """A bare page that has been let in. It is called as its phone is, unless it is given a `name`."""
        page = await self.stranger(phone)
        assert (await page.enter(place, **fields))["type"] == "entered"
        return page

    async def phone(self, phones, name="Åsa", **options):
        """A real browser that has been here before, at the home screen."""
        keep_device(self.database, device_of(name))
        page = await phones.new(**options)
        await page.context.add_init_script(f"if (location.host) localStorage.house_token ??= '{token_of(name)}'")
        await page.goto(self.link)
        await page.wait_for_selector("[data-action=bot]")
        return page


async def in_a_thread(_processes, work, _tr):
    """Starting a process takes a second. This asks as much of the work, and tests/house/test_pool.py the rest."""
    return pickle.loads(pickle.dumps(await thinking.in_a_thread(pickle.loads(pickle.dumps(work)))))

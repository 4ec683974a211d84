"""A host's table and a served house behind one face, for what must hold at both. Bo plays Åsa, who has a phone."""

from contextlib import contextmanager

from bezique_tui.house.tables import SeatAgainstPerson
from bezique_tui.i18n import Translator
from bezique_tui.launch import Resume
from bezique_tui.open_seat import open_seat
from bezique_tui.store.house.devices import device_id
from bezique_tui.table.resuming import find_seat
from tests.matches import start
from tools.driving.house import device_of, token_of
from tools.driving.phone import by_name


class Either:
    @property
    def house(self):
        return self.listener.house

    @property
    def link(self):
        return by_name(self.listener.link(self.house.code))

    def device(self, phone):
        return device_id(token_of(phone), self.served)

    async def page(self, phone="Åsa", place="", scheme="http", **fields):
        page = await self.stranger(phone)
        page.origin = f"{scheme}://table.test"
        assert (await page.enter(place, **fields))["type"] == "entered"
        return page

    async def moving_link(self, phone="Åsa", **fields):
        page = await self.page(phone, "move", **fields)
        return (await page.shown(lambda shown: shown["code"]))["code"]["link"]

    async def phone(self, phones, name="Åsa", **options):
        """A real browser with the token of the bare pages of that name, at its table."""
        page = await phones.new(**options)
        await page.goto(self.link.partition("#")[0] + "icon.svg")
        await page.evaluate("token => { localStorage.house_token = token }", token_of(name))
        await page.goto(self.link)
        await self.to_the_table(page)
        return page

    async def to_the_table(self, page):
        if self.served:
            await page.locator("[data-action=go-on]").first.tap()
        await page.wait_for_selector("#table")


class Served(Either):
    served = True

    def __init__(self, household):
        self.household, self.database, self.stranger = household, household.database, household.stranger
        self.stop, self.restart, self.stack = household.stop, household.restart, household.stack

    @property
    def listener(self):
        return self.household.listener

    async def empty(self):
        """With room for a newcomer."""

    async def match_at(self, moment, **terms):
        self.match = self.household.match_at(moment, **terms)
        return self.match

    async def open(self):
        await self.household.open()

    async def other(self):
        """Bo's seat."""
        at, number = self.house.tables.seat_at(Translator(), self.match.id, device_of("Bo").id)
        at.sit(seat := SeatAgainstPerson(number, at, Translator))
        return seat


class Hosted(Either):
    served = False

    def __init__(self, tables):
        self.tables, self.database, self.stack = tables, tables.database, tables.stack

    @property
    def listener(self):
        return self.host.listener

    async def empty(self):
        self.host = await self.tables.new("Bo")

    async def match_at(self, moment, **terms):
        self.host = await self.tables.at(moment, **terms)
        return self.host.table.record

    async def stranger(self, phone):
        return await self.tables.connection(self.host, phone)

    async def stop(self):
        await self.host.leave()

    async def open(self):
        resume = Resume(*find_seat(self.database, self.host.table.record.id))
        self.host = self.tables.opened(await open_seat(self.database, "", resume))

    async def restart(self):
        await self.stop()
        await self.open()

    async def other(self):
        return self.host


@contextmanager
def served(home, *arguments):
    """`bezique serve` as a process, on the port that the folder was last served at."""
    with start("serve", "--bind", "127.0.0.1", "--no-announce", *arguments, home=home) as process:
        try:
            next(line for line in process.stdout if "127.0.0.1" in line)
            yield process
        finally:
            process.kill()

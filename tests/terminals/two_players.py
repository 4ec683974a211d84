"""North and South at one table, so that a test runs alike under `host` and under `serve`."""

from bezique_rules.goal import Goal
from bezique_tui.store.house.devices import devices_with_seats
from bezique_tui.web.serving import moving_link
from tests.lan import take_turns


class TwoPlayers:
    def __init__(self, lan, served):
        self.lan, self.served = lan, served
        self.houses_home = "house" if served else "north"

    async def begin(self):
        if self.served:
            self.house = await self.lan.serve(port=0)
            self.north, self.south = await self.lan.pair(self.house, goal=Goal(deals=2))
        else:
            self.house = self.north = await self.lan.host()
            self.south = await self.lan.guest(self.north)
        await self.play(0)

    async def play(self, moves=10**6):
        return await take_turns(self.north, self.south, count=moves)

    async def stop_house(self):
        await (self.house.stop() if self.served else self.house.leave())

    async def start_house(self, home=None):
        if self.served:
            self.house = await self.lan.serve(home or "house")
        else:
            self.house = self.north = await self.lan.resume(home or "north")

    async def restart_everything(self):
        for seat in (self.south, self.north):
            await seat.leave()
        await self.stop_house()
        await self.start_house()
        if self.served:
            self.north = await self.lan.resume("north")

    async def south_comes_back(self):
        self.south = await self.lan.resume("south")
        return self.south

    def copies(self, match=None):
        return [self.lan.stored(home, match).public() for home in (self.houses_home, "north", "south")]

    async def moving_link(self):
        """To South's seat."""
        if not self.served:
            return self.house.moving_link
        database = self.house.house.database
        (south,) = (device for device in devices_with_seats(database) if device.name == "South")
        return await moving_link(database, self.house.place, south.id)

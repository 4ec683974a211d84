"""Every screen opens in a window of 1×1, and comes back as it was from any size."""

from contextlib import suppress

import pytest
from textual import events
from textual.geometry import Size

from bezique_tui.launch import Host, Join, NewPad, Review, Terms
from bezique_tui.table.updates import Request
from bezique_tui.ui.screens.base import BaseScreen
from bezique_tui.ui.screens.network import house
from bezique_tui.ui.screens.unsaved import AskToQuit
from tests.matches import finished, keep, stopped, until
from tests.reviews import QUICK, reviewed
from tests.table.two_people import ask
from tests.ui.classes import our_screens_and_widgets
from tests.ui.player import opened
from tests.ui.test_requests import facing_bo
from tools.driving.house import HousePage, device_of
from tools.driving.phone import stopped_at
from tools.trials.soak import HERE

TRIPS = [[(80, 17), (30, 9), (1, 1), (79, 24)], [(120, 36), (200, 2), (3, 60)]]
ROUTES = {}


def route(screens):
    """A way through the app, and the names of the screens that it must come to."""

    def add(walk):
        ROUTES[walk] = set(screens.split())
        return walk

    return add


class Squeezer:
    def __init__(self, monkeypatch):
        self.monkeypatch, self.squeezed = monkeypatch, set()

    def follow(self, player):
        """From now on, the window shrinks to 1×1 just as a screen opens."""
        self.player, app, push = player, player.app, player.app.push_screen

        def push_in_no_room(*arguments, **options):
            app._size = app._driver._size = Size(1, 1)
            app._resize_event = events.Resize(app._size, app._size)
            app._check_resize()
            return push(*arguments, **options)

        self.monkeypatch.setattr(app, "push_screen", push_in_no_room)
        return player

    async def at(self, name, *words):
        player = self.player
        with suppress(TimeoutError):
            await until(lambda: type(player.app.screen).__name__ == name)
        assert type(player.app.screen).__name__ == name, player.text
        await player.settle()
        await player.resize(80, 24)
        before = await player.sees(*words)
        if name not in self.squeezed:
            for sizes in TRIPS:
                for columns, rows in sizes:
                    await player.resize(columns, rows)
                    assert ("too small" in player.text) == (columns < 80 or rows < 24) or columns < 30
                await player.resize(80, 24)
                assert player.text == before, f"{name} was:\n{before}\nand is:\n{player.text}"
            self.squeezed.add(name)


@route("Menu Welcome Ask SettingsScreen Prompt Help NewMatch")
async def first_start(home, database, lan, squeezer):
    async with opened(home, first_start=True, size=(1, 1)) as player:
        squeezer.follow(player)
        await squeezer.at("Welcome", "Svenska")
        await player.press("enter", "A", "enter")
        await squeezer.at("Ask", "Go to the menu")
        await player.press("escape")
        await squeezer.at("Menu", "Quit")
        await player.click("Settings")
        await squeezer.at("SettingsScreen", "Theme")
        await player.press("enter")
        await squeezer.at("Prompt", "your name")
        await player.press("escape", "?")
        await squeezer.at("Help", "On this screen")
        await player.press("escape", "escape")
        await player.click("Play the bot")
        await squeezer.at("NewMatch", "Start the match")


@route("Game SummaryDialog ResultScreen SheetScreen Reader AskToQuit")
async def table(home, database, lan, squeezer):
    keep(database, stopped(lambda view: view.tricks == 30))
    async with opened(home) as player:
        await squeezer.follow(player).click("Go on against")
        await squeezer.at("Game", "Your turn")
        await player.press("l")
        await squeezer.at("Reader", "Log")
        await player.press("escape", "s")
        await squeezer.at("SheetScreen", "Åsa")
        await player.press("escape")
        player.app.push_screen(AskToQuit("The disk is full."))
        await squeezer.at("AskToQuit", "The disk is full.")
        await player.press("escape")
        await player.enter_until(lambda: player.app.screen is not player.game)
        await squeezer.at("SummaryDialog", "This deal", "▶ Go on")
        await player.press("enter")
        await player.sees("deal 2")
        player.game.presenter.resign()
        await squeezer.at("ResultScreen", "Rematch")


@route("History PracticeScreen")
async def saved_matches(home, database, lan, squeezer):
    reviewed(database, keep(database, finished(3, ("Åsa", "Beginner bot"), bot="beginner")))
    async with opened(home) as player:
        await squeezer.follow(player).click("Score sheets")
        await squeezer.at("History", "Åsa", "Beginner bot")
        await player.press("escape")
        await player.click("Practice and progress")
        await squeezer.at("PracticeScreen", "Beginner")


@route("History Ask StandingsScreen TallyScreen")
async def standings_and_tally(home, database, lan, squeezer):
    for seed, name in enumerate(["Cia", "Bo", "Bo"]):
        keep(database, finished(seed, ("Åsa", name)))
    async with opened(home) as player:
        await squeezer.follow(player).click("Score sheets")
        await squeezer.at("History", "Cia")
        await player.press("s")
        await squeezer.at("StandingsScreen", "Cia", "Won")
        await player.press("escape", "t")
        await squeezer.at("Ask", "Tally")
        await player.press("enter")
        await squeezer.at("TallyScreen", "Best deal", "Lead in matches")


@route("AskingDialog")
async def asked_for_a_take_back(home, database, lan, squeezer):
    table = stopped_at(lambda view: view.tricks == 3 and view.led)
    ask(table, 0, Request.TAKE_BACK)
    async with facing_bo(home, table) as player:
        await squeezer.follow(player).press("u")
        await squeezer.at("AskingDialog", "Decline")


@route("ReviewScreen ReviewedDealScreen")
async def review(home, database, lan, squeezer):
    reviewed(database, record := keep(database, finished(3)))
    async with opened(home, Review(record, judge=QUICK), size=(1, 1)) as player:
        squeezer.follow(player)
        await squeezer.at("ReviewScreen", "Costliest moves")
        await player.press("enter")
        await squeezer.at("ReviewedDealScreen", "Best was", "By luck", "Hint:")


@route("PadSetup")
async def new_pad(home, database, lan, squeezer):
    async with opened(home) as player:
        await squeezer.follow(player).click("Keep score")
        await squeezer.at("PadSetup", "Åsa")


@route("PadScreen PadPrompt AskWho")
async def pad(home, database, lan, squeezer):
    async with opened(home, NewPad(Terms(), ("Åsa", "Bo"), dealer=1), size=(1, 1)) as player:
        squeezer.follow(player)
        await squeezer.at("PadScreen", "Bo deals.", "Four aces")
        await player.press("enter")
        await squeezer.at("PadPrompt", "aces and tens")
        await player.press("9", "enter")
        await squeezer.at("AskWho", "Åsa 9, Bo 7.")


@route("HostLobby SeatCode")
async def hosting(home, database, lan, squeezer):
    async with opened(home, Host(Terms(), False, HERE), size=(1, 1)) as player:
        squeezer.follow(player)
        await squeezer.at("HostLobby", "Join code")
        (host,) = player.app.seats
        async with HousePage(host.place.port, "South") as phone:
            await phone.enter(code=host.place.code)
            await phone.table_with("layout")
            await until(lambda: type(player.app.screen).__name__ == "Game")
            await phone.go("settings")
            await player.resize(80, 24)
            await player.sees("South has left")
            player.game.action_seat_code()
            await squeezer.at("SeatCode", "▄▄▄▄▄")


@route("HouseScreen MovingCode")
async def serving(home, database, lan, squeezer):
    squeezer.monkeypatch.setattr(house, "saved_device", lambda *_arguments: True)
    async with opened(home) as player:
        squeezer.follow(player).app.run_flow(house, house.serve_the_house(player.app))
        await squeezer.at("HouseScreen", "scan the code", "Nobody has come yet")
        player.app.push_screen(house.MovingCode(device_of("Åsa"), "Åsa's seats", "http://127.0.0.1:1/#link"))
        await squeezer.at("MovingCode", "Åsa's seats", "▄▄▄▄▄")


@route("FindTable SitDown GuestLobby")
async def joining(home, database, lan, squeezer):
    host = await lan.host()
    async with opened(home, Join(), size=(1, 1)) as player:
        squeezer.follow(player)
        await squeezer.at("FindTable", "none found yet")
        await player.press(*str(host.addresses[0]), "enter")
        await squeezer.at("SitDown", "join code")
    await (await lan.guest(host, home.name)).leave()
    await host.leave()
    async with opened(home) as player:
        await squeezer.follow(player).click("Go on against North")
        await squeezer.at("GuestLobby", "Waiting for North")


@pytest.mark.slow
@pytest.mark.parametrize("walk", ROUTES, ids=lambda walk: walk.__name__)
async def test_a_screen_survives_any_size(home, database, lan, monkeypatch, walk):
    await walk(home, database, lan, squeezer := Squeezer(monkeypatch))
    assert squeezer.squeezed == ROUTES[walk]


def test_every_screen_is_on_a_route():
    screens = {kind for kind in our_screens_and_widgets() if issubclass(kind, BaseScreen)}
    bases = {base for kind in screens for base in kind.__mro__[1:]}
    empty = {"Blank"}  # it is under each screen that a command opens
    assert {kind.__name__ for kind in screens - bases} - empty <= set().union(*ROUTES.values())

"""Opens each destination, and returns when the player is back. A screen is loaded only when it is first opened."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, assert_never

from msgspec import structs

from bezique_rules.bots import LEVELS

from ..errors import UserError
from ..i18n.current import translator
from ..launch import Host, Join, NewPad, Practice, Resume, Review, SavedPad, Solo, Terms
from ..open_seat import open_seat
from ..store.matches.history import suggested_level
from ..table.abilities import CanInvite, CanSeekHost
from .base_app import BaseApp
from .destinations import (
    Destination,
    ToHelp,
    ToHistory,
    ToHouse,
    ToLessons,
    ToNewMatch,
    ToPlayAgain,
    ToReview,
    ToReviewedDeal,
    ToSavedMatch,
    ToSettings,
    ToSheet,
    ToTable,
    ToTally,
    ToTutorial,
)

if TYPE_CHECKING:
    from ..coach.judge import Judge
    from ..table.seat import Seat
    from .screens.base import BaseScreen


async def visit(app: BaseApp, destination: Destination) -> None:
    show = app.push_screen_wait
    match destination:
        case ToNewMatch(hosted):
            await _new_match(app, hosted)
        case Solo() | Host() | Resume():
            await _play(app, await open_seat(app.database, app.player, destination))
        case Join():
            if seat := await _join(app, destination):
                await _play(app, seat)
        case ToSavedMatch(match_id):
            from ..table.resuming import find_seat

            record, saved = find_seat(app.database, match_id)
            await visit(app, Resume(record, saved))
        case ToPlayAgain(match_id):
            from .screens.menu.play_again import play_again

            if launch := await play_again(app, match_id):
                await visit(app, launch)
        case NewPad() | SavedPad():
            from .screens.pad.flow import keep_score

            await keep_score(app, destination)
        case ToTable(seat):
            await _play(app, seat)
        case ToTutorial() | ToLessons():
            from .screens.coach.lessons import take_lessons

            await take_lessons(app, partial(_play, app), "rules" if isinstance(destination, ToTutorial) else None)
        case ToHouse():
            from .screens.network.house import serve_the_house

            await serve_the_house(app)
        case ToHistory():
            from .screens.history.screen import History

            await show(History())
        case ToSheet(record, side, deal):
            from .screens.history.one_match import SheetScreen

            await show(SheetScreen(record, side, deal))
        case ToTally(match_id, side):
            from ..presenter.history.tally import saved_pairing
            from .screens.history.tally import TallyScreen

            await show(TallyScreen(saved_pairing(translator(), app.database, match_id, side)))
        case Review(record, side, judge):
            await _review(app, ToReview(record, 0, side), judge)
        case ToReview():
            await _review(app, destination)
        case ToReviewedDeal(review, side, deal, index):
            from .screens.coach.reviewed_deal import ReviewedDealScreen

            await show(ReviewedDealScreen(review, side, deal, index))
        case Practice(judge, seed):
            from .screens.coach.practice import PracticeScreen

            await show(PracticeScreen(judge, seed))
        case ToSettings():
            from .screens.forms.settings import SettingsScreen

            await show(SettingsScreen())
        case ToHelp(keys_of, rules_first, rules):
            from .screens.game.screen import Game
            from .screens.help import Help

            await show(Help(keys_of, Game, rules_first, rules))
        case _:
            assert_never(destination)


async def _review(app: BaseApp, asked: ToReview, judge: Judge | None = None) -> None:
    from ..coach.judge import JUDGE
    from ..coach.review.match import MatchReview
    from .screens.coach.review import ReviewScreen

    review = MatchReview(app.database, asked.record, asked.deal, alone=asked.alone, judge=judge or JUDGE)
    await app.push_screen_wait(ReviewScreen(review, asked.seat))


async def _new_match(app: BaseApp, hosted: bool) -> None:
    from .screens.forms.new_match import NewMatch

    level, suggested = next(iter(LEVELS)), None
    with suppress(UserError):
        level, suggested = suggested_level(app.database)
    if sitting := await app.push_screen_wait(NewMatch(None) if hosted else NewMatch(level, suggested)):
        await visit(app, sitting)


async def _play(app: BaseApp, seat: Seat) -> None:
    """Wait for the other player if need be, play, and leave the seat."""
    from .screens.game.screen import Game

    app.seats.add(seat)
    try:
        if (lobby := _lobby_for(seat)) and not await app.push_screen_wait(lobby):
            return
        await app.push_screen_wait(game := Game(seat))
        if app.unsaved and (update := game.presenter.update) and update.record.over:  # before that, the table asks
            from .screens.unsaved import save_or_give_up

            await save_or_give_up(app)
        if seat.failure:
            raise seat.failure
    finally:
        await app.leave_seat(seat)


def _lobby_for(seat: Seat) -> BaseScreen[bool] | None:
    if len(seat.updates) or not isinstance(seat, CanInvite | CanSeekHost):
        return None
    from ..net.transport.guest_seat import GuestSeat
    from .screens.network.guest_lobby import GuestLobby

    if isinstance(seat, GuestSeat):
        return GuestLobby(seat)
    from ..web.hosting import HostSeat
    from .screens.network.host_lobby import HostLobby

    return HostLobby(seat) if isinstance(seat, HostSeat) else None


async def _join(app: BaseApp, launch: Join) -> Seat | None:
    from ..net.transport.announcement import Announcement
    from ..net.transport.client import JoinError, Problem, peek
    from ..net.transport.guest_seat import GuestSeat
    from ..net.transport.joining import join
    from .screens.network.sit_down import SitDown

    announced = None
    if (address := launch.address) is None:
        from .screens.network.join import FindTable

        if (found := await app.push_screen_wait(FindTable())) is None:
            return None
        address, announced, pasted_code = found
        launch = structs.replace(launch, code=pasted_code or launch.code)
    if launch.at_once:
        try:
            terms = launch.terms or Terms()
            return await join(app.database, app.player, address, launch.code, terms.rules, terms.goal)
        except JoinError as error:
            if launch.code or error.problem not in (Problem.NEEDS_CODE, Problem.UNKNOWN_KEY):
                raise
    announced = announced or Announcement(await peek(address))
    app.seats.add(seat := GuestSeat(app.database, app.player, address, announced.house))
    if await app.push_screen_wait(SitDown(seat, announced, launch)):
        return seat
    await app.leave_seat(seat)
    return None

"""The guest's seat: it runs the guest's state machine on a sealed connection, and dials again whenever that breaks."""

from __future__ import annotations

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from bezique_rules import IllegalMove, Move

from ...event_loop import in_background
from ...i18n.current import _
from ...i18n.text import MAX_CHAT, clean
from ...store.database.connection import Database
from ...store.matches.locks import SeatOpen
from ...table.seat import Seat
from ...table.updates import CAUGHT_UP, CHAT_LINES, Link, Remark, Request, Said, Update
from ..protocol import handshake
from ..protocol import messages as m
from ..protocol.guest import GuestMachine, News
from ..protocol.handshake import Sealed
from ..protocol.tokens import Tokens
from . import timing
from .addresses import Address, parse_invitation
from .channel import Channel
from .client import RETRY, Call, JoinError, NameInQuestion, Problem, dial, dial_until
from .host_finder import HostFinder
from .storage import GuestDatabase

JOIN_TRIES = 8
AFTER_A_REFUSAL = 2
"""Seconds until a guest that seeks its saved seat tries again."""
_FOR_GOOD = Problem.NO_SEAT, Problem.CALLED_OFF


class GuestSeat(Seat):
    """`enter` a house and then `sit` or `open_table`; or `seek` a saved seat. No update comes until it is seated."""

    def __init__(self, database: Database, name: str, address: Address, house: str, token: str | None = None) -> None:
        super().__init__(1)
        self.link, self.address, self.name, self._house = Link.WAITING, address, name, house
        self.tables = m.Tables(False, ())
        """Those that the house last offered."""
        self.on_tables: Callable[[], object] = lambda: None
        self.other = ""
        """The other player's name, once that is known."""
        storage = GuestDatabase(database)
        self.machine, self._tokens = GuestMachine(storage, house, name, self._heed), Tokens(storage, house, token)
        self._channel: Channel | None = None
        self._sealed: Sealed | None = None
        self._answer: m.Tables | m.Question | m.Refused | None = None
        """The house's answer to `Enter` on this connection."""
        self._sitting: asyncio.Future[m.Refused | None] | None = None
        self._code: str | None = None
        """For a house that has shut this guest out."""
        self._trouble = ""
        """What the player was last told keeps this guest from its seat."""
        self._has_updates = False
        self._task: asyncio.Task[None] | None = None

    # Getting to a seat.

    async def enter(self, code: str | None, answer: m.NameAnswer = "", name: str | None = None) -> None:
        """`JoinError` if the house will not have it. `name` is for a house where the player's own is taken."""
        self._tokens.begin(code, own_device_for=self.name if answer == "same" else None)
        tries = 0
        while True:
            try:
                if (call := await dial(self.address)).house != self._house:
                    call.channel.cut()
                    raise JoinError(Problem.OTHER_MATCH, self.address)
                if await self._enter(call, m.Enter(name or self.name, answer)):
                    self._task = in_background(self._stay())
                    return
            except JoinError as error:
                if (tries := tries + 1) == JOIN_TRIES or error.problem not in (Problem.CUT, Problem.SLOW_DOWN):
                    raise
                apart = random.random() * RETRY  # many who were told to wait together must not come back together
                await asyncio.sleep(timing.seconds(min(error.wait, 20) + apart if error.wait else RETRY))

    async def sit(self, offer: m.Offer) -> None:
        """Returns when the seat is taken. `UserError` if it cannot be."""
        self.other = offer.name
        if not self.machine.sit(offer.match, offer.seat, offer.terms):
            raise SeatOpen if offer.state == "yours" else JoinError(Problem.TABLE_FULL, self.address)
        await self._until_answered()

    async def open_table(self, terms: m.Terms, unless_others_wait: bool = False) -> None:
        """Returns when the table waits."""
        self.other = ""
        self.machine.open_table(terms, unless_others_wait)
        await self._until_answered()

    def seek(self, code: str | None) -> None:
        """The saved seat that the machine has been given."""
        self._code, self._task = code, in_background(self._stay())

    async def _until_answered(self) -> None:
        self._sitting = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(timing.seconds(4 * timing.HANDSHAKE)):
                refused = await self._sitting
        except TimeoutError:
            raise JoinError(Problem.CUT, self.address) from None
        finally:
            self._sitting = None
        if refused:
            raise JoinError.of(refused, self.address)

    # The seat.

    @property
    def terms(self) -> m.Terms | None:
        return self.machine.terms

    @property
    def whereabouts(self) -> str:
        return str(self.address)

    @property
    def is_connected(self) -> bool:
        return self._sealed is not None

    @property
    def _is_closed(self) -> bool:
        return self.link is Link.CLOSED

    def redirect(self, address: str) -> None:
        self.address, code = parse_invitation(address)
        self._code, self._trouble = code or self._code, ""

    @property
    def save_error(self) -> str | None:
        return self.machine.copy.saver.error if self.machine.copy else None

    def submit(self, revision: int, move: Move) -> None:
        self.machine.submit(revision, move)

    def resign(self) -> None:
        self.machine.resign()
        if not self.machine.seated:
            self.notices.put(Remark(_("You have resigned. It takes effect when the host is back.")))

    def ask(self, request: Request, revision: int) -> None:
        self.machine.ask(request, revision)
        if not self.machine.seated:
            self.notices.put(Remark(_("That is noted, and is sent when the host is back.")))

    def mark_assisted(self) -> None:
        self.machine.mark_assisted()

    def say(self, text: str, line_id: str | None = None) -> None:
        if text := clean(text, MAX_CHAT):
            self.machine.say(text)

    async def leave(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        if self.machine.copy:
            await self.machine.copy.saver.finish()
        self.machine.leave()
        if self._channel:
            await self._channel.close()

    def _heed(self, news: News) -> None:
        match news:
            case m.Tables():
                self._answer, self.tables = self._answer or news, news
                self.on_tables()
            case m.Question() | m.Refused() if self._answer is None:
                self._answer = news
            case m.Refused():
                self._heed_refusal(news)
            case m.Waiting():
                self._answer_sitting(None)
            case m.CaughtUp():
                self.notices.put(Remark(_(CAUGHT_UP)))
            case m.Error():
                self.notices.put(Remark(_("The host did not understand a message: {text}", text=news.text)))
            case Link():
                self.linked(Link.CLOSED if self._is_closed else news)
            case Update():
                self.number, self._has_updates, self._trouble = news.view.seat, True, ""
                self.updates.put(news)
                self._answer_sitting(None)
            case Said() if not self._has_updates:
                self.chat = [*self.chat, news][-CHAT_LINES:]
            case Said() | IllegalMove():
                self.notices.put(news)

    def _answer_sitting(self, refused: m.Refused | None) -> None:
        if self._sitting and not self._sitting.done():
            self._sitting.set_result(refused)

    def _heed_refusal(self, refused: m.Refused) -> None:
        """Of a seat, by a house that has let this guest in."""
        error = JoinError.of(refused, self.address)
        if self._sitting:
            self.machine.give_up()
            self._answer_sitting(refused)
        elif self._is_closed:
            pass  # the machine has shown the end of the match
        elif error.problem in _FOR_GOOD:
            self.failure = error
            self.linked(Link.CLOSED)
        else:
            self._tell_trouble(error)
            if error.problem is not Problem.OTHER_MATCH and self._channel:  # it may pass, so ask again
                asyncio.get_running_loop().call_later(timing.seconds(AFTER_A_REFUSAL), self._channel.cut)

    def _tell_trouble(self, error: JoinError) -> None:
        """Once, though it is met at every try."""
        if str(error) != self._trouble:
            self._trouble = str(error)
            self.notices.put(Remark(self._trouble))

    # The connection.

    async def _enter(self, call: Call, enter: m.Enter) -> bool:
        """One try, with the secret that is next. False if there is another to try; `JoinError` if there is none."""
        tokens, self._channel, self._answer = self._tokens, call.channel, None
        if (secret := tokens.secret) is None:
            call.channel.cut()
            raise JoinError(Problem.NEEDS_CODE, call.address)
        token = None
        try:
            async with asyncio.timeout(timing.seconds(timing.HANDSHAKE)) as limit:
                if isinstance(sealed := await handshake.as_guest(call.channel, call.greeting, secret), m.Refused):
                    self._answer = sealed
                else:
                    token = tokens.sealed(sealed.new_token, self.name)
                    sealed.send(enter if enter.name and tokens.is_news(token, self.name) else m.Enter())
                    self.machine.connected(sealed.send, token, str(call.address))
                while self._answer is None and isinstance(sealed, Sealed):
                    self.machine.received(await sealed.receive())
                    limit.reschedule(asyncio.get_running_loop().time() + timing.seconds(timing.HANDSHAKE))
        except (ConnectionClosed, TimeoutError, m.Broken, m.Malformed) as error:
            self._hang_up()
            if token:
                tokens.cut(token)
            # A second try with the code would give a false host a second guess.
            is_wrong_code = secret.code and not token and isinstance(error, m.Broken | m.Malformed)
            raise JoinError(Problem.WRONG_CODE if is_wrong_code else Problem.CUT, call.address) from None
        if isinstance(self._answer, m.Tables) and isinstance(sealed, Sealed) and token:
            self._sealed, self.address = sealed, call.address
            tokens.accepted(token, self.name if enter.name else None)
            return True
        return self._turned_away(self._answer, call.address, is_sealed=token is not None)

    def _turned_away(self, answer: m.Tables | m.Question | m.Refused | None, address: Address, is_sealed: bool) -> bool:
        self._hang_up()
        if is_sealed:
            self._tokens.forget_unused()
        if isinstance(answer, m.Question):
            raise NameInQuestion(answer, address)
        assert isinstance(answer, m.Refused)
        if self._tokens.refused(answer.reason):
            return False
        raise JoinError.of(answer, address)

    def _hang_up(self) -> None:
        self._sealed = None
        self.machine.disconnected()
        if self._channel:
            self._channel.close_soon()

    async def _stay(self) -> None:
        async with HostFinder(self._house) as finder:
            while not self._is_closed:
                if self._sealed and self._channel:
                    await self._listen(self._sealed, self._channel)
                    await asyncio.sleep(timing.seconds(0.1))
                    continue
                try:
                    self._tokens.begin(self._code)
                    while not await self._enter(await self._find_house(finder), m.Enter()):
                        pass
                    self._code = None
                    finder.rest()
                except JoinError as error:
                    if error.problem is Problem.WRONG_CODE:
                        self._code = None
                    if error.problem is not Problem.CUT and not self._is_closed:
                        self._tell_trouble(error)
                    await asyncio.sleep(timing.seconds(0.1 if error.problem is Problem.CUT else AFTER_A_REFUSAL))

    async def _find_house(self, finder: HostFinder) -> Call:
        return await dial_until(lambda: finder.places(self.address), self._house)

    async def _listen(self, sealed: Sealed, channel: Channel) -> None:
        with suppress(ConnectionClosed, m.Broken):
            try:
                while not self._is_closed:
                    self.machine.received(message := await sealed.receive())
                    if isinstance(message, m.Illegal | m.Error | m.Refused) or self._is_news_in_chat(message):
                        await channel.throttle()
            except m.Malformed:
                self.notices.put(Remark(_("The host sent something that makes no sense. Connecting again…")))
                await asyncio.sleep(timing.seconds(RETRY))
        self._hang_up()

    def _is_news_in_chat(self, message: m.AnyMessage) -> bool:
        """Only that is read slowly: a table's earlier lines all come at once, before its update."""
        return isinstance(message, m.Chat) and self.machine.is_in_play

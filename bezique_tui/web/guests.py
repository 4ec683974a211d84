"""What a host hands its browsers to: it serves the page, greets it, and seats it."""

from __future__ import annotations

from collections import deque

from websockets.http11 import Request, Response

from ..i18n import LANGUAGES, Translator
from ..i18n.game import terms_text
from ..net.protocol.messages import Denial, Greeting, Refused
from ..net.transport.browser import BrowserVisit
from ..store.database.connection import Database
from ..table.updates import Said
from . import files
from . import messages as m
from .session import Session
from .updates import LINES_A_MESSAGE


class PageGuests:
    """One for each table."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._chat: deque[Said] = deque(maxlen=LINES_A_MESSAGE)

    def respond(self, request: Request) -> Response | None:
        return files.respond(request)

    async def serve(self, visit: BrowserVisit) -> None:
        offers = {language: _offer(Translator(language), visit.greeting) for language in LANGUAGES}
        visit.send(m.encode(m.Greeting(visit.greeting.taken, offers)))
        sit = m.decode(await visit.receive())
        if not isinstance(sit, m.Sit):
            visit.send(m.encode(m.Refused(Denial.MALFORMED.name)))
            return
        # A seat that is taken keeps its name, which a page that has lost its token has lost too.
        name = "?" if visit.greeting.taken else sit.name
        seat = visit.sit(name, sit.token, sit.code, sit.key)
        if isinstance(seat, Refused):
            visit.send(m.encode(m.Refused(seat.reason.name, seat.wait)))
            return
        visit.send(m.encode(m.Seated(seat.token)))
        await Session(visit, seat, self._database, self._chat, sit.preferences).run()


def _offer(tr: Translator, greeting: Greeting) -> m.Offer:
    title = tr("Play with {name}", name=greeting.name)
    return m.Offer(title, terms_text(tr, greeting.goal, greeting.rules, greeting.aids))

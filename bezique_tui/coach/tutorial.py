"""A guided deal on the real table, in which the player does each thing once."""

from __future__ import annotations

from dataclasses import dataclass, replace

from bezique_rules import Card, Move, Play, Rules, View, parse_move
from bezique_rules.goal import Goal
from bezique_rules.match import Transcript
from bezique_rules.record import Origin
from bezique_rules.tricks import beats

from ..i18n import N_
from ..i18n.current import _, translator
from ..i18n.game import card_text
from ..store.saved_seat import Role, SavedSeat
from ..table.seat import Remark, Update
from ..table.table import Table, new_record
from ..table.table_seat import TableSeat

PACK = """
    8Ca 9Da TDa 9Ca 7Da ADa JSa KCa 8Sa 8Ha 7Sa 8Db 7Cb KSa 9Sa 7Ca
    9Ha 8Da 9Cb 9Sb 7Db JCa 8Sb 7Sb QSa JDa JSb KDb QDa THb KHb QCa
    JDb QSb TSb KSb KHa TDb ASb 7Hb 9Db QHb 7Ha KCb JHb 8Cb TCb AHa
    ACa ASa 9Hb TCa ADb 8Hb JHa QHa JCb AHb ACb QCb TSa THa KDa QDb
"""
PLAYER = 0


@dataclass(frozen=True, slots=True)
class Lesson:
    """`{card}` is the card to play, and `{led}` the card on the table."""

    move: str
    text: str
    otherwise: str
    """Why another move is wrong, where the rules of the trick do not say."""


_LEAD_SMALL = N_("That would be allowed, but this lesson needs {card}.")
_DECLARE = N_("Drawing now would score nothing. Choose the declaration.")

SCRIPT: list[str | Lesson] = [
    "play 8Ca",
    Lesson(
        "play 9Ca",
        N_(
            "Welcome! Each of you plays one card, and that is a trick. The tutor has led {led}, and a higher card of "
            "the same suit wins. Choose {card} with the arrow keys, and press Enter."
        ),
        N_("That wins too, but a trump is worth keeping. Play {card}."),
    ),
    "draw",
    Lesson(
        "play 7Da",
        N_(
            "You won, so you both drew a new card, and you lead. Small cards score nothing, which makes them good "
            "to lead. Play {card}."
        ),
        _LEAD_SMALL,
    ),
    *("play 9Da", "draw", "play TDa"),
    Lesson(
        "play ADa",
        N_(
            "Aces and tens are called brisques: each one that you take scores 10. A ten beats a king, and only the "
            "ace is higher. Take {led} with {card}."
        ),
        N_("That wins too, but {card} brings home two brisques and saves your trump."),
    ),
    "draw",
    Lesson(
        "play 8Sa",
        N_(
            "20 points, as the sheet at the right shows. The big points come from combinations of court cards, so "
            "hold on to your king. Lead {card}."
        ),
        _LEAD_SMALL,
    ),
    *("play JSa", "draw", "play KCa"),
    Lesson(
        "play 8Ha",
        N_(
            "You drew a queen for your king, but only the winner of a trick may declare. The card beside the stock "
            "makes hearts trump: they beat every other suit. Nobody has to follow suit yet, so trump with {card}."
        ),
        _LEAD_SMALL,
    ),
    Lesson(
        "declare KSa QSa",
        N_("Your trick! A king and a queen of one suit are a marriage. Declare it for 20 points."),
        _DECLARE,
    ),
    "draw",
    Lesson(
        "play KSa",
        N_(
            "Declared cards lie on the table, but they are still yours to play. The king has done its work: "
            "lead {card} from the table."
        ),
        _LEAD_SMALL,
    ),
    "play 7Sa",
    Lesson(
        "declare JDa QSa",
        N_(
            "A card can be used again, in another family of declarations. Your married queen of spades and the "
            "jack of diamonds make bezique. Declare it for 40."
        ),
        _DECLARE,
    ),
    "draw",
]
"""The player's moves are lessons; the tutor's, and the draws, are made without asking."""

_FOLLOW = N_(
    "We have skipped ahead to the endgame: the stock is gone, and nothing more is declared. Now you must follow "
    "suit, and beat the card led if you can. Cards marked × may not be played. Answer {led}."
)
_PLAY_ON = N_(
    "With none of the suit led, you must trump if you can. The very last trick scores 10. Play the deal out; "
    "? shows every declaration and its points."
)


class TutorialSeat(TableSeat):
    def __init__(self, name: str) -> None:
        record = new_record(Origin.SOLO, (name, _("Tutor")), Rules(), Goal(deals=1), bot=None, aids=False)
        start = Transcript(PLAYER, tuple(map(Card.parse, PACK.split())))
        super().__init__(PLAYER, Table(replace(record, in_play=start), SavedSeat(Role.SOLO)))
        self._step = 0
        self._followed = False
        self.table.open()
        self._go_on()

    @property
    def lesson(self) -> Lesson | None:
        step = SCRIPT[self._step] if self._step < len(SCRIPT) else None
        return step if isinstance(step, Lesson) else None

    def show(self, update: Update) -> None:
        skipped = self._step > len(SCRIPT) and not update.view.endgame
        if not skipped:
            super().show(replace(update, lesson=self._lesson_text(update)))

    def _lesson_text(self, update: Update) -> str:
        if self.lesson:
            return self._filled(self.lesson.text, update.view)
        if not update.view.endgame or not (update.my_turn or self._followed):
            return ""
        return self._filled(_PLAY_ON if self._followed else _FOLLOW, update.view)

    def _filled(self, text: str, view: View) -> str:
        wanted = parse_move(self.lesson.move) if self.lesson else None
        card = card_text(translator(), wanted.card) if isinstance(wanted, Play) else ""
        return _(text, card=card, led=card_text(translator(), view.led) if view.led else "")

    def submit(self, revision: int, move: Move) -> None:
        view = self.table.update(PLAYER).view
        if revision != self.table.revision or view.turn != PLAYER:
            return
        if self.lesson and move != parse_move(self.lesson.move):
            self.notices.put(Remark(self._filled(self._objection(self.lesson, view, move), view), refuses=True))
            return
        if move not in view.legal_moves:
            super().submit(revision, move)
            return
        self._followed = view.endgame
        self._make(move)
        self._go_on()

    @staticmethod
    def _objection(lesson: Lesson, view: View, move: Move) -> str:
        if isinstance(move, Play) and view.led and not beats(move.card, view.led, view.trump):
            return N_("That would lose the trick: it takes a higher card of the suit led, or a trump. Try {card}.")
        return lesson.otherwise

    def _go_on(self) -> None:
        """Make every move up to the player's next."""
        while (
            (deal := self.table.match.deal) and deal.turn is not None and not self.lesson and not self.table.record.rows
        ):
            if self._step < len(SCRIPT):
                self._make(parse_move(str(SCRIPT[self._step])))
            elif deal.turn == PLAYER and not deal.stock:
                return
            else:
                self._make(_plainest(deal.view(deal.turn)))

    def _make(self, move: Move) -> None:
        deal = self.table.match.deal
        assert deal and deal.turn is not None
        self._step += 1
        self.table.submit(deal.turn, self.table.revision, move)


def _plainest(view: View) -> Move:
    """The smallest card, or the best declaration: the same every time, so that the endgame is the one prepared."""
    if view.declaring:
        return view.legal_moves[0]
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    return min(plays, key=lambda move: move.card.rank)

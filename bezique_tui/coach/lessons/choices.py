"""A lesson on the choices that fill most of a deal. The player finds the card, and a wrong one gets its reason."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from bezique_rules import Card, Rules, parse_move
from bezique_rules.transcript import Transcript

from ...i18n import N_
from ...i18n.game import card_text
from ..position_seat import PLAYER, PositionSeat

RULES = Rules()
TURN_UP = "9Hb"


@dataclass(frozen=True, slots=True)
class Problem:
    """In the texts, `{card}` is the card that was chosen, and `{led}` the one on the table."""

    topic: str
    hand: str
    moves: tuple[str, ...]
    """Those that lead up to it. The first is the tutor's."""
    question: str
    right: str
    """The cards that are accepted."""
    rule: str
    """What the answer teaches."""
    objections: Mapping[str, str]
    """For all the other cards."""
    draws: str = ""
    """The top of the stock."""

    def start(self) -> Transcript:
        moves = tuple(map(parse_move, self.moves))
        hands, top = [[*moves[0].cards], _cards(self.hand)], _cards(f"{TURN_UP} {self.draws}")
        rest = [card for card in RULES.spec.cards if card not in {*hands[0], *hands[1], *top}]
        dealt = [(hands[to_player] or rest).pop(0) for to_player in RULES.spec.to_dealer]
        return Transcript(PLAYER, (*dealt, *top, *rest), moves)

    def objection(self, card: Card) -> str | None:
        return next((text for cards, text in self.objections.items() if card in _cards(cards)), None)


def _cards(text: str) -> list[Card]:
    return [Card.parse(word) for word in text.split()]


_THROWING, _KEEPING = N_("What to throw away"), N_("What to keep")
_TRUMPING, _TENS = N_("When to trump"), N_("When to cash a ten")

_GIVES_POINTS = N_("{card} loses the trick, and hands the tutor 10 points. Never throw away an ace or a ten lightly.")
_MAY_MARRY = N_("{card} may yet score, in a marriage or in four of a kind. You have a card with less to hope for.")
_HALF_A_BEZIQUE = N_("{card} and the queen of spades would make bezique, for 40. You have a card that is needed less.")
_THREE_KINGS = N_("You hold three kings, and a fourth would score 80. Keep {card}.")
_FOR_THE_SEQUENCE = N_("{card} is one of the five cards of the trump sequence, which scores 250. Keep it.")
_EMPTY_TRICK = N_("{card} wins, but the trick has no ace or ten, and you have nothing to declare. It is wasted here.")

PROBLEMS = (
    Problem(
        _THROWING,
        "KSa QDa ADa TSa 9Ha JDa 7Da 8Sa",
        ("play 9Ca",),
        N_(
            "Most tricks are worth nothing, and the question is which card you can spare. This time you choose. "
            "The tutor leads {led}, and hearts are trump. What do you play?"
        ),
        "7Da 8Sa",
        N_("Sevens, eights and nines are in no declaration and score nothing. Unless they are trumps, they go first."),
        {"KSa QDa": _MAY_MARRY, "ADa TSa": _GIVES_POINTS, "9Ha": _EMPTY_TRICK, "JDa": _HALF_A_BEZIQUE},
    ),
    Problem(
        _THROWING,
        "TSa TDa KSa KCa KDa 7Ca AHa ACa",
        ("play ASa",),
        N_("The tutor leads {led}. Remember that you need not follow suit while the stock lasts. What do you play?"),
        "7Ca",
        N_("When a trick is too dear to win, lose it with your poorest card, of any suit. Put no points in it."),
        {
            "TSa TDa ACa": _GIVES_POINTS,
            "KSa KCa KDa": _THREE_KINGS,
            "AHa": N_(
                "{card} takes an ace, but you need it for the sequence and for four aces. The price is too high."
            ),
        },
    ),
    Problem(
        _KEEPING,
        "KCa KDa KSa JCa QSa AHa QHa ADa",
        ("play QCa",),
        N_("Now you have no small card, and something must go. Ask what each card could become. What do you play?"),
        "JCa",
        N_(
            "A plain jack can only be one of four jacks, for 40, and you hold no other. Keep the cards that are "
            "near a declaration, or that fit more than one."
        ),
        {
            "KCa KDa KSa": _THREE_KINGS,
            "QSa": N_("{card} makes a marriage with your king, and could make bezique as well. Keep her."),
            "AHa QHa": _FOR_THE_SEQUENCE,
            "ADa": _GIVES_POINTS,
        },
    ),
    Problem(
        _KEEPING,
        "JCa JCb JSa JDa 9Sa KDa QHa ADa",
        ("play 8Sa", "play 9Sa", "declare JCa JCb JDa JSa", "draw"),
        N_("You have just declared four jacks, and it is your lead. Tabled cards may be played too. What do you lead?"),
        "JCa JCb JSa",
        N_("A card that has scored, and can be part of nothing more, is as free to go as a seven."),
        {
            "JDa": N_("{card} has scored, but it can serve again: with the queen of spades it makes bezique."),
            "KDa KCa": _MAY_MARRY,
            "QHa": _FOR_THE_SEQUENCE,
            "ADa": N_("{card} may well win, but you have nothing to declare. Keep it for four aces, or to take a ten."),
        },
        draws="KCa",
    ),
    Problem(
        _TRUMPING,
        "7Ha JHa KSa 8Da ADa QCa 9Sa 7Sa",
        ("play 8Ca",),
        N_("The tutor leads {led}, and three of your cards would win. Is this trick worth one of them?"),
        "8Da 9Sa 7Sa",
        N_("With no ace or ten in the trick and nothing to declare, let it go. Your trumps will win better ones."),
        {"7Ha JHa QCa": _EMPTY_TRICK, "KSa": _MAY_MARRY, "ADa": _GIVES_POINTS},
    ),
    Problem(
        _TRUMPING,
        "8Ha KHa KSa KCa JDa 7Sa ADa ASa",
        ("play TCa",),
        N_("This time the tutor leads {led}. Is this trick worth a trump?"),
        "8Ha",
        N_("An ace or a ten is worth a small trump: you score 10, and the tutor does not. That is 20 between you."),
        {
            "KHa": N_("{card} takes the ten, but a smaller trump does the same. Keep the high ones for declarations."),
            "7Sa KSa KCa JDa": N_("After {card} the tutor keeps the ten, and scores 10. You could have it instead."),
            "ADa ASa": _GIVES_POINTS,
        },
    ),
    Problem(
        _TRUMPING,
        "8Ha ACa ACb ADa ADb KDa QDa JDa",
        ("play 9Sa",),
        N_("The tutor leads {led}, so there are no points in this trick. But look at your hand. What do you play?"),
        "8Ha",
        N_(
            "Only the winner of a trick may declare. With declarations waiting and no card to spare, even an empty "
            "trick is worth a trump: now your four aces can score 100."
        ),
        {
            "ACa ACb ADa ADb": N_("{card} is one of your four aces, which score 100 as soon as you win a trick."),
            "KDa QDa": N_("{card} loses the trick, and breaks up a marriage that is ready to declare."),
            "JDa": N_("{card} loses the trick, so your four aces must wait, and soon you have nothing left to throw."),
        },
    ),
    Problem(
        _TENS,
        "TSa KSa 8Ha KCa KDa QHa ADa JDa",
        ("play 9Sa",),
        N_("The tutor leads {led}, and you can win it in several ways. Which is best?"),
        "TSa",
        N_(
            "A plain ten is in no declaration, and if you lead it an ace or a trump may take it. So cash it when "
            "you play second and it is sure to win: 10 points, safely home."
        ),
        {
            "8Ha": N_("{card} wins, but scores nothing and costs a trump. Another card wins too, and scores."),
            "KSa KCa KDa": _THREE_KINGS,
            "QHa": _FOR_THE_SEQUENCE,
            "ADa": _GIVES_POINTS,
            "JDa": _HALF_A_BEZIQUE,
        },
    ),
)

_IN_SHORT = N_(
    "In short: throw small cards, and those that have done their work. Keep what is near a declaration. Trump for "
    "an ace, a ten or a declaration. Cash a ten when you play second. In a match, the hint explains any card."
)


class ChoicesLessonSeat(PositionSeat):
    aids = False
    done = 0
    """How many problems lie behind the player."""

    @property
    def finished(self) -> bool:
        return self.done == len(PROBLEMS)

    def skip(self, done: int) -> None:
        """Before it has begun. The last problem is never skipped, since the closing words need a table."""
        self.done = min(done, len(PROBLEMS) - 1)

    async def conduct(self) -> None:
        tr = self.tr
        for number, problem in enumerate(PROBLEMS[self.done :], self.done + 1):
            place = tr("{number} of {count}", number=number, count=len(PROBLEMS))
            self.set_up(f"{tr(problem.topic)} · {place}", RULES, problem.start())
            await self._solve(problem)
            await self.tell(tr("Right!") + "\n" + tr(problem.rule), tr("go on"))
            self.done = number
        await self.tell(tr(_IN_SHORT), tr("finish"))

    async def _solve(self, problem: Problem) -> None:
        """The second wrong try gives the answer away."""
        tr, tried = self.tr, False
        led = card_text(tr, self.view.led) if self.view.led else ""
        while True:
            move = await self.ask_move(tr(problem.question, led=led))
            if (objection := problem.objection(move.cards[0])) is None:
                self.make(move)
                return
            verdict = tr("No, there is a better move.")
            if tried:
                verdict = tr("No. The best is {move}.", move=card_text(tr, _cards(problem.right)[0]))
            await self.tell(verdict + "\n" + tr(objection, card=card_text(tr, move.cards[0])), tr("try again"))
            tried = True

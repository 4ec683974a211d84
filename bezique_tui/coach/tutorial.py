"""A guided deal on the real table, in which the player does each thing once."""

from bezique_rules import Rules
from bezique_rules.games import TWO_PACK

from ..i18n import N_, Translator
from ..table.seat import Update
from .scripted import DECLARE_IT, NEEDS_THAT_CARD, PLAYER, Lesson, Script, ScriptedSeat, Skip, Step

PACK = """
    8Ca 9Da TDa 9Ca 7Da ADa JSa KCa 8Sa 8Ha 7Sa 8Db 7Cb KSa 9Sa 7Ca
    9Ha 8Da 9Cb 9Sb 7Db JCa 8Sb 7Sb QSa JDa JSb KDb QDa THb KHb QCa
    JDb QSb TSb KSb KHa TDb ASb 7Hb 9Db QHb 7Ha KCb JHb 8Cb TCb AHa
    ACa ASa 9Hb TCa ADb 8Hb JHa QHa JCb AHb ACb QCb TSa THa KDa QDb
"""

SCRIPT: list[Step] = [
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
        NEEDS_THAT_CARD,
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
        NEEDS_THAT_CARD,
    ),
    *("play JSa", "draw", "play KCa"),
    Lesson(
        "play 8Ha",
        N_(
            "You drew a queen for your king, but only the winner of a trick may declare. The card beside the stock "
            "makes hearts trump: they beat every other suit. Nobody has to follow suit yet, so trump with {card}."
        ),
        NEEDS_THAT_CARD,
    ),
    Lesson(
        "declare KSa QSa",
        N_("Your trick! A king and a queen of one suit are a marriage. Declare it for 20 points."),
        DECLARE_IT,
    ),
    "draw",
    Lesson(
        "play KSa",
        N_(
            "Declared cards lie on the table, but they are still yours to play. The king has done its work: "
            "lead {card} from the table."
        ),
        NEEDS_THAT_CARD,
    ),
    "play 7Sa",
    Lesson(
        "declare JDa QSa",
        N_(
            "A card can be used again, in another family of declarations. Your married queen of spades and the "
            "jack of diamonds make bezique. Declare it for 40."
        ),
        DECLARE_IT,
    ),
    "draw",
    Skip(TWO_PACK.stock_tricks),
]

_FOLLOW = N_(
    "We have skipped ahead to the endgame: the stock is gone, and nothing more is declared. Now you must follow "
    "suit, and beat the card led if you can. Cards marked × may not be played. Answer {led}."
)
_PLAY_ON = N_(
    "With none of the suit led, you must trump if you can. The very last trick scores 10. Play the deal out; "
    "? shows every declaration and its points."
)


class TutorialSeat(ScriptedSeat):
    def __init__(self, tr: Translator, name: str) -> None:
        super().__init__(tr, name, Script(Rules(), PLAYER, PACK, SCRIPT))

    def free_play_text(self, update: Update) -> str:
        view = update.view
        if len(view.hand) < view.spec.hand_size and view.endgame:
            return self.filled(_PLAY_ON, view)
        return self.filled(_FOLLOW, view) if update.my_turn and view.endgame else ""

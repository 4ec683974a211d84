"""A guided deal on the real table, in which the player does each thing once."""

from bezique_rules import Rules
from bezique_rules.games import TWO_PACK

from ...i18n import N_, Translator
from ...table.updates import Update
from .scripted import DECLARE_IT, NEEDS_THAT_CARD, PLAYER, Lesson, Reading, Script, ScriptedSeat, Skip, Step

PACK = """
    8Ca 9Da TDa 9Ca 7Da ADa JSa KCa 8Sa 8Ha 7Sa 8Db 7Cb KSa 9Sa 7Ca
    9Ha 8Da 9Cb 9Sb 7Db JCa 8Sb 7Sb QSa JDa JSb QSb QDa 9Db JDb AHa
    KCb THa TDb KHa TSb JHa KSb QHa ASb 8Cb QCa ASa THb JCb 9Hb ACa
    TSa KDa QDb QCb TCa ACb ADb TCb 7Ha JHb AHb 7Hb 8Hb QHb KDb KHb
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
        on_page=N_(
            "Welcome! Each of you plays one card, and that is a trick. The tutor has led {led}, and a higher card of "
            "the same suit wins. Tap {card} to raise it, and again to play it."
        ),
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
            "20 points, as the score shows. The big points come from combinations of court cards, so "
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
    Reading(
        N_("This is the whole score table. At any time, ? shows it with the cards of each.\n{table}"),
        on_page=N_("This is the whole score table:\n{table}"),
    ),
    Lesson(
        "play 7Ca",
        N_("You have drawn the other queen of spades. Keep her, for the greatest prize of all, and lead {card}."),
        NEEDS_THAT_CARD,
    ),
    *("play 9Cb", "draw", "play 8Sb"),
    Lesson(
        "play 9Sa",
        N_("And now the other jack of diamonds! To declare them you need a trick, so beat {led} with {card}."),
        N_("That wins too, but it breaks up the four cards that you are about to declare. Play {card}."),
    ),
    Lesson(
        "declare JDa JDb QSa QSb",
        N_("Both queens of spades and both jacks of diamonds are a double bezique. Declare it for 500!"),
        N_("That is far less than 500. Choose the double bezique."),
    ),
    "draw",
    Skip(12),
    Lesson(
        "play JDb",
        N_(
            "Four quiet tricks later, with nothing scored, you hold the ace, ten, king, queen and jack of trumps: "
            "the sequence. Keep those five together, and lead {card}."
        ),
        NEEDS_THAT_CARD,
    ),
    "play 9Sb",
    Lesson(
        "declare KHa QHa",
        N_("One declaration a trick, so the order counts. Take the royal marriage first, for 40."),
        N_("Once its cards have been in the sequence, the 40 are lost. Take the royal marriage."),
    ),
    "draw",
    Lesson("play 8Cb", N_("The sequence needs a trick of its own. Lead {card}."), NEEDS_THAT_CARD),
    "play JSb",
    Lesson(
        "declare AHa THa KHa QHa JHa",
        N_("A married king and queen may serve again in the sequence, which is higher. Declare it for 250."),
        DECLARE_IT,
    ),
    "draw",
    Skip(TWO_PACK.stock_tricks),
    Reading(N_("We have skipped ten tricks, to where the stock is gone. This was scored in them:\n{skipped}")),
    Reading(
        N_(
            "A match is usually a race to 1,000, over as many deals as it takes. The sheet at the right shows how "
            "far each of you has to go. A deal is always played out, and if you both get there, the higher total wins."
        ),
        on_page=N_(
            "A match is usually a race to 1,000, over as many deals as it takes. A deal is always played out, and if "
            "you both get there, the higher total wins."
        ),
    ),
]

_FOLLOW = N_(
    "This is the endgame, and nothing more is declared. Now you must follow suit, and beat the card led if you can. "
    "Cards marked × may not be played. Answer {led}."
)
_FOLLOW_ON_PAGE = N_(
    "This is the endgame, and nothing more is declared. Now you must follow suit, and beat the card led if you can. "
    "Dimmed cards may not be played. Answer {led}."
)
_PLAY_ON = N_("With none of the suit led, you must trump if you can. The very last trick scores 10. Play the deal out.")
_CLOSING = N_("That is the whole game! The next lesson, “Which card to play”, teaches you to choose for yourself.")


class TutorialSeat(ScriptedSeat):
    def __init__(self, tr: Translator, name: str, on_page: bool = False) -> None:
        super().__init__(tr, name, Script(Rules(), PLAYER, PACK, SCRIPT, _CLOSING, TWO_PACK.default_goal), on_page)

    def free_play_text(self, update: Update) -> str:
        view = update.view
        if len(view.hand) < view.spec.hand_size and view.endgame:
            return self.filled(_PLAY_ON, view)
        follow = _FOLLOW_ON_PAGE if self.on_page else _FOLLOW
        return self.filled(follow, view) if update.my_turn and view.endgame else ""

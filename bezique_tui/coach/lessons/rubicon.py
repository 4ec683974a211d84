"""A short guided deal of Rubicon, for someone who knows the two-pack game."""

from bezique_rules import Rules

from ...i18n import N_, Translator
from .scripted import DECLARE_IT, NEEDS_THAT_CARD, PLAYER, Lesson, Reading, Script, ScriptedSeat, Skip, Step

PACK = """
    ACa ADa KSa 7Ca 7Da 8Ca QSa QCa QDa 9Ca 8Ha 9Db QHa 9Ha 8Sa JHa
    7Hb TDa 8Db 7Cb QHb 9Hb JDa 8Cb KHc JHd KCc 7Sb 8Sc KDa JDc JSd
    JHb THc 9Sb KDc JHc KCa KHa JCb 9Dc JSa QCc QHd AHd QSd TDc 8Cd
    7Ha KDd KSc TSb 9Hc 9Sa TSa QSb KHd 7Dd JDd ASc KCd ACc KSd TSc
    ASd 9Cb JCc 9Da TCb KDb 7Db 7Sd ACb 8Sd KHb 8Dc JCa 7Hc 7Sc ADb
    7Cc ADd AHa 8Hd 7Hd 8Hc QDb QCd KSb QDc 8Da TCc 8Dd TDd JDb 9Dd
    JCd QSc ACd TSd ADc 9Sc TDb 7Sa ASb 7Dc 8Cc TCa 8Hb 9Cc AHb THb
    AHc 8Sb QCb ASa THd THa QDd 9Sd 9Cd JSb QHc JSc TCd KCb 9Hd 7Cd
"""

STEPS: list[Step] = [
    Reading(
        N_(
            "Rubicon is Bezique with four packs, and nine cards each. Tricks are won as before, but three things are "
            "new: the players make trumps, declarations score again, and the loser must cross the rubicon."
        )
    ),
    Lesson(
        "play ACa",
        N_(
            "No card is turned up, so there is no trump yet, and nothing beats an ace that is led. You hold a "
            "marriage, and need a trick to declare it. Lead {card}."
        ),
        NEEDS_THAT_CARD,
    ),
    "play 7Ca",
    Lesson(
        "declare KSa QSa",
        N_(
            "The first marriage or sequence makes its suit trump, for both players, and scores as a trump one. "
            "Declare the marriage, and make spades trump."
        ),
        N_("If you wait, the tutor might make trumps first. Declare the marriage."),
    ),
    "draw",
    Lesson(
        "play ADa",
        N_(
            "Spades are trump. Aces and tens do not add to your score now: they count only when the deal is "
            "settled. Your four queens need another trick, so lead {card}."
        ),
        NEEDS_THAT_CARD,
    ),
    "play 7Da",
    Lesson("declare QCa QDa QHa QSa", N_("Declare the four queens, for 60."), DECLARE_IT),
    "draw",
    Lesson(
        "play QCa",
        N_(
            "You drew a fifth queen. Here a declaration scores again, once you have played one of its cards and "
            "have another to take its place. Lead {card} from the table."
        ),
        NEEDS_THAT_CARD,
    ),
    "play 8Ca",
    Lesson(
        "declare QDa QHa QHb QSa",
        N_(
            "The card that won the trick has been played, so the new queen can replace it at once: 60 again. Any "
            "declaration repeats like this, even a double bezique for 500."
        ),
        DECLARE_IT,
    ),
    "draw",
    Skip(62, endgame="AHb THb 9Hd AHc ACd ASc ADb KSd 7Cd ASa ADc ASd TCb AHa"),
    Reading(
        N_(
            "We have skipped to the last two tricks. Only the winner of a deal gets points on the sheet: the "
            "difference, and 500. But a loser under 1000, aces and tens included, is rubiconed. Then the winner "
            "gets both scores, and 1300."
        )
    ),
    Lesson(
        "play THa",
        N_(
            "The tutor is 60 short of the rubicon, and has no trump left. The last trick scores 50, so keep your "
            "trump for that. Give this trick away: lead {card}."
        ),
        N_("Then the tutor would take the last trick, and be safe. Lead {card}."),
    ),
    *("play AHd", "play ADd"),
    Lesson("play ASb", N_("Now trump with {card}, and the last trick is yours."), NEEDS_THAT_CARD),
    Reading(
        N_(
            "Rubiconed! You get 1300 + 800 + 1300 = 3400, where the other lead would have given you 900. Six-pack "
            "is played the same way, with twelve cards, great scores for four trumps of a rank, and the rubicon at "
            "3000."
        )
    ),
]


class RubiconLessonSeat(ScriptedSeat):
    def __init__(self, tr: Translator, name: str) -> None:
        closing = N_("The form for a new match has Rubicon and six-pack under “Game”.")
        super().__init__(tr, name, Script(Rules.preset("rubicon"), 1 - PLAYER, PACK, STEPS, closing))

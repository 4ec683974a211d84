"""The rules and the score table of each game, as the help and `bezique rules` print them."""

from dataclasses import dataclass

from bezique_rules import Card, Rules
from bezique_rules.games import GameSpec, Stakes
from bezique_rules.kinds import BEZIQUES, TRUMP_FOURS, Kind

from . import Translator
from .game import HOUSE_RULES, cards_text, kind_name, rank_text
from .text import left, right, width

Section = tuple[str, list[str]]
"""A heading and its paragraphs."""


@dataclass(frozen=True, slots=True)
class ScoreRow:
    name: str
    points: int
    cards: str
    """What it takes."""


def score_rows(tr: Translator, rules: Rules) -> list[ScoreRow]:
    """The declarations, the most valuable first, and then what tricks score."""
    spec = rules.spec
    rows = [ScoreRow(kind_name(tr, kind), points, _takes(tr, kind)) for kind, points in spec.points.items()]
    rows.sort(key=lambda row: -row.points)
    if spec.brisque_points:
        rows.append(ScoreRow(tr("Brisque"), spec.brisque_points, tr("each ace and ten that you take in a trick")))
    elif spec.stakes and spec.stakes.brisque_points:
        rows.append(ScoreRow(tr("Brisque"), spec.stakes.brisque_points, tr("each ace and ten, only in the settlement")))
    early = "" if rules.bonus_trick_number == spec.tricks else tr("the last while the stock lasts")
    return [*rows, ScoreRow(tr("Last trick"), spec.last_trick_points, early)]


def score_table(tr: Translator, rules: Rules) -> list[str]:
    rows = score_rows(tr, rules)
    names = max(17, *(width(row.name) for row in rows)) + 1
    return [f"{left(row.name, names)}{right(str(row.points), 4)}   {row.cards}".rstrip() for row in rows]


def _ranks(tr: Translator, letters: str) -> str:
    return " ".join(rank_text(tr, Card.parse(f"{letter}Sa").rank) for letter in letters)


def _takes(tr: Translator, kind: Kind) -> str:
    bezique = cards_text(tr, [Card.parse("QSa"), Card.parse("JDa")])
    return {
        **{each: " ".join([bezique] * count) for count, each in enumerate(BEZIQUES, 1)},
        **{four: tr("{ranks} of trumps", ranks=_ranks(tr, 4 * rank.letter)) for rank, four in TRUMP_FOURS.items()},
        Kind.SEQUENCE: tr("{ranks} of trumps", ranks=_ranks(tr, "ATKQJ")),
        Kind.PLAIN_SEQUENCE: tr("{ranks} of one plain suit", ranks=_ranks(tr, "ATKQJ")),
        Kind.ROYAL_MARRIAGE: tr("{ranks} of trumps", ranks=_ranks(tr, "KQ")),
        Kind.MARRIAGE: tr("{ranks} of one plain suit", ranks=_ranks(tr, "KQ")),
        Kind.BEZIQUE: tr("{cards}, whatever is trump", cards=bezique),
        Kind.SEVEN: tr("each of the two"),
        Kind.CARTE_BLANCHE: tr("dealt no {ranks}; again for each such draw", ranks=_ranks(tr, "KQJ")),
    }.get(kind, tr("any suits"))


def rules_sections(tr: Translator, rules: Rules) -> list[Section]:
    spec = rules.spec
    return _long_game(tr, spec, spec.stakes) if spec.stakes else _two_packs(tr, rules)


def _tricks(tr: Translator) -> str:
    return tr(
        "Play any card: nobody has to follow suit. The second card wins if it is higher in the suit led, "
        "or a trump on a plain suit. Of two identical cards, the one led wins."
    )


def _endgame(tr: Translator) -> Section:
    endgame = tr(
        "When the stock is gone, tabled cards are taken back and nothing more is declared. Now you must follow "
        "suit, and beat the card led if you can. If you have none of the suit you must trump, if you can."
    )
    return tr("The endgame"), [endgame]


def _two_packs(tr: Translator, rules: Rules) -> list[Section]:
    cards = tr(
        "Two players, and two packs of 32. From high to low the cards rank {ranks}: the ten beats the king. "
        "Each gets eight cards. The next is turned up beside the stock, and its suit is trump. "
        "The non-dealer leads first.",
        ranks=_ranks(tr, "ATKQJ987"),
    )
    declaring = tr(
        "The winner of a trick may make one declaration. Then both draw, the winner first, and the winner leads. "
        "Declared cards lie face up but still belong to the hand, and may be played. The winner of trick 24 has the "
        "last chance to declare, and the loser draws the turn-up."
    )
    again = tr(
        "Declarations come in four families: marriage and sequence; bezique and double bezique; fours; the seven. "
        "A card may serve in every family, but within a family only in a higher declaration than before. So a "
        "royal marriage can grow into the sequence, and one of four kings can marry, but a married queen cannot "
        "marry the other king. All the cards of a declaration must be held at once."
    )
    match = tr(
        "A match is an agreed number of deals, or a race to a target, usually 1000. Every deal is played to its "
        "end before the race is judged, and the higher total wins. Level totals mean one more deal."
    )
    house_rules = [
        tr("{rule} (in force): {meaning}", rule=tr(name), meaning=tr(meaning))
        if field in rules.house_rules
        else f"{tr(name)}: {tr(meaning)}"
        for field, (name, meaning) in HOUSE_RULES.items()
    ]
    sources = [
        tr(
            "From the Swedish rule book: the packs, the ranks and the turned-up trump; who wins a trick; the names "
            "and points of the declarations; the endgame; brisques and the last trick; the two kinds of match."
        ),
        tr("The Swedish names are spelled as in that book: “äss” and “Trumf-följd”."),
        tr(
            "Added from Foster (1897) and Cady (1896), where that book is silent: how the cards are dealt, and who "
            "deals, leads and draws first; that the card led beats its twin; the cards of each declaration; one "
            "declaration a trick, never compulsory; that tabled cards stay in the hand; using a card again; the last "
            "chance at trick 24, and who draws the turn-up; how a race is judged."
        ),
        tr(
            "Our own: brisques are shown as they are taken, where the book counts them at the end; and level totals "
            "mean one more deal. The house rules are off unless you choose them."
        ),
    ]
    return [
        (tr("The cards"), [cards]),
        (tr("While the stock lasts"), [_tricks(tr), declaring]),
        (tr("Using a card again"), [again]),
        _endgame(tr),
        (tr("The match"), [match]),
        (tr("House rules"), house_rules),
        (tr("Where the rules come from"), sources),
    ]


def _long_game(tr: Translator, spec: GameSpec, stakes: Stakes) -> list[Section]:
    cards = tr(
        "Two players, and {packs} packs of 32. From high to low the cards rank {ranks}: the ten beats the king. "
        "Each gets {hand} cards, and none is turned up. The non-dealer leads first.",
        packs=spec.packs,
        hand=spec.hand_size,
        ranks=_ranks(tr, "ATKQJ987"),
    )
    trumps = tr(
        "Play starts with no trump. The first marriage or sequence that either player declares makes its suit "
        "trump, and scores as a trump one. Beziques and fours may be declared before that. If nobody makes trumps, "
        "the endgame has none."
    )
    blanche = tr(
        "A hand that is dealt no king, queen or jack is shown, and scores {points} at once. So is each card that "
        "its holder draws, for {points} more, until the first king, queen or jack.",
        points=spec.points[Kind.CARTE_BLANCHE],
    )
    declaring = tr(
        "The winner of a trick may make one declaration. Then both draw, the winner first, and the winner leads. "
        "Declared cards lie face up but still belong to the hand, and may be played. The winner of trick {last} has "
        "the last chance to declare.",
        last=spec.stock_tricks,
    )
    again = [
        tr(
            "Play a card of a declaration that you have scored, put another in its place, and it scores again. Four "
            "queens, one of them played, and a fifth queen score 60 twice. With none played, a fifth queen scores "
            "nothing."
        ),
        tr(
            "Declarations come in three families: marriage and sequence; the four beziques; fours. A card may serve "
            "in every family, and go on to a higher declaration within one, but never back to a lower. So score a "
            "marriage before its sequence, and the beziques from the smallest up, if you have the time."
        ),
    ]
    if Kind.FOUR_TRUMP_ACES in spec.points:
        again.append(tr("Four trumps of one rank are always a trump four, which is higher than an ordinary one."))
    match = tr(
        "A match is one deal, unless you agree on more, or on a race to a target. The sheet adds up the "
        "settlements, and the higher total wins. Level totals mean one more deal."
    )
    return [
        (tr("The cards"), [cards]),
        (tr("Making trumps"), [trumps]),
        (tr("Carte blanche"), [blanche]),
        (tr("While the stock lasts"), [_tricks(tr), declaring]),
        (tr("Scoring again"), again),
        _endgame(tr),
        (tr("The settlement and the rubicon"), _settlement(tr, stakes)),
        (tr("The match"), [match]),
        (tr("Where the rules come from"), _long_game_sources(tr, spec)),
    ]


def _settlement(tr: Translator, stakes: Stakes) -> list[str]:
    if stakes.brisque_points:
        winner = tr(
            "Your score is your declarations, carte blanche and the last trick. The higher score wins, with {points} "
            "added for each ace and ten taken. If the two are level, the deal is void.",
            points=stakes.brisque_points,
        )
    else:
        winner = tr(
            "Your score is your declarations, carte blanche and the last trick; aces and tens count for nothing. "
            "The higher score wins. If the two are level, the deal is void."
        )
    plain = tr(
        "Only the winner's settlement goes on the sheet. Both scores are rounded down to hundreds, and the winner "
        "gets the difference, at least 100, and {bonus} for the game.",
        bonus=stakes.game_bonus,
    )
    rubiconed = tr(
        "A loser with less than {rubicon} is rubiconed. Then the winner gets the sum of the two rounded scores, the "
        "loser's as at least 100, and {bonus}. So if you cannot reach {rubicon}, whatever you declare goes to the "
        "winner.",
        rubicon=stakes.rubicon,
        bonus=stakes.rubicon_bonus,
    )
    brisques = tr(
        "Aces and tens count towards the {rubicon}. They are part of the rounded scores only if they saved the loser "
        "from the rubicon, or else decided who won a deal in which nobody was rubiconed.",
        rubicon=stakes.rubicon,
    )
    return [winner, plain, rubiconed, brisques] if stakes.brisque_points else [winner, plain, rubiconed]


def _long_game_sources(tr: Translator, spec: GameSpec) -> list[str]:
    sources = {
        "rubicon": tr(
            "These rules are not from the Swedish rule book. We follow the Portland Club's laws of 1887, as "
            "printed in Hoffmann's Hoyle's Games Modernized (1909), and Cady (1896)."
        ),
        "six-pack": tr(
            "These rules are not from the Swedish rule book, and we know of no code of laws for the game. We "
            "follow Parlett's table and modern summaries, and for the rest Rubicon."
        ),
    }
    own = tr(
        "Our own: dealing in threes; that carte blanche scores at once; the exact rule for scoring again; an endgame "
        "with no trump; and matches of several deals."
    )
    trump_fours = tr("So is the rule that four trumps are never an ordinary four.")
    return [sources[spec.name], f"{own} {trump_fours}" if Kind.FOUR_TRUMP_ACES in spec.points else own]

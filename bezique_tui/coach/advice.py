"""The hint and the warning. Both can take a second or two, so screens call them through `think`."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from bezique_rules import Draw, Move, Play, View
from bezique_rules.bots.difference import Difference
from bezique_rules.bots.marks import Mark
from bezique_rules.perspective.copies import alike, distinct_moves

from ..i18n import Translator
from .choosing import advised_move, against_best, analysis_of, compared, good_moves, is_good, questioned_move
from .reasons.comparison import Comparison
from .reasons.facts import Fact, Fault
from .reasons.faults import faults, main_fault
from .reasons.merits import most_telling
from .reasons.names import capitalised, listed, move_words, moves_words
from .reasons.rivals import GOES_WITHOUT_SAYING, lookalikes, plain_fault, points_to_declare, stronger
from .reasons.sentences import MOST_NAMED, objection, what_it_does
from .reasons.trick import LATE, tricks_left

LONGEST = 200
"""Characters in all that a hint first says."""
MOST_FACTS = 3
SHORTER = (2, MOST_NAMED), (2, 1), (1, 1), (2, 0), (1, 0)
"""How many facts a hint gives and how many equal cards it names, as it is cut down to fit."""
_VAGUE = Fault.WEAKENS, Fault.SPENDS_HIGH_TRUMP
"""Too far-fetched to explain a gap that is less than an inaccuracy."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    against: Move | None
    """The worse move that `why` answers."""
    why: str
    warning: str = ""
    """The end of `why` that is about the tempting move."""


@dataclass(frozen=True, slots=True)
class Grade:
    loss: int
    """Nought for a move that is about equal to the best."""
    reason: str


def hint(tr: Translator, view: View) -> Advice:
    """What the advised move does, which moves are as good, and what is wrong with a tempting one."""
    good, against = good_moves(view), questioned_move(view)
    move = next(iter(good))
    if len(distinct_moves(view)) == 1:
        return Advice(move, None, tr("There is no other choice."))
    if analysis_of(view).exact and len(good) == len(distinct_moves(view)):
        return Advice(move, None, tr("Any allowed card will do: with the best play, the deal ends the same."))
    full, brief = _warnings(tr, view, move, against) if against else ("", "")
    sharing, other = _sharing_a_sentence(view), _rival(view, move, against)
    equals = [each for each in good if each not in sharing]
    named = {card.face for each in (against, other and other[0]) if each for card in each.cards}
    facts = [fact for fact in good[move] if named.isdisjoint(card.face for card in fact.spares)]

    def worded(most_facts: int, most_equals: int, warning: str, with_rival: bool = True) -> Advice:
        said = what_it_does(tr, view, sharing, most_telling(facts, most_facts), against)
        if other and with_rival:
            name = move_words(tr, view, other[0], move)
            fault = other[1].words(tr, view) if other[1] else tr("is only a little worse")
            said = tr("{advice}, while {move} {fault}", advice=said, move=name, fault=fault)
        said = "; ".join(filter(None, [said, _as_good(tr, view, equals, most_equals)]))
        return Advice(move, against, f"{said}. {warning}".rstrip(), warning)

    ever_shorter = [
        *(worded(most, MOST_NAMED, full) for most in (2 if other else MOST_FACTS, 2)),
        *(worded(*size, brief, with_rival) for with_rival in (True, False) for size in SHORTER),
        worded(0, 0, brief, with_rival=False),
    ]
    return next((each for each in ever_shorter if len(each.why) <= LONGEST), ever_shorter[-1])


def _sharing_a_sentence(view: View) -> list[Move]:
    """The advice and its copies if all are good, and the cards with the same facts that have no different copy."""
    good, move = good_moves(view), advised_move(view)
    faces = Counter(each.card.face for each in distinct_moves(view) if isinstance(each, Play))
    cards = [each for each in good if isinstance(each, Play)]
    with_same_facts = [each for each in cards if good[each] == good[move] and faces[each.card.face] == 1]
    copies = [each for each in cards if each.card.face == move.cards[0].face]
    all_copies = copies if copies and len(copies) == faces[copies[0].card.face] else []
    return list(dict.fromkeys([move, *with_same_facts[:MOST_NAMED], *all_copies]))


def _against_advice(view: View, move: Move) -> Comparison:
    comparison = compared(view, advised_move(view), move, analysis_of(view).loss(move))
    return replace(comparison, as_good=tuple(good_moves(view)))


def _warnings(tr: Translator, view: View, advised: Move, against: Move) -> tuple[str, str]:
    """In full and in brief. A fact that is not known to be the cause is given no points."""
    comparison, analysis = _against_advice(view, against), analysis_of(view)
    full, cause, name = objection(tr, comparison), main_fault(comparison), move_words(tr, view, against, advised)
    fault = cause or plain_fault(view, advised, against, comparison.as_good)
    if not (analysis.exact or analysis.mark(against)) and (not fault or fault.phrase in _VAGUE):
        close = capitalised(tr("{move} is close behind, and no mistake.", move=name))
        return close, close
    if not fault:
        return full, full
    facts = {"move": name, "fault": fault.words(tr, view)}
    brief = capitalised("{move} {fault}.".format(**facts))
    if points_to_declare(view, against) > points_to_declare(view, advised):
        if fault.phrase is Fault.HURRIES:  # that the declaration can wait has just been said
            facts["fault"] = Fact(Fault.SPENDS_TRUMP).words(tr, view)
        return capitalised(tr("{move} could win this trick, but it {fault}.", **facts)), brief
    return full if cause else capitalised(tr("{move} is worse: it {fault}.", **facts)), brief


def _rival(view: View, advised: Move, against: Move | None) -> tuple[Play, Fact | None] | None:
    """The one other card that a player would ask about, and its fault. One that is no mistake may have none."""
    if not isinstance(advised, Play) or view.endgame:
        return None
    analysis, good = analysis_of(view), list(good_moves(view))
    answered = [*good, against or advised]
    named = {card.face for move in answered for card in move.cards}
    worse = [move for move in distinct_moves(view) if isinstance(move, Play) and move.card.face not in named]
    worse.sort(key=analysis.loss)
    could_score = against and points_to_declare(view, against) > points_to_declare(view, advised)
    asked = [] if could_score else lookalikes(view, advised, worse)
    spared = {card for fact in good_moves(view)[advised] for card in fact.spares}
    if (winner := stronger(view, advised, worse, answered)) and (asked or winner.card not in spared):
        asked.insert(0, winner)  # a fact that spares it would have to give way to a lookalike
    said = against and plain_fault(view, advised, against, good)
    for move in asked:
        fault = plain_fault(view, advised, move, good)
        if not fault and not analysis.mark(move):
            return move, None
        if fault and fault != said and (move == winner or fault.phrase not in GOES_WITHOUT_SAYING):
            return move, fault
    return None


def _as_good(tr: Translator, view: View, moves: list[Move], most: int) -> str:
    if view.declaring:
        can_wait = Draw() in moves and tricks_left(view) > LATE
        return tr("waiting loses little, as a later trick would do") if can_wait and most else ""
    names = moves_words(tr, view, moves)
    if len(names) > 1 and all(is_good(view, move) for move in view.legal_moves):
        return tr("still, the choice is close and no card is a mistake")
    cards = listed(tr, names if len(names) <= most + 1 else [*names[:most], tr("others")])
    return tr.plural("{cards} is as good", "{cards} are as good", len(names), cards=cards) if names and most else ""


def grades(tr: Translator, view: View) -> dict[Move, Grade]:
    """For every card that may be played, or every declaration that differs and the draw.

    Only the tempting move's cause is looked for by playouts. The others are judged by what is on the table.
    """
    analysis, advised, tempting = analysis_of(view), advised_move(view), questioned_move(view)

    def grade(move: Move) -> Grade:
        if is_good(view, move):
            return Grade(0, explain(tr, view, move))
        loss = analysis.loss(move)
        if analysis.exact or move == tempting:
            return Grade(loss, objection(tr, _against_advice(view, move)))
        unchecked = Comparison(view, advised, move, Difference.without_causes(loss), tuple(good_moves(view)))
        return Grade(loss, objection(tr, unchecked))

    return {move: grade(move) for move in (distinct_moves(view) if view.declaring else view.legal_moves)}


def explain(tr: Translator, view: View, move: Move) -> str:
    """What a good move does, or what another one costs and why."""
    if not is_good(view, move):
        return objection(tr, against_best(view, move))
    same = alike(view)
    facts = next(facts for each, facts in good_moves(view).items() if same[each] == same[move])
    full, shorter = (what_it_does(tr, view, [move], most_telling(facts, most)) + "." for most in (MOST_FACTS, 2))
    return full if len(full) <= LONGEST else shorter


def can_explain(comparison: Comparison) -> bool:
    """Whether there is a fact to name against the worse move."""
    return comparison.difference.swing is not None or main_fault(comparison) is not None


def doubt(tr: Translator, view: View, move: Move) -> str | None:
    """The warning against a move before it stands: a mistake, or one that lets the last chance to declare slip."""
    analysis, slips = analysis_of(view), {Fault.LOSES_LAST_CHANCE, Fault.PASSES_LAST_CHANCE, Fault.BREAKS_UP}
    at_last = not tricks_left(view) and any(it.fact.phrase in slips for it in faults(view, analysis.best, move))
    is_costly = analysis.mark(move) in (Mark.MISTAKE, Mark.BLUNDER) or (at_last and not is_good(view, move))
    return explain(tr, view, move) if is_costly else None

"""Each kind of fact is checked against its position, by making the moves in a real deal and by counting cards."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice, permutations
from random import Random

import pytest

from bezique_rules import Deal, Declare, Draw, Exchange, Move, Play, Rank, Rules, Suit, View, parse_move
from bezique_rules.melds import Kind, OpenKind
from bezique_rules.perspective.copies import distinct_moves
from bezique_rules.tricks import beats
from bezique_tui.coach.aids import aid_rows
from bezique_tui.coach.prospects import prospects
from bezique_tui.coach.reasons.facts import Fault, Merit
from bezique_tui.coach.reasons.faults import faults
from bezique_tui.coach.reasons.merits import merits
from bezique_tui.coach.review.habits import IN_PLAY
from bezique_tui.i18n import Translator
from tests.positions import position, random_transcript, rubicon


@dataclass
class Made:
    """A move, and what comes of it."""

    view: View
    move: Move

    def __post_init__(self):
        view, seat, deal = self.view, self.view.seat, Deal.imagine(self.view, Random(0))
        deal.apply(self.move)
        self.then = deal.view(seat)
        self.points = self.then.scores[seat] - view.scores[seat]
        self.left = view.stock // 2 - 1  # the draws after the next one
        self.declared = isinstance(self.move, Declare) and key(self.then.melds[seat][-1])
        if isinstance(self.move, Play):
            self.card, self.is_trump = self.move.card, self.move.card.suit is view.trump
            self.won, self.lost = (bool(view.led) and deal.turn == each for each in (seat, 1 - seat))
            self.answers = [*view.known, *view.unseen]
            if view.endgame:
                self.answers = [move.card for move in deal.legal_moves()]
            self.beaters = [card for card in self.answers if beats(card, self.card, view.trump)]
            self.plain_beaters = [card for card in self.beaters if card.suit is not view.trump]
            self.sure = self.won if view.led else not self.beaters

    @cached_property
    def within_reach(self):
        return [each for each in prospects(self.view) if not each.hopeless]

    def groups(self, meld, view):
        of_kind = (each.groups for each in view.meld_state.patterns if each.kind is meld.kind)
        return next(groups for groups in of_kind if meld.suit in (None, min(groups[0][0]).suit))

    def lacks(self, meld, view=None):
        """How many cards the hand lacks for a declaration after the move, or in that view."""
        view = view or self.then
        state, hand = view.meld_state, self.view.hand if isinstance(self.move, Draw) else view.hand
        fit = {card for card in hand if state.may_serve(card, meld.kind)}
        return sum(max(0, count - len(group & fit)) for group, count in self.groups(meld, view))

    def lacked(self, meld):
        return self.lacks(meld, self.view)

    def fits(self, meld, card=None):
        return any((card or self.card) in group for group, _count in self.groups(meld, self.view))

    def needs(self, card):
        without = Made(self.view, Play(card))
        return any(without.lacks(each.key) > len(each.lacking) for each in self.within_reach)

    def idle_cards(self):
        return [card for card in self.view.hand if card.suit is not self.view.trump and not self.needs(card)]

    def length(self, suit):
        return sum(card.suit is suit for card in self.view.hand)

    def lower(self):
        return sum(card.suit is self.card.suit and card.rank < self.card.rank for card in self.answers)

    def least_in_trick(self):
        return self.points if self.view.led else 10 + 10 * all(card.is_brisque for card in self.answers)

    def others(self):
        return [Made(self.view, move) for move in self.view.legal_moves]

    def could_win(self):
        return any(each.won for each in self.others())

    def has_scored(self, meld):
        return meld in map(key, self.view.melds[self.view.seat])

    def waits_for(self, meld, card, unseen):
        return self.fits(meld, card) and sum(each.face == card.face for each in self.view.unseen) == unseen

    def ready_after(self, next_card=None):
        """The points of what may be declared after the move, or after that and one more card."""
        hand, state = [card for card in self.then.hand if card != next_card], self.then.meld_state
        state = state.after_playing(next_card, hand) if next_card else state
        return {key(meld): meld.points for meld in state.declarable(hand)}

    def is_easier_to_beat(self, other):
        return not self.view.led and (
            len(faces(self.beaters)) > len(faces(other.beaters)) or other.is_trump > self.is_trump
        )

    def misses_rubicon(self):
        return self.view.to_rubicon(self.view.seat) > 50 * self.left


def key(meld):
    return OpenKind.of(meld.kind, meld.cards[0])


def faces(some):
    return {card.face for card in some}


def suits(some):
    return {card.suit for card in some}


MERITS = {
    Merit.WINS: lambda m, f: m.won,
    Merit.WINS_FOR: lambda m, f: m.won and m.lacks(f.meld) == 0,
    Merit.WINS_LAST_CHANCE: lambda m, f: m.won and m.lacks(f.meld) == 0 == m.left,
    Merit.WINS_LAST_LEAD: lambda m, f: m.won and m.left == 1,
    Merit.WINS_ENDGAME_LEAD: lambda m, f: m.won and m.left == 0,
    Merit.SHUTS_OUT: lambda m, f: m.won and m.then.declaring,
    Merit.TAKES: lambda m, f: m.sure and faces(f.cards) == faces([m.view.led] if m.view.led else m.answers),
    Merit.BRINGS_HOME: lambda m, f: m.sure and m.card.is_brisque and f.count == m.least_in_trick(),
    Merit.BRINGS_BRISQUE_HOME: lambda m, f: m.sure and m.card.is_brisque,
    Merit.GIVES_UP_EMPTY: lambda m, f: m.lost and (m.then.brisques == m.view.brisques or m.view.spec.packs == 6),
    Merit.GIVES_UP: lambda m, f: m.lost,
    Merit.CANNOT_WIN: lambda m, f: m.lost and not m.could_win(),
    Merit.DRAWS_TURN_UP: lambda m, f: m.lost and m.left == 0 and f.cards == (m.view.turn_up,),
    Merit.RISKS_NOTHING: lambda m, f: not (m.view.led or m.card.is_brisque or m.is_trump),
    Merit.SURE: lambda m, f: m.sure,
    Merit.SURE_FOR: lambda m, f: m.sure and m.lacks(f.meld) == 0,
    Merit.GOES_FOR: lambda m, f: len(faces(m.plain_beaters)) <= 1 and m.lacks(f.meld) == 0,
    Merit.ONLY_A_TRUMP: lambda m, f: suits(m.beaters) == {m.view.trump},
    Merit.HOME_UNLESS_TRUMPED: lambda m, f: m.card.is_brisque and suits(m.beaters) == {m.view.trump},
    Merit.COSTS_A_TRUMP: lambda m, f: m.is_trump and not m.view.led and suits(m.beaters) == {m.view.trump},
    Merit.TRIES: lambda m, f: not m.view.led and len(faces(m.plain_beaters)) <= (m.card.rank is Rank.TEN),
    Merit.ONLY_ONE_CARD: lambda m, f: faces(m.beaters) == faces(f.cards),
    Merit.ONLY_ACE_OR_TRUMP: lambda m, f: faces(m.plain_beaters) == faces(f.cards) != faces(m.beaters),
    Merit.DRAWS_TRUMP: lambda m, f: m.is_trump and suits(m.answers) == {m.view.trump},
    Merit.FORCES_TRUMP: lambda m, f: not m.is_trump and suits(m.answers) == {m.view.trump},
    Merit.LOSES_LEAD: lambda m, f: m.beaters == m.answers,
    Merit.SCORES_AS_PLAYED: lambda m, f: m.card.rank is Rank.SEVEN and m.points >= f.count == 10,
    Merit.IN_NOTHING: lambda m, f: all(m.card not in it for p in m.view.meld_state.patterns for it, _ in p.groups),
    Merit.OUT_OF_REACH: lambda m, f: not any(m.fits(each.key) for each in m.within_reach),
    Merit.DEAD: lambda m, f: m.fits(f.meld) and m.lacked(f.meld) == 1 and m.waits_for(f.meld, f.cards[0], unseen=0),
    Merit.LAST_COPY: lambda m, f: m.lacks(f.meld) > m.lacked(f.meld) == 1 and m.waits_for(f.meld, f.cards[0], unseen=1),
    Merit.SECOND_CHANCE: lambda m, f: m.lacks(f.meld) > m.lacked(f.meld) > 0 and m.has_scored(f.meld),
    Merit.SERVED: lambda m, f: f.meld.kind in m.view.served[m.card] and not m.needs(m.card),
    Merit.SEVEN_SCORED: lambda m, f: Kind.SEVEN in m.view.served[m.card] and f.count == 10,
    Merit.SPARE: lambda m, f: (
        m.fits(f.meld)
        and m.lacks(f.meld) <= m.lacked(f.meld)
        and any(it.rank is m.card.rank and m.fits(f.meld, it) for it in m.then.hand)
    ),
    Merit.SLIM_CHANCE: lambda m, f: m.lacks(f.meld) > m.lacked(f.meld) > 0,
    Merit.A_CHANCE: lambda m, f: m.lacks(f.meld) > m.lacked(f.meld) == 1,
    Merit.SACRIFICES: lambda m, f: m.lacks(f.meld) > m.lacked(f.meld) == 0,
    Merit.FREES: lambda m, f: f.meld.kind in m.view.served[m.card] and m.ready_after()[f.meld] == f.count,
    Merit.MAKES_VOID: lambda m, f: m.length(m.card.suit) == 1 and not m.is_trump and m.length(m.view.trump),
    Merit.KEEPS_READY: lambda m, f: m.lacks(f.meld) == 0,
    Merit.CAN_WAIT: lambda m, f: not m.won and f.count == m.left > 1 and f.meld in m.ready_after(),
    Merit.CAN_WAIT_FOR: lambda m, f: (
        f.count == m.left > 1 and f.cards[0].suit is m.view.trump and f.meld in m.ready_after(f.cards[0])
    ),
    Merit.MUST_WAIT: lambda m, f: (
        f.meld in m.ready_after()
        and m.could_win()
        and not any(f.meld in it.ready_after() for it in m.others() if it.won)
    ),
    Merit.REPEAT_CAN_WAIT: lambda m, f: (
        f.count == m.left > 1 and m.has_scored(f.meld) and any(f.meld in m.ready_after(it) for it in m.then.hand)
    ),
    Merit.KEEPS_CARDS: lambda m, f: 0 < m.lacks(f.meld) <= m.lacked(f.meld) < len(f.spares),
    Merit.KEEPS_TRUMPS: lambda m, f: not m.is_trump and m.length(m.view.trump),
    Merit.KEEPS_TRUMPS_FOR: lambda m, f: not m.is_trump and all(m.fits(f.meld, card) for card in f.spares),
    Merit.KEEPS_FOR: lambda m, f: f.cards[0] in m.then.hand and m.fits(f.meld, f.cards[0]) and m.needs(f.cards[0]),
    Merit.KEEPS_FOR_CHANCE: lambda m, f: (
        f.cards[0] in m.then.hand and m.fits(f.meld, f.cards[0]) and m.lacked(f.meld) > 1
    ),
    Merit.KEEPS: lambda m, f: f.cards[0] in m.then.hand,
    Merit.SCORES: lambda m, f: m.points == f.count,
    Merit.SCORES_AT_LAST: lambda m, f: m.points == f.count and m.left == 0,
    Merit.SCORES_MOST: lambda m, f: m.points == f.count == max(Made(m.view, it).points for it in m.view.legal_moves),
    Merit.MAKES_TRUMP: lambda m, f: (
        m.view.trump is not m.then.trump is f.meld.suit and m.length(f.meld.suit) == f.count
    ),
    Merit.TAKES_TURN_UP: lambda m, f: f.cards[0] in m.then.hand and f.cards[0] not in m.view.hand,
    Merit.COMES_FIRST: lambda m, f: (
        m.lacks(f.meld) == 0 and f.meld.kind.height > m.declared.kind.height and f.count == m.left > 1
    ),
    Merit.COMES_FIRST_WITH: lambda m, f: (
        MERITS[Merit.COMES_FIRST](m, f)
        and f.cards[0] in m.then.hand
        and f.cards[0].suit is m.then.trump
        and f.meld in m.ready_after(f.cards[0])
    ),
    Merit.LEAVES_FOR_LATER: lambda m, f: m.left and m.lacks(f.meld) == 0,
    Merit.DENIES_WINNER: lambda m, f: m.points == 0 and m.misses_rubicon(),
    Merit.LEAVES_TRUMP_OPEN: lambda m, f: m.then.trump is None and m.length(f.meld.suit) == f.count,
    Merit.HIDES: lambda m, f: set(f.cards) <= set(m.then.hand) - set(m.then.shown),
}
"""Of the move and the fact."""

FAULTS = {
    Fault.BREAKS_UP: lambda w, b, f: w.lacks(f.meld) > b.lacks(f.meld) == 0 and w.fits(f.meld),
    Fault.GIVES_UP: lambda w, b, f: w.lacks(f.meld) > b.lacks(f.meld) == len(f.cards) and w.fits(f.meld),
    Fault.WEAKENS: lambda w, b, f: w.lacks(f.meld) > b.lacks(f.meld) and w.fits(f.meld),
    Fault.KEEPS_CLOSED: lambda w, b, f: (
        f.meld in b.ready_after().keys() - w.ready_after() and f.meld.kind in w.view.served[b.card]
    ),
    Fault.SPOILS_REPEAT: lambda w, b, f: w.view.spec.scores_again and w.fits(f.meld),
    Fault.SPENDS_SPARE: lambda w, b, f: (
        w.view.spec.scores_again
        and w.fits(f.meld)
        and any(it.rank is w.card.rank and w.fits(f.meld, it) for it in w.then.hand)
    ),
    Fault.KEEPS_IDLE: lambda w, b, f: f.cards == (b.card,) and b.card in b.idle_cards(),
    Fault.DROPS_SEVEN: lambda w, b, f: (
        w.fits(f.meld) and w.lacked(f.meld) == 0 and not w.view.rules.played_seven_scores
    ),
    Fault.KEEPS_SEVEN: lambda w, b, f: f.cards == (b.card,) and b.card.rank is Rank.SEVEN and b.points >= 10,
    Fault.LOSES_TRICK: lambda w, b, f: w.lost and b.won and b.left and b.lacks(f.meld) == 0,
    Fault.LOSES_LAST_CHANCE: lambda w, b, f: w.lost and b.won and b.lacks(f.meld) == 0 == b.left,
    Fault.RISKS_TRICK: lambda w, b, f: w.is_easier_to_beat(b) and b.lacks(f.meld) == 0,
    Fault.LOSES_LAST_LEAD: lambda w, b, f: w.lost and b.won and b.left == 1,
    Fault.SPENDS_TRUMP: lambda w, b, f: w.is_trump and not b.is_trump,
    Fault.HURRIES: lambda w, b, f: w.is_trump and w.won and b.lost and w.lacks(f.meld) == 0 and w.left > 4,
    Fault.SPENDS_ENDGAME_TRUMP: lambda w, b, f: w.is_trump and not b.is_trump and w.left <= 4,
    Fault.SPENDS_HIGH_TRUMP: lambda w, b, f: w.is_trump and b.is_trump and w.card.rank > b.card.rank,
    Fault.SPENDS_WINNER: lambda w, b, f: w.card.is_brisque and w.card.rank > b.card.rank,
    Fault.TAKES_LEAD: lambda w, b, f: w.won and b.lost and w.points == 0,
    Fault.GIVES_BRISQUE: lambda w, b, f: w.lost and w.card.is_brisque,
    Fault.LEAVES_BRISQUE: lambda w, b, f: w.lost and b.won and f.cards == (w.view.led,) and w.view.led.is_brisque,
    Fault.RISKS_TRUMPING: lambda w, b, f: w.card.is_brisque and not w.view.led and suits(w.beaters) == {w.view.trump},
    Fault.RISKS_BRISQUE: lambda w, b, f: w.card.is_brisque and not w.view.led and set(f.cards) <= set(w.beaters),
    Fault.KEEPS_BRISQUE: lambda w, b, f: f.cards == (b.card,) and b.card.is_brisque > w.card.is_brisque and not b.lost,
    Fault.SPENDS_SAFER: lambda w, b, f: w.card.is_brisque and not w.is_trump and f.count == w.lower() > b.lower(),
    Fault.FEEDS_BRISQUE: lambda w, b, f: set(f.cards) <= {card for card in w.plain_beaters if card.is_brisque},
    Fault.KEEPS_SUIT: lambda w, b, f: f.cards == (b.card,) and b.length(b.card.suit) == 1 and b.length(b.view.trump),
    Fault.BARES: lambda w, b, f: (
        w.left <= 4 and f.cards[0].is_brisque and f.cards == tuple(it for it in w.then.hand if it.suit is w.card.suit)
    ),
    Fault.LOSES_TURN_UP: lambda w, b, f: w.won and b.lost and w.left == 0 and f.cards == (w.view.turn_up,),
    Fault.LOSES_ENDGAME_LEAD: lambda w, b, f: w.lost and b.won and w.left == 0,
    Fault.LETS_IN: lambda w, b, f: w.lost and b.won,
    Fault.MAY_LET_IN: lambda w, b, f: w.is_easier_to_beat(b),
    Fault.POSTPONES: lambda w, b, f: w.left and b.declared == f.meld != w.declared,
    Fault.POSTPONES_LATE: lambda w, b, f: 0 < w.left <= 4 and b.declared == f.meld != w.declared,
    Fault.PASSES_LAST_CHANCE: lambda w, b, f: not w.left and b.declared == f.meld != w.declared,
    Fault.FORFEITS: lambda w, b, f: b.declared == f.meld and w.lacks(f.meld) and w.points > b.points,
    Fault.USES_UP: lambda w, b, f: w.lacks(f.meld) > (0 if b.declared == f.meld else b.lacks(f.meld)),
    Fault.LEAVES_TURN_UP: lambda w, b, f: isinstance(b.move, Exchange) and f.cards == (w.view.turn_up,),
    Fault.MAKES_TRUMP: lambda w, b, f: (
        b.then.trump is not w.then.trump is f.meld.suit and w.length(f.meld.suit) == f.count
    ),
    Fault.LEAVES_TRUMP_OPEN: lambda w, b, f: w.then.trump is None is not b.then.trump,
    Fault.BACKFIRES: lambda w, b, f: w.points > b.points and w.misses_rubicon(),
    Fault.SHOWS_CARDS: lambda w, b, f: set(f.cards) <= set(w.then.shown) - set(b.then.shown),
}
"""Of the worse move, the better one and the fact."""


def seldom_met():
    return [
        position("KCa QCa AHa THa ACa", declaring=False),
        position("KCa QCa ACa 7Ha", led="9Ca", stock=2, played_seven_scores=True),
        position("AHa THa KHa QHa JHa 7Ha", seven_exchange=True),
        position("KCa QCa", stock=2),
        position("KCa KDa KSa KSb QCa"),
        position("QSa QSb JDa JDb", declared="QSa JDa"),
        position("AHa THa KHa QHa JHa KHb", declared="KHa QHa"),
        position("KCa KCb KDa KDb KSa 7Ha", led="ASa"),
        position("KCa QCa", stock=4),
        position("QSa QSb JDa JDb AHa"),
        position("QSa QSb JDa JDb 7Ca 8Ca 9Ca"),
        position("7Ha", declared="7Ha", declaring=False),
        position("AHa THa KHa QHa", led="ACa", stock=48),
        position("AHa THa KHa QHa JHa 7Ca", led="8Ha"),
        position("AHa THa KHa QHa 7Ca", led="8Ca", turn_up="JHa", stock=6),
        rubicon("ADa TDa KDa QDa JDa JDb QHa 7Sa 8Sa", Suit.DIAMONDS, declared="ADa TDa KDa QDa JDa", stock="ADb TDb"),
        rubicon("ADa TDa KDa QDa QHa 7Sa 8Sa 9Sa 9Sb", Suit.DIAMONDS, stock="JDa 9Ha"),
        rubicon("ADa TDa KDa QDa JDa JDb QHa 7Sa 8Sa", Suit.CLUBS, declared="ADa TDa KDa QDa JDa"),
        rubicon("ADa KDa QDa JDa ADb KDb QDb 7Sa 8Sa", Suit.DIAMONDS, declared="ADa TDa KDa QDa JDa", stock="TDb JDb"),
        rubicon("KDa QDa KSa QSa 7Sa 8Sa 9Ha JDa", None, declaring=True, scores=(900, 0)),
        rubicon("KDa QDa KHa QHa 7Sa 8Sa 9Ha 9Hb", None, declaring=True, scores=(0, 2000)),
        rubicon("KDa QDa JHa JHb 7Sa 8Sa 9Ha 9Hb", None, declaring=True, scores=(900, 0)),
    ]


def views(games):
    for preset, seed, every in games:
        rules = Rules.preset(preset)
        deals = (deal for deal in random_transcript(seed, rules).positions(rules) if len(deal.legal_moves()) > 1)
        yield from (deal.view(deal.turn) for deal in islice(deals, 0, None, every))


def checked_facts(view):
    made = {move: Made(view, move) for move in distinct_moves(view)}
    for move, it in made.items():
        ready = it.then.meld_state.declarable(it.then.hand)
        for fact in {*merits(view, move), *merits(view, move, key(ready[0]) if ready else None)}:
            assert MERITS[fact.phrase](it, fact), (fact, move, view.hand, view.led, view.trump)
            yield fact.phrase
    for better, worse in permutations(made, 2):
        for fact in (found.fact for found in faults(view, better, worse)):
            assert FAULTS[fact.phrase](made[worse], made[better], fact), (fact, better, worse, view.hand, view.trump)
            yield fact.phrase


def test_every_kind_of_fact_holds_in_its_position():
    games = ("swedish", 1, 1), ("english", 2, 3), ("rubicon", 3, 9), ("six-pack", 4, 40)
    every_view = [*views(games), *(deal.view(0) for deal in seldom_met())]
    assert {phrase for view in every_view for phrase in checked_facts(view)} == {*Merit, *Fault}


def test_every_fault_in_playing_a_card_belongs_to_a_habit():
    in_declaring = list(Fault)[list(Fault).index(Fault.POSTPONES) :]
    assert sorted(each.name for habit in IN_PLAY for each in habit.faults) == sorted(
        each.name for each in Fault if each not in in_declaring
    )


KING_OR_SEVEN = parse_move("play 7Da"), parse_move("play KSa")


@pytest.mark.parametrize("language", ["en", "sv"])
def test_no_suit_is_called_trump_before_it_is(language):
    tr, view = Translator(language), rubicon("ASa TSa KSa QSa 7Da 8Da 9Ha 9Hb 9Da", None, stock="JSa JSb").view(0)
    said = [found.fact.words(tr, view) for found in faults(view, *KING_OR_SEVEN)]
    said += [row.name for row in aid_rows(tr, view)]
    assert len(said) >= 4
    assert not any(word in text.lower() for text in said for word in ("royal", "trum"))


def test_a_lone_card_of_a_suit_is_not_said_to_be_for_its_sequence():
    view = rubicon("KSa 7Da 8Da 9Da 9Db 9Ha 9Hb 8Hc 8Hd", Suit.CLUBS, stock="ASa TSa QSa JSa").view(0)
    assert {found.fact.meld.kind for found in faults(view, *KING_OR_SEVEN) if found.weight and found.fact.meld} == {
        Kind.MARRIAGE
    }

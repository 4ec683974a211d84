import re
from random import Random

import pytest

from bezique_rules import Deal, Draw, Rules, parse_move
from bezique_rules.events import Declared
from bezique_rules.melds import Kind
from bezique_rules.record_format import read_record
from bezique_rules.tricks import beats
from bezique_tui.coach.advice import analysis_of, doubt, hint
from bezique_tui.coach.aids import prospect_text, prospects, unseen_lines
from bezique_tui.coach.practice import try_again
from bezique_tui.coach.reasons import reason
from bezique_tui.i18n.current import translator
from tests.matches import encoded, finished
from tests.positions import CASES, case, endgame, position, random_transcript


def why(deal, move, lead=0):
    return reason(translator(), deal.view(0), parse_move(move), lead)


def test_reasons_in_a_players_words():
    kings = position("KCa KDa KSa 7Ca", declaring=False, stock=40)
    unseen = sum(card.rank.letter == "K" for card in kings.view(0).unseen)
    assert why(kings, "play 7Ca") == f"risks no points; keeps 3 kings, and {unseen} more are unseen"
    assert why(position("KDa QDa 8Ha", led="TCa"), "play 8Ha") == "wins the trick, to declare marriage"
    assert why(position("KSa QSa", led="TCa"), "play KSa") == "gives the trick and 10 points; breaks up marriage"
    assert why(position("AHa THa KHa QHa JHa"), "declare KHa QHa") == "scores 40, and trump sequence can follow"
    assert why(position("AHa THa KHa QHa JHa"), "declare AHa THa KHa QHa JHa").endswith("gives up royal marriage")
    assert why(endgame("ASa 7Ca", "TSa 9Ca"), "play ASa", 10) == "with best play takes 20 of the 30 points left"


def test_what_a_reason_says_of_the_trick_is_what_then_happens():
    checked = 0
    for deal in (deal for seed in range(6) for deal in random_transcript(seed).positions(Rules())):
        if deal.turn is None or (view := deal.view(deal.turn)).declaring or view.endgame:
            continue
        for move in view.legal_moves:
            said, after = reason(translator(), view, move, 0), deal.copy()
            after.apply(move)
            if view.led:
                points = re.search(r"trick and (\d+) points", said)
                assert said.startswith("wins") == (after.turn == view.seat)
                assert not points or int(points[1]) == sum(after.scores) - sum(deal.scores)
                assert ("to declare" in said) == (after.turn == view.seat and after.legal_moves() != [Draw()])
            elif "cannot be beaten" in said:
                assert not any(beats(card, move.card, view.trump) for card in deal.hand(1 - view.seat))
            checked += 1
    assert checked > 2000


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_every_declaration_that_is_made_was_listed_as_possible_all_along(path):
    record = read_record(encoded(case(path.stem)))
    for transcript in record.transcripts[:3]:
        positions = list(transcript.positions(record.rules))
        for deal in positions[::4]:
            for event in positions[-1].events[len(deal.events) :]:
                if isinstance(event, Declared):
                    assert event.meld.kind in [each.kind for each in prospects(deal.view(event.seat))]


def test_the_aids_say_what_is_lacking_and_drop_what_cannot_come():
    view = position("AHa THa KHa QHa QSa", other="JDa JDb KSa", stock=48, declaring=False).view(0)
    assert {"Royal marriage: ready", "Trump sequence +J♥", "Bezique +J♦"} <= {
        prospect_text(translator(), each) for each in prospects(view)
    }
    late = position("AHa THa KHa QHa", turn_up="JHa", stock=2, declaring=False).view(0)
    assert [each.kind for each in prospects(late)] == [Kind.ROYAL_MARRIAGE]
    assert unseen_lines(translator(), endgame("7Ca 8Ca", "ASa 9Ha").view(0)) == ["♥  9", "♠  A", "♦  ", "♣  "]


def test_redealing_the_hidden_cards_does_not_change_a_hint():
    deal = list(random_transcript(4).positions(Rules()))[30]
    first = hint(translator(), view := deal.view(deal.turn))
    analysis_of.cache_clear()
    assert hint(translator(), Deal.imagine(view, Random(1)).view(view.seat)) == first
    assert first[0].loss == 0 <= first[1].loss <= first[2].loss


def test_the_tutor_speaks_of_a_costly_move_and_not_of_the_best():
    view = position("QSa QSb JDa JDb", stock=2).view(0)
    assert doubt(translator(), view, Draw()) == "This is the last chance to declare, and you hold double bezique, 500."
    assert doubt(translator(), view, hint(translator(), view)[0].move) is None
    view = position("QSa QSb JDa JDb 7Ca ACa", led="9Ca", stock=2).view(0)
    assert "last chance to declare double bezique" in doubt(translator(), view, parse_move("play 7Ca"))


@pytest.mark.parametrize("index", [20, 21])
async def test_a_position_is_tried_again_from_the_movers_side(index):
    record = finished(1)
    deal = list(record.transcripts[0].positions(record.rules))[index]
    seat = try_again(record, 0, index, deal.turn)
    view = (await seat.updates.get()).view
    await seat.leave()
    assert (view.hand, view.legal_moves, seat.practice) == (deal.hand(deal.turn), tuple(deal.legal_moves()), True)

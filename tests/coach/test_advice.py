from random import Random

from bezique_rules import Deal, Draw, Rules, parse_move
from bezique_tui.coach.advice import analysis_of, compared, doubt, hint
from bezique_tui.i18n import Translator
from tests.positions import endgame, position, random_transcript

tr = Translator()


def reasons(deal):
    return {str(each.move): each.reason for each in hint(tr, deal.view(0))}


def test_redealing_the_hidden_cards_does_not_change_a_hint():
    deal = next(deal for deal in random_transcript(4).positions(Rules()) if deal.tricks == 18 and deal.view(0).led)
    first = hint(tr, view := deal.view(deal.turn))
    analysis_of.cache_clear()
    compared.cache_clear()
    assert hint(tr, Deal.imagine(view, Random(1)).view(view.seat)) == first
    assert first[0].loss == 0 <= first[1].loss <= first[2].loss


def test_leading_from_a_bezique_is_blamed_on_the_bezique():
    view = position("QSa QSb JDa JDb AHa AHb", declaring=False, stock=8).view(0)
    assert doubt(tr, view, parse_move("play QSa")).startswith("Q♠ breaks up double bezique: ")


def test_waiting_says_how_likely_the_declaration_is_to_come_later():
    said = reasons(position("ACa ADa ASa ASb", stock=6))
    assert said["declare ACa ADa ASa ASb"].startswith("Scores four aces now: after waiting, the chance of getting it")
    assert said["draw"].startswith("Puts off four aces: it can come later, but the chance is only ")


def test_in_the_endgame_the_reason_is_what_changes_hands_in_the_points_of_the_loss():
    best, worse = hint(tr, endgame("AHa ASa", "9Ha 7Ca").view(0))
    assert (str(best.move), worse.loss) == ("play AHa", 20)
    assert best.reason == "Takes A♠ in the end, which the opponent gets if A♠ is played now."
    assert worse.reason == (
        "Is beaten by 9♥, and in the end the opponent gets A♠. As it changes hands, the lead moves by 20 points."
    )


def test_equal_moves_are_called_so():
    assert reasons(endgame("7Ca 8Ca", "ASa 9Ha")) == {
        "play 7Ca": "Just as good as 8♣.",
        "play 8Ca": "Just as good as 7♣.",
    }
    second = hint(tr, position("AHa THa KHa 9Hb 7Ca 7Da 8Ca 8Da", led="9Sa", stock=6).view(0))[1]
    assert (second.loss, second.reason[:15]) == (0, "About equal to ")


def test_the_tutor_names_what_a_move_throws_away_and_says_nothing_of_the_best():
    view = position("QSa QSb JDa JDb", stock=2).view(0)
    assert doubt(tr, view, Draw()) == "Drawing lets the last chance for double bezique go by: about 500 points."
    assert doubt(tr, view, hint(tr, view)[0].move) is None
    view = position("QSa QSb JDa JDb 7Ca ACa", led="9Ca", stock=2).view(0)
    assert "the last chance to declare double bezique" in doubt(tr, view, parse_move("play 7Ca"))


def test_the_tutor_speaks_even_of_a_small_declaration_at_the_last_chance():
    assert "last chance for the seven of trumps" in doubt(tr, position("7Ha", stock=2).view(0), Draw())

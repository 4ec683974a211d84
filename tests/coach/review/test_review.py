import json
from dataclasses import replace

import pytest

from bezique_rules.bots.difference import Cause, Chances, Difference, Swing
from bezique_rules.cards import Card, Suit
from bezique_rules.melds import Kind
from bezique_tui.coach.practice.retry import try_again
from bezique_tui.coach.review.codec import decode_review, encode_review
from bezique_tui.coach.review.deal import VERSION
from bezique_tui.coach.review.match import MatchReview
from bezique_tui.coach.review.report import costliest_habit, review_json, review_text
from bezique_tui.errors import UserError
from bezique_tui.i18n import Translator
from bezique_tui.presenter.review.overview import OverviewPresenter
from bezique_tui.store.coach.reviews import keep_review, saved_review
from tests.matches import finished, keep
from tests.reviews import NO_ANALYSIS, reviewed

tr = Translator()


@pytest.fixture
def record(database):
    return keep(database, finished(3))


def test_all_of_a_verdict_is_stored(database, record):
    card, chances = Card.parse("TDb"), Chances(0.35, 0.04)
    cause = Cause("marriage", 12, Kind.MARRIAGE, Suit.CLUBS, chances)
    swing = Swing((card,), (card, card), -1, card, (card,))
    difference = Difference((cause, Cause("other", -2)), swing)
    first, *rest = reviewed(database, record).deals[0].verdicts.values()
    verdicts = [replace(first, difference=difference), *rest]
    assert decode_review(encode_review(verdicts)) == verdicts


def test_the_causes_that_the_second_release_stored_are_read():
    cause = {"name": "marriage", "points": 12, "kind": "marriage", "suit": 0, "chances": [0.3, 0], "backfires": True}
    swing = {"lost": ["TDb"], "won": [], "last_trick": 1, "reply": None, "line": ["TDb"]}
    stored = {"causes": [cause], "wins": [1, 0], "this_trick": 3, "on_offer": [cause], "swing": swing}
    row = [4, 1, "play 7Ca", "play TDb", 12, "inaccuracy", 30, stored]
    (verdict,) = decode_review(json.dumps({"format": 2, "rows": [row]}))
    ten = (Card.parse("TDb"),)
    marriage = Cause("marriage", 12, Kind.MARRIAGE, Suit.CLUBS, Chances(0.3, 0))
    assert verdict.difference == Difference((marriage,), Swing(ten, (), 1, None, ten))


def test_a_review_of_the_first_release_keeps_its_losses_and_gains_its_causes(database, record):
    whole = review_json(tr, reviewed(database, record))
    rows = [[*(move[key] for key in ("index", "seat", "played", "best", "loss", "mark")), 7] for move in whole["moves"]]
    keep_review(database, record.id, 0, VERSION, json.dumps(rows))
    assert MatchReview(database, record).done < 1
    assert review_json(tr, reviewed(database, record, NO_ANALYSIS)) == whole
    assert MatchReview(database, record).done == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: "7",
        lambda text: text.replace('"format":2', '"format":3'),
        lambda text: text.replace("play ", "lay ", 1),
        lambda text: text.replace("[[0,", "[[900,"),
    ],
)
def test_a_damaged_review_is_made_again(database, record, damage):
    reviewed(database, record)
    _version, sound = saved_review(database, record.id, 0, VERSION)
    keep_review(database, record.id, 0, VERSION, damage(sound))
    assert MatchReview(database, record).done == 0
    reviewed(database, record)
    assert saved_review(database, record.id, 0, VERSION) == (VERSION, sound)


def test_marked_moves_and_no_others_say_why_in_the_json(database, record):
    moves = review_json(tr, reviewed(database, record))["moves"]
    assert {bool(move["mark"]) for move in moves} == {True, False}
    for move in moves:
        assert ("why" in move) == ("causes" in move) == bool(move["mark"])
        assert not move["mark"] or sum(cause["points"] for cause in move["causes"]) == move["loss"]


def test_the_text_begins_with_what_matters_and_counts_tricks(database, record, monkeypatch):
    monkeypatch.setattr("bezique_tui.coach.review.report.FEWEST_ERRORS", 1)
    whole = reviewed(database, record)
    text = review_text(tr, whole, 1)
    assert text.startswith(f"Errors cost Bo {whole.deals[0].points_lost(1)} points a deal, compared with")
    assert text.index("Costliest habit") < text.index("Costliest moves") < text.index("Deal 1\n")
    for move in whole.marked_moves():
        trick = move.verdict.loss - 20 + (0 if move.comparison.view.declaring else 1)
        assert f"  Trick {trick}, {record.players[move.verdict.seat]}: " in text
    assert max(map(len, text.split("\n"))) <= 80


def test_the_habit_is_the_sort_of_error_that_cost_most_in_all(database, record):
    errors = reviewed(database, record).marked_moves()
    endgame = next(error for error in errors if error.comparison.view.endgame)
    loss = endgame.comparison.loss
    dearer = replace(errors[0].comparison, difference=Difference((Cause("tricks", loss + 1),)))
    told, _advice = costliest_habit(tr, [replace(errors[0], comparison=dearer), *[endgame] * 3])
    assert told == f"Costliest habit: misplaying the endgame. 3 times, for {3 * loss} points."
    assert costliest_habit(tr, [endgame] * 2) is None
    assert costliest_habit(tr, []) is None


def test_an_errors_habit_is_worked_out_once_however_often_the_review_is_drawn(database, record, monkeypatch):
    review, asked = reviewed(database, record), []
    monkeypatch.setattr("bezique_tui.coach.review.match.habit_of", asked.append)
    for _ in range(3):
        OverviewPresenter(review, 0).shown(tr)
    assert len(asked) == len(review.marked_moves(0)) > 0


def test_a_match_with_no_moves_gets_a_plain_answer(database, record):
    with pytest.raises(UserError, match="real cards"):
        MatchReview(database, replace(record, deals=(replace(record.deals[0], transcript=None),)))
    with pytest.raises(UserError, match="no finished deal"):
        MatchReview(database, replace(record, deals=()))


@pytest.mark.parametrize("index", [20, 21])
async def test_a_position_is_tried_again_from_the_movers_side(index):
    record = finished(1)
    deal = list(record.transcripts[0].positions(record.rules))[index]
    seat = try_again(tr, record, 0, index)
    update = await seat.updates.get()
    await seat.leave()
    assert (update.view.hand, list(update.view.legal_moves)) == (deal.hand(deal.turn), deal.legal_moves())
    assert (update.record.players[0], seat.practice) == (record.players[deal.turn], True)

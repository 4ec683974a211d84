"""What Rubicon and six-pack add to the table."""

from dataclasses import replace
from functools import cache

import pytest

from bezique_rules import Draw
from bezique_rules.events import CarteBlanche, Declared, TrumpMade
from bezique_rules.formats.record import read_record
from bezique_rules.melds import Kind, Meld
from bezique_rules.perspective.copies import distinct_moves
from bezique_tui.i18n import Translator
from bezique_tui.presenter.table import pacing, prompts
from bezique_tui.presenter.table.choices import choices_of, offered, ways_to_make
from bezique_tui.presenter.table.layout import layout_of
from bezique_tui.presenter.table.notes import notes_of
from bezique_tui.presenter.table.running_score import sheet_of
from bezique_tui.table.updates import Update
from tests.matches import encoded
from tests.positions import case

EN = Translator()


@cache
def recorded(game):
    """The first seat's updates in each recorded deal."""
    record = read_record(encoded(case(game)))
    begun = replace(record, deals=())
    return [
        [Update(at, deal.view(0), begun) for at, deal in enumerate(finished.transcript.positions(record.rules))][:-1]
        for finished in record.deals
    ]


def first(game, wanted):
    return next(update for deal in recorded(game) for update in deal if wanted(update.view))


def steps(game):
    return (step for deal in recorded(game) for step in zip([None, *deal], deal, strict=False))


def notes(update):
    return " ".join(note.text for note in notes_of(EN, update, "Bo"))


def choices(view):
    return choices_of(EN, view, offered(view))


def test_before_trumps_are_made_the_table_says_so_and_what_a_marriage_would_make():
    update = first("rubicon", lambda view: view.trump is None and "declare K" in str(list(map(str, view.legal_moves))))
    stock = layout_of(EN, update.view, ("You", "Bo")).stock
    marriage = next(choice for choice in choices(update.view) if choice.short_text == "Royal marriage")
    suit = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}[marriage.cards[0][1]]
    assert (stock.trump, stock.turn_up, prompts.facts(EN, update)[-1]) == (None, None, "no trump yet")
    assert marriage.remark == f"makes {suit} trump"
    assert f"would make {suit} trump" in notes(update)


def test_the_declaration_that_makes_trumps_is_announced_with_them():
    before, update = next(
        (before, update) for before, update in steps("rubicon") if before and update.view.trump != before.view.trump
    )
    event = pacing.news(before, update)
    assert isinstance(event, Declared) and isinstance(update.view.history[-1], TrumpMade)
    assert "Trump is now" in prompts.headline(EN, update, "Bo", False, event).text


def test_a_meld_that_can_score_again_is_marked_named_and_offered_as_such():
    def queens_are_open(view):
        lying = view.melds[0] and view.melds[0][-1].kind is Kind.FOUR_QUEENS
        return lying and not view.endgame and [each.kind for each in view.open_kinds[0]] == [Kind.FOUR_QUEENS]

    update = first("rubicon", queens_are_open)
    groups = layout_of(EN, update.view, ("You", "Bo")).own.groups
    assert groups[-1].again and groups[-1].labels[0] == "*four queens 60"
    assert "* Can score again, once complete: four queens." in notes(update)
    assert first("rubicon", lambda view: view.declaring and "scores again" in [each.remark for each in choices(view)])


@pytest.mark.parametrize(("game", "points"), [("rubicon", 50), ("six-pack", 250)])
def test_carte_blanche_is_announced_at_the_deal_and_explained_while_it_runs(game, points):
    update = next(deal[0] for deal in recorded(game) if any(deal[0].view.carte_blanche))
    event = pacing.news(None, update)
    assert isinstance(event, CarteBlanche)
    assert pacing.plaque_for(EN, update.view.spec, event).text == f"Carte blanche +{points}"
    assert f"scores {points}, until a king, queen or jack" in notes(update)


@pytest.mark.parametrize(("game", "rubicon", "brisque"), [("rubicon", 1000, 10), ("six-pack", 3000, 0)])
def test_the_sheet_shows_how_far_each_is_from_the_rubicon(game, rubicon, brisque):
    update = first(game, lambda view: min(view.scores) > 0 and min(view.brisques) > 0)
    view, lines = update.view, {line.label: (line.own, line.other) for line in sheet_of(EN, update).lines}
    assert lines["Score"] == view.scores
    assert lines["To rubicon"] == tuple(rubicon - view.scores[s] - brisque * view.brisques[s] for s in (0, 1))


def test_each_declaration_stands_once_before_the_draw_and_no_way_to_make_it_is_lost():
    views = [update.view for deal in recorded("six-pack") for update in deal if update.view.declaring]
    assert max(len(distinct_moves(view)) for view in views) > 8
    for view in (view for view in views if len(view.legal_moves) > 2):
        moves, shown = offered(view), choices(view)
        assert moves[-1] == Draw()
        ways = [way for move in moves for way in ways_to_make(view, move, distinct_moves(view))]
        assert sorted(map(str, ways)) == sorted(map(str, distinct_moves(view)))
        assert sum(1 + choice.other_ways for choice in shown) == len(ways)
        assert len({choice.text for choice in shown}) == len(shown)
        fours = [each.short_text for each in shown if len(each.cards) == 4]
        assert len(set(fours)) == len(fours)


@pytest.mark.parametrize(
    ("kind", "text", "size"),
    [(Kind.TRIPLE_BEZIQUE, "TRIPLE BEZIQUE! +1500", 2), (Kind.QUADRUPLE_BEZIQUE, "QUADRUPLE BEZIQUE! +4500", 3)],
)
def test_the_great_beziques_are_celebrated_ever_more(kind, text, size):
    spec = recorded("rubicon")[0][0].view.spec
    plaque = pacing.plaque_for(EN, spec, Declared(0, Meld(kind, (), spec.points[kind])))
    assert (plaque.text, plaque.celebration) == (text, size)


def test_nothing_is_said_to_wait_when_the_choices_are_only_ways_to_make_one_declaration():
    def only_ways(view):
        return view.declaring and offered(view)[1:2] == [Draw()] and len(distinct_moves(view)) > 2

    update = first("six-pack", only_ways)
    assert prompts.headline(EN, update, "Bo", True, None).text == "Your trick. Declare, or draw:"

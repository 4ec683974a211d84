"""The table's words and badges are whole and in order, at every size."""

from dataclasses import replace
from functools import cache

import pytest

from bezique_rules import Card
from bezique_rules.formats.record import read_record
from bezique_rules.perspective.copies import distinct_moves
from bezique_tui.i18n import Translator
from bezique_tui.presenter.table.layout import marks
from bezique_tui.presenter.table.shown import Grade, Hint
from bezique_tui.table.updates import Update
from bezique_tui.ui.screens.game.hint_text import hint_paragraphs
from bezique_tui.ui.widgets.table.panel import lines_of
from tests import moments
from tests.matches import encoded, stopped, until
from tests.positions import case, position
from tests.ui.player import seated
from tests.ui.whole_words import chopped

SIZES = [(80, 24), (100, 30), (120, 36)]


@cache
def crowded_views():
    """From each game: the most melds on either side, the most choices, and the start of the endgame."""
    found = []
    for name in ("several-melds", "rubicon", "six-pack"):
        record = read_record(encoded(case(name)))
        deals = (deal for each in record.deals[:3] for deal in each.transcript.positions(record.rules))
        views = [deal.view(deal.turn) for deal in deals if deal.turn is not None and len(deal.legal_moves()) > 1]
        playing = [view for view in views if not view.declaring and not view.endgame]
        found += [
            max(playing, key=lambda view: groups(view, view.seat, view.hand)),
            max(playing, key=lambda view: groups(view, 1 - view.seat, view.known)),
            max((view for view in views if view.declaring), key=lambda view: len(distinct_moves(view))),
            next(view for view in views if view.endgame),
        ]
    return found


def groups(view, seat, cards):
    latest = {card: meld for meld in view.melds[seat] for card in meld.cards}
    return len({latest[card] for card in cards if card in latest})


def test_the_search_finds_what_it_looks_for():
    assert chopped("queens quee. Master … kings", "en") == ["quee", "Master …"]
    assert chopped("kungar bezi. knek.", "sv") == ["bezi", "knek"]


@pytest.mark.parametrize(("language", "aid"), [("en", "unseen"), ("sv", "possible")])
async def test_no_word_is_chopped_at_a_crowded_table_of_any_game_and_size(home, language, aid):
    async with seated(home, replace(stopped(moments.leading), assisted=True), language=language, aid=aid) as player:
        seat, presenter = player.game.seat, player.game.presenter
        for size in SIZES:
            await player.resize(*size)
            for revision, view in enumerate(crowded_views(), 1000):
                record = replace(presenter.update.record, rules=view.rules, players=("Åsa", "Åsa"))
                seat.updates.put(Update(revision, view, record, can_undo=True))
                await until(lambda view=view: presenter.update.view is view and player.cursor and presenter.shown().aid)
                await player.settle()
                assert chopped(player.text, language) == [], player.text


def test_badges_come_in_one_order_whatever_was_declared_first():
    for declared in ("KSa QSa,QSa JDa,QSa QHa QHb QDa", "QSa QHa QHb QDa,QSa JDa,KSa QSa"):
        view = position("QSa", declared=declared).view(0)
        assert marks(Translator(), view, Card.parse("QSa")) == "MB4"


@pytest.mark.parametrize("size", [(110, 26), (200, 60)], ids=str)
async def test_in_a_large_window_the_stock_stays_by_the_hands(home, size):
    async with seated(home, stopped(moments.leading), size=size) as player:
        lines = player.text.split("\n")
        (stock_y, stock_x), (hand_y, hand_x) = (
            next((y, line.index(words)) for y, line in enumerate(lines) if words in line)
            for words in ("stock", "▶ You")
        )
        assert abs(stock_x - hand_x) <= 14 and hand_y - stock_y <= 4


LONGEST = ("Keeps the sequence. " * 15).strip()


@pytest.mark.parametrize("raised", [None, "a", "b", "other"])
def test_the_longest_hint_and_the_longest_reason_are_shown_whole(raised):
    reason = LONGEST.replace("Keeps", "Loses")
    hint = Hint("a", None, LONGEST, (Grade("a", "good", True, "Short."), Grade("b", "−1500", False, reason)))
    shown = hint_paragraphs(hint, raised, 78, 5)
    assert len(lines_of(shown, 78)) <= 5
    assert shown[0].text.endswith(reason if raised == "b" else LONGEST)

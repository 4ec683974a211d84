"""Nothing at the table is chopped: each word on screen is a word of the catalogue, and no sentence is cut."""

import re
from dataclasses import replace
from functools import cache

import pytest
from babel.messages.pofile import read_po

from bezique_rules.copies import distinct_moves
from bezique_rules.record_format import read_record
from bezique_tui.i18n import CATALOGUES
from bezique_tui.i18n.text import width
from bezique_tui.presenter.shown import Choice, Hint, HintLine
from bezique_tui.table.update import Update
from bezique_tui.ui.screens.game.panel_text import hint_on_cards, hint_on_declarations
from bezique_tui.ui.widgets.panel import lines_of
from tests import moments
from tests.matches import encoded, stopped, until
from tests.positions import case
from tests.ui.player import seated

WORD = re.compile(r"[^\W\d_]{2,}")
BADGE = re.compile(r"\b[MP]B4?\b")
SIZES = [(80, 24), (100, 30), (120, 36)]


@cache
def vocabulary(language):
    with (CATALOGUES / "sv/LC_MESSAGES/bezique.po").open("rb") as file:
        messages = [message.id if language == "en" else message.string for message in read_po(file) if message.id]
    return {word for message in messages for word in WORD.findall(str(message).lower())} | {"enter", "esc", "åsa"}


def chopped(text, language):
    unknown = set(WORD.findall(BADGE.sub("", text).lower())) - vocabulary(language)
    return sorted(unknown) + re.findall(r"\S* ?…", text)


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
    async with seated(home, stopped(moments.leading), language=language, aid=aid) as player:
        seat, presenter = player.game.seat, player.game.presenter
        for size in SIZES:
            await player.pilot.resize_terminal(*size)
            for revision, view in enumerate(crowded_views(), 1000):
                record = replace(presenter.update.record, rules=view.rules, players=("Åsa", "Åsa"))
                seat.updates.put(Update(revision, view, record, can_undo=True))
                await until(lambda view=view: presenter.update.view is view and player.cursor and presenter.shown().aid)
                await player.settle()
                assert chopped(player.text, language) == [], player.text


LONGEST = ("Keeps the sequence. " * 11).strip()


@pytest.mark.parametrize("raised", [None, "a", "b", "c", "other"])
def test_the_longest_reasons_of_a_hint_are_shown_whole_one_at_a_time(raised):
    lines = [HintLine(move, "Kn♦(PB4)", "−1500", f"{move}{LONGEST}") for move in "abc"]
    hint, wanted = Hint("Hint", tuple(lines)), raised if raised in ("b", "c") else "a"
    shown = hint_on_cards(hint, raised, 78, 5)
    assert len(shown) <= 5 and max(width(line.text) for line in shown) <= 78
    assert f"{wanted}{LONGEST}" in " ".join(line.text.strip() for line in shown)
    reason, _choices = hint_on_declarations(hint, [Choice(move, move) for move in "abc"], raised)
    assert reason.text.endswith(f"{wanted}{LONGEST}") and len(lines_of([reason], 78)) <= 4

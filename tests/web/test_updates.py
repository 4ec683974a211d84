"""What the page is sent beside the presenter's table."""

from collections import deque

import pytest

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.house.page.table.updates import Updates
from bezique_tui.i18n import Translator
from bezique_tui.presenter.table.render import render
from bezique_tui.presenter.table.state import Messages, Preferences, State
from bezique_tui.table.table_seat import TableSeat
from bezique_tui.table.updates import Said
from tools.driving.phone import stopped_at


class Page:
    def __init__(self, table):
        self.table, self.seat, self.chat = table, TableSeat(1, table), deque(maxlen=20)
        self.seat.practice = False  # as at a table that is saved
        self.updates = Updates(self.seat)

    def sent(self, kind, language="en"):
        tr, update = Translator(language), self.table.update(1)
        shown = render(tr, self.seat, State(update), Messages(), None, Preferences())
        messages = self.updates.messages(tr, update, shown, self.chat)
        return [message for message in messages if message.__struct_config__.tag == kind]


def unequal(view):
    return view.scores[0] != view.scores[1] and all(view.scores)


def test_the_leader_is_ahead_and_the_other_behind():
    page = Page(stopped_at(unequal, goal=Goal(deals=2)))
    own, other = page.sent("table")[0].scores
    lead = abs(own.total - other.total)
    leader, trailer = (own, other) if own.total > other.total else (other, own)
    assert (leader.note, trailer.note) == (f"Ahead by {lead}", f"Behind by {lead}")


@pytest.mark.parametrize("preset", ["swedish", "rubicon"])
def test_the_deal_in_play_stands_apart_from_the_sheet_and_a_resignation_drops_it(preset):
    table = stopped_at(unequal, rules=Rules.preset(preset), goal=Goal(deals=3), deals_before=1)
    host_total = table.record.totals[::-1]
    [total] = Page(table).sent("sheet")[0].sheet.foot
    assert (total.own, total.other) == host_total
    assert Page(table).sent("table")[0].in_play
    table.resign(0)
    [after] = Page(table).sent("table")
    assert (after.in_play, tuple(score.total for score in after.scores)) == ((), host_total)


def test_each_deal_is_sent_once_and_again_in_another_language():
    page = Page(stopped_at(unequal, goal=Goal(deals=3), deals_before=2))
    assert [deal.summary.title for deal in page.sent("deal")] == ["Deal 1", "Deal 2"]
    assert page.sent("deal") == []
    assert [deal.summary.title for deal in page.sent("deal", "sv")] == ["Parti 1", "Parti 2"]


def test_the_pages_chat_follows_the_hosts_through_repeats_and_dropped_lines():
    page, lines = Page(stopped_at(unequal)), []
    for count in (0, 1, 17, 1, 1, 30):
        page.chat.extend(Said(0, str(number % 3)) for number in range(count))
        for chat in page.sent("chat"):
            assert len(chat.lines) <= count
            lines = lines[len(lines) - chat.keep :] + [line.text for line in chat.lines]
        assert lines == [said.text for said in page.chat]

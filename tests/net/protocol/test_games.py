"""Rubicon and six-pack on the wire."""

import re
from itertools import takewhile

import msgpack
import pytest
from msgspec import structs

from bezique_rules import Rules
from bezique_rules.cards import Rank, Suit
from bezique_rules.events import CarteBlanche
from bezique_rules.goal import Goal
from bezique_rules.records.record import Origin
from bezique_tui.net.protocol import codec
from bezique_tui.net.protocol.from_messages import view_of
from bezique_tui.net.protocol.to_messages import update_message
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.table.packs import Packs
from bezique_tui.table.table import Table, new_record


def guests_updates(name):
    """Of a deal in which each plays the first move that is allowed."""
    record = new_record(Origin.LAN, ("North", "South"), Rules.preset(name), Goal(deals=1), None, aids=False)
    (table := Table(record, SavedSeat(Role.HOST))).open()
    while (deal := table.match.deal).turn is not None:
        yield table.update(1)
        table.submit(deal.turn, table.revision, deal.legal_moves()[0])


def deal_first(monkeypatch, to_host, to_guest):
    """The guest leads, from a hand of cards that satisfy `to_guest`."""

    def pack(_packs, _deal, spec):
        rest, dealt = list(spec.cards), []
        for to_dealer in spec.to_dealer:
            dealt.append(next(filter(to_host if to_dealer else to_guest, rest)))
            rest.remove(dealt[-1])
        return (*dealt, *sorted(rest, key=lambda card: card.index % 7))

    monkeypatch.setattr(Packs, "pack", pack)
    monkeypatch.setattr(Packs, "first_dealer", lambda _packs: 0)


@pytest.mark.parametrize("name", ["rubicon", "six-pack"])
def test_the_guest_sees_a_carte_blanche_and_no_card_that_it_may_not_know(name, monkeypatch):
    deal_first(monkeypatch, lambda card: not card.is_court, lambda card: True)
    for update in takewhile(lambda update: update.view.tricks < 12, guests_updates(name)):
        frame = codec.encode(update_message(update))
        named = set(re.findall(r"[789JQKTA][CDHS][a-f]", str(msgpack.unpackb(frame))))
        assert named >= set(map(str, update.view.known)) and named.isdisjoint(map(str, update.view.unseen))
        assert view_of(codec.decode(frame), update.record, 1) == update.view
    assert any(isinstance(event, CarteBlanche) and event.seat == 0 for event in update.view.history)


def test_the_largest_choice_of_declarations_after_the_longest_deal_fits_a_message(monkeypatch):
    bezique = {(Rank.QUEEN, Suit.SPADES), (Rank.JACK, Suit.DIAMONDS)}
    deal_first(monkeypatch, lambda card: card.suit is Suit.CLUBS, lambda card: (card.rank, card.suit) in bezique)
    message = update_message(next(each for each in guests_updates("six-pack") if each.my_turn and each.view.declaring))
    assert len(message.legal) > 400
    worst = structs.replace(message, moves=(max(message.legal, key=len),) * 400)  # a deal has at most 360
    assert codec.decode(codec.encode(worst)) == worst

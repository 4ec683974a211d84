"""Rubicon, six-pack and the English seven on the wire."""

import re
from dataclasses import replace

import msgpack
import pytest

from bezique_rules import Declare, Rules
from bezique_rules.cards import Rank, Suit
from bezique_rules.events import CarteBlanche
from bezique_rules.goal import Goal
from bezique_tui.net.protocol import codec
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.protocol.to_messages import update_message
from bezique_tui.table.packs import Packs
from tests.matches import finished
from tests.net.protocol.simulation import Simulation
from tests.net.protocol.test_machines import play_through, until

NEW = "english", "rubicon", "six-pack"


def simulation_of(name):
    return Simulation(0, Rules.preset(name), Goal(deals=1))


@pytest.mark.parametrize(("name", "seed"), [("rubicon", 1), ("six-pack", 1)])
def test_a_long_game_through_every_mishap_ends_with_the_same_record(name, seed):
    assert play_through(seed, Rules.preset(name), Goal(deals=1), 500)["cut"]


@pytest.mark.parametrize("name", ["swedish", "classic", *NEW])
def test_a_table_speaks_protocol_1_unless_its_rules_are_new(name):
    greeting = simulation_of(name).host.greeting()
    assert codec.decode(codec.encode(greeting)) == greeting
    assert greeting.protocol == (2 if name in NEW else 1)


@pytest.mark.parametrize("changes", [{"protocol": 1}, {"protocol": 3}, {"rules": {"game": "eight-pack"}}])
def test_a_greeting_that_cannot_be_read_as_it_was_meant_is_another_version(changes):
    greeting = msgpack.unpackb(codec.encode(simulation_of("rubicon").host.greeting()))
    with pytest.raises(p.OtherVersion):
        codec.decode(msgpack.packb(greeting | changes))


def answers_to(simulation, hello):
    simulation.dial()
    simulation.host.received(simulation.peers, codec.encode(hello), 0)
    return [codec.decode(frame) for frame in simulation.current.to_guest if frame][1:]


@pytest.mark.parametrize("name", NEW)
def test_a_client_of_protocol_1_that_goes_on_regardless_is_refused(name):
    simulation = simulation_of(name)
    hello = p.Hello(simulation.table.record.id, "Old", code="CODE", token="a" * 32)
    assert answers_to(simulation, hello)[0] == p.Refused(p.Denial.OTHER_VERSION)
    assert not simulation.host.greeting().taken


@pytest.mark.parametrize(("latest", "offered"), [(None, 0), (2, 1)])
def test_an_earlier_match_is_offered_only_to_a_guest_that_can_read_it(latest, offered):
    simulation = simulation_of("swedish")
    simulation.north.owed = lambda *_guest: [replace(finished(1), rules=Rules.preset("english"))]
    hello = p.Hello(simulation.table.record.id, "South", code="CODE", token="a" * 32, latest=latest)
    assert sum(isinstance(answer, p.MatchEnd) for answer in answers_to(simulation, hello)) == offered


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
    simulation = simulation_of(name)
    until(simulation, lambda: simulation.shown)
    assert any(isinstance(event, CarteBlanche) and event.seat == 0 for event in simulation.shown.view.history)
    while (update := simulation.table.update(1)).view.tricks < 12:
        frame = codec.encode(update_message(update))
        named = set(re.findall(r"[789JQKTA][CDHS][a-f]", str(msgpack.unpackb(frame))))
        assert named >= set(map(str, update.view.known)) and named.isdisjoint(map(str, update.view.unseen))
        if simulation.shown and simulation.shown.revision == update.revision:
            assert simulation.shown.view == update.view
        simulation.step(faults=False)
    assert simulation.peers == 1


def test_the_largest_choice_of_declarations_after_the_longest_deal_fits_a_message(monkeypatch):
    bezique = {(Rank.QUEEN, Suit.SPADES), (Rank.JACK, Suit.DIAMONDS)}
    deal_first(monkeypatch, lambda card: card.suit is Suit.CLUBS, lambda card: (card.rank, card.suit) in bezique)
    simulation = simulation_of("six-pack")
    until(simulation, lambda: simulation.shown and simulation.shown.my_turn and simulation.shown.view.declaring)
    message = update_message(simulation.shown)
    assert len(message.legal) > 400
    longest = max(message.legal, key=lambda move: len(move.cards))
    assert isinstance(longest, Declare)
    worst = replace(message, moves=(longest,) * 400)  # a deal has at most 360
    assert len(codec.encode(worst)) < codec.MAX_BYTES[2]

"""What the releases said on the wire: the first in a match of two deals, and the second in one of Rubicon.

In each, the guest's twentieth move was lost with its link. `protocol-N.msgpack` lists each frame as
[connection, sender, bytes], and `protocol-N-record.json` is the match as it was then exported.
"""

import secrets
from dataclasses import replace
from pathlib import Path

import msgpack
import pytest

from bezique_rules import Reason
from bezique_rules.formats.record import read_record
from bezique_tui.net.protocol import codec
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.protocol.effects import Send
from bezique_tui.net.protocol.guest import GuestMachine, GuestState
from bezique_tui.net.protocol.host import HostMachine
from bezique_tui.net.protocol.match_copy import MatchCopy
from bezique_tui.store.matches.saved_seat import Role, SavedSeat
from bezique_tui.table.packs import Packs
from bezique_tui.table.table import Table
from tests.net.protocol.memory import Memory

REASONS = """
    deal_over not_your_turn not_held must_draw must_play must_follow must_beat must_trump stock_gone
    one_declaration not_a_meld already_served no_exchange not_trump_seven turn_up_is_seven seven_declared
"""


class Recording:
    def __init__(self, protocol):
        self.protocol = protocol
        self.frames = msgpack.unpackb(Path(__file__).with_name(f"protocol-{protocol}.msgpack").read_bytes())
        self.record = read_record(Path(__file__).with_name(f"protocol-{protocol}-record.json").read_bytes())
        self.host = self.decode(self.frames[0][2]).host
        self.token = next(each for *_who, frame in self.frames if isinstance(each := self.decode(frame), p.Hello)).token

    def decode(self, frame):
        return codec.decode(frame, self.protocol)


@pytest.fixture(scope="module", params=[1, 2])
def recording(request):
    return Recording(request.param)


def says_all_of(ours, released):
    """A later release may add keys."""
    return msgpack.unpackb(ours).items() >= msgpack.unpackb(released).items()


def assert_says_what_was_recorded(recording, said, sender):
    recorded = [(connection, frame) for connection, who, frame in recording.frames if who == sender]
    assert [connection for connection, _frame in said] == [connection for connection, _frame in recorded]
    for (_connection, ours), (_same, released) in zip(said, recorded, strict=True):
        assert says_all_of(ours, released), msgpack.unpackb(released)


def test_every_released_frame_is_read_and_written_again_with_all_that_it_said(recording):
    assert len(recording.frames) > 250
    for _connection, _sender, frame in recording.frames:
        assert says_all_of(codec.encode(recording.decode(frame)), frame)


def test_the_reasons_for_refusing_a_move_keep_their_names():
    for name in REASONS.split():
        frame = msgpack.packb({"type": "illegal", "reason": name, "text": "no"})
        assert codec.decode(frame).reason in Reason


def test_our_guest_answers_the_released_host_as_the_released_guest_did(recording, monkeypatch):
    monkeypatch.setattr(secrets, "token_hex", lambda _size: recording.token)
    home, said = Memory(), []

    def note(effect):
        if isinstance(effect, Send):
            said.append((connection, codec.encode(effect.message)))

    guest = GuestMachine(
        home, MatchCopy.open(home, recording.record.id, recording.host, "Bo"), recording.host, "Bo", note
    )
    for at, (connection, sender, frame) in enumerate(recording.frames[1:], 1):  # the first only read the terms
        message = recording.decode(frame)
        if isinstance(message, p.Greeting):
            if message.taken:
                guest.disconnected()
                later = (recording.decode(frame) for _connection, _sender, frame in recording.frames[at:])
                lost = next(each for each in later if isinstance(each, p.MoveRequest))
                guest.submit(lost.revision, lost.move)
            guest.greeted(message, f"connection {connection}", None if message.taken else "CODE")
        elif sender == "host":
            guest.received(frame)
            assert guest.state is GuestState.SEATED
        elif isinstance(message, p.MoveRequest):
            guest.submit(message.revision, message.move)
        elif isinstance(message, p.Leave):
            guest.leave()
    assert_says_what_was_recorded(recording, said, "guest")
    assert home.record == recording.record


def test_our_host_answers_the_released_guest_as_the_released_host_did(recording, monkeypatch):
    monkeypatch.setattr(Packs, "pack", lambda _packs, deal, _spec: recording.record.transcripts[deal].pack)
    monkeypatch.setattr(Packs, "first_dealer", lambda _packs: recording.record.transcripts[0].dealer)
    home, said = Memory(recording.host), []

    def note(effect):
        if isinstance(effect, Send):
            said.append((effect.peer, codec.encode(effect.message)))

    table = Table(replace(recording.record, players=("Åsa", ""), deals=()), SavedSeat(Role.HOST), home)
    host = HostMachine(table, home, "CODE", note)
    for connection, sender, frame in recording.frames:
        message = recording.decode(frame)
        if isinstance(message, p.Greeting):
            monkeypatch.setattr(secrets, "token_hex", lambda _size, nonce=message.nonce: nonce)
            host.disconnected(connection - 1)
            host.connected(connection, "guest")
        elif sender == "guest":
            host.received(connection, frame, now=0)
        elif isinstance(message, p.ViewUpdate) and message.revision > table.revision:
            table.submit(0, table.revision, message.moves[-1])
    assert_says_what_was_recorded(recording, said, "host")
    assert (home.record, table.saved_seat.owing) == (recording.record, False)

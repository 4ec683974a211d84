"""What release 1.0.0 said on the wire, in a match of two deals. The guest's twentieth move was lost with its link.

`protocol-1.msgpack` lists each frame as [connection, sender, bytes]; both sides then exported `protocol-1-record.json`.
"""

from pathlib import Path

import msgpack

from bezique_tui.net.protocol import codec
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.protocol.tokens import proof

FRAMES = msgpack.unpackb(Path(__file__).with_name("protocol-1.msgpack").read_bytes())


def test_every_released_frame_is_read_and_written_again_with_all_that_it_said():
    assert len(FRAMES) > 250
    for _connection, _sender, frame in FRAMES:
        assert msgpack.unpackb(codec.encode(codec.decode(frame))).items() >= msgpack.unpackb(frame).items()


def test_the_released_guest_proves_its_token_as_we_expect():
    said = [codec.decode(frame) for _connection, _sender, frame in FRAMES]
    first, second = (message for message in said if isinstance(message, p.Hello))
    greeting = [message for message in said if isinstance(message, p.Greeting)][-1]
    assert (second.token, second.proofs) == (None, (proof(first.token, greeting.nonce),))

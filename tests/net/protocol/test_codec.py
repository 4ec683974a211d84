import re
import subprocess
import sys
from pathlib import Path

import msgpack
import pytest
from hypothesis import given, settings

from bezique_tui.errors import UserError
from bezique_tui.net.protocol import codec
from bezique_tui.net.protocol import messages as p
from bezique_tui.net.protocol.codes import LENGTH, LETTERS, Guesses, bare, checked_code
from bezique_tui.net.transport.addresses import Address, likeliest_first
from tests.net.messages import FRAMES, KINDS


@pytest.mark.slow
@settings(max_examples=1000, derandomize=True, deadline=None)
@given(FRAMES)
def test_any_frame_is_refused_or_is_a_harmless_message_that_encodes_again(frame):
    try:
        message = codec.decode(frame)
    except p.Malformed as fault:
        assert str(fault).isascii()
    else:
        assert codec.decode(codec.encode(message)) == message
        texts = [getattr(message, field) for field in message.__struct_fields__ if field != "share"]
        assert not re.search(r"\\x1b|\\x9b|\\u202e", repr(texts))


def test_another_version_is_told_from_garbage_whatever_else_it_sends():
    with pytest.raises(p.OtherVersion):
        codec.decode(msgpack.packb({"type": "greeting", "protocol": 2}))


def test_the_protocol_page_lists_every_message_with_its_fields():
    page = (Path(__file__).parents[3] / "docs" / "development" / "protocol.md").read_text(encoding="utf-8")
    for name, kind in KINDS.items():
        row = next(line for line in page.splitlines() if line.startswith(f"| `{name}` |"))
        assert [field for field in kind.__struct_fields__ if f"`{field}`" not in row] == []


@pytest.mark.parametrize(
    ("text", "host", "port"),
    [
        ("192.168.1.20", "192.168.1.20", 24064),
        (" kitchen.local:99 ", "kitchen.local", 99),
        ("[::1]:99", "::1", 99),
        ("fe80::1%eth0", "fe80::1%eth0", 24064),
        ("WS://box:99/", "box", 99),
        ("ws://[::1]", "::1", 24064),
    ],
)
def test_addresses_as_people_type_them(text, host, port):
    assert Address.parse(text) == Address.parse(str(Address(host, port))) == Address(host, port)


@pytest.mark.parametrize(
    "text", ["", "box:", "box:0", "box:65536", "1.2.3", "a b", "[::1", "ftp://box", "a..b", "x" * 999]
)
def test_what_is_no_address_is_refused(text):
    with pytest.raises(UserError, match="not an address"):
        Address.parse(text)


@pytest.mark.parametrize("path", ["\udcff", "å" * 100], ids=["not UTF-8", "too long once it is escaped"])
def test_an_address_that_could_not_be_saved_and_read_again_is_refused(path):
    with pytest.raises(UserError, match="not an address"):
        Address.parse(f"https://example.org/{path}")


def test_the_likeliest_address_comes_first():
    found = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("en0", "fd00::2"),
        ("en0", "fe80::1"),
        ("en1", "10.0.0.2"),
    ]
    assert likeliest_first([*found, ("en0", "192.168.0.2")]) == ["192.168.0.2", "10.0.0.2", "fd00::2", "172.17.0.1"]


def test_a_code_reads_in_any_case():
    assert bare(checked_code("ab-1")) == bare(" aB1")
    with pytest.raises(UserError, match="letters and digits"):
        checked_code("$(x)")


@pytest.mark.parametrize(("addresses", "most"), [(1, 230), (10**6, 3600)])
def test_an_hour_of_guessing_tries_a_vanishing_share_of_the_codes(addresses, most):
    guesses, made = Guesses(lambda: tick / 10), 0
    for tick in range(36_000):
        if not guesses.wait(address := str(tick % addresses)):
            guesses.count(address)
            made += 1
    assert 0 < made <= most < len(LETTERS) ** LENGTH / 5000


def test_the_guests_machine_loads_no_sockets_database_or_event_loop():
    loads = "import sys, bezique_tui.net.protocol.guest, bezique_tui.net.protocol.tokens; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", loads], capture_output=True, text=True, check=True).stdout.split()
    assert "bezique_tui.net.protocol.codec" in loaded
    assert {"asyncio", "socket", "sqlite3", "websockets", "zeroconf", "spake2"}.intersection(loaded) == set()

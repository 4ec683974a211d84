"""Invitations as they come out of a chat, a mail, an address bar or another terminal, and whom a proxy speaks for."""

import pytest

from bezique_tui.errors import UserError
from bezique_tui.net.protocol.codes import code_in
from bezique_tui.net.transport.addresses import (
    Address,
    checked_url,
    forwarded_from,
    join_command,
    link_to,
    moving_command,
    parse_invitation,
)

URL, KEY = "https://example.org/bezique/", "key=0123456789abcdef0123"
LINK, PLACE = f"{URL}#AB2CD", Address("example.org", 443, True, "/bezique/")


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        f"  {LINK}\r\n",
        "https://example.org/bezique#AB2CD",
        "https://example.org:443/bezique/index.html#ab2cd",
        "HTTPS://example.org/bezique/#AB2CD",
        "example.org/bezique/#AB2CD",
        "wss://example.org/bezique/#AB2CD",
        f"{URL}?fbclid=IwAR0_x-y&utm_source=chat#AB2CD",
        f"{URL}%23AB2CD",
        f"<{LINK}>",
        f"({LINK})",
        f'"{LINK}"',
        f"”{LINK}”",
        f"`{LINK}`",
        f"\u200e{LINK}\u200b",
        f"{LINK}.",
        f"Spela med mig: {LINK} Vi ses!",
        f"Match #2 is at {LINK}, come",
        f"[12:03] Åsa: {LINK}",
        f"[Bezique]({LINK})",
        f"[{LINK}]({LINK})",
        f"bezique join {LINK}",
        f"$ uvx bezique join '{LINK}'",
        f"bezique join “{LINK}”",
        f"bezique join {URL} --code AB2CD",
        f"bezique join --code AB2CD {URL}",
        f"bezique join {URL} —code AB2CD",
        f"bezique\u00a0join {URL}\n  --code=ab2cd --name Bo",
        f"{URL} --code AB2CD",
        f"On a phone, open:\n  {LINK}\nIn a terminal:\n  bezique join {URL} --code AB2CD\nThe code is AB2CD.",
    ],
)
def test_a_link_as_it_is_pasted(pasted):
    assert parse_invitation(pasted) == (PLACE, "AB2CD")
    assert code_in(pasted) == "AB2CD"  # where only the code is asked for


@pytest.mark.parametrize(
    ("pasted", "url", "code"),
    [
        ("https://four-odd-words-here.trycloudflare.com", "https://four-odd-words-here.trycloudflare.com/", None),
        ("box.tail1234.ts.net/#AB2CD", "https://box.tail1234.ts.net/", "AB2CD"),
        (f"It is at {URL}.", URL, None),
        (f"{URL}#", URL, None),
        (f"{URL}#{KEY.upper()}.", URL, KEY),
        (f"{URL}#key%3D0123456789abcdef0123", URL, KEY),
        (
            "https://example.org:8443/kortspel/bézique/#R%C3%84V",
            "https://example.org:8443/kortspel/b%C3%A9zique/",
            "RÄV",
        ),
        (f"{URL}?from=https://chat.example/#AB2CD", URL, "AB2CD"),
        ("https://example.org/myindex.html", "https://example.org/myindex.html/", None),
        ("http://example.org/#AB2CD", "http://example.org/", "AB2CD"),
        ("http://[fd00::1]:24100/#AB2CD", "http://[fd00::1]:24100/", "AB2CD"),
        ("192.168.1.20:24100/#AB2CD", "http://192.168.1.20:24100/", "AB2CD"),
        ("kitchen.local/#AB2CD", "http://kitchen.local:24064/", "AB2CD"),
        ("example.org", "http://example.org:24064/", None),
    ],
)
def test_other_kinds_of_address(pasted, url, code):
    address, found = parse_invitation(pasted)
    assert (address.url, found) == (url, code)
    assert Address.parse(str(address)) == address  # it is saved so


@pytest.mark.parametrize("place", [URL, Address("fd00::1", 99), Address("192.168.1.20")], ids=str)
def test_all_that_is_printed_can_be_pasted(place):
    address = Address.parse(str(place))
    assert parse_invitation(link_to(place, "AB2CD")) == parse_invitation(join_command(place, "AB2CD"))
    assert parse_invitation(link_to(place, "AB2CD")) == (address, "AB2CD")
    assert parse_invitation(moving_command(link_to(place, KEY))) == (address, KEY)


@pytest.mark.parametrize(
    "pasted",
    ["", "#AB2CD", "come and play", "ftp://example.org/", "https://", "https://a:b@example.org/", "x" * 10**6],
    ids=lambda text: text[:30],
)
def test_what_is_no_invitation(pasted):
    with pytest.raises(UserError, match="is not an address"):
        parse_invitation(pasted)


@pytest.mark.parametrize("typed", ["ab2 cd", "#AB2CD", "The code is #AB2CD today"])
def test_a_code_without_its_link(typed):
    assert code_in(typed) == "AB2CD"


def test_a_url_is_whole_and_has_no_code():
    assert checked_url(" https://example.org/bezique ") == URL
    for text in ("example.org/bezique", LINK):
        with pytest.raises(UserError, match="Give the whole address"):
            checked_url(text)


@pytest.mark.parametrize(
    ("peer", "forwarded", "whom"),
    [
        ("127.0.0.1", ["203.0.113.7"], "203.0.113.7"),
        ("::1", ["2001:db8::7"], "2001:db8::7"),
        ("::ffff:127.0.0.1", ["198.51.100.1", "198.51.100.2, 203.0.113.7"], "203.0.113.7"),
        ("127.0.0.1", ["203.0.113.7, unknown"], "127.0.0.1"),
        ("127.0.0.1", [], "127.0.0.1"),
        ("192.168.1.9", ["203.0.113.7"], "192.168.1.9"),
        ("::ffff:192.168.1.9", ["127.0.0.1"], "192.168.1.9"),
    ],
)
def test_only_a_proxy_on_this_computer_is_believed(peer, forwarded, whom):
    assert forwarded_from(peer, forwarded) == whom

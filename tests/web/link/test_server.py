"""The link by itself, with a server that repeats what it is told."""

import asyncio
import json
import secrets
from contextlib import AsyncExitStack, suppress

import msgspec
import pytest

from bezique_tui.net.transport import strangers, timing
from bezique_tui.net.transport.server import Server, bound_socket
from bezique_tui.web.link import channel as page_channel
from bezique_tui.web.link.server import LinkServer
from tests.matches import until
from tools.driving.bare_page import BarePage, post
from tools.driving.phone import LOOPBACK

CHANNEL = "a" * 32


class Echo(msgspec.Struct, tag="echo"):
    said: object


class Echoing:
    def __init__(self, stack):
        self.stack, self.channels, self.heard, self.ended = stack, [], [], []

    async def open(self):
        self.server, listening = LinkServer(self.serve, "0" * 32), bound_socket(LOOPBACK)
        self.port = listening.getsockname()[1]
        await (port := Server(listening, None, self.server.protocol_for)).open()
        self.stack.push_async_callback(port.close)
        self.stack.push_async_callback(self.server.close)
        return self

    async def serve(self, channel):
        self.channels.append(channel)
        try:
            while (said := json.loads(await channel.receive())) != "bye":
                self.heard.append(said)
                channel.send(Echo(channel.admit() if said == "admit" else said))
            channel.send(Echo("bye"))
        finally:
            self.ended.append(channel)

    async def poll(self, **fields):
        status, body = await post(self.port, json.dumps({"channel": CHANNEL} | fields).encode())
        return json.loads(body) if status == 200 else status

    async def page(self, first):
        page = await self.stack.enter_async_context(BarePage(self.port))
        page.send_raw(first)
        return page, (await page.next("echo"))["said"]


@pytest.fixture
async def link():
    async with AsyncExitStack() as stack:
        yield Echoing(stack)


async def test_a_message_is_read_once_however_often_and_late_it_comes(link):
    await link.open()
    await link.poll(messages=[1])
    await link.poll(answer=1, messages=[1, 2, 3])
    await link.poll(messages=[1])
    await link.poll(answer=1, after=5, messages=["after a gap"])
    await link.poll(answer=2, after=2, messages=[3, 4])
    await until(lambda: len(link.heard) == 4)
    assert link.heard == [1, 2, 3, 4]


async def test_a_message_is_sent_until_it_is_acknowledged(link):
    await link.open()
    assert (await link.poll(messages=["hej"]))["messages"] == [{"type": "echo", "said": "hej"}]
    delivered = asyncio.create_task(link.channels[0].delivered())
    assert len((await link.poll(answer=1, after=1))["messages"]) == 1
    assert not delivered.done()
    assert (await link.poll(answer=2, after=1, heard=1, hurry=True))["messages"] == []
    await delivered


async def test_a_page_that_asks_but_does_not_hear_is_away_until_it_hears_again(link, quick):
    await link.open()
    await link.poll()
    presence = []
    link.channels[0].on_presence = lambda: presence.append(link.channels[0].present)
    for _poll in range(200):
        answer = await link.poll()
        if presence:
            break
    await link.poll(answer=answer["number"], hurry=True)
    assert presence == [False, True]


async def test_a_silent_channel_is_forgotten_and_the_next_learns_what_it_had_read(link, monkeypatch):
    monkeypatch.setattr(page_channel, "KEEP", 1)
    await link.open()
    monkeypatch.setattr(timing, "SECOND", 0.1)
    await link.poll(messages=["hej"])
    await until(lambda: link.ended)
    assert await link.poll(answer=1) == await link.poll(messages=["hej"]) == 204
    assert (await link.poll(channel="b" * 32, previous=CHANNEL))["heard_before"] == 1


async def test_a_channel_with_another_server_is_over(link):
    await link.open()
    assert (await link.poll(answer=7, messages=["hej"]), link.channels) == (204, [])


async def test_the_last_words_of_a_channel_and_of_the_server_arrive(link):
    await link.open()
    leaver, said = await link.page("bye")
    await leaver.over.wait()
    stayer, _said = await link.page("hej")
    link.channels[1].send(Echo("good night"))
    await link.server.close()
    assert (said, (await stayer.next("echo"))["said"], stayer.closed) == ("bye", "good night", True)


async def test_strangers_give_way_and_the_admitted_do_not(link, monkeypatch):
    monkeypatch.setattr(strangers, "MAX_STRANGERS", 4)
    await link.open()
    admitted, _said = await link.page("admit")
    stranger, _said = await link.page("hej")
    await stranger.sleep()
    for _stranger in range(4):
        await link.poll(channel=secrets.token_hex(16), hurry=True)
    admitted.send_raw("still here")
    await admitted.next("echo")
    assert link.ended == [link.channels[1]]


async def test_a_page_that_acknowledges_nothing_is_dropped(link):
    await link.open()
    await link.poll()
    for _message in range(11):
        link.channels[0].send(Echo("x" * 100_000))
    assert await link.poll(answer=1) == 204


async def test_a_request_that_another_sites_page_could_send_is_refused(link):
    await link.open()
    body = json.dumps({"channel": CHANNEL}).encode()
    status, _told = await post(link.port, body, "http://elsewhere.test", "Content-Type: text/plain")
    assert (status, link.channels) == (403, [])


async def test_a_channel_that_began_over_https_is_not_heard_over_plain_http(link):
    await link.open()
    body = json.dumps({"channel": CHANNEL, "hurry": True}).encode()
    assert [(await post(link.port, body, f"{scheme}://table.test"))[0] for scheme in ("https", "http")] == [200, 204]


async def test_nonsense_is_refused_without_a_word_on_the_screen(link, caplog):
    await link.open()
    deep = b'{"channel":"%s","messages":[%s' % (CHANNEL.encode(), b"[" * 20_000)
    for body in (b"", b"\xff", b"{}", b'{"channel":"short"}', b'{"channel":"%s","heard":-1}' % CHANNEL.encode(), deep):
        assert (await post(link.port, body))[0] == 400
    with pytest.raises(ConnectionError):
        await post(link.port, b" " * 33_000)
    assert (link.channels, caplog.records) == ([], [])


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: table.test\r\n",
        b"GET /icon.svg HTTP/1.1\r\nHost: table.test\r\n\r\nGET / HTTP/1.1\r\n",
        b"POST /link HTTP/1.1\r\nHost: a\r\nBezique: page\r\nContent-Length: 9\r\n\r\n{",
    ],
)
async def test_a_request_that_never_ends_is_cut(link, monkeypatch, sent):
    monkeypatch.setattr(timing, "SECOND", 0.02)
    await link.open()
    reader, writer = await asyncio.open_connection("127.0.0.1", link.port)
    writer.write(sent)
    with suppress(ConnectionResetError):
        await asyncio.wait_for(reader.read(), 30)
    writer.close()

"""What is announced and listed, with mDNS itself left out."""

import asyncio
from dataclasses import replace
from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from bezique_tui.errors import UserError
from bezique_tui.net.protocol import messages
from bezique_tui.net.transport import addresses, discovery, timing
from bezique_tui.net.transport.addresses import Address, own_addresses, parse_invitation
from bezique_tui.net.transport.joining import first_table
from bezique_tui.net.transport.table_list import watch_tables
from tests.lan import announcing
from tests.matches import until
from tools.trials.soak import HERE

NOBODY = Address("127.0.0.1", 1)


async def test_a_table_is_announced_once_there_is_a_network_and_follows_it(lan, monkeypatch):
    network, announced = ["127.0.0.1"], []

    async def announce(_greeting, hosts, _port):
        announced.append(hosts)
        try:
            await asyncio.Event().wait()
        finally:
            announced.remove(hosts)

    monkeypatch.setattr(timing, "SECOND", 0.01)
    monkeypatch.setattr(discovery, "announce", announce)
    monkeypatch.setattr(addresses, "own_addresses", lambda _bind: list(network))
    host = await lan.host(place=replace(HERE, bind=None, announce=True))
    assert (announced, host.has_network) == ([], False)
    for network[0] in ("192.0.2.1", "192.0.2.7"):
        await until(lambda: announced == [network])
        assert (network[0] in host.invitation, host.has_network) == (True, True)
    await host.leave()
    assert announced == []


def test_a_disconnected_adapters_address_is_not_offered(monkeypatch):
    adapters = {"Ethernet": "192.168.0.5", "Wi-Fi": "10.0.0.9"}
    listed = [ifaddr.Adapter(name, name, [ifaddr.IP(host, 24, name)]) for name, host in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {n: [SimpleNamespace(address=a)] for n, a in adapters.items()})
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n == "Wi-Fi") for n in adapters})
    assert own_addresses() == ["10.0.0.9"]

    def changing():
        raise RuntimeError("GetIfEntry() or GetIfEntry2() syscalls failed.")

    for module, listing in ((psutil, "net_if_stats"), (ifaddr, "get_adapters")):
        with monkeypatch.context() as patch:
            patch.setattr(module, listing, changing)
            assert own_addresses() == ["10.0.0.9"]


async def test_only_what_answers_is_listed_once_and_as_it_is_now(lan, monkeypatch, quick):
    host, lists = await lan.host(), [[]]
    (address,) = host.addresses
    announcing(monkeypatch, *((host.listener, where) for where in ([NOBODY], [NOBODY, address], [address])))
    watching = asyncio.create_task(watch_tables(lists.append))
    await until(lambda: len(lists) > 2)
    assert [(table.announcement.name, table.address) for table in lists[-1]] == [("North", address)]
    await lan.guest(host)
    await until(lambda: [table.announcement.taken for table in lists[-1]] == [True])
    monkeypatch.setattr(messages, "Greeting", lambda _protocol, house, make=messages.Greeting: make(4, house))
    await until(lambda: [table.is_other_version for table in lists[-1]] == [True])
    await host.leave()
    await until(lambda: lists[-1] == [])
    watching.cancel()
    assert max(map(len, lists)) == 1


async def test_autoplay_passes_over_a_full_table_and_one_that_has_gone(lan, database, monkeypatch, quick):
    full, free = await lan.host(), await lan.host("east")
    await lan.guest(full)
    announcing(monkeypatch, (free.listener, [NOBODY]), (full.listener, full.addresses), (free.listener, free.addresses))
    assert await first_table(database, 30) == free.addresses[0]
    await free.leave()
    assert await first_table(database, 30) == full.addresses[0]
    await full.leave()
    with pytest.raises(UserError, match="no table was found"):
        await first_table(database, 0.1)


@pytest.mark.parametrize(
    ("pasted", "address", "code"),
    [
        (" 192.168.1.20:99 ", "192.168.1.20:99", None),
        ("bezique join 192.168.1.20:99 --code AB2CD", "192.168.1.20:99", "AB2CD"),
        ('The other player types:  bezique join "[fd00::1]:99" --code=ab', "[fd00::1]:99", "AB"),
        ("http://kitchen.local:99/#AB2CD", "kitchen.local:99", "AB2CD"),
        ("http://kitchen.local:99/#key=0123abcd", "kitchen.local:99", "key=0123abcd"),
        ("http://kitchen.local:99/#KEY=0123ABCD", "kitchen.local:99", "key=0123abcd"),
    ],
)
def test_an_invitation_as_it_is_pasted(pasted, address, code):
    assert parse_invitation(pasted) == (Address.parse(address), code)

"""Real mDNS, between network namespaces that the test makes and that reach nothing else."""

import os
import shutil
import subprocess
import time

import pytest
from zeroconf.asyncio import AsyncServiceInfo

from bezique_rules import Rules
from bezique_rules.goal import Goal
from bezique_tui.net.protocol.messages import Terms
from bezique_tui.net.transport.announcement import Announcement
from bezique_tui.net.transport.discovery import SERVICE, service_info, table_in
from bezique_tui.store.database.connection import Database
from bezique_tui.store.matches.history import entries
from bezique_tui.store.matches.rows import load_match
from tests.matches import outcome, start

AUTOPLAY = "--autoplay", "beginner", "--wait", 40


def ip(*arguments):
    subprocess.run(["ip", *arguments], check=True, capture_output=True)


@pytest.fixture
def two_machines():
    """The host also has a likelier network than the one that its guest is on."""
    if not shutil.which("ip"):
        pytest.skip("network namespaces need Linux and iproute2")
    north, south = names = [f"bezique-{os.getpid()}-{side}" for side in ("north", "south")]
    try:
        try:
            for name in names:
                ip("netns", "add", name)
            ip("-n", north, "link", "add", "eth1", "type", "veth", "peer", "name", "eth0", "netns", south)
            ip("-n", north, "link", "add", "eth0", "type", "veth", "peer", "name", "elsewhere")
        except subprocess.CalledProcessError as error:
            pytest.skip(f"network namespaces cannot be made here: {error.stderr.decode().strip()}")
        ip("-n", north, "link", "set", "elsewhere", "up")
        for name, device, address in (
            (north, "eth0", "192.168.7.1"),
            (north, "eth1", "10.9.0.1"),
            (south, "eth0", "10.9.0.2"),
        ):
            ip("-n", name, "addr", "add", f"{address}/24", "dev", device)
            ip("-n", name, "link", "set", device, "up")
            ip("-n", name, "link", "set", "lo", "up")
        yield [["ip", "netns", "exec", name] for name in names]
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name], check=False, capture_output=True)


@pytest.mark.slow
def test_a_table_is_found_on_any_interface_and_again_after_its_host_has_moved(tmp_path, two_machines):
    north, south = ({"home": tmp_path / prefix[-1], "prefix": prefix} for prefix in two_machines)
    host = start("host", "--code", "abc", "--deals", 12, *AUTOPLAY, **north)
    guest = start("join", "--code", "ABC", "--name", "South", *AUTOPLAY, **south)
    try:
        for _look in range(2000):
            if any(entry.deals for entry in entries(Database(south["home"]))) or guest.poll() is not None:
                break
            time.sleep(0.02)
        host.kill()
        host.communicate()
        assert not load_match(Database(north["home"]), None).over
        ip("-n", north["prefix"][-1], "addr", "delete", "10.9.0.1/24", "dev", "eth1")
        ip("-n", north["prefix"][-1], "addr", "add", "10.9.0.7/24", "dev", "eth1")
        host = start("resume", "--port", 25000, *AUTOPLAY, **north)
        assert [outcome(process)[::2] for process in (guest, host)] == [(0, "")] * 2
    finally:
        host.kill()
        guest.kill()
    assert load_match(Database(north["home"]), None) == load_match(Database(south["home"]), None)


@pytest.mark.slow
def test_a_served_house_is_found(tmp_path, two_machines):
    north, south = two_machines
    with start("serve", "--code", "KITCHEN7", home=tmp_path / "house", prefix=north) as house:
        joining = "join", "--code", "kitchen7", "--deals", 1, *AUTOPLAY
        guests = [start(*joining, "--name", name, home=tmp_path / name, prefix=south) for name in ("Bo", "Cia")]
        try:
            assert [outcome(guest)[::2] for guest in guests] == [(0, "")] * 2
        finally:
            for process in (house, *guests):
                process.kill()


@pytest.mark.parametrize("rules", [Rules(True, True, True), Rules.preset("english"), Rules.preset("six-pack")])
def test_an_announcement_tells_the_name_and_the_kind_of_match(rules):
    announced = Announcement("a" * 32, "李" * 32, Terms.of(rules, Goal(target=20_000), aids=False), taken=True)
    table = table_in(service_info(announced, ["fd00::1", "192.168.1.2"], 99))
    assert (table.announcement, list(map(str, table.addresses))) == (announced, ["192.168.1.2:99", "[fd00::1]:99"])


def test_a_strangers_announcement_is_cleaned():
    facts = {"name": b"\x1b[2J\xff", "terms": "many", "host": None}
    table = table_in(AsyncServiceInfo(SERVICE, f"x.{SERVICE}", 1, properties=facts, parsed_addresses=["10.0.0.1"]))
    assert (table.announcement.name, table.announcement.terms) == ("[2J\ufffd", None)

import asyncio
import gzip
import json
import re

import pytest

from bezique_tui.web.files import PAGE, Page
from bezique_tui.web.words import TEXTS
from tests.web.tables import ONE_LOOP

FILES = Page().files


async def get(host, path, **headers):
    reader, writer = await asyncio.open_connection("127.0.0.1", host.place.port)
    headers |= {"Host": "table.test", "Connection": "close"}
    lines = [f"GET {path} HTTP/1.1", *(f"{name.replace('_', '-')}: {value}" for name, value in headers.items())]
    writer.write("\r\n".join([*lines, "", ""]).encode())
    head, _blank, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    return head.decode(), body


@ONE_LOOP
async def test_a_browser_gets_the_page_and_any_other_client_the_line_on_how_to_join(tables):
    host = await tables.new()
    head, body = await get(host, "/?from=camera", Accept="text/html,*/*", Accept_Encoding="gzip")
    assert gzip.decompress(body) == FILES["index.html"]
    assert "content-security-policy: default-src 'none'" in head
    assert "unsafe" not in head
    assert b"bezique join LINK" in (await get(host, "/", Accept="*/*"))[1]


@ONE_LOOP
@pytest.mark.parametrize(
    "path", ["/../files.py", "/%2e%2e/files.py", "/page/../files.py", "/link/boot.js", "/shown.d.ts"]
)
async def test_nothing_but_the_pages_own_files_is_served(tables, path):
    head, body = await get(await tables.new(), path, Accept="text/html")
    assert (head.split()[1], body) == ("404", b"Not found.\n")


@ONE_LOOP
@pytest.mark.parametrize("prefix", ["/", "//", "/games/bezique/", "/table/"])
async def test_the_files_are_served_under_any_path(tables, prefix):
    host = await tables.new()
    for path, name in [("", "index.html"), ("main.js", "main.js"), ("table/game.js", "table/game.js")]:
        assert (await get(host, prefix + path, Accept="text/html"))[1] == FILES[name]


@ONE_LOOP
async def test_a_path_without_its_last_slash_leads_to_the_same_site_whatever_it_holds(tables):
    head, _body = await get(await tables.new(), "//elsewhere/https:bezique", Accept="text/html")
    assert "location: ./https%3Abezique/\r\n" in head


def test_the_page_is_small_and_names_no_other_site():
    assert sum(len(gzip.compress(body)) for body in FILES.values()) < 200_000
    assert sum(len(body) for name, body in FILES.items() if not name.startswith(("frame/", "screens/"))) < 200_000
    addresses = {found for body in FILES.values() for found in re.findall(rb"https?://[\w./]+", body)}
    assert addresses == {b"http://www.w3.org/2000/svg"}  # a name, which is never fetched


def test_the_modules_are_served_as_they_are():
    assert FILES["table/game.js"] == (PAGE / "table" / "game.js").read_bytes()


def test_every_module_of_the_table_is_asked_for_at_once():
    asked = set(re.findall(r'(?:href|src)="([\w/]+\.js)"', FILES["index.html"].decode()))
    assert asked == {name for name in FILES if name.endswith(".js") and not name.startswith("screens/")}


def test_the_drawings_are_in_the_page_so_that_cards_can_be_drawn_without_the_host():
    ids = re.findall(rb' id="([\w-]+)"', FILES["index.html"])
    assert {b"S", b"Q", b"menu", b"hand"} <= set(ids)
    assert len(ids) == len(set(ids))
    assert not any(b".svg#" in body for body in FILES.values())


def test_every_word_that_the_page_names_is_in_the_catalogue_in_both_languages():
    source = "".join(path.read_text(encoding="utf-8") for path in [PAGE / "index.html", *PAGE.rglob("*.js")])
    named = set(re.findall(r'(?:word\(|data-word=|data-label=)"(\w+)"', source))
    assert {"your_name", "refused"} <= named
    assert named <= set(TEXTS)
    words = json.loads(FILES["words.json"])
    assert (words["en"]["cards"]["Q spades"], words["sv"]["cards"]["J diamonds"]) == ("queen of spades", "ruter knekt")

"""The code is read back from a picture of a real terminal's screen, as a camera would read it."""

import asyncio
import re
import sys

import pytest
import zxingcpp
from PIL import Image

from bezique_tui.web.qr_code import qr_lines

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from tools.driving.house import HousePage
from tools.driving.pseudo_terminal import BEZIQUE, Terminal
from tools.pictures import picture

HOST = ["host", "--name", "North", "--bind", "127.0.0.1", "--port", "0", "--no-announce", "--code", "Kök7"]


def scanned(terminal, folder, **drawing):
    try:
        picture.save(terminal.screen, folder / "screen.png", **drawing)
    except OSError:
        pytest.skip("a picture of the screen needs the font DejaVu Sans Mono")
    with Image.open(folder / "screen.png") as image:
        return [code.text for code in zxingcpp.read_barcodes(image.convert("L"), try_invert=False)]


@pytest.mark.parametrize(
    ("arguments", "env"), [([], {}), ([], {"NO_COLOR": "1"}), (["--autoplay", "beginner"], {"NO_COLOR": "1"})], ids=str
)
def test_the_code_on_the_hosts_screen_scans_on_any_ground_and_where_lines_are_spaced(home, tmp_path, arguments, env):
    with Terminal([*BEZIQUE, *HOST, *arguments], home, env=env) as terminal:
        terminal.until(" ▄▄▄▄▄ ")
        terminal.watch(0.5)
        link = re.search(r"http://127\.0\.0\.1:\d+/#K%C3%96K7", terminal.text)
        assert scanned(terminal, tmp_path) == [link[0]]
        assert scanned(terminal, tmp_path, gap=picture.HEIGHT // 6, light=True) == [link[0]]


def test_while_the_guest_is_away_the_host_can_show_the_code_that_takes_the_seat_back(home, tmp_path):
    async def sit_and_vanish(port, phone, code):
        async with HousePage(port, phone) as page:
            assert (await page.enter(name="South", code=code))["type"] == "entered"
            await asyncio.to_thread(terminal.until, "stock")

    with Terminal([*BEZIQUE, *HOST], home) as terminal:
        terminal.until("http://")
        port = int(re.search(r"http://[\d.]+:(\d+)", terminal.text)[1])
        asyncio.run(sit_and_vanish(port, "old", "kök7"))
        terminal.until("move seat")
        terminal.press("r")
        terminal.until(" ▄▄▄▄▄ ")
        terminal.watch(0.5)
        assert "stock" not in terminal.text
        [link] = scanned(terminal, tmp_path)
        asyncio.run(sit_and_vanish(port, "new", link))


def test_in_ascii_the_link_stands_alone(home):
    with Terminal([*BEZIQUE, "--ascii", *HOST], home) as terminal:
        terminal.until("http://127.0.0.1:")
        assert "On a phone, open:" in terminal.text
        assert "####" not in terminal.text


def test_the_longest_link_to_a_seat_fits_the_smallest_terminal():
    lines = qr_lines(f"http://[{':'.join(['abcd'] * 8)}]:65535/#key={'f' * 20}")
    assert (len(lines[0]), len(lines)) == (41, 21)

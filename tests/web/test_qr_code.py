"""The code is read back from a picture of a real terminal's screen, as a camera would read it."""

import re
import sys

import pytest
import zxingcpp
from PIL import Image

from bezique_tui.web.qr_code import qr_lines

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from tools import picture
from tools.pseudo_terminal import BEZIQUE, Terminal

HOST = ["host", "--name", "North", "--bind", "127.0.0.1", "--port", "0", "--no-announce", "--code", "Kök7"]


def scanned(terminal, folder):
    try:
        picture.save(terminal.screen, folder / "screen.png")
    except OSError:
        pytest.skip("a picture of the screen needs the font DejaVu Sans Mono")
    with Image.open(folder / "screen.png") as image:
        return [code.text for code in zxingcpp.read_barcodes(image.convert("L"), try_invert=False)]


@pytest.mark.parametrize(
    ("arguments", "env"), [([], {}), ([], {"NO_COLOR": "1"}), (["--autoplay", "beginner"], {})], ids=str
)
def test_the_code_on_the_hosts_screen_scans_dark_on_light(home, tmp_path, arguments, env):
    with Terminal([*BEZIQUE, *HOST, *arguments], home, env=env) as terminal:
        terminal.until("█▀▀▀▀▀█")
        terminal.watch(0.5)
        link = re.search(r"http://127\.0\.0\.1:\d+/#K%C3%96K7", terminal.text)
        assert scanned(terminal, tmp_path) == [link[0]]


def test_in_ascii_the_link_stands_alone(home):
    with Terminal([*BEZIQUE, "--ascii", *HOST], home) as terminal:
        terminal.until("http://127.0.0.1:")
        assert "On a phone, open:" in terminal.text
        assert "####" not in terminal.text


def test_the_longest_link_to_a_seat_fits_the_smallest_terminal():
    lines = qr_lines(f"http://[{':'.join(['abcd'] * 8)}]:65535/#key={'f' * 20}")
    assert (len(lines[0]), len(lines)) == (41, 21)

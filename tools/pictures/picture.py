"""A terminal's screen as a PNG. Needs the font DejaVu Sans Mono."""

from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT, SIZE = 12, 24, 20
NAMED = {
    "black": "000000",
    "red": "cd3131",
    "green": "0dbc79",
    "brown": "e5e510",
    "blue": "2472c8",
    "white": "cccccc",
    "brightbrown": "f5f543",
    "brightwhite": "ffffff",
    "brightblue": "3b8eea",
    "brightblack": "666666",
}
BLOCKS = {"█": (0, HEIGHT), "▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT)}
"""Drawn as rectangles, as terminals do, so that they meet."""


def _colour(name: str, default: str) -> str:
    return "#" + (default if name == "default" else NAMED.get(name, name))


def save(screen: pyte.Screen, path: Path, gap: int = 0, light: bool = False) -> None:
    """`gap` is how many pixels at the top of each line the glyphs leave empty, as where lines are spaced."""
    own_ink, own_ground = ("101010", "ffffff") if light else ("dddddd", "101010")
    fonts = [ImageFont.truetype(name, SIZE) for name in ("DejaVuSansMono.ttf", "DejaVuSansMono-Bold.ttf")]
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    pen = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], x * WIDTH, y * HEIGHT
            ink, ground = _colour(cell.fg, own_ink), _colour(cell.bg, own_ground)
            ink, ground = (ground, ink) if cell.reverse else (ink, ground)
            pen.rectangle((left, top, left + WIDTH - 1, top + HEIGHT - 1), ground)
            if cell.data in BLOCKS:
                upper, lower = (gap + edge * (HEIGHT - gap) // HEIGHT for edge in BLOCKS[cell.data])
                pen.rectangle((left, top + upper, left + WIDTH - 1, top + lower - 1), ink)
            else:
                pen.text((left, top), cell.data, ink, fonts[cell.bold])
    image.quantize(128, dither=Image.Dither.NONE).save(path, optimize=True)

"""Remake the README's picture of the lobby beside a phone at the table: python -m tools.phone_picture"""

from __future__ import annotations

import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.async_api import async_playwright

from bezique_rules import View
from bezique_tui.store.database.connection import Database

from .phone import host_at, launch, new_phone, scan, stopped_at
from .screenshots import FOLDER, SHOTS, take

SIZE, BEZEL, GAP = (360, 720), 12, 36


def answering(view: View) -> bool:
    tabled = len(set(view.hand) & set(view.served))
    return bool(view.led and not view.endgame and 3 <= tabled <= 4 and len(view.known) >= 3 and view.tricks < 20)


async def phone_at_the_table(home: Path) -> Image.Image:
    host = await host_at(Database(home), stopped_at(answering, players=("Åsa", "Bo"), deals_before=1))
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        page = await new_phone(browser, SIZE, color_scheme="dark", reduced_motion="reduce", device_scale_factor=2)
        await scan(page, host)
        await page.locator("#hand [data-move]").nth(1).tap()
        screen = Image.open(io.BytesIO(await page.screenshot()))
        await browser.close()
    await host.leave()
    return screen


def in_its_case(screen: Image.Image) -> Image.Image:
    """Drawn at twice the size and then reduced, for smooth corners."""
    phone = Image.new("RGBA", (screen.width + 4 * BEZEL, screen.height + 4 * BEZEL))
    ImageDraw.Draw(phone).rounded_rectangle((0, 0, phone.width - 1, phone.height - 1), 64, "#17181c", "#5b5e66", 4)
    glass = Image.new("L", screen.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, screen.width - 1, screen.height - 1), 42, 255)
    phone.paste(screen, (2 * BEZEL, 2 * BEZEL), glass)
    return phone.reduce(2)


def main(folder: Path) -> None:
    take("lobby", SHOTS["lobby"], folder)
    lobby, phone = Image.open(folder / "lobby.png"), in_its_case(asyncio.run(phone_at_the_table(folder)))
    both = Image.new("RGBA", (lobby.width + GAP + phone.width, phone.height))
    both.paste(lobby, (0, (phone.height - lobby.height) // 2))
    both.paste(phone, (lobby.width + GAP, 0))
    both.save(FOLDER / "phone.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))

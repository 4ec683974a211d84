"""Remake the manual's two pictures of phones: python -m tools.pictures.phone_picture"""

from __future__ import annotations

import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.async_api import Browser, Page, async_playwright

from bezique_rules import View
from bezique_tui.store.database.connection import Database
from bezique_tui.web.serving import Asked, serving

from ..driving.house import CODE, store_served, token_of
from ..driving.phone import by_name, host_at, launch, new_phone, scan, stopped_at
from ..driving.staging import first_with
from .screenshots import FOLDER, SHOTS, hard_choice, take

SIZE, BEZEL, GAP = (360, 720), 12, 36


def answering(view: View) -> bool:
    tabled = len(set(view.hand) & set(view.served))
    open_match = view.standing and max(view.standing.totals) < 600
    return bool(open_match and view.led and 3 <= tabled <= 4 and len(view.known) >= 3 and view.tricks < 20)


async def dark_phone(browser: Browser) -> Page:
    return await new_phone(browser, SIZE, color_scheme="dark", reduced_motion="reduce", device_scale_factor=2)


async def picture_of(page: Page) -> Image.Image:
    await page.wait_for_timeout(500)  # for what is still being drawn
    return in_its_case(Image.open(io.BytesIO(await page.screenshot())))


async def tap(page: Page, *actions: str) -> None:
    for action in actions:
        await page.locator(f"[data-action={action}]").first.tap()


async def hosted_table(browser: Browser, home: Path) -> Image.Image:
    host = await host_at(Database(home), stopped_at(answering, players=("Åsa", "Bo"), deals_before=1))
    page = await dark_phone(browser)
    await scan(page, host)
    await page.locator("#hand [data-move]").nth(1).tap()
    picture = await picture_of(page)
    await host.leave()
    return picture


async def served_screens(browser: Browser, home: Path) -> list[Image.Image]:
    """The home screen, a table with its hint, and the pad."""
    database = Database(home)
    store_served(database, first_with(hard_choice).record)
    async with serving(database, Asked(0, "127.0.0.1", CODE)) as house:
        page = await dark_phone(browser)
        await page.context.add_init_script(f"if (location.host) localStorage.house_token ??= '{token_of('Åsa')}'")
        await page.goto(by_name(house.link(CODE)))
        await tap(page, "go-on", "hint")
        await page.wait_for_selector("[data-grade]")
        table = await picture_of(page)
        await page.go_back()
        await page.wait_for_selector("[data-action=go-on]")
        home_screen = await picture_of(page)
        await tap(page, "pad", "start", "declare-0-four_kings", "declare-1-bezique", "declare-0-marriage")
        return [home_screen, table, await picture_of(page)]


def in_its_case(screen: Image.Image) -> Image.Image:
    """Drawn at twice the size and then reduced, for smooth corners."""
    phone = Image.new("RGBA", (screen.width + 4 * BEZEL, screen.height + 4 * BEZEL))
    ImageDraw.Draw(phone).rounded_rectangle((0, 0, phone.width - 1, phone.height - 1), 64, "#17181c", "#5b5e66", 4)
    glass = Image.new("L", screen.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, screen.width - 1, screen.height - 1), 42, 255)
    phone.paste(screen, (2 * BEZEL, 2 * BEZEL), glass)
    return phone.reduce(2)


def save_side_by_side(name: str, pictures: list[Image.Image]) -> None:
    height, left = max(picture.height for picture in pictures), 0
    whole = Image.new("RGBA", (sum(picture.width + GAP for picture in pictures) - GAP, height))
    for picture in pictures:
        whole.paste(picture, (left, (height - picture.height) // 2))
        left += picture.width + GAP
    whole.save(FOLDER / f"{name}.png", optimize=True)


async def main(folder: Path) -> None:
    take("lobby", SHOTS["lobby"], folder)
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        save_side_by_side("phone", [Image.open(folder / "lobby.png"), await hosted_table(browser, folder / "host")])
        save_side_by_side("phones", await served_screens(browser, folder / "house"))
        await browser.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))

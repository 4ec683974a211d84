"""A plain web host for the built site, and a phone that keeps its storage from one start to the next."""

from __future__ import annotations

import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import psutil
from playwright.async_api import Error, Page, Playwright

from .phone import ARGUMENTS, CHROMIUM, NO_TAP_GUARD, make_move

SUB_PATH = "/some/where/"
ASKED = "[data-move]:visible, [data-action=continue]:visible, [data-action=rematch]:visible"

AT_THE_TABLE = ["[data-action=continue]", "[data-move]"]
SELF_PLAY = """(choices) => void (window.selfPlay = setInterval(() => {
  const shown = (each) => each.getClientRects().length && !each.disabled && !each.closest("[inert]");
  choices.map((selector) => [...document.querySelectorAll(selector)].find(shown)).find(Boolean)?.click();
}, 10))"""
"""Goes on clicking the first of those selectors that is on show, far faster than taps from outside the browser."""


class Host(ThreadingHTTPServer):
    """Serves a folder under a sub-path of the loopback, until it is closed."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.link = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.asked: list[str] = []
        self.replaced: dict[str, bytes | None] = {}
        """Files to give in place of the folder's. `None` is one that is missing."""
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()

    def handle_error(self, *_request: Any) -> None:
        """A browser that is killed or reloaded hangs up in mid-answer."""


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        self.server.asked.append(name := self.path.partition("?")[0].removeprefix(SUB_PATH))
        if not self.path.startswith(SUB_PATH) or (data := self.server.replaced.get(name, b"")) is None:
            self.send_error(404)
        elif data:
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            self.end_headers()
            self.wfile.write(data)
        else:
            self.path = f"/{name}"
            super().do_GET()

    def log_message(self, *_line: Any) -> None:
        pass


async def start_phone(playwright: Playwright, profile: Path, **options: Any) -> Page:
    """A browser of its own, with its storage in that folder."""
    phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True, "locale": "en-GB"}
    context = await playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM, args=ARGUMENTS, reduced_motion="reduce", **phone | options
    )
    context.set_default_timeout(60_000)
    await context.add_init_script(NO_TAP_GUARD)
    await context.add_init_script("if (location.host) localStorage.speed ??= 'instant'")
    return context.pages[0]


async def kill(page: Page, profile: Path) -> None:
    """End every process of that phone's browser at once, with no chance to write anything."""
    ours = psutil.Process().children(recursive=True)
    browser = next(each for each in ours if _has_argument(each, f"--user-data-dir={profile}"))
    processes = [browser, *browser.children(recursive=True)]
    for end in (psutil.Process.suspend, psutil.Process.kill):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                end(process)
    with suppress(Error):
        await page.context.close()


def _has_argument(process: psutil.Process, argument: str) -> bool:
    with suppress(psutil.Error):
        return argument in process.cmdline()
    return False


async def tap(page: Page, *actions: str) -> None:
    for action in actions:
        await page.locator(f"[data-action={action}]:visible").first.tap()


async def come_in(page: Page, link: str, name: str) -> None:
    await page.goto(link)
    await page.locator("input[name=name]").fill(name)
    await tap(page, "sit")
    await page.wait_for_selector("[data-action=bot]")


async def play_the_bot(page: Page, level: str, **terms: str) -> None:
    """From the home screen."""
    await tap(page, "bot")
    for name, value in {"level": level, **terms}.items():
        await page.locator(f"select[name={name}]").select_option(value)
    await tap(page, "start")
    await page.wait_for_selector(ASKED)


async def play_a_move(page: Page) -> bool:
    """The first that is offered. False, and nothing is done, if the deal is over."""
    await page.wait_for_selector(ASKED)
    if await page.locator("#ending[open]").count():
        return False
    if await page.locator("[data-move]").count():
        await make_move(page, await page.locator("[data-move]").first.get_attribute("data-move") or "")
    else:
        await tap(page, "continue")
    return True

import re
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
import pytest_asyncio

from tests.house.conftest import household  # noqa: F401
from tools.driving.proxies import PROGRAMS, command_for, free_port, make_certificate, running

MANUAL = Path(__file__).parents[3] / "docs" / "home-server.md"


def from_the_manual(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


UPGRADE = "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;"
SETUPS = {
    "nginx as in the manual": ("/bezique/", from_the_manual("nginx")),
    "nginx, bare": ("/", "location / { proxy_pass http://127.0.0.1:24100; }"),
    "nginx keeps the path": ("/games/bezique/", f"location /games {{ proxy_pass http://127.0.0.1:24100; {UPGRADE} }}"),
    "nginx strips the path": ("/bezique/", f"location /bezique {{ proxy_pass http://127.0.0.1:24100/; {UPGRADE} }}"),
    "caddy as in the manual": ("/", from_the_manual("caddyfile").partition("{")[2].rpartition("}")[0]),
    "caddy keeps the path": ("/games/bezique/", "reverse_proxy /games/* 127.0.0.1:24100"),
    "caddy strips the path": ("/bezique/", "handle_path /bezique* {\n reverse_proxy 127.0.0.1:24100\n }"),
}
"""Each has the path that it serves the house under. A name's first word is its program."""


class Proxies:
    upgrade = UPGRADE

    def __init__(self, folder, stack):
        self.certificate, self._stack = make_certificate(folder), stack

    async def start(self, setup, house_port, secure=True, rules=None, before=""):
        """Gives the outer address. Its name is for a terminal: `for_a_browser` has another."""
        program, port = re.match(r"\w+", setup)[0], free_port()
        if not PROGRAMS[program]:
            pytest.skip(f"{program} is not installed")
        path, rules = ("/", rules) if rules else SETUPS[setup]
        rules, before = (text.replace("24100", str(house_port)) for text in (rules, before))
        command = command_for(program, rules, self.certificate, secure, port, before=before)
        await self._stack.enter_async_context(running(command, port))
        return f"http{'s' * secure}://localhost:{port}{path}"

    @staticmethod
    def for_a_browser(url):
        return url.replace("localhost", "table.test")


@pytest_asyncio.fixture(loop_scope="session")
async def proxies(tmp_path, monkeypatch):
    """Their certificate is trusted by this process and those that it starts."""
    async with AsyncExitStack() as stack:
        proxies = Proxies(tmp_path, stack)
        monkeypatch.setenv("SSL_CERT_FILE", str(proxies.certificate))
        yield proxies

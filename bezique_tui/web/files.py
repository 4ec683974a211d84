"""Serving the page: its own files and nothing else, under a policy that lets it load nothing else."""

from __future__ import annotations

import base64
import hashlib
from functools import cached_property
from html import escape
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from urllib.parse import quote

import msgspec
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response

from ..i18n import LANGUAGES, Translator
from .words import catalogue

PAGE = Path(__file__).with_name("page")
BROWSERS = "Safari 16, Chrome 108, Firefox 121"
"""The oldest that have all that the page uses."""
FIRST_FOLDERS = "base", "frame", "link", "table", "panels"
"""Their modules are asked for at once. A screen's is loaded when it is first shown."""
MOST_FOLDERS = 4
"""In the path of one of the page's files, with its name."""
POLICY = (
    "default-src 'none'; script-src 'self' 'sha256-{boot}'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
"""Not from `mimetypes`: on Windows that follows the registry, where a script can be plain text."""


class Page:
    def __init__(self) -> None:
        self._boot = (PAGE / "link/boot.js").read_text(encoding="utf-8")
        boot_hash = base64.b64encode(hashlib.sha256(self._boot.encode()).digest()).decode()
        self._headers = {
            "Bezique": "page",  # by this, a terminal knows that a proxy has dropped its WebSocket
            "Cache-Control": "no-cache",
            "Content-Security-Policy": POLICY.format(boot=boot_hash),
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",  # with no-referrer, some browsers give a POST no Origin
            "X-Content-Type-Options": "nosniff",
        }

    @cached_property
    def files(self) -> dict[str, bytes]:
        """By the path of the address. A request is only ever looked up here, so it cannot name another file."""
        paths = sorted(path for path in PAGE.rglob("*") if path.suffix in _TYPES)
        files = {path.relative_to(PAGE).as_posix(): path.read_bytes() for path in paths}
        del files["link/boot.js"]
        # These go inside the page, where no lost request and no host that has gone can keep them from it.
        parts = {
            "link/boot.js": f"<script>{self._boot}</script>",
            "drawings.svg": files.pop("drawings.svg").decode(),
            "modules": _modules([PurePosixPath(name) for name in files]),
            "starting": "".join(map(_starting, LANGUAGES)),
        }
        for place, part in parts.items():
            files["index.html"] = files["index.html"].replace(f"<!-- {place} -->".encode(), part.encode())
        return files | {"words.json": msgspec.json.encode(catalogue())}

    async def respond(self, request: Request) -> Response:
        """Under any folders, since a proxy may pass its own path on."""
        parts = request.path_params["path"].split("/")[-MOST_FOLDERS:]
        for name in ("/".join(parts[at:]) for at in range(len(parts))):
            if name in self.files:
                return self._file(name)
        if "." in parts[-1]:
            return PlainTextResponse("Not found.\n", HTTPStatus.NOT_FOUND, self._headers)
        if parts[-1]:
            return RedirectResponse(f"./{quote(parts[-1])}/", headers=self._headers)
        if "text/html" in request.headers.get("Accept", "").lower():
            return self._file("index.html")
        return PlainTextResponse("".join(_how_to_join(Translator(each)) for each in LANGUAGES), headers=self._headers)

    def _file(self, name: str) -> Response:
        return Response(self.files[name], headers=self._headers, media_type=_TYPES[PurePosixPath(name).suffix])


def _how_to_join(tr: Translator) -> str:
    return tr("This is Bezique. Open the link in a browser, or type in a terminal: bezique join LINK") + "\n"


def _modules(paths: list[PurePosixPath]) -> str:
    """Named outright, so that the browser need not find them import by import."""
    first = [path for path in paths if str(path.parent) in FIRST_FOLDERS and path.suffix == ".js"]
    return "".join(f'<link rel="modulepreload" href="{path}">' for path in first)


def _starting(language: str) -> str:
    """What is seen if the script has not started, and so cannot choose a language."""
    tr = Translator(language)
    loading = tr("Bezique is loading. If nothing happens, check the Wi-Fi and load the page again.")
    needs = tr("It needs JavaScript, and one of these browsers or a later one: {browsers}.", browsers=BROWSERS)
    return (
        f'<div class="board" lang="{language}"><p>{escape(loading)}</p><p>{escape(needs)}</p>'
        f'<a href="" data-action="reload">{escape(tr("Try again"))}</a></div>'
    )

"""Serving the page: its own files and nothing else, under a policy that lets it load nothing else."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Callable
from functools import cached_property
from html import escape
from http import HTTPStatus
from pathlib import Path, PurePosixPath

import msgspec
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from ..i18n import LANGUAGES, Translator
from .words import catalogue

PAGE = Path(__file__).with_name("page")
BROWSERS = "Safari 16, Chrome 108, Firefox 121"
"""The oldest that have all that the page uses."""
SHARED_FOLDERS = "base", "link", "table", "panels"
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
    """`entry` is the module that starts it. The modules and style sheets beside that are asked for at once too."""

    def __init__(self, entry: str = "main.js", for_others: Callable[[str, int], str] | None = None) -> None:
        """`for_others` words the answer, given this end's address and port, to a client that wants no HTML."""
        self._entry, self._for_others = PurePosixPath(entry), for_others
        self._boot = (PAGE / "link/boot.js").read_text(encoding="utf-8")
        boot_hash = base64.b64encode(hashlib.sha256(self._boot.encode()).digest()).decode()
        self._headers = {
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
            "modules": self._modules([PurePosixPath(name) for name in files]),
            "starting": "".join(map(_starting, LANGUAGES)),
        }
        for place, part in parts.items():
            files["index.html"] = files["index.html"].replace(f"<!-- {place} -->".encode(), part.encode())
        return files | {"words.json": msgspec.json.encode(catalogue())}

    async def respond(self, request: Request) -> Response:
        name = request.path_params["path"]
        if not name and self._for_others and "text/html" not in request.headers.get("Accept", "").lower():
            return PlainTextResponse(self._for_others(*request.scope["server"]), headers=self._headers)
        if (name := name or "index.html") not in self.files:
            return PlainTextResponse("Not found.\n", HTTPStatus.NOT_FOUND, self._headers)
        return Response(self.files[name], headers=self._headers, media_type=_TYPES[PurePosixPath(name).suffix])

    def _modules(self, paths: list[PurePosixPath]) -> str:
        """Named outright, so that the browser need not find them import by import."""
        own = [path for path in paths if path.parent == self._entry.parent and path != self._entry]
        shared = [path for path in paths if str(path.parent) in SHARED_FOLDERS]
        return "".join(
            [
                *(f'<link rel="stylesheet" href="{path}">' for path in own if path.suffix == ".css"),
                f'<script type="module" src="{self._entry}"></script>',
                *(f'<link rel="modulepreload" href="{path}">' for path in own + shared if path.suffix == ".js"),
            ]
        )


def _starting(language: str) -> str:
    """What is seen if the script has not started, and so cannot choose a language."""
    tr = Translator(language)
    loading = tr("Bezique is loading. If nothing happens, check the Wi-Fi and load the page again.")
    needs = tr("It needs JavaScript, and one of these browsers or a later one: {browsers}.", browsers=BROWSERS)
    return (
        f'<div class="board" lang="{language}"><p>{escape(loading)}</p><p>{escape(needs)}</p>'
        f'<a href="" data-action="reload">{escape(tr("Try again"))}</a></div>'
    )

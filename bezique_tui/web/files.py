"""Serving the page: its own files and nothing else, under a policy that lets it load nothing else."""

from __future__ import annotations

import gzip
from functools import cache
from http import HTTPStatus
from pathlib import Path

import msgspec
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from .words import catalogue

PAGE = Path(__file__).with_name("page")
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
DRAWINGS_PLACE = b"<!-- drawings.svg -->"
"""They go inside the page: a browser may ask anew for a file of shapes, and draw blank cards if the host has gone."""
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


@cache
def page_files() -> dict[str, bytes]:
    """By the path of the address. A request is only ever looked up here, so it cannot name another file."""
    paths = (path for path in PAGE.rglob("*") if path.suffix in _TYPES)
    files = {f"/{path.relative_to(PAGE).as_posix()}": path.read_bytes() for path in paths}
    page = files["/index.html"].replace(DRAWINGS_PLACE, files.pop("/drawings.svg"))
    return files | {"/index.html": page, "/words.json": msgspec.json.encode(catalogue())}


@cache
def _compressed(path: str) -> bytes:
    return gzip.compress(page_files()[path], mtime=0)


def respond(request: Request) -> Response | None:
    """`None` for a client that has asked for neither HTML nor one of the page's files."""
    path = request.path.partition("?")[0]
    wants_html = "text/html" in _header(request, "Accept")
    if path == "/" and wants_html:
        path = "/index.html"
    if path == "/knock":  # a page that has lost its host asks whether it is back
        return _response(HTTPStatus.OK, "text/plain", b"")
    if path not in page_files():
        return None if path == "/" else _response(HTTPStatus.NOT_FOUND, "text/plain", b"Not found.\n")
    content_type = _TYPES[Path(path).suffix]
    if "gzip" not in _header(request, "Accept-Encoding"):
        return _response(HTTPStatus.OK, content_type, page_files()[path])
    response = _response(HTTPStatus.OK, content_type, _compressed(path))
    response.headers["Content-Encoding"] = "gzip"
    return response


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name)).lower()


def _response(status: HTTPStatus, content_type: str, body: bytes) -> Response:
    headers = {
        "Connection": "close",
        "Content-Type": content_type,
        "Content-Length": str(len(body)),
        "Cache-Control": "no-cache",
        "Content-Security-Policy": POLICY,
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), body)

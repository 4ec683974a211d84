"""Puts the page, Python and the service worker together in one folder."""

from __future__ import annotations

import base64
import hashlib
import json
import re
from pathlib import Path

from bezique_tui.web.files import PAGE, Page

from .python import BuildError, python_files, write_files

SERVICE_WORKER = "service_worker.js"
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {scripts}; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
MANIFEST = {
    "name": "Bezique",
    "start_url": ".",
    "display": "standalone",
    "background_color": "#14231c",
    "theme_color": "#14231c",
    "icons": [
        {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"},
        {"src": "apple-touch-icon.png", "sizes": "180x180", "type": "image/png"},
    ],
}


def write_site(folder: Path) -> int:
    """Gives the number of files. Nothing is deleted, and nothing is written until all has been built."""
    if any(folder.glob("[!.]*")) and not (folder / SERVICE_WORKER).is_file():
        raise BuildError(f"{folder} holds other files. Name a new or empty folder.")
    files = _page_files() | {f"python/{name}": data for name, data in python_files().items()}
    script = files.pop(f"site/{SERVICE_WORKER}")
    files[SERVICE_WORKER] = _listing(files, script.decode())
    write_files(folder, files)
    return len(files)


def _listing(files: dict[str, bytes], script: str) -> bytes:
    """The service worker lists every file with its hash, so it changes when any of them does."""
    listed = {name: {"hash": hashlib.sha256(data).hexdigest(), "size": len(data)} for name, data in files.items()}
    return _replaced(script, "const FILES = {};", f"const FILES = {json.dumps(listed)};").encode()


def _page_files() -> dict[str, bytes]:
    """As `serve` has them, but with the link to the worker in place of the link to a server."""
    files = dict(Page().files)
    for path in sorted(PAGE.with_name("site").glob("*.*")):  # in the site, their folder lies inside the page's
        files[f"site/{path.name}"] = path.read_bytes().replace(b'"../page/', b'"../')
    files["link/link.js"] = b'export { Link } from "../site/link.js";\n'
    files["manifest.json"] = json.dumps(MANIFEST).encode()
    index = files["index.html"].decode()
    scripts = " ".join(
        f"'sha256-{_base64_hash(script)}'" for script in re.findall("<script>(.*?)</script>", index, re.S)
    )
    head = f"""<meta http-equiv="Content-Security-Policy" content="{POLICY.format(scripts=scripts)}">
    <link rel="manifest" href="manifest.json">
    <link rel="stylesheet" href="site/site.css">"""
    files["index.html"] = _replaced(index, "</title>", f"</title>\n    {head}").encode()
    return files


def _base64_hash(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _replaced(text: str, old: str, new: str) -> str:
    if old not in text:
        raise BuildError(f"the page no longer has {old!r}")
    return text.replace(old, new, 1)

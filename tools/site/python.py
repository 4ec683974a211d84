"""The Python of the site: Pyodide from npm, wheels from pip, and our own packages, all as bytecode."""

from __future__ import annotations

import io
import shutil
import subprocess
import sys
import tomllib
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT = Path(__file__).parents[2]
PYODIDE = "pyodide@314.0.8"
PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"
"""That Pyodide's."""
WHEELS = {"bezique": ("filelock==4.7.0", "msgspec==0.23.0", "rich==15.0.0", "segno==1.6.6"), "numpy": ("numpy==2.6.0",)}
"""By the archive that they go into. Only a worker that thinks opens NumPy's."""
RUNTIME = "pyodide.asm.wasm", "pyodide-lock.json"
SCRIPTS = "pyodide", "pyodide.asm"
"""They are `.mjs` files, which some hosts do not serve as scripts, and so become `.js`."""
LEFT_OUT = {
    "standard": (
        *("_pyrepl/*", "unittest/*", "xmlrpc/*", "wsgiref/*", "multiprocessing/*", "dbm/*", "pdb.py", "pydoc.py"),
        *("doctest.py", "mailbox.py", "imaplib.py", "smtplib.py", "encodings/cp[!4]*", "encodings/mac_*"),
    ),
    "bezique": ("*.pyi", "*.po", "*__pycache__*", "bezique_tui/ui/*", "bezique_tui/cli/*", "bezique_tui/web/*",
                "bezique_tui/net/transport/*", "*/RECORD"),
    "numpy": ("*.pyi", "*.pxd", "*.a", "*/tests/*", "*_tests.*", "*/include/*", "*/f2py/*", "*/_examples/*",
              "numpy/fft/*", "numpy/polynomial/*", "numpy/testing/*", "*/lapack_lite.*", "*/RECORD"),
}  # fmt: skip
FROM_RICH = "rich/__init__.py", "rich/_extension.py", "rich/cells.py", "rich/_unicode_data/"
"""Its measure of a text's width is all that a page needs."""


class BuildError(Exception):
    pass


def python_files() -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        pyodide = _fetch_pyodide(scratch)
        trees = {"standard": _unzipped(pyodide / "python_stdlib.zip")}
        trees |= {name: _fetch_wheels(scratch / f"{name}-wheels", wheels) for name, wheels in WHEELS.items()}
        trees["bezique"] |= _our_packages()
        for name, tree in trees.items():
            write_files(scratch / "trees" / name, {path: data for path, data in tree.items() if _is_wanted(name, path)})
        _run(
            "node",
            str(Path(__file__).with_name("compile.mjs")),
            (pyodide / "pyodide.mjs").as_uri(),
            "trees",
            cwd=scratch,
        )
        files = {name: (pyodide / name).read_bytes() for name in RUNTIME}
        files |= {f"{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in SCRIPTS}
        return files | {f"{name}.zip": _zipped(scratch / "trees" / name) for name in trees}


def _fetch_pyodide(scratch: Path) -> Path:
    _run("npm", "install", "--prefix=.", "--ignore-scripts", "--no-audit", "--no-fund", PYODIDE, cwd=scratch)
    return scratch / "node_modules" / "pyodide"


def _fetch_wheels(folder: Path, wheels: tuple[str, ...]) -> dict[str, bytes]:
    folder.mkdir()
    _run(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:", *PLATFORM, *wheels, cwd=folder)
    return {path: data for wheel in folder.glob("*.whl") for path, data in _unzipped(wheel).items()}


def _our_packages() -> dict[str, bytes]:
    release = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    paths = [path for package in ("bezique_rules", "bezique_tui") for path in (ROOT / package).rglob("*")]
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths if path.is_file()}
    return files | {f"bezique-{release}.dist-info/METADATA": f"Name: bezique\nVersion: {release}\n".encode()}


def _is_wanted(tree: str, path: str) -> bool:
    if path.startswith("rich/"):
        return path.startswith(FROM_RICH)
    return not any(fnmatch(path, pattern) for pattern in LEFT_OUT[tree])


def _unzipped(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _zipped(folder: Path) -> bytes:
    """With no dates, so that a phone does not fetch again what a new release has left as it was."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.writestr(ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes(), ZIP_DEFLATED)
    return buffer.getvalue()


def _run(program: str, *arguments: str, cwd: Path) -> None:
    if not (found := shutil.which(program)):
        raise BuildError(f"{program} is not on the path. Install Node.js, with npm.")
    done = subprocess.run([found, *arguments], cwd=cwd, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"{Path(program).name} {' '.join(arguments)} failed:\n{done.stderr[-2000:]}")

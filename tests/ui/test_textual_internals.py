import ast
import re
import sys
import tomllib
from functools import cache
from importlib import import_module
from importlib.metadata import version
from inspect import getsource
from pathlib import Path

from bezique_tui import ui

FOLDER = Path(ui.__file__).parent
NAMED_TUPLES_OWN = {"_replace", "_asdict", "_fields"}


def private_names_of(kind):
    """Those that Textual's classes among its bases define."""
    source = "".join(_source(base) for base in kind.__mro__ if base.__module__.startswith("textual"))
    return set(re.findall(r"(?:def |self\.)(_[a-z]\w*)", source))


@cache
def _source(kind):
    return getsource(import_module(kind.__module__))


def private_uses(path):
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module=str(module)) if module.startswith("textual") and "._" in module:
                yield module
            case ast.Attribute(value=owner, attr=name) if re.match("_[a-z]", name) and ast.unparse(owner) != "self":
                yield from {name} - NAMED_TUPLES_OWN
    module = import_module(".".join(path.relative_to(FOLDER.parents[1]).with_suffix("").parts))
    for node in (node for node in tree.body if isinstance(node, ast.ClassDef)):
        used = {getattr(each, "attr", None) or getattr(each, "name", None) for each in ast.walk(node)}
        yield from used & private_names_of(getattr(module, node.name))


def test_only_one_file_uses_or_overwrites_a_private_name_of_textual():
    paths = [path for path in FOLDER.rglob("*.py") if path.stem != "__init__"]
    paths = [path for path in paths if sys.platform != "win32" or "posix" not in path.name]
    found = {str(path.relative_to(FOLDER)): names for path in paths if (names := set(private_uses(path)))}
    assert {"_driver", "_handle_exception", "textual._xterm_parser"} < found.pop("textual_internals.py")
    assert found == {}


def test_only_the_minor_version_that_is_tested_is_allowed():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (allowed,) = (each for each in project["dependencies"] if each.startswith("textual"))
    major, minor = map(int, version("textual").split(".")[:2])
    assert re.fullmatch(rf"textual>={major}\.{minor}\.\d+,<{major}\.{minor + 1}", allowed)

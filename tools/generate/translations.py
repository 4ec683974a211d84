"""Bring each language's catalogue up to date with the source, and compile it: python -m tools.generate.translations

For a new language, add it to `LANGUAGES` in bezique_tui/i18n/__init__.py. This then makes its empty catalogue.
"""

import ast
import io
from pathlib import Path

from babel.messages import Catalog, mofile, pofile

from bezique_rules import Reason
from bezique_rules.formats.record import Fault
from bezique_tui.i18n import CATALOGUES, DOMAIN, LANGUAGES

SOURCE = CATALOGUES.parents[1]
TRANSLATED = [language for language in LANGUAGES if language != "en"]
TRANSLATORS = "_", "tr", "_tr", "N_"
MessageId = str | tuple[str, ...]

CLICK: list[MessageId] = [
    "Usage:",
    "Options",
    "Commands",
    "Positional arguments",
    "Show this message and exit.",
    "Try '{command} {option}' for help.",
    "Error: {message}",
    "Aborted!",
    "Invalid value for {param_hint}: {message}",
    "Missing argument",
    "No such command {name!r}.",
    "No such option {name!r}.",
    "Option {name!r} does not take a value.",
    "{value!r} is not a valid {number_type}.",
    "{value} is not in the range {range}.",
    ("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
    ("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    ("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
]
"""What click itself says; it looks these up in our catalogue."""


def messages() -> list[MessageId]:
    """Babel's own search would pass over those inside an f-string, before Python 3.12."""
    trees = (ast.parse(path.read_bytes()) for path in sorted(SOURCE.rglob("*.py")))
    ids = [found for tree in trees for node in ast.walk(tree) if (found := _message_in(node))]
    return list(dict.fromkeys([*ids, *(each.value for each in (*Reason, *Fault)), *CLICK]))


def _message_in(node: ast.AST) -> MessageId | None:
    match node:
        case ast.Call(
            ast.Name("plural") | ast.Attribute(attr="plural"), [ast.Constant(str(one)), ast.Constant(str(many)), *_]
        ):
            return one, many
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(text)), *_]) if name in TRANSLATORS:
            return text
    return None


def path_of(language: str) -> Path:
    return CATALOGUES / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    data = io.BytesIO()
    mofile.write_mo(data, catalogue)
    return data.getvalue()


def update(path: Path, language: str, ids: list[MessageId]) -> list[MessageId]:
    """Write and compile a catalogue of these messages, keeping its translations. Gives those that have none."""
    new = Catalog(language, DOMAIN, project="Bezique", version="1", fuzzy=False)
    new.header_comment = f"# Bezique in {new.locale.english_name}."
    old = read(path) if path.exists() else Catalog()
    if path.exists():
        new.mime_headers = old.mime_headers
    for message_id in ids:
        known = old.get(message_id)
        new.add(message_id, known.string if known else None)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, new, width=118, sort_output=True)
    path.with_suffix(".mo").write_bytes(compiled(written := read(path)))
    return [message.id for message in written if message.id and not all(message.string or [""])]


def main() -> None:
    ids = messages()
    for language in TRANSLATED:
        missing = update(path_of(language), language, ids)
        print(f"{path_of(language)}: {len(ids)} messages, {len(missing)} not translated", *missing, sep="\n")


if __name__ == "__main__":
    main()

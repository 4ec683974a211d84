"""Bring the Swedish catalogue up to date with the source, and compile it: python -m tools.translations"""

import io
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

from bezique_rules import Reason
from bezique_rules.formats.record import Fault
from bezique_tui.i18n import CATALOGUES, DOMAIN

SOURCE = CATALOGUES.parents[1]
CATALOGUE = CATALOGUES / "sv" / "LC_MESSAGES" / f"{DOMAIN}.po"
COMPILED = CATALOGUE.with_suffix(".mo")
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
    found = extract_from_dir(SOURCE, keywords={"_": None, "tr": None, "N_": None, "plural": (1, 2)})
    ids: list[MessageId] = [tuple(filter(None, each[2])) if isinstance(each[2], tuple) else each[2] for each in found]
    return list(dict.fromkeys([*ids, *(each.value for each in (*Reason, *Fault)), *CLICK]))


def read(path: Path = CATALOGUE) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, locale="sv")


def compiled(catalogue: Catalog) -> bytes:
    data = io.BytesIO()
    mofile.write_mo(data, catalogue)
    return data.getvalue()


def main() -> None:
    old = read()
    new = Catalog("sv", DOMAIN, "# Bezique in Swedish.", fuzzy=False)
    new.mime_headers = old.mime_headers
    for message_id in messages():
        known = old.get(message_id)
        new.add(message_id, known.string if known else None)
    with CATALOGUE.open("wb") as file:
        pofile.write_po(file, new, width=118, sort_output=True)
    COMPILED.write_bytes(compiled(read()))
    missing = [message.id for message in new if message.id and not all(message.string or [""])]
    print(f"{len(new)} messages, {len(missing)} not translated", *missing, sep="\n")


if __name__ == "__main__":
    main()

"""Writes the page's types from the host's: python -m tools.generate.page_types

Every struct in `house/` and `web/` gets one, and so does all that they hold. The types of `bezique_tui/a/b.py` go to
`bezique_tui/web/types/a/b.d.ts`, which a script names as "host/a/b".
"""

from __future__ import annotations

import json
import pkgutil
import shutil
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from itertools import chain
from pathlib import Path

import msgspec
from msgspec import inspect

from bezique_tui import house, web
from bezique_tui.house.page.sentences import CardPart

TYPES = Path(web.__file__).with_name("types")
HEADING = "// Written by `python -m tools.generate.page_types`."
TEXT = "export type Text = string | (string | CardPart)[];"
Record = inspect.StructType | inspect.DataclassType | inspect.TypedDictType


def structs_of_the_web() -> Iterator[type]:
    modules = (pkgutil.walk_packages(package.__path__, f"{package.__name__}.") for package in (house, web))
    for found in chain(*modules):
        for value in vars(import_module(found.name)).values():
            if isinstance(value, type(msgspec.Struct)) and value.__module__ == found.name:
                yield value


def place_of(kind: type) -> str:
    return kind.__module__.removeprefix("bezique_tui.").replace(".", "/")


class Declarations:
    """By place, and then by name."""

    def __init__(self) -> None:
        self.places: dict[str, dict[str, str]] = defaultdict(dict)
        self.places[place_of(CardPart)]["Text"] = TEXT

    def declare(self, record: Record) -> None:
        name, place = record.cls.__name__, place_of(record.cls)
        if name in self.places[place]:
            return
        self.places[place][name] = ""  # it may hold itself
        fields = [f"  {field.encode_name}: {self.type_of(field.type, place)};\n" for field in record.fields]
        if isinstance(record, inspect.StructType) and record.tag is not None:
            fields.insert(0, f"  {record.tag_field}: {json.dumps(record.tag)};\n")
        self.places[place][name] = f"export type {name} = {{\n{''.join(fields)}}};"

    def type_of(self, kind: inspect.Type, place: str) -> str:
        def named(name: str, home: str) -> str:
            return name if home == place else f'import("host/{home}").{name}'

        match kind:
            case inspect.StructType() | inspect.DataclassType() | inspect.TypedDictType():
                self.declare(kind)
                return named(kind.cls.__name__, place_of(kind.cls))
            case inspect.Metadata(extra_json_schema={"title": "Key"}):
                return "string"
            case inspect.BytesType():
                return "string"
            case inspect.Metadata():
                return self.type_of(kind.type, place)
            case inspect.StrType():
                return named("Text", place_of(CardPart))
            case inspect.IntType() | inspect.FloatType():
                return "number"
            case inspect.BoolType():
                return "boolean"
            case inspect.NoneType():
                return "null"
            case inspect.AnyType() | inspect.RawType() | inspect.CustomType():
                return "unknown"
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in kind.cls)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(self.type_of(each, place) for each in kind.types))
            case inspect.TupleType():
                return f"[{', '.join(self.type_of(each, place) for each in kind.item_types)}]"
            case inspect.CollectionType():
                return f"Array<{self.type_of(kind.item_type, place)}>"
            case inspect.DictType():
                return f"{{ [key: string]: {self.type_of(kind.value_type, place)} }}"
        raise TypeError(f"The page has no type for {kind}, in {place}.")


def type_files() -> dict[Path, str]:
    declarations = Declarations()
    for record in inspect.multi_type_info(list(structs_of_the_web())):
        declarations.type_of(record, "")
    return {
        TYPES / f"{place}.d.ts": "\n".join([HEADING, *(types[name] for name in sorted(types)), ""])
        for place, types in declarations.places.items()
    }


def main() -> None:
    files = type_files()
    shutil.rmtree(TYPES, ignore_errors=True)
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

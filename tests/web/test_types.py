from tools.generate.page_types import TYPES, type_files


def test_the_pages_types_are_those_of_the_hosts_structs():
    written = {path: path.read_text(encoding="utf-8") for path in TYPES.rglob("*.d.ts")}
    assert written == type_files(), "run: python -m tools.generate.page_types"

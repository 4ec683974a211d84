"""The README and the manual point only at what is there."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE_PATH = re.compile(r"`([\w./-]+(?:/|\.py|\.js|\.t?css|\.toml))`")
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def text(page):
    return page.read_text(encoding="utf-8")


def links(page):
    """Each as its file and its anchor."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in targets]


def anchors(page):
    prose = re.sub(r"```.*?```", "", text(page), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_python_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", text(ROOT / "docs" / "development" / "python.md"), re.DOTALL)[1], {})
    reason, scores = capsys.readouterr().out.splitlines()
    assert reason == "MUST_PLAY"
    assert sum(map(int, re.findall(r"\d+", scores))) >= 170


@every_page
def test_every_link_and_picture_is_there(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file.name, anchor) for file, anchor in links(page) if anchor and anchor not in anchors(file)] == []


@every_page
def test_every_source_file_and_tool_is_there(page):
    tools = [ROOT.joinpath(*module.split(".")) for module in re.findall(r"python -m (tools[\w.]+)", text(page))]
    assert [tool for tool in tools if not (tool.is_dir() or tool.with_suffix(".py").exists())] == []
    paths = SOURCE_PATH.findall(text(page))
    assert [path for path in paths if not ((ROOT / path).exists() or (ROOT / "bezique_tui" / path).exists())] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {file for file, _ in links(ROOT / "README.md")} == set()


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in links(page)}
    assert set((ROOT / "screenshots").glob("*.png")) - shown == set()

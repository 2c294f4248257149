import re
from pathlib import Path

import pytest

from maquinita.cli.parser import COMMANDS

PROJECT = Path(__file__).parents[2]
PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md"), *PROJECT.glob("hardware/**/*.md")])


def prose(page):
    return re.sub(r"^ *```.*?^ *```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def test_the_readme_leads_to_every_page():
    linked = prose(PROJECT / "README.md") + prose(PROJECT / "README.es.md")
    assert [page.name for page in PROJECT.glob("docs/*.md") if f"(docs/{page.name})" not in linked] == []


def test_the_manual_has_every_command():
    manual = prose(PROJECT / "docs/console.md")
    assert [name for name in COMMANDS if not re.search(rf"`{name}[` ]", manual)] == ["menu"]


def test_the_example_in_the_kit_s_reference_runs():
    code = re.search(r"```python\n(.*?)```", (PROJECT / "docs/kit.md").read_text("utf-8"), re.DOTALL)[1]
    names = {}
    exec(code, names)
    assert names["play"].tick == 1

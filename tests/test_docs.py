"""The manual holds together: links and anchors resolve, and nothing is out of reach."""

import re

import pytest

from locations import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them from headings."""
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.+)", prose(page), re.M)}


def links(page):
    """Each relative link and picture, as (file, anchor)."""
    for target in re.findall(r'(?:\]\(|src=")([^)"\s]+)', prose(page)):
        if not re.match(r"[a-z]+:", target):
            path, _, anchor = target.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_resolve(page):
    assert [f"{file}#{anchor}" for file, anchor in links(page)
            if not file.exists() or anchor and anchor not in anchors(file)] == []


def test_the_index_has_every_page():
    index = ROOT / "docs/README.md"
    assert set(PAGES[1:]) - {index} - {file for file, _ in links(index)} == set()


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in links(page)}
    assert set((ROOT / "docs/pictures").iterdir()) - shown == set()


def test_pages_that_the_source_names_exist():
    files = [file for folder in "bot deploy render rules store tests".split()
             for file in (ROOT / folder).rglob("*") if file.is_file() and file.suffix != ".pyc"]
    named = {name.decode() for file in files
             for name in re.findall(rb"\bdocs/[\w/-]+\.md", file.read_bytes())}
    assert named and {name for name in named if not (ROOT / name).exists()} == set()

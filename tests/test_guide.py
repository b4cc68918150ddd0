"""The players' guide is whole in both languages, and its links and pictures lead somewhere."""

import re

import pytest

from karczma.app.tools import TOOLS
from karczma.messages import LANGUAGES, catalogue
from karczma.resources import site_dir

GUIDE = site_dir() / "guide"
TEXTS = {path.stem: path.read_text(encoding="utf-8") for path in GUIDE.glob("*.md")}
CHAPTERS = re.findall(r"\(#/guide/(\w+)\)", TEXTS["index.en"])


def outline(text):
    return re.findall(r"^#+(?= )", re.sub(r"```.*?```", "", text, flags=re.DOTALL), flags=re.MULTILINE)


def test_the_index_lists_every_chapter_in_both_languages():
    assert re.findall(r"\(#/guide/(\w+)\)", TEXTS["index.pl"]) == CHAPTERS
    assert TEXTS.keys() == {f"{name}.{language}" for name in ("index", *CHAPTERS) for language in LANGUAGES}


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_a_chapter_has_one_title_and_the_same_sections_in_both_languages(chapter):
    polish, english = (outline(TEXTS[f"{chapter}.{language}"]) for language in LANGUAGES)
    assert polish == english
    assert (english[0], english.count("#")) == ("#", 1)


def test_links_and_pictures_lead_somewhere():
    targets = {target for text in TEXTS.values() for target in re.findall(r"\]\(([^)\s]+)\)", text)}
    scripts = "".join(path.read_text(encoding="utf-8") for path in (site_dir() / "js").rglob("*.js"))
    targets |= {f"#/guide/{chapter}" for chapter in re.findall(r'guideLink\("(\w+)"', scripts)}
    pages = {
        f"#/{route}"
        for route in (
            "",
            "about",
            "book",
            "screen",
            "guide",
            "fight/bestiary",
            "maze/puzzles",
            "scoundrel/expedition",
            *TOOLS,
            *(f"guide/{name}" for name in CHAPTERS),
        )
    }
    pictures = {f"pictures/{path.name}" for path in (GUIDE / "pictures").iterdir()}
    assert {
        target.partition("?")[0] for target in targets if not target.startswith("gi:")
    } <= pages | pictures
    assert pictures <= targets


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bold_name_is_what_the_page_calls_it(language):
    """Bold marks a control or a term of the page. A lead-in, which ends in a stop or a colon, is left alone."""
    forms = (
        form
        for message in catalogue(language).values()
        for form in ([message] if isinstance(message, str) else message.values())
    )
    said = {_words(form) for form in forms}
    bold = {
        (chapter, name)
        for chapter in {"index", *CHAPTERS} - {"glossary"}
        for name in re.findall(r"\*\*(.+?)\*\*", " ".join(TEXTS[f"{chapter}.{language}"].split()))
        if not name.endswith((".", ":", "?"))
    }
    assert len(bold) > 50
    assert sorted((chapter, name) for chapter, name in bold if _words(name) not in said) == []


def _words(text):
    return " ".join(re.findall(r"[^\W\d]+", re.sub(r"\{.*?\}", "", text))).casefold()

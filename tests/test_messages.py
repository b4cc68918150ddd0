"""No message is missing in either language."""

import ast
import json
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

import karczma
from karczma.messages import LANGUAGES, catalogue, plural_form, translate
from karczma.resources import site_dir

PLACEHOLDER = re.compile(r"\{(?:([\w.]+)\*)?(\w+)\}")
FORMS = {"pl": {"one", "few", "many"}, "en": {"one", "other"}}
PYTHON = {path: path.read_text(encoding="utf-8") for path in Path(karczma.__file__).parent.rglob("*.py")}
SCRIPTS = "\n".join(path.read_text(encoding="utf-8") for path in (site_dir() / "js").rglob("*.js"))


def texts(message):
    return [message] if isinstance(message, str) else list(message.values())


def placeholders(message):
    return {name for text in texts(message) for _, name in PLACEHOLDER.findall(text)}


@cache
def refusals_in_python():
    """Each code that is raised, with the names of its values (None where they are not written out)."""
    trees = [ast.parse(source) for source in PYTHON.values()]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    kinds = {"Refusal"} | {
        node.name
        for node in nodes
        if isinstance(node, ast.ClassDef) and "Refusal" in map(ast.unparse, node.bases)
    }
    found = []
    for node in nodes:
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in kinds and node.args:
            first = node.args[0]
            names = {keyword.arg for keyword in node.keywords}
            for code in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
                if isinstance(code, ast.Constant):
                    found.append((code.value, None if None in names else names))
    return found


def test_both_languages_have_the_same_messages_with_the_same_values():
    polish, english = catalogue("pl"), catalogue("en")
    assert polish.keys() == english.keys()
    differing = [
        key
        for key in polish
        if placeholders(polish[key]) - {"count"} != placeholders(english[key]) - {"count"}
    ]
    assert differing == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_message_stands_once_with_all_its_plural_forms(language):
    files = (site_dir() / "messages").glob(f"*.{language}.json")
    pairs = [pair for path in files for pair in json.loads(path.read_bytes(), object_pairs_hook=list)]
    assert [key for key, times in Counter(key for key, _ in pairs).items() if times > 1] == []
    messages = catalogue(language)
    assert [
        key for key, text in messages.items() if isinstance(text, dict) and set(text) != FORMS[language]
    ] == []
    assert [key for key, message in messages.items() if not all(texts(message))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_error_code_has_words_and_gets_the_values_that_they_name(language):
    messages = catalogue(language)
    raised = [
        *refusals_in_python(),
        *((code, None) for code in re.findall(r'new Refusal\("([\w.]+)"', SCRIPTS)),
    ]
    assert len(raised) > 50
    assert [code for code, _ in raised if f"error.{code}" not in messages] == []
    assert [
        code
        for code, names in raised
        if names is not None and placeholders(messages[f"error.{code}"]) - names
    ] == []


def test_every_message_that_the_code_names_exists():
    python = "\n".join(PYTHON.values())
    named = re.findall(r'\bt\(\s*"([\w.-]+)"', SCRIPTS)
    named += re.findall(r'(?:Report\(|translate\([\w.()]+,)\s*"([\w.-]+)"', python)
    assert len(named) > 50
    assert [key for key in named if key not in catalogue("pl")] == []
    stems = re.findall(r"\bt\(\s*`([\w.-]+)\$", SCRIPTS)
    stems += [
        stem for message in catalogue("pl").values() for stem, _ in PLACEHOLDER.findall(texts(message)[0])
    ]
    assert [stem for stem in stems if not any(key.startswith(stem) for key in catalogue("pl"))] == []


def test_polish_plurals():
    forms = {count: plural_form("pl", count) for count in (0, 1, 2, 4, 5, 12, 14, 21, 22, 112, 1002)}
    assert [count for count, form in forms.items() if form == "few"] == [2, 4, 22, 1002]
    assert [count for count, form in forms.items() if form == "one"] == [1]
    assert translate("pl", "files.set_aside", {"count": 5}) == "5 nieczytelnych zapisów odłożono na bok."


def test_a_value_may_name_another_message_but_is_never_filled_in_itself():
    assert translate("en", "files.go_there", {"page": "maze"}) == "Go to: Maze"
    assert translate("en", "cli.built", {"folder": "{folder}"}) == "The site is in {folder}"

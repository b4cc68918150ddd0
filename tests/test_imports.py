"""No module imports itself by way of others. `prepare` raises with the circle that it finds."""

import re
from graphlib import TopologicalSorter

import grimp

from karczma.resources import site_dir


def assert_no_circle(imports):
    assert sum(map(len, imports.values())) > len(imports), "the imports were not found"
    TopologicalSorter(imports).prepare()


def test_python_has_no_circle_of_imports():
    graph = grimp.build_graph("karczma", exclude_type_checking_imports=True, cache_dir=None)
    assert_no_circle({module: graph.find_modules_directly_imported_by(module) for module in graph.modules})


def test_the_page_has_no_circle_of_imports():
    def imported_by(script):
        source = re.sub(r"/\*\*.*?\*/", "", script.read_text(encoding="utf-8"), flags=re.DOTALL)
        names = re.findall(r'(?: from |import\()"(\.[^"]+)"', source)
        return {(script.parent / name).resolve() for name in names}

    assert_no_circle({script.resolve(): imported_by(script) for script in (site_dir() / "js").rglob("*.js")})

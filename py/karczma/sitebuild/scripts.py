"""Joins the page's modules: one script for the shell, and others that are fetched when a page is opened."""

import json
import posixpath
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from karczma.resources import site_dir
from karczma.sitebuild.cache import Files, read_folder, write_folder
from karczma.sitebuild.constants import constant_modules
from karczma.sitebuild.downloads import npm_packages
from karczma.sitebuild.esbuild import run_esbuild

JSX = ("--loader:.js=jsx", "--jsx=automatic", "--jsx-import-source=preact")
BUNDLE = ("--bundle", "--format=esm", "--minify-syntax", *JSX)
MAIN = "js/shell/main.js"
WORKER = "js/worker/main.js"
# 3rd party: npm preact, @preact/signals, uqr
LIBRARIES = ("preact", "preact/hooks", "preact/jsx-runtime", "@preact/signals", "@preact/signals-core", "uqr")
LAZY_IMPORT = re.compile(r'import\("(\.[^"]+)"\)')
PAGE = re.compile(r"js/\w+/page\.js")
JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
# A piece that several pages use goes with the shell if it is smaller than this, rather than be a request of its own.
SMALL_BYTES = 12_000
PICTURE_BYTES = 2_000


@dataclass(frozen=True)
class PageScripts:
    files: Files
    # One file, which shares nothing with the page's.
    worker: bytes
    # For the HTML to hold.
    preload: str
    # What `main.js` imports.
    shell: list[str]
    # For each route, what it needs besides.
    pages: dict[str, list[str]]
    # For each route, the folders of `site/js/` that it draws with.
    folders: dict[str, set[str]]


class _Pieces:
    """What esbuild makes of the page's modules: a file for each set of entry points that share code."""

    def __init__(self, folder: Path, sources: Files) -> None:
        write_folder(folder, sources)
        run_esbuild(folder, MAIN, *BUNDLE, "--splitting", "--outdir=out", "--metafile=meta.json")
        meta = json.loads((folder / "meta.json").read_bytes())
        self.inputs, self.outputs = meta["inputs"], meta["outputs"]
        self.files = {name: (folder / name).read_bytes() for name in self.outputs}
        self.entries = {out["entryPoint"]: name for name, out in self.outputs.items() if "entryPoint" in out}
        self.shell = self._with_imports([self.entries[MAIN]])
        self.starts = {source.split("/")[1]: [source] for source in self.entries if PAGE.fullmatch(source)}

    def _with_imports(self, pieces: Iterable[str]) -> set[str]:
        return _reach(self.outputs, pieces, lambda link: link["kind"] != "dynamic-import")

    def beyond_shell(self, sources: Iterable[str]) -> set[str]:
        return self._with_imports(self.entries[source] for source in sources) - self.shell

    def small_shared_modules(self) -> list[str]:
        uses = Counter(piece for sources in self.starts.values() for piece in self.beyond_shell(sources))
        small = (piece for piece, pages in uses.items() if pages > 1 and self._weight(piece) < SMALL_BYTES)
        return sorted(module for piece in small for module in self.outputs[piece]["inputs"])

    def _weight(self, piece: str) -> int:
        """With what it imports, and the illustrations that will be added to them."""
        script = b"".join(self.files[name] for name in self._with_imports([piece]) - self.shell)
        return len(script) + PICTURE_BYTES * script.count(b'"gi:')


def page_scripts() -> PageScripts:
    sources = _sources()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        main = sources[MAIN] + b"".join(
            _import_line(MAIN, name) for name in _Pieces(folder, sources).small_shared_modules()
        )
        pieces = _Pieces(folder, {MAIN: main})
        preload = run_esbuild(folder, "js/shell/preload.js", "--bundle", "--minify-syntax").decode().strip()
        worker = run_esbuild(folder, WORKER, *BUNDLE)

    def names(found: Iterable[str]) -> list[str]:
        return sorted(map(posixpath.basename, found))

    vignettes = [source for source in pieces.entries if source.endswith("/vignette.js")]
    starts = pieces.starts | {"hall": pieces.starts["hall"] + vignettes}
    return PageScripts(
        files={posixpath.basename(name): script for name, script in pieces.files.items()},
        worker=worker,
        preload=preload,
        shell=names(pieces.shell - {pieces.entries[MAIN]}),
        pages={route: names(pieces.beyond_shell(starts[route])) for route in sorted(starts)},
        folders={route: _folders_drawn_with(pieces.inputs, start) for route, start in pieces.starts.items()},
    )


def _sources() -> Files:
    """A tree of its own, so that a checkout and an installed package give the same bytes."""
    sources = read_folder(site_dir(), "js/**/*.js")
    lazy = {
        posixpath.normpath(f"{name}/../{target}")
        for name, source in sources.items()
        for target in LAZY_IMPORT.findall(JSDOC.sub("", source.decode()))
    }
    # esbuild would cut the shell into a piece for each set of pages that uses it, and a page into one for each
    # set of its dialogs. Each piece is a request, so what is fetched late is made to import what came before it.
    for name in lazy & sources.keys():
        page = f"js/{name.split('/')[1]}/page.js"
        is_part_of_page = page in sources and posixpath.basename(name) != "vignette.js" and name != page
        for earlier in (MAIN, page) if is_part_of_page else (MAIN,):
            sources[name] += _import_line(name, earlier)
    packages = constant_modules()
    for library in LIBRARIES:
        for pattern in ("package.json", "dist/*js"):
            packages |= read_folder(npm_packages() / library, pattern, f"{library}/")
    return sources | {f"node_modules/{name}": content for name, content in packages.items()}


def _import_line(importer: str, name: str) -> bytes:
    return f'\nimport "./{posixpath.relpath(name, posixpath.dirname(importer))}";\n'.encode()


def _folders_drawn_with(inputs: dict[str, Any], sources: list[str]) -> set[str]:
    def follows(link: dict[str, str]) -> bool:
        return not re.match(r"js/shell/|js/tools\.js|js/\w+/tool\.js|node_modules/", link["path"])

    return {name.split("/")[1] for name in _reach(inputs, sources, follows)}


def _reach(graph: dict[str, Any], starts: Iterable[str], follows: Callable[[Any], bool]) -> set[str]:
    found, waiting = set(), list(starts)
    while waiting:
        name = waiting.pop()
        if name not in found and name in graph:
            found.add(name)
            waiting += [link["path"] for link in graph[name]["imports"] if follows(link)]
    return found

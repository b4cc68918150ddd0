"""Joins the page's modules: one script for the shell, and others that are fetched when a page is opened."""

import json
import posixpath
import re
import tempfile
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
JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
# Small modules that several pages use. They go with the shell, or each would be a request of its own.
COMMON = (
    "js/shell/files/",
    "js/shell/python/",
    "js/shell/ui/",
    "js/shell/sound.js",
    "js/game/motion.js",
    "js/game/scene.js",
)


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


def page_scripts() -> PageScripts:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_folder(folder, _sources())
        run_esbuild(folder, MAIN, *BUNDLE, "--splitting", "--outdir=out", "--metafile=meta.json")
        preload = run_esbuild(folder, "js/shell/preload.js", "--bundle", "--minify-syntax").decode().strip()
        worker = run_esbuild(folder, WORKER, *BUNDLE)
        files, meta = read_folder(folder / "out"), json.loads((folder / "meta.json").read_bytes())
    outputs, inputs = meta["outputs"], meta["inputs"]
    entries = {output["entryPoint"]: name for name, output in outputs.items() if "entryPoint" in output}

    def needed(sources: Iterable[str]) -> set[str]:
        found = _reach(
            outputs, map(entries.__getitem__, sources), lambda link: link["kind"] != "dynamic-import"
        )
        return {posixpath.basename(name) for name in found}

    shell = needed([MAIN])
    starts = {
        source.split("/")[1]: [source] for source in entries if re.fullmatch(r"js/\w+/page\.js", source)
    }
    folders = {route: _folders_drawn_with(inputs, sources) for route, sources in starts.items()}
    starts["hall"] += [source for source in entries if source.endswith("/vignette.js")]
    pages = {route: sorted(needed(sources) - shell) for route, sources in sorted(starts.items())}
    return PageScripts(files, worker, preload, sorted(shell - {"main.js"}), pages, folders)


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
    sources[MAIN] += b"".join(_import_line(MAIN, name) for name in sources if name.startswith(COMMON))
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

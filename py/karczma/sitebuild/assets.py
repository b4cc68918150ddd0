"""What the page takes from third-party packages: the illustrations it names, the typeface, the licences."""

import json
import re
from collections.abc import Iterable
from functools import cache

from karczma.errors import Refusal
from karczma.resources import site_dir
from karczma.sitebuild.archives import read_zip
from karczma.sitebuild.cache import Files, read_folder
from karczma.sitebuild.downloads import browser_wheels, npm_packages
from karczma.sitebuild.node import converted

EMBLEM = "gi:beer-stein"


@cache
def _illustrations() -> dict[str, dict[str, str]]:
    # 3rd party: npm @iconify-json/game-icons
    return dict(json.loads((npm_packages() / "@iconify-json/game-icons/icons.json").read_bytes())["icons"])


def outline(name: str) -> str:
    if name[3:] not in _illustrations():
        raise Refusal("build.unknown_icon", name=name)
    # Each outline starts from the origin, so that a relative first move keeps its place.
    return "M0 0".join(re.findall(r' d="([^"]+)"', _illustrations()[name[3:]]["body"]))


def with_outlines(scripts: Files, shell: Iterable[str]) -> Files:
    """Each script brings the illustrations that it names as `"gi:<name>"`, unless the shell has them."""
    named = {
        name: {found.decode() for found in re.findall(rb'"(gi:[a-z0-9-]+)"', script)}
        for name, script in scripts.items()
    }
    in_shell = {picture for name in shell for picture in named[name]}
    files = dict(scripts)
    for name, pictures in named.items():
        if own := sorted(pictures if name in shell else pictures - in_shell):
            outlines = json.dumps({picture: outline(picture) for picture in own})
            files[name] = f"Object.assign(globalThis.OUTLINES??={{}},{outlines});\n".encode() + scripts[name]
    return files


def _emblem(side: int, corner: int, scale: float) -> bytes:
    margin = round(256 * (1 - scale))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}" viewBox="0 0 512 512">'
        f'<rect width="512" height="512" rx="{corner}" fill="#2b1a0f"/><path fill="#efc266" '
        f'transform="translate({margin} {margin}) scale({scale})" d="{outline(EMBLEM)}"/></svg>'
    ).encode()


def app_icons() -> Files:
    """The large PNGs are square, with a wide margin: phones cut them to a shape of their own.

    The tab's is a PNG too, since Chromium draws an SVG there on the page's own thread.
    """
    squares = {f"icon-{side}.svg": _emblem(side, 0, 0.6) for side in (180, 192, 512)}
    tab = {"icon-64.svg": _emblem(64, 96, 0.66)}
    return {"icon.svg": _emblem(512, 96, 0.66), **converted("rasterise.mjs", squares | tab)}


def fonts() -> Files:
    # 3rd party: npm @fontsource-variable/alegreya, @fontsource/alegreya-sc
    text, capitals = (
        npm_packages() / "@fontsource-variable/alegreya",
        npm_packages() / "@fontsource/alegreya-sc",
    )
    return read_folder(text / "files", "alegreya-latin-*.woff2", "fonts/") | read_folder(
        capitals / "files", "alegreya-sc-latin-*700-normal.woff2", "fonts/"
    )


def licences() -> Files:
    files = read_folder(site_dir(), "licences/*")
    files["licences/alegreya.txt"] = (npm_packages() / "@fontsource-variable/alegreya/LICENSE").read_bytes()
    files["licences/uqr.txt"] = (npm_packages() / "uqr/LICENSE").read_bytes()
    files["licences/preact.txt"] = b"\n\n".join(
        (npm_packages() / library / "LICENSE").read_bytes() for library in ("preact", "@preact/signals")
    )
    for name, wheel in read_folder(browser_wheels()).items():
        texts = [
            path.encode() + b"\n\n" + content
            for path, content in read_zip(wheel).items()
            if ".dist-info/licenses/" in path or re.search(r"_vendored/.*LICENSE", path)
        ]
        files[f"licences/{name.partition('-')[0]}.txt"] = b"\n\n\n".join(texts)
    return files

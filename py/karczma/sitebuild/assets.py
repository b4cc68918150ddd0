"""What the page takes from third-party packages: the illustrations it names, the typeface, the licences."""

import json
import re
from collections.abc import Iterable

from karczma.errors import Refusal
from karczma.resources import site_dir
from karczma.sitebuild.archives import read_zip
from karczma.sitebuild.cache import Files, read_folder
from karczma.sitebuild.downloads import browser_wheels, npm_packages

EMBLEM = "gi:beer-stein"


def icon_paths(scripts: Iterable[bytes]) -> dict[str, str]:
    """The outline of every illustration that a script names as `"gi:<name>"`."""
    # 3rd party: npm @iconify-json/game-icons
    collection = json.loads((npm_packages() / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    names = {name.decode() for script in scripts for name in re.findall(rb'"(gi:[a-z0-9-]+)"', script)}
    paths = {}
    for name in sorted(names | {EMBLEM}):
        if name[3:] not in collection:
            raise Refusal("build.unknown_icon", name=name)
        # Each outline starts from the origin, so that a relative first move keeps its place.
        paths[name] = "M0 0".join(re.findall(r' d="([^"]+)"', collection[name[3:]]["body"]))
    return paths


def emblem(paths: dict[str, str]) -> bytes:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">'
        '<rect width="512" height="512" rx="96" fill="#2b1a0f"/>'
        f'<path fill="#efc266" transform="translate(87 87) scale(.66)" d="{paths[EMBLEM]}"/></svg>'
    ).encode()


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
    for name, wheel in read_folder(browser_wheels()).items():
        texts = [
            path.encode() + b"\n\n" + content
            for path, content in read_zip(wheel).items()
            if ".dist-info/licenses/" in path or re.search(r"_vendored/.*LICENSE", path)
        ]
        files[f"licences/{name.partition('-')[0]}.txt"] = b"\n\n\n".join(texts)
    return files

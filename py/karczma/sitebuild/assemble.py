"""Puts the static site together.

All but the entry files sit in two folders named by their content, so no page can mix two builds.
"""

import base64
import hashlib
import json
import re
import shutil
from pathlib import Path

from karczma import __version__
from karczma.errors import Refusal
from karczma.messages import LANGUAGES, catalogue
from karczma.resources import site_dir
from karczma.sitebuild import assets
from karczma.sitebuild.cache import Files, digest, write_folder
from karczma.sitebuild.guide import guide_files
from karczma.sitebuild.runtime import CORE_WHEEL, STDLIB, core_wheel, package_list, runtime_files
from karczma.sitebuild.scripts import page_scripts
from karczma.sitebuild.styles import style_sheets
from karczma.sitebuild.textures import textures

BUILD_FOLDER = re.compile(r"(app|runtime)-[0-9a-f]{16}")
# Passed from `app_files` to `site_files`, which writes it into the page.
SCRIPT_LIST = "scripts.json"
# Chromium then compiles a script in the background as it arrives, and not function by function while drawing.
COMPILE_HINT = b"//# allFunctionsCalledOnLoad\n"
SIGNATURE = b'<meta name="application-name" content="Karczma"'


def build_site(folder: Path) -> None:
    index = folder / "index.html"
    try:
        if index.exists() and SIGNATURE not in index.read_bytes():
            raise Refusal("build.foreign_folder", folder=str(folder))
        folder.mkdir(parents=True, exist_ok=True)
        publish(folder, site_files(app_files()))
    except OSError as error:
        raise Refusal("build.cannot_write", path=str(error.filename), detail=str(error.strerror)) from None


def publish(folder: Path, files: Files) -> None:
    """The entry files are written last, and an earlier build's folders are removed after them."""
    write_folder(folder, dict(sorted(files.items(), key=lambda file: "/" not in file[0])))
    current = {name.partition("/")[0] for name in files}
    for child in folder.iterdir():
        if BUILD_FOLDER.fullmatch(child.name) and child.name not in current:
            shutil.rmtree(child)


def app_files() -> Files:
    scripts = page_scripts()
    drawing = assets.with_outlines(scripts.files, scripts.shell) | {"worker.js": scripts.worker}
    return {
        **{name: COMPILE_HINT + script for name, script in drawing.items()},
        **style_sheets(scripts.folders),
        **{f"messages.{language}.json": _json(catalogue(language)) for language in LANGUAGES},
        "guard.js": (site_dir() / "js/shell/guard.js").read_bytes(),
        **assets.fonts(),
        **assets.licences(),
        **textures(),
        **assets.app_icons(),
        **guide_files(),
        CORE_WHEEL: core_wheel(),
        SCRIPT_LIST: _json({"shell": scripts.shell, "pages": scripts.pages, "preload": scripts.preload}),
    }


def site_files(app: Files) -> Files:
    runtime = runtime_files()
    entries = {
        name: (site_dir() / name).read_bytes() for name in ("index.html", "manifest.webmanifest", "sw.js")
    }
    runtime_folder = f"runtime-{digest(runtime)}"
    app_folder = f"app-{digest(app | entries | {runtime_folder: b''})}"
    files = {f"{runtime_folder}/{name}": content for name, content in runtime.items()}
    files |= {f"{app_folder}/{name}": content for name, content in app.items() if name != SCRIPT_LIST}
    scripts = json.loads(app[SCRIPT_LIST])

    description = {
        "version": __version__,
        "app": f"{app_folder}/",
        "runtime": f"{runtime_folder}/",
        "pages": scripts["pages"],
        "lock": package_list(),
        "wheels": {name.rpartition("/")[2].partition("-")[0]: name for name in files if ".whl" in name},
        "sizes": {name: len(files[name]) for name in files if name.endswith((".wasm", STDLIB, CORE_WHEEL))},
    }
    preload = scripts["preload"].encode()
    values = {
        b"{{preload-hash}}": b"sha256-" + base64.b64encode(hashlib.sha256(preload).digest()),
        b"{{preload-script}}": preload,
        b"{{preloads}}": "".join(
            f'<link rel="modulepreload" href="{app_folder}/{name}">' for name in scripts["shell"]
        ).encode(),
        b"{{app}}": app_folder.encode(),
        b"{{build}}": _json(description).replace(b"'", b"&#39;"),
    }
    for name in ("index.html", "manifest.webmanifest"):
        files[name] = entries[name]
        for mark, value in values.items():
            files[name] = files[name].replace(mark, value)
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    files["sw.js"] = (
        b"const BUILD = "
        + _json({"id": app_folder, "page": files["index.html"].decode(), "files": hashes})
        + b";\n"
        + entries["sw.js"]
    )
    return files


def _json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()

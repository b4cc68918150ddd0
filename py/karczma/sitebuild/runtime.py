"""The Python that runs in the browser: Pyodide, a trimmed standard library, micropip, numpy, chardet and our wheel."""

import gzip
import json
import re
import zipfile
from pathlib import Path

from karczma import __version__
from karczma.resources import data_dir, site_dir
from karczma.sitebuild.archives import read_zip, write_wheel, write_zip
from karczma.sitebuild.bytecode import COMPILER, compiled
from karczma.sitebuild.cache import Files, cached_folder, read_folder, write_folder
from karczma.sitebuild.downloads import WHEEL_PINS, browser_wheels, npm_packages

PACKAGE = Path(__file__).parent.parent
# A `.bin` is an uncompressed zip, gzipped as a whole: that is smaller, and the browser inflates it faster than
# Python would. It is not named `.gz`, which some hosts would unpack on the way.
CORE_WHEEL = f"karczma-{__version__}-py3-none-any.whl.bin"

STDLIB = "python_stdlib.bin"
MORE_STDLIB = "python_stdlib_more.bin"

# Needed by none of Pyodide, micropip, numpy, chardet and the core.
UNUSED_STDLIB = re.compile(
    r"(multiprocessing|xml|xmlrpc|_pyrepl|unittest|wsgiref|sqlite3|dbm|zoneinfo|tomllib|venv|ctypes/macholib"
    r"|concurrent/interpreters|email/mime|compression/zstd)/"
    r"|(ssl|bz2|lzma|pdb|bdb|doctest|pydoc|_pyio|_pydatetime|_pydecimal|difflib|pickletools|imaplib|poplib|smtplib|ftplib"
    r"|mailbox|optparse|configparser|trace|plistlib|pstats|profile|cProfile|socketserver|modulefinder|wave"
    r"|http/server|http/cookiejar|http/cookies|logging/handlers|logging/config|compileall|tabnanny|pyclbr)\.py"
    r"|encodings/(?!(__init__|aliases|ascii|cp437|cp125\d|cp852|idna|punycode|iso8859_2|mac_latin2|latin_1|utf_\w+|\w*unicode_escape"
    # chardet looks these up, whatever it is asked for.
    r"|euc_kr|shift_jis|cp037|hz|iso2022_\w+)\.py)"
)
# Needed by micropip and numpy at most, and so fetched with them.
LATER_STDLIB = re.compile(
    r"(email|urllib|http|ctypes|sysconfig)/"
    r"|(tarfile|argparse|pickle|_compat_pickle|ipaddress|platform|uuid|_strptime|mimetypes|gettext|tracemalloc|pprint"
    r"|stringprep|symtable|gzip|quopri|netrc|getpass|webbrowser|cmd|code|timeit|shelve|sched|shlex|runpy|rlcompleter"
    r"|fileinput|filecmp|pty|tty|zipapp|py_compile|getopt|nturl2path|_sysconfigdata.*)\.py"
)
# numpy's own tests, type stubs, C headers and Fortran tools.
UNUSED_IN_WHEELS = re.compile(r".*(/tests/|/f2py/|/_pyinstaller/|/include/|/_examples/|\.(pyi|pxd|a|yaml)$)")
NATIVE_ONLY = re.compile(r"karczma/(cli/|sitebuild/|_site/|_data/|__main__)")


def runtime_files() -> Files:
    """What changes only with the pins, so that an update of the app does not fetch it again."""
    pyodide = npm_packages() / "pyodide"

    def fill(folder: Path) -> None:
        # 3rd party: npm pyodide
        names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
        files = {name.replace(".mjs", ".js"): (pyodide / name).read_bytes() for name in names}
        files |= _stdlib(read_zip((pyodide / "python_stdlib.zip").read_bytes()))
        for name, wheel in read_folder(browser_wheels()).items():
            used = {
                path: content for path, content in read_zip(wheel).items() if not UNUSED_IN_WHEELS.match(path)
            }
            modules = compiled(used, keep_docstrings=True)
            # The worker unpacks the pure wheels itself, and micropip takes only a plain one.
            if name.endswith("-any.whl"):
                files[f"{name}.bin"] = _gzipped(write_wheel(modules, zipfile.ZIP_STORED))
            else:
                files[name] = write_wheel(modules)
        write_folder(folder, files)

    recipe = (Path(__file__), COMPILER, WHEEL_PINS, pyodide / "package.json")
    return read_folder(cached_folder("runtime", {path.name: path.read_bytes() for path in recipe}, fill))


def package_list() -> object:
    """Pyodide's lock file, less the hundreds of packages that are not here."""
    return json.loads((npm_packages() / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}


def _gzipped(archive: bytes) -> bytes:
    return gzip.compress(archive, mtime=0)


def _stdlib(stock: Files) -> Files:
    used = {name: content for name, content in stock.items() if not UNUSED_STDLIB.match(name)}
    # Pyodide builds its C functions' signatures from its own docstrings.
    own = {name: used.pop(name) for name in list(used) if name.startswith(("pyodide/", "_pyodide/"))}
    modules = compiled(used, keep_docstrings=False) | compiled(own, keep_docstrings=True)
    later = {name: modules.pop(name) for name in list(modules) if LATER_STDLIB.match(name)}
    parts = {STDLIB: modules, MORE_STDLIB: later}
    return {name: _gzipped(write_zip(part, zipfile.ZIP_STORED)) for name, part in parts.items()}


def core_wheel() -> bytes:
    """The rules, `app`, the data and the messages, from the package as it is installed."""
    sources = read_folder(PACKAGE, "**/*.py", "karczma/")
    files = compiled(
        {name: sources[name] for name in sources if not NATIVE_ONLY.match(name)}, keep_docstrings=False
    )
    files |= read_folder(data_dir(), prefix="karczma/_data/")
    files |= read_folder(site_dir(), "messages/*.json", "karczma/_site/")
    info = f"karczma-{__version__}.dist-info"
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: karczma\nVersion: {__version__}\n".encode()
    files[f"{info}/WHEEL"] = (
        b"Wheel-Version: 1.0\nGenerator: karczma\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    return _gzipped(write_wheel(files, zipfile.ZIP_STORED))

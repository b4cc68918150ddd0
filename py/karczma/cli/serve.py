"""`karczma serve`"""

import argparse
import tempfile
import threading
import webbrowser
from pathlib import Path

from karczma.cli.console import language, whole_number
from karczma.messages import translate
from karczma.sitebuild.assemble import build_site
from karczma.sitebuild.server import listen

# The browser keeps saves per port, so the default must never change.
DEFAULT_PORT = 8642


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=whole_number(0, 65535),
        default=DEFAULT_PORT,
        help=f"default {DEFAULT_PORT}; 0 is any free one",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")


def run(options: argparse.Namespace) -> int:
    with (
        tempfile.TemporaryDirectory(prefix="karczma-") as folder,
        listen(Path(folder), options.port) as server,
    ):
        print(translate(language(), "cli.building"), flush=True)
        build_site(Path(folder))
        address = f"http://127.0.0.1:{server.server_port}/"
        print(translate(language(), "cli.serving", {"address": address}), flush=True)
        if not options.no_open:
            # A text-mode browser would block here, before anything is served.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve_forever()
    return 0

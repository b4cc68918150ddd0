"""Runs each area's `measure(browser, host)`, which yields figures. Exits with 1 if one misses its limit."""

import importlib
import sys
from pathlib import Path

from tests.browser.harness import running_site

AREAS = sorted(
    {path.stem for path in Path(__file__).parent.glob("*.py")}
    - {"__init__", "__main__", "measuring", "slow_line"}
)


def main(areas):
    if unknown := set(areas) - set(AREAS):
        sys.exit(f"No such area: {', '.join(unknown)}. There are: {', '.join(AREAS)}.")
    missed = False
    with running_site() as (browser, host):
        print(f"Chromium {browser.version}")
        for area in areas or AREAS:
            print(f"\n| {area} | Measured | Limit |\n|---|---|---|")
            for figure in importlib.import_module(f"karczma_tools.bench.{area}").measure(browser, host):
                limit = "" if figure.at_most is None else f"{figure.at_most:,g} {figure.unit}".strip()
                value = (
                    f"{figure.value:,.0f}"
                    if figure.value >= 20
                    else f"{figure.value:.2f}".rstrip("0").rstrip(".")
                )
                print(
                    f"| {figure.name} | {value} {figure.unit} | {limit}{' MISSED' * figure.missed} |",
                    flush=True,
                )
                missed |= figure.missed
            for context in browser.contexts:
                context.close()
    return int(missed)


sys.exit(main(sys.argv[1:]))

"""Runs the areas, in turns with another revision if one is named. Exits with 1 if a figure misses its limit."""

import argparse
import importlib
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from karczma_tools.bench.measuring import Figure, Site
from karczma_tools.releases import build_release
from tests.browser.harness import SUB_PATH, Host, running_site

AREAS = sorted({path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"measuring"})
FRAME_MS = 1000 / 60


def in_turns(runs: Sequence[Iterator[Figure]]) -> list[dict[str, Figure]]:
    """Each run's figures. They take turns to go first, since the machine's speed drifts."""
    samples: list[defaultdict[str, list[Figure]]] = [defaultdict(list) for _ in runs]
    running = list(zip(runs, samples, strict=True))
    while running:
        for run, taken in list(running):
            if figure := next(run, None):
                taken[figure.name].append(figure)
            else:
                running = [each for each in running if each[0] is not run]
        running.reverse()
    return [
        {name: all_[0]._replace(value=median(one.value for one in all_)) for name, all_ in taken.items()}
        for taken in samples
    ]


def row(ours: Figure, theirs: Figure | None = None) -> tuple[str, bool]:
    """A line of the table, and whether it misses its limit."""
    missed, limit, against = False, "", " | "
    if ours.at_most is not None:
        missed, limit = ours.value > ours.at_most, f"{ours.at_most:,g} {ours.unit}"
    if theirs:
        ratio = ours.value / theirs.value
        against = f"{_shown(theirs)} | {ratio:.2f}"
        if ours.times is not None and ours.at_most is None:
            fits_a_frame = ours.unit == "ms" and ours.value <= FRAME_MS
            missed, limit = ratio > ours.times and not fits_a_frame, f"{ours.times:g} times"
    return f"| {ours.name} | {_shown(ours)} | {against} | {limit}{' MISSED' * missed} |", missed


def _shown(figure: Figure) -> str:
    return f"{figure.value:,.{0 if figure.value >= 20 else 2}f} {figure.unit}".strip()


def measure(area: str, sites: Sequence[Site]) -> Iterator[tuple[str, bool]]:
    module = importlib.import_module(f"karczma_tools.bench.{area}")
    for part, on in (("compared", sites), ("own", sites[:1])):
        if hasattr(module, part):
            ours, *other = in_turns([getattr(module, part)(site) for site in on])
            yield from (row(figure, other[0].get(name) if other else None) for name, figure in ours.items())
            for context in sites[0].browser.contexts:
                context.close()


def main() -> int:
    parser = argparse.ArgumentParser("build.py bench", description=__doc__)
    parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(AREAS))
    parser.add_argument("--against", metavar="REV", help="a git revision, from release 2 on")
    options = parser.parse_args()
    if unknown := set(options.areas) - set(AREAS):
        parser.error(f"no such area: {', '.join(unknown)}")
    missed = False
    with running_site() as (browser, host), tempfile.TemporaryDirectory() as other:
        sites = [Site(browser, host)]
        if options.against:
            build_release(options.against, Path(other) / SUB_PATH)
            sites.append(Site(browser, Host(other)))
        print(f"Chromium {browser.version}")
        for area in options.areas or AREAS:
            print(
                f"\n| {area} | This build | {options.against or ''} | Ratio | Limit |\n|---|---|---|---|---|"
            )
            for line, misses in measure(area, sites):
                print(line, flush=True)
                missed |= misses
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

"""Finds `site/` and `data/`: inside the installed package, else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent


def _locate(name: str) -> Path:
    packaged = _PACKAGE / f"_{name}"
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / name


def site_dir() -> Path:
    return _locate("site")


def data_dir() -> Path:
    return _locate("data")

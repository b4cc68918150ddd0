"""The styles keep to the scales of `css/shell/scales.css`."""

import re

import pytest

from karczma.resources import site_dir

SCALES = site_dir() / "css/shell/scales.css"
SHEETS = {path: path.read_text(encoding="utf-8") for path in (site_dir() / "css").rglob("*.css")}
WIDTHS, HEIGHTS = (480, 620, 760, 900, 1060, 1240), (520, 620, 720)
BREAKPOINTS = {
    f"{end}-{side}: {size + (end == 'min')}px"
    for side, sizes in (("width", WIDTHS), ("height", HEIGHTS))
    for size in sizes
    for end in ("min", "max")
}


@pytest.mark.parametrize(
    "pattern",
    [
        r"(?<=[ (])#[0-9a-f]{3,8}\b(?![-\w]| \{)|\b(?:rgb|hsl)a?\(",
        r"font(?:-size)?: [\w ]*(?<![\d.])(?:0\.[7-9]\d*|[1-3](?:\.\d+)?)rem",
    ],
    ids=["colours", "type sizes"],
)
def test_no_sheet_has_a_value_of_its_own(pattern):
    assert re.search(pattern, "color: #fff;\nfont-size: 0.9rem;")
    found = {path.name: re.findall(pattern, text) for path, text in SHEETS.items() if path != SCALES}
    assert {name: values for name, values in found.items() if values} == {}


def test_breakpoints_are_the_few_that_the_scales_name():
    queries = " ".join(re.findall(r"@media[^{]*", "".join(SHEETS.values())))
    used = set(re.findall(r"\(([^()]*\d+px)\)", queries))
    assert used
    assert used - BREAKPOINTS == set()

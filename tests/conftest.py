import gc
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from karczma.sitebuild.assemble import build_site
from tests.browser.harness import SUB_PATH
from tests.client import Client

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("fuzz", settings.get_profile("seeded"), derandomize=False, max_examples=20_000)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests marked `thorough`")
    parser.addoption("--site", type=Path, metavar="DIR", help="the site, already built")
    parser.addoption(
        "--late-answers",
        type=int,
        default=0,
        metavar="MS",
        help="delay each of Python's answers to the page, to show up browser tests that do not wait for them",
    )


def pytest_collection_modifyitems(config, items):
    """The browser's tests go first and so are shared out evenly, with the quick ones left to fill the end."""
    if not config.getoption("all"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("thorough")])
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]
    items.sort(key=lambda item: "site_root" not in item.fixturenames)


def pytest_collection_finish():
    """Modules and tests live to the end, so the collector of garbage need not walk them again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def site_root(tmp_path_factory, pytestconfig):
    """A host's folder, with the site under its sub-path."""
    root = tmp_path_factory.mktemp("site")
    if built := pytestconfig.getoption("site"):
        shutil.copytree(built, root / SUB_PATH)
    else:
        build_site(root / SUB_PATH)
    return root


@pytest.fixture
def client():
    return Client()

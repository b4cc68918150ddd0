import pytest
from hypothesis import HealthCheck, settings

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
    parser.addoption(
        "--late-answers",
        type=int,
        default=0,
        metavar="MS",
        help="delay each of Python's answers to the page, to show up browser tests that do not wait for them",
    )


@pytest.fixture
def client():
    return Client()

import gc
import logging
import os

import pytest
from hypothesis import HealthCheck, settings

from questbus.engine.bus import Bus

Bus.is_strict = True
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")
# Each game is thousands of objects, and collecting at the usual rate takes a third of the run.
gc.set_threshold(500_000, 20)


def pytest_configure(config):
    config.addinivalue_line("markers", "rolls_back: the test means to make a listener raise")


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not os.environ.get("CI"):
        pytest.skip("A slow test: set CI=1 to run it.")


@pytest.fixture(autouse=True)
def no_turn_is_rolled_back(request):
    """A game survives a listener that raises, but a test must not pass over one."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = logged.append
    logging.getLogger("questbus").addHandler(handler)
    yield
    logging.getLogger("questbus").removeHandler(handler)
    if logged and logged[0].exc_info and not request.node.get_closest_marker("rolls_back"):
        raise logged[0].exc_info[1]

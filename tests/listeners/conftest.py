import pytest


@pytest.fixture(autouse=True)
def every_test_here_is_a_unit_test(unit_guard):
    return unit_guard

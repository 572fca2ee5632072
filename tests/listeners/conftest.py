from importlib import import_module

import pytest

from questbus.engine.bus import Listener
from questbus.engine.world import Condition, Effects, Prose
from questbus.engine.world.definition import Definition


@pytest.fixture(autouse=True)
def every_test_here_is_a_unit_test(unit_guard):
    return unit_guard


@pytest.fixture
def connect(stage):
    """Connects every listener of the modules named, as in `connect(items="take drop")`."""

    def connect_modules(**themes):
        for theme, names in themes.items():
            for name in names.split():
                module = import_module(f"questbus.listeners.{theme}.{name}")
                own = (one for one in vars(module).values() if getattr(one, "__module__", "") == module.__name__)
                stage.connect(*(one for one in own if isinstance(one, type) and issubclass(one, Listener)))

    return connect_modules


@pytest.fixture
def record(stage):
    """Makes an entry of a section such as facts or quests."""

    def make(section, name, values=None):
        stated = {field.key: value for field, value in (values or {}).items()}
        return stage.world.establish(stage.world.define(Definition(section, name, stated)))

    return make


class Script(Condition, Effects, Prose):
    """Stands in for what a pack would write: words, or a function of the roles."""

    def __init__(self, source):
        self.source = source

    def holds(self, roles):
        return self.source(roles)

    events = holds

    def template(self, roles):
        return self.source


@pytest.fixture
def script():
    return Script

from ...engine.bus import Event, Outcome


class SunDueEvent(Event, frozen=True):
    """It is time for the sun to rise or set."""

    is_ambient = True


class DawnEvent(Outcome, frozen=True):
    """The sun has risen. Only a world with somewhere outdoors has one."""


class DuskEvent(Outcome, frozen=True):
    """The sun has set."""

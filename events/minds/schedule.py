from ...engine.bus import Event, Outcome
from ...engine.systems.minds.schedule import (
    Appointment,
)
from ...engine.world import Character, Entity


class CallEvent(Event, frozen=True):
    """Someone is due to come to, or leave, a place where a player is."""

    place: Entity

    is_ambient = True


class SettledEvent(Outcome, frozen=True):
    """The actor has got to where its schedule wants it."""

    actor: Character
    appointment: Appointment

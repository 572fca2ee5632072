"""Effects with a name, written once and done from anywhere."""

from collections.abc import Callable, Iterable
from typing import Any

from ..bus import Event
from ..systems.story.scopes import inner
from ..world import Effects, Entity, Field, Roles, Section
from ..world.manner import MANNER_ROLES
from ..world.references import Do

# Whichever of these the caller has, or gives by "let", a routine has too.
PASSED = tuple(dict.fromkeys(("it", "item", "thing", "holder", "text", *MANNER_ROLES)))

ROUTINES = Section("routines", 'Effects with a name, for {"do": NAME}.', short="do", is_bare=True)
BODY: Field[Effects | None] = Field("do", None, Do(*PASSED), "What it does.", on=ROUTINES.name)


def calling(routine: Entity) -> Callable[[Any], Iterable[Event]]:
    def events(roles: Roles) -> Iterable[Event]:
        body = routine[BODY]
        return () if body is None else body.events(inner(roles))

    return events

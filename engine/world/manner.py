"""What a player may add to any deed: a tool, a direction, another thing, a number."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from .entity import Entity

S = TypeVar("S", bound=Struct)


class Manner(Struct, frozen=True):
    tool: Entity | None = None
    direction: str | None = None
    # The thing after a preposition, and that preposition in its plainest form, such as "under" for "beneath".
    target: Entity | None = None
    relation: str | None = None
    number: int | None = None
    # What follows "to" when it is no number, as in "turn dial to red".
    setting: str | None = None
    # The whole deed in the player's words, with each thing by name: "plug the hose into the valve".
    wording: str | None = None


# The roles that a manner gives to a pack's rules, and whether each is a thing.
MANNER_ROLES = {role: role in ("tool", "target") for role in Manner.__struct_fields__}
_PLAIN = Manner()


def manner_of(event: Struct) -> Manner:
    """What was added to an action, but for whatever it has fields of its own for."""
    return getattr(event, "_manner", _PLAIN)


def is_alongside(event: Struct) -> bool:
    """Whether its preposition means a spot near a thing, and neither in it nor on it."""
    return manner_of(event).relation in ("under", "behind", "beside", "against", "across", "around", "along")


def in_manner(action: S, manner: Manner) -> S:
    """A copy that carries the manner. That is no field, since a released event keeps the fields that it has."""
    twin = replace(action)
    vars(twin)["_manner"] = manner
    return twin


def roles_in(event: Struct) -> dict[str, Any]:
    """Its fields and its manner, by name."""
    fields = asdict(event)
    if (manner := manner_of(event)) is _PLAIN:
        return fields
    return fields | {role: one for role, one in asdict(manner).items() if one is not None and fields.get(role) is None}

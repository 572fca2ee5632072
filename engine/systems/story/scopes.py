"""The roles of a script within a script. They carry a tally of the work done, so that no nesting can hang a turn."""

from collections.abc import Callable
from typing import Any

from ...world import Entity, Query, Roles

MOST_WORK, DEEPEST, MOST_SPAWNED = 1_000_000, 40, 1000
# No pack can write a name that begins so.
HIDDEN = "#"
_WORK, _DEPTH = HIDDEN + "work", HIDDEN + "depth"


class TooMuchError(RuntimeError):
    """A script has gone past a stated limit. Its turn is rolled back."""

    # The file and line of the innermost script.
    where = ""

    def __str__(self) -> str:
        return f"{self.where}: {self.args[0]}" if self.where else str(self.args[0])

    def at(self, where: Callable[[], str]) -> "TooMuchError":
        self.where = self.where or where()
        return self


class Scope(dict[str, Any]):
    """What a script's steps share: `let` and `spawn` add to it."""

    __slots__ = ()


class Personal(Query):
    """A query whose answer depends on who asks: it is given the script's actor too, if there is one."""


def inner(roles: Roles, work: int = 1, /, **more: Any) -> dict[str, Any]:
    """A copy to give more roles to, for that many steps of work."""
    scope = {**roles, **more}
    tally = scope.setdefault(_WORK, [0])
    tally[0] += work
    scope[_DEPTH] = depth = scope.get(_DEPTH, 0) + 1
    if tally[0] > MOST_WORK or depth > DEEPEST:
        past = f"nests more than {DEEPEST} deep" if depth > DEEPEST else f"takes more than {MOST_WORK:,} steps"
        raise TooMuchError(f"A script of {roles['self'].name or 'the pack'} {past}.")
    return scope


def lasting(roles: Roles) -> dict[str, Any]:
    """Those that a save can keep."""
    return {role: value for role, value in roles.items() if role[0] != HIDDEN and _can_be_kept(value)}


def _can_be_kept(value: Any) -> bool:
    if isinstance(value, tuple):
        return type(value) is tuple and all(map(_can_be_kept, value))
    return not isinstance(value, list | set)


def actor_in(roles: Roles) -> Entity | None:
    """Whom a script is about: its actor, or else the character that it is written on."""
    owner: Entity = roles["self"]
    return roles.get("actor") or (owner if owner.section == "characters" else None)

"""What a name in a script stands for."""

from collections import ChainMap
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..world import Entity, Roles, Tag, reserved
from ..world.fields import VARIABLE
from ..world.manner import MANNER_ROLES
from ..world.reading import Invalid, Reader
from ..world.words import quote, suggest

Getter = Callable[[Roles], Any]

# A script that may roll dice lists this among its roles. Checks and prose do not: they must change nothing.
CHANCE = "chance"
# A script that lists this may use any name as a role.
ANY_ROLE = "*"
_USUAL_ROLES = {"self": True, "actor": True, "place": True}
_FIRST_SECTIONS = ("characters", "things", "locations", "kinds", "materials", "guilds")


class Term(NamedTuple):
    get: Getter
    # Whether it is sure to be an entity, in which case a word compared with it must be a known one.
    is_entity: bool = False
    # For a pack's name: the prototype, before it is narrowed to the nearest instance.
    named: Entity | None = None


def constant(value: Any) -> Term:
    return Term(lambda _: value)


class Names:
    """`roles` says of each role whether it is sure to be an entity."""

    def __init__(self, reader: Reader, roles: Mapping[str, bool]) -> None:
        self.reader, self.world = reader, reader.world
        self.roles = {**_USUAL_ROLES, **roles}
        # The engine's own packs mean the engine's words, whatever names an author's pack has taken.
        self._in_library, vocabulary = reader.in_library, reader.world.vocabulary
        self._look_up = vocabulary.built_in if self._in_library else vocabulary.look_up

    def manner_roles(self) -> dict[str, bool]:
        """For a script about an action, to which a player may add a tool or a direction. A pack's own names win."""
        reader = self.reader
        return {
            role: is_a_thing
            for role, is_a_thing in MANNER_ROLES.items()
            if self._in_library or not (role in reader.variables or role in reader.tags or self.definition(role))
        }

    @property
    def events(self) -> Mapping[str, type[Any]]:
        vocabulary = self.world.vocabulary
        tables = (vocabulary.events, vocabulary.verbs)
        return ChainMap(*(tables if self._in_library else tables[::-1]))

    def is_own(self, name: str) -> bool:
        """Whether an author's pack has this name, so that it hides any key, query or relation called the same."""
        if self._in_library or name in reserved.VALUES:
            return False
        like = self.definition(name)
        return name in self.world.vocabulary.own or (like is not None and self.reader.is_authored(like))

    def is_variable(self, name: str) -> bool:
        return name in self.reader.variables and not (self._in_library and self.world.vocabulary.knows(name))

    def term(self, name: str) -> Term | None:
        """In order: a role, a variable, a definition, then a value or tag of self."""
        world = self.world
        if name == "place":
            return Term(lambda roles: roles.get("place") or (roles.get("actor") or roles["self"]).place, True)
        if name in self.roles:
            return Term(lambda roles: roles.get(name), self.roles[name])
        if name in ("true", "false", "nothing"):
            return constant(None if name == "nothing" else name == "true")
        if self.is_variable(name):
            return Term(lambda roles: self.holder_of(name, roles).get(VARIABLE + name))
        like = self.definition(name)
        is_value = self.is_attribute(name)
        is_physical = like is not None and like.section in _FIRST_SECTIONS[:3] and not self._in_library
        if like is not None and (is_physical or not is_value or (self.is_own(name) and name not in self.reader.tags)):
            return Term(lambda roles: world.nearest(like, roles.get("actor") or roles["self"]), True, like)
        if is_value:
            return Term(lambda roles: self.attribute(self.holder_of(name, roles), name))
        return None

    def definition(self, name: str) -> Entity | None:
        sections = self.world.definitions
        found = [section for section, named in sections.items() if name in named] if name else []
        first = next((section for section in _FIRST_SECTIONS if section in found), found[0]) if found else None
        return None if first is None else sections[first][name].entity

    def holder_of(self, name: str, roles: Roles) -> Entity:
        """Whose value a bare name is: self's, unless only the world has one."""
        owner: Entity = roles["self"]
        root = self.world.root
        if self.is_variable(name):
            return owner if owner.get(VARIABLE + name) is not None else root
        field = self.world.vocabulary.field
        return root if field(owner, name) is None and field(root, name) is not None else owner

    def is_attribute(self, name: str) -> bool:
        vocabulary = self.world.vocabulary
        if name in self.reader.variables or name in self.reader.tags or vocabulary.knows(name):
            return True
        return isinstance(vocabulary.keys("kinds").get(name), Tag)

    def attribute(self, holder: Any, name: str) -> Any:
        """A field, query, variable or tag; or an entry of a table."""
        if isinstance(holder, Entity):
            found = self._look_up(holder, name)
            return (holder.has(name) or None) if found is None else found
        if isinstance(holder, Mapping):
            return holder.get(name, holder.get(self.definition(name)))
        return getattr(holder, name) if name in getattr(holder, "__struct_fields__", ()) else None

    def unknown(self, name: str) -> Invalid:
        vocabulary = self.world.vocabulary
        known = {*self.roles, *self.reader.variables, *self.reader.tags, *vocabulary.queries, *vocabulary.keys("kinds")}
        known.update(key for section in self.world.definitions.values() for key in section)
        roles = ", ".join(role for role in self.roles if role not in (CHANCE, ANY_ROLE))
        hint = ' Write "true" or "false".' if name in ("yes", "no") else suggest(name, known)
        hint = hint or f" A name is a role ({roles}), a variable, a tag, a key or something defined."
        return Invalid(f"Nothing is called {quote(name)}.{hint}")

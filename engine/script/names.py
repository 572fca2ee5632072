"""What a name in a script stands for."""

from collections import ChainMap
from collections.abc import Callable, Mapping
from copy import copy
from operator import itemgetter
from typing import Any, NamedTuple

from ..narration import Phrase
from ..systems.matter.liquids import LITRE, Blend
from ..systems.story import stats
from ..systems.story.players import tally
from ..systems.story.relations import RELATIONS, partners
from ..systems.story.scopes import Personal, actor_in, inner
from ..systems.story.terms import MEANS, TERMS, WORDING
from ..world import Character, Entity, Roles, reserved
from ..world.fields import VARIABLE
from ..world.manner import MANNER_ROLES
from ..world.reading import Invalid, Reader
from ..world.words import key_of, quote, suggest
from ..world.world import OUTCOME, SCORE
from .tables import ENTRIES, TABLES

Getter = Callable[[Roles], Any]
# Given what stands before a dot, what the name after it comes to.
Part = Callable[[Any, Roles], Any]

# A script that may roll dice lists this among its roles. Checks and prose do not: they must change nothing.
CHANCE = "chance"
# A script that lists this may use any name as a role.
ANY_ROLE = "*"
# What the last "spawn" of a script made.
NEW = "new"
# In the world's memo: every query that some script asks.
ASKED = "queries asked"
# What a dot can ask of a text or a list.
OF_WORDS: dict[str, Callable[[Any], Any]] = {
    "count": len,
    "empty": lambda whole: not whole,
    "reversed": lambda whole: whole[::-1],
    "letters": lambda whole: tuple(filter(str.isalnum, whole)) if isinstance(whole, str) else whole,
    "words": lambda whole: tuple(whole.split()) if isinstance(whole, str) else whole,
}
_USUAL_ROLES = {"self": True, "actor": True, "place": True}
_FIRST_SECTIONS = ("characters", "things", "locations", "kinds", "materials", "guilds")


class Term(NamedTuple):
    get: Getter
    # Whether it is sure to be an entity, in which case a word compared with it must be a known one.
    is_entity: bool = False
    # For a pack's name: the prototype, before it is narrowed to the nearest instance.
    named: Entity | None = None
    # For a name after a dot: what stands before the dot, and the name.
    of: tuple[Getter, str] | None = None


def constant(value: Any) -> Term:
    return Term(lambda _: value)


class Names:
    """`roles` says of each role whether it is sure to be an entity."""

    def __init__(self, reader: Reader, roles: Mapping[str, bool]) -> None:
        self.reader, self.world = reader, reader.world
        self.roles = {**_USUAL_ROLES, **roles}
        # The answers that lead to the script in hand, if it is part of a question.
        self.branch: tuple[str, ...] = ()
        self._heirs: list[Names] = []
        # The engine's own packs mean the engine's words, whatever names an author's pack has taken.
        self._in_library, vocabulary = reader.in_library, reader.world.vocabulary
        self._look_up = vocabulary.built_in if self._in_library else vocabulary.look_up

    def plus(self, roles: Mapping[str, bool]) -> "Names":
        twin = copy(self)
        twin.roles, twin._heirs = {**self.roles, **roles}, []
        self._heirs.append(twin)
        return twin

    def learn(self, roles: Mapping[str, bool]) -> None:
        """Roles that are known only once sentences are read. The scripts within this one have them too."""
        self.roles.update(roles)
        for heir in self._heirs:
            heir.learn(roles)

    def steady(self) -> "Names":
        """For what must change nothing, and so may roll no dice."""
        twin = self.plus({})
        twin.roles.pop(CHANCE, None)
        return twin

    def is_taken(self, name: str) -> bool:
        """Whether a pack has the name. What the engine's own packs define takes none from the language."""
        like = self.definition(name)
        is_defined = like is not None and self.reader.is_authored(like)
        return name in self.reader.variables or name in self.reader.tags or is_defined

    def declared(self, section: str, name: str) -> Entity | None:
        """An entry of the pack's terms, stats or relations. The engine's own words keep their sense in its packs."""
        if section not in self.world.definitions or (found := self.world.definitions[section].get(name)) is None:
            return None
        return None if self._in_library and self.reader.is_authored(found.entity) else found.entity

    @property
    def columns(self) -> set[str]:
        """Those of all the tables, of which the engine's own packs know nothing."""
        return set() if self._in_library else set().union(*self.reader.memo.get(TABLES, {}).values())

    def manner_roles(self) -> dict[str, bool]:
        """For a script about an action, to which a player may add a tool or a direction. A pack's own names win."""
        return {role: sure for role, sure in MANNER_ROLES.items() if not self.is_a_packs(role)}

    def is_a_packs(self, name: str) -> bool:
        return not self._in_library and self.is_taken(name)

    @property
    def events(self) -> Mapping[str, type[Any]]:
        vocabulary = self.world.vocabulary
        if self._in_library:
            return ChainMap(vocabulary.displaced_events, vocabulary.events, vocabulary.verbs)
        return ChainMap(vocabulary.plugged_events, vocabulary.verbs, vocabulary.events)

    def key(self, name: str) -> str:
        """The engine's own packs mean the engine's key, whatever names a plug-in has taken."""
        return self.world.vocabulary.displaced.get(name, name) if self._in_library else name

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
        if name == "place":
            return Term(lambda roles: roles.get("place") or (roles.get("actor") or roles["self"]).place, True)
        if name in self.roles:
            return Term(lambda roles: roles.get(name), self.roles[name])
        if name in ("true", "false", "nothing"):
            return constant(None if name == "nothing" else name == "true")
        if (table := self.declared(TABLES.name, name)) is not None:
            return Term(lambda _: table[ENTRIES])
        if (part := self._declared_part(name)) is not None:
            whose = actor_in if self.declared(stats.STATS.name, name) else itemgetter("self")
            return Term(lambda roles: part(whose(roles), roles))
        if self.is_variable(name):
            return Term(lambda roles: self.holder_of(name, roles).get(VARIABLE + name))
        like = self.definition(name)
        is_value = self.is_attribute(name)
        is_physical = like is not None and like.section in _FIRST_SECTIONS[:3] and not self._in_library
        is_physical &= like is not None and (like.definition.section != "kinds" or self.reader.is_authored(like))
        if like is not None and (is_physical or not is_value or (self.is_own(name) and name not in self.reader.tags)):
            return Term(lambda roles: self.nearest(like, roles), True, like)
        if is_value:
            read = self.part(name)
            return Term(lambda roles: read(self.holder_of(name, roles), roles))
        return None

    def nearest(self, like: Entity, roles: Roles) -> Entity:
        """The one that a name means. Within a copy of a larger place, a place's name means its copy there."""
        near = roles.get("actor") or roles["self"]
        if like.section == "locations" and len(copies := like.definition.instances) > 1:
            for around in (near, *near.ancestors()):
                if around in copies:
                    return around  # type: ignore[no-any-return]
                if found := next((one for one in around.contents if one in copies), None):
                    return found  # type: ignore[no-any-return]
        return self.world.nearest(like, near)

    def entity(self, value: Any, roles: Roles) -> Any:
        """What a word names, where a variable holds one in place of a thing. Any other value is left as it is."""
        like = self.definition(key_of(value)) if isinstance(value, str) else None
        return value if like is None else self.nearest(like, roles)

    def definition(self, name: str) -> Entity | None:
        if not self.is_attribute(name):
            self.reader.recall(name)
        sections = self.world.definitions
        found = [section for section, named in sections.items() if name in named] if name else []
        first = next((section for section in _FIRST_SECTIONS if section in found), found[0]) if found else None
        return None if first is None else sections[first][name].entity

    def holder_of(self, name: str, roles: Roles) -> Entity:
        """Whose value a bare name is: self's, unless only the world has one."""
        owner: Entity = roles["self"]
        root = self.world.root
        if self.is_variable(name):
            key = VARIABLE + name
            is_its_own = key in owner.own or key in owner.definition.values
            is_hidden = is_its_own and key in root.definition.values and self._is_only_the_librarys(key, owner)
            return owner if is_its_own and not is_hidden else root
        if name in (SCORE.name, OUTCOME.name) and (actor := roles.get("actor")) is not None:
            return tally(actor)
        field, name = self.world.vocabulary.field, self.key(name)
        return root if field(owner, name) is None and field(root, name) is not None else owner

    def _is_only_the_librarys(self, key: str, owner: Entity) -> bool:
        """A lamp's "fuelled" does not hide an author's variable of that name."""
        edits = [edit for one in owner.definition.lineage for edit in one.edits if edit.key == key]
        return not self._in_library and bool(edits) and all(edit.source.is_library for edit in edits)

    def is_attribute(self, name: str) -> bool:
        reader = self.reader
        if Names not in reader.memo:
            vocabulary = self.world.vocabulary
            keys = (name for fields in (*vocabulary.fields.values(), vocabulary.keys("kinds")) for name in fields)
            reader.memo[Names] = {*vocabulary.queries, *keys}
        return name in reader.memo[Names] or name in reader.variables or name in reader.tags or self.is_declared(name)

    def is_declared(self, name: str) -> bool:
        return bool(
            self.declared(TERMS.name, name)
            or self.declared(stats.STATS.name, name)
            or self.declared(RELATIONS.name, name)
        )

    def is_personal(self, name: str) -> bool:
        """Whether its value depends on who asks."""
        return isinstance(self.world.vocabulary.queries.get(name), Personal) and not self.is_own(name)

    def part(self, name: str) -> Part:
        if (declared := self._declared_part(name)) is not None:
            return declared
        if self.is_personal(name):
            answer: Any = self.world.vocabulary.queries[name].answer
            return lambda holder, roles: answer(holder, actor_in(roles)) if isinstance(holder, Entity) else None
        return lambda holder, _: self.attribute(holder, name)

    def _declared_part(self, name: str) -> Part | None:
        if (term := self.declared(TERMS.name, name)) is not None:
            return lambda holder, roles: _meaning(term, holder, roles) if isinstance(holder, Entity) else None
        if (stat := self.declared(stats.STATS.name, name)) is not None:
            return lambda holder, _: stats.value_of(holder, stat) if isinstance(holder, Character) else None
        if (relation := self.declared(RELATIONS.name, name)) is not None:
            return lambda holder, roles: partners(holder, relation, roles) if isinstance(holder, Entity) else ()
        return None

    def attribute(self, holder: Any, name: str) -> Any:
        """A field, query, variable or tag; or an entry of a table."""
        if isinstance(holder, Character) and name in (SCORE.name, OUTCOME.name) and not self.is_variable(name):
            return tally(holder)[SCORE] if name == SCORE.name else tally(holder)[OUTCOME]
        if isinstance(holder, Entity):
            found = self._look_up(holder, name)
            return (holder.has(name) or None) if found is None else found
        if isinstance(holder, Blend):
            return sum(amount for fluid, amount in holder.parts if fluid.matches(name) or name == "litres") / LITRE
        if isinstance(holder, Mapping):
            return holder.get(name, holder.get(self.definition(name)))
        if isinstance(holder, tuple | str) and name in OF_WORDS:
            return OF_WORDS[name](holder)
        return getattr(holder, name) if name in getattr(holder, "__struct_fields__", ()) else None

    def unknown(self, name: str) -> Invalid:
        vocabulary = self.world.vocabulary
        known = {*self.roles, *self.reader.variables, *self.reader.tags, *vocabulary.queries, *vocabulary.keys("kinds")}
        known.update(key for section in self.world.definitions.values() for key in section)
        roles = ", ".join(role for role in self.roles if role not in (CHANCE, ANY_ROLE))
        hint = ' Write "true" or "false".' if name in ("yes", "no") else suggest(name, known)
        hint = hint or f" A name is a role ({roles}), a variable, a tag, a key or something defined."
        return Invalid(f"Nothing is called {quote(name)}.{hint}")


def _meaning(term: Entity, holder: Entity, roles: Roles) -> Any:
    scope = inner(roles, self=holder, it=holder)
    if (wording := term[WORDING]) is not None:
        return Phrase(wording.template(scope), scope)
    return None if (formula := term[MEANS]) is None else formula.value(scope)

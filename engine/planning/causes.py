"""Every run of effects that an author wrote, with what it waits for; and what names what."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from ..bus import Attempt
from ..script.routines import ROUTINES
from ..script.rules import Rule, Trigger
from ..script.verbs import VERBS
from ..systems.crafting.recipes import RECIPES, products_of
from ..systems.items.keys import KEY
from ..systems.story.questions import Question
from ..systems.story.scenes import CLOSING, SCENES
from ..world import PHYSICAL, Condition, Effects, Entity, Location
from ..world.definition import Definition
from ..world.traits import CONTAINS, MATERIAL, SCENERY
from ..world.world import starting_contents
from .authored import Authored, leaves
from .branches import Branch, branches
from .clauses import Clause, Compiler, words_in

_NO_SOURCE = frozenset((CONTAINS.key, SCENERY.key, MATERIAL.key, Location.exits.key, KEY.key))
# The roles that scripts outside rules and verbs are given, each with whether it is an entity.
OTHER_ROLES = {"item": True, "target": True, "station": True, "product": True, "dose": False, "power": False}


class Cause:
    """One branch of some effects. `path` leads there from the owner: a field's key, then keys, numbers and holders."""

    def __init__(self, compiler: Compiler, owner: Definition, path: tuple[Any, ...], branch: Branch) -> None:
        self._compiler, self.owner, self.path, self._branch = compiler, owner, path, branch
        self.rule = next((one for one in path if isinstance(one, Rule)), None)
        verb = owner.entity.world.vocabulary.verbs.get(owner.key) if owner.section == VERBS.name else None
        self.triggers = self.rule.on if self.rule else (Trigger(verb),) if verb else ()
        self.steps, self.replies = branch.steps, branch.replies
        self._is_chosen = bool(self.replies) or all(issubclass(one.kind, Attempt) for one in self.triggers)
        self.roles = compiler.roles_of(self.triggers) if self.rule or verb else OTHER_ROLES
        self.roles = self.roles | ({"text": False} if self.replies else {})
        self.words = words_in(branch.steps) | {owner.key}
        if "spawn" in self.words:
            named = (owner.entity.world.named(section, word) for word in self.words for section in PHYSICAL)
            self.words |= {name for like in filter(None, named) for name in _names_within(like)}
        if owner.section == RECIPES.name:
            self.words |= {kind for product in products_of(owner.entity) for kind in names_of(product)}

    def __repr__(self) -> str:
        return f"{self.owner}: {self._branch.steps}"

    @cached_property
    def effects(self) -> Effects | None:
        return self._compiler.effects(self._branch.steps, self.roles) if self._branch.steps else None

    @cached_property
    def guards(self) -> list[tuple[Clause, bool]]:
        """The "if" of whatever holds it, and then its own."""
        outer = [(test.source, True) for one in self.path if isinstance(test := getattr(one, "if_", None), Condition)]
        outer += [(self.rule.when.source, True)] if self.rule and self.rule.when else []
        if self.owner.section == SCENES.name:
            outer.insert(0, ("self is over" if self.path[0] == CLOSING.key else "self is playing", True))
        # An outcome's number cannot be chosen. It is read as the world's own of that name, if there is one.
        roles = {role: sure for role, sure in self.roles.items() if sure or self._is_chosen}
        return [(self._compiler.clause(source, roles), truth) for source, truth in (*outer, *self._branch.guards)]

    @property
    def is_dicey(self) -> bool:
        """Whether it may take several tries."""
        tests = (leaf for clause, _ in self.guards for leaf in clause.leaves())
        return self._branch.varies or "roll" in self.words or any(leaf.is_dicey for leaf in tests)

    @property
    def labels(self) -> list[str]:
        """What the tables on its path call it, such as a topic's title."""
        return [one.partition("|")[0] for one in self.path[1:] if isinstance(one, str)]

    def owners(self) -> list[Entity]:
        """For a thing that is yet to be made, its prototype."""
        return sorted(self.owner.instances, key=lambda one: one.serial) or [self.owner.entity]


def names_of(entity: Entity) -> frozenset[str]:
    return entity.definition.kinds | entity.tags


def _names_within(like: Entity) -> Iterator[str]:
    """Of a thing, and of all that it is made with."""
    yield from names_of(like)
    for inner in {one for one, _ in starting_contents(like.definition)}:
        yield from _names_within(inner)


def effects_in(value: Any, path: tuple[Any, ...]) -> Iterator[tuple[tuple[Any, ...], Any]]:
    """The source of each."""
    if isinstance(value, Effects):
        yield path, value.source
    elif isinstance(value, Question):
        yield path, {"question": value.source}
    elif isinstance(value, Rule):
        yield from effects_in(value.before or value.instead or value.after, (*path, value))
    elif isinstance(value, Struct):
        for part in asdict(value).values():
            yield from effects_in(part, (*path, value))
    elif isinstance(value, Mapping | tuple):
        for step, part in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from effects_in(part, (*path, step))


class Causes:
    def __init__(self, authored: Authored) -> None:
        self.compiler = compiler = Compiler(authored.loaded)
        self.all: list[Cause] = []
        # What every game has by default. It mostly hands on to a system, which blind tries reach as well.
        self.stock: set[Cause] = set()
        self._by_word: dict[str, list[int]] = {}
        # By each name: the things and people whose values name it, as a teacher's do a spell, or a tree's a plank.
        self._sources: dict[str, dict[Definition, None]] = {}
        for owner in authored.definitions:
            if owner.section in ("kinds", "materials", ROUTINES.name):
                continue
            if owner.section == RECIPES.name and products_of(owner.entity):
                self.all.append(Cause(compiler, owner, ("makes",), Branch()))
            written = {edit.key for edit in authored.own_edits(owner)}
            for key in dict.fromkeys(edit.key for edit in authored.edits(owner) if edit.key not in _NO_SOURCE):
                count = len(self.all)
                for path, effects in effects_in(value := owner.values.get(key), (key,)):
                    self.all += (Cause(compiler, owner, path, branch) for branch in branches(authored.world, effects))
                if key not in written and owner.section != RECIPES.name:
                    self.stock.update(self.all[count:])
                for leaf in leaves(value) if owner.section in PHYSICAL else ():
                    for name in names_of(leaf) if isinstance(leaf, Entity) else [leaf] * isinstance(leaf, str):
                        self._sources.setdefault(name, {})[owner] = None
                if value and owner.section in PHYSICAL:
                    self._sources.setdefault(key, {})[owner] = None
        self.own = [one for one in self.all if one not in self.stock]
        for at, cause in enumerate(self.all):
            for word in cause.words:
                self._by_word.setdefault(word, []).append(at)

    def naming(self, words: frozenset[str]) -> list[Cause]:
        return [self.all[at] for at in sorted({at for word in words for at in self._by_word.get(word, ())})]

    def sources(self, words: frozenset[str]) -> list[Entity]:
        found = {one for word in words for source in self._sources.get(word, ()) for one in source.instances}
        return sorted(found, key=lambda one: one.serial)

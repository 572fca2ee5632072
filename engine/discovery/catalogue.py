"""What the installed code offers: the engine's own modules, and those of any plug-in."""

import pkgutil
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from itertools import chain
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any, TypeVar

from ..bus import Bus, Event, Listener
from ..bus.events import event_name
from ..narration import Message
from ..packs.gc_pause import gc_paused
from ..parsing import Command
from ..world import reserved
from ..world.vocabulary import Vocabulary, claim
from .precedence import make_room, without_taken_words

T = TypeVar("T")

PLUGIN_GROUP = "questbus.plugins"
_ROOT = __name__.partition(".")[0]
_ENGINE = (
    "world",
    "narration",
    "systems",
    "turns",
    "bus",
    "script",
    "packs.header",
    "store.remembered_scripts",
    "store.restoring",
    "parsing",
)
_NOT_CODE = ("tests", "scripts", "docs", "examples")
_OWN = (*(f"{_ROOT}.engine.{name}" for name in _ENGINE), f"{_ROOT}.events", f"{_ROOT}.listeners", f"{_ROOT}.commands")


class Catalogue:
    """It holds classes and declarations, never state, so games can share one."""

    def __init__(self, modules: Iterable[ModuleType]) -> None:
        own: list[ModuleType] = []
        plugged: list[ModuleType] = []
        for module in modules:
            (own if getattr(module, "__name__", "").startswith(f"{_ROOT}.") else plugged).append(module)
        ours, everything = _values_in(own), _values_in(plugged)
        theirs = [one for key, one in everything.items() if key not in ours]
        self._found = [*ours.values(), *theirs]
        self._classes = [one for one in self._found if isinstance(one, type)]
        self.listeners = self.subclasses(Listener)
        commands = [command for command in self.subclasses(Command) if command.keyword]
        added = [command for command in commands if id(command) not in ours]
        self.commands = without_taken_words((one for one in commands if id(one) in ours), added) + added
        self._vocabulary = vocabulary = Vocabulary()
        vocabulary.learn(ours.values())
        make_room(vocabulary, theirs)
        vocabulary.learn(theirs)
        self._learn_events(vocabulary)
        self._learn_words(vocabulary)

    def subclasses(self, base: type[T]) -> list[type[T]]:
        """In the order of their modules' names, then as written; plug-ins come last."""
        classes = [one for one in self._classes if issubclass(one, base) and one is not base]
        return sorted(classes, key=lambda one: (_is_plugged(one), one.__module__))

    @property
    def has_plugins(self) -> bool:
        return any(map(_is_plugged, self.listeners))

    def instances(self, kind: type[T]) -> list[T]:
        return [one for one in self._found if isinstance(one, kind)]

    def vocabulary(self) -> Vocabulary:
        """One for a new game, whose packs may add events to it."""
        return self._vocabulary.copy()

    def _learn_events(self, vocabulary: Vocabulary) -> None:
        for kind in (kind for kind in self.subclasses(Event) if kind.__name__.endswith("Event")):
            name = event_name(kind)
            if _is_plugged(kind) and name not in reserved.EVENTS:
                claim(vocabulary.plugged_events, name, kind)
                if name in vocabulary.events:
                    vocabulary.displaced_events[name] = vocabulary.events.pop(name)
            claim(vocabulary.events, name, kind)

    def _learn_words(self, vocabulary: Vocabulary) -> None:
        keywords: dict[str, Any] = {}
        for command in self.commands:
            claim(keywords, command.keyword.lower(), command)
        words = {word: command for word, command in keywords.items() if not command.for_authors}
        for command in list(words.values()):
            for alias in command.aliases:
                claim(words, alias.lower(), command)
        for command in self.commands:
            _check_slots(command)
        vocabulary.keywords = {word: command for word, command in keywords.items() if not command.for_authors}
        owners: list[type] = [Bus, *(one for one in self._classes if not issubclass(one, Listener))]
        messages = [(owner, one) for owner in owners for one in vars(owner).values() if isinstance(one, Message)]
        messages += [(listener, one) for listener in self.listeners for one in listener.messages()]
        ours: dict[str, Message] = {}
        theirs: dict[str, Message] = {}
        for owner, message in messages:
            claim(theirs if _is_plugged(owner) else ours, message.name, message)
        vocabulary.messages = {name: message.template for name, message in (ours | theirs).items()}


def _is_plugged(kind: type) -> bool:
    return not kind.__module__.startswith(f"{_ROOT}.")


def _values_in(modules: Iterable[ModuleType]) -> dict[int, object]:
    """By id, with each list taken apart."""
    values = [*chain.from_iterable(vars(module).values() for module in modules)]
    distinct = dict(zip(map(id, values), values, strict=True)).values()
    return {id(one): one for value in distinct for one in (value if type(value) is list else (value,))}


def modules_of(name: str) -> Iterator[ModuleType]:
    """A module, or a package and everything in it, in name order. A `__main__` is a program, and is left alone."""
    module = import_module(name)
    yield module
    folders = getattr(module, "__path__", ())
    inner = {one.name for one in pkgutil.iter_modules(folders)} - {"__main__"}
    if name.partition(".")[0] != _ROOT:
        # Python imports from a folder with no `__init__.py`, but pkgutil does not list one.
        bare = (one for folder in folders for one in Path(folder).glob("*") if one.name.isidentifier())
        inner |= {one.name for one in bare if one.name not in _NOT_CODE and any(one.glob("**/*.py"))}
    for part in sorted(inner):
        yield from modules_of(f"{name}.{part}")


def _plugin_modules(name: str, module: str) -> list[ModuleType]:
    try:
        return list(modules_of(module))
    except Exception as error:
        frames = [one for one in extract_tb(error.__traceback__) if one.name == "<module>"]
        where = f" ({frames[-1].filename}:{frames[-1].lineno})" if frames else ""
        cause = f"{type(error).__name__}: {error}{where}"
        raise ImportError(f'The plug-in "{name}" ({module}) cannot be loaded. {cause}', name=module) from error


@cache
def discover() -> Catalogue:
    with gc_paused():
        from importlib.metadata import entry_points

        own = [module for name in _OWN for module in modules_of(name)]
        points = sorted((point.module, point.name) for point in entry_points(group=PLUGIN_GROUP))
        return Catalogue([*own, *(module for path, name in points for module in _plugin_modules(name, path))])


def _check_slots(command: type[Command]) -> None:
    """Unless it has a `make` of its own, a command hands its slots to its event by name."""
    if command.make is not Command.make:
        return
    if not hasattr(command, "event"):
        raise TypeError(f"{command.__name__} needs an `event`, or a `make` of its own.")
    event, title = command.event, f"{command.__module__}.{command.__name__}"
    names = event.__struct_fields__
    needed = names[: len(names) - len(event.__struct_defaults__)]
    used = [
        slot for slot in command.slots if any(f"{{{slot}}}" in one for one in (*command.syntax, *command.phrasings))
    ]
    for slot in (slot for slot in (*used, "actor") if slot not in names):
        raise TypeError(f'{title} gives "{slot}", but {event.__name__} has no such field: it has {", ".join(names)}.')
    for field in (field for field in needed if field not in (*command.slots, "actor")):
        raise TypeError(f'{title} has no slot for "{field}", which {event.__name__} needs.')

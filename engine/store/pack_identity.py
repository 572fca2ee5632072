"""The packs as they stand now, as a save needs to know them."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from ..packs.header import START
from ..packs.loading import Loaded
from ..packs.source import Source
from ..world import WORN, Entity, Location, PlotOwner
from ..world.definition import Definition
from ..world.traits import ALIASES, WAS
from ..world.words import key_of, quote
from ..world.world import PLAYER
from .errors import SaveError, damaged
from .matching import Outline, outline_of
from .record import Origin, Record, dumps

_PLACES_KEPT = 20


class Edition:
    """Make it before play changes the world. Nothing is worked out until a save asks."""

    def __init__(self, loaded: Loaded) -> None:
        self._loaded, self.world = loaded, loaded.world
        is_named = self.world.root.name or loaded.packs[-1].path is not None
        # Empty for a dictionary that gives no name.
        self.game = loaded.name if is_named else ""

    @cached_property
    def digest(self) -> str:
        return _digest([self.authored, *(source.data for source in self._sources() if source.is_library)])

    @cached_property
    def authored(self) -> str:
        """As `digest`, but without the engine's own packs, which change with each release."""
        return _digest([source.data for source in self._sources() if not source.is_library])

    def _sources(self) -> Iterator[Source]:
        return (source for pack in self._loaded.packs for source in pack.sources)

    @cached_property
    def renames(self) -> list[tuple[str, str]]:
        """The old path and the new of each definition that has a `was`."""
        return [
            (f"{_beside(definition.path)}/{key_of(old)}", definition.path)
            for section, definitions in self.world.definitions.items()
            for key, definition in definitions.items()
            for old in _old_keys(definition)
            if key and key_of(old) != key
        ]

    @cached_property
    def placements(self) -> dict[str, list[Entity]]:
        """All that the packs place, by the path of its definition."""
        found: dict[str, list[Entity]] = {}
        for entity in self.world.entities.values():
            if entity.home is not None:
                found.setdefault(entity.definition.path, []).append(entity)
        return found

    def homes(self, path: str) -> dict[str, int]:
        """How many of a definition the packs place in each sort of holder."""
        return Counter(one.home.definition.path for one in self.placements.get(path, ()) if one.home is not None)

    @property
    def player(self) -> Entity:
        """Who the packs have the game played as."""
        player: Entity = self.world.root.definition.values[PLAYER.key]
        return player

    @cached_property
    def outline(self) -> Outline:
        return outline_of(self.world)

    @property
    def start(self) -> Entity:
        return self.world[START] or self.world.section("locations")[0]

    def header(self) -> dict[str, str]:
        places = [place.uid for place in self.world.section("locations")[:_PLACES_KEPT]]
        said: dict[str, object] = {
            "game": self.game,
            "places": places,
            "packs": self.digest,
            "renames": self.renames,
            "aside": {},
        }
        said |= {"authored": self.authored, "parts": self.outline, "player": self.player.uid, "lapsed": {}}
        return {key: dumps(value) for key, value in said.items()}

    def check(self, record: Record, path: Path) -> None:
        """Raises `SaveError` unless it is a save of this game. One with no name must share a place with the save."""
        try:
            game, places = str(record.says("game")), set(record.says("places"))
        except (KeyError, TypeError, ValueError) as error:
            raise damaged(path, "it does not say which game it is of") from error
        if game:
            is_ours = key_of(game) in map(key_of, (self.game, *self.world[WAS]))
        else:
            is_ours = any(place in self.world.entities or place in dict(self.renames) for place in places)
        if not is_ours:
            which = f"another game, {quote(game)}" if game else "another game"
            raise SaveError(path, f"This is a save of {which}" + (f", not of {quote(self.game)}" if self.game else ""))

    def has(self, path: str) -> bool:
        section, _, key = path.partition("/")
        return key in self.world.definitions.get(section, ())

    def origin(self, entity: Entity) -> Origin:
        definition, home = entity.definition, entity.home
        copies = 0 if home is None else len(self.placements.get(definition.path, ()))
        values, holder = definition.values, owner_for(entity)
        where, named = None if home is None else home.uid, str(holder) if holder.is_owned else ""
        return Origin(entity.uid, definition.path, values["name"], where, copies, values.get(WORN.key), named)

    def plots(self) -> Iterator[Location]:
        return (one for one in self.world.section("locations") if isinstance(one, Location) and one.has("plot"))

    def plot_name(self, place: Entity) -> str:
        """Its key as the author wrote it: a name that is only shown may change, or be shared."""
        entries = self._loaded.entries.of.get(place.definition.base)
        return str(entries[0].trail[-1]).strip() if entries and place.is_placed else place.uid

    def plot_called(self, name: object) -> Entity | None:
        if not isinstance(name, str):
            return None
        try:
            return self.world.named("locations", name) or self.world.entity(name)
        except KeyError:
            return None


def _digest(data: object) -> str:
    return blake2b(json.dumps(data, default=repr).encode(), digest_size=16).hexdigest()


def _old_keys(definition: Definition) -> list[str]:
    """Scenery is written as "pit|well", so a name that has moved behind the bar is one too."""
    known = definition.entity.world.definitions["things"]
    aliases = definition.values.get(ALIASES.key, ()) if definition.path.count("/") > 2 else ()
    unused = (name for name in aliases if f"{definition.key.rpartition('/')[0]}/{key_of(name)}" not in known)
    return [*definition.values.get(WAS.key, ()), *unused]


def _beside(path: str) -> str:
    """Where a definition's old keys were: in its section or, for scenery, in what it is part of."""
    return path.rpartition("/")[0] if path.count("/") > 2 else path.partition("/")[0]


def owner_for(entity: Entity) -> PlotOwner:
    make = {"characters": PlotOwner.for_character, "guilds": PlotOwner.for_guild}.get(entity.section)
    return PlotOwner.NONE if make is None else make(entity.id)

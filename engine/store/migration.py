"""Rewrites a record for packs that have been edited since it was saved: through renames, moves and removals."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..world import WORN, Entity, PlotOwner
from ..world.codec import encode
from ..world.entity import EXISTS, PARENT
from ..world.words import key_of
from ..world.world import PLAYER
from .matching import Outline
from .pack_identity import Edition, owner_for
from .record import HOMES, ROOT, Origin, Record, dumps

_SPAWNED = (ROOT, "spawned")
# The character that the loader makes when no pack names the player.
_STAND_IN = re.compile(r"characters/(new )*adventurer")


class Follower:
    def __init__(self, old: Record, edition: Edition) -> None:
        self._old, self._edition, self._entities = old, edition, edition.world.entities
        self._renames = _renames_since(old, edition)
        self._player = json.loads(old.facts[ROOT, PLAYER.key])["@"]
        if self._is_recast():
            self._renames[self._player] = edition.player.uid
        self._spawned = int(old.facts.get(_SPAWNED, 0))
        # For each uid in the old record: its uid now, and where the packs would place it now.
        self._uids: dict[str, str] = {}
        self._placed: dict[str, str] = {}
        self._taken: set[str] = set()
        self._owners: dict[str, PlotOwner] = {}
        self._newcomers: dict[str, list[Entity]] = {}
        # Each plot whose owner has gone, and each that has it back, with the owner's name.
        self.lapsed: list[tuple[Entity, str]] = []
        self.regained: list[tuple[Entity, str]] = []

    def _is_recast(self) -> bool:
        """Whether the one who was played has gone only because the packs give the part to another."""
        played, now = self._player, self._edition.player.uid
        if self._edition.has(self._path(definition_of(played, self._old))):
            return False
        is_newcomer = played == self._old.may_say("player") and now not in self._old.origins
        return is_newcomer or any(_STAND_IN.fullmatch(uid) for uid in (played, now))

    @property
    def renamed_keys(self) -> dict[str, str]:
        return {old.rpartition("/")[2]: new.rpartition("/")[2] for old, new in self._renames.items()}

    def outline(self) -> Outline | None:
        """The parts that the save knew, under the paths that their owners have now."""
        known: Outline | None = self._old.may_say("parts")
        if known is None:
            return None
        # Where two come to one path, the one that was renamed is the one that the save's facts go to.
        return {
            sort: {self._path(path): owners[path] for path in sorted(owners, key=self._renames.__contains__)}
            for sort, owners in known.items()
        }

    def follow(self) -> Record:
        """The new record. It has no steps, since they speak of a world that is no more."""
        old, new = self._old, Record(header=self._edition.header(), lines=self._old.lines)
        new.header["aside"] = old.header["aside"]
        # Where two come to one, what kept its key has the first claim.
        for uid, origin in sorted(old.origins.items(), key=lambda pair: pair[1].definition in self._renames):
            entity = self._entities.get(self._uid(uid))
            if origin.holder and entity is not None and owner_for(entity).is_owned:
                self._owners[origin.holder] = owner_for(entity)
        for (uid, key), text in sorted(old.facts.items(), key=lambda pair: self._rank(pair[0][0])):
            new.facts.setdefault((self._uid(uid), key), dumps(self._value(json.loads(text))))
        if self._uid(self._player) != self._player:
            self._keep_the_players_place(new)
        for uid, origin in old.origins.items():
            self._settle(uid, origin, new)
        if self._spawned:
            new.facts[_SPAWNED] = dumps(self._spawned)
        self._follow_plots(new)
        self._keep_for_the_absent(new)
        return new

    def steps(self) -> Iterator[tuple[int, int, str]]:
        """The old steps with the uids of now: fit to tell what play did, but not to be undone."""
        for number, is_undone, text in self._old.steps.values():
            label, rows = json.loads(text)
            rows = [[self._uid(uid), key, self._value(old), self._value(new)] for uid, key, old, new in rows]
            yield number, is_undone, dumps([label, rows])

    def _rank(self, uid: str) -> tuple[bool, bool]:
        return uid != self._player, self._uid(uid) != uid

    def _keep_the_players_place(self, new: Record) -> None:
        """It may have taken over from a character that play had moved."""
        origin, row = self._old.origins.get(self._player), (self._uid(self._player), PARENT)
        if origin is not None and origin.home and (self._player, PARENT) not in self._old.facts and row in new.facts:
            new.facts[row] = dumps({"@": self._uid(origin.home)})

    def _keep_for_the_absent(self, new: Record) -> None:
        """A definition that has gone may come back, and must then be told from what it was."""
        has, now = self._edition.has, self._edition.outline
        absent = {
            sort: {path: parts for path, parts in owners.items() if not has(path)}
            for sort, owners in (self.outline() or {}).items()
        }
        new.header["parts"] = dumps({sort: absent.get(sort, {}) | now.get(sort, {}) for sort in absent | now})
        for key, homes in self._old.header.items():
            if key.startswith(HOMES) and not has(self._path(key.removeprefix(HOMES))):
                new.header[key] = homes

    def _follow_plots(self, new: Record) -> None:
        old, edition = self._old, self._edition
        holders = {origin.holder: uid for uid, origin in old.origins.items() if origin.holder}
        waiting, lapsed = old.may_say("lapsed") or {}, {}
        for name, columns in sorted(old.plots.items(), key=lambda pair: _place_path(pair[0]) not in self._renames):
            place = edition.plot_called(self._path(_place_path(name)))
            key = name if place is None else edition.plot_name(place)
            owner = PlotOwner.from_columns(*columns)
            is_free = owner is not None and not owner.is_owned
            uid = waiting.get(name) if is_free else holders.get(str(owner))
            holder = None if uid is None else self._entities.get(self._uid(uid))
            if holder is not None:
                columns = owner_for(holder).character_id, owner_for(holder).guild_id
                self.regained += [(place, holder.name)] if is_free and place else []
            elif uid is not None:
                columns, lapsed[key] = (0, 0), self._uid(uid)
                self.lapsed += [(place, old.origins[uid].name)] if place and not is_free else []
            if new.plots.get(key, (0, 0)) == (0, 0):
                new.plots[key] = columns
        new.header["lapsed"] = dumps(lapsed)

    def _path(self, path: str) -> str:
        """A definition's path now. Scenery's key begins with the path of what it is part of."""
        section, _, key = path.partition("/")
        owner, _, name = key.rpartition("/")
        if "/" in owner and path not in self._renames:
            path = f"{section}/{self._path(owner)}/{name}"
        return self._renames.get(path, path)

    def _uid(self, uid: str) -> str:
        if uid not in self._uids:
            origin = self._old.origins.get(uid)
            if origin is not None and origin.home is not None and origin.placed != origin.definition:
                self._uids[uid] = self._uid_of_placed(uid, origin)
            else:
                path = definition_of(uid, self._old)
                self._uids[uid] = self._path(path) + uid[len(path) :]
            self._placed.setdefault(uid, self._uids[uid])
            self._taken.add(self._uids[uid])
        return self._uids[uid]

    def _uid_of_placed(self, uid: str, origin: Origin) -> str:
        path, placed = self._path(origin.definition), self._same_place(origin)
        # One that has lost its place is one of those that have newly been given a place.
        if placed not in self._entities:
            newcomers = self._newcomers_like(origin)
            while newcomers and newcomers[-1].uid in self._taken:
                newcomers.pop()
            placed = newcomers.pop().uid if newcomers else placed
        self._placed[uid] = placed
        found = self._entities.get(placed)
        if found is not None and found.definition.path == path and placed not in self._taken:
            return placed
        if uid != origin.placed:
            return f"{path}+{uid.rpartition('+')[2]}"
        if self._is_kept(uid) and self._edition.has(path):
            self._spawned += 1
            return f"{path}+{self._spawned}"
        return placed

    def _same_place(self, origin: Origin) -> str:
        """The uid that it has now if the packs still place it as they did."""
        assert origin.home is not None
        self._uid(origin.home)
        home = self._old.origins.get(origin.home)
        old_key, key = (path.partition("/")[2] for path in (origin.definition, self._path(origin.definition)))
        suffix = origin.placed[len(f"{home.placed if home else origin.home}/{old_key}") :]
        return f"{self._placed[origin.home]}/{key}{suffix}"

    def _newcomers_like(self, origin: Origin) -> list[Entity]:
        """The placings of its definition that the packs did not have before, the first of them last."""
        path = self._path(origin.definition)
        if path in self._newcomers:
            return self._newcomers[path]
        placings = [one for one in self._edition.placements.get(path, ()) if one.uid != path and one.home is not None]
        now, homes = self._edition.homes(path), self._old.may_say(HOMES + origin.definition)
        if homes is None:
            known = [one for one in self._old.origins.values() if one.definition == origin.definition and one.home]
            homes = Counter(definition_of(str(one.home), self._old) for one in known)
            before = _guess_homes({self._path(home): count for home, count in homes.items()}, origin.copies, now)
        else:
            before = {self._path(home): count for home, count in homes.items()}
        # The only one of its sort is the same one, even in the same place: a door may hang on another exit.
        spare = Counter(now) - Counter({} if origin.copies == len(placings) == sum(now.values()) == 1 else before)
        found = self._newcomers[path] = []
        for one in reversed(placings):
            if one.home is not None and spare[one.home.definition.path] > 0:
                spare[one.home.definition.path] -= 1
                found.append(one)
        return found

    def _is_kept(self, uid: str) -> bool:
        """Whether play has put it where it is, by itself or within a thing or the player."""
        facts, origins = self._old.facts, self._old.origins
        inner, at = uid, uid
        while at is not None and at in origins:
            if facts.get((at, EXISTS)) == "false":
                return False
            if at == self._player or (at, PARENT) in facts:
                return at in (inner, self._player) or not origins[at].holder
            at = origins[at].home or ""
        return False

    def _settle(self, uid: str, origin: Origin, new: Record) -> None:
        """Say outright whatever the old record left to packs that now say otherwise."""
        now, facts = self._uid(uid), new.facts
        entity, home = self._entities.get(now), origin.home and self._uid(origin.home)
        is_placed = entity is not None and entity.is_placed
        if entity is not None and is_placed:
            fresh = self._edition.origin(entity)
        else:
            fresh = origin._replace(placed=self._placed[uid], definition=self._path(origin.definition), home=home)
        new.origins.setdefault(now, fresh)
        if uid != origin.placed:
            if is_placed and facts.pop((now, EXISTS), None) is None:
                facts[now, EXISTS], facts[now, PARENT] = dumps(False), dumps(None)
            elif is_placed and fresh.worn is not None:
                facts.setdefault((now, WORN.key), dumps(None))
        elif self._is_kept(uid):
            is_adrift = now != fresh.placed
            if is_adrift:
                facts[now, EXISTS] = dumps(True)
            if is_adrift or fresh.home != home:
                facts.setdefault((now, PARENT), dumps({"@": home}))
            if origin.worn != (None if is_adrift else fresh.worn):
                facts.setdefault((now, WORN.key), dumps(origin.worn))

    def _value(self, data: Any) -> Any:
        if isinstance(data, list):
            return [self._value(entry) for entry in data]
        if not isinstance(data, dict) or "script" in data:
            return data
        if "@" in data:
            return {"@": self._uid(data["@"])}
        if data.get("struct") == PlotOwner.__name__:
            owner = self._owners.get(f"{data['fields']['type']['value']} {data['fields']['id']}")
            return data if owner is None else encode(owner)
        if "struct" in data:
            return {**data, "fields": {name: self._value(entry) for name, entry in data["fields"].items()}}
        return {key: self._value(entry) for key, entry in data.items()}


def _guess_homes(known: dict[str, int], total: int, now: dict[str, int]) -> dict[str, int]:
    """The first release kept only a total. Those that it never met are taken to be where they best fit."""
    homes = {home: max(count, now.get(home, 0)) for home, count in known.items()}
    unmet, moved = total - sum(homes.values()), sum(count for home, count in known.items() if home not in now)
    others = sorted(
        (home for home in now if home not in known), key=lambda home: (now[home] != unmet, now[home] == moved)
    )
    for home in others:
        homes[home] = max(0, min(unmet, now[home]))
        unmet -= homes[home]
    return homes


def definition_of(uid: str, record: Record) -> str:
    if uid in record.origins:
        return record.origins[uid].definition
    path, _, number = uid.rpartition("+")
    return path if path and number.isdecimal() else uid


def _place_path(name: object) -> str:
    return f"locations/{key_of(str(name))}"


def _renames_since(record: Record, edition: Edition) -> dict[str, str]:
    """A rename that the save has seen is spent: whatever has the old key in it is a newcomer."""
    seen: dict[str, set[str]] = {}
    for old, new in record.says("renames"):
        seen.setdefault(old, set()).add(new)
    names: dict[str, set[str]] = {}
    for old, new in edition.renames:
        names.setdefault(new, {new}).add(old)
    return {old: new for old, new in reversed(edition.renames) if names[new].isdisjoint(seen.get(old, ()))}

"""Rewrites a record for packs that have been edited since it was saved: through renames, moves and removals."""

import json
from typing import Any

from ..world import WORN, PlotOwner
from ..world.codec import encode
from ..world.entity import EXISTS, PARENT, UNSET
from ..world.words import key_of
from ..world.world import PLAYER
from .pack_identity import Edition, owner_for
from .record import ROOT, Origin, Record, dumps

_SPAWNED = (ROOT, "spawned")


class Follower:
    def __init__(self, old: Record, edition: Edition) -> None:
        self._old, self._edition, self._entities = old, edition, edition.world.entities
        self._renames = _renames_since(old, edition)
        self._player = json.loads(old.facts[ROOT, PLAYER.key])["@"]
        self._spawned = int(old.facts.get(_SPAWNED, 0))
        # For each uid in the old record: its uid now, and where the packs would place it now.
        self._uids: dict[str, str] = {}
        self._placed: dict[str, str] = {}
        self._taken: set[str] = set()
        self._owners: dict[str, PlotOwner] = {}

    def follow(self) -> Record:
        """The new record. It has no steps, since they speak of a world that is no more."""
        old, new = self._old, Record(header=self._edition.header(), lines=self._old.lines)
        new.header["aside"] = old.header["aside"]
        # Where two come to one, what kept its key has the first claim.
        for uid, origin in sorted(old.origins.items(), key=lambda pair: pair[1].definition in self._renames):
            entity = self._entities.get(self._uid(uid))
            if origin.holder and entity is not None and owner_for(entity).is_owned:
                self._owners[origin.holder] = owner_for(entity)
        for (uid, key), text in sorted(old.facts.items(), key=lambda pair: self._uid(pair[0][0]) != pair[0][0]):
            new.facts.setdefault((self._uid(uid), key), dumps(self._value(json.loads(text))))
        for uid, origin in old.origins.items():
            self._settle(uid, origin, new)
        if self._spawned:
            new.facts[_SPAWNED] = dumps(self._spawned)
        for name, columns in sorted(old.plots.items(), key=lambda pair: _place_path(pair[0]) not in self._renames):
            owner = PlotOwner.from_columns(*columns)
            if owner is not None and (owner := self._owners.get(str(owner))) is not None:
                columns = owner.character_id, owner.guild_id
            place = self._edition.plot_called(self._path(_place_path(name)))
            key = name if place is None else self._edition.plot_name(place)
            if new.plots.get(key, (0, 0)) == (0, 0):
                new.plots[key] = columns
        return new

    def _path(self, path: str) -> str:
        """A definition's path now. Scenery's key begins with the path of what it is part of."""
        if path in self._renames:
            return self._renames[path]
        section, _, key = path.partition("/")
        owner, _, name = key.rpartition("/")
        return f"{section}/{self._path(owner)}/{name}" if "/" in owner else path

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
        assert origin.home is not None
        self._uid(origin.home)
        home = self._old.origins.get(origin.home)
        old_key, path = origin.definition.partition("/")[2], self._path(origin.definition)
        suffix = origin.placed[len(f"{home.placed if home else origin.home}/{old_key}") :]
        placed = f"{self._placed[origin.home]}/{path.partition('/')[2]}{suffix}"
        others = self._edition.placements.get(path, [])
        # The only one of its sort, placed elsewhere, is the same one.
        if placed not in self._entities and origin.copies == len(others) == 1 and others[0].uid not in self._taken:
            placed = others[0].uid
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
        is_placed = entity is not None and entity.home is not UNSET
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

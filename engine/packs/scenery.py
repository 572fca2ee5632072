"""Scenery is defined where it stands, and is patched and inherited like any other definition."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..world.definition import Definition
from ..world.patches import REMOVE, REPLACE, same_entry
from ..world.traits import SCENERY
from ..world.words import key_of
from .entries import Entries, Entry


class Piece(NamedTuple):
    names: list[str]
    entries: list[Entry]


def piece_of(entries: Entries, owner: Definition, written: str) -> Piece | None:
    """All that an owner and its ancestors say of one piece of scenery. None if a later pack does away with it."""
    pieces: dict[str, Piece] = {}
    for operator, table, entry in _tables(entries, owner):
        if operator == REPLACE or table is True:
            pieces = {}
        elif operator == REMOVE:
            gone = {key_of(str(one)) for one in (table if isinstance(table, list) else [table])}
            pieces = {key: piece for key, piece in pieces.items() if key_of(piece.names[0]) not in gone}
        earlier = list(pieces)
        for key, raw in table.items() if isinstance(table, dict) else ():
            names, statements = pieces.setdefault(same_entry(key, earlier) or key, Piece([], []))
            names += [one.strip() for one in key.split("|") if key_of(one) not in map(key_of, names)]
            statements.append(Entry(entry.source, (*entry.trail, key), raw))
    said = (piece for piece in pieces.values() if any(one.trail[-1] == written for one in piece.entries))
    return next(said, None) or pieces.get(same_entry(written, pieces) or "")


def _tables(entries: Entries, owner: Definition) -> Iterator[tuple[str, Any, Entry]]:
    for entry in (entry for one in owner.lineage for entry in entries.of.get(one, ())):
        for key, table, trail in entry.values(*(operator + SCENERY.name for operator in ("", REPLACE, REMOVE))):
            yield key.removesuffix(SCENERY.name), table, entry._replace(trail=trail)

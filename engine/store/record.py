"""All that a save holds, as plain data that needs no world."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

ROOT = "world/"
# Before a definition's path, the key in the header of where the packs placed its instances.
HOMES = "homes of "

# A table's name, a key in it, and the new row or None to delete it.
Edit = tuple[str, Any, Any]

dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Origin(NamedTuple):
    """What the packs said of an entity when it was saved: enough to find it again after they are edited."""

    # The uid of its placement. That is its own uid, unless it has outlived the placement.
    placed: str
    definition: str
    name: str
    home: str | None
    # How many of its definition the packs placed.
    copies: int
    worn: int | None
    # How a plot's row names it, such as "guild 5"; empty for what cannot own one.
    holder: str


@dataclass
class Record:
    # Each value here, in `facts`, `steps` and `lines` is JSON text.
    header: dict[str, str] = field(default_factory=dict)
    # By uid and key.
    facts: dict[tuple[str, str], str] = field(default_factory=dict)
    origins: dict[str, Origin] = field(default_factory=dict)
    # By the location's key: the two columns as they were found, good or bad.
    plots: dict[str, tuple[Any, Any]] = field(default_factory=dict)
    # Both are rings, by number modulo the depth of undo. A step is its number, whether it is undone, and its text.
    steps: dict[int, tuple[int, int, str]] = field(default_factory=dict)
    lines: dict[int, tuple[int, str]] = field(default_factory=dict)

    def copy(self) -> "Record":
        return Record(**{name: dict(table) for name, table in vars(self).items()})

    def apply(self, edits: list[Edit]) -> None:
        tables = vars(self)
        for table, key, row in edits:
            if row is None:
                tables[table].pop(key, None)
            else:
                tables[table][key] = row

    def says(self, key: str) -> Any:
        """A value of the header."""
        return json.loads(self.header[key])

    def may_say(self, key: str) -> Any:
        """A value that the first release did not write, or None."""
        return json.loads(self.header.get(key, "null"))

"""Reads a roster folder (guilds.txt, equipment.txt and players.txt) as a pack."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ..world.gear import RACES, SLOT_TYPES, ItemType
from ..world.limits import DEFAULT_LIMITS
from ..world.words import key_of, visible
from .decoding import read_text
from .faults import Fault, PackError
from .roster_tables import Row, read_rows, whole_number

_STATS = ("ilvl", "primary", "stamina", "requirement")
_COLUMNS = {
    "guilds": ("id", "name"),
    "equipment": ("id", "name", "type", *_STATS, "flavor"),
    "players": ("id", "name", "race", "level", "exp", "guild", *(f"slot {at}" for at in range(len(SLOT_TYPES)))),
}
_SUFFIXES = (".txt", ".tsv", ".csv")
_TYPES = [item_type.name.lower() for item_type in ItemType]
_RACES = [race.lower() for race in RACES]
_LARGEST = 2**63 - 1  # What a save can store.
_HALL = "Guild Hall"
_HALL_PROSE = "Banners hang from the rafters, above long tables where adventurers compare their gear"

_Entry = dict[str, Any]
# Entries by id. A table that could not be read is None, so that references to it are not blamed as well.
_Table = dict[int, _Entry]


def is_roster(path: Path) -> bool:
    """True also for a roster that lacks a file, so that reading it can say which, unless the folder holds JSON."""
    try:
        files = list(path.iterdir())
    except OSError:
        return False
    found = [bool(_candidates(files, table)) for table in _COLUMNS]
    return all(found) or (any(found) and not any(file.suffix.lower() == ".json" for file in files))


def read_roster(folder: Path) -> dict[str, Any]:
    """The roster as a concise pack. Raises PackError with every fault of its three files."""
    try:
        files = sorted(folder.iterdir())
    except OSError:
        message = "This is not a folder that can be read. A roster holds guilds.txt, equipment.txt and players.txt."
        raise PackError([Fault(str(folder), 1, 1, message)]) from None
    faults: list[Fault] = []

    def read(table: str, read_entry: Callable[[_Cells], _Entry]) -> _Table | None:
        try:
            return _read_table(_find_file(folder, files, table), _COLUMNS[table], read_entry, faults)
        except PackError as error:
            faults.extend(error.faults)
            return None

    guilds = read("guilds", lambda cells: {})
    items = read("equipment", _read_item)
    players = read("players", lambda cells: _read_player(cells, guilds, items))
    if faults:
        raise PackError(faults)
    return _as_pack(guilds or {}, items or {}, players or {})


def _candidates(files: list[Path], table: str) -> list[Path]:
    for suffix in _SUFFIXES:
        if found := [file for file in files if file.name.lower() == table + suffix]:
            return found
    return []


def _find_file(folder: Path, files: list[Path], table: str) -> Path:
    first, *others = _candidates(files, table) or [folder / f"{table}.txt"]
    if others:
        raise PackError([Fault(str(first), 1, 1, f"{others[0].name} is here too. Keep only one of them.")])
    return first


class _Cells:
    """Reads a row's cells by column name. A bad cell is added to the faults, and read as zero or empty."""

    def __init__(self, row: Row, columns: Sequence[str], faults: list[Fault]) -> None:
        self._row, self._columns, self._faults = row, columns, faults

    def refuse(self, column: str, message: str) -> None:
        printable = "".join(char if char.isprintable() else "?" for char in message)
        self._faults.append(self._row.fault(self._columns.index(column), printable))

    def _cell(self, column: str) -> str:
        return self._row.cells[self._columns.index(column)]

    def _found(self, column: str) -> str:
        return f'not "{self._cell(column)[:40]}"' if self._cell(column) else "but the cell is empty"

    def text(self, column: str) -> str:
        if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", self._cell(column)):
            self.refuse(column, f"The {column} holds a control character. Type it again.")
        return self._cell(column)

    def number(self, column: str, highest: int = _LARGEST, lowest: int = 0) -> int:
        number = whole_number(self._cell(column))
        if number is not None and lowest <= number <= highest:
            return number
        bounded = highest < _LARGEST or (number or 0) > highest
        bounds = f"from {lowest} to {highest}" if bounded else f"of {lowest} or more"
        self.refuse(column, f"The {column} must be a whole number {bounds}, {self._found(column)}.")
        return 0

    def choice(self, column: str, names: list[str]) -> str:
        cell = self._cell(column).lower()
        number = whole_number(cell)
        if number is not None and 0 <= number < len(names):
            return names[number]
        if cell in names:
            return cell
        listed = ", ".join(names)
        self.refuse(column, f"The {column} must be 0 to {len(names) - 1} or a name ({listed}), {self._found(column)}.")
        return ""

    def reference(self, column: str, noun: str, table: _Table | None) -> int:
        number = whole_number(self._cell(column) or "0")
        if number is None:
            self.refuse(column, f"The {column} column takes an id, or 0 for none, {self._found(column)}.")
        elif table is not None and number in table:
            return number
        elif table is not None and number:
            self.refuse(column, f"No {noun} has the id {number}.")
        return 0


def _read_table(path: Path, columns: Sequence[str], read: Callable[[_Cells], _Entry], faults: list[Fault]) -> _Table:
    table: _Table = {}
    lines: dict[int, int] = {}
    for row in read_rows(read_text(path), str(path), columns, faults):
        if len(row.cells) != len(columns):
            # The row is reported already. Its id still counts, or each use of it would be reported too.
            table.setdefault(whole_number(row.cells[0]) or 0, {})
            continue
        cells = _Cells(row, columns, faults)
        number = cells.number("id", lowest=1)
        if number and lines.setdefault(number, row.line) != row.line:
            cells.refuse("id", f"The id {number} is already used on line {lines[number]}.")
        name = " ".join(visible(" ".join(cells.text("name").split())).split())
        if not any(map(str.isprintable, name)):
            cells.refuse("name", "The name is empty.")
        table.setdefault(number, {"id": number, "name": name, **read(cells)})
    table.pop(0, None)
    return table


def _read_item(cells: _Cells) -> _Entry:
    return {
        "slot": cells.choice("type", _TYPES),
        **{stat: cells.number(stat, DEFAULT_LIMITS[f"max_{stat}"]) for stat in _STATS},
        "flavor": cells.text("flavor"),
    }


def _read_player(cells: _Cells, guilds: _Table | None, items: _Table | None) -> _Entry:
    return {
        "race": cells.choice("race", _RACES),
        "level": cells.number("level", DEFAULT_LIMITS["max_level"]),
        "exp": cells.number("exp"),
        "guild": cells.reference("guild", "guild", guilds),
        "wears": [_read_worn(cells, slot, items) for slot in range(len(SLOT_TYPES))],
    }


def _read_worn(cells: _Cells, slot: int, items: _Table | None) -> int:
    number = cells.reference(f"slot {slot}", "item", items)
    item, wanted = (items or {}).get(number, {}), SLOT_TYPES[slot].name.lower()
    if item.get("slot") and item["slot"] != wanted:
        message = f'Slot {slot} takes the type {wanted}, but "{item["name"]}" ({number}) has the type {item["slot"]}.'
        cells.refuse(f"slot {slot}", message)
    return number


def _as_pack(guilds: _Table, items: _Table, players: _Table) -> dict[str, Any]:
    (guild_keys,) = _choose_keys([guilds], reserved=[])
    item_keys, player_keys = _choose_keys([items, players], reserved=[_HALL])
    for player in players.values():
        player["guild"] = guild_keys.get(player["guild"])
        player["wears"] = _worn_keys(player["wears"], item_keys)
    pack = {
        "pack": {"name": "Roster"} | ({"player": next(iter(player_keys.values()))} if players else {}),
        "locations": {_HALL: _HALL_PROSE},
        "guilds": _section(guilds, guild_keys),
        "things": _section(items, item_keys),
        "characters": _section(players, player_keys),
    }
    return {name: section for name, section in pack.items() if section}


def _choose_keys(tables: list[_Table], reserved: list[str]) -> list[dict[int, str]]:
    """A key is the name, unless that is shared or begins with an operator; then the id is added."""
    names = [*reserved, *(entry["name"] for table in tables for entry in table.values())]
    uses = Counter(key_of(name) for name in names)

    def choose(number: int, name: str) -> str:
        stem = name.lstrip("-+=* ")
        if stem == name and uses[key_of(name)] == 1:
            return name
        key = f"{stem} ({number})".strip()
        while uses[key_of(key)]:
            key += f" ({number})"
        uses[key_of(key)] += 1
        return key

    return [{number: choose(number, entry["name"]) for number, entry in table.items()} for table in tables]


def _worn_keys(worn: list[int], keys: dict[int, str]) -> list[str | dict[str, str]]:
    """A slot is named only for an item that would otherwise land in the empty slot below it."""
    return [
        keys[number] if all(worn[SLOT_TYPES[slot].slots[0] : slot]) else {str(slot): keys[number]}
        for slot, number in enumerate(worn)
        if number
    ]


def _section(table: _Table, keys: dict[int, str]) -> dict[str, _Entry]:
    section = {}
    for number, entry in table.items():
        # Level 0 is kept, since a character that states no level has level 1.
        stated = {field: value for field, value in entry.items() if value or field == "level"}
        if stated["name"] == keys[number]:
            del stated["name"]
        section[keys[number]] = stated
    return section

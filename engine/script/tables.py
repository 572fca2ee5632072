"""A pack's tables: rows with named columns, or entries by key. They never change, so no save holds them."""

from collections.abc import Mapping
from typing import Any

from ..world import Entity, Field, Section
from ..world.reading import Invalid, Reader
from ..world.scalars import Scalar
from ..world.shapes import Many, Schema, Shape, Table, Text
from ..world.words import key_of, quote, suggest
from .operators import includes, same


class Row(dict[str, Any]):
    """It counts as one value, where any other mapping stands for a list of its keys."""


_CELL = Scalar()
_ROW = Table(_CELL)


class _Entry(Shape[Any]):
    """A value, or a row. A row has no column that the table's first row lacks, so a misspelt one is found."""

    def read(self, raw: Any, reader: Reader) -> Any:
        if not isinstance(raw, dict):
            return _CELL.read(raw, reader)
        row = _ROW.read(raw, reader)
        columns = reader.memo.setdefault(TABLES, {}).setdefault(reader.defining, {*row})
        for written in (one for one in raw if key_of(one) not in columns):
            hint = suggest(written, columns) or " The first row names them all."
            reader.fault(f"{quote(written)} is not a column of this table.{hint}", written, at_key=True)
        return Row(row)

    def schema(self) -> Schema:
        return {"anyOf": [_CELL.schema(), _ROW.schema()]}


class _Entries(Shape[Any]):
    _listed, _keyed = Many(_Entry()), Table(_Entry(), Text())

    def read(self, raw: Any, reader: Reader) -> Any:
        if not isinstance(raw, list | dict):
            raise Invalid('A table is a list of rows, or entries by key, as in {"owl": "It hunts by night"}.')
        return (self._keyed if isinstance(raw, dict) else self._listed).read(raw, reader)

    def schema(self) -> Schema:
        return {"anyOf": [self._listed.schema(), self._keyed.schema()]}


TABLES = Section("tables", "Things to look up: a list of rows, or entries by key.", short="entries", is_bare=True)
ENTRIES: Field[Any] = Field("entries", (), _Entries(), "A list of rows, or entries by key.", on=TABLES.name)


def look_up(table: Mapping[str, Any], sought: Any) -> Any:
    """A thing's own name comes before its kinds. Words that are no key get the longest key that is among them."""
    keys = [(word.strip(), entry) for key, entry in table.items() for word in key.split("|")]
    name = sought.definition.key if isinstance(sought, Entity) else sought
    found = [entry for one in (name, sought) for key, entry in keys if one is not None and same(one, key)]
    if not found and isinstance(sought, str):
        found = [entry for key, entry in sorted(keys, key=lambda pair: -len(pair[0])) if includes(sought, key)]
    return next(iter(found), None)

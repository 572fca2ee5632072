"""Splits one roster file into rows of cells, whichever editor or spreadsheet saved it."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .faults import Fault

_DELIMITERS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
_ID_LABEL = re.compile(r"(?:guild|item|equipment|gear|player|character)?(?:id|no|nr|number|key)")
# A spreadsheet's "#REF!" is no comment: its row must be reported.
_COMMENT = re.compile(r"\s*(?:#+(?: |$)|//|```)")
_ROW_START = re.compile(r'[\s,;|"]*\d+(?:\.\d+|(?:,\d+){1,6}(?="? *[\t;]))?"? *([\t;,|])')
_NUMBER = re.compile(r"([-+]?(?:\d{1,30}|[1-9]\d{0,2}(?:[,'’\s]\d{3}){1,9}))(?:[.,]00?)?")
_EXPONENT = re.compile(r"(\d)(?:[.,](\d{1,30}))?[eE]\+?(\d\d?)")


class Row(NamedTuple):
    file: str
    line: int
    cells: list[str]
    text: str

    def fault(self, index: int, message: str) -> Fault:
        """A fault at the cell of that index."""
        start = end = 0
        for cell in self.cells[: index + 1]:
            start = max(self.text.find(cell.partition('"')[0], end), end)
            end = start + len(cell)
        return Fault(self.file, self.line, min(start, len(self.text)) + 1, message)


def whole_number(cell: str) -> int | None:
    """Reads 0012, 12.0 and 12,000. It is None for 12.000, which is twelve in one country and thousands in the next."""
    if match := _EXPONENT.fullmatch(cell):
        # 1.25E+02 is exact, but in 1.25E+07 a spreadsheet may have rounded digits away.
        digits, exponent = match[2] or "", int(match[3])
        is_exact = len(digits) >= exponent and not digits[exponent:].strip("0")
        return int(match[1] + digits[:exponent]) if is_exact else None
    match = _NUMBER.fullmatch(cell)
    return int(re.sub(r"[^-\d]", "", match[1])) if match else None


def read_rows(text: str, file: str, columns: Sequence[str], faults: list[Fault]) -> Iterator[Row]:
    """The rows that hold data. Any with the wrong number of cells make one fault, and are still given."""
    lines = text.rstrip("\x1a").split("\n")
    delimiter = _find_delimiter(lines)
    rows = [row for row in _split(lines, file, delimiter) if any(row.cells)]
    # A spreadsheet's table need not begin in its first column.
    margin = min((next(at for at, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    rows = [row._replace(cells=row.cells[margin:]) for row in rows]
    misfits: list[Row] = []
    for row in rows[_count_titles(rows, columns) :]:
        if _is_header(row, columns):
            faults.extend(_check_header(row, columns))
            continue
        while len(row.cells) > len(columns) and not row.cells[-1]:
            row.cells.pop()
        if len(row.cells) != len(columns):
            misfits.append(row)
        yield row
    if misfits:
        faults.append(misfits[0].fault(0, _wrong_count(misfits, columns, delimiter)))


def _find_delimiter(lines: list[str]) -> str:
    """Prose is full of commas and semicolons, so the mark that follows a row's id is what counts."""
    marks = [match[1] for line in lines if (match := _ROW_START.match(line))]
    if marks:
        return max(_DELIMITERS, key=marks.count)
    return next((mark for mark in _DELIMITERS if any(mark in line for line in lines)), "\t")


def _split(lines: list[str], file: str, delimiter: str) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        reader = csv.reader(_lines_of_row(lines, at), delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            cells, used = next(reader), reader.line_num
        except csv.Error:
            # Quotes that do not wrap a whole cell are part of its text, as in: "Ouch," he said.
            cells, used = lines[at].split(delimiter), 1
        if not _COMMENT.match(lines[at]):
            yield Row(file, at + 1, [cell.replace("\n", " ").strip() for cell in cells], lines[at])
        at += used


def _lines_of_row(lines: list[str], first: int) -> Iterator[str]:
    """A quoted cell may run over several lines, but a stray quote must not swallow the next row."""
    for at in range(first, len(lines)):
        if at > first and _ROW_START.match(lines[at]):
            return
        yield lines[at] + "\n"


def _count_titles(rows: list[Row], columns: Sequence[str]) -> int:
    """How many rows at the top are titles. A first row with a mistyped id is not one: it must be reported."""
    for at, row in enumerate(rows):
        if _is_header(row, columns):
            return at
        if whole_number(row.cells[0]) is not None and any(row.cells[1:]):
            break
    for at, row in enumerate(rows):
        if sum(map(bool, row.cells)) * 2 > len(columns) or not row.cells[0] or row.cells[0][0].isdigit():
            return at
    return len(rows)


def _label(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.casefold())


def _is_header(row: Row, columns: Sequence[str]) -> bool:
    if whole_number(row.cells[0]) is not None or sum(map(bool, row.cells)) < 2:
        return False
    if _ID_LABEL.fullmatch(_label(row.cells[0])) or _label(row.cells[1]) in ("id", "name"):
        return True
    # Labels in other words or another language: a full row of a table of numbers, with no number in it.
    return sum(map(bool, row.cells)) >= len(columns) > 2 and all(whole_number(cell) is None for cell in row.cells)


def _check_header(row: Row, columns: Sequence[str]) -> Iterator[Fault]:
    """Columns are read by position, so a header that shows another order must not pass in silence."""
    labels = [_label(column) for column in columns]
    for at, cell in enumerate(row.cells):
        if _label(cell) in labels and labels[at : at + 1] != [_label(cell)]:
            yield row.fault(at, f'The column "{cell}" must be column {labels.index(_label(cell)) + 1}, not {at + 1}.')


def _wrong_count(rows: list[Row], columns: Sequence[str], delimiter: str) -> str:
    *fewer, count = sorted({len(row.cells) for row in rows})
    found = (
        f"{fewer[0]} {'to' if fewer[1:] else 'or'} {count} columns" if fewer else f"{count} column{'s' * (count != 1)}"
    )
    lines = ", ".join(str(row.line) for row in rows[1:6]) + ", ..." * (len(rows) > 6)
    others = f"and {len(rows) - 1} more (line{'s' * (len(rows) > 2)} {lines})"
    subject = f"This row {others} have {found}, but need" if rows[1:] else f"This row has {found}, but needs"
    named = [column for column in columns if not column.startswith("slot")]
    slots = f", then {len(columns) - len(named)} item ids" if len(named) < len(columns) else ""
    hint = " Put double quotes around text that holds one." if count > len(columns) and delimiter != "\t" else ""
    return f"{subject} {len(columns)} ({', '.join(named)}{slots}), separated by {_DELIMITERS[delimiter]}.{hint}"

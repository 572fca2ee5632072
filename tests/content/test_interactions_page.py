"""The page of interactions quotes its packs and transcripts truly."""

import json
import re
from pathlib import Path

import pytest

from questbus.engine.packs.json_files import read_json

PAGE = Path(__file__).parents[2] / "docs" / "interactions.md"
ROW = re.compile(r"^\| \[(\d+)\]\((.+?)\) \| \[.+?\]\((.+?)\) \| (.+) \| (.+) \|$", re.MULTILINE)
ROWS = ROW.findall(PAGE.read_text("utf-8"))


def is_part_of(part, whole):
    if isinstance(part, dict) and isinstance(whole, dict):
        return all(key in whole and is_part_of(value, whole[key]) for key, value in part.items())
    return part == whole


def is_somewhere_in(part, whole):
    inner = whole.values() if isinstance(whole, dict) else whole if isinstance(whole, list) else ()
    return is_part_of(part, whole) or any(is_somewhere_in(part, one) for one in inner)


def test_every_row_is_listed():
    assert [int(number) for number, *_ in ROWS] == list(range(1, 51))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_a_row_quotes_its_own_files(row):
    _, transcript, pack, typed, written = row
    lines = (PAGE.parent / transcript).read_text("utf-8").splitlines()
    assert [line for line in re.findall("`(.+?)`", typed) if f"> {line}" not in lines] == []
    data = read_json(PAGE.parent / pack).data
    assert [
        part for part in re.findall("`(.+?)`", written) if not is_somewhere_in(json.loads(f"{{{part}}}"), data)
    ] == []

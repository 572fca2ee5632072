import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from questbus.engine.packs.faults import PackError
from questbus.engine.packs.json_files import parse_json, read_json

DOCUMENT = """{
  // "things": [ a comment
  "things": {
    "rope": "http://hemp /* kept */,]",
    "s\\u0061ck": {"contains": ["key", /* } */ {"nail": 5},]},
  },
}"""

TEXT = st.text(alphabet='ab "\\/*:,[]{}\n“é', max_size=6)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)


def faults_of(text):
    try:
        return list(parse_json(text, "pack.json").faults)
    except PackError as error:
        return error.faults


def test_comments_and_trailing_commas_are_read_from_a_windows_file(tmp_path):
    path = tmp_path / "pack.json"
    path.write_bytes(DOCUMENT.replace("\n", "\r\n").encode("utf-16"))
    source = read_json(path)
    assert source.data == {"things": {"rope": "http://hemp /* kept */,]", "sack": {"contains": ["key", {"nail": 5}]}}}
    assert (source.name, source.faults) == (str(path), ())


@pytest.mark.parametrize(
    ("trail", "at_key", "place"),
    [
        ((), False, (1, 1)),
        (("things", "rope"), True, (4, 5)),
        (("things", "rope"), False, (4, 13)),
        (("things", "sack", "contains", 1, "nail"), False, (5, 56)),
        (("things", "sack", "contains", 7), False, (5, 31)),
        (("things", "rope", "description"), True, (4, 13)),
    ],
)
def test_a_trail_leads_to_its_place_or_the_nearest_around_it(trail, at_key, place):
    assert parse_json(DOCUMENT, "pack.json").locate(trail, at_key) == place


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ("", 1, 1, "empty"),
        ("// nothing yet\n", 1, 1, "empty"),
        ('{"a": 1\n "b": 2}', 1, 8, "comma is missing"),
        ('{"a": [1,, 2]}', 1, 10, "comma too many"),
        ('{"a": [,]}', 1, 8, "comma too many"),
        ('{"a": 1; "b": 2}', 1, 8, "semicolon"),
        ('{“a”: "b"}', 1, 2, "curly quotes"),
        ('{"a”: "b"}', 1, 4, "curly quote"),
        ('{"a": "b”,\n"c": 1}', 1, 9, "curly quote"),
        ("{\"a\": 'it's'}", 1, 7, "single quotes"),
        ("{iron key: 1}", 1, 2, 'Write "iron key"'),
        ('{"a": bare earth}', 1, 7, 'Write "bare earth"'),
        ('{"a" 1}', 1, 5, "colon is missing"),
        ('{"a" = 1}', 1, 5, "colon is missing"),
        ('{"a", "b"}', 1, 2, "has no value"),
        ('{"a": }', 1, 7, "value is missing"),
        ('{"a": True}', 1, 7, "as true"),
        ('{"a": NaN}', 1, 7, "NaN is not a number"),
        ('{"a": [-Infinity]}', 1, 8, "-Infinity is not a number"),
        ('{"a": 1e999}', 1, 7, "too large"),
        pytest.param('{"a": ' + "9" * 5000 + "}", 1, 7, "too large", id="long number"),
        ('{"a": 007}', 1, 7, "not a JSON number"),
        ('{"a": "one\ntwo"}', 1, 7, "no closing quote"),
        ('{"a": "say "hi" now"}', 1, 12, "ends the text early"),
        ('{"a": "C:\\games"}', 1, 10, "not an escape"),
        ('{"a": "\\ud83d"}', 1, 8, "half of a character"),
        ('{"a": "x\ty"}', 1, 9, "Write \\t"),
        ('{"a":\u00a01}', 1, 6, "no-break space"),
        ('{"a": 1 # one\n}', 1, 9, '"//"'),
        ('{"a": 1 /* one }', 1, 9, "comment is never closed"),
        ('{"a": [1, 2}', 1, 12, 'needs its "]"'),
        ('{"a": ["b", "c": 1}', 1, 16, "cannot hold keys"),
        ('{"a": 1', 1, 1, "at the end of the file"),
        ('{\n  "a": {\n    "b": {"c": 1,\n    "d": {}\n  }\n}', 3, 10, "before line 4"),
        ('{\n  "a": {\n    "b": {\n      "c": 1\n  }\n}', 3, 10, "before line 5"),
        ('{"a": 1}},\n"b": 2}', 1, 9, "too many"),
        ("```json\n{}\n```", 1, 1, "code fence"),
        ('"a": 1', 1, 1, "must begin with"),
        ('{"a": {"b": 1,\n"\\u0062": 2}}', 2, 1, '"b" is already used on line 1'),
        pytest.param("[" * 65 + "]" * 65, 1, 65, "more than 64 levels", id="65 levels"),
        pytest.param('// "\n' + "[" * 500_000, 2, 65, "more than 64 levels", id="endless levels"),
    ],
)
def test_a_fault_is_named_with_its_place(text, line, column, words):
    (fault,) = faults_of(text)
    assert (fault.line, fault.column) == (line, column)
    assert words in fault.message
    assert fault.message.endswith(".")


def test_64_levels_and_brackets_in_text_are_allowed():
    text = "[" * 64 + '"\\\\", "\\"' + "[" * 99 + '"' + "]" * 64
    assert parse_json(text, "pack.json").data == json.loads(text)


def test_missing_commas_and_duplicate_keys_leave_the_data_to_be_checked():
    source = parse_json('{"a": {"x": 1 "y": 2},\n"b": 1,\n"b": [3]}', "pack.json")
    assert source.data == {"a": {"x": 1, "y": 2}, "b": [3]}
    assert [fault.line for fault in source.faults] == [1, 3]
    assert source.locate(("b", 0), False) == (3, 7)


def test_other_syntax_faults_are_raised_together():
    with pytest.raises(PackError) as raised:
        parse_json("{\n“a”: 1\n\"b\": 'x',\nc: None}", "pack.json")
    assert [fault.line for fault in raised.value.faults] == [2, 2, 3, 4, 4]


def test_a_flood_of_syntax_faults_is_cut_short():
    faults = faults_of("[" + "1 " * 5000 + "]")
    assert len(faults) == 101
    assert "stopped after 100" in faults[-1].message


@settings(derandomize=True, max_examples=100, deadline=None)
@given(DATA)
def test_any_json_reads_as_it_was_written(data):
    source = parse_json(f'/* " */ [{json.dumps(data, ensure_ascii=False)}, // ]\n]', "pack.json")
    assert (source.data, source.faults) == ([data], ())


def test_no_slip_of_one_character_crashes_the_reader_or_the_locator():
    for at in range(len(DOCUMENT)):
        for slip in ("", *"\"'{}[],:\\/“\n\x1bx0"):
            text = DOCUMENT[:at] + slip + DOCUMENT[at + 1 :]
            try:
                source = parse_json(text, "pack.json")
            except PackError as error:
                assert error.faults
                assert all(fault.message.isprintable() for fault in error.faults)
            else:
                assert source.locate(("things", "sack", "contains", 1), False) >= (1, 1)

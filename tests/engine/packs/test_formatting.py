import json

from hypothesis import given, settings
from hypothesis import strategies as st

from questbus.engine.packs.formatting import format_pack

TEXT = st.text(alphabet='a "\\{},\né', max_size=70)
VALUES = st.recursive(
    st.none() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4),
    max_leaves=10,
)


def test_each_definition_has_its_own_line():
    pack = {"pack": {"name": "Café"}, "things": {"rope": "Hemp", "sack": {"contains": [{"nail": 5}]}}, "guilds": {}}
    assert format_pack(pack).splitlines() == [
        "{",
        '  "pack": {"name": "Café"},',
        '  "things": {',
        '    "rope": "Hemp",',
        '    "sack": {"contains": [{"nail": 5}]}',
        "  },",
        '  "guilds": {}',
        "}",
    ]


def test_a_long_definition_is_opened_up_and_its_lines_are_filled():
    first, second, third = (letter * 50 for letter in "abc")
    pack = {"characters": {"Zul": {"id": 1, "level": 2, "wears": [first, second, third, {"11": "band"}]}}}
    assert format_pack(pack).splitlines()[2:-2] == [
        '    "Zul": {',
        '      "id": 1, "level": 2,',
        '      "wears": [',
        f'        "{first}", "{second}",',
        f'        "{third}",',
        '        {"11": "band"}',
        "      ]",
        "    }",
    ]


def test_no_line_is_wider_than_120_columns_with_its_comma():
    for length in range(80, 105):
        text = format_pack({"things": {"a": {"id": 1, "flavor": "x" * min(length, 100)}, "b": {}}})
        assert max(map(len, text.splitlines())) <= 120


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(TEXT, VALUES, max_size=3))
def test_what_is_written_reads_back_the_same(data):
    assert json.loads(format_pack(data)) == data

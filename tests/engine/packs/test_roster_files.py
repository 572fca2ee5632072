import csv
import io
import shutil
from pathlib import Path

import pytest

from questbus.engine.packs.faults import PackError
from questbus.engine.packs.roster_files import is_roster, read_roster

ROSTER = Path(__file__).parents[2] / "fixtures" / "roster"
HEADERS = {
    "guilds": ["Guild ID", "Name"],
    "equipment": ["Kennung", "Titel", "Art", "Stufe", "Kraft", "Ausdauer", "Bedarf", "Text"],
    "players": ["id", "name", "race", "level", "exp", "guild", *map(str, range(14))],
}
BARE = "\t0" * 14


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(ROSTER, tmp_path / "roster")


def edit(folder, table, old, new):
    path = folder / f"{table}.txt"
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def faults_of(folder):
    with pytest.raises(PackError) as raised:
        read_roster(folder)
    return [str(fault._replace(file=Path(fault.file).name)) for fault in raised.value.faults]


def as_sheet(rows, **dialect):
    sheet = io.StringIO()
    csv.writer(sheet, **dialect).writerows(rows)
    return sheet.getvalue()


def test_a_roster_becomes_a_concise_pack():
    pack = read_roster(ROSTER)
    assert pack["pack"] == {"name": "Roster", "player": "Brakka"}
    assert list(pack["locations"]) == ["Guild Hall"]
    assert pack["guilds"]["Night Watch"] == {"id": 101}
    assert pack["things"]["Knotted Cord"] == {"id": 2, "slot": "neck", "ilvl": 2, "primary": 1, "stamina": 1}
    assert pack["things"]["Stormwarden's Helm"]["flavor"] == '"Duck," said nobody, ever again.'
    assert pack["characters"]["Grub"] == {"id": 1006, "race": "orc", "level": 0}
    assert pack["characters"]["Zul"] == {
        "id": 1002,
        "race": "troll",
        "level": 10,
        "exp": 45,
        "guild": "Night Watch",
        "wears": ["Padded Cap", "Patched Cloak", "Quilted Vest", "Mucking Gloves", "Sailcloth Trousers", "Alder Clogs"],
    }


def test_a_slot_is_named_only_where_the_lower_one_is_empty():
    characters = read_roster(ROSTER)["characters"]
    assert characters["Old Marrow"]["wears"][-2:] == [{"11": "Ring of Fair Weather"}, {"13": "Façade Mask Charm"}]
    assert characters["Hathe"]["wears"][-3:] == ["Copper Band", "Copper Band", "Lucky Tooth"]


SAVINGS = {
    "commas": lambda rows, header: as_sheet(rows),
    "semicolons": lambda rows, header: "sep=;\n" + as_sheet(rows, delimiter=";"),
    "all quoted": lambda rows, header: as_sheet(rows, delimiter="\t", quoting=csv.QUOTE_ALL),
    "no last newline": lambda rows, header: as_sheet(rows, delimiter="\t").removesuffix("\r\n"),
    "title": lambda rows, header: as_sheet([["Our roster, spring"], [], *rows], delimiter="\t"),
    "title and header": lambda rows, header: as_sheet([["2031 season"], ["Saved", "May"], header, *rows]),
    "blank rows": lambda rows, header: as_sheet([[], rows[0], [""] * 5, [" "], *rows[1:], []]),
    "margins": lambda rows, header: as_sheet([["", *row, "", ""] for row in [header, *rows]]),
    "thousands": lambda rows, header: as_sheet([[f"{int(row[0]):,}", *row[1:]] for row in rows], delimiter="\t"),
    "padded cells": lambda rows, header: "\n".join("\t".join(f" {cell} " for cell in row) for row in rows),
}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("saving", SAVINGS)
def test_every_way_of_saving_gives_the_same_roster(tmp_path, saving, encoding):
    for table, header in HEADERS.items():
        rows = [line.split("\t") for line in (ROSTER / f"{table}.txt").read_text("utf-8").splitlines()]
        (tmp_path / f"{table.title()}.TXT").write_bytes(SAVINGS[saving](rows, header).encode(encoding))
    assert read_roster(tmp_path) == read_roster(ROSTER)


@pytest.mark.parametrize(
    ("table", "old", "new"),
    [
        ("equipment", "Cap\t0", "Cap\tHELMET"),
        ("equipment", "Warm, at least.", '"Warm,\nat least."'),
        ("players", "Zul\t1\t10", "Zul\tTroll\t10.0"),
        ("players", "12500", "12,500"),
        ("players", "12500", "1.25000E+04"),
        ("equipment", "Clogs\t9", "Clogs\t9E+00"),
        ("players", "Nettle\t1\t1\t0\t0\t0", "Nettle\t1\t1\t0\t\t"),
        ("guilds", "205", "# Founded in winter\n205"),
    ],
)
def test_other_spellings_of_a_cell_give_the_same_roster(folder, table, old, new):
    edit(folder, table, old, new)
    assert read_roster(folder) == read_roster(ROSTER)


def test_a_stray_quote_does_not_swallow_the_rows_below(folder):
    edit(folder, "equipment", "They chafe.", '"They chafe')
    edit(folder, "equipment", "They billow.", 'Inside leg 32"')
    things = read_roster(folder)["things"]
    assert (things["Rope Bracers"]["flavor"], things["Sailcloth Trousers"]["flavor"]) == (
        '"They chafe',
        'Inside leg 32"',
    )


@pytest.mark.parametrize(
    ("table", "old", "new", "fault"),
    [
        ("guilds", "330", "205", "guilds.txt:3:1: The id 205 is already used on line 2."),
        ("guilds", "330", "0", 'guilds.txt:3:1: The id must be a whole number of 1 or more, not "0".'),
        ("guilds", "101", "x7\tTypos\n101", "guilds.txt:1:1: The id must be a whole number"),
        ("guilds", "101", "7 Spaces\n101", "guilds.txt:1:1: This row has 1 column, but needs 2"),
        ("guilds", "The Late Risers", "", "guilds.txt:3:4: The name is empty."),
        ("guilds", "Late", "\x1b[2J", "guilds.txt:3:5: The name holds a control character."),
        ("equipment", "Cap\t0", "Cap\t12", "equipment.txt:1:17: The type must be 0 to 11 or a name (helmet, neck,"),
        ("equipment", "Cap\t0\t2", "Cap\t0\t361", "equipment.txt:1:19: The ilvl must be a whole number from 0 to 360"),
        ("equipment", "Cap\t0\t2", "Cap\t0", "equipment.txt:1:1: This row has 7 columns, but needs 8"),
        ("equipment", "0001", "id\tname\tilvl\n0001", 'equipment.txt:1:9: The column "ilvl" must be column 4, not 3.'),
        ("players", "Zul\t1", "Zul\tElf", "players.txt:2:10: The race must be 0 to 3 or a name"),
        ("players", "Zul\t1\t10", "Zul\t1\t-1", "players.txt:2:12: The level must be a whole number from 0 to 60"),
        ("players", "12500", "12.000", "players.txt:3:22: The exp must be a whole number"),
        ("players", "12500", "1.25E+04", "players.txt:3:22: The exp must be a whole number"),
        ("players", "1001", "#REF!", "players.txt:1:1: The id must be a whole number"),
        ("players", "45\t101", "45\t999", "players.txt:2:18: No guild has the id 999."),
        ("players", "45\t101\t1", "45\t101\t77", "players.txt:2:22: No item has the id 77."),
        ("players", "45\t101\t1", "45\t101\t11", 'players.txt:2:22: Slot 0 takes the type helmet, but "Copper Band"'),
    ],
)
def test_one_slip_is_one_fault_with_its_place(folder, table, old, new, fault):
    edit(folder, table, old, new)
    (found,) = faults_of(folder)
    assert found.startswith(fault)


def test_the_faults_of_all_files_come_at_once(folder):
    (folder / "guilds.txt").unlink()
    edit(folder, "equipment", "200\t275", "201\t276")
    edit(folder, "players", "Grub\t0\t0", "Grub\t0\t61")
    places = [fault.split(" ")[0] for fault in faults_of(folder)]
    assert places == ["guilds.txt:1:1:", "equipment.txt:13:31:", "equipment.txt:13:35:", "players.txt:6:13:"]


def test_names_that_cannot_be_keys_are_kept_beside_a_key_with_the_id(tmp_path):
    (tmp_path / "guilds.txt").write_text("1\tOwls\n2\tOWLS\n3\t-=Elite=-\n")
    (tmp_path / "equipment.txt").write_text("1\tAsh\t0\t0\t0\t0\t0\t\n2\tguild hall\t1\t0\t0\t0\t0\t\n")
    (tmp_path / "players.txt").write_text(f"1\tash\t0\t1\t0\t2\t1{BARE[2:]}\n")
    pack = read_roster(tmp_path)
    assert {key: guild["name"] for key, guild in pack["guilds"].items()} == {
        "Owls (1)": "Owls",
        "OWLS (2)": "OWLS",
        "Elite=- (3)": "-=Elite=-",
    }
    assert list(pack["things"]) == ["Ash (1)", "guild hall (2)"]
    assert pack["characters"] == {
        pack["pack"]["player"]: {
            "id": 1,
            "name": "ash",
            "race": "orc",
            "level": 1,
            "guild": "OWLS (2)",
            "wears": ["Ash (1)"],
        }
    }
    assert pack["pack"]["player"] == "ash (1) (1)"


def test_a_folder_is_a_roster_by_its_files(folder):
    (folder / "imported.json").touch()
    assert is_roster(folder)
    (folder / "guilds.txt").unlink()
    assert not is_roster(folder)
    (folder / "imported.json").unlink()
    assert is_roster(folder)
    assert not any(map(is_roster, [folder.parent, folder / "players.txt", folder / "absent"]))


def test_a_file_is_not_a_roster(folder):
    assert "not a folder" in faults_of(folder / "players.txt")[0]


def test_another_layout_is_said_once(folder):
    (folder / "players.txt").write_text(
        "".join(f"{at}\tAl {at}\t1\t5\t0\t0\t0" + "\t0\n"[at % 2 * 2 :] for at in range(1, 30))
    )
    (found,) = faults_of(folder)
    assert "This row and 28 more (lines 2, 3, 4, 5, 6, ...) have 7 or 8 columns, but need 20" in str(found)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Zul \U0001f9d9\u200d\u2642\ufe0f", None),
        ("Zul \U0001f3f4\U000e0067\U000e007f", None),
        ("Z\u200bu\u00adl", "Zul"),
    ],
)
def test_a_name_may_hold_a_joined_emoji_and_loses_what_is_unseen(folder, written, name):
    from questbus import Game

    edit(folder, "players", "Zul", written)
    assert Game(folder).find(name or written)

import pytest

from questbus import Character, Guild, Item, ItemType


def test_every_field_has_a_zero_or_empty_default():
    item, character = Item(), Character()
    assert (item.id, item.name, item.type, item.ilvl, item.primary, item.stamina) == (0, "", None, 0, 0, 0)
    assert (item.requirement, item.flavor) == (0, "")
    assert (character.id, character.name, character.race, character.level, character.exp) == (0, "", "", 0, 0)
    assert (character.guild, list(character.gear), character.inventory) == (None, [None] * 14, ())


@pytest.mark.parametrize(("field", "most"), [("ilvl", 360), ("primary", 200), ("stamina", 275), ("requirement", 60)])
def test_a_number_out_of_range_raises_and_is_never_clamped(field, most):
    item = Item(**{field: most})
    for wrong in (-1, most + 1, 1.5, "3", True, None):
        with pytest.raises(ValueError, match=field):
            Item(**{field: wrong})
        with pytest.raises(ValueError, match=field):
            setattr(item, field, wrong)
    assert getattr(item, field) == most


def test_types_and_races_are_numbered_from_zero():
    assert [Item(type=0).type, Item(type=11).type, Item(type="ring").type] == [0, ItemType.TRINKET, ItemType.RING]
    assert [Character(race=0).race, Character(race=3).race, Character(race="troll").race] == [
        "Orc",
        "Forsaken",
        "Troll",
    ]
    for make in (lambda: Item(type=12), lambda: Character(race=4), lambda: Character(level=61)):
        with pytest.raises(ValueError, match=r"12|4|61"):
            make()


@pytest.mark.parametrize(
    ("made", "field"), [(Item(), "id"), *((Character(), one) for one in ("id", "name", "race", "exp"))]
)
def test_read_only_fields(made, field):
    with pytest.raises(AttributeError):
        setattr(made, field, 1)


def test_both_sort_by_name_and_print_as_one_line():
    assert [item.name for item in sorted([Item(name="b"), Item(name="C"), Item(name="A")])] == ["A", "b", "C"]
    helm = Item(1, "Helm", 0, 10, 3, 4, 5, "Dented\nbadly")
    assert str(helm) == "Helm (Helmet, ilvl 10, primary 3, stamina 4, requires level 5): Dented badly"
    assert str(Character(name="Zul", race=1, level=2)) == "Zul (Troll, level 2)"
    assert str(Character(name="Zul", race=1, level=2, guild=Guild(7, "Watch"))) == "Zul (Troll, level 2, guild Watch)"


@pytest.mark.parametrize(
    ("before", "award", "after"),
    [
        ((10, 45), 35_000, (13, 2045)),
        ((1, 0), 999, (1, 999)),
        ((1, 0), 1000, (2, 0)),
        ((0, 0), 1, (1, 1)),
        ((59, 0), 10**7, (60, 0)),
        ((60, 0), 5, (60, 0)),
    ],
)
def test_experience_carries_over(before, award, after):
    character = Character(level=before[0], exp=before[1])
    character.add_exp(award)
    assert (character.level, character.exp) == after


@pytest.mark.parametrize("amount", [0, -1, 1.5, "5", True])
def test_experience_is_only_ever_added(amount):
    with pytest.raises(ValueError, match="positive whole number"):
        Character().add_exp(amount)


def test_gear_and_inventory_are_checked_when_written():
    character, ring = Character(), Item(name="ring", type="ring")
    character.gear[11] = ring
    assert (character.gear[11], character.inventory) == (ring, ())
    with pytest.raises(ValueError, match="does not fit"):
        character.gear[0] = ring
    with pytest.raises(ValueError, match="the most is 20"):
        character.inventory = [Item() for _ in range(21)]
    character.inventory = [Item() for _ in range(20)]
    with pytest.raises(ValueError, match="no room"):
        character.gear[11] = None

from dataclasses import FrozenInstanceError

import pytest

from questbus import HousingMode, PlotOwner, PlotOwnerType

CHARACTER, GUILD = PlotOwner.for_character(5), PlotOwner.for_guild(5)


@pytest.mark.parametrize(
    ("owner", "kind", "id", "columns", "words"),
    [
        (PlotOwner.NONE, PlotOwnerType.UNOWNED, 0, (0, 0), "unowned"),
        (CHARACTER, PlotOwnerType.CHARACTER, 5, (5, 0), "character 5"),
        (GUILD, PlotOwnerType.GUILD, 5, (0, 5), "guild 5"),
    ],
)
def test_an_owner_comes_back_from_its_columns(owner, kind, id, columns, words):
    assert (owner.type, owner.id, owner.is_owned, str(owner)) == (kind, id, id > 0, words)
    assert (owner.character_id, owner.guild_id) == columns
    assert PlotOwner.from_columns(*columns) == owner


@pytest.mark.parametrize("make", [PlotOwner.for_character, PlotOwner.for_guild])
@pytest.mark.parametrize("id", [0, -1, None, "5", 1.5, True])
def test_a_lost_id_cannot_free_a_plot(make, id):
    with pytest.raises(ValueError, match="above 0"):
        make(id)


@pytest.mark.parametrize("columns", [(1, 1), (3, 4), (-1, 0), (0, -1), (-1, 2), (2, -1), (None, 0), ("1", 0)])
def test_a_damaged_row_names_nobody(columns):
    assert PlotOwner.from_columns(*columns) is None


@pytest.mark.parametrize(
    ("mode", "allowed"),
    [
        (HousingMode.NEITHER, [PlotOwner.NONE]),
        (HousingMode.PLAYER, [PlotOwner.NONE, CHARACTER]),
        (HousingMode.GUILD, [PlotOwner.NONE, GUILD]),
        (HousingMode.BOTH, [PlotOwner.NONE, CHARACTER, GUILD]),
    ],
)
def test_each_mode_allows_its_own_owners_and_nobody(mode, allowed):
    assert [owner for owner in (PlotOwner.NONE, CHARACTER, GUILD) if owner.is_allowed_by(mode)] == allowed


def test_owners_are_values():
    assert len({CHARACTER, PlotOwner.for_character(5), GUILD, PlotOwner.for_guild(6), PlotOwner.NONE}) == 4
    with pytest.raises(FrozenInstanceError):
        CHARACTER.id = 6


def test_no_value_names_two_holders_or_half_of_one():
    with pytest.raises(TypeError):
        PlotOwner(character_id=1, guild_id=2)
    with pytest.raises(ValueError, match="must be 0"):
        PlotOwner(PlotOwnerType.UNOWNED, 3)

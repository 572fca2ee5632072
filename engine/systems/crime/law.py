"""What counts as a crime, what it costs, and who is wanted."""

from ...world import WORN, Entity, Field, Tag
from ...world.shapes import Flag, Whole
from ..talk.facts import FACTS, knowledge

THEFT, BURGLARY, VANDALISM, ASSAULT, MURDER = "theft", "burglary", "vandalism", "assault", "murder"

FINE = Field("fine", 0, Whole(0), "The gold that being seen at it costs. This makes it a crime.", on=FACTS.name)
LAWFUL = Tag("lawful", "The law protects it, and it reports the crimes that it sees.", on="characters")
BOUNTY = Field("bounty", 0, Whole(0), "The gold that it owes the law.", on="characters")
# Its last crime and the minute of it, so that one deed is fined once, however many things it harms.
LAST_CRIME: Field[tuple[Entity, int] | None] = Field("last_crime", None, on="characters")
DISGUISES = Field("disguises", False, Flag(), "Worn, it hides who its wearer is.")
# The crimes that were seen done in it, each with its loss.
OWED: Field[tuple[tuple[Entity, int], ...]] = Field("crimes_done_in", ())
MASKED = "a masked crime"


def mask_of(one: Entity) -> Entity | None:
    return next((thing for thing in one.contents if thing[DISGUISES] and thing[WORN] is not None), None)


def held_against(officer: Entity, suspect: Entity) -> Entity | None:
    """The worst crime of the suspect's that it has seen or been told of, while the bounty stands."""
    known = knowledge(officer) if suspect[BOUNTY] > 0 and mask_of(suspect) is None else ()
    crimes = (one.fact for one in known if one.about is suspect and one.fact[FINE])
    return max(crimes, key=lambda fact: fact[FINE], default=None)


def is_wanted_by(officer: Entity, suspect: Entity) -> bool:
    return held_against(officer, suspect) is not None

"""Who is being arrested, and who is serving time."""

from ...world import Entity, Field, Location, Query
from ...world.references import Ref
from ..minds.awareness import company_of, notices
from .law import is_wanted_by

JAIL: Field[Location | None] = Field("jail", None, Ref("locations"), "Where sentences are served.", on="settings")
# When it was told to pay or come along.
CHALLENGED: Field[int | None] = Field("challenged", None, on="characters")
# The bounty that it is serving time for.
SERVING = Field("serving", 0, on="characters")


def _culprit(officer: Entity) -> Entity | None:
    wanted = (one for one in company_of(officer) if is_wanted_by(officer, one) and not one[SERVING])
    return next((one for one in wanted if notices(officer, one)), None)


CULPRIT = Query("culprit", _culprit, "Someone that it notices, and knows to be wanted.")
JAILED = Query("jailed", lambda one: one[SERVING] > 0, "It is serving a sentence.")

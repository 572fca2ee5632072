"""What is seen of a thing that its author has only named."""

from collections.abc import Mapping

from ...world import Condition, Field, Prose, Query
from ...world.references import If, Say
from ...world.shapes import Table, Text

LOOKS: Field[Prose | None] = Field("looks", None, Say(), "What is seen on a closer look, for want of a description.")
NAMED_WHILE: Field[Mapping[str, Condition]] = Field(
    "named_while",
    {},
    Table(If(), Text()),
    'Words of its name that are shown only while a condition holds, as in {"locked": "self is locked"}.',
)
DISTURBED = Field("disturbed", False)
# A rule has brought something to light from it.
YIELDED = Field("yielded", False)
UNDISTURBED = Query("undisturbed", lambda one: not one[DISTURBED], "It lies as it first did.")

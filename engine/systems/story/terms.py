"""Words of the pack's own, each standing for a condition, a sum or some text."""

from ...world import Field, Formula, Prose, Section
from ...world.references import Say, Sum

TERMS = Section("terms", 'Names for conditions, sums and texts, as in {"heavy": "weight > 10"}.', short="means")
MEANS: Field[Formula | None] = Field("means", None, Sum("it"), "The condition or sum that it names.", on=TERMS.name)
WORDING: Field[Prose | None] = Field("text", None, Say("it"), "Or the text that it names.", on=TERMS.name)

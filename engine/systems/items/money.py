"""Gold that is in nobody's purse."""

from ...world import Field

# It is nothing but the gold that it holds.
HEAP = Field("heap_of_gold", False)

"""How hard a lock is, and what can pick it."""

from ...world import Field, Tag
from ...world.shapes import Whole

LOCKPICKING = "lockpicking"

SLENDER = Tag("slender", "It is thin enough to pick a lock with.")
LOCK = Field("lock", 50, Whole(0), "How often in 100 its lock defeats a beginner.", implies=("locked",))

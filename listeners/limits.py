"""Keeps what multiplies in play within the stated limit."""

from ..engine.bus import Listener, Message, Result, instead
from ..engine.world import Entity, Field
from ..engine.world.limits import MOST_MADE
from ..events.story.effects import SpawnEvent

# The sorts of thing that the players have been told are at the limit.
TEEMING: Field[frozenset[Entity]] = Field("teeming", frozenset(), on="world")


class Multiplying(Listener):
    too_many = Message("No more of {like:name} can appear: play may add at most {most} things of one sort{where}")

    # Not a check, since nobody would hear of the refusal of a rule that runs by the clock.
    @instead(order="last")
    def sort_is_not_teeming(self, event: SpawnEvent) -> Result | None:
        definition = event.like.definition.base
        if len(definition.instances) + event.count <= MOST_MADE:
            return None
        if __name__ not in definition.memo:
            placed = (one for one in self.world.entities.values() if one.is_placed)
            definition.memo[__name__] = sum(one.definition.base is definition for one in placed)
        if len(definition.instances) - definition.memo[__name__] + event.count <= MOST_MADE:
            return None
        if definition.entity not in self.world[TEEMING]:
            self.world[TEEMING] |= {definition.entity}
            where = next((f" ({edit.source.where(edit.trail)})" for edit in definition.edits), "")
            self.audience.tell_all(
                self.audience.viewers, self.too_many(like=event.like, most=MOST_MADE, where=where), event
            )
        return Result("done")

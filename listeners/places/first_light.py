from ...engine.bus import Listener, react
from ...engine.systems.aftermath.descriptions import FOLLOWING
from ...engine.world import Character
from ...engine.world.perception import visible
from ...engine.world.traits import BURNING, DARK, GLOWING
from ...events.places.look import LookEvent
from ...events.story.effects import TaggedEvent


class FirstLight(Listener):
    @react(order="late")
    def show_the_place(self, event: TaggedEvent) -> None:
        """Whoever strikes a light in the dark has done so in order to see."""
        if event.tag not in (BURNING.name, GLOWING.name) or not self.world[FOLLOWING]:
            return
        actor, place = self.world.cause, event.thing.place
        if not isinstance(actor, Character) or place is None or place is not actor.place:
            return
        is_dark = (dark := place[DARK]) is not None and dark.holds({"self": place, "actor": actor})
        lights = [one for one in visible(actor) if one[BURNING] or one[GLOWING]] if is_dark else []
        if lights == [event.thing] and self.audience.is_played(actor):
            self.attempt(LookEvent(actor))

from ...engine.bus import Listener, Message, Phrase, Verdict, check, effect, report
from ...engine.systems.crafting.plans import is_raw_material
from ...engine.systems.items.carrying import is_anothers
from ...engine.systems.items.ownership import is_free_for
from ...engine.systems.land.rights import may
from ...engine.systems.land.structures import BUILDABLE, BUILT_FROM
from ...engine.systems.matter.pieces import share_out, stuff_given
from ...engine.systems.trade.worth import value_of
from ...engine.world import WORN, Entity
from ...engine.world.perception import barrier, is_lit, visible
from ...engine.world.traits import FIXED
from ...events.land.build import BuildEvent, BuiltEvent


class Build(Listener):
    short = Message("Building {structure:a} takes {needed}")
    amount = Message("{what} x {count} ({found} at hand)")

    @check("{structure:a} cannot be built")
    def structure_can_be_built(self, event: BuildEvent) -> bool:
        return event.structure[BUILDABLE] and event.structure.section == "things"

    @check("{actor} [need] to be on the open ground to build")
    def actor_is_on_the_ground(self, event: BuildEvent) -> bool:
        return event.actor.parent is event.actor.place

    @check("It is too dark to build")
    def there_is_light(self, event: BuildEvent) -> bool:
        return is_lit(event.actor)

    @check()
    def materials_are_at_hand(self, event: BuildEvent) -> Verdict:
        lacking: list[Phrase] = [
            self.amount(count=need.count, what=need.what, found=len(found))
            for need, found in zip(event.structure[BUILT_FROM], _gather(event), strict=True)
            if len(found) < need.count
        ]
        return not lacking or self.short(needed=lacking)

    @effect
    def build(self, event: BuildEvent) -> None:
        materials = tuple(thing for found in _gather(event) for thing in found)
        structure = self.spawn(event.structure, event.actor.parent)
        share_out(stuff_given(materials, [structure]), [structure])
        self.post(BuiltEvent(event.actor, structure, materials))
        for thing in materials:
            self.destroy(thing)


def _gather(event: BuildEvent) -> list[list[Entity]]:
    """For each need, the things that would go into it. The scarcest need chooses first, and the plainest things go."""
    actor, needs = event.actor, event.structure[BUILT_FROM]
    spare = [
        thing
        for thing in (visible(actor) if needs else ())
        if thing.section == "things"
        and not (thing[FIXED] or thing.contents or thing[WORN] is not None)
        and not is_anothers(thing, actor)
        and barrier(actor, thing) is None
        and may(actor, "take", thing)
        and is_free_for(actor, thing)
    ]
    spare.sort(key=value_of)
    found: list[list[Entity]] = [[] for _ in needs]
    for at in sorted(range(len(needs)), key=lambda at: sum(thing.matches(needs[at].what) for thing in spare)):
        found[at] = [thing for thing in spare if is_raw_material(thing, needs[at].what)][: needs[at].count]
        spare = [thing for thing in spare if thing not in found[at]]
    return found


class PlayerBuild(Listener):
    built = Message("{actor} [build] {structure:a}")
    built_from = Message("{actor} [build] {structure:a} from {materials:a}")

    @report
    def confirm(self, event: BuiltEvent) -> None:
        self.announce(self.built_from() if event.materials else self.built(), event)

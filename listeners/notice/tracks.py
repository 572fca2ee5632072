"""Snow, mud and spilt flour keep tracks, and so does any floor under whoever drips."""

from typing import Any

from ...engine.bus import Listener, Message, react, report
from ...engine.systems.matter.properties import WET
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.physics.terrain import DRIPS, PRINTS, TRACKS
from ...engine.systems.places.ways import LEADS
from ...engine.systems.stats.body import WOUNDS
from ...engine.systems.time.calendar import OUTDOORS
from ...engine.world import Entity, Field, those_with
from ...engine.world.perception import is_lit
from ...engine.world.traits import DEAD, FIXED
from ...events.physics.force import HeavedEvent
from ...events.places.examine import ExaminedEvent
from ...events.places.go import WentEvent
from ...events.places.look import LookedEvent
from ...events.space.search import SearchedEvent
from ...events.story.effects import DestroyEvent, UntagEvent

# In minutes.
_FADE_AFTER, _CLINGS_FOR = 120, 5
_MAKER: Field[Entity | None] = Field("tracks_of", None)


def _bleeds(one: Entity) -> bool:
    return one[DEAD] or len(one[WOUNDS]) > 0


def _drips(one: Entity, place: Entity) -> bool:
    return bool(those_with(DRIPS, (one, *one.contents))) or (one[WET] and not place[OUTDOORS])


class Tracks(Listener):
    leading = Message("Fresh tracks lead {direction}")
    just_left = Message("{maker} left them")
    underfoot = Message("{maker:s} tracks mark the floor")
    own = Message("Your own tracks lead {direction}")
    whose = Message("{maker} left them, going {direction}")
    bloody = Message("A trail of blood leads {direction}")

    def wants(self, kind: type[Any]) -> bool:
        return self.world[TRACKS] is not None

    @react(order="early")
    def leave_tracks(self, event: WentEvent) -> None:
        actor, place, like = event.actor, event.origin, self.world[TRACKS]
        load = self.latest(HeavedEvent, actor=actor)
        body = load.item if load is not None and load.item[DEAD] else None
        if like is None or not (
            body or place[PRINTS] or actor[WOUNDS] or _drips(actor, place) or those_with(PRINTS, place.contents)
        ):
            return
        tracks = next(iter(those_with(_MAKER, place.contents)), None) or self.spawn(like, place)
        tracks[_MAKER], tracks[LEADS] = body or actor, event.direction
        # What was strewn underfoot clings for a few steps.
        if any(not one[FIXED] for one in those_with(PRINTS, place.contents)) and not actor[DRIPS]:
            actor[DRIPS] = True
            self.world.schedule(actor, DRIPS.name, _CLINGS_FOR, UntagEvent(actor, DRIPS.name))
        self.world.schedule(tracks, "fade", _FADE_AFTER, DestroyEvent(tracks))

    @react(order="earlier")
    def track_it_in(self, event: WentEvent) -> None:
        actor, place, like = event.actor, event.to, self.world[TRACKS]
        if like is not None and actor[DRIPS] and not place[OUTDOORS] and not those_with(_MAKER, place.contents):
            tracks = self.spawn(like, place)
            tracks[_MAKER] = actor
            self.world.schedule(tracks, "fade", _FADE_AFTER, DestroyEvent(tracks))

    @report(order="state")
    def show(self, event: LookedEvent | ExaminedEvent | SearchedEvent) -> None:
        viewer = event.actor
        if isinstance(event, ExaminedEvent) and (maker := event.item[_MAKER]) is not None:
            self.tell(
                viewer, (self.whose if event.item[LEADS] else self.just_left)(maker=maker, direction=event.item[LEADS])
            )
        elif not isinstance(event, ExaminedEvent) and is_lit(viewer) and event.entities()[-1].section != "things":
            for tracks in those_with(_MAKER, (viewer.place or viewer).contents):
                if (maker := tracks[_MAKER]) is not None and not tracks[LEADS]:
                    self.tell(viewer, self.underfoot(maker=maker))
                elif maker is not None and (
                    viewer not in (maker, maker[FOLLOWS])
                    or _drips(maker, tracks.place or tracks)
                    or isinstance(event, SearchedEvent)
                ):
                    self.tell(
                        viewer,
                        (self.bloody if _bleeds(maker) else self.own if maker is viewer else self.leading)(
                            direction=tracks[LEADS]
                        ),
                    )

from collections.abc import Iterator

from ...engine.bus import Listener, Message, Phrase, effect, report
from ...engine.systems.places.visits import has_visited, known_places
from ...engine.systems.quests.quests import LEAD, PROGRESS, QUESTS, in_hand, stage_of
from ...engine.world import Character, Entity, Location
from ...events.quests.hint import HintedEvent, HintEvent


class Hint(Listener):
    @effect
    def hint(self, event: HintEvent) -> None:
        self.post(HintedEvent(event.actor, event.quest))


class PlayerHint(Listener):
    for_quest = Message("{quest:title}: {hint}")
    others = Message('For another quest, type "hint" and its name: {quests:name}')
    explore = Message("You have not yet been {direction} from {place:name}")
    examine = Message("Examine what you find, and try things on each other")

    @report
    def give(self, event: HintedEvent) -> None:
        quests = [event.quest] if event.quest else in_hand(event.actor)
        self.tell(event.actor, next(self._steps(event.actor, quests)))
        if quests[1:]:
            self.tell(event.actor, self.others(quests=quests[1:]))

    def _steps(self, actor: Character, quests: list[Entity]) -> Iterator[Phrase]:
        for quest in quests:
            if (stage := stage_of(actor, quest)) is not None:
                yield self.for_quest(quest=quest, hint=self.prose(stage.hint or stage.task, quest, actor=actor))
        for quest in self.world.section(QUESTS.name):
            lead = None if quest in actor[PROGRESS] else quest[LEAD]
            if lead is not None and (words := self.prose(lead, quest, actor=actor)).template:
                yield words
        for place in (actor.place, *known_places(actor)):
            for direction, way in place.ways(actor).items() if isinstance(place, Location) else ():
                if way.to is not None and way.is_apparent and not has_visited(actor, way.to):
                    yield self.explore(direction=direction, place=place)
        yield self.examine()

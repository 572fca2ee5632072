from collections.abc import Iterator
from itertools import islice

from ...engine.bus import Listener, Message, Phrase, effect, report
from ...engine.systems.hints.advice import LATER, NEVER, WORKED_HINTS, Advice, Adviser
from ...engine.systems.places.visits import has_visited, known_places
from ...engine.systems.quests.quests import LEAD, PROGRESS, QUESTS, in_hand, stage_of
from ...engine.world import Character, Entity, Location
from ...events.quests.hint import HintedEvent, HintEvent

_MOST_COMMANDS = 8


class Hint(Listener):
    @effect
    def hint(self, event: HintEvent) -> None:
        self.post(HintedEvent(event.actor, event.quest))


class PlayerHint(Listener):
    for_quest = Message("{quest:title}: {hint}")
    others = Message('For another quest, type "hint" and its name: {quests:name}')
    explore = Message("You have not yet been {direction} from {place:name}")
    examine = Message("Examine what you find, and try things on each other")
    think = Message("Think about {things}")
    elsewhere = Message("There is something still to be done in {place:name}")
    here = Message("There is something still to be done here")
    more = Message('Type "hint" again for the answer')
    answer = Message('Try "{commands}"')

    @report
    def give(self, event: HintedEvent) -> None:
        actor = event.actor
        quests = [event.quest] if event.quest else in_hand(actor)
        quest, stage = next(((one, stage) for one in quests if (stage := stage_of(actor, one))), (None, None))
        if quest is not None and stage is not None:
            task = self.for_quest(quest=quest, hint=self.prose(stage.hint or stage.task, quest, actor=actor))
            phrases = [task, *(() if stage.hint else self._worked_out(actor, quest))]
        else:
            phrases = [*islice(self._leads(actor), 1)] or self._worked_out(actor, None) or [self._vague(actor)]
        for phrase in (*phrases, *([self.others(quests=quests[1:])] if quests[1:] else ())):
            self.tell(actor, phrase)

    def _leads(self, actor: Character) -> Iterator[Phrase]:
        for quest in self.world.section(QUESTS.name):
            lead = None if quest in actor[PROGRESS] else quest[LEAD]
            if lead is not None and (words := self.prose(lead, quest, actor=actor)).template:
                yield words

    def _worked_out(self, actor: Character, quest: Entity | None) -> list[Phrase]:
        when = self.world[WORKED_HINTS]
        if when == NEVER or (when == LATER and not self.service(Adviser).is_asked_again(actor)):
            return []
        if (advice := self.service(Adviser).advise(actor, quest)) is None:
            return []
        if advice.is_repeated:
            return [self.answer(commands=". ".join(advice.lines[:_MOST_COMMANDS]))]
        return [self._nudge(actor, advice), self.more()]

    def _nudge(self, actor: Character, advice: Advice) -> Phrase:
        """It names nothing that the player has not come to."""
        for (place, direction), onward in zip(
            advice.walk, (*(one for one, _ in advice.walk[1:]), advice.place), strict=False
        ):
            if onward is not None and not has_visited(actor, onward):
                return self.explore(direction=direction, place=place)
        if advice.walk:
            return self.elsewhere(place=advice.place)
        return self.think(things=list(advice.things)) if advice.things else self.here()

    def _vague(self, actor: Character) -> Phrase:
        for place in (actor.place, *known_places(actor)):
            for direction, way in place.ways(actor).items() if isinstance(place, Location) else ():
                if way.to is not None and way.is_apparent and not has_visited(actor, way.to):
                    return self.explore(direction=direction, place=place)
        return self.examine()

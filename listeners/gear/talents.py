from collections import Counter
from collections.abc import Iterator

from ...engine.bus import Listener, Message, Phrase, effect, report
from ...engine.systems.magic.spells import KNOWN
from ...engine.systems.stats.callings import CALLING, HAS_FOUGHT, TAKEN, open_callings, open_talents, talents_due
from ...engine.systems.stats.modifiers import MODIFIES, in_words
from ...engine.world import Character, Entity
from ...engine.world.traits import DESCRIPTION
from ...events.gear.status import StatusShownEvent
from ...events.gear.talents import TalentsEvent, TalentsShownEvent


class Talents(Listener):
    @effect
    def review(self, event: TalentsEvent) -> None:
        self.post(TalentsShownEvent(event.actor))


class PlayerTalents(Listener):
    calling = Message("Calling: {name}")
    taken = Message("Talents: {names}")
    repeated = Message("{name} x {count}")
    due = Message("Talents to choose: {count}")
    callings_open = Message('Callings, of which you can take one for good, as in "calling {name}"')
    talents_open = Message('Talents, of which you can take {count}, as in "talent {name}"')
    talents_later = Message("The next talent comes at level {level}")
    nothing = Message("There are no callings or talents to choose")
    choice = Message("- {name}: {gives}")
    described = Message("- {name} ({gives}): {words}")
    power = Message("casts {names}")

    @report
    def show(self, event: TalentsShownEvent) -> None:
        actor = event.actor
        for line in [*self._chosen(actor), *self._on_offer(actor)] or [self.nothing()]:
            self.tell(actor, line)

    @report(order="notes")
    def add_to_status(self, event: StatusShownEvent) -> None:
        actor = event.actor
        for line in self._chosen(actor):
            self.tell(actor, line)
        if actor[HAS_FOUGHT] and talents_due(actor) and open_talents(actor):
            self.tell(actor, self.due(count=talents_due(actor)))

    def _chosen(self, actor: Character) -> Iterator[Phrase]:
        if (calling := actor[CALLING]) is not None:
            yield self.calling(name=calling.name)
        if counts := Counter(one.name for one in actor[TAKEN]):
            yield self.taken(names=[self.repeated(name=name, count=n) if n > 1 else name for name, n in counts.items()])

    def _on_offer(self, actor: Character) -> Iterator[Phrase]:
        if callings := open_callings(actor):
            yield self.callings_open(name=callings[0].name)
            yield from (self._line(actor, one) for one in callings)
        if (talents := open_talents(actor)) and talents_due(actor):
            yield self.talents_open(count=talents_due(actor), name=talents[0].name)
            yield from (self._line(actor, one) for one in talents)
        elif talents:
            yield self.talents_later(level=len(actor[TAKEN]) + 2)

    def _line(self, actor: Character, choice: Entity) -> Phrase:
        gives = [
            *in_words(choice[MODIFIES]),
            *[self.power(names=[one.name for one in choice[KNOWN]])] * bool(choice[KNOWN]),
        ]
        words = (description := choice[DESCRIPTION]) and self.prose(description, choice, actor=actor)
        message = self.described if gives and words else self.choice
        return message(name=choice.name, gives=gives or words or choice.name, words=words)

from ...engine.bus import Listener, Report, check, effect
from ...engine.systems.talk.influence import OFFENCE, SPEECH, SWAYED
from ...engine.world import Chance
from ...engine.world.durations import DAY
from ...events.skills.practise import PractiseEvent
from ...events.talk.persuade import PersuadedEvent, PersuadeEvent, RebuffedEvent
from ...events.talk.regard import RegardEvent

_GAIN = 25


class Persuade(Listener):
    @check("{person} [have] heard all that {actor} can say for one day")
    def person_has_not_just_been_swayed(self, event: PersuadeEvent) -> bool:
        last = event.person[SWAYED].get(event.actor)
        return last is None or self.world.now >= last + DAY

    @effect
    def persuade(self, event: PersuadeEvent) -> None:
        actor, person = event.actor, event.hearer
        if Chance(person).percent(event.odds):
            person[SWAYED] = {**person[SWAYED], actor: self.world.now}
            self.post(PersuadedEvent(actor, person))
            self.attempt(RegardEvent(person, _GAIN, actor))
        else:
            self.post(RebuffedEvent(actor, person))
            self.attempt(RegardEvent(person, OFFENCE, actor))
        self.attempt(PractiseEvent(actor, SPEECH, 2))


class PlayerPersuade(Listener):
    persuaded = Report(PersuadedEvent, "{actor} [find] the right words for {person}")
    rebuffed = Report(RebuffedEvent, "{person} [are] not to be won over like that")

from ...engine.bus import Listener, Message, Phrase, Result, Verdict, check, effect, react, report
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.stats.callings import (
    CALLING,
    HAS_FOUGHT,
    ON_CHOOSING,
    TAKEN,
    open_callings,
    open_talents,
    talents_due,
)
from ...engine.world import Character
from ...events.combat.morale import DefeatedEvent
from ...events.gear.award import LevelledEvent
from ...events.gear.calling import CallingEvent, SpecialisedEvent, TalentEvent


class Calling(Listener):
    settled = Message("{actor} already [have] a calling: {name}")
    none_due = Message("{actor} [have] no talent to choose until level {level}")
    closed = Message('{name:cap} is not open to {actor}. Type "talents" to see what is')
    first_victory = Message('{actor} can take up a calling: type "talents" to see the choices')
    earned = Message('{actor} [have] {count} [talents|talent] to choose: type "talents" to see the choices')

    @check("There is no time for that in the middle of a fight")
    def actor_is_at_peace(self, event: CallingEvent) -> bool:
        return foe_of(event.actor) is None

    @check()
    def choice_is_open(self, event: CallingEvent) -> Verdict:
        actor, is_talent = event.actor, isinstance(event, TalentEvent)
        if is_talent and not talents_due(actor):
            return self.none_due(level=len(actor[TAKEN]) + 2)
        if not is_talent and (calling := actor[CALLING]) is not None:
            return self.settled(name=calling.name)
        on_offer = open_talents(actor) if is_talent else open_callings(actor)
        return event.choice in on_offer or self.closed(name=event.choice.name)

    @effect
    def choose(self, event: CallingEvent) -> Result:
        actor, choice = event.actor, event.choice
        if isinstance(event, TalentEvent):
            actor[TAKEN] += (choice,)
        else:
            actor[CALLING] = choice
        self.post(SpecialisedEvent(actor, choice))
        return self.run(choice[ON_CHOOSING], {"self": actor, "actor": actor})

    @react(order="later")
    def mention_callings(self, event: DefeatedEvent) -> None:
        for victor in filter(self.audience.is_played, event.victors):
            if not victor[HAS_FOUGHT] and (open_callings(victor) or (talents_due(victor) and open_talents(victor))):
                self.tell(victor, self.first_victory(actor=victor) if open_callings(victor) else self._earned(victor))
            victor[HAS_FOUGHT] = True

    @react(order="later")
    def mention_talents(self, event: LevelledEvent) -> None:
        if event.actor[HAS_FOUGHT] and talents_due(event.actor) and open_talents(event.actor):
            self.tell(event.actor, self._earned(event.actor))

    def _earned(self, actor: Character) -> Phrase:
        return self.earned(actor=actor, count=talents_due(actor))


class PlayerCalling(Listener):
    called = Message("{actor} [take] up the calling of {name}")
    gained = Message("{actor} [gain] the talent {name}")

    @report
    def confirm(self, event: SpecialisedEvent) -> None:
        message = self.called if event.choice.definition.section == "callings" else self.gained
        self.tell(event.actor, message(name=event.choice.name), event)

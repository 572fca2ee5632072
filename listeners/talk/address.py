"""The checks that the verbs of talk share, and how speech is shown."""

from ...engine.bus import Listener, check
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.minds.awareness import ASLEEP
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.talk.regard import DEVOTION, regard
from ...engine.systems.talk.topics import can_talk
from ...engine.world import Character
from ...engine.world.traits import DEAD
from ...events.talk.address import Address


class Hearing(Listener):
    @check("{person} cannot answer", order="early")
    def person_is_someone_else(self, event: Address) -> bool:
        return isinstance(event.person, Character) and event.person is not event.actor

    @check("{person} [are] dead", order="early")
    def person_is_alive(self, event: Address) -> bool:
        return not event.person[DEAD]

    @check("{person} [are] asleep", order="early")
    def person_is_awake(self, event: Address) -> bool:
        return not event.person[ASLEEP]

    @check("{person} [do] not understand a word", order="early")
    def person_understands(self, event: Address) -> bool:
        return can_talk(event.person) or event.person[FOLLOWS] is event.actor

    @check("{person} [are] too busy fighting {actor} to listen", order="early")
    def person_is_not_a_foe(self, event: Address) -> bool:
        return foe_of(event.person) is not event.actor

    @check("{person} will have nothing to do with {actor}", order="early")
    def person_will_listen(self, event: Address) -> bool:
        return event.placates or regard(event.person, event.actor) > -DEVOTION

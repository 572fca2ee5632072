"""Which deeds are crimes, and who sees them."""

from ...engine.bus import Listener, Message, effect, react, report
from ...engine.systems.combat.fight import FOE
from ...engine.systems.combat.health import is_alive
from ...engine.systems.combat.morale import YIELDED
from ...engine.systems.crime.law import (
    ASSAULT,
    BOUNTY,
    BURGLARY,
    FINE,
    LAST_CRIME,
    LAWFUL,
    MASKED,
    MURDER,
    OWED,
    VANDALISM,
    mask_of,
)
from ...engine.systems.items.ownership import OWNER, is_free_for, owner_of, speaks_for
from ...engine.systems.minds.awareness import ASLEEP, is_alert, is_muted, onlookers, people_in
from ...engine.systems.minds.followers import FOLLOWS, culprit
from ...engine.systems.minds.parties import is_able
from ...engine.systems.notice.errands import has_a_part, keeps_the_peace
from ...engine.systems.notice.evidence import CASES, MINDS, keepers_of
from ...engine.systems.space.sound import can_hear
from ...engine.systems.stats.afflictions import is_helpless
from ...engine.systems.talk.facts import FACTS, as_news
from ...engine.systems.talk.regard import DEVOTION, regard
from ...engine.systems.talk.small_talk import SMALL_TALK
from ...engine.systems.talk.topics import can_talk
from ...engine.world import Character, Entity, Location
from ...engine.world.perception import can_see
from ...engine.world.traits import BURNING, NPC, STOCKIST
from ...events.combat.attack import AttackedEvent
from ...events.combat.health import DiedEvent
from ...events.crafting.pick import LockHeldEvent, LockPickedEvent
from ...events.crime.crime import CommitChore, CrimeEvent, ReportedEvent
from ...events.gear.status import StatusShownEvent
from ...events.guilds.favour import FavourEvent
from ...events.matter.expose import ReactedEvent
from ...events.matter.reactions import DentedEvent
from ...events.notice.evidence import MaskedEvent
from ...events.talk.facts import ShareEvent

_STANDING_LOST = -5


def _witnesses(event: CrimeEvent) -> list[Character]:
    """The wronged and the lawful who saw it. A friend or a follower looks the other way."""
    actor, victim = event.actor, event.victim
    seen = [
        one
        for one in onlookers(actor)
        if one[NPC] and can_talk(one) and is_able(one) and one[FOLLOWS] is not actor and not one[YIELDED]
        if speaks_for(one, victim) or (one[LAWFUL] and regard(one, actor) < DEVOTION)
    ]
    is_aware = event.caught and isinstance(victim, Character) and is_alive(victim) and can_talk(victim)
    is_aware = is_aware and not (victim and victim[ASLEEP] and is_helpless(victim))
    return [victim, *(one for one in seen if one is not victim)] if is_aware and isinstance(victim, Character) else seen


def _is_for_the_law(witnesses: list[Character]) -> bool:
    """In a story with no watch and no trade, its people take offence, but there is nobody to pay a fine to."""
    lawful, world = [one for one in witnesses if one[LAWFUL]], witnesses[0].world
    if world[SMALL_TALK] and all(map(has_a_part, lawful)):
        return bool(lawful) and any(keeps_the_peace(one) or one[STOCKIST] for one in world.characters.values())
    return bool(lawful)


def _within_a_shout(crier: Character) -> list[Character]:
    place = crier.place
    nearby = dict.fromkeys(way.to for way in place.exits.values() if way.to) if isinstance(place, Location) else {}
    if is_muted(crier):
        return []
    return [one for to in nearby for one in people_in(to) if one[LAWFUL] and is_alert(one) and can_hear(one, crier)]


class Crime(Listener):
    @effect
    def be_seen(self, event: CrimeEvent) -> None:
        actor, offence, victim = event.actor, event.offence, event.victim
        if not can_talk(actor) or not (witnesses := _witnesses(event)):
            return
        if (mask := mask_of(actor)) is not None:
            self._blame_the_mask(event, mask, witnesses)
            return
        is_again = actor[LAST_CRIME] == (offence, self.world.now)
        fine = (event.loss + (0 if is_again else offence[FINE])) * _is_for_the_law(witnesses)
        actor[LAST_CRIME], actor[BOUNTY] = (offence, self.world.now), actor[BOUNTY] + fine
        if fine or not is_again:
            self.post(ReportedEvent(actor, offence, fine, victim, tuple(witnesses)))
        for one in (*witnesses, *_within_a_shout(witnesses[0])):
            self.attempt(ShareEvent(one, as_news(offence, actor)))
        guild = victim.guild if isinstance(victim, Character) else victim
        if guild is not None and guild.section == "guilds" and not is_again:
            self.attempt(FavourEvent(actor, self.world.guilds[guild.id], _STANDING_LOST))

    def _blame_the_mask(self, event: CrimeEvent, mask: Entity, witnesses: list[Character]) -> None:
        if (event.offence, event.loss) not in mask[OWED]:
            mask[OWED] += ((event.offence, event.loss),)
            self.post(MaskedEvent(event.actor, mask, tuple(witnesses)))
        self.world[CASES] += 1
        if (fact := self.world.named(FACTS.name, MASKED)) is not None:
            for one in (*witnesses, *_within_a_shout(witnesses[0])):
                self.attempt(ShareEvent(one, as_news(fact, mask)))

    # Before the fight is joined, which would hide who began it.
    @react(order="first")
    def assault(self, event: AttackedEvent) -> None:
        target = event.target
        actor = culprit(event.actor, target)
        if target[FOE] is not event.actor and is_alive(target) and (victim := _wronged(actor, target)) is not None:
            self.delegate(CommitChore(actor, ASSAULT, victim, caught=victim is target))

    @react
    def murder(self, event: DiedEvent) -> None:
        actor, target = event.actor, event.target
        if actor is None or actor.place is not target.place:
            return
        if (victim := _wronged(actor := culprit(actor, target), target)) is not None:
            self.delegate(CommitChore(actor, MURDER if victim is target else VANDALISM, victim))

    @react
    def vandalism(self, event: ReactedEvent | DentedEvent) -> None:
        actor, thing = event.actor, event.thing
        is_harm = event.marked if isinstance(event, DentedEvent) else thing[BURNING] or not thing.exists
        if actor is None or not is_harm or is_free_for(actor, thing):
            return
        # Whoever began it may be long gone.
        if not thing.exists or can_see(actor, thing):
            self.delegate(CommitChore(actor, VANDALISM, owner_of(thing)))

    @react
    def burglary(self, event: LockPickedEvent | LockHeldEvent) -> None:
        if not is_free_for(event.actor, event.item):
            self.delegate(CommitChore(event.actor, BURGLARY, owner_of(event.item)))


def _wronged(actor: Character, target: Character) -> Entity | None:
    """The target, or whoever owns it. The lawful may use force."""
    if actor is target or actor[LAWFUL]:
        return None
    herders = (one for one in keepers_of(target, target.parent) if any(map(target.matches, one[MINDS])))
    owner = target[OWNER] or next(herders, None)
    return target if target[LAWFUL] else None if speaks_for(actor, owner) else owner


class Offences(Listener):
    @effect
    def commit(self, chore: CommitChore) -> None:
        actor, key, victim, loss, caught = chore.actor, chore.key, chore.victim, chore.loss, chore.caught
        if (offence := self.world.named(FACTS.name, key)) is not None:
            self.attempt(CrimeEvent(culprit(actor), offence, victim, loss, caught))


class PlayerCrime(Listener):
    reported = Message('{witnesses} [cry] "{name:cap}!" {actor:s} bounty is now {actor.bounty} gold')
    noticed = Message('{witnesses} [cry] "{name:cap}!"')
    muffled = Message("{witnesses} cannot cry out, but will not forget it")
    bounty = Message("Bounty: {actor.bounty} gold")

    @report
    def raise_the_cry(self, event: ReportedEvent) -> None:
        cry = self.muffled if all(map(is_muted, event.witnesses)) else self.reported if event.fine else self.noticed
        self.announce(cry(name=event.offence.name), event)

    @report(order="surroundings")
    def show_the_bounty(self, event: StatusShownEvent) -> None:
        if event.actor[BOUNTY]:
            self.tell(event.actor, self.bounty(), event)

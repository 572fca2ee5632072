"""What Status and Examine say of health, weapons and armour. They say nothing where all is as it starts."""

from collections.abc import Iterator

from ...engine.bus import Listener, Message, Phrase, report
from ...engine.narration.prose import NUMBERS, PROSE
from ...engine.systems.combat.fight import foe_of, gap
from ...engine.systems.combat.health import health, max_health
from ...engine.systems.combat.odds import armour_at, usual_damage
from ...engine.systems.combat.weapons import GRIP, SHIELD, armour_of, best_weapon, is_weapon, usual_style
from ...engine.systems.magic.spells import spells_of
from ...engine.systems.stats.afflictions import AFFLICTIONS
from ...engine.systems.stats.body import WOUNDS, parts_of
from ...engine.systems.stats.modifiers import MODIFIES, in_words
from ...engine.systems.stats.totals import from_gear
from ...engine.world import Character, Entity, Item
from ...engine.world.traits import DEAD, FIXED
from ...events.gear.status import StatusEvent, StatusShownEvent
from ...events.places.examine import ExaminedEvent


def _tidy(number: float) -> float:
    return float(round(number, 1))


class PlayerNumbers(Listener):
    health = Message("Health: {left} of {most}")
    health_with_gear = Message("Health: {left} of {most}, with {stamina} from stamina")
    damage = Message("Damage: about {damage} with {weapon}")
    damage_with_gear = Message("Damage: about {damage} with {weapon}, with {primary}% from primary")
    bare_hands = Message("no weapon")
    armour = Message("Armour: {parts}")
    even_armour = Message("Armour: {value} all over")
    wound = Message("Wounded: {part}")
    impairing_wound = Message("Wounded: {part} ({effects})")
    fighting = Message("Fighting: {foe}, within reach")
    fighting_afar = Message("Fighting: {foe}, at a distance")
    dead = Message("{item} [are] dead")
    weapon = Message("As a weapon: about {damage} damage for you, made to {style}")
    weapon_in_words = Message("In your hands {item:they} would {style} for about {damage} damage")
    protects_in_words = Message("{item:they} would guard your {parts} ({armour} armour)")
    two_handed = Message("Hands needed: {item.hands}")
    shield = Message("In hand, {item:they} [block] some blows, and most when you block")
    protects = Message("Armour: {armour} for the {parts}")
    adds = Message("In use: {effects}")

    @report(order="numbers")
    def show_status(self, event: StatusShownEvent) -> None:
        actor = event.actor
        weapon, foe = best_weapon(actor), foe_of(actor)
        primary, stamina = from_gear(actor, Item.primary), from_gear(actor, Item.stamina)
        covered = {part: _tidy(armour_at(actor, part)) for part in parts_of(actor)}
        armour = [f"{part} {value:g}" for part, value in covered.items() if value]
        if not (weapon or primary or stamina or armour or actor[AFFLICTIONS] or spells_of(actor) or _is_marked(actor)):
            if (asked := self.latest(StatusEvent)) is not None and asked.of_health:
                self.tell(actor, self.health(left=health(actor), most=max_health(actor)))
            return
        damage, least = _tidy(usual_damage(actor, weapon, usual_style(weapon or actor))), min(covered.values())
        lines = [
            (self.health_with_gear if stamina else self.health)(
                left=health(actor), most=max_health(actor), stamina=stamina
            ),
            (self.damage_with_gear if primary else self.damage)(
                damage=damage, weapon=weapon or self.bare_hands(), primary=primary
            ),
            *(
                [self.armour(parts=armour) if least < max(covered.values()) else self.even_armour(value=least)]
                if armour
                else []
            ),
            *self._wounds(actor),
            *([(self.fighting_afar if gap(actor, foe) else self.fighting)(foe=foe)] if foe else []),
        ]
        for line in lines:
            self.tell(actor, line)

    @report(order="numbers")
    def show_on_examining(self, event: ExaminedEvent) -> None:
        item = event.item
        for line in self._of_character(item) if isinstance(item, Character) else self._of_thing(event.actor, item):
            self.tell(event.actor, line, event)

    def _of_character(self, one: Character) -> Iterator[Phrase]:
        if one[DEAD]:
            yield self.dead()
        elif _is_marked(one):
            yield self.health(left=health(one), most=max_health(one))
            yield from self._wounds(one)

    def _of_thing(self, actor: Character, item: Entity) -> Iterator[Phrase]:
        # What is fixed to a wall is nobody's weapon.
        if item[FIXED] and self.world[PROSE]:
            return
        is_told = self.world[PROSE] and not actor[NUMBERS]
        if is_weapon(item):
            style, weapon = usual_style(item), self.weapon_in_words if is_told else self.weapon
            yield weapon(damage=_tidy(usual_damage(actor, item, style)), style=style)
        if item[GRIP] > 1:
            yield self.two_handed()
        if item[SHIELD]:
            yield self.shield()
        parts = [name for name, part in parts_of(actor).items() if item[Item.type] in part.covered_by]
        # A mitten is warm, and nobody needs a figure for it.
        is_plain = is_told and not item[Item.ilvl]
        if parts and (armour := armour_of(item)) and not (is_plain and item.matches("clothing") and armour < 2):
            yield (self.protects_in_words if is_told else self.protects)(armour=_tidy(armour), parts=parts)
        primary, stamina = item[Item.primary], item[Item.stamina]
        effects = [f"damage and spell power +{primary}%"] * bool(primary) + [f"health +{stamina}"] * bool(stamina)
        is_only_warm = is_plain and item.matches("soft") and not item.matches("magical") and _is_only_warm(item)
        if effects := effects + ([] if is_only_warm else in_words(item[MODIFIES])):
            yield self.adds(effects=", ".join(effects))

    def _wounds(self, one: Character) -> Iterator[Phrase]:
        for name, part in parts_of(one).items():
            if name in one[WOUNDS]:
                effects = in_words(part.wounded) + ["cannot hold things"] * bool(part.hands)
                yield (self.impairing_wound if effects else self.wound)(part=name, effects=", ".join(effects))


def _is_marked(one: Character) -> bool:
    return bool(one[WOUNDS] or foe_of(one)) or health(one) < max_health(one)


def _is_only_warm(item: Entity) -> bool:
    return all("frost" in one for one in in_words(item[MODIFIES]))

from collections.abc import Mapping
from typing import Any

from ...engine.narration import Message
from ...engine.parsing import Command, Context, Named, Things
from ...engine.parsing.command import Made
from ...engine.parsing.slots import Choice, Match, Miss, Unclear
from ...engine.parsing.tokens import Span
from ...engine.systems.combat.fight import MEEK, TACTICS, assailants, characters_around, foe_of
from ...engine.systems.combat.health import is_alive
from ...engine.systems.combat.stances import is_open
from ...engine.systems.combat.weapons import SHOOTS, is_weapon, suits
from ...engine.systems.crime.law import LAWFUL
from ...engine.systems.items.ownership import OWNER
from ...engine.systems.matter.contact import open_ways
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.notice.errands import in_sight_beyond
from ...engine.systems.stats.body import parts_of
from ...engine.systems.talk.regard import LIKING, regard
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity
from ...engine.world.perception import visible
from ...engine.world.traits import HELD, NPC
from ...events.combat.attack import (
    AttackEvent,
    ChopEvent,
    CrushEvent,
    PunchEvent,
    ShootEvent,
    SlashEvent,
    SnipeEvent,
    StabEvent,
    ThrowEvent,
)
from ...events.items.drop import DropEvent
from ..items.drop import carried
from ..places.go import GoCommand

_WITHIN = {
    "head": "face nose jaw chin mouth eye eyes throat neck skull",
    "chest": "heart ribs stomach belly gut",
    "arm": "hand wrist shoulder",
    "leg": "shin knee thigh foot",
}


class _Part(Named):
    def match(self, context: Context, span: Span) -> Match | Miss:
        """Words after a foe's name are seldom meant for a part of it, so any other reason is a better one."""
        found = super().match(context, span)
        return found._replace(weight=0) if isinstance(found, Miss) and context.world[IDIOMS] else found


def enemy(actor: Character, thing: Entity) -> int:
    """A foe that is open, the present one, other attackers, the hostile, strangers, and last of all friends."""
    if thing is actor or not is_alive(thing):
        return 0
    is_tame = thing[FOLLOWS] is not None or thing[MEEK] or thing[OWNER] is not None or regard(thing, actor) >= LIKING
    standing = 0 if is_tame or not thing[NPC] else 1 + (not thing[LAWFUL]) + thing.has("hostile")
    return 1 + standing + (foe_of(thing) is actor) * (4 + 12 * is_open(thing)) + 8 * (foe_of(actor) is thing)


def _parts_in_view(actor: Character) -> Mapping[str, str]:
    return {name: name for one in visible(actor) if one is not actor and is_alive(one) for name in parts_of(one)}


def any_part(actor: Character) -> Mapping[str, str]:
    """Every body's parts, "arm" for either arm, and "face" for the head."""
    names = [*parts_of(actor), *_parts_in_view(actor)]
    parts = {word: word for name in names for word in (name, name.rpartition(" ")[2])}
    return {word: part for part, words in _WITHIN.items() if part in parts for word in words.split()} | parts


def _slots(style: str) -> Mapping[str, Things | Named]:
    def fitting(actor: Character, thing: Entity) -> int:
        is_fit = thing.is_within(actor) and (is_weapon(thing) or thing[HELD]) and (not style or suits(thing, style))
        return is_fit and 1 + thing[HELD]

    return {"target": Things(enemy), "weapon": Things(fitting), "part": _Part("body part", _parts_in_view, any_part)}


class AttackCommand(Command):
    """Strike a creature or a thing, with the best weapon to hand unless you name one."""

    keyword, aliases, category = "Attack", ("kill", "hit", "fight", "strike", "k"), "Fighting"
    syntax = (
        "{target}",
        "{target} with|using {weapon}",
        "{target} in|on|at {part}",
        "{target} in|on|at {part} with|using {weapon}",
        "{target} with|using {weapon} in|on|at {part}",
    )
    phrasings = (
        "swing {weapon} at {target}",
        "slay|murder|assault|tackle {target}",
        "stomp|stamp on {target}",
        "backstab|assassinate|ambush|finish {target}",
        "sneak attack {target}",
        "finish off {target}",
        "finish {target} off",
        "hunt {target}",
        "interrupt|counter|counterattack|riposte {target}",
        "attack|hit|strike {target} {part}",
        "swing|aim {weapon} at {target} {part}",
        "aim at|for {target} {part}",
        "swing at {target}",
    )
    slots = _slots("")
    examples = ("attack rat", "hit rat with stick", "attack bandit in the head")
    event = AttackEvent
    choose = Message("Choose what to attack")

    def default(self, context: Context) -> Made | None:
        """The present foe, or a fellow player's. A key pressed once too often must not provoke a bystander."""
        actor = context.actor
        if foes := [*filter(None, [foe_of(actor)]), *assailants(actor)]:
            return AttackEvent(actor, max(foes, key=is_open))
        others = (one for one in characters_around(actor) if one[NPC] and not one[FOLLOWS] and actor.world[TACTICS])
        if foes := [one for one in others if (foe := foe_of(one)) is not None and not foe[NPC]]:
            return AttackEvent(actor, max(foes, key=is_open))
        targets = self.slots["target"].choices(context)
        if len(targets) != 1 or targets[0][1].matches("creature"):
            return None
        raise Unclear(self.choose(), [Choice(label, AttackEvent(actor, one)) for label, one in targets])


class ChopCommand(Command):
    """Swing an edge hard: more damage, less often."""

    keyword, aliases, category = "Chop", ("hack",), "Fighting"
    syntax, slots, event = AttackCommand.syntax, _slots("chop"), ChopEvent
    phrasings = ("chop down {target}",)
    examples = ("chop bandit with axe", "chop door")


class SlashCommand(Command):
    """Cut at a foe: the surest blow, and the worst against armour."""

    keyword, aliases, category = "Slash", (), "Fighting"
    syntax, slots, event = AttackCommand.syntax, _slots("slash"), SlashEvent
    examples = ("slash bandit", "slash bandit in the arm")


class StabCommand(Command):
    """Thrust a point, which finds some gaps in armour."""

    keyword, aliases, category = "Stab", (), "Fighting"
    syntax, slots, event = AttackCommand.syntax, _slots("stab"), StabEvent
    examples = ("stab bandit with dagger",)


class CrushCommand(Command):
    """Strike a blunt blow, which armour does least to stop."""

    keyword, aliases, category = "Crush", ("bash",), "Fighting"
    syntax, slots, event = AttackCommand.syntax, _slots("crush"), CrushEvent
    examples = ("crush knight with club",)


class PunchCommand(Command):
    """Strike with a fist or a foot, whatever you hold."""

    keyword, aliases, category = "Punch", ("kick", "slap"), "Fighting"
    syntax, slots, event = ("{target}", "{target} in|on|at {part}"), _slots("crush"), PunchEvent
    phrasings = ("knock out|down {target}", "knock {target} out|down|unconscious", "thump|smack|whack|wrestle {target}")
    examples = ("punch bandit", "kick door")


class _Quarry(Things):
    """What is here or, failing that, what can be seen through an exit."""

    def match(self, context: Context, span: Span) -> Match | Miss:
        if isinstance(here := super().match(context, span), Match):
            return here
        beyond = Things(enemy, among=in_sight_beyond).match(context, span)
        return beyond if isinstance(beyond, Match) else here


class ShootCommand(Command):
    """Loose an arrow. It is best done from a distance."""

    keyword, aliases, category = "Shoot", (), "Fighting"
    syntax, event = AttackCommand.syntax, ShootEvent
    slots = {**_slots("shoot"), "target": _Quarry(enemy), "way": GoCommand.slots["direction"]}
    phrasings = (
        "shoot|fire at {target}",
        "shoot|fire {weapon} at {target}",
        "shoot|fire {way} at {target}",
        "shoot|fire {weapon} {way} at {target}",
        "shoot|fire {way}",
        "shoot|fire {weapon} {way}",
    )
    examples = ("shoot deer", "shoot bandit in the leg")
    nothing_there = Message("There is nothing in sight that way to shoot at")

    def make(self, context: Context, **values: Any) -> Made:
        way, weapon = values.pop("way", None), values.get("weapon")
        if weapon is not None and any(one[SHOOTS] and weapon.is_a(one[SHOOTS]) for one in context.actor.contents):
            del values["weapon"]
        if way is not None and "target" not in values:
            to = dict(open_ways(context.actor.place or context.actor)).get(way)
            there = [one for one in in_sight_beyond(context.actor) if one.place is to]
            if not there:
                raise Unclear(self.nothing_there(), [])
            values["target"] = max(there, key=lambda one: enemy(context.actor, one))
        if values.get("target") in in_sight_beyond(context.actor) and values["target"] not in context.scope:
            return SnipeEvent(context.actor, **values)
        return super().make(context, **values)


class ThrowCommand(Command):
    """Throw something at a creature or a thing."""

    keyword, aliases, category = "Throw", ("hurl", "toss"), "Fighting"
    syntax = ("{weapon} at {target}", "{weapon} at {target} in|on {part}")
    phrasings = ("throw|toss away {weapon}", "throw|toss {weapon} away", "lob {weapon} at {target}")
    slots = {**_slots("throw"), "weapon": Things(carried)}
    examples = ("throw stone at rat",)
    event = ThrowEvent

    def make(self, context: Context, **values: Any) -> Made:
        return super().make(context, **values) if "target" in values else DropEvent(context.actor, values["weapon"])

"""Any verb can be what "use" means. Its own `likely` says when, so a new verb joins by being written."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any, NamedTuple

from ...engine.bus import Action, Message, Meta
from ...engine.parsing import Choice, Command, Context, FreeText, Retype, Things, Unclear
from ...engine.parsing.command import Made
from ...engine.parsing.grammar import Form
from ...engine.script.kindred import as_the_story_has_it
from ...engine.script.rules import CARRIED, NEAR, RULES
from ...engine.script.verbs import DO, VERBS
from ...engine.systems.crafting.recipes import VERB
from ...engine.systems.items.keys import fits as is_the_key
from ...engine.systems.items.keys import key_for
from ...engine.systems.physics.force import LEVERAGE
from ...engine.systems.story.scenes import playing
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity, Item
from ...engine.world.definition import Definition
from ...engine.world.manner import Manner, in_manner
from ...engine.world.traits import CLOSED, CONTAINER, FIXED, LOCKED, MATERIAL, OPENABLE, SUPPORTER
from ...events.combat.attack import AttackEvent
from ...events.crafting.make import MakeEvent
from ...events.crafting.use import UseEvent
from ...events.items.open import OpenEvent
from ...events.items.unlock import UnlockEvent
from ...events.liquids.pour import PourEvent
from ...events.physics.force import PriseEvent
from ..items.drop import carried
from .make import MakeCommand, only_gathers

# More leverage than this is what a thing is for.
_A_CROWBAR = 3


class Fit(NamedTuple):
    # For each thing, whether the verb favours it; the thing that is used comes first, and so counts for more.
    favoured: tuple[bool, ...]
    form: Form
    values: dict[str, Entity]


def _lump(thing: Entity) -> Entity:
    """A shapeless piece of the same material in the same spot. It is only looked at, and is no part of the world."""
    material = thing[MATERIAL]
    definition = Definition("things", "", {**(material.definition.values if material else {}), "name": ""})
    definition.values |= {MATERIAL.key: material, FIXED.key: thing[FIXED]}
    definition.kinds = material.definition.kinds if material else frozenset()
    lump = definition.entity = Item.of(thing.world, definition, "", 0)
    lump._parent, lump.exists = thing.parent, True
    return lump


def _receives(target: Entity) -> bool:
    """Whether anything at all may be used on it, by being put there or handed over."""
    return target.section == "characters" or target[SUPPORTER] or (target[CONTAINER] and not target[CLOSED])


def _fits(context: Context, command: Command, things: tuple[Entity, ...]) -> Iterator[Fit]:
    """A verb favours a thing if it likes it better than a lump: "drop" favours nothing, and "eat" favours food."""
    actor, lumps, tried = context.actor, [_lump(thing) for thing in things], set()
    # A pack's verb that does nothing by itself favours only a thing with a rule for it, which it rates above 1.
    verb = context.world.named(VERBS.name, getattr(command.event, "verb", ""))
    least = int(verb is not None and verb[DO] is None)
    for form in context.grammar.forms[command]:
        if len(form.slots) != len(things) or frozenset(form.slots) in tried:
            continue
        tried.add(frozenset(form.slots))
        for names in permutations(form.slots):
            favoured = []
            for name, thing, lump in zip(names, things, lumps, strict=True):
                slot = command.slots[name]
                if not isinstance(slot, Things) or thing not in slot.pool(context) or not slot.likely(actor, thing):
                    break
                favoured.append(slot.likely(actor, thing) > max(least, slot.likely(actor, lump)))
            if len(favoured) == len(things) and (favoured[0] or (favoured[-1] and _receives(things[-1]))):
                yield Fit(tuple(favoured), form, dict(zip(names, things, strict=True)))


def has_a_rule(context: Context, event: Action) -> bool:
    actor, root = context.actor, context.world.root
    owners = (*event.entities(), actor.place or actor, *playing(root, actor))
    # A rule of the whole world that only forbids some cases says nothing about these things.
    general = (rule for rule in root[RULES] if not (rule.refuse and rule.if_ and root[IDIOMS]))
    onlookers = (rule for one in context.scope for rule in one[RULES] if rule.as_ in (NEAR, CARRIED))
    rules = (*(rule for owner in owners for rule in owner[RULES]), *general, *onlookers)
    triggers = (one for rule in rules for one in rule.on)
    return any(trigger.kind is type(event) and trigger.matches(event) for trigger in triggers)


def usable(actor: Character, thing: Entity) -> int:
    return thing.section == "things" and 1 + carried(actor, thing)


class UseCommand(Command):
    """Do whatever suits a thing, by itself or on another."""

    keyword, aliases, category = "Use", ("apply", "operate"), "Crafting"
    syntax = ("{item}", "{item} on|with|in|at|to {target}")
    phrasings = (
        "use {item} to {deed}",
        "hold|press|touch {item} to|against|near|under|over {target}",
        "put {item} to {target}",
        "try {item} on|in {target}",
        "open {shut} with|using {item}",
    )
    slots = {"item": Things(usable), "target": Things(), "shut": Things(), "deed": FreeText("deed")}
    examples = ("use key on door", "use lever")
    event = UseEvent

    which = Message("Choose how to use {item}")

    def make(self, context: Context, **values: Any) -> Made:
        if "deed" in values:
            return Retype(f"{values['deed']} with {Things().labels(context, [values['item']])[0]}")
        if (shut := values.pop("shut", None)) is not None:
            values["target"] = shut
        plain = UseEvent(context.actor, **values)
        if (meant := as_the_story_has_it(plain, "use")) is not plain:
            return meant
        if shut is not None and shut[OPENABLE] and not shut[LOCKED] and not has_a_rule(context, plain):
            return in_manner(OpenEvent(context.actor, shut), Manner(tool=plain.item))
        if plain.target is None and context.world[IDIOMS] and not has_a_rule(context, plain):
            locks = [one for one in context.scope if one[LOCKED] and is_the_key(plain.item, one)]
            plain = UseEvent(context.actor, plain.item, locks[0]) if len(locks) == 1 else plain
        things = tuple(plain.entities()[1:])
        if has_a_rule(context, plain) or plain.item is plain.target or plain.item.section != "things":
            return plain
        if context.world[IDIOMS] and (opening := _as_an_opener(plain, shut)) is not None:
            return opening
        deeds = (
            one for one in context.grammar.commands if not isinstance(one, UseCommand | MakeCommand) and _is_a_deed(one)
        )
        deeds = (one for one in deeds if one.keyword != "Loot" or plain.item.contents or not context.world[IDIOMS])
        fits = [max(found, key=_merit) for one in deeds if (found := list(_fits(context, one, things)))]
        best = max(map(_merit, fits), default=())
        options = [option for fit in fits if fit.favoured == best for option in _as_choice(context, fit)]
        ready, lacking = _recipes(context.actor, things)
        # Merely putting one thing on the other gives way to making something of them.
        options = [*ready, *options] if any(best[:1]) else ready or options or lacking
        plainest = [one for one in options if type(one.value) in (OpenEvent, PourEvent, AttackEvent)]
        plainest = [one for one in plainest if getattr(one.value, "vessel", plain.item) is plain.item]
        is_plain = context.world[IDIOMS] and not ready
        options = (plainest[:1] if is_plain else []) or options
        if len(options) > 1:
            raise Unclear(self.which(item=plain.item), options)
        made: Made = options[0].value if options else plain
        return made


def _as_an_opener(event: UseEvent, shut: Entity | None) -> Action | None:
    """A key or a crowbar has one plain use on what opens."""
    actor, item, target = event.actor, event.item, event.target
    if shut is not None and key_for(actor, shut) is item:
        return OpenEvent(actor, shut)
    if target is None or not target[OPENABLE]:
        return None
    if item.matches("key"):
        return UnlockEvent(actor, target, item)
    return PriseEvent(actor, target, item) if item[LEVERAGE] > _A_CROWBAR else None


def _recipes(actor: Character, things: tuple[Entity, ...]) -> tuple[list[Choice], list[Choice]]:
    """Those that can be made now, and those that lack something. A lone thing is never used up on a guess."""
    found: tuple[list[Choice], list[Choice]] = [], []
    for recipe in MakeCommand().fitting(actor, things):
        if len(things) == 1 and not things[0][FIXED] and not only_gathers(recipe):
            continue
        event = MakeEvent(actor, recipe, things[0], things[1] if things[1:] else None, verb=recipe[VERB])
        found[bool(event.plan and event.plan.missing)].append(Choice(f"{event.verb} {recipe.name}", event))
    return found


def _merit(fit: Fit) -> tuple[bool, ...]:
    return fit.favoured


def _is_a_deed(command: Command) -> bool:
    return not command.for_authors and not issubclass(getattr(command, "event", Meta), Meta)


def _as_choice(context: Context, fit: Fit) -> list[Choice]:
    command = fit.form.command
    try:
        made = command.make(context, **fit.values)
    except Unclear:
        return []
    labels = {name: Things().labels(context, [thing])[0] for name, thing in fit.values.items()}
    return [Choice(fit.form.line(labels), made)]

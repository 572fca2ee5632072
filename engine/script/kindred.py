"""A player has the right idea and another verb: the deed is taken for the one that the author's rules wait for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, permutations
from typing import Any

from ..bus import Action, Bus, Event, Meta
from ..world import Character, Entity, World
from ..world.dictionary import nearness
from ..world.manner import MANNER_ROLES, Manner, in_manner, manner_of, roles_in
from ..world.perception import visible
from ..world.traits import ALIASES, CLOSED, CONTAINER, FIXED, HIDDEN, OPENABLE, SUPPORTER
from .arguments import parameters
from .awaited import KINDRED, authored_rules, conditions_in, is_awaited_in, is_wanted_by, takes_a_code, tell_of
from .rule_index import applies
from .rules import RULES, Rule, rules_of
from .setbacks import deed_name
from .verbs import STOCK, VERBS

# In that table: any verb that an author declared; and the mark of a deed that names two things.
_DECLARED, _PAIR = "own verbs", "+"
# These roles are for what a deed is done with. In any other pair, that comes first, as in "give pear to raven".
_MEANS = ("tool", "weapon", "key", "cloth", "source")
_WITH_A_MEANS = frozenset(("put", "pour", "dig"))
_OF_THEIR_OWN = ("open", "unlock", "activate", "deactivate", "take", "drop", "unequip", "fill", "burn")
_PLACING, _UNDOING = ("put", "give", "drop"), ("unscrew", "unbolt", "undo", "remove", "pry", "prise")
_OF_THE_WHOLE = ("take", "put", "give", "drop", "examine")
_LIKE_IN_MEANING, _MOST_DIGITS = 0.55, 18


def as_the_story_has_it(deed: Action, verb: str) -> Action:
    """`verb` is the player's own word. A deed that the author's rules answer as it stands is never changed."""
    world = deed.actor.world
    if not world[KINDRED]:
        return deed
    mark = len(world.journal)
    meant = _Guess(deed, verb).best()
    # A condition may have rolled dice.
    world.roll_back(mark)
    return meant


def as_meant(bus: Bus, deed: Event, line: str) -> Event:
    """For a typed line. A lid that opens or a lamp that lights is never taken for anything else."""
    if not isinstance(deed, Action) or isinstance(deed, Meta) or not bus.world[KINDRED]:
        return deed
    name, verb = deed_name(type(deed)), (manner_of(deed).wording or line).partition(" ")[0].lower()
    if name in _OF_THE_WHOLE and (dish := _dish_of(deed.things()[0])) is not None:
        roles = {role: dish if one is deed.things()[0] else one for role, one in _given(deed).items()}
        deed = _made(type(deed), deed.actor, roles) or deed
    # Most deeds, such as a look or a walk, have no kindred.
    if _openings(bus.world).isdisjoint((verb, name, manner_of(deed).relation)) and not _declared(bus.world):
        return deed
    meant = as_the_story_has_it(deed, verb)
    # To open a valve is only to turn it.
    is_its_own = meant is not deed and name in _OF_THEIR_OWN and (name != "open" or deed.things()[0][OPENABLE])
    return deed if is_its_own and _works(bus, deed) else meant


def _dish_of(thing: Entity) -> Entity | None:
    """The bowl of ramen that the story speaks of, where the ramen is only what its name put in it."""
    dish = thing.parent
    if dish is None or dish is not thing.home or not dish.has("laden") or dish[FIXED]:
        return None
    # Unless it speaks of the ramen too.
    rest, part = conditions_in(thing.world).lower().split(dish.definition.key), re.escape(thing.definition.key)
    return dish if rest[1:] and not re.search(rf"\b((is|has|has no) {part}|{part} is)\b", " ".join(rest)) else None


def _works(bus: Bus, deed: Action) -> bool:
    """Whether it would change a thing that it names. It is tried, and taken back."""
    mark, start, tracer, bus.tracer = bus.mark(), len(bus.world.journal), bus.tracer, None
    try:
        bus.settle(deed)
        return any(change[0] in deed.things() for change in bus.world.journal[start:])
    finally:
        bus.return_to(mark)
        bus.tracer = tracer


def own_deed(actor: Character, verb: str, thing: Entity) -> Action | None:
    """That verb done to the thing, if the story has a use of its own for it."""
    return _done_to(thing, _awaited(actor.world).get(verb), actor) if actor.world[KINDRED] else None


def _done_to(thing: Entity, kind: type[Event] | None, actor: Character) -> Action | None:
    if kind is None or not issubclass(kind, Action):
        return None
    slots = [role for role, one in parameters(kind).items() if one.is_entity and role != "actor"]
    return _made(kind, actor, {slots[0]: thing}) if slots else None


class _Guess:
    def __init__(self, deed: Action, verb: str) -> None:
        self._deed, self._actor, self._world = deed, deed.actor, deed.actor.world
        self._given = _given(deed)
        things = (one for one in self._given.values() if isinstance(one, Entity) and one is not deed.actor)
        self._named = list(dict.fromkeys(things))
        is_typed = deed_name(type(deed)) == "type" and "text" in self._given and not self._named
        self._gives_a_code = "number" in self._given or is_typed
        self._verb, self._kindred = verb, self._listed(verb)

    def _listed(self, verb: str) -> list[str]:
        world, name = self._world, deed_name(type(self._deed))
        # The first word of an answer or of a speech is no verb.
        verb = verb if self._named and self._deed.reach == "touch" else ""
        is_a_pair = len(self._named) == 2 or (name == "use" and all(one.is_within(self._actor) for one in self._named))
        typed = {name, verb, f"{name} {manner_of(self._deed).relation}", *[name + _PAIR] * is_a_pair}
        rows = {key: each for key, each in world[KINDRED].items() if not typed.isdisjoint(key.split("|"))}
        names, alike = [one for each in rows.values() for one in each], "|".join(rows).split("|")
        own = _declared(world)
        names += [one for one in own if _DECLARED in names or one in alike or _is_much_the_same(world, verb, one)]
        return [name, *names] if names else []

    def best(self) -> Action:
        """Of the deeds that could be meant, one that the author lets succeed comes before one that is refused."""
        deed, named, actor = self._deed, self._named, self._actor
        is_a_blow = "weapon" in parameters(type(deed)) and [one.section for one in named] == ["characters"]
        controls = list(self._controls())
        if not (self._kindred or controls) or is_a_blow or "direction" in self._given:
            return deed
        owners = [*named, *(one for one in (actor.place, self._world.root) if one is not None)]
        plain = _made(type(deed), actor, self._given) or deed
        if any(_answering(one, plain, named) for one in owners):
            return plain
        # A number is for whatever takes one, and what is done with a thing may leave out what it is done to.
        is_a_means = all(one.is_within(actor) for one in named) and not _WITH_A_MEANS.isdisjoint(self._kindred)
        is_astray = self._gives_a_code and not any(takes_a_code(one[RULES]) for one in named)
        if is_astray or is_a_means:
            owners += [one for one in visible(actor) if one not in owners and one is not actor]
        # To put a thing where things go is a deed of its own.
        is_a_placing = deed_name(type(deed)) == "put" and named[1:] and (named[1][CONTAINER] or named[1][SUPPORTER])
        awaited = {} if is_a_placing else _awaited(self._world)
        kinds = [awaited[name] for name in dict.fromkeys(self._kindred) if name in awaited]
        answered = [pair for kind in kinds for owner in owners for pair in self._ruled(kind, owner)]
        allowed = (made for made, rule in answered if rule.refuse is None)
        # A look is never met with the refusal of something else.
        refused = (made for made, _ in answered if deed.reach == "touch")
        guesses = self._wholes(), self._placings(owners), allowed, controls, self._searches(), refused, self._unbarred()
        return next(chain(*guesses), deed)

    def _controls(self) -> Iterator[Action]:
        """To launch the pod is to pull the launch lever."""
        for one in visible(self._actor) if self._named and self._deed.reach == "touch" else ():
            if one.matches("switch") and self._verb in one.name.lower().split()[:-1]:
                kinds = (on.kind for rule in one[RULES] if rule.is_authored for on in rule.on)
                yield from filter(None, (_done_to(one, kind, self._actor) for kind in kinds))

    def _placings(self, owners: Sequence[Entity]) -> Iterator[Action]:
        """Those that some condition waits for, as "fuse is in fuse box" does."""
        actor, named, events = self._actor, self._named, self._world.vocabulary.events
        for holder in owners if "put" in self._kindred else ():
            loose = (one for one in (*named, *actor.inventory) if one.section == "things" and one.parent is not holder)
            for thing in (one for one in loose if {one, holder}.issuperset(named)):
                if not (is_awaited_in(thing, holder) or (thing in named and is_wanted_by(holder, thing))):
                    continue
                name = _PLACING[("things", "characters", "locations").index(holder.section)]
                yield events[name](actor, *(thing, holder)[: 2 - (name == "drop")])

    def _searches(self) -> Iterator[Action]:
        """Whoever shifts or looks into a thing comes upon what is hidden there, or what taking it would turn up."""
        events = self._world.vocabulary.events
        for thing in (one for one in self._named[:1] if "search" in self._kindred and one.section == "things"):
            if not thing[OPENABLE] and any(one[HIDDEN] for one in thing.contents):
                yield self._deed if isinstance(self._deed, events["search"]) else events["search"](self._actor, thing)
            rule = _answering(thing, taking := events["take"](self._actor, thing), [thing])
            if rule is not None and "spawn" in str(rule.source):
                yield taking

    def _unbarred(self) -> Iterator[Action]:
        """Where a rule refuses an opening for want of a tool, to use that tool is to open."""
        opening = self._world.vocabulary.events["open"]
        tools = self._actor.inventory if self._verb in _UNDOING else self._named
        for thing in (one for one in self._named if one[CLOSED] and "open" in self._kindred):
            if any(one is not thing and tell_of(authored_rules(thing, opening), one) for one in tools):
                yield opening(self._actor, thing)

    def _wholes(self) -> Iterator[Action]:
        """The rules may speak of the bag of salt, where the player has the salt that its name put in it."""
        for role, thing in self._given.items():
            whole = thing.home if isinstance(thing, Entity) and thing.section == "things" else None
            if whole is not None and whole in visible(self._actor) and thing.name.split()[-1] in whole.name.split():
                made = _made(type(self._deed), self._actor, {**self._given, role: whole})
                if made is not None and any(_answering(one, made, made.things()) for one in made.things()):
                    yield made

    def _ruled(self, kind: type[Action], owner: Entity) -> Iterator[tuple[Action, Rule]]:
        """Deeds of that kind, with all that was named, and the owner's rule that answers each."""
        actor, rules, is_a_thing = self._actor, authored_rules(owner, kind), owner.section in ("things", "characters")
        # A number is what matters, whichever part of the lock was named.
        is_a_code = self._gives_a_code and takes_a_code(rules)
        named = [] if is_a_code and is_a_thing else self._named
        if "number" in self._given and not is_a_code:
            return
        # To use a terminal is not to give it an empty password.
        if deed_name(kind) == "type" and takes_a_code(rules) and not {"number", "text", "setting"} & self._given.keys():
            return
        if not (rules and (named or is_a_thing) and all(one is owner or tell_of(rules, one) for one in named)):
            return
        things = list(dict.fromkeys((*[owner] * is_a_thing, *named)))
        unsaid = [one for one in actor.inventory if len(things) == 1 and one not in things and tell_of(rules, one)]
        literals = {role: self._given[role] for role in ("number", "text", "setting") if role in self._given}
        slots = [role for role, one in parameters(kind).items() if one.is_entity and role != "actor"]
        slots = [*slots, "tool"][:2] if slots else ["target", "tool"]
        is_means_first = slots[1] not in _MEANS and slots[0] not in ("target", "person")
        for chosen in (things, *([*things, one] for one in unsaid)) if len(things) <= len(slots) else ():
            usual = sorted(chosen, key=lambda one: (one.is_within(actor), one is not owner), reverse=is_means_first)
            for order in permutations(usual):
                made = _made(kind, actor, literals | dict(zip(slots, order, strict=False)))
                if made is not None and (rule := _answering(owner, made, named)) is not None:
                    yield made, rule
                    break


def _made(kind: type[Action], actor: Character, roles: Mapping[str, Any]) -> Action | None:
    """None if it lacks a role, or one of the things is of the wrong sort."""
    declared = {role: one for role, one in parameters(kind).items() if role != "actor"}
    fields = {role: value for role, value in roles.items() if role in declared}
    things = (pair for pair in fields.items() if isinstance(pair[1], Entity))
    if any(one.required and role not in fields for role, one in declared.items()) or not all(
        isinstance(value, declared[role].kinds) for role, value in things
    ):
        return None
    manner = Manner(**{role: one for role, one in roles.items() if role in MANNER_ROLES and role not in fields})
    return in_manner(kind(actor, **fields), manner)


def _awaited(world: World) -> dict[str, type[Action]]:
    """The deeds that authors' rules are on, by name."""
    memo = world.root.definition.memo
    if KINDRED.key not in memo:
        kinds = (one.kind for rule in rules_of(world) if rule.is_authored for one in rule.on)
        memo[KINDRED.key] = {deed_name(kind): kind for kind in kinds if issubclass(kind, Action) and kind is not Action}
    found: dict[str, type[Action]] = memo[KINDRED.key]
    return found


def _declared(world: World) -> list[str]:
    """Those of them that are an author's own verbs."""
    memo = world.root.definition.memo
    if _DECLARED not in memo:
        verbs = (world.named(VERBS.name, one) for one in _awaited(world) if one in world.vocabulary.verbs)
        memo[_DECLARED] = [one.definition.key for one in verbs if one is not None and not one[STOCK]]
    found: list[str] = memo[_DECLARED]
    return found


def _is_much_the_same(world: World, typed: str, verb: str) -> bool:
    declared = world.named(VERBS.name, verb)
    return (declared is not None and typed in declared[ALIASES]) or nearness(typed, verb) >= _LIKE_IN_MEANING


def _openings(world: World) -> frozenset[str]:
    """The last word of each entry in the table."""
    memo = world.root.definition.memo
    if "kindred words" not in memo:
        memo["kindred words"] = frozenset(re.findall(r"(\w+)\+?(?:\||$)", "|".join(world[KINDRED])))
    found: frozenset[str] = memo["kindred words"]
    return found


def _given(deed: Action) -> dict[str, Any]:
    """Its roles. A number that is typed is text too, and the other way about."""
    given = {role: value for role, value in roles_in(deed).items() if value is not None and role != "actor"}
    text = str(given.get("text") or given.get("setting") or given.get("number", ""))
    # "1887 on the keypad" is a number, though nothing is called a keypad.
    digits = re.sub(" (on|in|into) .*|[ ,-]", "", text)
    is_a_number = digits.isdecimal() and len(digits) <= _MOST_DIGITS
    return given | ({"text": digits, "number": int(digits)} if is_a_number else {})


def _answering(owner: Entity, deed: Action, named: Sequence[Entity]) -> Rule | None:
    roles = {**roles_in(deed), "self": owner}
    for rule in authored_rules(owner, type(deed)):
        has_its_part = (
            roles.get(rule.as_, owner) is owner if rule.as_ else owner in deed.entities() or owner not in named
        )
        if has_its_part and rule.concerns(deed) and applies(owner, rule, roles):
            return rule
    return None

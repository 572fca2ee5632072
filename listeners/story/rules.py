"""Runs the packs' rules and verbs."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from ...engine.bus import (
    Action,
    Attempt,
    Bus,
    Event,
    Listener,
    LoadedEvent,
    Message,
    Phrase,
    Result,
    SpawnedEvent,
    check,
    effect,
    instead,
    react,
)
from ...engine.bus.bus import AS_IT_STANDS, RunawayError
from ...engine.script.rule_index import SPENT, applies, rules_for
from ...engine.script.rules import (
    CARRIED,
    DEED,
    ENDS,
    NEAR,
    ORIGIN,
    RULES,
    CueLapsed,
    Rule,
    RuleApplied,
    RuleDueEvent,
    Trigger,
    TurnTakenEvent,
    rules_of,
)
from ...engine.script.setbacks import MisunderstoodEvent, deed_of
from ...engine.script.verbs import AS_WRITTEN, DO, OTHERWISE, VERBS, PackAction
from ...engine.systems.story.players import MEMBER
from ...engine.systems.story.questions import in_hand
from ...engine.systems.story.scenes import PERSONAL, SCENES, is_playing, playing, roles_of_its_own
from ...engine.world import Character, Entity, Roles
from ...engine.world.manner import manner_of, roles_in
from ...events.story.choose import ChooseEvent
from ...events.story.scenes import SceneBeganEvent

# A role that no script can name: the rule whose effects these are.
_STEPPED_IN = "!rule"


class Rules(Listener):
    """The rules of what an event names come first, then the actor's, the scenes', the place's and the packs' own."""

    nothing_happens = Message("Nothing happens")

    def __init__(self, bus: Bus) -> None:
        rules = rules_of(bus.world)
        self._triggers = {Trigger(one.kind) for rule in rules for one in rule.on}
        self._onlookers = {(one.kind, rule.as_) for rule in rules for one in rule.on if rule.as_ in (NEAR, CARRIED)}
        self._onlookers.add((TurnTakenEvent, ""))
        self._has_clocks = any(rule.is_by_the_clock for rule in rules)
        self._ends = {
            (one.kind, end) for rule in rules for one in rule.on for end in ENDS if getattr(rule, end) is not None
        }
        self._is_awaited = cache(self._awaits)
        # The "before" and "instead" rules in hand. None applies to its own effects, so one can repeat its attempt.
        self._replacing: list[tuple[Entity, Rule]] = []
        super().__init__(bus)

    def wants(self, kind: type[Any]) -> bool:
        own = issubclass(kind, LoadedEvent | SpawnedEvent | SceneBeganEvent | RuleDueEvent | ChooseEvent | PackAction)
        own |= kind is CueLapsed
        return own or any(trigger.covers(kind) for trigger in self._triggers)

    @instead
    def do_instead(self, event: Attempt) -> Result | None:
        for owner, rule, roles in list(self._fitting(event, "before")):
            if (owner, rule) not in self._replacing and (result := self._step_in(owner, rule, roles)).refused:
                return result
        fitting = (one for one in self._fitting(event, "instead") if one[:2] not in self._replacing)
        first = next(fitting, None)
        # What a thing's kind would do gives way to an author's rule, whoever owns that.
        if first is not None and not first[1].is_authored and self.world[AS_WRITTEN]:
            first = next((one for one in fitting if one[1].is_authored), first)
        # A refusal is left to the checks, so that what is out of reach is told of first.
        if self.world[AS_WRITTEN] and (refusal := self._refusal(event)) is not None:
            if refusal[1].is_authored and not (first and first[1].is_authored):
                return AS_IT_STANDS
            if first is not None and self._comes_before(event, refusal, first[:2]):
                return None
        return None if first is None else self._step_in(*first)

    def _refusal(self, event: Attempt) -> tuple[Entity, Rule] | None:
        """Its dice are put back, to fall the same way in the check."""
        mark = len(self.world.journal)
        found = next(self._fitting(event, "refuse"), None)
        self.world.roll_back(mark)
        return found and found[:2]

    def _comes_before(self, event: Attempt, one: tuple[Entity, Rule], other: tuple[Entity, Rule]) -> bool:
        if one[0] is other[0]:
            return one[0][RULES].index(one[1]) < one[0][RULES].index(other[1])
        return next(owner for owner in self._owners(event) if owner in (one[0], other[0])) is one[0]

    @instead(after="do_instead")
    def report_in_its_own_words(self, event: Action) -> Result | None:
        fitting = list(self._fitting(event, "report"))
        if not fitting or any(one[:2] in self._replacing for one in fitting):
            return None
        (owner, rule, roles), lines = fitting[0], self.audience.lines
        start, roles = len(lines), {ORIGIN: (deed_of(event)[1] or event.actor).parent, **roles}
        with self._in_hand(owner, rule):
            result = self.attempt(event)
        if result and rule.report is not None:
            self._apply(owner, rule)
            lines[start:] = [line for line in lines[start:] if line[0] is not event.actor]
            self.tell(event.actor, self.prose(rule.report, owner, **roles))
        return result

    @instead(order="early")
    def let_an_answer_go_on(self, event: ChooseEvent) -> Result | None:
        """An answer is among the effects of the rule that asked, so "yes" can do what was asked about."""
        roles = asked.roles if (asked := in_hand(event.actor)) else {}
        rules = roles["self"][RULES] if _STEPPED_IN in roles else ()
        rule = next((one for one in rules if one.key == roles[_STEPPED_IN]), None)
        if rule is None or (roles["self"], rule) in self._replacing:
            return None
        with self._in_hand(roles["self"], rule):
            return self.attempt(event)

    def _step_in(self, owner: Entity, rule: Rule, roles: Roles) -> Result:
        self._apply(owner, rule)
        with self._in_hand(owner, rule):
            return self._run(rule, {**roles, _STEPPED_IN: rule.key})

    def _run(self, rule: Rule, roles: Roles) -> Result:
        try:
            return self.run(rule.instead or rule.before or rule.after, roles)
        except RunawayError as error:
            error.add_note(f"{rule.where()}: This rule is among some that set each other off for ever.")
            raise

    @contextmanager
    def _in_hand(self, owner: Entity, rule: Rule) -> Iterator[None]:
        self._replacing.append((owner, rule))
        try:
            yield
        finally:
            self._replacing.pop()

    @check(order="refusals")
    def no_rule_refuses(self, event: Attempt) -> Any:
        for owner, rule, roles in self._fitting(event, "refuse"):
            assert rule.refuse is not None
            self._apply(owner, rule)
            return Result("refused", rule.name, self.prose(rule.refuse, owner, **roles), event)
        return True

    @react
    def do_after(self, event: Event) -> None:
        # All are chosen before any runs, so that two rules can toggle a lever.
        fitting = list(self._fitting(event, "after"))
        # What a library's rule does is the deed itself, and so comes before what an author has follow from it.
        is_a_verb = isinstance(event, PackAction) and self.world[AS_WRITTEN]
        for owner, rule, roles in sorted(fitting, key=lambda one: one[1].is_authored) if is_a_verb else fitting:
            if rule.until is not None and not rule.every and rule.until.holds(roles):
                owner.set(SPENT + rule.key, True)
                continue
            self._apply(owner, rule)
            if rule.delay or rule.every:
                self._schedule(owner, rule, roles)
            else:
                self._run(rule, roles)

    @react
    def start_clocks(self, event: LoadedEvent | SpawnedEvent) -> None:
        if not self._has_clocks:
            return
        for owner in [event.thing] if isinstance(event, SpawnedEvent) else self.world.having(RULES):
            for rule in owner[RULES] if not _is_a_scene(owner) else ():
                if rule.is_by_the_clock and not (owner.get(SPENT + rule.key) or self.world.due(owner, rule.key)):
                    self._schedule(owner, rule, {})

    @react
    def start_a_scenes_clocks(self, event: SceneBeganEvent) -> None:
        for rule in event.scene[RULES]:
            if rule.is_by_the_clock:
                self._schedule(event.scene, rule, roles_of_its_own(event.scene, event.actor))

    @react
    def run_when_due(self, event: RuleDueEvent) -> None:
        owner, roles = event.owner, {**event.roles, "self": event.owner}
        # A rule that an edit to the pack has removed just lapses.
        rule = next((rule for rule in owner[RULES] if rule.key == event.rule), None)
        if rule is None or (_is_a_scene(owner) and not is_playing(owner, roles.get("actor"))):
            return
        if rule.when is not None and owner.get(SPENT + rule.key):
            return
        is_over = rule.until is not None and rule.until.holds(roles)
        if not is_over and (rule.on or rule.if_ is None or rule.if_.holds(roles)):
            if rule.when is not None:
                self._apply(owner, rule)
            self._run(rule, roles)
            is_over = rule.once and not rule.on
        if rule.every and not is_over and owner.exists:
            self._schedule(owner, rule, event.roles, again=True)
        elif rule.is_by_the_clock and owner.exists and not _is_a_scene(owner):
            owner.set(SPENT + rule.key, True)

    @react
    def run_its_else(self, event: CueLapsed) -> None:
        self._apply(event.roles["self"], event.rule)
        self.run(event.rule.else_, event.roles)

    @effect
    def leave_it_to_the_parser(self, event: MisunderstoodEvent) -> None:
        """Its words have been said already."""

    @effect
    def do_the_verb(self, event: PackAction) -> Result | None:
        verb = self.world.named(VERBS.name, event.verb)
        if verb is not None and verb[DO] is not None:
            return self.run(verb[DO], {**roles_in(event), "self": event.actor})
        if self._is_answered(event):
            return None
        if verb is not None and verb[OTHERWISE] is not None:
            return self.run(verb[OTHERWISE], {**roles_in(event), "self": event.actor})
        self.tell(event.actor, self.nothing_happens())
        return None

    def _is_answered(self, event: PackAction) -> bool:
        """Whether a rule for this very verb is about to run. Its dice are put back, to fall the same way then."""
        mark = len(self.world.journal)
        rules = [rule for _, rule, _ in self._fitting(event, "after") if not (rule.delay or rule.every)]
        self.world.roll_back(mark)
        return any(trigger.kind is type(event) for rule in rules for trigger in rule.on)

    def _apply(self, owner: Entity, rule: Rule) -> None:
        if self.bus.tracer is not None:
            self.bus.tracer(RuleApplied(owner, rule), None)
        if rule.once and owner.exists:
            owner.set(SPENT + rule.key, True)

    def _schedule(self, owner: Entity, rule: Rule, roles: Roles, *, again: bool = False) -> None:
        minutes = rule.minutes_to_wait({**roles, "self": owner}, again=again)
        kept = {role: value for role, value in roles.items() if role != "self" and not isinstance(value, Phrase)}
        # A timer ends with its owner, so what is to follow the end of a thing is kept by the world.
        keeper, name = (owner, rule.key) if owner.exists else (self.world.root, f"{rule.key} {owner.uid}")
        if _is_a_scene(owner) and owner[PERSONAL] and kept.get("actor"):
            keeper, name = kept["actor"], f"{rule.key} {owner.uid}"
        self.world.schedule(keeper, name, minutes, RuleDueEvent(owner, rule.key, kept))

    def _awaits(self, kind: type[Event], end: str) -> bool:
        """Whether any rule at all has this end for such an event. Most often none has."""
        return any(one == end and Trigger(on).covers(kind) for on, one in self._ends)

    def _fitting(self, event: Event, end: str) -> Iterator[tuple[Entity, Rule, Roles]]:
        fields = None
        for owner, parts in self._owners(event).items() if self._is_awaited(type(event), end) else ():
            for rule in rules_for(owner, event, end):
                if rule.as_ not in parts:
                    continue
                fields = fields or roles_in(event)
                roles = {**fields, "self": owner}
                if rule.unseen:
                    roles = {role: value for role, value in roles.items() if role not in rule.unseen}
                if rule.of_any_deed and isinstance(event, Action):
                    named = dict(zip(DEED, deed_of(event), strict=True))
                    roles = {role: named.get(role) for role in rule.of_any_deed} | roles
                if applies(owner, rule, roles):
                    yield owner, rule, roles

    def _owners(self, event: Event) -> dict[Entity, list[str]]:
        """Whose rules may apply, with the values of `as` that each answers to; "" is a rule that gives none."""
        named = [(role, one) for role in event.__struct_fields__ if isinstance(one := getattr(event, role), Entity)]
        owners: dict[Entity, list[str]] = {}
        for role, one in sorted(named, key=lambda pair: pair[0] == "actor"):
            owners.setdefault(one, []).extend((role, "") if role != "actor" or len(named) == 1 else (role,))
        # A wrench's rule on "turn" is about turning the wrench, unless it says `"as": "tool"`.
        manner = manner_of(event)
        for role, one in (("tool", manner.tool), ("target", manner.target)):
            if one is not None:
                owners.setdefault(one, []).append(role)
        place = next((one.place for _, one in named if one.exists and one.place is not None), None)
        actor = getattr(event, "actor", None)
        for part, holder in ((CARRIED, actor), (NEAR, place), ("", place)):
            if holder is not None and any(isinstance(event, kind) and as_ == part for kind, as_ in self._onlookers):
                for one in holder.descendants():
                    if one[RULES] and one.place is holder.place and (part or one is actor or not one[MEMBER]):
                        owners.setdefault(one, []).append(part)
        scenes = playing(self.world.root, actor if isinstance(actor, Character) else self.world.cause)
        for one in (*scenes, *((place, *place.ancestors()) if place else ()), self.world.root):
            owners.setdefault(one, []).append("")
        return owners


def _is_a_scene(owner: Entity) -> bool:
    return owner.definition.section == SCENES.name

"""Runs the packs' rules and verbs."""

from collections.abc import Iterator
from typing import Any

from ...engine.bus import (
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
from ...engine.script.rules import CARRIED, NEAR, RULES, Rule, RuleApplied, RuleDueEvent
from ...engine.script.verbs import DO, OTHERWISE, VERBS, PackAction
from ...engine.world import Entity, Roles
from ...engine.world.manner import manner_of, roles_in

# Marks, on its owner, a rule that will not run again.
_SPENT = "!"


class Rules(Listener):
    """The rules of what an event names come first, then the actor's, the place's and the packs' own."""

    nothing_happens = Message("Nothing happens")

    def __init__(self, bus: Bus) -> None:
        self._rules = [script for script in bus.world.scripts.values() if isinstance(script, Rule)]
        self._onlookers = {
            (one.kind, rule.as_) for rule in self._rules for one in rule.on if rule.as_ in (NEAR, CARRIED)
        }
        # The "instead" rules in hand. None applies to its own effects, so one can repeat the attempt that it replaced.
        self._replacing: list[tuple[Entity, Rule]] = []
        super().__init__(bus)

    def wants(self, kind: type[Any]) -> bool:
        own = issubclass(kind, LoadedEvent | SpawnedEvent | RuleDueEvent | PackAction)
        return own or any(trigger.covers(kind) for rule in self._rules for trigger in rule.on)

    @instead
    def do_instead(self, event: Attempt) -> Result | None:
        for owner, rule, roles in self._fitting(event, "instead"):
            if (owner, rule) in self._replacing:
                continue
            self._apply(owner, rule)
            self._replacing.append((owner, rule))
            try:
                return self.run(rule.instead, roles)
            finally:
                self._replacing.pop()
        return None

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
        for owner, rule, roles in list(self._fitting(event, "after")):
            self._apply(owner, rule)
            if rule.delay or rule.every:
                self._schedule(owner, rule, roles, rule.delay or rule.every)
            else:
                self.run(rule.after, roles)

    @react
    def start_clocks(self, event: LoadedEvent | SpawnedEvent) -> None:
        if all(rule.on for rule in self._rules):
            return
        for owner in [event.thing] if isinstance(event, SpawnedEvent) else self.world.having(RULES):
            for rule in owner[RULES]:
                if not (rule.on or owner.get(_SPENT + rule.key) or self.world.due(owner, rule.key)):
                    self._schedule(owner, rule, {}, rule.delay or rule.every)

    @react
    def run_when_due(self, event: RuleDueEvent) -> None:
        owner, roles = event.owner, {**event.roles, "self": event.owner}
        # A rule that an edit to the pack has removed just lapses.
        rule = next((rule for rule in owner[RULES] if rule.key == event.rule), None)
        if rule is None:
            return
        is_over = rule.until is not None and rule.until.holds(roles)
        if not is_over and (rule.on or rule.if_ is None or rule.if_.holds(roles)):
            self.run(rule.after, roles)
            is_over = rule.once and not rule.on
        if rule.every and not is_over and owner.exists:
            self._schedule(owner, rule, event.roles, rule.every)
        elif not rule.on and owner.exists:
            owner.set(_SPENT + rule.key, True)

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
            owner.set(_SPENT + rule.key, True)

    def _schedule(self, owner: Entity, rule: Rule, roles: Roles, minutes: int) -> None:
        kept = {role: value for role, value in roles.items() if role != "self" and not isinstance(value, Phrase)}
        # A timer ends with its owner, so what is to follow the end of a thing is kept by the world.
        keeper, name = (owner, rule.key) if owner.exists else (self.world.root, f"{rule.key} {owner.uid}")
        self.world.schedule(keeper, name, minutes, RuleDueEvent(owner, rule.key, kept))

    def _fitting(self, event: Event, end: str) -> Iterator[tuple[Entity, Rule, Roles]]:
        fields = None
        for owner, parts in self._owners(event).items():
            for rule in owner[RULES]:
                if getattr(rule, end) is None or rule.as_ not in parts or not rule.concerns(event):
                    continue
                fields = fields or roles_in(event)
                roles = {**fields, "self": owner}
                if not owner.get(_SPENT + rule.key) and (rule.if_ is None or rule.if_.holds(roles)):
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
        for part, holder in ((CARRIED, getattr(event, "actor", None)), (NEAR, place)):
            if holder is not None and any(isinstance(event, kind) and as_ == part for kind, as_ in self._onlookers):
                for one in holder.descendants():
                    if one[RULES] and one.place is holder.place:
                        owners.setdefault(one, []).append(part)
        for one in (*((place, *place.ancestors()) if place else ()), self.world.root):
            owners.setdefault(one, []).append("")
        return owners

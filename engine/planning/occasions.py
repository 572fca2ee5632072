"""Who could play each role of a script, so that it runs."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from math import ceil
from typing import Any, NamedTuple

from ..bus import Action, Attempt
from ..narration.english import head_plural
from ..script.arguments import Parameter, parameters
from ..script.rules import CARRIED, NEAR, Trigger
from ..script.verbs import VERBS
from ..world import PHYSICAL, Character, Entity
from ..world.manner import MANNER_ROLES
from ..world.words import key_of
from .causes import Cause, names_of
from .clauses import Clause, words_in
from .planner import Planner
from .routes import nearest_first
from .trying import is_portable
from .wants import Cast, Holds, Want

_MOST_ALIKE, _MOST_CASTS, _MOST_KEPT = 6, 300, 12


class Occasion(NamedTuple):
    """A cause, with who plays each of its roles, and where."""

    cause: Cause | None
    trigger: Trigger | None
    cast: Cast
    site: Entity | None

    def guards(self) -> list[Want]:
        guards = self.cause.guards if self.cause else ()
        return [Holds(clause, self.cast, truth, self.site) for clause, truth in guards]


def named_by(planner: Planner, text: str) -> dict[str, list[Entity]]:
    """For each name, kind or tag in the text: what answers to it, the nearest first, then what is yet to be made."""
    if "names" not in planner.memo:
        names: dict[str, list[Entity]] = planner.memo.setdefault("names", {})
        for like in (one for section in PHYSICAL for one in planner.world.section(section)):
            for name in names_of(like) if like.section != "locations" else [like.definition.key]:
                names.setdefault(name, []).append(like)
        planner.memo["plurals"] = {head_plural(name): name for name in names}
    names, plurals, found = planner.memo["names"], planner.memo["plurals"], {}
    meant = {word: one for word in words_in(text) if (one := word if word in names else plurals.get(word))}
    for written, word in sorted(meant.items(), key=lambda pair: (-len(pair[0]), pair)):
        text, count = re.subn(rf"(?<!\w){re.escape(written)}(?!\w)", "|", text)
        real = [one for like in names[word] for one in like.definition.instances if one is not planner.player]
        unmade = [one for one in names[word] if not one.definition.instances]
        if count and (real or unmade):
            found[word] = [*nearest_first(planner, real), *unmade]
    return dict(sorted(found.items(), key=lambda pair: len(pair[1])))


def casts(planner: Planner, cause: Cause | None, owner: Entity, trigger: Trigger, want: Want) -> list[Occasion]:
    """The ways to fill the roles of an event, those that leave least to be done first."""
    player, part = planner.player, cause.rule.as_ if cause and cause.rule else ""
    leaves = [leaf for clause, _ in cause.guards for leaf in clause.leaves()] if cause else []
    # The numbers and words of an outcome are not the player's to choose.
    fields = {name: one for name, one in parameters(trigger.kind).items() if name != "actor"}
    fields = {name: one for name, one in fields.items() if one.is_entity or issubclass(trigger.kind, Attempt)}
    asked = {part, *(cause.words if cause else ()), *(word for leaf in leaves for word in leaf.words)}
    for role in sorted(asked & MANNER_ROLES.keys() & (cause.roles.keys() if cause else set()) - fields.keys()):
        kind = Entity if MANNER_ROLES[role] else int if role == "number" else str
        fields |= {role: Parameter(role, (kind,), False, None)} if issubclass(trigger.kind, Action) else {}
    is_a_party = owner.section in ("things", "characters") and part not in (NEAR, CARRIED, "actor")
    is_named = is_a_party and owner is not player and any(one.is_entity for one in fields.values())
    is_the_doer = part == "actor" or (is_a_party and not fields and owner.section == "characters")
    named = named_by(planner, trigger.name).get(trigger.name, [])[:_MOST_ALIKE]
    base = {"self": owner, "actor": owner if is_the_doer else player}
    table: list[list[Any]] = []
    for name, field in fields.items():
        asking, is_used = [leaf for leaf in leaves if name in leaf.words], bool(cause and name in cause.words)
        if not field.is_entity:
            typed = [*[trigger.name] * (not named), *(want.literals if is_used else ())]
            table.append(_typed(field, typed, asking, base) or [None])
        elif part == name:
            table.append([owner])
        else:
            wanted = [one for one in want.about if one.section in PHYSICAL] if is_used else []
            options = [*[owner] * is_named, *named, *_asked_for(planner, asking), *wanted, *[player] * is_the_doer]
            options += _anyone(planner, field) if not asking and len(fields) > 1 else ()
            table.append([*dict.fromkeys(one for one in options if _fits(one, field)), None])
    found = []
    for values in islice(product(*table), _MOST_CASTS):
        things = [one for one in values if isinstance(one, Entity)]
        has_all = (not is_named or owner in things) and (not named or not {*named}.isdisjoint((*things, owner)))
        if has_all and len(set(things)) == len(things):
            fixed = (one for one in (owner, *things) if one.place and not is_portable(one) and one is not player)
            cast = (*base.items(), *((name, one) for name, one in zip(fields, values, strict=True) if one is not None))
            found.append(Occasion(cause, trigger, cast, next(fixed, None)))

    def rank(occasion: Occasion) -> tuple[int, int, int]:
        roles, unmet = dict(occasion.cast), undone(planner, occasion)
        unfilled = sum(name in leaf.words for name in fields.keys() - roles.keys() for leaf in leaves) if unmet else 0
        return unfilled + sum(one.required and name not in roles for name, one in fields.items()), unmet, len(roles)

    return sorted(found, key=rank)


def _fits(thing: Entity, field: Parameter) -> bool:
    return Character not in field.kinds or isinstance(thing, Character)


def _anyone(planner: Planner, field: Parameter) -> list[Entity]:
    """For a role that must be played by somebody, no matter whom."""
    people = planner.world.characters.values() if field.required and Character in field.kinds else ()
    return nearest_first(planner, (one for one in people if one is not planner.player))[:2]


def _asked_for(planner: Planner, asking: Sequence[Clause]) -> Iterator[Entity]:
    """What the conditions on a role name, and what a script could give the tag that they ask for."""
    for leaf in asking:
        yield from (one for group in named_by(planner, leaf.text).values() for one in group[:_MOST_ALIKE])
        for cause in planner.causes.naming(leaf.words & planner.compiler.tags):
            yield from (one for one in cause.owners()[:1] if one.section in PHYSICAL)
            for text in (str(cause.steps), *(trigger.name for trigger in cause.triggers)):
                yield from (group[0] for group in named_by(planner, key_of(text)).values())


def _typed(field: Parameter, typed: list[str], asking: Sequence[Clause], roles: dict[str, Entity]) -> list[Any]:
    """The words or numbers that conditions expect in a role, such as a password."""
    typed = [*typed, *(one for leaf in asking for one in leaf.literals)]
    typed += [str(side.value(roles) or "") for leaf in asking for side in leaf.sides]
    numbers = [int(one) + more for more in (0, 1, -1) for one in typed if one.isdecimal()]
    return list(dict.fromkeys(numbers if int in field.kinds else filter(None, typed) if str in field.kinds else ()))


def undone(planner: Planner, occasion: Occasion) -> int:
    """How much of its guards does not hold yet."""
    return sum(ceil(min(guard.gap(planner.trail), _MOST_KEPT)) for guard in occasion.guards())


def occasions(planner: Planner, cause: Cause, owner: Entity, want: Want) -> list[Occasion]:
    found = _occasions(planner, cause, owner, want)
    if not cause.replies:
        return found
    typed = [
        one for clause, _ in cause.guards for leaf in clause.leaves() if "text" in leaf.words for one in leaf.literals
    ]
    text = cause.replies[-1] or next(iter([*typed, *want.literals]), "something")
    return [one._replace(cast=(*one.cast, ("text", text))) for one in found]


def _occasions(planner: Planner, cause: Cause, owner: Entity, want: Want) -> list[Occasion]:
    if cause.triggers:
        actual = planner.player if cause.owner.section == VERBS.name else owner
        return [one for trigger in cause.triggers for one in casts(planner, cause, actual, trigger, want)[:_MOST_KEPT]]
    cast = ("self", owner), ("actor", planner.player)
    site = owner if owner.place and not is_portable(owner) and not cause.rule else None
    parts = [role for role in ("item", "target") if role in cause.words and not cause.rule]
    things = [one for one in want.about if one.section in PHYSICAL]
    extras: list[Cast] = [((role, one),) for role in parts for one in things]
    return [Occasion(cause, None, (*cast, *extra), site) for extra in extras or [()]]

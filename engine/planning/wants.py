"""What a plan can want. Each want measures its own gap, so any means that narrows it counts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ..bus.events import event_name
from ..script.rules import Rule, RuleApplied, Trigger
from ..systems.crafting.plans import is_raw_material
from ..systems.items.carrying import carrier_of
from ..systems.minds.followers import FOLLOWS
from ..systems.quests.quests import FAILED, FINISHED, PROGRESS, STAGES
from ..systems.talk.regard import regard
from ..world import Entity
from ..world.fields import TIMER
from ..world.perception import is_lit
from ..world.traits import CLOSED, FIXED, HIDDEN, LOCKED, OPENABLE
from .authored import leaves
from .clauses import Clause
from .trail import Trail

# One thing, or whatever has this tag, kind, material or name.
Like = Entity | str
Cast = tuple[tuple[str, Any], ...]


class Want:
    # Whether a deed that names nothing, such as sneaking or joining a guild, might help.
    may_turn_on_the_player = True

    def gap(self, trail: Trail) -> float:
        """0 once it is met."""
        raise NotImplementedError

    @property
    def about(self) -> Sequence[Entity]:
        """What to try things on."""
        return [one for one in vars(self).values() if isinstance(one, Entity)][:1]

    @property
    def words(self) -> frozenset[str]:
        """One of these is in any script that could help."""
        named = (one.definition.key if isinstance(one, Entity) else one for one in vars(self).values())
        return frozenset(one for one in named if isinstance(one, str))

    @property
    def literals(self) -> Sequence[str]:
        return ()

    def is_circular(self, wanted: Sequence["Want"]) -> bool:
        """Whether it could only be met by meeting one of those that it is wanted for."""
        return self in wanted


@dataclass(frozen=True)
class Ended(Want):
    """The game is over in the way that is aimed at."""

    is_met: Callable[[], bool]
    # The one place where that can be, if it is known.
    place: Entity | None = None

    def gap(self, trail: Trail) -> float:
        return not self.is_met()

    @property
    def words(self) -> frozenset[str]:
        return frozenset(("win", "lose"))


@dataclass(frozen=True)
class Holds(Want):
    """A condition is true, or false; with a `site`, when the player stands there."""

    clause: Clause
    cast: Cast
    truth: bool = True
    site: Entity | None = None
    # What its names stand for, once that has been looked up.
    named: tuple[Entity, ...] = ()

    def gap(self, trail: Trail) -> float:
        with trail.standing_at(self.site):
            return self.clause.gap(dict(self.cast), self.truth)

    @property
    def about(self) -> Sequence[Entity]:
        """Those of its roles that it names. A bare key or tag is its owner's."""
        words, roles = self.clause.words, dict(self.cast)
        named = [one for role, one in self.cast if role in words and isinstance(one, Entity)]
        is_own = "self" in self.clause.text or not self.clause.text.startswith("actor")
        return [*named, *[roles["self"]] * is_own, *self.named]

    @property
    def words(self) -> frozenset[str]:
        return self.clause.words | {one.definition.key for one in self.about}

    @property
    def literals(self) -> Sequence[str]:
        return self.clause.literals


@dataclass(frozen=True)
class At(Want):
    place: Entity

    def gap(self, trail: Trail) -> float:
        return not trail.player.is_within(self.place)

    def is_circular(self, wanted: Sequence[Want]) -> bool:
        """What opens one way there may be had by going there another way."""
        return False


@dataclass(frozen=True)
class Lit(Want):
    """The player could see there."""

    place: Entity

    def gap(self, trail: Trail) -> float:
        with trail.standing_at(self.place):
            return not is_lit(trail.player)


@dataclass(frozen=True)
class Opened(Want):
    """It is no obstacle: it is gone, or it is open or only needs opening."""

    thing: Entity
    may_turn_on_the_player = False

    def gap(self, trail: Trail) -> float:
        thing = self.thing
        return thing.exists and thing[HIDDEN] + (thing[CLOSED] and (thing[LOCKED] or not thing[OPENABLE]))

    @property
    def words(self) -> frozenset[str]:
        return super().words | {"locked", "closed", "hidden", "destroy"}


@dataclass(frozen=True)
class Exposed(Want):
    """It is somewhere, and is neither hidden nor shut away."""

    thing: Entity

    def gap(self, trail: Trail) -> float:
        if self.thing.place is None:
            return 100
        shut = sum(one[CLOSED] + one[HIDDEN] for one in self.thing.ancestors() if not trail.player.is_within(one))
        return self.thing[HIDDEN] + shut


@dataclass(frozen=True)
class Tagged(Want):
    thing: Entity
    tag: str
    truth: bool = True

    def gap(self, trail: Trail) -> float:
        return not self.thing.exists or self.thing.has(self.tag) != self.truth


@dataclass(frozen=True)
class Gone(Want):
    thing: Entity
    may_turn_on_the_player = False

    def gap(self, trail: Trail) -> float:
        return self.thing.exists

    @property
    def words(self) -> frozenset[str]:
        return super().words | {"destroy"}


@dataclass(frozen=True)
class Follows(Want):
    person: Entity

    def gap(self, trail: Trail) -> float:
        return self.person[FOLLOWS] is not trail.player


def alike(like: Like, trail: Trail) -> list[Entity]:
    """All that exist."""
    if isinstance(like, Entity):
        return [like] * like.exists
    everything = trail.world.entities.values()
    found = (one for one in everything if one.exists and one.section in ("things", "characters") and one.matches(like))
    return sorted((one for one in found if one is not trail.player), key=lambda one: one.serial)


@dataclass(frozen=True)
class Supply(Want):
    """So many exist that could be carried, or if they need not be, so many at all."""

    like: str
    count: int = 1
    portable: bool = True

    def gap(self, trail: Trail) -> float:
        found = sum(one.place is not None and not (self.portable and one[FIXED]) for one in alike(self.like, trail))
        return max(0, self.count - found)


@dataclass(frozen=True)
class Placed(Want):
    """So many are in, on or carried by the holder."""

    like: Like
    holder: Entity
    count: int = 1
    # Whether they are for a recipe, which will not break up a tool for its material.
    is_used_up: bool = False
    may_turn_on_the_player = False

    def suits(self, thing: Entity) -> bool:
        if isinstance(self.like, Entity):
            return thing is self.like
        return is_raw_material(thing, self.like) if self.is_used_up else thing.matches(self.like)

    def gap(self, trail: Trail) -> float:
        holder = self.holder
        inside = filter(self.suits, holder.descendants())
        # What the player carries has not been put in the place where the player stands.
        placed = sum(holder is trail.player or not one.is_within(trail.player) for one in inside)
        return max(0, self.count - placed)

    @property
    def about(self) -> Sequence[Entity]:
        like = self.like
        return [like, *filter(None, [carrier_of(like)])] if isinstance(like, Entity) else ()

    @property
    def words(self) -> frozenset[str]:
        names = [self.like] if isinstance(self.like, str) else [one.definition.key for one in self.about]
        return frozenset(names)

    @property
    def literals(self) -> Sequence[str]:
        return [self.like if isinstance(self.like, str) else self.like.name]


@dataclass(frozen=True)
class Away(Want):
    thing: Entity
    holder: Entity

    def gap(self, trail: Trail) -> float:
        return self.thing.is_within(self.holder)


@dataclass(frozen=True)
class Stage(Want):
    """So many stages of a quest are done; with 0, it is in hand."""

    quest: Entity
    done: int

    def gap(self, trail: Trail) -> float:
        at = trail.player[PROGRESS].get(self.quest)
        if at is None or at == FAILED:
            return self.done + 1 + len(self.quest[STAGES]) * (at == FAILED)
        return 0 if at == FINISHED else max(0, self.done - at)


@dataclass(frozen=True)
class Occurs(Want):
    """After the first `since` events, one happens that the trigger matches; with a rule, one that sets it off."""

    trigger: Trigger
    cast: Cast
    since: int
    rule: Rule | None = None
    site: Entity | None = None
    # What must still hold at that time.
    guards: tuple[Want, ...] = ()

    def gap(self, trail: Trail) -> float:
        events, owner = trail.events[self.since :], dict(self.cast)["self"]
        if self.rule is None:
            return not any(map(self.trigger.matches, events))
        return not any(isinstance(one, RuleApplied) and (one.rule, one.owner) == (self.rule, owner) for one in events)

    @property
    def about(self) -> Sequence[Entity]:
        return list(dict.fromkeys(one for _, one in self.cast if isinstance(one, Entity)))

    @property
    def words(self) -> frozenset[str]:
        named = (self.trigger.name, event_name(self.trigger.kind), *(one.definition.key for one in self.about))
        return frozenset(filter(None, named))

    @property
    def literals(self) -> Sequence[str]:
        return [str(one) for _, one in self.cast if isinstance(one, str | int)]


@dataclass(frozen=True)
class Carrying(Want):
    """The player has something that passes a test, such as a vessel with water in it."""

    suits: Callable[[Entity], bool]
    quality: str

    def gap(self, trail: Trail) -> float:
        return not any(map(self.suits, trail.player.descendants()))


@dataclass(frozen=True)
class Knows(Want):
    """Some value of the player's names this spell, recipe, fact or the like."""

    record: Entity

    def gap(self, trail: Trail) -> float:
        player = trail.player
        keys = (key for key in (*player.definition.values, *player.own) if key[0] != TIMER)
        return not any(leaf is self.record for key in keys for leaf in leaves(player.get(key)))


@dataclass(frozen=True)
class Regarded(Want):
    person: Entity
    least: int

    def gap(self, trail: Trail) -> float:
        return max(0, self.least - regard(self.person, trail.player))

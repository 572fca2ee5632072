"""What each element does to what. All of it is written in packs."""

from collections.abc import Iterator

from msgspec import Struct

from ...world import PHYSICAL, Condition, Effects, Entity, Field, Formula, Prose
from ...world.reading import Reader
from ...world.references import Do, If, Placement, Placements, Quality, Ref, Say, Sum
from ...world.shapes import Flag, Form, Many, Minutes, Whole, Word
from .elements import ELEMENTS, PROOF, ElementName
from .liquids import counts_as, mixture_of


class Reaction(Struct, frozen=True):
    """When it applies, then what it does."""

    to: str = ""
    of: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    if_: Condition | None = None
    strength: int = 1
    after: int = 0
    while_: tuple[str, ...] = ()
    only: bool = False

    say: Prose | None = None
    quiet: bool = False
    tag: tuple[str, ...] = ()
    lasts: int = 0
    untag: tuple[str, ...] = ()
    hurt: Formula | None = None
    wears: bool = False
    becomes: Entity | None = None
    drifts: bool = False
    do: Effects | None = None


class _NewTag(Word):
    """A tag that conditions may then ask about, though nothing starts with it."""

    def read(self, raw: object, reader: Reader) -> str:
        reader.note_tag(tag := super().read(raw, reader))
        return tag


_QUALITIES = Many(Quality())
_REACTION = Form(
    Reaction,
    to=ElementName(),
    of=_QUALITIES,
    unless=_QUALITIES,
    if_=If("strength"),
    strength=Whole(1),
    after=Minutes(1),
    while_=_QUALITIES,
    only=Flag(),
    say=Say(),
    quiet=Flag(),
    tag=Many(_NewTag()),
    lasts=Minutes(1),
    untag=_QUALITIES,
    hurt=Sum("strength"),
    wears=Flag(),
    becomes=Ref("liquids", "gases", "things", placing=True),
    drifts=Flag(),
    do=Do("strength"),
)

REACTIONS: Field[tuple[Reaction, ...]] = Field(
    "reactions",
    (),
    Many(_REACTION),
    "What an element does to things; elsewhere, what each element does to this.",
    on=(*PHYSICAL, "elements", "liquids", "gases"),
)
PIECES: Field[tuple[Placement, ...]] = Field(
    "pieces", (), Placements(Ref("things", placing=True)), "What is left when it is broken up."
)
WEAR: Field[float] = Field("damage_taken", 0)


def reactions_to(
    thing: Entity, element: str, strength: float, actor: Entity | None = None
) -> list[tuple[Reaction, Entity | None]]:
    """Those that apply, the most particular first, each with the liquid or gas in the thing that it belongs to."""
    found: list[tuple[Reaction, Entity | None]] = []
    if element in thing[PROOF]:
        return found
    roles = {"self": thing, "actor": actor, "strength": strength}
    for reaction, fluid in _candidates(thing, element):
        if (
            strength >= reaction.strength
            and all(counts_as(thing, quality) for quality in reaction.of)
            and not any(counts_as(thing, quality) for quality in reaction.unless)
            and (reaction.if_ is None or reaction.if_.holds(roles))
        ):
            found.append((reaction, fluid))
            if reaction.only:
                break
    return found


def _candidates(thing: Entity, name: str) -> Iterator[tuple[Reaction, Entity | None]]:
    yield from ((reaction, None) for reaction in reversed(thing[REACTIONS]) if reaction.to in (name, ""))
    for fluid in mixture_of(thing):
        yield from ((reaction, fluid) for reaction in reversed(fluid[REACTIONS]) if reaction.to in (name, ""))
    if (element := thing.world.named(ELEMENTS.name, name)) is not None:
        yield from ((reaction, None) for reaction in element[REACTIONS])

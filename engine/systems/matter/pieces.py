"""What a thing breaks into. One that was made in play never gives back more than went into it."""

from collections.abc import Iterable, Sequence

from ...world import Entity, Field
from ...world.traits import MATERIAL
from .properties import size_of
from .reactions import PIECES

# How many of the smallest pieces it can come to, if that is fewer than is usual for its sort.
STUFF: Field[int | None] = Field("stuff_left", None)


def _usual_pieces(thing: Entity) -> list[tuple[Entity, int]]:
    """A piece is never as large as the whole, so that breaking things up comes to an end."""
    room, found = size_of(thing), []
    for placement in thing[PIECES]:
        each = size_of(placement.what)
        fit = placement.count if not each else int(room // each) if each < room else 0
        if fit and not thing.is_a(placement.what):
            found.append((placement.what, min(placement.count, fit)))
    return found


def stuff_in(thing: Entity, within: tuple[Entity, ...] = ()) -> int:
    if (stuff := thing[STUFF]) is not None:
        return stuff
    pieces = [] if thing in within else _usual_pieces(thing)
    return max(1, sum(count * stuff_in(like, (*within, thing)) for like, count in pieces))


def pieces_of(thing: Entity) -> list[tuple[Entity, int | None]]:
    """The prototype of each piece, and its `STUFF`."""
    left, found = thing[STUFF], list[tuple[Entity, int | None]]()
    for like, count in _usual_pieces(thing):
        usual = stuff_in(like)
        for _ in range(count):
            if left is None or left > 0:
                found.append((like, None if left is None or left >= usual else left))
                left = None if left is None else left - usual
    return found


def stuff_given(materials: Iterable[Entity], products: Sequence[Entity]) -> int | None:
    """What went into these products of the sort that they break into. None if nothing did, as in a conjuring."""
    pieces = {like for product in products for like, _ in _usual_pieces(product)}
    sorts = {one[MATERIAL] for one in (*pieces, *products)} - {None}
    alike = [one for one in materials if one[MATERIAL] in sorts or any(map(one.is_a, pieces))]
    return sum(map(stuff_in, alike)) if alike and pieces else None


def share_out(stuff: int | None, products: Iterable[Entity]) -> None:
    for product in (one for one in products if _usual_pieces(one)) if stuff is not None else ():
        assert stuff is not None
        usual = stuff_in(product)
        product[STUFF], stuff = (None if stuff >= usual else stuff), max(0, stuff - usual)

"""What binds a wound."""

from ...world import Entity, Tag

DRESSING = Tag("dressing", "It is made for binding wounds.")


def can_bind(thing: Entity) -> bool:
    return thing.section == "things" and (thing[DRESSING] or thing.matches("cloth")) and not thing.has("fixed")

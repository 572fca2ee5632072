from collections.abc import Iterator

from ...engine.bus import Listener, Message, Phrase, effect
from ...engine.packs.edits import MERGE, OWN_KEYS, REMOVE, REPLACE, Edit
from ...engine.script.showing import brief
from ...engine.world import Entity
from ...engine.world.definition import Definition
from ...engine.world.fields import TAG, TIMER, UNTIL_MOVED, VARIABLE
from ...events.author.inspect import AuthorInspectEvent

_SORTS = {TAG: "tag ", VARIABLE: "variable ", TIMER: "timer ", UNTIL_MOVED: "", "!": "spent rule "}


class AuthorInspect(Listener):
    heading = Message("{thing:title}: {lineage}")
    where = Message("It is in {parent:name}")
    value = Message("{key}: {value}, {origins}")

    @effect
    def explain(self, event: AuthorInspectEvent) -> None:
        for line in self._lines(event.thing):
            self.tell(event.actor, line)

    def _lines(self, thing: Entity) -> Iterator[Phrase]:
        definition = thing.definition
        yield self.heading(thing=thing, lineage=", ".join(one.path for one in reversed(definition.lineage)))
        if thing.parent is not None:
            yield self.where(parent=thing.parent)
        origins = _origins(definition.base)
        for key in dict.fromkeys((*definition.values, *thing.own)):
            if key == "name" and key not in origins and key not in thing.own:
                continue
            steps = origins.get(key) or ["implied"] * (key in definition.values)
            label = _SORTS[key[0]] + key[1:] if key[0] in _SORTS else key
            told = ", then ".join([*steps, *["set in play"] * (key in thing.own)])
            yield self.value(key=label, value=brief(thing.get(key)), origins=told)


def _origins(definition: Definition) -> dict[str, list[str]]:
    """For each key, the edits that made its value, in the order they were played."""
    origins: dict[str, list[str]] = {}
    for owner in definition.lineage:
        for edit in (edit for edit in owner.edits if owner is definition or edit.key not in OWN_KEYS):
            if edit.key != TAG:
                keys = [edit.key]
            else:
                keys = [TAG + edit.value] if edit.operator == REMOVE else [key for key in origins if key[0] == TAG]
            is_whole = edit.operator == REPLACE or (edit.operator == MERGE and not isinstance(edit.value, tuple | dict))
            for key in keys:
                origins[key] = [*(() if is_whole else origins.get(key, ())), _step(owner, edit)]
    return origins


def _step(owner: Definition, edit: Edit) -> str:
    operand = "" if edit.value is True or edit.operator == REPLACE else brief(edit.value)
    how = "from" if edit.operator == MERGE else f"{edit.operator}{operand} by"
    return f"{how} {owner.values['name']} ({edit.source.where(edit.trail)})"

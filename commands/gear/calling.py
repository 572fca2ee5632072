from collections.abc import Callable

from ...engine.parsing import Command, Named
from ...engine.systems.stats.callings import OTHER_NAMES, open_callings, open_talents
from ...engine.world import Character, Entity
from ...events.gear.calling import CallingEvent, TalentEvent


def _choice(what: str, on_offer: Callable[[Entity], list[Entity]]) -> Named:
    def every_name(actor: Character) -> dict[str, Entity]:
        return {name: one for one in actor.world.section(f"{what}s") for name in (*one[OTHER_NAMES], one.name)}

    return Named(what, lambda actor: {one.name: one for one in on_offer(actor)}, every_name)


class CallingCommand(Command):
    """Take up a calling, for good. "Talents" says what each gives."""

    keyword, aliases, category = "Calling", ("class",), "Gear"
    syntax = ("{choice}",)
    phrasings = ("choose|pick|become|be {choice}", "choose|pick calling|class {choice}")
    slots = {"choice": _choice("calling", open_callings)}
    examples = ("calling vanguard",)
    event = CallingEvent


class TalentCommand(Command):
    """Take one of the talents that your levels have earned. "Talents" says what each gives."""

    keyword, aliases, category = "Talent", ("perk",), "Gear"
    syntax = ("{choice}",)
    phrasings = ("choose|pick {choice}", "choose|pick|take|learn talent|perk {choice}", "learn {choice}")
    slots = {"choice": _choice("talent", open_talents)}
    examples = ("talent thick skin",)
    event = TalentEvent

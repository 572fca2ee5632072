from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Choice, Command, Context, FreeText, Named, Unclear
from ...engine.parsing.lexicon import TRAIT
from ...engine.parsing.slots import Match
from ...engine.parsing.tokens import Span
from ...engine.world.character import races
from ...engine.world.words import key_of
from ...events.story.introduce import NAMELESS, IntroduceEvent


class _Name(FreeText):
    def match(self, context: Context, span: Span) -> Match:
        """From someone who has a name, "I am cold" is only a remark."""
        return Match([span.text], TRAIT, likelihood=2 * context.actor[NAMELESS])


class IntroduceCommand(Command):
    """Choose your name and race, in a game that leaves them to you."""

    keyword, aliases, category = "Introduce", ("name",), "Game"
    syntax = ("{name}", "{name} the {race}")
    phrasings = tuple(
        f"{opening} {rest}"
        for opening in ("i am", "i'm|im", "call me", "my name is", "introduce myself as")
        for rest in ("{name}", "{name} the {race}", "{name} , a|an|the {race}")
    )
    slots = {
        "name": _Name("name"),
        "race": Named("race", lambda actor: {race: race for race in races(actor.world)}, partial=False),
    }
    examples = ("I am Brakka", "call me Zul the troll")
    event = IntroduceEvent

    which_race = Message("Choose your race")

    def make(self, context: Context, **values: Any) -> Event:
        actor, name = context.actor, values["name"].strip('"“” ')
        name = name.title() if name.islower() else name
        is_taken = any(key_of(one.name) == key_of(name) for one in actor.world.characters.values() if one is not actor)
        if "race" not in values and actor[NAMELESS] and not is_taken:
            choices = [Choice(race, IntroduceEvent(actor, name, race)) for race in races(actor.world)]
            raise Unclear(self.which_race(), choices)
        return IntroduceEvent(actor, name, values.get("race", actor.race))

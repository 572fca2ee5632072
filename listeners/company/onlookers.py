"""A pack's verb answers only its actor, so the other players are told here what they saw."""

from ...engine.bus import Listener, Phrase, react
from ...engine.script.verbs import PLACEHOLDER, STOCK, VERBS, PackAction, patterns_of
from ...engine.systems.company.chat import SEEN, listening_to
from ...engine.systems.story.players import MEMBER
from ...engine.world import Entity
from ...engine.world.manner import manner_of


class Onlookers(Listener):
    only_for = "shared"

    @react(order="last")
    def see_it_done(self, event: PackAction) -> None:
        actor, verb = event.actor, self.world.named(VERBS.name, event.verb)
        if verb is None or not actor[MEMBER] or any(viewer is not actor for viewer, _ in self.audience.lines):
            return
        # A magic word names no thing, and so stays a secret.
        is_seen = not verb[STOCK] and bool(event.things()) if verb[SEEN] is None else verb[SEEN]
        word, *typed = (manner_of(event).wording or event.verb).split()
        if is_seen and (rest := _what_follows(verb, event, typed)) is not None:
            others = listening_to(actor, (one for one in self.audience.witnesses(actor) if one is not actor))
            self.audience.tell_all(others, Phrase(f"{{actor}} [{word}] {rest}"), event)


def _what_follows(verb: Entity, event: PackAction, typed: list[str]) -> str | None:
    """The first form of the verb that takes just the things which were named."""
    named = {slot for slot in event.__struct_fields__[1:] if isinstance(getattr(event, slot), Entity)}
    pattern = next((one for one in patterns_of(verb) if set(PLACEHOLDER.findall(one)) == named), None)
    if pattern is None:
        return None
    return " ".join(max(words.split("|"), key=typed.__contains__) for words in pattern.split())

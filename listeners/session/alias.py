from ...engine.bus import Listener, Message, effect, report
from ...engine.world.character import SHORTHANDS
from ...events.session.alias import AliasedEvent, AliasEvent


class Alias(Listener):
    @effect
    def alias(self, event: AliasEvent) -> None:
        meanings = {**event.actor[SHORTHANDS], event.name: event.text}
        event.actor[SHORTHANDS] = {name: text for name, text in sorted(meanings.items()) if name and text}
        self.post(AliasedEvent(event.actor, event.name, event.text))


class PlayerAlias(Listener):
    meaning = Message('"{name}" stands for "{text}"')
    forgotten = Message('"{name}" is no longer an alias')
    none = Message('You have no aliases. Make one with "alias k take key"')

    @report
    def confirm(self, event: AliasedEvent) -> None:
        known = [self.meaning(name=name, text=text) for name, text in event.actor[SHORTHANDS].items()]
        for line in [self.meaning() if event.text else self.forgotten()] if event.name else known or [self.none()]:
            self.tell(event.actor, line, event)

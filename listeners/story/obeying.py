from ...engine.bus import Action, Listener, Meta, Result, effect
from ...engine.script.obeying import Interpreter, ObeyEvent


class Obeying(Listener):
    @effect
    def obey(self, event: ObeyEvent) -> Result | None:
        """Only deeds: a script has no business with undo or a save."""
        line = self.bus.narrator.words(event.text)
        for intent in self.service(Interpreter).read(event.actor, line):
            if not intent.understood:
                return Result("refused", "words_are_understood", intent.prompt, event)
            deeds = (one for one in intent.events if isinstance(one, Action) and not isinstance(one, Meta))
            if (result := self.attempt_all(deeds)).refused:
                return result
        return None

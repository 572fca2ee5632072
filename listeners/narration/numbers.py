from ...engine.bus import Listener, Message, check, effect, report
from ...engine.narration.prose import NUMBERS, PROSE
from ...events.narration.numbers import NumbersEvent, TellingSetEvent


class Numbers(Listener):
    @check("This game always tells each thing on a line of its own, with all its figures")
    def game_has_prose(self, event: NumbersEvent) -> bool:
        return self.world[PROSE]

    @effect
    def choose(self, event: NumbersEvent) -> None:
        event.actor[NUMBERS] = event.wants_numbers
        self.post(TellingSetEvent(event.actor, event.wants_numbers))


class PlayerNumbers(Listener):
    in_lines = Message('Each thing that happens will have its own line, with all its figures. Type "prose" to go back')
    in_prose = Message('What happens will be told in paragraphs. Type "numbers" for every figure')

    @report
    def confirm(self, event: TellingSetEvent) -> None:
        self.tell(event.actor, self.in_lines() if event.wants_numbers else self.in_prose())

from ...engine.parsing import Command
from ...events.combat.cease import CeaseEvent


class CeaseCommand(Command):
    """Stop fighting, and call off your followers."""

    keyword, category = "Cease", "Fighting"
    phrasings = ("stop|cease|quit fighting|attacking", "stand down", "cease|hold fire", "call them|everyone off")
    examples = ("cease", "stop fighting")
    event = CeaseEvent

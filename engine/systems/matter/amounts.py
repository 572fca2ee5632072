"""An amount of liquid, in words."""

from ...narration import Message, Phrase
from .liquids import LITRE, Mixture


class Amount:
    litre = Message("1 litre of {liquid}")
    litres = Message("{litres} litres of {liquid}")
    millilitres = Message("{millilitres} ml of {liquid}")

    @classmethod
    def of(cls, mixture: Mixture) -> list[Phrase]:
        return [
            (cls.millilitres if amount < LITRE else cls.litre if amount == LITRE else cls.litres)(
                liquid=liquid.name, millilitres=amount, litres=round(amount / LITRE, 2)
            )
            for liquid, amount in mixture.items()
        ]

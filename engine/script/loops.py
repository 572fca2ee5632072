"""What `each` and `repeat` go through, and what they call the one in hand."""

from contextlib import suppress
from typing import Any

from ..systems.story.scopes import TooMuchError, inner
from ..world import Roles
from ..world.reading import Invalid
from ..world.shapes import Text
from .descriptions import PLAYER, roles_for
from .expressions import Expression
from .names import Names
from .operators import number
from .sentences import Sentence

MOST_PASSES = 1000


class Loop:
    def __init__(self, names: Names, called: str | None) -> None:
        self.called = {"it", called or "it"}
        # For the scripts within it.
        self.names = names.plus(dict.fromkeys(self.called, False))

    def passes(self, roles: Roles) -> tuple[Any, ...]:
        raise NotImplementedError

    def roles(self, roles: Roles) -> list[Roles]:
        """What each pass adds to the roles."""
        passes = self.passes(roles)
        inner(roles, len(passes))
        return [dict.fromkeys(self.called, one) for one in passes]


class Each(Loop):
    def __init__(self, raw: Any, names: Names, called: str | None = None) -> None:
        super().__init__(names, called)
        text = Text().read(raw, names.reader)
        # Effects are read before sentences, and need the noun. It may be a tag that is not known yet.
        with suppress(Invalid):
            self._describe(Sentence(text, names))
        names.reader.last(lambda: self._describe(Sentence(text, names)))

    def _describe(self, sentence: Sentence) -> None:
        self._group = group = sentence.group()
        roles = roles_for(group.noun, sentence.names) | ({"actor": True} if group.noun == PLAYER else {})
        self.called |= roles.keys()
        self.names.learn(roles)
        sentence.finish()

    def passes(self, roles: Roles) -> tuple[Any, ...]:
        return self._group.members(roles)


class Repeat(Loop):
    def __init__(self, raw: Any, names: Names, called: str | None = None) -> None:
        super().__init__(names, called)
        self._times = Expression(raw, names)
        if number(raw) > MOST_PASSES:
            raise Invalid(f"{raw} is too many: the most is {MOST_PASSES:,}.")

    def passes(self, roles: Roles) -> tuple[Any, ...]:
        if (times := int(number(self._times.value(roles)))) > MOST_PASSES:
            raise TooMuchError(f'A "repeat" comes to {times:,}, and the most is {MOST_PASSES:,}.')
        return tuple(range(1, times + 1))

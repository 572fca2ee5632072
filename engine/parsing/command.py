"""The base of every command."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ..bus import Event, Phrase
from ..world import World
from .context import Context
from .slots import Choice, Slot
from .tokens import Line


class Retype(NamedTuple):
    """Text to read in place of the command, as `again` gives."""

    text: str
    # Attempts to make first.
    after: Sequence[Event] = ()


Made = Event | Sequence[Event] | Retype


class Offer(NamedTuple):
    """What may come next once a command is over. Each choice's value is an attempt; `words` lead up to its label."""

    prompt: Phrase | None
    words: str
    choices: Sequence[Choice]
    # What a line comes to that is neither a choice nor a command, such as a password.
    other: Callable[[str], Made] | None = None


class Command:
    """Turns words into an attempt. It may read the world to understand them, but never checks, changes or prints.

    The first line of its docstring is its help. In `syntax` and `phrasings`, `{name}` is a slot and `in|into` a choice
    of words. `syntax` follows the keyword or an alias, and "" there means that the keyword is enough by itself.
    """

    keyword: str = ""
    aliases: tuple[str, ...] = ()
    category: str = "Other"
    syntax: tuple[str, ...] = ("",)
    # Whole other ways to say it, such as "pick {item} up".
    phrasings: tuple[str, ...] = ()
    slots: Mapping[str, Slot] = {}
    # The slots that need not be asked for when only one thing suits them.
    assumed: tuple[str, ...] = ()
    # The slot that takes any preposition. The one that was typed is the `relation` of the attempt's manner.
    placed_by: str = ""
    # The values that a form gives besides its slots, by its usual first word, where the setting "idioms" is on.
    implied: Mapping[str, Mapping[str, Any]] = {}
    examples: tuple[str, ...] = ()
    event: type[Event]
    # It takes the rest of the line, full stops and all.
    greedy: bool = False
    # A newcomer needs it, so it is offered before the rest.
    is_basic: bool = False
    # Where the setting "idioms" is on, its keyword alone takes the default too, and then offers its choices.
    acts_alone: bool = False
    # Where the setting "idioms" is on, its attempt has the player's own `wording`, as those of stock verbs have.
    is_told_back: bool = False
    # Only an author's session has it.
    for_authors: bool = False
    # "solo" or "shared", if only that sort of play has it.
    only_for: str | None = None

    def __init_subclass__(cls) -> None:
        # `("buff")` lacks its comma, and would otherwise be read letter by letter.
        for name in ("aliases", "syntax", "phrasings", "assumed", "examples"):
            if isinstance(value := vars(cls).get(name), str):
                setattr(cls, name, (value,))

    @property
    def summary(self) -> str:
        return (self.__doc__ or "").strip().partition("\n")[0]

    def make(self, context: Context, **values: Any) -> Made:
        """The attempt for these slot values. May raise `Unclear`."""
        make: Any = self.event
        made: Event = make(actor=context.actor, **values)
        return made

    def default(self, context: Context) -> Made | None:
        """What an alias means by itself. With None it means the only choice, if any. May raise `Unclear`."""
        return None

    def offer(self, context: Context, **values: Any) -> Offer | None:
        """Asked when its attempts are over, and again each time that one of its choices has been taken."""
        return None

    def pending(self, context: Context) -> Offer | None:
        """A question that the world has put to the actor. It is open for as long as this gives it."""
        return None

    def overhears(self, context: Context, line: Line) -> Made | None:
        """What a line comes to before it is read as a command, as a password does."""
        return None

    def offshoots(self, world: World) -> Sequence["Command"]:
        """More commands that this one makes from what the packs define. Each gives way to any other of its keyword."""
        return ()

"""Reading a command in other words: outright where that can do no harm, and else as an offer."""

from typing import NamedTuple

from ..narration import Message, Phrase
from ..systems.talk.small_talk import IDIOMS
from ..world.words import quote
from .context import Context
from .matching import whole_reading
from .reading import Reading
from .slots import Miss
from .tokens import ARTICLES, Span, word_set

# What does no harm to the whole when it is meant for a part; and what else can be run on a good guess.
GENTLE = word_set(
    "Examine Look Read Inventory Search Touch Smell Listen Open Close Climb Enter Knock Put Type Activate Deactivate"
    " Pet Use Dig"
)
SAFE = GENTLE | word_set("Take Drop Hold Sheathe Equip Unequip Unlock Talk Ask Go Travel Status Help Map Show")
HANDLING, ROUGH = (
    word_set("Push Pull Turn Rub Unlock Lock Coat Poke Fill Wash"),
    word_set("Attack Break Burn Cut Crush Pry Shoot"),
)


class Explanation(NamedTuple):
    prompt: Phrase | None
    # Whole commands to offer in its place.
    lines: tuple[str, ...] = ()
    is_a_correction: bool = False
    # The prompt answers the command, or tells how it was read; the first line, if any, is to be run.
    understood: bool = False


class Said(Message):
    """Packs know these as the replies to misses."""

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.name = f"misses.{attribute}"


class Guesser:
    suggestion = Said("{reason}. Type 1 if you meant this")
    taken_as = Said("Taking that as {line}")

    def __init__(self, context: Context, miss: Miss, span: Span, typed: str) -> None:
        """`typed` is the player's own wording, where the span is a plainer one."""
        self._context, self._miss, self._span, self._typed = context, miss, span, typed
        self._trouble = span.line.span(at := min(miss.at, len(span.line.words) - 1), at + 1)
        self._may_guess = context.world[IDIOMS]

    def _with(self, words: Span, others: str) -> str:
        """The command with others in place of those words."""
        line, start, end = self._span
        is_a_name = others[:1].isupper() and words.start > start and line.words[words.start - 1] in ARTICLES
        before, after = line.bounds[words.start - is_a_name][0], line.bounds[words.end - 1][1]
        return line.text[line.bounds[start][0] : before] + others + line.text[after : line.bounds[end - 1][1]]

    def _guess(self, text: str, keywords: frozenset[str] = SAFE) -> Explanation | None:
        found = whole_reading(self._context, text) if self._may_guess else None
        return self._read_as(text, found) if found and found.form.command.keyword in keywords else None

    def _read_as(self, text: str, found: Reading | None = None) -> Explanation | None:
        """Never as the use of a thing on itself. `found` is its reading, if that is at hand."""
        found = found or whole_reading(self._context, text)
        things = [one.values[0] for one in found.matches.values()] if found else []
        if len(things) == 2 and things[0] is things[1]:
            return None
        return Explanation(self.taken_as(line=quote(text)), (text,), understood=True)

    def _offer(self, reason: Phrase, text: str) -> Explanation:
        return Explanation(self.suggestion(reason=reason), (text,), is_a_correction=True)

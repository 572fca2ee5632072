"""One player's conversation with the game: chains, aliases, questions and their answers, typos and pronouns."""

from collections.abc import Iterator, Sequence
from itertools import chain

from ..narration import Message, Phrase
from ..systems.talk.small_talk import IDIOMS
from ..world import Character
from ..world.character import SHORTHANDS
from ..world.words import printable, quote
from ..world.world import OUTCOME
from .bearings import way_by
from .chains import is_command, next_command, reading_of
from .command import Offer
from .context import Context
from .filling import Filler
from .grammar import Grammar
from .matching import read
from .misses import Misses
from .nouns import ALL, Nouns
from .phrases import takes_phrases
from .pronouns import with_the_unnamed
from .questions import Intent, Question, asks_back, failure, words_said
from .reading import Reading
from .rephrasing import as_an_idiom, is_a_deed, plainer
from .slots import Choice, FreeText, Match, Miss
from .tokens import PARTICLES, STOPS, Line, Span, line_of
from .unnamed import mentioner

LONGEST_LINE = 4096
_MOST_EXPANSIONS = 100


class Parser(Filler):
    too_long = Message("That line is too long: the most is {most} characters")
    not_text = Message("That line holds characters that are not text")
    empty = Message('Type a command, or "help" for a list of them')
    no_such_choice = Message("There is no choice {number}")
    looping = Message("That stands for more than {most} commands")

    noted = Message("Noted")
    musing = Message("Nothing is done until you say so. Type 1 to do this")

    def __init__(self, grammar: Grammar, actor: Character) -> None:
        super().__init__(Context(grammar, actor))
        # The last one that listed choices in this place. A number still answers it after other commands.
        self._earlier: Question | None = None
        # The world's question, as it was last shown.
        self._shown: object = None
        self._expansions = 0

    def read(self, text: str) -> Iterator[Intent]:
        """Each command is read only when it is asked for, so it is read in the world that the last one left."""
        if (reason := unreadable(text)) is not None:
            return iter([failure(reason)])
        if text.lstrip().startswith(("*", "# ")):
            return iter([Intent(prompt=self.noted())])
        question, self.question, self._expansions, line = (
            self.question,
            None,
            0,
            line_of(text.strip().lstrip(">/ ") or text.strip()),
        )
        self._as_typed = self._as_typed if question else ("", "")
        self.context.first_reading = None
        if self.context.has_moved():
            self._earlier = None
        pending = self._pending()
        if question is not None and question.choices and not question.is_suggestion:
            self._earlier = question._replace(then=()) if question.then else question
        elif self._earlier and not (question or pending) and len(line.words) == 1:
            is_fresh = self.context.world[IDIOMS] and not line.words[0].isdecimal()
            question = None if is_fresh or is_command(self.context, line) else self._earlier
        answer = (question and self._answer(question, line)) or self._overheard(line)
        answer = answer or (pending and self._reply(pending, line))
        return chain(answer, self._then_ask()) if answer else self._commands(line, ())

    def _answer(self, question: Question, line: Line) -> Iterator[Intent] | None:
        words = line.words[: -1 if line.words[-1:] in ((".",), ("!",)) else None]
        picked = question.surely(words) or (question.surely(line.words) if words != line.words else [])
        if not picked and words and not is_command(self.context, line) and not self._is_an_idiom(question, line):
            picked = question.loosely(words)
            found = question.slot.match(self.context, line.span(0, len(words))) if question.slot else None
            # A command that has gone wrong is no name for a save.
            is_a_try = len(words) > 1 and words[0] in self.context.grammar.by_verb and self.context.world[IDIOMS]
            if isinstance(found, Match) and is_a_try and isinstance(question.slot, FreeText):
                return None
            if isinstance(found, Match) and (len(picked) != 1 or (question.slot and question.slot.is_open)):
                return self._go_on(question.resume(found, line.text), question.then)
            trouble = self.no_such_choice(number=quote(words[0])) if words[0].isdecimal() and not words[1:] else None
            if len(picked) > 1 and not (question.takes_many and ALL.intersection(words)):
                trouble = Nouns.only_one() if ALL.intersection(words) else self.which(words=quote(line.text))
                question = question._replace(choices=picked)
            if trouble is not None:
                self.question = question
                return iter([failure(trouble, question.choices)])
        if not picked:
            return None
        self._earlier = None
        values = [value for choice in picked for value in choice.value]
        return self._go_on(question.resume(Match(values), " and ".join(one.label for one in picked)), question.then)

    def _is_an_idiom(self, question: Question, line: Line) -> bool:
        """Such as "check pockets", which is no loose answer to a menu that happens to be open."""
        is_long = len(line.words) > 1 and not question.loosely(line.words)
        return is_long and as_an_idiom(self.context, line.span(), None) is not None

    def _overheard(self, line: Line) -> Iterator[Intent] | None:
        context = self.context
        for command in context.grammar.overhearers:
            if line.words and (made := command.overhears(context, line)) is not None:
                return self._carry_out(iter((made,)).__next__, line.text, ())
        return None

    def _reply(self, offer: Offer, line: Line) -> Iterator[Intent] | None:
        """Answer the world's question."""
        question, other, said = self._choosing(offer.choices), offer.other, words_said(self.context, line)
        answer = self._answer(question, line) or (said and self._answer(question, Line(said))) or None
        context, words = self.context, line.words
        # To climb a ladder that is only told of is no answer to a riddle.
        is_a_try = context.world[IDIOMS] and words[1:] and words[0] in context.grammar.by_verb
        is_a_try = is_a_try and mentioner(context, words[-1:]) is not None
        is_a_guess = words and not (is_a_try or is_command(context, line) or asks_back(context, line))
        if answer is None and other is not None and (said or is_a_guess):
            answer = self._carry_out(lambda: other(said or line.text), line.text, ())
        self._shown = None if answer else self._shown
        return answer

    def _then_ask(self) -> Iterator[Intent]:
        if self.question is None and (offer := self._pending()) is not None:
            labels = [choice.label for choice in offer.choices]
            is_new = offer.prompt is not None and self._shown != (offer.prompt, labels)
            self._shown = offer.prompt, labels
            yield Intent(prompt=offer.prompt if is_new else None, labels=labels, is_listed=is_new)

    def _go_on(self, intents: Iterator[Intent], then: tuple[str, ...]) -> Iterator[Intent]:
        yield from self._keeping(intents, then)
        for at, text in enumerate(then):
            yield from self._keeping(self._retype(text, ()), then[at + 1 :])

    def _keeping(self, intents: Iterator[Intent], rest: tuple[str, ...]) -> Iterator[Intent]:
        """If a question breaks in, the rest of the chain waits for its answer."""
        for intent in intents:
            if self.question is not None and not intent.understood:
                self.question = self.question._replace(then=(*self.question.then, *rest))
            yield intent

    def _commands(self, line: Line, expanding: tuple[str, ...]) -> Iterator[Intent]:
        context = self.context
        start, end = next_command(context, line, 0)
        if start == end:
            yield failure(self.empty())
        while start < end:
            self.question = None
            if (start or self._expansions) and context.has_moved():
                self._earlier = None
            word, shorthands = line.keys[start], context.actor[SHORTHANDS]
            if word in shorthands and word not in expanding:
                intents = self._retype(f"{shorthands[word]} {line.span(start + 1, end).text}", (*expanding, word))
            else:
                found, end = reading_of(context, Span(line, start, end))
                intents = self._command(found, Span(line, start, end), expanding)
            if end < len(line.words) and not STOPS.issuperset(line.keys[end:]):
                intents = self._keeping(intents, (line.text[line.bounds[end][1] :],))
            yield from intents
            yield from self._then_ask()
            start, end = next_command(context, line, end) if end < len(line.words) else (end, end)

    def _command(self, found: Reading | Miss, span: Span, expanding: tuple[str, ...]) -> Iterator[Intent]:
        """A question or a promise is never a deed: it is said to someone, or the command is offered."""
        context, is_asked = self.context, span.line.keys[span.end : span.end + 1] == ("?",)
        if context.unnamed and (meant := with_the_unnamed(context, span, found)) is not None:
            return self._retype(meant, expanding)
        command = found if isinstance(found, Reading) and not found.is_a_last_resort else None
        if command and (way := way_by(context, command, span.words)) is not None:
            return self._retype(f"go {way}", expanding)
        meant = None if command and command.is_whole_and_likely else as_an_idiom(context, span, command)
        if meant is not None and not (is_asked and is_a_deed(read(context, meant))):
            return self._reworded(meant, span.text, expanding)
        if (
            command
            and not command.is_whole
            and context.world[OUTCOME]
            and context.world[IDIOMS]
            and takes_phrases(command.form.command)
        ):
            return iter([failure(Misses.over())])
        if command is not None:
            is_musing = is_asked and is_a_deed(command)
            return self._suggest(self.musing(), [span.text]) if is_musing else self._begin(command, span, expanding)
        plain = plainer(context, span, is_speech=isinstance(found, Reading))
        if plain is not None and not ((is_asked or plain.is_a_musing) and is_a_deed(read(context, plain.text))):
            return self._reworded(plain.text, plain.own or plain.text, expanding)
        if isinstance(found, Reading) and (plain is None or all(one.likelihood > 1 for one in found.matches.values())):
            return self._begin(found, span, expanding)
        if plain is not None:
            return self._suggest(self.musing(), [plain.text])
        assert isinstance(found, Miss)
        # An idiom that leaves the missing name as it was would explain nothing.
        name = found.unseen.words[0] if found.unseen and found.unseen.words[0] not in PARTICLES else ""
        if (meant := as_an_idiom(context, span, None, or_unseen=True)) is not None and name not in meant.split():
            return self._reworded(meant, span.text, expanding)
        prompt, lines, is_a_correction, understood = Misses(
            context, found, span, self._in_own_words(span.text)
        ).explain()
        if understood:
            return chain([Intent(prompt=prompt)] if prompt else (), self._retype(lines[0], expanding) if lines else ())
        return self._suggest(prompt or found.reason, lines, is_a_correction)

    def _reworded(self, plain: str, own: str, expanding: tuple[str, ...]) -> Iterator[Intent]:
        own, size = self._in_own_words(own), len(plain.partition(" ")[2])
        is_a_verb = size and own.endswith(plain[-size - 1 :])
        self._as_typed = (plain[: -size - 1], own[: -size - 1]) if is_a_verb else (plain, own)
        return self._retype(plain, expanding)

    def _retype(self, text: str, expanding: tuple[str, ...]) -> Iterator[Intent]:
        self._expansions += 1
        if self._expansions > _MOST_EXPANSIONS or len(text) > LONGEST_LINE:
            return iter([failure(self.looping(most=_MOST_EXPANSIONS))])
        return self._commands(Line(text), expanding)

    def _suggest(self, prompt: Phrase, lines: Sequence[str], is_a_correction: bool = True) -> Iterator[Intent]:
        choices = [Choice(line, [line]) for line in lines]
        if choices:
            self.question = Question(choices, lambda one, _: self._retype(one.values[0], ()), None, is_a_correction)
        yield failure(prompt, choices)._replace(is_a_miss=True)


def unreadable(text: str) -> Phrase | None:
    """Why a line is refused before it is looked at, if it is."""
    if len(text.rstrip("\r\n")) > LONGEST_LINE:
        return Parser.too_long(most=LONGEST_LINE)
    text = text.strip().replace("\t", " ")
    return Parser.not_text() if printable(text) != text or "\n" in text or "\ufffd" in text else None

"""One player's conversation with the game: chains, aliases, questions and their answers, typos and pronouns."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from ..bus import Event
from ..narration import Message, Phrase
from ..narration.english import noun, person_of
from ..world import Character, Entity
from ..world.character import SHORTHANDS
from ..world.words import printable, quote
from .chains import next_command, soft_ends
from .command import Command, Made, Offer, Retype
from .context import Context
from .grammar import Grammar
from .matching import Matcher, Reading
from .misses import Misses
from .rephrasing import plainer
from .slots import Choice, Doubt, Match, Miss, Slot, Unclear
from .tokens import STOPS, Line, Span, line_of, without_article, words_of

LONGEST_LINE = 4096
_MOST_EXPANSIONS = 100
_YES = ((), ("y",), ("yes",))


class Intent(NamedTuple):
    """What one command comes to: attempts to make, then words to say and choices to offer."""

    events: Sequence[Event] = ()
    # The command in full, with the answers to its questions.
    line: str = ""
    prompt: Phrase | None = None
    labels: Sequence[str] = ()
    understood: bool = True


class _Question(NamedTuple):
    choices: Sequence[Choice]
    resume: Callable[[Match, str], Iterator[Intent]]
    # Reads an answer that is none of the labels.
    slot: Slot | None = None
    is_suggestion: bool = False


class Parser:
    too_long = Message("That line is too long: the most is {most} characters")
    not_text = Message("That line holds characters that are not text")
    empty = Message('Type a command, or "help" for a list of them')
    which = Message("Choose which {words} you mean")
    choose = Message("Choose what to {words}")
    choose_named = Message("Choose the {what} for {words}")
    give = Message("Type the {what} for {words}")
    choose_more = Message("Choose what else to {words}, or go on")
    nothing = Message("There is nothing here to {words}")
    nothing_named = Message("There is no {what} to choose for {words}")
    no_such_choice = Message("There is no choice {number}")
    looping = Message("That stands for more than {most} commands")

    def __init__(self, grammar: Grammar, actor: Character) -> None:
        self.context = Context(grammar, actor)
        self.question: _Question | None = None
        # The last one that listed choices in this place. A number still answers it after other commands.
        self._earlier: _Question | None = None
        self._expansions = 0

    def read(self, text: str) -> Iterator[Intent]:
        """Each command is read only when it is asked for, so it is read in the world that the last one left."""
        if (reason := unreadable(text)) is not None:
            return iter([_failure(reason)])
        question, self.question, self._expansions, line = self.question, None, 0, line_of(text.strip())
        if self.context.has_moved():
            self._earlier = None
        if question is not None and question.choices and not question.is_suggestion:
            self._earlier = question
        elif question is None and self._earlier and len(line.words) == 1 and not self._is_command(line):
            question = self._earlier
        return (question and self._answer(question, line)) or self._commands(line, ())

    def _answer(self, question: _Question, line: Line) -> Iterator[Intent] | None:
        words, choices = line.words[: -1 if line.words[-1:] == (".",) else None], question.choices
        if len(choices) == 1 and words in _YES:
            words = ("1",)
        picked = [
            one for one in choices if without_article(words_of(one.label)) in (without_article(words), line.words)
        ]
        if not picked and len(words) == 1 and words[0].isdecimal() and len(words[0]) < 9:
            picked = list(choices[int(words[0]) - 1 : int(words[0])])
        if not picked and words and not self._is_command(line):
            picked = [one for one in choices if set(without_article(words)) <= set(words_of(one.label))]
            found = question.slot.match(self.context, line.span(0, len(words))) if question.slot else None
            if isinstance(found, Match) and len(picked) != 1:
                return question.resume(found, line.text)
            if words[0].isdecimal() and len(words) == 1:
                self.question = question
                return iter([_failure(self.no_such_choice(number=quote(words[0])), choices)])
            picked = picked if len(picked) == 1 and not question.is_suggestion else []
        if not picked:
            return None
        self._earlier = None
        return question.resume(Match(picked[0].value), picked[0].label)

    def _is_command(self, line: Line) -> bool:
        if line.words[0] in self.context.actor[SHORTHANDS]:
            return True
        start, end = next_command(self.context, line, 0)
        return start < end and isinstance(Matcher(self.context, line.span(start, end)).best(), Reading)

    def _commands(self, line: Line, expanding: tuple[str, ...]) -> Iterator[Intent]:
        context = self.context
        start, end = next_command(context, line, 0)
        if start == end:
            yield _failure(self.empty())
        while start < end:
            self.question = None
            if context.has_moved():
                self._earlier = None
            word, shorthands = line.keys[start], context.actor[SHORTHANDS]
            if word in shorthands and word not in expanding:
                yield from self._retype(f"{shorthands[word]} {line.span(start + 1, end).text}", (*expanding, word))
            else:
                found, end = self._reading(line.span(start, end))
                span = line.span(start, end)
                is_speech = isinstance(found, Reading) and found.is_a_last_resort
                if (is_speech or isinstance(found, Miss)) and (text := plainer(context, span, is_speech=is_speech)):
                    yield from self._retype(text, expanding)
                elif isinstance(found, Miss):
                    yield from self._explain(found, span, expanding)
                else:
                    yield from self._begin(found, span, expanding)
            start, end = next_command(context, line, end) if end < len(line.words) else (end, end)

    def _reading(self, span: Span) -> tuple[Reading | Miss, int]:
        found = Matcher(self.context, span).best()
        for end in soft_ends(self.context, *span) if isinstance(found, Miss) else ():
            if isinstance(shorter := Matcher(self.context, span.line.span(span.start, end)).best(), Reading):
                return shorter, end
        return found, span.end

    def _retype(self, text: str, expanding: tuple[str, ...]) -> Iterator[Intent]:
        self._expansions += 1
        if self._expansions > _MOST_EXPANSIONS or len(text) > LONGEST_LINE:
            return iter([_failure(self.looping(most=_MOST_EXPANSIONS))])
        return self._commands(Line(text), expanding)

    def _explain(self, miss: Miss, span: Span, expanding: tuple[str, ...]) -> Iterator[Intent]:
        prompt, lines, is_a_correction = Misses.explain(self.context, miss, span)
        if prompt is None:
            return self._retype(lines[0], expanding)
        choices = [Choice(line, [line]) for line in lines]
        if choices:
            self.question = _Question(choices, lambda one, _: self._retype(one.values[0], ()), None, is_a_correction)
        return iter([_failure(prompt, choices)])

    def _begin(self, reading: Reading, span: Span, expanding: tuple[str, ...]) -> Iterator[Intent]:
        """The keyword and alias rule: alone, a keyword offers its choices, and an alias takes a default if it can."""
        form, command = reading.form, reading.form.command
        if span.end - span.start > 1 or form.is_phrasing or command.syntax == ("",):
            yield from self._proceed(reading, expanding, typed=span.text)
            return
        is_whole, is_keyword = len(form.parts) == 1, span.words[0] == command.keyword.lower()
        try:
            default = None if is_keyword or is_whole else command.default(self.context)
        except Unclear as unclear:
            yield self._clarify(unclear)
            return
        if default is not None:
            yield from self._carry_out(lambda: default, span.text, expanding)
            return
        if is_whole:
            yield from self._proceed(reading, expanding, typed=span.text)
        # In the middle of a chain, nobody is there to take up an offer.
        if not is_whole or (is_keyword and not set(span.line.keys[span.end :]) - STOPS):
            yield from self._offer(reading, is_whole=is_whole, may_assume=not is_keyword)

    def _offer(self, bare: Reading, *, is_whole: bool, may_assume: bool) -> Iterator[Intent]:
        """Offer all that may follow a lone verb: its fixed forms, and what suits the first slot."""
        command = bare.form.command
        forms = [form for form in self.context.grammar.forms[command] if not form.is_phrasing and len(form.parts) > 1]
        first = next((Reading(form, {}, {}, 1) for form in forms if form.slots), None)
        slot = command.slots[first.missing[0]] if first else None
        choices = [Choice(label, [value]) for label, value in slot.choices(self.context)] if slot else []
        fixed = [Reading(form, {}, {}, len(form.parts)) for form in forms if not form.slots]
        choices += [Choice(reading.form.line({}).partition(" ")[2], [reading]) for reading in fixed]

        def resume(found: Match, text: str) -> Iterator[Intent]:
            chosen = found.values[0]
            return (
                self._proceed(chosen, ())
                if isinstance(chosen, Reading) or first is None
                else self._fill(first, found, text)
            )

        words = (first.form.line({}) if first else command.keyword).lower()
        if may_assume and len(choices) == 1:
            yield from resume(Match(choices[0].value), choices[0].label)
        elif not is_whole:
            yield self._ask(_Question(choices, resume, slot), command.keyword.lower() if slot and slot.what else words)
        elif choices:
            self.question = _Question(choices, resume, slot)
            yield Intent(prompt=self.choose_more(words=words), labels=[choice.label for choice in choices])

    def _ask(self, question: _Question, words: str) -> Intent:
        what = question.slot.what if question.slot else ""
        if not question.choices and not (question.slot and question.slot.is_open):
            return _failure(self.nothing_named(what=what, words=quote(words)) if what else self.nothing(words=words))
        self.question = question
        message = self.choose if not what else self.choose_named if question.choices else self.give
        return _failure(message(what=what, words=quote(words) if what else words), question.choices)

    def _fill(self, reading: Reading, found: Match, text: str) -> Iterator[Intent]:
        name = reading.missing[0]
        filled = reading._replace(matches={**reading.matches, name: found}, texts={**reading.texts, name: text})
        return self._proceed(filled, ())

    def _proceed(self, reading: Reading, expanding: tuple[str, ...], typed: str = "") -> Iterator[Intent]:
        """Ask the next question that the command raises, or else carry it out."""
        form, command = reading.form, reading.form.command
        for name, match in reading.matches.items():
            for at, value in enumerate(match.values):
                if isinstance(value, Doubt):
                    choices = value.choices()
                    self.question = _Question(choices, partial(self._settle, reading, name, at))
                    yield _failure(self.which(words=quote(value.words)), choices)
                    return
        named = [value for match in reading.matches.values() if not match.sweeping for value in match.values]
        if len(reading.matches) < len(form.slots):
            slot = command.slots[reading.missing[0]]
            choices = [Choice(label, [value]) for label, value in slot.choices(self.context) if value not in named]
            if len(choices) == 1 and reading.missing[0] in command.assumed:
                yield from self._fill(reading, Match(choices[0].value), choices[0].label)
            else:
                words = form.line(reading.texts, words_of(typed))
                yield self._ask(_Question(choices, partial(self._fill, reading), slot), words)
            return
        self._remember(reading)
        values = [
            [one for one in match.values if not (match.sweeping and one in named)] for match in reading.matches.values()
        ]
        if not all(values):
            yield _failure(self.nothing(words=command.keyword.lower()))
            return

        def make() -> Made:
            made = [
                command.make(self.context, **dict(zip(reading.matches, one, strict=True))) for one in product(*values)
            ]
            return made[0] if len(made) == 1 else [event for one in made for event in _listed(one)]

        yield from self._carry_out(make, typed or form.line(reading.texts), expanding)
        if type(command).offer is not Command.offer:
            last = {name: one[-1] for name, one in zip(reading.matches, values, strict=True)}
            yield from self._converse(partial(command.offer, self.context, **last))

    def _converse(self, next_offer: Callable[[], Offer | None]) -> Iterator[Intent]:
        if (offer := next_offer()) is None or not offer.choices:
            return

        def resume(found: Match, text: str) -> Iterator[Intent]:
            yield from self._carry_out(lambda: found.values[0], f"{offer.words} {text}", ())
            yield from self._converse(next_offer)

        self.question = _Question([Choice(label, [value]) for label, value in offer.choices], resume)
        yield Intent(prompt=offer.prompt, labels=[choice.label for choice in offer.choices])

    def _settle(self, reading: Reading, name: str, at: int, found: Match, text: str) -> Iterator[Intent]:
        match = reading.matches[name]
        settled = match._replace(values=[*match.values[:at], *found.values, *match.values[at + 1 :]])
        texts = {**reading.texts, name: text} if len(settled.values) == 1 else reading.texts
        return self._proceed(reading._replace(matches={**reading.matches, name: settled}, texts=texts), ())

    def _carry_out(self, make: Callable[[], Made], line: str, expanding: tuple[str, ...]) -> Iterator[Intent]:
        try:
            made = make()
        except Unclear as unclear:
            yield self._clarify(unclear)
            return
        if isinstance(made, Retype):
            yield from self._retype(made.text, expanding)
        else:
            self.context.last, self.context.slip = line, None
            yield Intent(_listed(made), line)

    def _clarify(self, unclear: Unclear) -> Intent:
        if unclear.choices:
            choices = [Choice(label, [value]) for label, value in unclear.choices]
            self.question = _Question(choices, lambda one, text: self._carry_out(lambda: one.values[0], text, ()))
        return _failure(unclear.reason, unclear.choices)

    def _remember(self, reading: Reading) -> None:
        """The first thing that a command names is "it" afterwards."""
        for match in reversed(reading.matches.values()):
            things = tuple([one for one in match.values if isinstance(one, Entity) and one is not self.context.actor])
            for word in _pronouns(things) if things else ():
                self.context.pronouns[word] = things


def unreadable(text: str) -> Phrase | None:
    """Why a line is refused before it is looked at, if it is."""
    if len(text.rstrip("\r\n")) > LONGEST_LINE:
        return Parser.too_long(most=LONGEST_LINE)
    text = text.strip().replace("\t", " ")
    return Parser.not_text() if printable(text) != text or "\n" in text or "\ufffd" in text else None


def _pronouns(things: Sequence[Entity]) -> tuple[str, ...]:
    if len(things) > 1 or noun(things[0]).is_plural:
        return ("them", "it") if len(things) == 1 else ("them",)
    if things[0].section == "things":
        return ("it",)
    words = {"he": ("him",), "she": ("her",), "they": ("him", "her", "them"), "it": ("it", "him", "her")}
    return words[person_of(things[0])] if things[0].section == "characters" else ()


def _listed(made: Any) -> Sequence[Event]:
    return [made] if isinstance(made, Event) else list(made)


def _failure(prompt: Phrase, choices: Sequence[Choice] = ()) -> Intent:
    return Intent(prompt=prompt, labels=[choice.label for choice in choices], understood=False)

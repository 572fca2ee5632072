"""One player's conversation with the game: chains, aliases, questions and their answers, typos and pronouns."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any

from ..bus import Event
from ..narration import Message, Phrase
from ..systems.talk.small_talk import BRIEF, SHORT_MENUS
from ..world import Character
from ..world.character import SHORTHANDS
from ..world.words import printable, quote
from .chains import is_command, next_command, reading_of
from .command import Command, Made, Offer, Retype
from .context import Context
from .grammar import Grammar
from .matching import read
from .misses import Misses
from .nouns import ALL, Nouns
from .phrases import ADDED, RELATION, with_manner
from .pronouns import remember
from .questions import Intent, Question, words_said
from .reading import Reading
from .rephrasing import is_a_deed, plainer
from .slots import Choice, Doubt, Match, Miss, Unclear
from .tokens import STOPS, Line, Span, line_of, words_of

LONGEST_LINE = 4096
_MOST_EXPANSIONS, _MOST_IN_SHORT = 100, 5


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

    in_short = Message("You could {words} {choices:or}")
    numbered = Message("{label} ({number})")
    musing = Message("Nothing is done until you say so. Type 1 to do this")

    def __init__(self, grammar: Grammar, actor: Character) -> None:
        self.context = Context(grammar, actor)
        self.question: Question | None = None
        # The last one that listed choices in this place. A number still answers it after other commands.
        self._earlier: Question | None = None
        # The world's question, as it was last shown.
        self._shown: object = None
        self._expansions = 0

    def read(self, text: str) -> Iterator[Intent]:
        """Each command is read only when it is asked for, so it is read in the world that the last one left."""
        if (reason := unreadable(text)) is not None:
            return iter([_failure(reason)])
        question, self.question, self._expansions, line = self.question, None, 0, line_of(text.strip())
        if self.context.has_moved():
            self._earlier = None
        pending = self._pending()
        if question is not None and question.choices and not question.is_suggestion:
            self._earlier = question._replace(then=()) if question.then else question
        elif (
            not (question or pending) and self._earlier and len(line.words) == 1 and not is_command(self.context, line)
        ):
            question = self._earlier
        answer = (question and self._answer(question, line)) or (pending and self._reply(pending, line))
        return self._then_ask(answer) if answer else self._commands(line, ())

    def _answer(self, question: Question, line: Line) -> Iterator[Intent] | None:
        words = line.words[: -1 if line.words[-1:] in ((".",), ("!",)) else None]
        picked = question.surely(words) or (question.surely(line.words) if words != line.words else [])
        if not picked and words and not is_command(self.context, line):
            picked = question.loosely(words)
            found = question.slot.match(self.context, line.span(0, len(words))) if question.slot else None
            if isinstance(found, Match) and (len(picked) != 1 or (question.slot and question.slot.is_open)):
                return self._go_on(question.resume(found, line.text), question.then)
            trouble = self.no_such_choice(number=quote(words[0])) if words[0].isdecimal() and not words[1:] else None
            if len(picked) > 1 and not (question.takes_many and ALL.intersection(words)):
                trouble = Nouns.only_one() if ALL.intersection(words) else self.which(words=quote(line.text))
                question = question._replace(choices=picked)
            if trouble is not None:
                self.question = question
                return iter([_failure(trouble, question.choices)])
        if not picked:
            return None
        self._earlier = None
        values = [value for choice in picked for value in choice.value]
        return self._go_on(question.resume(Match(values), " and ".join(one.label for one in picked)), question.then)

    def _pending(self) -> Offer | None:
        for command in self.context.grammar.questioners:
            if (offer := command.pending(self.context)) is not None:
                return offer
        return None

    def _reply(self, offer: Offer, line: Line) -> Iterator[Intent] | None:
        """Answer the world's question."""
        question, other, said = self._choosing(offer.choices), offer.other, words_said(self.context, line)
        answer = self._answer(question, line) or (said and self._answer(question, Line(said))) or None
        if answer is None and other is not None and (said or (line.words and not is_command(self.context, line))):
            answer = self._carry_out(lambda: other(said or line.text), line.text, ())
        self._shown = None if answer else self._shown
        return answer

    def _then_ask(self, intents: Iterator[Intent]) -> Iterator[Intent]:
        yield from intents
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
            yield _failure(self.empty())
        while start < end:
            self.question = None
            if context.has_moved():
                self._earlier = None
            context.look_about()
            word, shorthands = line.keys[start], context.actor[SHORTHANDS]
            if word in shorthands and word not in expanding:
                intents = self._retype(f"{shorthands[word]} {line.span(start + 1, end).text}", (*expanding, word))
            else:
                found, end = reading_of(context, line.span(start, end))
                intents = self._command(found, line.span(start, end), expanding)
            if end < len(line.words) and not STOPS.issuperset(line.keys[end:]):
                intents = self._keeping(intents, (line.text[line.bounds[end][1] :],))
            yield from self._then_ask(intents) if context.grammar.questioners else intents
            start, end = next_command(context, line, end) if end < len(line.words) else (end, end)

    def _command(self, found: Reading | Miss, span: Span, expanding: tuple[str, ...]) -> Iterator[Intent]:
        """A question or a promise is never a deed: it is said to someone, or the command is offered."""
        is_asked = span.line.keys[span.end : span.end + 1] == ("?",)
        if isinstance(found, Reading) and not found.is_a_last_resort:
            is_musing = is_asked and is_a_deed(found)
            return self._suggest(self.musing(), [span.text]) if is_musing else self._begin(found, span, expanding)
        plain = plainer(self.context, span, is_speech=isinstance(found, Reading))
        if plain is not None and not ((is_asked or plain.is_a_musing) and is_a_deed(read(self.context, plain.text))):
            return self._retype(plain.text, expanding)
        if isinstance(found, Reading) and (plain is None or all(one.likelihood > 1 for one in found.matches.values())):
            return self._begin(found, span, expanding)
        if plain is not None:
            return self._suggest(self.musing(), [plain.text])
        assert isinstance(found, Miss)
        prompt, lines, is_a_correction = Misses.explain(self.context, found, span)
        return self._retype(lines[0], expanding) if prompt is None else self._suggest(prompt, lines, is_a_correction)

    def _retype(self, text: str, expanding: tuple[str, ...]) -> Iterator[Intent]:
        self._expansions += 1
        if self._expansions > _MOST_EXPANSIONS or len(text) > LONGEST_LINE:
            return iter([_failure(self.looping(most=_MOST_EXPANSIONS))])
        return self._commands(Line(text), expanding)

    def _suggest(self, prompt: Phrase, lines: list[str], is_a_correction: bool = True) -> Iterator[Intent]:
        choices = [Choice(line, [line]) for line in lines]
        if choices:
            self.question = Question(choices, lambda one, _: self._retype(one.values[0], ()), None, is_a_correction)
        yield _failure(prompt, choices)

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
            yield self._ask(Question(choices, resume, slot), command.keyword.lower() if slot and slot.what else words)
        elif choices:
            self.question = Question(choices, resume, slot)
            yield self._mention(self.choose_more(words=words), words, choices, 0)

    def _mention(self, prompt: Phrase | None, words: str, choices: Sequence[Choice], known: int | None) -> Intent:
        """Choices that nobody asked for. They are in a column if `known` is None, and else so many were told before."""
        actor, labels = self.context.actor, [choice.label for choice in choices]
        if known is None or not (actor[BRIEF] or actor.world.root[SHORT_MENUS]):
            return Intent(prompt=prompt, labels=labels)
        told = [self.numbered(label=label, number=at) for at, label in enumerate(labels, 1)][known:][:_MOST_IN_SHORT]
        prompt = self.in_short(words=words, choices=told) if told and (known or not actor[BRIEF]) else None
        return Intent(prompt=prompt, labels=labels, is_listed=False)

    def _ask(self, question: Question, words: str) -> Intent:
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
                    many = getattr(command.slots.get(name), "many", False)
                    self.question = Question(choices, partial(self._settle, reading, name, at), takes_many=many)
                    yield _failure(self.which(words=quote(value.words)), choices)
                    return
        named = [value for match in reading.matches.values() if not match.sweeping for value in match.values]
        if not reading.is_whole and reading.missing:
            slot = command.slots[reading.missing[0]]
            choices = [Choice(label, [value]) for label, value in slot.choices(self.context) if value not in named]
            if len(choices) == 1 and reading.missing[0] in command.assumed:
                yield from self._fill(reading, Match(choices[0].value), choices[0].label)
            else:
                words = form.line(reading.texts, words_of(typed))
                yield self._ask(Question(choices, partial(self._fill, reading), slot), words)
            return
        remember(self.context, reading.matches)
        values = [
            [one for one in match.values if not (match.sweeping and one in named)] for match in reading.matches.values()
        ]
        if not all(values):
            yield _failure(self.nothing(words=command.keyword.lower()))
            return

        def make() -> Made:
            made = [self._make(reading, dict(zip(reading.matches, one, strict=True))) for one in product(*values)]
            return made[0] if len(made) == 1 else [event for one in made for event in _listed(one)]

        yield from self._carry_out(make, typed or form.line(reading.texts), expanding)
        if type(command).offer is not Command.offer:
            last = {name: one[-1] for name, one in zip(reading.matches, values, strict=True) if name in command.slots}
            yield from self._converse(partial(command.offer, self.context, **last))

    def _make(self, reading: Reading, values: dict[str, Any]) -> Made:
        added = {name[1:]: values.pop(name) for name in list(values) if name[0] == ADDED}
        added |= {"relation": reading.texts[RELATION]} if RELATION in reading.texts else {}
        made = reading.form.command.make(self.context, **values)
        return [with_manner(one, added) for one in _listed(made)] if added and not isinstance(made, Retype) else made

    def _converse(self, next_offer: Callable[[], Offer | None], shown: Sequence[Choice] = ()) -> Iterator[Intent]:
        if self._pending() or (offer := next_offer()) is None or not offer.choices:
            return
        choices = [Choice(label, [value]) for label, value in offer.choices]
        if shown and self.context.world.root[SHORT_MENUS]:
            # The menu is not printed again, so its numbers must hold.
            choices = list({choice.label: choice for choice in (*shown, *choices)}.values())

        def resume(found: Match, text: str) -> Iterator[Intent]:
            yield from self._carry_out(lambda: found.values[0], f"{offer.words} {text}", ())
            yield from self._converse(next_offer, choices)

        self.question = Question(choices, resume)
        is_told = shown and self.context.world.root[SHORT_MENUS]
        yield self._mention(offer.prompt, offer.words, choices, len(shown) if is_told else None)

    def _choosing(self, attempts: Sequence[Choice]) -> Question:
        choices = [Choice(label, [value]) for label, value in attempts]
        return Question(choices, lambda one, text: self._carry_out(lambda: one.values[0], text, ()))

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
            yield from [Intent(made.after)] if made.after else ()
            yield from self._retype(made.text, expanding)
        else:
            self.context.last, self.context.slip = line, None
            yield Intent(_listed(made), line)

    def _clarify(self, unclear: Unclear) -> Intent:
        if unclear.choices:
            self.question = self._choosing(unclear.choices)
        return _failure(unclear.reason, unclear.choices)


def unreadable(text: str) -> Phrase | None:
    """Why a line is refused before it is looked at, if it is."""
    if len(text.rstrip("\r\n")) > LONGEST_LINE:
        return Parser.too_long(most=LONGEST_LINE)
    text = text.strip().replace("\t", " ")
    return Parser.not_text() if printable(text) != text or "\n" in text or "\ufffd" in text else None


def _listed(made: Any) -> Sequence[Event]:
    return [made] if isinstance(made, Event) else list(made)


def _failure(prompt: Phrase, choices: Sequence[Choice] = ()) -> Intent:
    return Intent(prompt=prompt, labels=[choice.label for choice in choices], understood=False)

"""From a reading to its attempts, by way of the questions that it raises and the choices that it offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any

from ..bus import Event
from ..narration import Message, Phrase
from ..narration.english import noun
from ..packs.naming.phrases import singulars
from ..script.awaited import needed_for, wanted_with
from ..systems.talk.small_talk import BRIEF, IDIOMS, SHORT_MENUS
from ..world import Character, Entity
from ..world.words import quote
from ..world.world import OUTCOME
from .command import Command, Made, Offer, Retype
from .context import Context
from .lexicon import label_of, lexicon
from .phrases import ADDED, RELATION, in_own_words, with_manner
from .pronouns import aliases_used, remember
from .questions import Intent, Question, failure
from .reading import Reading
from .slots import Choice, Doubt, Match, Unclear
from .tokens import STOPS, Span, words_of

_MOST_IN_SHORT = 5


class _Prompt(Message):
    """Packs know these as the parser's."""

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.name = f"parser.{attribute}"


class Filler(ABC):
    which = _Prompt("Choose which {words} you mean")
    choose = _Prompt("Choose what to {words}")
    choose_named = _Prompt("Choose the {what} for {words}")
    give = _Prompt("Type the {what} for {words}")
    choose_more = _Prompt("Choose what else to {words}, or go on")
    nothing = _Prompt("There is nothing here to {words}")
    nothing_named = _Prompt("There is no {what} to choose for {words}")
    in_short = _Prompt("You could {words} {choices:or}")
    numbered = _Prompt("{label} ({number})")

    def __init__(self, context: Context) -> None:
        self.context = context
        self.question: Question | None = None
        # The player's own words for the plain command that is being read in their place.
        self._as_typed = "", ""

    @abstractmethod
    def _retype(self, text: str, expanding: tuple[str, ...]) -> Iterator[Intent]: ...

    def _speaks_as_typed(self, command: Command) -> bool:
        """A stock verb stands for many, so what it says and asks has the player's word for it."""
        return command.category == "Everyday" and self.context.world[IDIOMS]

    def _is_for_someone(self, command: Command, choices: Sequence[Choice]) -> bool:
        """As "show badge" is for the one person here."""
        is_harmless = self._speaks_as_typed(command) and getattr(command.event, "right", "") is None
        return is_harmless and all(isinstance(choice.value[0], Character) for choice in choices)

    def _in_own_words(self, line: str) -> str:
        plain, own = self._as_typed
        return own + line[len(plain) :] if f"{line} ".startswith(f"{plain} ") else line

    def _is_over(self) -> bool:
        return self.context.world[OUTCOME] is not None and self.context.world[IDIOMS]

    def _pending(self) -> Offer | None:
        for command in self.context.grammar.questioners:
            if (offer := command.pending(self.context)) is not None:
                return offer
        return None

    def _begin(self, reading: Reading, span: Span, expanding: tuple[str, ...]) -> Iterator[Intent]:
        form, command = reading.form, reading.form.command
        is_alias = len(form.parts) == 1 and span.line.words[span.start] != command.keyword.lower()
        if span.end - span.start > 1 or form.is_phrasing or is_alias or command.syntax == ("",):
            return self._proceed(reading, expanding, typed=span.text)
        return self._alone(reading, span, expanding)

    def _alone(self, reading: Reading, span: Span, expanding: tuple[str, ...]) -> Iterator[Intent]:
        """The keyword and alias rule: alone, a keyword offers its choices, and an alias takes a default if it can."""
        form, command = reading.form, reading.form.command
        is_whole, is_keyword = len(form.parts) == 1, span.words[0] == command.keyword.lower()
        # A keyword that stands for other words was not typed alone.
        plain, own = map(str.lower, self._as_typed)
        is_keyword = is_keyword and (plain != span.words[0] or plain == own)
        only_offers = is_keyword and not (command.acts_alone and self.context.world[IDIOMS])
        try:
            default = None if only_offers or is_whole else command.default(self.context)
        except Unclear as unclear:
            yield self._clarify(unclear)
            return
        if default is not None:
            yield from self._carry_out(lambda: default, span.text, expanding)
            is_whole = True
        elif is_whole:
            yield from self._proceed(reading, expanding, typed=span.text)
        elif self._speaks_as_typed(command):
            self._as_typed = command.keyword.lower(), self._in_own_words(span.words[0])
        # In the middle of a chain, nobody is there to take up an offer.
        if not is_whole or (is_keyword and not self._is_over() and not set(span.line.keys[span.end :]) - STOPS):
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
        words = self._in_own_words(words) if self._speaks_as_typed(command) else words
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
        shown = list(enumerate(choices, 1))[known:][:_MOST_IN_SHORT]
        told = [self.numbered(label=_in_a_sentence(one), number=at) for at, one in shown]
        prompt = self.in_short(words=words, choices=told) if told and (known or not actor[BRIEF]) else None
        return Intent(prompt=prompt, labels=labels, is_listed=False)

    def _ask(self, question: Question, words: str) -> Intent:
        what = question.slot.what if question.slot else ""
        if not question.choices and not (question.slot and question.slot.is_open):
            return failure(self.nothing_named(what=what, words=quote(words)) if what else self.nothing(words=words))
        self.question = question
        message = self.choose if not what else self.choose_named if question.choices else self.give
        return failure(message(what=what, words=quote(words) if what else words), question.choices)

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
                    yield failure(self.which(words=quote(value.words)), choices)
                    return
        if not reading.is_whole and reading.missing:
            slot, named = command.slots[reading.missing[0]], _named(reading)
            if self.context.world[IDIOMS]:
                remember(self.context, reading.matches)
            choices = [Choice(label, [value]) for label, value in slot.choices(self.context) if value not in named]
            is_assumed = reading.missing[0] in command.assumed or (named and self._is_for_someone(command, choices))
            is_handed = (
                reading.missing[0] in ("holder", "recipient") and len(named) == 1 and isinstance(named[0], Entity)
            )
            if is_handed and len(wanted := wanted_with(named[0], self.context.scope)) == 1:
                choices, is_assumed = [Choice(label_of(wanted[0]), wanted)], True
            if not (choices or slot.is_open) and len(named) == 1 and isinstance(named[0], Entity):
                choices = [Choice(label_of(one), [one]) for one in needed_for(named[0], self.context.actor.inventory)]
            if len(choices) == 1 and is_assumed:
                yield from self._fill(reading, Match(choices[0].value), choices[0].label)
            else:
                words = form.line(reading.texts | _by_name(self.context, reading), words_of(typed))
                yield self._ask(Question(choices, partial(self._fill, reading), slot), words)
            return
        remember(self.context, reading.matches)
        self.context.called = aliases_used(reading) if self.context.world[IDIOMS] else {}
        values = [_swept(match, reading) if match.sweeping else match.values for match in reading.matches.values()]
        if not all(values):
            yield failure(self.nothing(words=command.keyword.lower()))
            return
        line = typed or form.line(reading.texts)
        line = self._in_own_words(line) if self._speaks_as_typed(command) else line
        yield from self._carry_out(partial(self._make, reading, values, line), line, expanding)
        if type(command).offer is not Command.offer:
            last = {name: one[-1] for name, one in zip(reading.matches, values, strict=True) if name in command.slots}
            yield from self._converse(partial(command.offer, self.context, **last))

    def _make(self, reading: Reading, values: list[Sequence[Any]], line: str) -> Made:
        """An attempt for each thing that was named."""
        context, command, events = self.context, reading.form.command, list[Event]()
        is_stock = self._speaks_as_typed(command) or (context.world[IDIOMS] and command.is_told_back)
        context.several = any(len(one) > 1 for one in values)
        if not (values or is_stock or command.implied):
            return command.make(context)
        for each in product(*values):
            given = dict(zip(reading.matches, each, strict=True))
            added = {name[1:]: given.pop(name) for name in reading.matches if name[0] == ADDED}
            implied = command.implied.get(line.lower()) or command.implied.get(reading.form.parts[0][0])
            if implied is not None and context.world[IDIOMS]:
                given |= implied
            if RELATION in reading.texts:
                added["relation"] = reading.texts[RELATION]
            if context.world[IDIOMS] and _is_one_of_several(words_of(reading.texts.get("item", "")), given.get("item")):
                added["number"] = 1
            if is_stock:
                added["wording"] = in_own_words(self._in_own_words(line), reading, each, context.actor)
            if isinstance(made := command.make(context, **given), Retype):
                return made
            events += [with_manner(one, added) for one in _listed(made)] if added else _listed(made)
        return events

    def _converse(self, next_offer: Callable[[], Offer | None], shown: Sequence[Choice] = ()) -> Iterator[Intent]:
        if self._is_over() or self._pending() or (offer := next_offer()) is None or not offer.choices:
            return
        choices = [Choice(label, [value]) for label, value in offer.choices]
        is_short = self.context.world[SHORT_MENUS]
        if shown and is_short:
            # The menu is not printed again, so its numbers must hold.
            choices = list({choice.label: choice for choice in (*shown, *choices)}.values())

        def resume(found: Match, text: str) -> Iterator[Intent]:
            yield from self._carry_out(lambda: found.values[0], f"{offer.words} {text}", ())
            yield from self._converse(next_offer, choices)

        self.question = Question(choices, resume)
        yield self._mention(offer.prompt, offer.words, choices, len(shown) if shown and is_short else None)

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
        return failure(unclear.reason, unclear.choices)


def _is_one_of_several(words: tuple[str, ...], thing: Any) -> bool:
    """As "a lime" or "lime" is of the limes, or of a bag of them."""
    if not (words and isinstance(thing, Entity)):
        return False
    _, *singles = singulars(lexicon(thing).name[-1])
    return (words[0] in ("a", "an", "one") and noun(thing).is_plural) or words[-1] in singles


def _by_name(context: Context, reading: Reading) -> dict[str, str]:
    """For a question that says them back: "the club" for "club"."""
    alone = {name: match.values[0] for name, match in reading.matches.items() if len(match.values) == 1}
    things = {name: one for name, one in alone.items() if isinstance(one, Entity) and one is not context.actor}
    return {name: noun(one).definite for name, one in things.items()} if context.world[IDIOMS] else {}


def _named(reading: Reading) -> list[Any]:
    return [value for match in reading.matches.values() if not match.sweeping for value in match.values]


def _swept(match: Match, reading: Reading) -> list[Any]:
    named = _named(reading)
    return [one for one in match.values if one not in named]


def _listed(made: Any) -> Sequence[Event]:
    return [made] if isinstance(made, Event) else list(made)


def _in_a_sentence(choice: Choice) -> str:
    thing = choice.value[0]
    return noun(thing).definite if isinstance(thing, Entity) and choice.label == noun(thing).bare else choice.label

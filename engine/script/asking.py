"""Reads a question, with the effects of each of its answers. They may put further questions, and so make a tree."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from ..bus import Attempt, Event
from ..systems.story.questions import ASKING, QUESTIONS, Answer, Question, in_hand, words_in
from ..systems.story.scopes import lasting
from ..world import Character, Effects, Roles
from ..world.reading import Invalid
from ..world.shapes import Flag, Form, Text, Whole, Word, expected
from ..world.words import key_of, quote, suggest
from .expressions import Compiled, Sentences, normal, prose
from .loops import Each
from .names import Names

StepsMaker = Callable[[Any, Names], Effects]


class PoseEvent(Attempt, frozen=True):
    """Put a question to a character. A pack writes "question"."""

    actor: Character
    question: str
    roles: dict[str, Any]


def read_question(raw: Any, names: Names, steps: StepsMaker) -> Question:
    if not isinstance(raw, dict):
        raise expected('a question, such as {"say": "Well?", "choices": {"Yes": "Good", "No": "A pity"}}', raw)
    reader = names.reader
    question: Question = Question()
    question.source = normal(raw)
    known: dict[str, Question] = names.world.root.definition.memo.setdefault(QUESTIONS, {})
    # By where it stands and not by its words, so that a save outlasts a rewording.
    path = "/".join((reader.defining.definition.path, *names.branch))
    unnamed = next(key for number in range(len(known) + 1) if (key := f"{path}#{number}") not in known)
    question.key = key_of(str(question.source.get("name", ""))) or unnamed
    if known.setdefault(question.key, question) is not question:
        raise Invalid(f"Another question is called {quote(question.key)}.")
    heard = names.plus({"text": False})
    form: Form[dict[str, Any]] = Form(
        dict,
        say=Compiled(prose, names),
        choices=Compiled(partial(_answers, steps, is_listed=True), heard),
        answers=Compiled(partial(_answers, steps, is_listed=False), heard),
        otherwise=Compiled(steps, heard),
        tries=Whole(1),
        else_=Compiled(steps, heard),
        again=Flag(),
        insists=Flag(),
        if_=Compiled(Sentences, names.steady()),
        name=Word(),
    )
    values = dict(form.read(raw, reader))
    values["answers"] = (*values.pop("choices", ()), *values.get("answers", ()))
    vars(question).update(values)
    if not {"choices", "answers", "otherwise"} & question.source.keys():
        raise Invalid('A question needs "choices", "answers" or "otherwise".')
    if "else" in question.source and "tries" not in question.source:
        raise Invalid('"else" is for when the "tries" run out. For any other answer, write "otherwise".')
    if question.tries and question.otherwise is None:
        question.otherwise = steps([], heard)
    said = [" ".join(words_in(wording)) for one in question.answers if not one.each for wording in one.wordings]
    if (twice := next((one for one in said if said.count(one) > 1), None)) is not None:
        raise Invalid(f"{quote(twice)} would mean two answers.")
    return question


def _answers(steps: StepsMaker, raw: Any, names: Names, *, is_listed: bool) -> list[Answer]:
    if not isinstance(raw, dict) or not raw:
        raise expected('answers with their effects, as in {"Yes": "Good"}', raw)
    found = (
        names.reader.child(Compiled(partial(_answer, steps, label, is_listed), names), raw[label], label)
        for label in raw
    )
    return [one for one in found if one is not None]


def _answer(steps: StepsMaker, label: str, is_listed: bool, raw: Any, names: Names) -> Answer:
    wordings = tuple(filter(None, (one.strip() for one in Text().read(label, names.reader).split("|"))))
    if not wordings:
        raise Invalid("An answer needs some words.")
    names = names.plus({})
    names.branch += (key_of(wordings[0]),)
    # With an "else", the "if" chooses between effects, and the answer is always there.
    keys = {key_of(key): key for key in raw} if isinstance(raw, dict) else {}
    own = {keys[key]: raw[keys[key]] for key in ("once", "last", "each", *["if"] * ("else" not in keys)) if key in keys}
    rest = {key: value for key, value in raw.items() if key not in own} if keys else raw
    many = (
        names.reader.child(Compiled(Each, names.steady()), own.pop(keys["each"]), keys["each"])
        if "each" in keys
        else None
    )
    if many is not None:
        names = many.names
    form: Form[dict[str, Any]] = Form(dict, if_=Compiled(Sentences, names.steady()), once=Flag(), last=Flag())
    return Answer(
        wordings,
        is_listed,
        steps(rest, names) if rest else None,
        label=prose(wordings[0], names) if "{" in wordings[0] else None,
        each=many.roles if many else None,
        **form.read(own, names.reader),
    )


def posing(raw: Any, names: Names, steps: StepsMaker) -> Callable[[Roles], Iterable[Event]]:
    key, known = (
        key_of(raw) if isinstance(raw, str) else read_question(raw, names, steps).key,
        names.world.root.definition.memo,
    )

    def confirm() -> None:
        if key not in known.get(QUESTIONS, ()):
            raise Invalid(f"No question is called {quote(raw)}.{suggest(key, known.get(QUESTIONS, ()))}")

    names.reader.last(confirm)

    def events(roles: Roles) -> Iterator[Event]:
        if isinstance(actor := roles.get("actor"), Character):
            yield PoseEvent(actor, key, lasting(roles))
            # Its "if" may not hold, or it may have no answers left.
            if (asked := in_hand(actor)) is not None and asked.question.key == key:
                roles[ASKING].append(actor)

    return events

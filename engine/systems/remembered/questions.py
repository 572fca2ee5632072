"""A question that is open, and an answer that was for once only, are known again by their words and effects."""

from msgspec.structs import replace

from ...world import Entity
from ...world.definition import Definition
from ...world.parts import Follow, Part, Parts
from ...world.words import fold, quote
from ..story.questions import GIVEN, PENDING, QUESTIONS, Question

# Between a question's key and an answer's label.
_THEN = "\n"


def _asked(world: Definition) -> dict[str, Question]:
    """Only the world's own definition holds them."""
    return world.memo.get(QUESTIONS, {})  # type: ignore[no-any-return]


def _questions(world: Definition) -> dict[str, Part]:
    found = {}
    for key, question in _asked(world).items():
        labels, words = [one.wordings[0] for one in question.answers], question.say and question.say.source
        label = f"the question {quote(words)}" if isinstance(words, str) else "a question"
        where = key.rpartition("#")[0]
        signs = (question.source, words, *([where, one] for one in labels))
        found[key] = Part.of(label, [question.source.get("name", "")], *signs)
    return found


def _carry_questions(character: Entity, follow: Follow) -> None:
    followed = ((one, follow(character.world.root, one.key)) for one in character[PENDING])
    character[PENDING] = tuple(replace(one, key=key) for one, key in followed if key is not None)


def _answers(world: Definition) -> dict[str, Part]:
    found = {}
    for key, question in _asked(world).items():
        where = key.rpartition("#")[0] or key
        for answer in (one for one in question.answers if one.once):
            named, label = ([where, one] for one in answer.wordings), answer.wordings[0]
            signs = (*named, answer.do and [where, answer.do], question.say and [question.say, label])
            found[f"{key}{_THEN}{fold(label)}"] = Part.of(f"the answer {quote(label)}", (), *signs)
    return found


def _carry_answers(character: Entity, follow: Follow) -> None:
    given = set()
    for asker, question, label in character[GIVEN]:
        old = f"{question}{_THEN}{label}"
        question, _, label = (follow(character.world.root, old) or old).partition(_THEN)
        given.add((asker, question, label))
    character[GIVEN] = frozenset(given)


QUESTION_PARTS = Parts("questions", _questions, _carry_questions)
ANSWER_PARTS = Parts("answers", _answers, _carry_answers)

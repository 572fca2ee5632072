"""The key `asks`: a question that belongs to a person, a thing or a place."""

from typing import Any

from ..systems.story.questions import ASKERS, Question
from ..world import PHYSICAL, Entity, Field
from ..world.reading import Reader
from ..world.references import Do, If, Say
from ..world.shapes import Flag, Schema, Shape, Text, Whole
from .asking import read_question
from .effects import Steps
from .names import Names

QUESTION_KEYS: dict[str, tuple[str, Schema]] = {
    "say": ("The words that put it.", Say().schema()),
    "choices": ('Listed answers, each with its effects, and perhaps "if", "once" or "last".', {"type": "object"}),
    "answers": ('The same, but not listed. Other wordings follow a bar, as in "man|human".', {"type": "object"}),
    "otherwise": ('What any other answer does. It is "text".', Do().schema()),
    "tries": ("How many other answers end it.", Whole(1).schema()),
    "else": ('What the last of those does, in place of "otherwise".', Do().schema()),
    "again": ('It comes back after each answer, until one that is "last".', Flag().schema()),
    "insists": ("Nothing else can be done until it is answered.", Flag().schema()),
    "if": ("It is put only if this holds.", If().schema()),
    "name": ('What {"question": NAME} and saves know it by.', Text().schema()),
}


class _Standing(Shape[Question]):
    def read(self, raw: Any, reader: Reader) -> Question:
        question = read_question(raw, Names(reader, {}), Steps)
        reader.world.scripts.setdefault((question.sort, repr(question.source)), question)
        if reader.memo.setdefault(self, question) is question:
            reader.last(lambda: _list_askers(reader.world.root))
        return question

    def schema(self) -> Schema:
        properties = {key: {"description": doc, **schema} for key, (doc, schema) in QUESTION_KEYS.items()}
        return {"type": "object", "properties": properties, "additionalProperties": False}


def _list_askers(root: Entity) -> None:
    sorts = (one for section in PHYSICAL for one in root.world.section(section))
    root.definition.memo[ASKERS] = [(one[ASKS], one.definition.base) for one in sorts if one[ASKS] is not None]


ASKS: Field[Question | None] = Field(
    "asks", None, _Standing(), "A question that it puts when greeted, examined or arrived at.", on=PHYSICAL
)

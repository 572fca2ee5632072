"""A topic that is for once only is known again by any of its names, its words or its effects."""

from ...world import Entity
from ...world.definition import Definition
from ...world.parts import Follow, Part, Parts
from ...world.words import key_of, quote
from ..talk.topics import ASKED, TOPICS, title_of


def _names(key: str) -> list[str]:
    return [key_of(name).removeprefix("the ") for name in key.split("|")]


def _listing(person: Definition) -> dict[str, Part]:
    return {
        title_of(key): Part.of(f"the topic {quote(title_of(key))}", _names(key), topic.say, topic.do)
        for key, topic in person.values.get(TOPICS.key, {}).items()
    }


def _carry(person: Entity, follow: Follow) -> None:
    person[ASKED] = frozenset((asker, follow(person, title) or title) for asker, title in person[ASKED])


TOPIC_PARTS = Parts("topics", _listing, _carry)

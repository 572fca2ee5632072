"""How speech is shown."""

from ...narration import Message, Phrase
from ...world import Entity, Prose


class Speech:
    says = Message('{person} [say], "{words:sentence}"')
    says_of = Message('That puts {person} in mind of {subject}. "{words:sentence}"')
    said = Message('{person} [have] nothing to add to what {person:they} said before: "{words:sentence}"')

    @classmethod
    def recalled(cls, prose: Prose, person: Entity, actor: Entity) -> Phrase:
        told = cls.of(prose, person, actor)
        return cls.said(**told.values) if told.name == cls.says.name else told

    @classmethod
    def of(cls, prose: Prose, person: Entity, actor: Entity, subject: str = "") -> Phrase:
        """Prose that has quotation marks of its own is shown as it is."""
        roles = {"self": person, "actor": actor}
        words = Phrase(prose.template(roles), roles)
        if not words.template or set(words.template) & set('"“'):
            return words
        return (cls.says_of if subject else cls.says)(subject=subject, person=person, words=words)

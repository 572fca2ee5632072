"""How speech is shown."""

from ...narration import Message, Phrase
from ...world import Entity, Prose


class Speech:
    says = Message('{person} [say], "{words:sentence}"')

    @classmethod
    def of(cls, prose: Prose, person: Entity, actor: Entity) -> Phrase:
        """Prose that has quotation marks of its own is shown as it is."""
        roles = {"self": person, "actor": actor}
        words = Phrase(prose.template(roles), roles)
        return words if not words.template or set(words.template) & set('"“') else cls.says(person=person, words=words)

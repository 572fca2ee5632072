"""The characters that exist, by name."""

from .character import Character
from .words import key_of, quote, suggest


class Cast:
    def __init__(self) -> None:
        self._called: dict[str, dict[Character, None]] = {}
        self._keys: dict[Character, set[str]] = {}
        # Filed only when a name is asked for, since most games never ask.
        self._unfiled: dict[Character, None] = {}

    def note(self, character: Character) -> None:
        """It has come, gone or been renamed."""
        for key in self._keys.pop(character, ()):
            del self._called[key][character]
        if character.exists:
            self._unfiled[character] = None
        else:
            self._unfiled.pop(character, None)

    def find(self, name: str) -> Character | None:
        """In any letter case. A pack's own key comes before a name to show, and then the first made."""
        for character in self._unfiled:
            is_first = character.definition.entity is character or "name" not in character.own
            keys = self._keys[character] = {key_of(character.name), *[character.definition.key] * is_first}
            for key in keys:
                self._called.setdefault(key, {})[character] = None
        self._unfiled.clear()
        key = key_of(name)
        return min(self._called.get(key, ()), key=lambda one: (one.definition.key != key, one.serial), default=None)

    def __getitem__(self, who: str | Character) -> Character:
        """Raises `ValueError` if nobody has that name."""
        if isinstance(who, Character):
            return who
        if (found := self.find(who)) is None:
            raise ValueError(f"No character is called {quote(who)}.{suggest(who, (one.name for one in self._keys))}")
        return found

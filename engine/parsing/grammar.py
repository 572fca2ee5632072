"""Every command's forms, indexed by their first word."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from ..world.words import fold
from .command import Command
from .slots import Verbatim

# A slot's name, or the words that may stand at that place, the usual one first.
Part = str | tuple[str, ...]
BEFORE_A_NOUN = frozenset(("the", "a", "my"))


class Form:
    __slots__ = ("_fixed", "command", "is_a_last_resort", "is_greedy", "is_phrasing", "parts", "slots")

    def __init__(self, command: Command, parts: tuple[Part, ...], is_phrasing: bool) -> None:
        self.command, self.parts, self.is_phrasing = command, parts, is_phrasing
        self.slots = [part for part in parts if isinstance(part, str)]
        slots = [command.slots[name] for name in self.slots if name in command.slots]
        self.is_greedy = bool(slots) and isinstance(slots[-1], Verbatim) and isinstance(parts[-1], str)
        self.is_a_last_resort = is_phrasing and any(slot.is_a_last_resort for slot in slots)
        self._fixed = [part for part in parts[1:] if not isinstance(part, str)]

    def could_be_whole(self, words: tuple[str, ...]) -> bool:
        """A quick test: there are enough words, none is left over, and its own are among them."""
        size = len(self.parts)
        is_enough = size <= len(words) and (self.slots or size >= sum(one not in BEFORE_A_NOUN for one in words))
        return bool(is_enough) and all(any(word in words for word in part) for part in self._fixed)

    def line(self, texts: Mapping[str, str], preferred: tuple[str, ...] = ()) -> str:
        """The command as it would be typed, up to the first slot that has no text."""
        words = []
        for part in self.parts:
            if isinstance(part, str) and part not in texts:
                break
            words.append(
                texts[part] if isinstance(part, str) else next((one for one in preferred if one in part), part[0])
            )
        return " ".join(words).replace(" ,", ",")


@lru_cache(maxsize=2048)
def _parts(pattern: str) -> tuple[Part, ...]:
    return tuple(word[1:-1] if word[0] == "{" else tuple(fold(word).split("|")) for word in pattern.split())


def forms_of(command: Command) -> Iterator[Form]:
    names = (command.keyword, *command.aliases)
    verbs = tuple(fold(word) for word in names if " " not in word)
    long_aliases = [f"{alias} {pattern}" for alias in names if " " in alias for pattern in command.syntax]
    forms = [Form(command, (verbs, *_parts(pattern)), False) for pattern in command.syntax if verbs]
    for form in (*forms, *(Form(command, _parts(pattern), True) for pattern in (*command.phrasings, *long_aliases))):
        if unknown := [slot for slot in form.slots if slot not in command.slots]:
            known = ", ".join(f"{{{slot}}}" for slot in command.slots) or "none"
            raise ValueError(f"{command.keyword} has no slot {{{unknown[0]}}}: it has {known}.")
        if form.parts:
            yield form


class Grammar:
    def __init__(self, commands: Iterable[Command], own: Mapping[Command, set[str]] | None = None) -> None:
        """`own` has the words and phrasings that authors' packs gave to each command."""
        self.commands = sorted(commands, key=lambda command: command.keyword)
        self.forms = {command: list(forms_of(command)) for command in self.commands}
        self.by_word: dict[str, list[Form]] = {}
        # Forms that begin with a slot, such as a bare direction.
        self.verbless: list[Form] = []
        for form in sorted(
            (form for forms in self.forms.values() for form in forms), key=lambda form: form.is_phrasing
        ):
            first = form.parts[0]
            if isinstance(first, str):
                self.verbless.append(form)
            else:
                for word in first:
                    self.by_word.setdefault(word, []).append(form)
        self.verbless.sort(key=lambda form: form.is_a_last_resort)
        self.fitting = lru_cache(maxsize=256)(self._fitting)
        # The slots that are a whole command by themselves.
        self.lone = [
            form.command.slots[form.slots[0]]
            for form in self.verbless
            if len(form.parts) == 1 and not form.is_a_last_resort
        ]
        # The forms that authors' packs gave, by their first word. They are tried before any other.
        self.own: dict[str, list[Form]] = {}
        for command, given in (own or {}).items():
            verbs, patterns = set(map(fold, given)), set(map(_parts, given))
            for form in self.forms.get(command, ()):
                for word in () if isinstance(form.parts[0], str) else form.parts[0]:
                    if form.parts in patterns if form.is_phrasing else word in verbs:
                        self.own.setdefault(word, []).append(form)
        # The words that are a whole command in just one way, whatever the world holds.
        alone = {word: [form for form in forms if len(form.parts) == 1] for word, forms in self.by_word.items()}
        self.bare = {word: forms[0] for word, forms in alone.items() if len(forms) == 1 and word not in self.own}
        self.by_verb = {fold(alias): command for command in self.commands for alias in command.aliases}
        self.by_verb |= {fold(command.keyword): command for command in self.commands}
        self.greedy = {
            word
            for word, forms in self.by_word.items()
            if any(form.command.greedy for form in self.own.get(word, forms))
        }
        self.questioners = [one for one in self.commands if type(one).pending is not Command.pending]
        self.overhearers = [one for one in self.commands if type(one).overhears is not Command.overhears]

    def _fitting(self, words: tuple[str, ...]) -> list[Form]:
        """The forms that these words could be the whole of."""
        return [form for form in self.by_word.get(words[0], self.verbless) if form.could_be_whole(words)]

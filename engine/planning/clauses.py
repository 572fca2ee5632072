"""A pack's conditions and effects, taken apart by their source and compiled again piece by piece."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from ..bus import Action
from ..packs.loading import Loaded
from ..script.arguments import roles_of
from ..script.effects import Steps
from ..script.expressions import Expression
from ..script.names import CHANCE, Names
from ..script.rules import Trigger
from ..world import Effects, Formula, Roles
from ..world.words import key_of

T = TypeVar("T")

_WORD = re.compile(r"\w[\w'’-]*")
_QUOTED = r"(?<!\w)'([^']*)'(?!\w)"
_MARK = re.compile(rf"{_QUOTED}|[()]|\b(?:and|or|where)\b|[<>!=]=|[<>=]", re.IGNORECASE)
_LITERAL = re.compile(rf"{_QUOTED}|(?<![\w.])(\d+)\b|(?:\bis|=) +(?!not\b)(\w+(?: \w+)*)")
_DICE = re.compile(r"\b(?:chance|roll)\b")
_COMPARISONS = ("=", "==", "!=", "<", "<=", ">", ">=")
_LONGEST_NAME = 5
# Words that every script has, and so link none to another.
_IDLE = frozenset(("actor", "self", "place", "is", "are", "not", "no", "and", "or", "has", "in", "on", "the", "true"))


def runs_of(sentence: str, longest: int = _LONGEST_NAME) -> Iterator[str]:
    """Every run of words that could be a name."""
    words = _WORD.findall(sentence)
    for start in range(len(words)):
        for end in range(start + 1, min(len(words), start + longest) + 1):
            yield " ".join(words[start:end]).rstrip("'")


def words_in(source: Any) -> frozenset[str]:
    """The names that a script's source may hold, its keys included."""
    if isinstance(source, dict):
        source = [*source, *(value for key, value in source.items() if key != "say")]
    if isinstance(source, list | tuple):
        return frozenset().union(*map(words_in, source))
    return frozenset(runs_of(key_of(str(source)))) - _IDLE


class Clause:
    """A sentence, or `parts` that are joined by "and" or "or", or one part under "not"."""

    def __init__(
        self, joiner: str = "", parts: "tuple[Clause, ...]" = (), text: str = "", formula: Formula | None = None
    ) -> None:
        self.joiner, self.parts, self.text, self._formula = joiner, parts, key_of(text), formula
        self.words: frozenset[str] = words_in(self.text).union(*(part.words for part in parts))
        # What a player might have to type for it to hold: a password, a number.
        typed = ["".join(groups) for groups in _LITERAL.findall(self.text)]
        self.literals: list[str] = [*typed, *(one for part in parts for one in part.literals)]
        # The two sides of a comparison.
        self.sides: tuple[Formula, ...] = ()
        self.is_dicey = bool(_DICE.search(self.text))

    def __repr__(self) -> str:
        return self.text or f"{self.joiner}{list(self.parts)}"

    def leaves(self) -> Iterator["Clause"]:
        yield from (leaf for part in self.parts for leaf in part.leaves()) if self.parts else (self,)

    def needs_all(self, truth: bool) -> bool:
        return (self.joiner == "and") == truth

    def gap(self, roles: Roles, truth: bool) -> float:
        """0 if it is as wanted; else more for a number that is farther off. Chance is taken to be kind."""
        if self.joiner == "not":
            return self.parts[0].gap(roles, not truth)
        if self.joiner:
            gaps = [part.gap(roles, truth) for part in self.parts]
            return sum(gaps) if self.needs_all(truth) else min(gaps, default=1)
        if self._formula is None or self.is_dicey or bool(self._formula.value(roles)) == truth:
            return 0
        values = [side.value(roles) or 0 for side in self.sides]
        is_measured = values and all(type(value) in (int, float) for value in values)
        return 1 + (abs(values[0] - values[1]) if is_measured else 0)


class Compiler:
    """`roles` are those of the script that the source was part of."""

    def __init__(self, loaded: Loaded) -> None:
        self._reader, self._source = loaded.reader, loaded.packs[-1].sources[0]
        self._clauses: dict[object, Clause] = {}
        self.tags, self._manner = loaded.reader.tags, Names(loaded.reader, {}).manner_roles()

    def roles_of(self, triggers: Sequence[Trigger]) -> dict[str, bool]:
        manner = self._manner if any(issubclass(one.kind, Action) for one in triggers) else {}
        return manner | {role: sure for one in triggers for role, sure in roles_of(one.kind).items()}

    def clause(self, source: Any, roles: Mapping[str, bool]) -> Clause:
        key = repr(source), tuple(roles)
        if key not in self._clauses:
            if isinstance(source, list):
                self._clauses[key] = Clause("and", tuple(self.clause(part, roles) for part in source))
            else:
                self._clauses[key] = self._sentence(source.strip(), roles) or Clause()
        return self._clauses[key]

    def effects(self, steps: Sequence[Any], roles: Mapping[str, bool]) -> Effects | None:
        return self._compiled(Steps, list(steps), roles)

    def _sentence(self, text: str, roles: Mapping[str, bool]) -> Clause | None:
        """A cut that leaves a part which does not compile went through a name, and is not made."""
        if (whole := self._compiled(Expression, text, roles)) is None:
            return None
        cuts = [(word, parts) for word in ("or", "and") if len(parts := _cut(text, (word,))) > 1]
        cuts += [("not", [text[4:]])] * text.lower().startswith("not ")
        cuts += [("and", [text[1:-1]])] * (text[0] + text[-1] == "()")
        for joiner, texts in cuts:
            clauses = [one for part in texts if (one := self._sentence(part.strip(), roles))]
            if len(clauses) == len(texts):
                return Clause(joiner, tuple(clauses))
        clause = Clause(text=text, formula=whole)
        sides = [self._compiled(Expression, side, roles) for side in _cut(text, _COMPARISONS)]
        if len(sides) == 2 and sides[0] and sides[1]:
            clause.sides = sides[0], sides[1]
        return clause

    def _compiled(self, kind: Callable[[Any, Names], T], raw: Any, roles: Mapping[str, bool]) -> T | None:
        reader, made = self._reader, list[T]()
        warnings = len(reader.warnings)

        def compile_it() -> None:
            made.append(kind(raw, Names(reader, {**roles, CHANCE: False})))

        reader.tasks.append((compile_it, self._source, (), reader.world.root))
        while reader.run_task():
            pass
        is_sound = not reader.faults
        del reader.faults[:], reader.warnings[warnings:]
        return made[0] if made and is_sound else None


def _cut(text: str, marks: tuple[str, ...]) -> list[str]:
    """At each of these marks that is outside all brackets and quotes, and before any "where"."""
    parts, depth, start = [], 0, 0
    for found in _MARK.finditer(text):
        depth += (found[0] == "(") - (found[0] == ")")
        if not depth and found[0].lower() == "where":
            break
        if not depth and found[0].lower() in marks:
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]

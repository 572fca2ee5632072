"""The slow, careful reading of JSON that has faults: says what is wrong in an author's words, and reads on."""

import json
import re
import unicodedata
from contextlib import suppress
from typing import Any, NoReturn

import msgspec

from .faults import Fault, PackError
from .json_locator import Locator
from .source import Source

MAX_DEPTH = 64
MAX_SYNTAX_FAULTS = 100
# The closing quote is optional, so that an unclosed string costs one pass over its line.
STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'

_CLOSERS = {"{": "}", "[": "]"}
_CURLY = "“”„‘’«»"
_SPACE = re.compile(r"[ \t\n\r]*")
_STRING = re.compile(STRING)
_TOKEN = re.compile(rf"{STRING}|[\[\]{{}}]|[^\s\"\[\]{{}}]+")
_WORD = re.compile(r'[^\s,:=;"\[\]{}]+(?: +[^\W\d][^\s,:=;"\[\]{}]*)*')
_STARTS_VALUE = re.compile(rf"[\"'{_CURLY}\[{{\d-]|(?:true|false|null)\b|\w+\s*:")
_MISQUOTED = re.compile(rf"['{_CURLY}][^\n]*?['\"{_CURLY}](?=\s*(?:[,:\]}}]|$))", re.MULTILINE)
_CURLY_END = re.compile(r'"[^"\n]*?([“”])(?=\s*(?:[:\]}]|,\s*"|,?\s*$))', re.MULTILINE)
_ESCAPE = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\u[0-9a-fA-F]{4}|\\.?|[\x00-\x1f]")
_SPELLINGS = {"true": "true", "false": "false", "null": "null", "none": "null", "nil": "null", "undefined": "null"}


def parse_carefully(text: str, name: str) -> Source:
    """Reads JSON whose comments and trailing commas are blanked out."""
    return _Parser(text, name).parse()


def refuse_depth(text: str, name: str) -> None:
    """Raises PackError at the first bracket that is nested too deep, if there is one."""
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in _CLOSERS) - (token[0] in ("}", "]"))
        if depth > MAX_DEPTH:
            place = Locator(text[: token.end()]).place(token.start())
            raise PackError([Fault(name, *place, _TOO_DEEP)])


_TOO_DEEP = f"This is nested more than {MAX_DEPTH} levels deep. Check for brackets that are never closed."


def _without_duplicates(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise ValueError("duplicate key")
    return members


_DECODER = json.JSONDecoder(object_pairs_hook=_without_duplicates)


def _shown(text: str) -> str:
    short = text if len(text) <= 40 else text[:40] + "..."
    return "".join(char if char.isprintable() else "?" for char in short)


class _Parser:
    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name
        self.at = 0
        self.locator = Locator(text)
        self.faults: list[Fault] = []
        self.syntax_faults = 0
        self.data_is_plain = True

    def parse(self) -> Source:
        if not self.peek():
            self.stop(0, 'This file is empty. Write at least "{}".')
        data = self.value(1)
        if extra := self.peek():
            if extra == ":":
                self.stop(0, 'The file must begin with "{" and end with "}".')
            line = self.locator.place(len(self.text[: self.at].rstrip()) - 1)[0]
            self.stop(
                self.at,
                f'The data ends on line {line}, but more follows. Remove this, or look for a "}}" too many before it.',
            )
        if not self.data_is_plain:
            raise PackError(self.faults)
        return Source(self.name, data, self.locator, tuple(self.faults))

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while True:
            if space := _SPACE.match(self.text, self.at):
                self.at = space.end()
            char = self.text[self.at : self.at + 1]
            if self.text.startswith("/*", self.at):
                self.stop(self.at, 'This comment is never closed. End it with "*/".')
            if char == "#":
                self.report(self.at, 'A comment begins with "//", not "#".')
                end = self.text.find("\n", self.at)
                self.at = end if end >= 0 else len(self.text)
            elif char and not char.isprintable():
                called = unicodedata.name(char, "control character").lower()
                self.report(self.at, f"There is an invisible character here (U+{ord(char):04X}, {called}). Delete it.")
                self.at += 1
            else:
                return char

    def value(self, depth: int) -> Any:
        char = self.peek()
        if char not in _CLOSERS:
            return self.quoted() if char and char in "\"'" + _CURLY else self.word()
        if depth > MAX_DEPTH:
            self.stop(self.at, _TOO_DEEP)
        # Sound parts are read at full speed, so only the way down to each fault is walked by hand.
        with suppress(ValueError, RecursionError, msgspec.DecodeError):
            end = _DECODER.raw_decode(self.text, self.at)[1]
            data = msgspec.json.decode(self.text[self.at : end])
            self.at = end
            return data
        return self.container(depth)

    def container(self, depth: int) -> Any:
        start = self.at
        closer = _CLOSERS[self.text[start]]
        members: dict[str, Any] = {}
        first_seen: dict[str, int] = {}
        items: list[Any] = []
        self.at += 1
        while (char := self.peek()) != closer:
            if char in ("", "}", "]"):
                self.unclosed(start)
            if char == ",":
                self.report(self.at, "There is a comma too many here. Remove it.")
                self.at += 1
                continue
            if closer == "}":
                key = self.key(first_seen, start)
                members[key] = self.value(depth + 1)
            else:
                items.append(self.value(depth + 1))
            self.separator(start)
        self.at += 1
        return members if closer == "}" else items

    def key(self, first_seen: dict[str, int], opener: int) -> str:
        start = self.at
        if self.text[start] in "\"'" + _CURLY:
            key = self.quoted()
        elif word := _WORD.match(self.text, start):
            key, self.at = word[0], word.end()
            self.report(start, f'A key needs double quotes. Write "{_shown(key)}".')
        else:
            self.stop(start, f'A key in double quotes is expected here, not "{self.text[start]}".')
        if first_seen.setdefault(key, start) != start:
            line = self.locator.place(first_seen[key])[0]
            self.note(start, f'The key "{_shown(key)}" is already used on line {line}. Merge the two, or rename one.')
        end, char = self.at, self.peek()
        if not char:
            self.unclosed(opener)
        if char in ",}":
            self.stop(start, f'"{_shown(key)}" has no value. Add a colon and a value, or use [ ] for a list.')
        if char != ":":
            self.report(end, f'A colon is missing after the key "{_shown(key)}".')
        self.at += char in ":=;"
        return key

    def separator(self, opener: int) -> None:
        end, char = self.at, self.peek()
        if char == ";":
            self.report(self.at, "Entries are separated by commas. Replace this semicolon.")
        if char in (",", ";"):
            self.at += 1
        elif char == ":" and self.text[opener] == "[":
            line = self.locator.place(opener)[0]
            self.stop(self.at, f'A list cannot hold keys. Close the "[" of line {line} before this key, or use {{ }}.')
        elif char == ":":
            self.stop(self.at, 'This colon follows a value. Look for a missing value, quote or "{" before it.')
        elif char in ("", "}", "]"):
            return
        elif self.text[end - 1] == '"' and self.at == end and char not in '"{[':
            self.stop(end - 1, 'This quote ends the text early. Write \\" inside text, or close the text before it.')
        elif _STARTS_VALUE.match(self.text, self.at):
            self.report(end, "A comma is missing here. Add one before the next entry.", data_is_plain=True)
        else:
            self.stop(self.at, f'A comma or "{_CLOSERS[self.text[opener]]}" is expected here, not "{char}".')

    def quoted(self) -> str:
        start = self.at
        string = _STRING.match(self.text, start)
        if not string:
            kind = "single" if self.text[start] == "'" else "curly"
            self.report(start, f'JSON does not allow {kind} quotes around text. Use straight double quotes (").')
            if not (misquoted := _MISQUOTED.match(self.text, start)):
                raise PackError(self.faults)
            self.at = misquoted.end()
            return misquoted[0][1:-1]
        self.at = string.end()
        try:
            text = msgspec.json.decode(string[0], type=str)
        except msgspec.DecodeError:
            text = None
        runs_on = self.text[self.at : self.at + 1].isalnum()
        if (text is None or runs_on) and (curly := _CURLY_END.match(self.text, start, self.at + 1)):
            self.report(curly.start(1), 'A curly quote cannot end text. Use a straight double quote (").')
            self.at = curly.end()
            return curly[0][1:-1]
        if text is None:
            self.explain_string(string)
        return string[0][1:-1] if text is None else text

    def explain_string(self, string: re.Match[str]) -> None:
        if not _ESCAPE.sub("", string[0][1:]).endswith('"'):
            self.stop(
                string.start(), 'This text has no closing quote on its line. Add ", or write a line break as \\n.'
            )
        for escape in _ESCAPE.finditer(self.text, *string.span()):
            try:
                msgspec.json.decode(f'"{escape[0]}"')
            except msgspec.DecodeError:
                if escape[0][0] != "\\":
                    message = f"Text cannot hold a tab or control character. Write {json.dumps(escape[0])[1:-1]}."
                elif len(escape[0]) > 2:
                    message = f'"{_shown(escape[0])}" is only half of a character. Type the character itself.'
                else:
                    message = f'"{_shown(escape[0])}" is not an escape. Remove the backslash, or double it to show one.'
                self.report(escape.start(), message)
                return

    def word(self) -> Any:
        start = self.at
        match = _WORD.match(self.text, start)
        if not match:
            self.stop(start, "A value is missing here." if self.peek() else "The file ends where a value is expected.")
        word, self.at = match[0], match.end()
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(word)
        if word.startswith("```"):
            self.stop(start, "This is a Markdown code fence. Remove each line that begins with ```.")
        if word.lower().lstrip("+-") in ("nan", "inf", "infinity"):
            message = f"{word} is not a number that JSON allows. Write an ordinary number."
        elif word.lower() in _SPELLINGS:
            message = f"JSON spells {word} as {_SPELLINGS[word.lower()]}."
        elif re.fullmatch(r"-?[1-9]\d*(?:\.\d+)?(?:[eE][-+]?\d+)?", word, re.ASCII):
            message = "This number is too large."
        elif re.fullmatch(r"[-+.\d_]*\d\.?", word[:100]):
            message = f"{_shown(word)} is not a JSON number. Write numbers like 7, -7 or 0.5."
        else:
            message = f'Text needs double quotes. Write "{_shown(word)}".'
        self.report(start, message)
        return None

    def unclosed(self, opener: int) -> NoReturn:
        found = self.peek()
        if found:
            line = self.locator.place(opener)[0]
            bracket = self.text[opener]
            self.stop(self.at, f'The "{bracket}" of line {line} needs its "{_CLOSERS[bracket]}" before this "{found}".')
        opener, before = self.outdented() or (opener, None)
        where = "at the end of the file" if before is None else f"before line {before}"
        bracket = self.text[opener]
        self.stop(opener, f'This "{bracket}" is never closed. Add "{_CLOSERS[bracket]}", probably {where}.')

    def outdented(self) -> tuple[int, int] | None:
        """The first bracket that the indentation shows as closed while it is still open, and the line that shows it.

        Counting alone would always blame the file's first bracket, since each later closer is taken by the wrong one.
        """
        if not re.search(r"\n[ \t]+\S", self.text):
            return None
        opened: list[tuple[int, int]] = []
        line = indent = 0
        for token in _TOKEN.finditer(self.text):
            token_line, column = self.locator.place(token.start())
            closes = token[0] in ("}", "]")
            if token_line != line:
                line, indent = token_line, column
                if len(opened) > 1 and indent + closes <= opened[-1][1]:
                    return opened[-1][0], line
            if token[0] in _CLOSERS:
                opened.append((token.start(), indent))
            elif closes and opened:
                opened.pop()
        return None

    def note(self, offset: int, message: str) -> None:
        self.faults.append(Fault(self.name, *self.locator.place(offset), message))

    def report(self, offset: int, message: str, *, data_is_plain: bool = False) -> None:
        self.note(offset, message)
        self.data_is_plain &= data_is_plain
        self.syntax_faults += 1
        if self.syntax_faults == MAX_SYNTAX_FAULTS:
            self.stop(offset, f"Reading stopped after {MAX_SYNTAX_FAULTS} faults. Mend these, then check again.")

    def stop(self, offset: int, message: str) -> NoReturn:
        self.note(offset, message)
        raise PackError(self.faults)

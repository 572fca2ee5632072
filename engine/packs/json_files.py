"""Reads a JSON file as people write it, with comments and trailing commas."""

import re
from itertools import accumulate
from pathlib import Path

import msgspec

from .decoding import read_text
from .json_locator import Locator
from .json_syntax import MAX_DEPTH, STRING, parse_carefully, refuse_depth
from .source import Source

# All up to the next comment is taken in one match, so that a file's strings cost no call each.
_COMMENT = re.compile(rf'((?:[^"/]++|{STRING}|/(?![/*]))*+)(//[^\n]*|/\*(?s:.*?)(?:\*/|\Z)|\Z)')
# A comma that follows no value is matched with what precedes it, and so is kept, to be reported.
_TRAILING_COMMA = re.compile(rf"{STRING}|[\[{{:,](?:\s*,)+|,(?=\s*[\]}}])")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'"[]{}:/'))
_DEPTH_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


def read_json(path: Path) -> Source:
    """Raises PackError, unless every fault leaves the data plain: duplicate keys and missing commas are `faults`."""
    return parse_json(read_text(path), str(path))


def parse_json(text: str, name: str) -> Source:
    """As `read_json`, for text that is already decoded."""
    skeleton = _skeleton(text.encode())
    if b"/" in skeleton:
        text = _COMMENT.sub(_blank_comment, text)
        skeleton = _skeleton(text.encode())
    if MAX_DEPTH + 1 in accumulate(memoryview(skeleton.translate(_DEPTH_STEPS, b":/")).cast("b")):
        refuse_depth(text, name)
    keys = skeleton.count(b":")
    if source := _parse_quickly(text, name, keys):
        return source
    text = _TRAILING_COMMA.sub(lambda match: " " if match[0] == "," else match[0], text)
    return _parse_quickly(text, name, keys) or parse_carefully(text, name)


def _parse_quickly(text: str, name: str, keys: int) -> Source | None:
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError):
        return None
    # A duplicate key shows as a key that the data lacks. Counting is far cheaper than a hook on every object.
    if _skeleton(msgspec.json.encode(data)).count(b":") != keys:
        return None
    return Source(name, data, Locator(text))


def _skeleton(encoded: bytes) -> bytes:
    """The brackets, colons and slashes that stand outside strings."""
    if b"\\" in encoded:
        encoded = encoded.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = encoded.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    return re.sub(rb'"[^"]*"?', b"", marks)


def _blank_comment(match: re.Match[str]) -> str:
    """Spaces take a comment's place, so that every line and column stays where the author sees it."""
    before, comment = match.groups()
    if comment.startswith("/*") and not comment.endswith("*/", 2):
        return match[0]
    return before + "\n".join(" " * len(line) for line in comment.split("\n"))

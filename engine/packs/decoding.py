"""Files as editors and spreadsheets save them, read as text."""

import codecs
import stat
import unicodedata
from pathlib import Path

from .faults import Fault, PackError

MAX_FILE_BYTES = 256 * 1024 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAVE_AS_TEXT = "Save it as plain text in UTF-8."


def read_text(path: Path) -> str:
    """The text of a file, as `decode` gives it. Raises PackError if the file cannot be read or is too large."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise _file_error(path, "This is a folder, not a file.")
        if not stat.S_ISREG(status.st_mode):
            raise _file_error(path, "This is a device or a pipe, not a file.")
        if status.st_size > MAX_FILE_BYTES:
            raise _file_error(path, f"This file is larger than {MAX_FILE_BYTES >> 20} MB. Split it into several files.")
        raw = path.read_bytes()
    except FileNotFoundError:
        raise _file_error(path, "There is no such file.") from None
    except OSError as error:
        raise _file_error(path, f"This file cannot be read: {(error.strerror or str(error)).lower()}.") from None
    return decode(raw, str(path))


def decode(raw: bytes, name: str) -> str:
    """Text with no byte order mark and with plain line feeds. `name` is the file that a PackError blames."""
    declared = next((encoding for mark, encoding in _MARKS if raw.startswith(mark)), None) or _unmarked_utf16(raw)
    try:
        text = raw.decode(declared or "utf-8")
    except UnicodeDecodeError as error:
        text = _decode_legacy(raw, name, error, declared)
    if "\0" in text:
        raise _file_error(name, f"This is not a text file. {_SAVE_AS_TEXT}")
    # An accent stored apart from its letter would not match the same name typed elsewhere.
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff"))
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _unmarked_utf16(raw: bytes) -> str | None:
    """In UTF-16, each digit, bracket and line break has a zero byte, always on the same side."""
    even, odd = raw[0:4096:2].count(0), raw[1:4096:2].count(0)
    if max(even, odd) * 20 <= min(len(raw), 4096) or min(even, odd) * 4 > max(even, odd):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _decode_legacy(raw: bytes, name: str, error: UnicodeDecodeError, declared: str | None) -> str:
    if not declared and b"\0" in raw:
        raise _file_error(name, f"This is not a text file. {_SAVE_AS_TEXT}")
    # Reading a file that is mostly UTF-8 as Windows-1252 would silently garble its good letters.
    if not declared and not _is_mostly_utf8(raw):
        try:
            return raw.decode("cp1252")
        except UnicodeDecodeError:
            pass
    lines = raw[: error.start].decode(declared or "utf-8", "replace").lstrip("\ufeff").split("\n")
    message = f"The character here is damaged or in another encoding. Type it again. {_SAVE_AS_TEXT}"
    raise PackError([Fault(name, len(lines), len(lines[-1]) + 1, message)])


def _is_mostly_utf8(raw: bytes) -> bool:
    text = raw.decode("utf-8", "replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return text.count("\ufffd") * 2 <= beyond_ascii


def _file_error(file: Path | str, message: str) -> PackError:
    return PackError([Fault(str(file), 1, 1, message)])

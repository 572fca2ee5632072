"""Files as editors and spreadsheets save them, read as text."""

import stat
import unicodedata
from contextlib import suppress
from pathlib import Path

from .faults import Fault, PackError

MAX_FILE_BYTES = 256 * 1024 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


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
    if (text := _likeliest_text(raw)) is None or "\0" in text:
        raise _file_error(name, "This is not a text file, or is damaged. Save it as plain text in UTF-8.")
    # An accent stored apart from its letter would not match the same name typed elsewhere.
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff"))
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _likeliest_text(raw: bytes) -> str | None:
    # UTF-8 is not left to a guess, by which a short file in two alphabets looks more like Windows-1252.
    if b"\0" not in raw:
        with suppress(UnicodeDecodeError):
            return raw.decode()
    from charset_normalizer import from_bytes

    best = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=1.0).best()
    return None if best is None else str(best)


def _file_error(file: Path | str, message: str) -> PackError:
    return PackError([Fault(str(file), 1, 1, message)])

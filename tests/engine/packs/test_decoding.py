import pytest

from questbus.engine.packs.decoding import MAX_FILE_BYTES, decode, read_text
from questbus.engine.packs.faults import PackError

TEXT = "1\tCafé “Noël”\n2\t5 €\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_every_way_of_saving_gives_the_same_text(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding), "file") == TEXT


def test_an_accent_is_joined_to_its_letter():
    assert decode("Cafe\u0301".encode(), "file") == "Caf\u00e9"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf16_need_not_be_latin(encoding):
    text = '{"一本の剣": "古くて重い鉄の剣"}'
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize(
    ("raw", "start"),
    [
        (b"PK\x03\x04\x00\x00\x08\x00\x00\xff", "file:1:1: This is not a text file."),
        ("é à\nab".encode() + b"\xe9", "file:2:3: The character here is damaged"),
        ("ab\nc".encode("utf-16")[:-1], "file:2:1: The character here is damaged"),
        (b"a\x81", "file:1:2: The character here is damaged"),
    ],
)
def test_what_cannot_be_decoded_is_named_rather_than_garbled(raw, start):
    with pytest.raises(PackError) as raised:
        decode(raw, "file")
    assert str(raised.value).startswith(start)


@pytest.mark.parametrize(
    ("name", "words"),
    [("absent", "no such file"), (".", "is a folder"), ("huge", "larger than 256 MB"), ("huge/in", "cannot be read")],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, words):
    with (tmp_path / "huge").open("wb") as sparse:
        sparse.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(PackError, match=words):
        read_text(tmp_path / name)

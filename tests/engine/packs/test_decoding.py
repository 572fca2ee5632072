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
    "text", ["дверь old\t1\nмеч\t2\n", '{"Cafe": "ÃÃ§ ☃ Ω жж 剣"}', "1\tΩ\t3\n2\told Ω → the old\n"]
)
def test_utf8_in_several_alphabets_is_not_taken_for_windows_1252(text):
    assert decode(text.encode(), "file") == text


@pytest.mark.parametrize("raw", [b"PK\x03\x04\x00\x00\x08\x00\x00\xff", "ab\nc".encode("utf-16")[:-1]])
def test_what_cannot_be_decoded_is_named(raw):
    with pytest.raises(PackError, match="file:1:1: This is not a text file, or is damaged"):
        decode(raw, "file")


@pytest.mark.parametrize(
    ("name", "words"),
    [("absent", "no such file"), (".", "is a folder"), ("huge", "larger than 256 MB"), ("huge/in", "cannot be read")],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, words):
    with (tmp_path / "huge").open("wb") as sparse:
        sparse.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(PackError, match=words):
        read_text(tmp_path / name)

import codecs

import pytest

from solver import PuzzleError
from webapp.core.decoding import text_of

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


@pytest.mark.parametrize("text", ["", "# N×N\n", "×", "// 상어 크기\r\nint n;", "°±"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_unicode_is_never_taken_for_another_encoding(text, mark, encoding):
    data = mark + (text + "\n").encode(encoding)
    assert text_of(data) == text + "\n"


@pytest.mark.parametrize("text", ["", "# N×N 공간\n", "// 똠방각하 상어"])
def test_what_korean_windows_saves(text):
    assert text_of(text.encode("cp949")) == text


def test_a_binary_file_is_refused():
    with pytest.raises(PuzzleError, match="not-text"):
        text_of(PNG)


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8])
def test_an_empty_file_is_decoded_without_a_warning(data, caplog):
    assert (text_of(data), caplog.text) == ("", "")

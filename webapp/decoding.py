"""Files as people save them, turned into text."""

import charset_normalizer

from solver import PuzzleError

_ENCODINGS = ["utf_8", "utf_16", "cp949"]


def text_of(data: bytes) -> str:
    """Raises PuzzleError unless the bytes are UTF-8, UTF-16 or CP949."""
    best = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=10).best()
    if best is None:
        raise PuzzleError("not-text")
    return str(best)


def output_text(data: bytes) -> str:
    """What a program or a compiler printed, which need not be text at all."""
    try:
        return text_of(data)
    except PuzzleError:
        return data.decode(errors="replace")

"""Files as people save them, turned into text."""

import charset_normalizer

from solver import PuzzleError


def text_of(data: bytes) -> str:
    """Raises PuzzleError unless the bytes are UTF-8, UTF-16 or CP949."""
    encodings = ["utf_8", "utf_16", "cp949"]
    best = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=10).best()
    if best is None:
        raise PuzzleError("not-text")
    return str(best)

"""What a program printed, as a person types it."""

import re

from solver.errors import PuzzleError, excerpt

Output = int | str  # a number, or "hang", "crash" or "none"

_WORDS = {
    "hang": r"hang|time.?(out|limit)|tle|loop|무한|시간 ?초과|멈|끝나지|안 ?끝",
    "crash": r"crash|error|exception|segfault|segmentation|런타임|에러|오류",
    "none": r"^none$|nothing|출력 ?없",
}


def read_output(text: str) -> Output:
    """Raises PuzzleError for a text that is no output."""
    if number := re.fullmatch(r"(-?\d{1,20}) ?(?:초|s)?", text):
        return int(number[1])
    for output, words in _WORDS.items():
        if re.search(words, text, re.IGNORECASE):
            return output
    raise PuzzleError("bad-result", value=excerpt(text))

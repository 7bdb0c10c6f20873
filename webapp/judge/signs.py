"""Telling a source's language from its text. The page uses the same patterns as you type."""

import re

# In the order in which they are believed: C++ may hold all of C's signs, and any may call print.
SIGNS = {
    "cpp": r"# ?include ?<(?:\w+|bits/stdc\+\+\.h)>|using namespace |\bstd::|\bcin ?>>",
    "c": r"# ?include ?<\w+\.h>",
    "java": r"^import java\.|static (?:public )?void main ?\(|System\.(?:out|in)\b",
    "javascript": r"""\brequire\(['"]|console\.log\(|^import .{1,80} from ['"]|process\.stdin""",
    "python": r"\bdef \w{1,80}\(|^from \w{1,80} import |^import \w|\b(?:in range|input|print)\(",
}


def recognize(text: str) -> str | None:
    """The id of its language."""
    return next((name for name, signs in SIGNS.items() if re.search(signs, text, re.M)), None)


def is_program(text: str) -> bool:
    """Whether a paste is a whole solution, and not a board with a line of code around it."""
    return len(re.findall(r"\b(?:for|while|if)\b", text)) >= 4 and recognize(text) is not None

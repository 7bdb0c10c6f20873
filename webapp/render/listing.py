"""A source in colour, with the lines that a report points at marked."""

from collections.abc import Mapping

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

MAX_SOURCE = 256 * 1024

_MARKED = Markup('<span class="line {}" data-mark="{}">{}</span>')
_LINE = Markup('<span class="line">{}</span>')


def listing(text: str, language: str, marked: Mapping[int, Mapping[str, str]]) -> Markup:
    """One element a line. Pygments closes every token at the end of its line."""
    lexer = get_lexer_by_name(language, stripnl=False)
    lines = highlight(text + "\n", lexer, HtmlFormatter(nowrap=True)).split("\n")[:-1]
    return Markup().join(
        _MARKED.format(" ".join(marks), ", ".join(marks.values()), Markup(line))
        if (marks := marked.get(number))
        else _LINE.format(Markup(line))
        for number, line in enumerate(lines, 1)
    )

"""Cells as markup: the attributes of a look, and coordinates in a sentence."""

import re
from functools import lru_cache

from markupsafe import Markup, escape

from solver.replay.marks import Look
from webapp.core.i18n import language
from webapp.core.words.cells import cell_name


def classes(look: Look) -> str:
    """Returns the look's marks as static/css/core/marks.css names them."""
    names = [
        look.shade and f"shade-{look.shade}",
        look.facing and f"facing-{look.facing}",
        look.shark and look.fish and f"over-{look.fish}",
        look.status,
        look.role,
        look.has_mother and "met",
        (look.ahead or look.swum) and "route",
        *(f"ahead-{side}" for side in look.ahead),
        *(f"swum-{side}" for side in look.swum),
        look.number and "order",
        look.number >= 100 and f"digits-{len(str(look.number))}",
    ]
    return " ".join(str(name) for name in names if name)


def cell_parts(look: Look) -> tuple[Markup, Markup]:
    """Returns the cell's attributes, and its spoken name."""
    return _parts(look, language.get())


def with_places(sentence: str) -> Markup:
    """Returns the sentence as markup in which each (row, column) stays on one line."""
    return Markup(
        re.sub(r"\(-?\d+, -?\d+\)", r'<span class="place">\g<0></span>', str(escape(sentence)))
    )


@lru_cache(maxsize=4096)
def _parts(look: Look, _language: str) -> tuple[Markup, Markup]:
    optional = {"class": classes(look), "data-note": look.note, "data-size": look.shark}
    given = [f'{name}="{value}"' for name, value in optional.items() if value]
    return Markup(" ".join([f'data-value="{look.value}"', *given])), escape(cell_name(look))

"""Finds every message in the source. Run it to bring the Korean catalogue up to date.

python -m tests.messages
"""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
KOREAN = ROOT / "webapp/core/translations/ko.po"


def in_source():
    found = Catalog()
    for folder, method in (("webapp", ("**.py", "python")), ("templates", ("**", "jinja2"))):
        options = {method[0]: {"silent": "false"}}
        for name, line, message, *_ in extract_from_dir(ROOT / folder, [method], options):
            found.add(message, locations=[(f"{folder}/{name}", line)])
    return found


def korean():
    with KOREAN.open("rb") as file:
        return read_po(file)


if __name__ == "__main__":
    catalogue = korean()
    catalogue.update(in_source(), no_fuzzy_matching=True, update_creation_date=False)
    with KOREAN.open("wb") as file:
        write_po(file, catalogue, width=100, no_location=True, ignore_obsolete=True)

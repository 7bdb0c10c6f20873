"""Links and offline files: what a link holds, and what a file costs beside its page."""

import re
from functools import partial
from urllib.parse import quote

from solver.challenge import Challenge, Goal
from solver.formats.set_codes import pack_set, packed_length
from solver.formats.sets import BoardSet, Entry
from solver.notes import Note
from solver.play.levels import LEVELS
from solver.samples import SAMPLES
from tests.benchmarks.measuring import best_of, boards, heading, row
from webapp.app import create_app
from webapp.core.i18n import TRANSLATIONS
from webapp.course.words.studies import studies


def links():
    sentences = re.findall(
        'msgstr "([가-힣][^%"]{25,})"', (TRANSLATIONS / "ko.po").read_text("utf-8")
    )
    heading("Characters of Korean", "In the link", "Percent-encoded", "Ratio")
    for length in (100, 1000, 2500):
        text = " ".join(sentences)[:length]
        packed = packed_length(BoardSet((Entry(SAMPLES[3], notes=(Note(0, text),)),)))
        row(len(text), packed, len(quote(text)), f"{len(quote(text)) / packed:.1f}")


def files():
    client = create_app().test_client()
    open_sea = Challenge(
        6, bytes([9, *[0] * 13, 1, *[0] * 12, 1, *[0] * 7, 2]), (1, 2, 6), Goal(((4, 3), (2, 2)))
    )
    sets = {
        "A study": studies()[1].entries,
        "15 boards of 20×20": map(Entry, boards(20, 0.5, 15)),
        "The last 20 levels": map(Entry, list(LEVELS.values())[-20:]),
        "A 6×6 puzzle with 29,760 placements": [Entry(open_sea)],
    }

    def get(path):
        client.application.extensions["throttle"].clear()
        response = client.get(path)
        assert response.status_code == 200
        return len(response.data)

    heading("Set", "Its page", "Its offline file", "The file's size")
    for name, entries in sets.items():
        link = "/set/" + pack_set(BoardSet(tuple(entries)))
        (page, _), (file, size) = (best_of(2, partial(get, link + end)) for end in ("", ".html"))
        row(name, f"{page:.2f} s", f"{file:.2f} s", f"{size // 1000} KB")


def main():
    links()
    files()


if __name__ == "__main__":
    main()

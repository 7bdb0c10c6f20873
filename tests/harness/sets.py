"""Sets: as JSON, on their receiver's page, and on their author's."""

import html
import json
import re
from random import Random

from solver.formats.set_codes import pack_set
from solver.formats.set_json import read_set

DOORS = {
    "title": "Doors",
    "members": [
        {
            "title": "It opens",
            "board": [[9, 1, 3], [1, 6, 0], [0, 6, 1]],
            "notes": [
                {
                    "t": 3,
                    "text": "Now it can pass the 3.",
                    "rings": [[0, 2]],
                    "arrows": [[[0, 1], [0, 2]]],
                }
            ],
        },
        {
            "board": [[1, 6, 0], [0, 0, 0], [0, 9, 1]],
            "tray": [6],
            "goal": {"order": [[2, 2]], "spared": [[0, 0]]},
            "clue": "One wall is enough.",
        },
    ],
}


def too_long():
    """A set whose one note no link holds."""
    rng = Random(1)
    text = "--><b>" + "".join(chr(rng.randrange(0xAC00, 0xD7A4)) for _ in range(2000))
    return {"members": [{"board": [[9, 0], [0, 1]], "notes": [{"t": 1, "text": text}]}]}


def link_of(data):
    return "/set/" + pack_set(read_set(json.dumps(data)))


def members_on(page):
    """The code and title of each member that a receiver's page would keep."""
    data = json.loads(html.unescape(re.search(r'id="keep"\s+data-set="(.*?)"', page.text)[1]))
    return [[member["code"], member.get("title", "")] for member in data["members"]]


def share(client, data, query="", **fields):
    """The Share dialog of a set's JSON, or of the board with this code."""
    if isinstance(data, str):
        data, fields = {"members": [{"code": data}]}, {"alone": 1, **fields}
    return client.post("/share" + query, data={"set": json.dumps(data), **fields})


def edit_copy(page, url):
    page.goto(url)
    page.click("#edit-copy")
    page.wait_for_selector(".members li")


def member_names(page):
    return page.locator(".members .name").evaluate_all("(all) => all.map((field) => field.value)")


def save_offline_file(page, path):
    """Downloads the file from the open Share dialog, and returns its address."""
    with page.expect_download() as download:
        page.locator("#share .primary", has_text=".html").click()
    download.value.save_as(path)
    return path.as_uri()

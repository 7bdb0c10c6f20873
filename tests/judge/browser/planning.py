"""A stand-in for the browser's driver, whose program is a Python function."""

import json
from urllib.parse import urlencode
from urllib.request import urlopen

from solver import answer, read_puzzles


def right(text):
    """The run of a right program on an input."""
    return {"status": 0, "output": f"{answer(read_puzzles(text)[0])}\n", "seconds": 0.01}


def conversation(post, program=right, **fields):
    """Every reply, up to the last one. `post(fields)` sends one request and gives its JSON."""
    runs, copies, replies = {}, {}, []
    while True:
        replies.append(post({**fields, "runs": json.dumps(runs), "has": list(copies)}))
        if "batch" not in replies[-1]:
            return replies
        copies |= replies[-1]["copies"]
        for request in replies[-1]["batch"]["requests"]:
            run = runs[request["key"]] = program(request["input"])
            if run.get("output") != f"{request['answer']}\n":
                break


def over_http(url):
    """The `post` of a conversation with a real server."""

    def post(fields):
        with urlopen(url, urlencode(fields, doseq=True).encode()) as response:
            return json.load(response)

    return post

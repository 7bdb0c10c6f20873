"""Boards that come to the editor from outside: a text, files, or chance."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from random import Random
from typing import NamedTuple

from flask import Blueprint, Response, render_template, request
from werkzeug.datastructures import FileStorage

from solver import PuzzleError, answer, decode, encode
from solver.design.labyrinths import cave, maze
from solver.design.random_boards import lively
from solver.edits import with_start_of
from solver.errors import excerpt
from solver.formats.paste.exports import link_in_start, link_of_export, set_in
from solver.formats.paste.labels import titled
from solver.formats.paste.reader import MAX_BOARDS, check_length, read_paste
from solver.formats.set_codes import Member, pack_set
from solver.formats.set_json import set_json
from solver.formats.titles import tidy_title
from solver.puzzle import MAX_N, MIN_N, Puzzle
from webapp.core import query
from webapp.core.costs import heavy_if, light, long_text
from webapp.core.decoding import text_of
from webapp.core.headers import uncached
from webapp.core.thumbnails import choices
from webapp.core.words.errors import explain, remarks
from webapp.judge.languages import is_program
from webapp.share.posts import code_of

blueprint = Blueprint("reading", __name__)

# What may follow a link's path: its query, its fragment, and a sentence's punctuation.
_LINK_END = r"/?(\?[!-~]*?)?(#[a-z0-9]*)?[.,)\]]*(?![!-~])"
# A link, from any host, to a page of a board other than the editor, or to a set.
_PAGE_LINK = re.compile(
    rf"(/p/\w+/(?:replay|quiz|debug|embed)|/set/[\w-]+(?:/work|/embed)?){_LINK_END}", re.ASCII
)
# A link to a challenge or to a set with one in it, where the reader may find no board.
_CHALLENGE_LINK = re.compile(
    rf"(/c/X\w+|/set/(?:W-|V4)[\w-]+(?:/work|/embed)?){_LINK_END}", re.ASCII
)
_CHALLENGE_CODE = re.compile(r"X[0-9][0-9A-Za-z]{20,}")
_LINK_SEARCH = 8000  # characters from the start of a text


@blueprint.post("/read")
@heavy_if(long_text)
def read() -> str:
    """`mirrors` is the code of the board whose text is being typed in, for its shark's start.

    `pasted` is the part of the text that was just pasted into it. With `isCut`, the one file is the
    start of a text that is past the limit.
    """
    files = request.files.getlist("file")
    if len(files) > 1 or any(map(_is_output, files)):
        return _several(files)
    if request.form.get("isCut"):
        if link := link_in_start(request.files["file"].read()):
            return _one(link)
        raise PuzzleError("text-too-long")
    text, pasted = request.form.get("text", ""), request.form.get("pasted", "")
    if pasted and _stands_alone(pasted, text):
        return _one(pasted, stands_alone=True)
    try:
        return _one(_text_in(files[0]) if files else text)
    except PuzzleError as error:
        raise _naming(files[0], error) if files else error from None


def _stands_alone(pasted: str, text: str) -> bool:
    """Whether a paste opens by itself. It does not where it makes the text one whole board."""
    if set_in(pasted) or link_of_export(pasted) or _CHALLENGE_LINK.search(pasted[:_LINK_SEARCH]):
        return True
    alone, joined = read_paste(pasted), read_paste(text)
    is_one_board = len(joined.puzzles) == 1 and not joined.errors
    if is_one_board and joined.puzzles != alone.puzzles:
        return False
    return bool(alone.puzzles) or is_program(pasted)


def _opening(link: re.Match[str]) -> str:
    """Sends the page to this copy's own address for a link. An embed opens as its page."""
    path, query_string, fragment = link.groups("")
    path = path.replace("/embed", "/replay" if path.startswith("/p/") else "")
    address = request.script_root + path + query_string + fragment
    return render_template("editor/_load.html", opens=address)


def _one(text: str, stands_alone: bool = False) -> str:
    """A paste that `stands_alone` takes nothing from the box's board, not even its start."""
    if board_set := set_in(text):
        if not (codes := code_of(board_set)):  # Only the library has room for it.
            kept = json.dumps(set_json(board_set, as_codes=True))
            return render_template("editor/_load.html", kept=kept)
        text = f"/set/{codes}"
    text = link_of_export(text) or text
    if _CHALLENGE_CODE.fullmatch(text.strip()):
        text = f"/c/{text.strip()}"
    if link := _CHALLENGE_LINK.search(text[:_LINK_SEARCH]):
        return _opening(link)
    paste, program = read_paste(text), text if is_program(text) else None
    if program and not paste.puzzles:
        return render_template("editor/_load.html", program=program)
    if paste.sharkless:
        return render_template("editor/_load.html", draft="".join(map(str, paste.sharkless)))
    if not paste.puzzles and not paste.readings:
        raise paste.errors[0]
    if len({*paste.spans}) == 1 and (link := _PAGE_LINK.search(text[:_LINK_SEARCH])):
        return _opening(link)
    members = titled(text, paste)
    notes = {
        "errors": map(explain, paste.errors[:1]),
        "remarks": remarks(paste),
        "program": program,
        "stands_alone": stands_alone,
    }
    if members[1:] or paste.errors:
        return render_template(
            "editor/_choices.html", choices=[*choices(members)], is_whole=not paste.errors, **notes
        )
    (puzzle, title), mirrored = members[0], request.form.get("mirrors")
    puzzle = with_start_of(puzzle, decode(mirrored)) if mirrored and not stands_alone else puzzle
    return render_template("editor/_load.html", code=encode(puzzle), title=title, **notes)


def _several(files: list[FileStorage]) -> str:
    """Lists the boards of all the files. A board with no title of its own takes its file's name.

    NAME.out holds the expected answers to the boards of the other file called NAME.
    """
    members, errors = list[Member](), list[PuzzleError]()
    boards_in, outputs = dict[str, list[Puzzle]](), dict[str, str]()
    unread = set[str]()  # the names of files with an error, whose answers cannot be compared
    for file in files:
        path = PurePath(file.filename or "")
        try:
            text = _text_in(file)
            if _is_output(file):
                outputs[path.name] = text
                continue
            board_set = set_in(text)
            text = f"/set/{pack_set(board_set)}" if board_set else link_of_export(text) or text
            paste = read_paste(text)
            name = tidy_title(path.stem)
            members += [Member(puzzle, title or name) for puzzle, title in titled(text, paste)]
            boards_in[path.stem] = list(paste.puzzles)
            paste.whole()
        except PuzzleError as error:
            errors.append(_naming(file, error))
            unread.add(path.stem)
    if len(members) > MAX_BOARDS:
        raise PuzzleError("too-many-boards", limit=MAX_BOARDS)
    return render_template(
        "editor/_choices.html",
        choices=[*choices(members)],
        is_whole=not errors,
        errors=map(explain, errors),
        outputs=[
            _compared(name, text, boards_in.get(PurePath(name).stem, []))
            for name, text in outputs.items()
            if PurePath(name).stem not in unread
        ],
    )


class _OutputFile(NamedTuple):
    """What a file of expected answers says, beside the right answers to its boards."""

    name: str
    expected: str
    right: str  # empty if no boards came with it


def _compared(name: str, text: str, boards: list[Puzzle]) -> _OutputFile:
    right = " ".join(str(answer(puzzle)) for puzzle in boards)
    return _OutputFile(excerpt(name), " ".join(text.split()), right)


def _is_output(file: FileStorage) -> bool:
    return PurePath(file.filename or "").suffix.lower() == ".out"


def _text_in(file: FileStorage) -> str:
    data = file.read()
    check_length(data)
    return text_of(data)


def _naming(file: FileStorage, error: PuzzleError) -> PuzzleError:
    if error.kind == "text-too-long":
        return error
    return PuzzleError("in-file", name=excerpt(file.filename or ""), cause=error)


@blueprint.post("/text")
@light
def decoded() -> Response:
    """A file's text. A browser can read UTF-8, and cannot tell it from CP949."""
    return Response(_text_in(request.files["file"]), mimetype="text/plain")


@blueprint.get("/random")
@light
@uncached
def random() -> str:
    n = query.number("n", MIN_N, MAX_N, default=10)
    density = query.number("density", 1, 100, default=40) / 100
    kinds: dict[str, Callable[[Random, int], Puzzle]]
    kinds = {"scattered": partial(lively, density=density), "maze": maze, "cave": cave}
    puzzle = kinds[query.choice("kind", list(kinds), default="scattered")](Random(), n)
    return render_template("editor/_load.html", code=encode(puzzle))

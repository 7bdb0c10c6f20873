"""Boards that come to the editor from outside: a text, files, or chance."""

import re
from pathlib import PurePath
from random import Random

from flask import Blueprint, Response, render_template, request
from werkzeug.datastructures import FileStorage

from solver import PuzzleError, decode, encode
from solver.design.random_boards import lively
from solver.edits import with_start_of
from solver.errors import excerpt
from solver.formats.paste.labels import titled
from solver.formats.paste.reader import MAX_BOARDS, check_length, read_paste
from solver.formats.set_codes import Member
from solver.formats.titles import tidy_title
from solver.puzzle import MAX_N, MIN_N
from webapp.decoding import text_of
from webapp.http import query
from webapp.http.headers import uncached
from webapp.judge.signs import is_program
from webapp.render.thumbnails import choices
from webapp.words.errors import explain, remarks

blueprint = Blueprint("reading", __name__)

# A link to a page other than the editor, from any host.
_PAGE_LINK = re.compile(
    r"(/p/\w+/(?:replay|quiz|debug|embed)|/set/[\w-]+(?:/work)?)/?(\?[!-~]*?)?(#[a-z]*)?[.,)\]]*(?![!-~])",
    re.ASCII,
)


@blueprint.post("/read")
def read() -> str:
    """`mirrors` is the code of the board whose text is being typed in, for its shark's start."""
    files = request.files.getlist("file")
    if files[1:]:
        return _several(files)
    try:
        return _one(_text_in(files[0]) if files else request.form.get("text", ""))
    except PuzzleError as error:
        raise _naming(files[0], error) if files else error from None


def _one(text: str) -> str:
    paste, program = read_paste(text), text if is_program(text) else None
    if program and not paste.puzzles:
        return render_template("editor/_load.html", program=program)
    if paste.sharkless:
        return render_template("editor/_load.html", draft="".join(map(str, paste.sharkless)))
    if not paste.puzzles:
        raise paste.errors[0]
    if len({*paste.spans}) == 1 and (link := _PAGE_LINK.search(text[:8000])):
        path = link[1].replace("/embed", "/replay") + (link[2] or "") + (link[3] or "")
        return render_template("editor/_load.html", opens=request.script_root + path)
    members = titled(text, paste)
    notes = {
        "errors": map(explain, paste.errors[:1]),
        "remarks": remarks(paste),
        "program": program,
    }
    if members[1:] or paste.errors:
        return render_template(
            "editor/_choices.html", choices=[*choices(members)], is_whole=not paste.errors, **notes
        )
    (puzzle, title), mirrored = members[0], request.form.get("mirrors")
    puzzle = with_start_of(puzzle, decode(mirrored)) if mirrored else puzzle
    return render_template("editor/_load.html", code=encode(puzzle), title=title, **notes)


def _several(files: list[FileStorage]) -> str:
    """A board with no title of its own takes its file's name."""
    members, errors = list[Member](), list[PuzzleError]()
    for file in files:
        try:
            paste = read_paste(text := _text_in(file))
            name = tidy_title(PurePath(file.filename or "").stem)
            members += [Member(puzzle, title or name) for puzzle, title in titled(text, paste)]
            paste.whole()
        except PuzzleError as error:
            errors.append(_naming(file, error))
    if len(members) > MAX_BOARDS:
        raise PuzzleError("too-many-boards", limit=MAX_BOARDS)
    return render_template(
        "editor/_choices.html",
        choices=[*choices(members)],
        is_whole=not errors,
        errors=map(explain, errors),
    )


def _text_in(file: FileStorage) -> str:
    data = file.read()
    check_length(data)
    return text_of(data)


def _naming(file: FileStorage, error: PuzzleError) -> PuzzleError:
    if error.kind == "text-too-long":
        return error
    return PuzzleError("in-file", name=excerpt(file.filename or ""), cause=error)


@blueprint.post("/text")
def decoded() -> Response:
    """A file's text. A browser can read UTF-8, and cannot tell it from CP949."""
    return Response(_text_in(request.files["file"]), mimetype="text/plain")


@blueprint.get("/random")
@uncached
def random() -> str:
    n = query.number("n", MIN_N, MAX_N, default=10)
    puzzle = lively(Random(), n, query.number("density", 1, 100, default=40) / 100)
    return render_template("editor/_load.html", code=encode(puzzle))

"""Several puzzles under one link."""

import io
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from flask import Blueprint, Response, render_template

from solver import PuzzleError, decode
from solver.debugging.cases import case_files
from solver.puzzle import Puzzle
from webapp.http.downloads import download
from webapp.http.headers import wordless
from webapp.http.links import links_are_local

blueprint = Blueprint("sets", __name__)

MAX_BOARDS, MAX_LINK = 20, 3500
blueprint.add_app_template_global(lambda: (MAX_BOARDS, MAX_LINK), "set_limits")


@blueprint.get("/set/<codes>")
def page(codes: str) -> str:
    members = list(zip(codes.split("-"), _puzzles(codes), strict=True))
    return render_template("sets/page.html", codes=codes, members=members, local=links_are_local())


@blueprint.get("/set/<codes>.zip")
@wordless
def archive(codes: str) -> Response:
    cases = {f"{number:02}": puzzle for number, puzzle in enumerate(_puzzles(codes), 1)}
    data = io.BytesIO()
    with ZipFile(data, "w") as files:
        for name, text in case_files(cases):
            undated = ZipInfo(name)  # so that the link decides every byte
            files.writestr(undated, text, ZIP_DEFLATED)
    return download(data.getvalue(), "application/zip", "zip")


def _puzzles(codes: str) -> list[Puzzle]:
    if len(codes) > MAX_LINK or codes.count("-") >= MAX_BOARDS:
        raise PuzzleError("set-too-big", boards=MAX_BOARDS, length=MAX_LINK)
    puzzles = []
    for number, code in enumerate(codes.split("-"), 1):
        try:
            puzzles.append(decode(code))
        except PuzzleError as cause:
            raise PuzzleError("bad-member", number=number, cause=cause) from cause
    return puzzles

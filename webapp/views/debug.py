"""Find my mistake: from outputs, or from a log. No user's code comes near the server."""

import re
from dataclasses import dataclass

from flask import Blueprint, render_template, request

from solver import PuzzleError, answer, decode, encode, snapshots
from solver.debugging.boards import CHECKUP, PROBES
from solver.debugging.comparing import first_wrong
from solver.debugging.diagnosis import Output, fitting, ids, telling_board
from solver.debugging.logs import check_log
from solver.debugging.mistakes import BY_KEY, Mistake
from solver.errors import excerpt
from solver.formats.judge_text import write_rows
from solver.puzzle import Puzzle
from solver.replay.marks import looks, puzzle_looks, with_mistake
from webapp.http import cache, query
from webapp.http.throttle import long_text_slot
from webapp.render.player_state import PlayerState, speeds
from webapp.words import logs
from webapp.words.errors import explain
from webapp.words.mistakes import advice, directions

blueprint = Blueprint("debug", __name__, url_prefix="/p/<code>")

_HANG = re.compile(
    r"hang|time.?(out|limit)|tle|loop|무한|시간 ?초과|멈|끝나지|안 ?끝", re.IGNORECASE
)
_PROBE_CODES = {encode(puzzle): puzzle for puzzle in PROBES}


@dataclass(frozen=True)
class Comparison:
    """The right and the wrong shark, from the meal where they part."""

    mistake: Mistake
    puzzle: Puzzle
    shared: int
    right: PlayerState
    wrong: PlayerState


@blueprint.get("/debug")
def page(code: str) -> tuple[str, int]:
    puzzle = decode(code)
    evidence, errors = _evidence(puzzle)
    failing = [board for board, output in evidence.items() if output != answer(board)]
    suspects = fitting(evidence) if failing else []
    body = render_template(
        "debug/page.html",
        code=code,
        puzzle=puzzle,
        looks=puzzle_looks(puzzle),
        answer=cache.outcome(puzzle).answer,
        errors=errors,
        unchecked=sum(
            encode(b) in request.args.getlist("board") and b not in evidence for b in CHECKUP
        ),
        evidence=evidence,
        failing=failing,
        suspects={name: [m for m in suspects if m.id == name] for name in ids(suspects)},
        next_board=telling_board(suspects),
        comparison=_compare(suspects, failing[0]) if suspects else None,
        speeds=speeds(2),
        checkup=CHECKUP,
        typed=dict(_typed_outputs()),
        advice=advice,
        directions=directions,
        write_rows=write_rows,
    )
    return body, 400 if errors else 200


def _typed_outputs() -> list[tuple[str, str]]:
    """Each `board` in the query with its `out`."""
    return list(zip(request.args.getlist("board"), request.args.getlist("out"), strict=False))


def _evidence(puzzle: Puzzle) -> tuple[dict[Puzzle, Output], list[str]]:
    """`got` on this board, then the outputs on boards that we offered; and the refusals."""
    typed = [(puzzle, request.args.get("got", ""))]
    typed += [(_PROBE_CODES[code], out) for code, out in _typed_outputs() if code in _PROBE_CODES]
    evidence, errors = {}, []
    for board, text in typed:
        try:
            if text.strip():
                evidence[board] = _output(text.strip())
        except PuzzleError as refusal:
            errors.append(explain(refusal))
    return evidence, errors


def _output(text: str) -> Output:
    if _HANG.search(text):
        return "hang"
    if not (number := re.fullmatch(r"(-?\d{1,20}) ?(?:초|s)?", text)):
        raise PuzzleError("bad-result", value=excerpt(text))
    return int(number[1])


def _compare(suspects: list[Mistake], puzzle: Puzzle) -> Comparison:
    key = query.choice("mistake", list(BY_KEY))
    mistake = next((suspect for suspect in suspects if suspect.key == key), suspects[0])
    right, wrong = cache.hunt(puzzle), mistake.hunt(puzzle)
    parting = first_wrong(right, wrong)
    shared = parting.number - 1 if parting else len(right.meals)
    time = query.second("t", max(right.answer, wrong.answer), default=right.time_after(shared))
    return Comparison(
        mistake, puzzle, shared, PlayerState(right, time), PlayerState(wrong, time, True)
    )


@blueprint.post("/log")
def log(code: str) -> str:
    hunt = cache.hunt_of(code)
    with long_text_slot():
        check = check_log(hunt, request.form.get("log", ""))
    now = snapshots(hunt)[hunt.time_after(check.right)]
    board = looks(now)
    cell = check.entry.cell if check.verdict in ("wrong", "goes-on") else None
    board = with_mistake(board, hunt.puzzle, cell if cell != now.chosen else None)
    heading, sentences = logs.verdict(hunt, check)
    return render_template(
        "debug/_log.html",
        code=code,
        now=now,
        looks=board,
        fine=check.verdict == "right",
        heading=heading,
        sentences=sentences,
        reading=logs.how_read(check.reading, check.skipped),
    )

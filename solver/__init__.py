"""The Baby Shark puzzle. The names below are the public interface; the modules are internal.

>>> puzzle = read_puzzles("3\\n0 0 1\\n0 0 0\\n0 9 0")[0]
>>> answer(puzzle), hunt(puzzle).meals[0].path
(3, ((1, 1), (0, 1), (0, 2)))
"""

from solver.engine.hunts import hunt
from solver.engine.rules import answer
from solver.errors import PuzzleError
from solver.formats.codes import decode, encode
from solver.formats.paste.reader import read_puzzles
from solver.replay.timeline import snapshots

__all__ = ["PuzzleError", "answer", "decode", "encode", "hunt", "read_puzzles", "snapshots"]

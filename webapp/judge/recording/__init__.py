"""Rewriting a source so that it reports what it does.

The copy calls one of the recorders in `recorders/`. `solver.judge.recording.tape` describes the
setting that a recorder reads and the lines that it writes.
"""

from webapp.judge.recording.rewriting import CannotRecord, RecordedCopy, rewrite

__all__ = ["CannotRecord", "RecordedCopy", "rewrite"]

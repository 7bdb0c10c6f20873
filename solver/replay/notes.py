"""Notes beside a hunt: which are shown, and which no longer have the moment that they had."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from solver.engine.hunts import Hunt, hunt
from solver.notes import Note, joined
from solver.replay.timeline import snapshots

_MOST_COMPARED = 40_000  # cells of earlier boards; notes on further ones count as changed


def shown(notes: Iterable[Note], record: Hunt) -> tuple[Note, ...]:
    """Returns the notes as a receiver meets them. One past the end comes there, with its second."""
    found = []
    for note in (note.within(record.puzzle.n) for note in notes):
        if note.time > record.answer:
            found.append(replace(note, time=record.answer, text=f"(t = {note.time}) {note.text}"))
        elif note.text or note.strokes:
            found.append(note)
    return joined(found)


def changed(notes: Sequence[Note], record: Hunt) -> list[int]:
    """Returns the seconds of the notes whose moment is not what it was when they were written."""
    hunts, room, found = {record.puzzle: record}, _MOST_COMPARED, []
    for note in notes:
        board = note.written_on or record.puzzle
        if board not in hunts and room > 0:
            hunts[board], room = hunt(board), room - board.n**2
        if (
            note.time > record.answer
            or board not in hunts
            or (board != record.puzzle and _moment(hunts[board], note) != _moment(record, note))
        ):
            found.append(note.time)
    return found


def _moment(record: Hunt, note: Note) -> object:
    """Returns what a note may speak of: the shark, its next trip, and the cells that are marked."""
    if note.time > record.answer:
        return None
    now = snapshots(record)[note.time]
    scene, meal = now.scene, now.scene.meal
    marked = [cell for stroke in note.strokes for cell in (stroke.start, stroke.end)]
    fish = [scene.fish_at(cell) if record.puzzle.holds(cell) else None for cell in marked]
    trip = (meal.path, meal.tied, meal.fish) if meal else record.ending
    return now.shark, now.size, now.eaten, trip, fish

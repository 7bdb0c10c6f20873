"""Which moments of a hunt a picture shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from solver import snapshots
from solver.engine.hunts import Hunt
from solver.mistakes.comparing import Parting
from solver.notes import Note, Stroke
from solver.puzzle import Puzzle
from solver.replay.full_search import FullSearch
from solver.replay.marks import (
    Changes,
    Look,
    changes,
    looks,
    order_looks,
    puzzle_looks,
    with_mistake,
)
from solver.replay.timeline import Snapshot

MAX_FRAMES = 600
_FRAMES_A_SEARCH = 10  # a new search redraws the whole board, so it costs about this many frames


@dataclass(frozen=True)
class Caption:
    """The numbers under a picture. Pictures have no language, since their font has no Hangul."""

    time: int
    answer: int
    size: int
    meals: int
    note: str = ""


@dataclass(frozen=True)
class Frame:
    cells: Changes  # at least those that differ from the frame before
    caption: Caption | None
    strokes: tuple[Stroke, ...] = ()  # those of the note at this second


def bare(puzzle: Puzzle) -> Frame:
    """Returns the board with no marks and no caption."""
    return Frame(_by_index(puzzle_looks(puzzle)), None)


def still(hunt: Hunt, time: int, view: str, notes: Sequence[Note] = ()) -> Frame:
    """Returns one second of the hunt or, with a `view`, its search or the eating order."""
    timeline = snapshots(hunt)
    if view == "order":
        return Frame(_by_index(order_looks(hunt)), _caption(timeline[-1]))
    now = timeline[time]
    if not view:
        return Frame(_by_index(looks(now)), _caption(now), _strokes(notes).get(time, ()))
    search = FullSearch(now.scene)
    board = search.looks(search.nearest_food_distance if view == "rings" else search.depth)
    return Frame(_by_index(board), _caption(timeline[now.scene.departure]))


def parted(right: Hunt, wrong: Hunt, parting: Parting | None) -> list[Frame]:
    """Returns each shark as it sets off for the first wrong meal.

    Where only a time or a size differs, each is shown after that meal. Sharks that never part are
    shown by their eating orders.
    """
    named = ((right, "right"), (wrong, "wrong"))
    if not parting:
        return [
            Frame(_by_index(order_looks(hunt)), _caption(snapshots(hunt)[-1], name))
            for hunt, name in named
        ]
    same_fish = parting.reason in ("wrong-time", "grows-early", "grows-late")
    done = parting.number - 1
    if same_fish and len(wrong.meals) > done:
        done += 1
    pair = []
    for hunt, name in named:
        now = snapshots(hunt)[hunt.time_after(min(done, len(hunt.meals)))]
        board = looks(now)
        if hunt is wrong and not same_fish:
            board = [look._replace(is_wrong_route=bool(look.ahead)) for look in board]
            board = with_mistake(board, hunt.puzzle, now.chosen)
        pair.append(Frame(_by_index(board), _caption(now, name)))
    return pair


def film(
    hunt: Hunt, start: int, end: int, view: str, most: int, notes: Sequence[Note] = ()
) -> Iterator[Frame]:
    """Returns at most `most` frames for these seconds. The caption says if any are left out."""
    if view == "order":
        return _order(hunt, start, end, most)
    if view:
        return _searches(hunt, start, end, view, most)
    times: Sequence[int] = range(start, end + 1)
    note, strokes = "", _strokes(notes)
    if len(times) > most:
        marked = [time for time in strokes if time in times][: most // 4]
        times, note = _by_meal(_meal_times(hunt, start, end), most - len(marked))
        times = sorted({*times, *marked})
    shown = changes(snapshots(hunt).at(times))
    return (Frame(cells, _caption(now, note), strokes.get(now.time, ())) for now, cells in shown)


def _strokes(notes: Sequence[Note]) -> dict[int, tuple[Stroke, ...]]:
    return {note.time: note.strokes for note in notes if note.strokes}


def _order(hunt: Hunt, start: int, end: int, most: int) -> Iterator[Frame]:
    """Yields the starting board, with the fish numbered one after another."""
    times, note = _by_meal(_meal_times(hunt, start, end), most)
    numbered, cells, done = order_looks(hunt), _by_index(puzzle_looks(hunt.puzzle)), 0
    for now in snapshots(hunt).at(times):
        for meal in hunt.meals[done : now.scene.meals_done]:
            at = hunt.puzzle.index(meal.cell)
            cells[at] = numbered[at]
        yield Frame(cells, _caption(now, note))
        cells, done = {}, now.scene.meals_done


def _searches(hunt: Hunt, start: int, end: int, view: str, most: int) -> Iterator[Frame]:
    """Yields each search between these seconds, whole or spreading ring by ring."""
    meals = range(hunt.meals_by(start), hunt.meals_by(end) + 1)
    times, note = _by_meal([*map(hunt.time_after, meals)], max(2, most // _FRAMES_A_SEARCH))
    for now in snapshots(hunt).at(times):
        search, caption = FullSearch(now.scene), _caption(now, note)
        depth = search.nearest_food_distance if view == "rings" else search.depth
        spreads = view == "rings" or len(times) == 1
        depths = _spaced(range(depth + 1), max(2, most // len(times))) if spreads else [depth]
        yield Frame(_by_index(search.looks(depths[0])), caption)
        for inner, outer in pairwise(depths):
            ring = (
                cell for cell, distance in search.distances.items() if inner < distance <= outer
            )
            cells = {hunt.puzzle.index(cell): search.look_at(cell, outer) for cell in ring}
            yield Frame(cells, caption)


def _meal_times(hunt: Hunt, start: int, end: int) -> list[int]:
    """Returns the first and the last second, and that of each meal between them."""
    return sorted({start, end, *(meal.time for meal in hunt.meals if start < meal.time < end)})


def _by_meal(times: Sequence[int], most: int) -> tuple[Sequence[int], str]:
    """Returns at most `most` of these seconds, and the caption's note on them."""
    kept = _spaced(times, most)
    if len(kept) == len(times):
        return kept, "by meal"
    return kept, f"by meal, {len(kept) - 1} of {len(times) - 1} shown"


def _spaced(values: Sequence[int], most: int) -> Sequence[int]:
    """Returns at most `most` evenly spaced values, with the first and the last among them."""
    if len(values) <= most:
        return values
    return [values[place * (len(values) - 1) // (most - 1)] for place in range(most)]


def _caption(now: Snapshot, note: str = "") -> Caption:
    return Caption(now.time, now.scene.hunt.answer, now.size, now.scene.meals_done, note)


def _by_index(board: list[Look]) -> Changes:
    return dict(enumerate(board))

"""What a tapped copy reported in one run, as streams of integers."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from solver.engine.hunts import Ending, Hunt


class Site(NamedTuple):
    """A tapped place in the source."""

    kind: Literal["value", "index", "row", "col", "loop"]  # a col site follows its row site
    line: int
    name: str = ""  # sites that write to the same thing share it
    empties: bool = False  # it writes 0 or 9 into an array
    adds: bool = False  # it is a += or a ++


class Write(NamedTuple):
    order: int
    tick: int  # rounds of any loop so far
    site: int
    value: int


Stream = tuple[frozenset[int], int]  # some sites, and a place among the integers that each reports


class Recording:
    """One run of the tapped copy. A site falls silent after `cap` reports."""

    def __init__(
        self,
        right: Hunt,
        reports: list[list[int]],
        cap: int,
        printed: int | None,
        ending: Ending | None,
    ) -> None:
        self.right, self.printed, self.ending = right, printed, ending
        self.writes: dict[tuple[int, int], list[Write]] = defaultdict(list)
        for order, (site, tick, *values) in enumerate(reports):
            for place, value in enumerate(values):
                self.writes[site, place].append(Write(order, tick, site, value))
        self._cap = cap

    def __getitem__(self, stream: Stream) -> list[Write]:
        """Its writes in order, up to where one of its sites fell silent."""
        own = [self.writes.get((site, stream[1]), []) for site in stream[0]]
        last = min((each[-1].order for each in own if len(each) >= self._cap), default=None)
        return sorted(w for each in own for w in each if last is None or w.order <= last)

    def spinning(self, sites: Sequence[Site]) -> int | None:
        """The line of the last loop to set a record for its rounds, unless new code ran after."""
        records = [own[-1] for (site, _), own in self.writes.items() if sites[site].kind == "loop"]
        last = max(records, default=None)
        if not last or last.value < 1024:
            return None
        moved_on = any(own[0].order > last.order for own in self.writes.values())
        return None if moved_on else sites[last.site].line

    def is_full(self, stream: Stream) -> bool:
        return any(len(self.writes.get((s, stream[1]), ())) >= self._cap for s in stream[0])

"""The right shark beside a wrong one: a mistake's, or a followed program's."""

from dataclasses import dataclass
from functools import cached_property

from solver.engine.given import playable
from solver.engine.hunts import Hunt
from solver.formats.trace_codes import Observed, encode_trace
from solver.mistakes.catalogue import Mistake
from solver.mistakes.comparing import Parting, first_wrong
from webapp.replay.player_state import PlayerState
from webapp.replay.words.partings import Telling, of_trace, telling


@dataclass(frozen=True)
class Comparison:
    """Two hunts on one board, with where they part and the words for it."""

    right: Hunt
    wrong: Hunt
    query: dict[str, str]  # what names the wrong shark in a link
    mistake: Mistake | None = None
    observed: Observed | None = None

    @classmethod
    def of_mistake(cls, right: Hunt, mistake: Mistake) -> "Comparison":
        """The right hunt beside that of a catalogued mistake."""
        return cls(right, mistake.hunt(right.puzzle), {"mistake": mistake.key}, mistake)

    @classmethod
    def of_trace(cls, right: Hunt, observed: Observed) -> "Comparison":
        """The right hunt beside the meals that a program was seen to take."""
        query = {"trace": encode_trace(observed, right)}
        return cls(right, observed.hunt(right), query, observed=observed)

    @cached_property
    def parting(self) -> Parting | None:
        return first_wrong(self.right, self.wrong)

    @cached_property
    def shown(self) -> Hunt:
        """As much of the wrong hunt as can be played."""
        return playable(self.wrong) if self.observed else self.wrong

    @property
    def departure(self) -> int:
        """The last second that both share."""
        return self.right.time_after(self.parting.number - 1) if self.parting else self.right.answer

    @cached_property
    def first_difference(self) -> int:
        """The first second at which the two sharks, or the fish that remain, look different.

        Where they never do, as when one only stops, it is the second of departure.
        """
        for time in range(self.departure, self.end + 1):
            right, wrong = (state.now for state in self.states(time))
            if (right.shark, right.scene.fish) != (wrong.shark, wrong.scene.fish):
                return time
            if right.size != wrong.size:
                return time
        return self.departure

    @property
    def end(self) -> int:
        """The last second of the longer hunt."""
        return max(self.right.answer, self.shown.answer)

    @property
    def telling(self) -> Telling:
        if self.observed:
            return of_trace(self.parting, self.right, self.wrong, self.observed)
        return telling(self.parting, self.right, self.wrong)

    def states(self, time: int) -> tuple[PlayerState, PlayerState]:
        """The right shark and the wrong one at a second."""
        return PlayerState(self.right, time), PlayerState(self.shown, time, mistaken=True)

"""A recorded run, with what the stepper's template shows of it."""

from dataclasses import dataclass
from functools import cached_property

from solver.engine.hunts import Hunt
from webapp.judge.stepper.data import StepperData
from webapp.replay.player_state import PlayerState


@dataclass(frozen=True)
class Stepping:
    """A program's run beside the right hunt on the same board."""

    data: StepperData
    hunt: Hunt

    @property
    def last(self) -> int:
        """The index of the last step."""
        return len(self.data["steps"]) - 1

    def percent(self, step: int) -> float:
        """How far along the run a step is, from 0 to 100."""
        return round(100 * step / max(self.last, 1), 2)

    @cached_property
    def right(self) -> PlayerState:
        """The right shark after as many meals as the program has had where the stepper opens."""
        data = self.data
        eaten = data["meals_before"] + sum(m["step"] < data["opens_at"] for m in data["meals"])
        return PlayerState(self.hunt, self.hunt.time_after(min(eaten, len(self.hunt.meals))))

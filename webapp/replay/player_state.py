"""One second of a hunt, with all that the replay templates show of it."""

from dataclasses import dataclass
from functools import cached_property

from solver import snapshots
from solver.engine.hunts import Hunt
from solver.replay.marks import Look, looks
from solver.replay.timeline import Snapshot
from webapp.replay.words.meals import Account, meal_row, narration

SPEEDS = (1, 2, 4, 8, 15, 30, 60)
_LOG_WINDOW = 40  # meals to each side in the server's page; the player scrolls through all


@dataclass(frozen=True)
class PlayerState:
    hunt: Hunt
    time: int
    mistaken: bool = False

    @cached_property
    def now(self) -> Snapshot:
        return snapshots(self.hunt)[min(self.time, self.hunt.answer)]

    @property
    def looks(self) -> list[Look]:
        return looks(self.now)

    @cached_property
    def account(self) -> Account:
        """The heading and the sentence on the next meal, or on the end."""
        return narration(self.now.scene, self.mistaken)

    @property
    def targets(self) -> dict[str, int]:
        """The second that each step link leads to."""
        hunt, done = self.hunt, self.now.scene.meals_done
        return {
            "first": 0,
            "meal-back": hunt.time_after(done if self.now.step else max(done - 1, 0)),
            "back": max(self.time - 1, 0),
            "forward": min(self.time + 1, hunt.answer),
            "meal-forward": hunt.time_after(min(done + 1, len(hunt.meals))),
            "last": hunt.answer,
        }

    @property
    def growths(self) -> list[int]:
        """The seconds at which the shark grows."""
        return [meal.time for meal in self.hunt.meals if meal.grew]

    @property
    def log(self) -> list[tuple[int, int, list[int | str]]]:
        """The number, second of departure and columns of each meal around this one."""
        first = max(self.now.scene.meals_done - _LOG_WINDOW, 0)
        meals = self.hunt.meals[first : first + 2 * _LOG_WINDOW]
        return [
            (number, meal.departure, meal_row(meal)) for number, meal in enumerate(meals, first + 1)
        ]


def speeds(chosen: int) -> list[tuple[int, bool]]:
    """Returns the options of the speed menu, fastest last, and whether each is the chosen one."""
    return [(speed, speed == chosen) for speed in sorted({*SPEEDS, chosen})]

"""A hunt as the player's step data: the cells that change each second, and the words."""

import json
from functools import cache

from solver import snapshots
from solver.engine.hunts import Hunt
from solver.replay.marks import Look, changes
from webapp.core.tables import classes
from webapp.core.words.cells import cell_name, distance_suffix
from webapp.replay.words.meals import meal_row, narration


def step_data(hunt: Hunt, mistaken: bool = False) -> str:
    """Returns the JSON that the player fetches.

    `steps[t]` lists what changes at second t, as flat triples: a cell's index, its place in
    `looks`, and the number in its corner.
    """
    places: dict[Look, int] = {}
    place_of = cache(lambda look: places.setdefault(_without_note(look), len(places)))
    steps, scenes = [], []
    for snapshot, changed in changes(snapshots(hunt)):
        triples = [f"{index},{place_of(look)},{look.note}" for index, look in changed.items()]
        steps.append(f"[{','.join(triples)}]")
        if not snapshot.step:
            scene = snapshot.scene
            scenes.append([scene.departure, scene.size, scene.eaten, *narration(scene, mistaken)])
    rest = {
        "looks": [_drawn(look) for look in places],
        "distance": distance_suffix("{}"),
        "scenes": scenes,
        "meals": [meal_row(meal) for meal in hunt.meals],
    }
    text = json.dumps(rest, ensure_ascii=False, separators=(",", ":"))
    return f'{{"steps":[{",".join(steps)}],{text[1:]}'


def _without_note(look: Look) -> Look:
    """Returns one look for all those that differ only in the distance that they show."""
    return look._replace(distance=None)


def _drawn(look: Look) -> tuple[int, str, int, str]:
    """Returns what the player needs of a look: its value, classes, size and spoken name."""
    return look.value, classes(look), look.shark, cell_name(look)

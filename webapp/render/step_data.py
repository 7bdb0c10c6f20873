"""A hunt as the player's step data: the cells that change each second, and the words."""

import json

from solver import snapshots
from solver.engine.hunts import Hunt
from solver.replay.marks import Look, changes
from webapp.words.cells import cell_name, distance_suffix
from webapp.words.meals import account, meal_row


def step_data(hunt: Hunt, mistaken: bool = False) -> str:
    """JSON in which `steps[t]` is flat triples: a cell's index, its place in `looks`, its note."""
    places: dict[tuple[int, str, int], int] = {}
    steps, scenes = [], []
    for snapshot, changed in changes(snapshots(hunt)):
        triples = []
        for index, (value, marks, note, size) in changed.items():
            triples.append(f"{index},{places.setdefault((value, marks, size), len(places))},{note}")
        steps.append(f"[{','.join(triples)}]")
        if not snapshot.step:
            scene = snapshot.scene
            scenes.append([scene.departure, scene.size, scene.eaten, *account(scene, mistaken)])
    rest = {
        "looks": [[*key, cell_name(Look(key[0], key[1], 0, key[2]))] for key in places],
        "distance": distance_suffix("{}"),
        "scenes": scenes,
        "meals": [meal_row(meal) for meal in hunt.meals],
    }
    text = json.dumps(rest, ensure_ascii=False, separators=(",", ":"))
    return f'{{"steps":[{",".join(steps)}],{text[1:]}'

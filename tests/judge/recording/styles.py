"""Python solutions made to order: a style, a bug, and changes that leave the hunt as it is.

Each has a twin that logs every meal, and so gives the truth about its hunt.
"""

import re
from dataclasses import dataclass, replace
from textwrap import indent

FRAMES = ("flat", "main", "eat-function", "recursion", "class")
SEARCHES = ("list", "heap", "copy", "levels")
REMOVALS = ("at-once", "carries-9", "as-it-sets-off", "as-it-leaves", "in-a-set")
BUGS = (
    *("left-first", "farthest", "equal-blocks", "eats-equal", "passes-walls", "no-reset"),
    *("never-grows", "grows-early", "short-trip", "last-trip-only", "counts-meals", "gives-up"),
    *("stays-put", "swaps-axes", "erases", "prints-size", "crashes", "starts-at-one", "eats-water"),
)
PRINTS = (
    'print("size", size)',
    'print("eaten", eaten)',
    'print("trip", far)',
    "print(row, col, total)",
    "print(sea)",
    "print(total)",
    "tally += 1; print(tally)",
    "tally += far + 1; print(tally)",
    'print(f"meal row={row} col={col} time={total} size={size}")',
    'print(f"meal row={col + 1} col={row + 1} time={far} size={size}")',
)
RENAMINGS = (
    {"size": "time", "total": "size", "eaten": "dist", "far": "cnt"},
    {"row": "x", "col": "y", "r": "col", "c": "row", "sea": "visited", "seen": "board"},
    {"size": "상어", "total": "정답", "sea": "바다", "grid": "sea"},
)


@dataclass(frozen=True)
class Style:
    frame: str
    search: str
    removal: str
    order: tuple[str, ...]  # of "time", "remove" and "count" within a meal
    cap: int | None
    bug: str | None
    # These leave the hunt as it is.
    prints: tuple[str, ...] = ()
    renaming: int | None = None
    padded: bool = False
    transposed: bool = False

    @classmethod
    def at_random(cls, chance):
        return cls(
            chance.choice(FRAMES),
            chance.choice(SEARCHES),
            chance.choices(REMOVALS, weights=(5, 3, 2, 1, 1))[0],
            tuple(chance.sample(["time", "remove", "count"], 3)),
            chance.choice([None, None, 3, 7]),
            chance.choice([None, *BUGS]),
        )

    def variants(self, chance):
        """The style itself, with each harmless change, and with all of them."""
        prints = tuple(chance.sample(PRINTS, 2))
        renaming = chance.randrange(len(RENAMINGS))
        changes = {"prints": prints, "renaming": renaming, "padded": True, "transposed": True}
        singly = [replace(self, **{name: value}) for name, value in changes.items()]
        return [self, *singly, replace(self, **changes)]

    def source(self, logs=False):
        """The program. Its twin calls `log(row, col, total, size)`, counting from 0."""
        text = _FRAMES[self.frame].format_map(_Parts(self, logs))
        text = _fill(text)
        index = r"[\3][\2]" if self.transposed else r"[\2][\3]"
        text = re.sub(r"\b(sea|grid|seen)@\((\w+), (\w+)\)", rf"\1{index}", text)
        if self.frame == "class":
            head, body = text.split("class Shark:")
            fields = r"(?<![.\w\"])(sea|size|eaten|total|row|col|tally)\b(?![=\"])"
            text = head + "class Shark:" + re.sub(fields, r"self.\1", body)
        names = RENAMINGS[self.renaming] if self.renaming is not None else {}
        return re.sub(r"\b(\w+)\b(?!=)", lambda word: names.get(word[1], word[1]), text)


def _fill(text):
    """Indents each part, which stands between « and », as deep as the line that it starts on."""
    part = re.compile(r"^( *)«([^«»]*)»", re.MULTILINE)
    return part.sub(lambda found: indent(found[2].strip("\n"), found[1]), text)


_FRAMES = {
    "flat": """{head}
{read}
{search}
for _ in range(16):
    {meal}
{end}
""",
    "main": """{head}
{search}
def main():
    {read}
    for _ in range(16):
        {meal}
    return {answer}
print(main())
""",
    "eat-function": """{head}
{search}
def clear(grid, r, c, mark):
    grid@(r, c) = mark  # removes
{read}
for _ in range(16):
    {meal}
{end}
""",
    "recursion": """{head}
{search}
def hunt(row, col, size, eaten, total, tally, depth):
    for _ in range(depth < 16):
        {meal}
        return hunt(row, col, size, eaten, total, tally, depth + 1)
    return {answer}
{read}
print(hunt(row, col, size, eaten, total, tally, 0))
""",
    "class": """{head}
{search}
class Shark:
    def run(self):
        {read}
        for _ in range(16):
            {meal}
        {end}
Shark().run()
""",
}


class _Parts:
    """The parts of a frame, by name."""

    def __init__(self, style, logs):
        self.style, self.logs, self.first = style, logs, int(style.padded)

    def __getitem__(self, name):
        text = getattr(self, name)()
        return text if name == "answer" else f"«{text}»"

    def unless(self, right, **by_bug):
        return by_bug.get((self.style.bug or "").replace("-", "_"), right)

    def head(self):
        return "import heapq\nfrom collections import deque\nn = int(input())\ngone = set()"

    def read(self):
        first = self.first
        return f"""
sea = [[{7 * first}] * (n + {2 * first}) for _ in range(n + {2 * first})]
for i in range({first}, n + {first}):
    for j, value in enumerate(map(int, input().split()), {first}):
        sea@(i, j) = value
        if value == 9:
            row, col = i, j
{"" if self.style.removal == "carries-9" else "sea@(row, col) = 0"}
size, eaten, total, tally = 2, 0, {self.unless(0, starts_at_one=1)}, 0
"""

    def search(self):
        kind, first = self.style.search, self.first
        passes = self.unless("grid@(p, q) <= size", equal_blocks="grid@(p, q) < size")
        passes = self.unless(passes, passes_walls="grid@(p, q) < 7")
        eats = self.unless("0 < grid@(p, q) < size", eats_equal="0 < grid@(p, q) <= size")
        eats = self.unless(eats, eats_water="grid@(p, q) < size")
        start = {
            "heap": "todo = [(0, row, col)]\nwhile todo:\n    d, r, c = heapq.heappop(todo)",
            "levels": "todo = [(0, row, col)]\nfor d, r, c in todo:\n"
            "    if food and food[0][0] <= d: break",
        }.get(kind, "todo = deque([(0, row, col)])\nwhile todo:\n    d, r, c = todo.popleft()")
        add = "heapq.heappush(todo, " if kind == "heap" else "todo.append("
        seen = "grid" if kind == "copy" else "seen"
        return f"""
def search(grid, row, col, size):
    seen = [[0] * (n + 2) for _ in range(n + 2)]
    {seen}@(row, col) = 99
    food = []
{indent(start, "    ")}
        for p, q in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)):
            if min(p, q) < {first} or max(p, q) >= n + {first} or {seen}@(p, q) == 99:
                continue
            if {passes}:
                if {eats} and (p, q) not in gone:
                    food.append((d + 1, p, q))
                    {self.unless("", erases="grid@(p, q) = 0  # erases")}
                {seen}@(p, q) = 99
                {add}(d + 1, p, q))
    return food
"""

    def write(self, row, col, mark):
        if self.style.frame == "eat-function":
            return f"clear(sea, {row}, {col}, {mark})"
        return f"sea@({row}, {col}) = {mark}  # removes"

    def meal(self):
        style = self.style
        choice = self.unless(
            "min(food)", farthest="max(food)", left_first="min(food, key=lambda f: (f[0], f[2]))"
        )
        due = self.unless("eaten == size", never_grows="eaten < 0", grows_early="eaten >= size - 1")
        cap = f" and size < {style.cap}" if style.cap else ""
        steps = {
            "time": self.unless(
                "total += far",
                short_trip="total += far - 1",
                last_trip_only="total = far",
                counts_meals="total += 1",
            )
            + "  # times",
            "count": f"eaten += 1\nif {due}{cap}:\n    size += 1  # grows\n"
            f"    {self.unless('eaten = 0', no_reset='')}",
            "remove": {
                "at-once": self.write("u", "v", 0),
                "carries-9": self.write("row", "col", 0) + "\n" + self.write("u", "v", 9),
                "as-it-leaves": self.write("row", "col", 0),
                "in-a-set": "gone.add((u, v))",
            }.get(style.removal, ""),
        }
        given = "[line[:] for line in sea]" if style.search == "copy" else "sea"
        lines = [
            self.write("row", "col", 0) if style.removal == "as-it-sets-off" else "",
            f"food = search({given}, row, col, size)",
            f"if {self.unless('not food', gives_up='not food or total > 3')}:",
            f"    {self.unless('break', crashes='food[0]')}",
            f"far, {self.unless('u, v', swaps_axes='v, u')} = {choice}",
            *(steps[name] for name in style.order),
            self.unless("row, col = u, v", stays_put=""),
            f"log(u - {self.first}, v - {self.first}, total, size)" if self.logs else "",
            *style.prints,
        ]
        return "\n".join(lines)

    def answer(self):
        return self.unless("total", prints_size="size")

    def end(self):
        return f"print({self.answer()})"

"""Each language's recorder, on a right program with awkward syntax."""

import re

import pytest

from solver.puzzle import Puzzle
from tests.harness.boards import DATA
from tests.judge.local.solutions import needs
from tests.judge.recording.recorded import hung, meals_of, recorded, right_meals, stepper_of
from webapp.judge.recording.dialects import recorder

LANGUAGES = [
    pytest.param("python", "py", id="python"),
    pytest.param("cpp", "cpp", marks=needs("g++"), id="cpp"),
    pytest.param("c", "c", marks=needs("gcc"), id="c"),
    pytest.param("java", "java", marks=needs("javac"), id="java"),
    pytest.param("javascript", "js", marks=needs("node"), id="javascript"),
]


def source(suffix):
    return (DATA / "awkward" / f"right.{suffix}").read_text(encoding="utf-8")


@pytest.mark.parametrize(("language", "suffix"), LANGUAGES)
def test_the_meals_the_queue_and_the_print_are_seen(language, suffix):
    single = recorded(source(suffix), "0110/0900/0102/3001", language)
    assert single.trace, single.unfollowed
    assert meals_of(single) == right_meals(single)
    steps = stepper_of(single)["steps"]
    assert [step["printed"].strip() for step in steps if "printed" in step] == ["11"]
    changes = [change for step in steps for change in step.get("changes", [])]
    queued = {cell for change in changes for _text, cell in change.get("insert", [])}
    assert queued >= set(range(16)) - {12}


@pytest.mark.parametrize(("language", "suffix"), LANGUAGES)
def test_a_program_may_call_a_variable_babyshark(language, suffix):
    place, declaration = {
        "py": ("from dataclasses", "babyshark = 2\n"),
        "cpp": ("const int SIDE", "int babyshark;\n"),
        "c": ("int n, time;", "int babyshark;\n"),
        "java": ("static int n,", "static int babyshark;\n"),
        "js": ("// Right", "const babyshark = 2;\n"),
    }[suffix]
    assert place in source(suffix)
    single = recorded(source(suffix).replace(place, declaration + place), "910/001/000", language)
    assert single.trace, single.unfollowed
    assert meals_of(single) == right_meals(single)


@needs("g++")
def test_a_sea_with_more_rows_than_are_recorded_is_found_on_the_smallest_board():
    single = recorded(source("cpp"), "91/01", "cpp")
    assert single.trace, single.unfollowed
    assert meals_of(single) == right_meals(single)


def test_the_c_recorder_uses_only_builtins_that_clang_has_too():
    used = set(re.findall(r"__builtin_(\w+)", recorder("babyshark_recorder.h")))
    memory = {"malloc", "calloc", "realloc", "free", "memcmp", "memcpy"}
    assert used <= memory | {"strlen", "strcpy", "strcat"}


ON_THE_HEAP = """\
#include <stdio.h>
#include <stdlib.h>
void eat(int** sea, int* size, int r, int c) { if (sea[r][c] && sea[r][c] < *size) sea[r][c] = 0; }
int main(int count, char** words) {
  FILE* input = stdin;
  void* anything = malloc(8);
  int n, size = 2, total = 0, *unset;
  fscanf(input, "%%d", &n);
  int** sea = %s;
  for (int r = 0; r < n; r++) sea[r] = %s;
  for (int at = 0; at < n * n; at++) fscanf(input, "%%d", &sea[at / n][at %% n]);
  for (int c = 1; c >= 0; c--) {
    total += 3 - c;
    eat(sea, &size, 1, c);
  }
  for (int r = 0; r < n; r++) %s;
  printf("%%d", total);
}
"""


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        pytest.param(
            "c",
            ("malloc(n * sizeof *sea)", "calloc(n, sizeof(int))", "free(sea[r])"),
            marks=needs("gcc"),
        ),
        pytest.param("cpp", ("new int*[n]", "new int[n]", "delete[] sea[r]"), marks=needs("g++")),
    ],
)
def test_a_sea_on_the_heap_and_a_size_behind_a_pointer_are_seen(language, spellings):
    single = recorded(ON_THE_HEAP % spellings, "90/11", language)
    assert meals_of(single) == [(1, 1, 2, 2), (1, 0, 5, None)]


@needs("g++")
@pytest.mark.parametrize(
    "own",
    ["bool free(int r, int c) { return true; }", "auto free = [](int, int) { return true; };"],
)
def test_a_program_may_have_a_function_of_its_own_called_free(own):
    text = ON_THE_HEAP % ("new int*[n]", "new int[n]", "delete[] sea[r]")
    text = text.replace("void eat(", f"namespace cells {{ {own} }}\nvoid eat(")
    text = text.replace("total += 3 - c;", "using cells::free;\nif (free(1, c)) total += 3 - c;")
    single = recorded(text, "90/11", "cpp")
    assert single.trace, single.unfollowed
    assert meals_of(single) == [(1, 1, 2, 2), (1, 0, 5, None)]


@pytest.mark.corpus
@pytest.mark.parametrize(("language", "suffix"), LANGUAGES)
def test_every_meal_is_seen_on_a_full_sea(language, suffix):
    board = Puzzle.from_values(20, bytes([9] + [1 + cell * 7 % 11 // 8 for cell in range(399)]))
    single = recorded(source(suffix), board, language)
    assert stepper_of(single)["cut"]
    assert len(meals_of(single)) == 399
    assert meals_of(single) == right_meals(single)


@pytest.mark.corpus
@pytest.mark.parametrize(
    ("language", "text"),
    [
        pytest.param("c", "int main() {\nint i = 0;\nwhile (i < 1) {}\n}", marks=needs("gcc")),
        pytest.param("javascript", "\nlet i = 0\nwhile (i < 1);", marks=needs("node")),
        pytest.param(
            "java",
            "class Main { public static void main(String[] a) {\nint i = 0;\nwhile (i < 1); } }",
            marks=needs("javac"),
        ),
    ],
)
def test_a_copy_that_hangs_stops_itself(language, text):
    spin = hung(text, "90/01", language).spin
    assert (spin.line, spin.unchanged_names) == (3, ("i",))

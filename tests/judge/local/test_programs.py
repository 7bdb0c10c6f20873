"""Whole programs as people save them, through the command: each verdict, stage and report."""

import json
import re

import pytest

from solver.design.stages import stage_number
from solver.mistakes.diagnosis import ids
from tests.harness.boards import DATA
from tests.judge.local.solutions import SLIPS, needs, with_slips
from tests.judge.test_stages import OWN_STAGE
from webapp.judge.words.reports import _VERDICTS

pytestmark = pytest.mark.corpus

PROGRAMS = DATA / "programs"
EXPECTED = json.loads((PROGRAMS / "expected.json").read_text())
TOOLS = {"cpp": "g++", "c": "gcc", "java": "javac", "js": "node"}
SAYS = {
    "reads_input_txt.py": ["Before you submit, change line 2 "],
    "freopen.cpp": ["Before you submit, change line 33 "],
    "dev_stdin_relative.js": ["Before you submit, change line 1 "],
    "debug_prints.py": ["remove the debug prints", "Line 17: a debug print"],
    "class_not_main.java": ["remove the package on line 1", "class BabyShark on line 5"],
    "leading_blank_line.cpp": ["An empty line", "Line 36: prints before the answer"],
    "writes_output_file.cpp": ["line 10 opens the file output.txt"],
    "floods_a_file.cpp": ["It writes too much"],
    "global_size.cpp": ["size clashes with std::size", "Line 7: declares the name"],
    "scanf_s.cpp": ["scanf_s on line 7 is Visual Studio’s own.* Use scanf"],
    "cpp_named.c": [r"This is C\+\+"],
    "void_main.c": ["main must return 0"],
    "t_loop.cpp": ["a count of test cases"],
    "float_answer.py": ["with a decimal point"],
    "prints_nothing.py": ["Is the solving function called"],
    "node_error_line_cut.js": ["TypeError", "Line 2: the error is here"],
    "labelled_answer.py": ["Drop the label", "manhattan-reachable"],
    "hangs_on_any_walled_fish.py": ["the food is out of reach", "Line 18: never"],
    "eats_itself_with_counter.py": ["size 10"],
    "two_mistakes.py": [r"[Mm]eal \d+ "],
    "size_cap.py": [
        "After meal 20 it should have grown",
        "grows to 7",
        "Line 23: changes the size",
    ],
    "comparator_typo.java": ["breaks a tie wrongly", "Input:\n[345]\n"],
    "string_sort.js": ["breaks a tie wrongly"],
    "small_array.cpp": ["line 10 goes outside an array"],
    "one_search.py": ["searches afresh from that fish’s cell"],
    "stale_queue.java": ["something is carried over from earlier meals"],
    "takes_farthest.py": ["takes a farther fish", "Line 43: eats meal"],
    "erases_while_searching.py": ["Line 32: erases fish"],
    "tie_updates_row_only.cpp": ["where there is no fish"],
    "never_grows.cpp": ["After meal 2 it should have grown"],
    "never_pops.cpp": [r"Line \d+: never left this loop"],
    "never_marks_visited.py": [r"Line \d+: never left this loop"],
    "crash_mid_meal.py": ["NameError", "Line 24: .*the error is here"],
    "marks_itself_again.py": ["do not write a 9 into the sea after a meal"],
    "infinity_100.cpp": ["stops early", r"[12]\d\d steps"],
    "local_flag.js": ["It reads the file ./input.txt"],
    "newer_node.js": ["toSorted. It is newer than the real judge’s Node.js 16", "Line 6: "],
    "prints_its_size.py": ["The trip to meal 2 has the wrong length"],
    "meal_line_from_1.cpp": ["After meal 3 it grows too early"],
    "harmless_cap.py": ["It stops early, before meal 61"],
    "recursive_false_erasure.py": ["Meal 45 comes after the end", "of size 10"],
    "starts_elsewhere.py": [r"first search starts at \(0, 0\)", "Line 12: its search starts"],
    "never_reads_input.py": ["It printed 3 on every board that was tried"],
    "input_prompt.py": ["Line 2: prints a prompt"],
    "answer_then_size.py": ["more than one number: “2 2”", r"printed=2\+2"],
    "list_passes_stage_one.py": ["It prints a list"],
    "change_this_line.py": ["Line 22: a debug print", "is not why the answer is wrong"],
    "CaughtException.java": ["ArrayIndexOutOfBoundsException", "Line 10: the error is here"],
    "runs_off_the_bottom.cpp": ["line 25 goes outside an array"],
    "sorts_without_less.cpp": ["Compile error\nLine 52: ", "Fish, which has no operator<"],
    "markdown_fence.cpp": ["Compile error\nLine 1: ", "```cpp"],
}
NEVER_SAYS = {
    "prints_its_size.py": "erases",
    "harmless_cap.py": "should have grown",
    "recursive_false_erasure.py": "erases",
    "starts_elsewhere.py": r"Line (2[5-9]|8):",
    "input_prompt.py": "[Ll]ine 27",
    "answer_then_size.py": "label|trip",
    "list_passes_stage_one.py": "label",
    "CaughtException.java": "solving function",
    "runs_off_the_bottom.cpp": "many fish",
    "sorts_without_less.cpp": "/include/",
    "markdown_fence.cpp": "/include/",
    "float_answer.py": "label",
    "hangs_on_any_walled_fish.py": "just be slow",
    "takes_farthest.py": "wrong length",
    "erases_while_searching.py": "meals are right",
    "prints_the_count.py": "changes the time",
    "never_marks_visited.py": "eats-water",
    "crash_mid_meal.py": "instead of stopping",
}


def case(name):
    tool = TOOLS.get(name.rpartition(".")[2])
    return pytest.param(name, marks=[needs(tool)] if tool else [], id=name)


@pytest.mark.parametrize("name", [case(name) for name in EXPECTED if EXPECTED[name]["verdict"]])
def test_the_report(babyshark, client, name):
    done, expected = babyshark("judge", PROGRAMS / name), EXPECTED[name]
    verdicts = expected["verdict"].split(" or ")
    assert done.stdout.splitlines()[0] in [_VERDICTS[verdict] for verdict in verdicts]
    assert done.returncode == (verdicts != ["accepted"])
    if "stage" in expected:
        assert f"Stage {stage_number(expected['stage'])}, " in done.stdout.splitlines()[1]
    assert [pattern for pattern in SAYS.get(name, []) if not re.search(pattern, done.stdout)] == []
    assert name not in NEVER_SAYS or not re.search(NEVER_SAYS[name], done.stdout)
    if "first_wrong" in expected:
        assert re.search(rf"meal {expected['first_wrong']}\b", done.stdout)
    links = re.findall(r"/p/\w+/debug\S+", done.stdout)
    assert links or "stage" not in expected
    for link in links:
        assert client.get(link).status_code == 200


def test_a_right_and_slow_program_has_no_meal_blamed(judge):
    source = (PROGRAMS / "right_but_slow_is_accused.py").read_text()
    report = judge(source, up_to="mixed", time_limit=0.5)
    assert report.verdict == "time-limit"
    assert report.evidence.recorded.trace is None or report.evidence.recorded.trace.parting is None


@needs("javac")
def test_a_program_with_two_bugs_is_led_through_both(judge):
    source = (PROGRAMS / "stale_queue.java").read_text()
    cleared = source.replace("at[2] = 0;", "at[2] = 0; queue.clear();")
    assert judge(cleared, "a.java", up_to="mixed").stage == "tie-left"
    mended = cleared.replace("a[1] - b[0]", "a[1] - b[1]")
    assert judge(mended, "a.java", up_to="tie-left").verdict == "passed"


@pytest.mark.parametrize("mistake", sorted(set(SLIPS) - {"eats-water"}))
def test_each_mistake_in_a_real_program_is_named_and_followed(judge, mistake):
    failure = judge(with_slips(*SLIPS[mistake]), up_to="mixed", time_limit=1).evidence
    assert (failure.stage, ids(failure.named)) == (OWN_STAGE[mistake], [mistake])
    assert failure.recorded.trace

"""Programs as people save them: each one's verdict, and what its report must say."""

import json
import re

import pytest

from tests.boards import DATA
from tests.cli.solutions import RIGHT, STOP, before_stopping, needs, with_slips
from tests.markup import words

PROGRAMS = DATA / "programs"
EXPECTED = json.loads((PROGRAMS / "expected.json").read_text())
TOOLS = {"cpp": "g++", "c": "gcc", "java": "javac", "js": "node"}
SAYS = {
    "reads_input_txt.py": [r"\ABefore you submit, change line 2"],
    "freopen.cpp": [r"\ABefore you submit, change line 33"],
    "dev_stdin_relative.js": [r"\ABefore you submit, change line 1 "],
    "judge_macro.cpp": [r"\AAccepted"],
    "big_stack.cpp": [r"\AAccepted"],
    "cpp20.cpp": [r"\AAccepted"],
    "scanf_s.cpp": ["scanf_s on line 7 is Visual Studio’s own.* Use scanf"],
    "cpp_named.c": [r"This is C\+\+"],
    "void_main.c": ["main must return 0"],
    "t_loop.cpp": ["a count of test cases"],
    "prints_nothing.py": ["Is the solving function called"],
    "node_error_line_cut.js": ["TypeError", "Line 2: the error is here"],
    "labelled_answer.py": ["Drop the label", "manhattan-reachable"],
    "hangs_on_any_walled_fish.py": ["only where an edible fish is walled off", "Line 18: never"],
    "eats_itself_with_counter.py": ["where there is no fish", "of size 10"],
    "two_mistakes.py": [r"[Mm]eal \d+ "],
    "size_cap.py": ["After meal 20 it should have grown", "grows to 7", "Line 23: grows here"],
    "comparator_typo.java": ["breaks a tie wrongly", "Input:\n[345]\n"],
    "string_sort.js": ["breaks a tie wrongly", "only where N is above 10"],
    "small_array.cpp": ["line 10 goes outside an array"],
}
HEADINGS = {
    "accepted": "Accepted",
    "wrong-answer": "Wrong answer",
    "runtime-error": "Runtime error",
    "compile-error": "Compile error",
    "time-limit": "Time limit exceeded",
}


def case(name, *values):
    tool = TOOLS.get(name.rpartition(".")[2])
    return pytest.param(name, *values, marks=[needs(tool)] if tool else [], id=name)


@pytest.mark.parametrize("name", [case(name) for name in EXPECTED])
def test_the_report(babyshark, name):
    done = babyshark("judge", PROGRAMS / name)
    verdicts = EXPECTED[name]["verdict"].split(" or ")
    caveat = " here, but not ready to submit" * ("Before you submit" in SAYS[name][0])
    assert {HEADINGS[verdict] + caveat for verdict in verdicts} & set(done.stdout.splitlines())
    assert done.returncode == (verdicts != ["accepted"])
    assert [pattern for pattern in SAYS[name] if not re.search(pattern, done.stdout)] == []
    assert "It is slow" not in done.stdout


def test_the_link_replays_the_programs_own_shark(judge, client):
    report = judge((PROGRAMS / "size_cap.py").read_text())
    trace = report["trace"]
    assert (trace["first_wrong"], trace["reason"]) == (20, "grows-late")
    assert trace["lines"] == {"eats": 21, "time": 21, "size": 23}
    assert [meal["size"] for meal in trace["meals"][-2:]] == [6, 6]
    page = client.get(report["link"])
    assert "After meal 20 it should have grown." in words(page)
    steps = re.findall(r'data-steps="(.*?)"', page.text)
    ends = [len(client.get(url.replace("&amp;", "&")).json["steps"]) - 1 for url in steps]
    assert ends == [report["expected"], int(report["got"])]


@pytest.mark.parametrize(
    ("slip", "reason"),
    [
        (("min(food)", "max(food)"), "farther"),
        (("time += steps", "time += steps + (size == 3)"), "wrong-time"),
        (("if eaten == size:", "if eaten > size:"), "grows-late"),
        (("        eaten = 0\n", "        eaten = 1\n"), "grows-early"),
        ((STOP, "    if not food or size == 4:\n"), "stops-early"),
        ((STOP, "    assert size < 4\n" + STOP), "crash"),
        (("print(time)", "print(time + (time > 9))"), "wrong-output"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bugs_in_no_catalogue_are_followed(judge, slip, reason):
    report = judge(with_slips(slip))
    assert (report["trace"]["reason"], report["mistakes"]) == (reason, [])


FLAT_C = (PROGRAMS / "void_main.c").read_text().replace("void main", "int main")
FLAT_JS = (PROGRAMS / "dev_stdin_relative.js").read_text()


@pytest.mark.parametrize(
    ("name", "source"),
    [
        case("a.c", FLAT_C.replace("total += d[r][c]", "total += d[r][c] + (size > 2)")),
        case("a.cpp", FLAT_C.replace("total += d[r][c]", "total += d[r][c] + (size > 2)")),
        case("a.js", FLAT_JS.replace("total += best[1]", "total += best[1] + (size > 2)")),
    ],
)
def test_commas_and_flat_indexes_are_followed(judge, name, source):
    trace = judge(source, name=name)["trace"]
    assert (trace["first_wrong"], trace["reason"]) == (3, "wrong-time")


def test_a_copy_that_behaves_differently_is_not_believed(judge):
    notices_taps = 'print(time + 1 + ("babyshark_tick" in dir(__import__("builtins"))))'
    report = judge(with_slips(("print(time)", notices_taps)))
    assert (report["trace"], report["unfollowed"]) == (None, "behaves-differently")


def test_a_file_that_only_a_dead_branch_reads_is_not_blamed(judge):
    report = judge(
        'import sys\nif len(sys.argv) > 1: sys.stdin = open("C:/me/input.txt")\n' + RIGHT
    )
    assert (report["verdict"], report["notes"]) == ("accepted", [])


def test_only_a_slow_program_is_called_slow(judge):
    burn = "from time import process_time\nwhile process_time() < 0.4 * (n / 10) ** 8: pass\n"
    report = judge(RIGHT + burn, "--time-limit", 1)
    assert report["verdict"] == "time-limit"
    assert "slow" in [note["kind"] for note in report["notes"]]


def test_a_right_program_that_prints_too_much_is_not_said_to_hang(judge, client):
    report = judge(with_slips(before_stopping("print('x' * 9_000_000)")))
    assert (report["flooded"], report["trace"], report["unfollowed"]) == (True, None, "stopped")
    assert "Yours too much output" in words(client.get(report["link"]))


def test_a_loop_that_prints_for_ever_is_still_shown(judge):
    report = judge(RIGHT + "while size > 2: print('x' * 999)\n")
    assert report["flooded"]
    assert (report["trace"]["reason"], report["trace"]["spins"]) == ("hang", 29)


def test_a_program_that_finishes_given_more_time_is_not_said_to_hang(judge, client):
    burn = "from time import process_time\nwhile size > 2 and process_time() < 0.9: pass\n"
    report = judge(RIGHT + burn, "--time-limit", 0.5)
    assert (report["trace"], report["unfollowed"]) == (None, "finishes")
    assert "Yours out of time" in words(client.get(report["link"]))


def test_a_long_loop_that_ended_is_not_said_to_spin(judge):
    chatty = with_slips(before_stopping("print('x' * 9_000_000)"))
    report = judge("for i in range(5000): pass\n" + chatty)
    assert (report["trace"], report["unfollowed"]) == (None, "stopped")


def test_a_loop_that_was_stopped_is_not_said_to_be_endless(judge, client):
    report = judge(RIGHT + "for i in range(10**12 * (size > 2)): pass\n", "--time-limit", 0.5)
    page = words(client.get(report["link"]))
    assert "it hangs or is very slow to stop" in page
    assert "Here the program passed a limit, and was stopped." in page
    assert "for ever" not in page

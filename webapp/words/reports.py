"""The parts of the judge's report as sentences, for the command and the page alike."""

import signal

from solver.debugging.patterns import Pattern
from webapp.judge.report import Attempt, Note, Report, Unfollowed
from webapp.judge.running import MAX_MEMORY, MAX_OUTPUT, MB
from webapp.words.i18n import N_, _

_VERDICTS = {
    "accepted": N_("Accepted"),
    "wrong-answer": N_("Wrong answer"),
    "time-limit": N_("Time limit exceeded"),
    "memory-limit": N_("Memory limit exceeded"),
    "runtime-error": N_("Runtime error"),
    "compile-error": N_("Compile error"),
}
_STAGES = {
    "compiling": N_("Compiling"),
    "testing": N_("Testing"),
    "diagnosing": N_("It failed. Looking for the cause"),
    "surveying": N_("Looking for what the failures share"),
    "shrinking": N_("Looking for a smaller board"),
    "following": N_("Following its shark"),
}
_NOTES = {
    "reads-file": N_(
        "Before you submit, change line %(line)s to read standard input. It reads the file "
        "%(detail)s, which the real judge will not have. Here that file was given each board."
    ),
    "counts-cases": N_(
        "The program expects a count of test cases first. The input is one board, and its first "
        "line is N: remove the loop over cases."
    ),
    "exit-status": N_(
        "It prints a number and then exits with status %(detail)s, which the real judge calls a "
        "runtime error. main must return 0."
    ),
    "label": N_("It prints “%(detail)s”. Drop the label: the last line must be the number alone."),
    "no-output": N_(
        "It printed nothing on any board. Is the solving function called, and its result printed?"
    ),
    "debug-prints": N_(
        "The program prints more than the answer. Only its last line was judged here; remove "
        "the debug prints before you submit."
    ),
    "slow": N_(
        "It may just be slow: where it did finish, it took over a fifth of the time limit. Mark a "
        "cell visited when it enters the queue, not when it leaves, and run one BFS for each meal, "
        "not one for each fish."
    ),
    "floods": N_("Remove the debug prints, or look for a loop that prints for ever."),
    "runaway": N_(
        "Look for a queue or a list that grows for ever, such as a BFS that does not mark cells "
        "visited."
    ),
    "overrun": N_("On this board, line %(line)s goes outside an array: %(detail)s."),
    "undefined": N_("On this board, the compiler’s checks stop it at line %(line)s: %(detail)s."),
    "visual-studio": N_(
        "%(detail)s on line %(line)s is Visual Studio’s own, and the real judge does not have it. "
        "Use %(plain)s."
    ),
    "is-c++": N_("This is C++, not C. Name the file .cpp, or choose C++."),
    "old-compiler": N_(
        "The compiler here is too old for C++20, which the real judge has. If the error is at "
        "newer syntax, the program may be right: put GCC 10 or later first on PATH, and judge "
        "it again."
    ),
}
_CUT_SHORT = {
    "diagnosing": N_(
        "The program is slow to test, so the search for a known mistake was cut short."
    ),
    "shrinking": N_("The search for a smaller board was cut short, so there may be one."),
}
_UNFOLLOWED = {
    "command": N_("Its shark was not followed, since that needs a source file and not a command."),
    "cannot-tap": N_(
        "Its shark could not be followed: the copy that reports its assignments did not compile."
    ),
    "no-shark": N_(
        "Its shark could not be followed: on easy boards, nothing in the program went from fish "
        "to fish."
    ),
    "behaves-differently": N_(
        "Its shark could not be followed: the copy that reports its assignments gave another "
        "result. An array overrun or a variable that was never set can do that."
    ),
    "lost": N_(
        "Its shark could not be followed far enough on this board to tell where it goes wrong."
    ),
    "finishes": N_(
        "Given more time, a copy of it did finish on this board, so it seems slow, not stuck."
    ),
    "stopped": N_("Up to where it was stopped, no wrong meal and no endless loop was seen."),
}
_PATTERNS = {
    "n": N_("N is above %(above)s"),
    "size": N_("the shark grows past size %(above)s"),
    "trip": N_("a trip is longer than %(above)s steps"),
    "answer": N_("the answer is above %(above)s"),
    "walled-off": N_("an edible fish is walled off"),
    "detour": N_("the shark makes a detour"),
    "passes-equal": N_("the shark passes a fish of its own size"),
    "tie": N_("fish are tied for nearest"),
}
_LINES = {
    "eats": N_("eats here"),
    "time": N_("adds the time here"),
    "size": N_("grows here"),
    "spins": N_("never left this loop before it was stopped"),
    "error": N_("the error is here"),
    "reads-file": N_("reads a file here"),
    "overrun": N_("goes outside an array here"),
}


def verdict(report: Report) -> str:
    if report.verdict == "accepted" and not report.is_ready:
        return _("Accepted here, but not ready to submit")
    return _(_VERDICTS[report.verdict])


def stage(name: str) -> str:
    return _(_STAGES[name])


def acceptance(report: Report) -> str:
    return _(
        "All %(count)s boards gave the right answer (seed %(seed)s).",
        count=report.passed,
        seed=report.seed,
    )


def note(each: Note) -> str:
    message = _CUT_SHORT[each.detail] if each.kind == "cut-short" else _NOTES[each.kind]
    return _(message, line=each.line, detail=each.detail, plain=each.detail.removesuffix("_s"))


def unfollowed(why: Unfollowed) -> str:
    return _(_UNFOLLOWED[why])


def pattern(each: Pattern) -> str:
    where = _(_PATTERNS[each.measure], above=each.above)
    return _(
        "Of the boards tried, it failed only where %(where)s. It passed all %(passed)s where that "
        "is not so.",
        where=where,
        passed=each.passed,
    )


def symptom(attempt: Attempt) -> str:
    run = attempt.run
    if run.passed == "output":
        return _("too much output, stopped after %(size)s MB", size=MAX_OUTPUT // MB)
    if attempt.verdict == "memory-limit":
        return _("no answer, it needed more than %(size)s MB", size=MAX_MEMORY // MB)
    if run.status is None:
        return _("no answer, stopped after %(seconds)s s", seconds=round(run.limit, 1))
    if attempt.output == "crash":
        cause = signal.strsignal(-run.status) if run.status < 0 else None
        return _(
            "a crash (%(cause)s)", cause=cause or _("exit status %(status)s", status=run.status)
        )
    return attempt.lines[-1][-200:] if attempt.lines else _("no output")


def marked_lines(report: Report) -> dict[int, dict[str, str]]:
    """The source lines that the report points at, each with what happens there by its kind."""
    trace = report.failure and report.failure.trace
    places = [*trace.lines._asdict().items(), ("spins", trace.spins)] if trace else []
    places.append(("error", report.error.line if report.error else None))
    places += [(each.kind if each.kind in _LINES else "error", each.line) for each in report.notes]
    marked: dict[int, dict[str, str]] = {}
    for kind, line in places:
        if line:
            marked.setdefault(line, {})[kind] = _(_LINES[kind])
    return dict(sorted(marked.items()))


def main_line(report: Report) -> int | None:
    """The one line to look at first."""
    lines = {kind: line for line, kinds in marked_lines(report).items() for kind in kinds}
    trace = report.failure and report.failure.trace
    by_reason = {"grows-early": "size", "grows-late": "size", "wrong-time": "time"}
    wanted = by_reason.get(trace.reason, "eats") if trace else "eats"
    order = ("error", "overrun", "spins", wanted, "eats", "reads-file")
    return next((lines[kind] for kind in order if kind in lines), None)

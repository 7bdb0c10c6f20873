"""The files that a learner has after following the course's code hints."""

from webapp.course.programs import program

UNCHANGED = ("wall-opens", "big-shark", "big-sea", "mixed")  # the stages that need no new code


def apply(change, source):
    """The source with the change made. Each place that the change shows must occur just once."""
    lines = source.splitlines()
    for place in change.places:
        old = [line.text for line in place if line.action != "add"]
        new = [line.text for line in place if line.action != "remove"]
        found = [at for at in range(len(lines)) if lines[at : at + len(old)] == old]
        assert len(found) == 1, (change.name, old)
        lines[found[0] : found[0] + len(old)] = new
    return "\n".join(lines) + "\n"


def versions(language):
    """The file at the end of each stage that changes it, by the stage's id."""
    source, found = program(language).starter, {}
    for change in program(language).changes:
        source = found[change.stage] = apply(change, source)
    return found

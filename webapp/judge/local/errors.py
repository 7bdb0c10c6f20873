"""Why a program could not be run. `webapp/judge/local/words.py` has the sentences."""

from dataclasses import dataclass


class CannotJudge(Exception):
    """The program could not be run at all, which says nothing about the program."""


@dataclass
class MissingTool(CannotJudge):
    """The language's compiler or runtime is not installed."""

    tool: str
    installer: str  # the command that installs it on this system


@dataclass
class CannotStart(CannotJudge):
    """The system refused to start a command."""

    command: str
    reason: str


class Busy(CannotJudge):
    """Another program is being judged."""


class Cancelled(Exception):
    """The run was told to stop."""


class CompileError(Exception):
    """The argument is the compiler's output."""

"""Why a program could not be run on this computer, as a sentence."""

from webapp.core.i18n import _
from webapp.judge.local.errors import CannotJudge, CannotStart, MissingTool


def why_not_judged(error: CannotJudge) -> str:
    if isinstance(error, MissingTool):
        return _(
            "%(tool)s was not found. To install it: %(command)s",
            tool=error.tool,
            command=error.installer,
        )
    if isinstance(error, CannotStart):
        return _("Cannot run %(command)s: %(reason)s", command=error.command, reason=error.reason)
    return _("Another program is being tested. Wait for it, or cancel it.")

"""The `babyshark` command: one file a subcommand."""

import io
import sys

from webapp.cli.terminal import enable_colour, system_language
from webapp.core.i18n import language


def main() -> None:
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # a closed input is an empty one
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # CP949 and its like lack some characters
    language.set(system_language())
    # Help texts are translated as the commands are defined, so the language is set first.
    from webapp.cli.group import babyshark

    babyshark(
        prog_name="babyshark",
        color=None if enable_colour() else False,
        windows_expand_args=False,  # [16236].py is a name, not a pattern
    )

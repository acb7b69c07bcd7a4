"""Running the `roguedp` command inside a test."""

import contextlib
import io
import json
import sys
from types import SimpleNamespace
from unittest import mock

from roguedp.cli import main


class Terminal(io.StringIO):
    def isatty(self):
        return True


def run(*arguments, terminal=False):
    """The command's exit status, standard output and standard error."""
    out, err = io.StringIO(), Terminal() if terminal else io.StringIO()
    with (
        mock.patch.object(sys, "argv", ["roguedp", *map(str, arguments)]),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as end:
            return SimpleNamespace(status=end.code, out=out.getvalue(), err=err.getvalue())
    raise AssertionError("the command returned without an exit status")


def run_json(*arguments):
    """The JSON that a successful command prints."""
    result = run(*arguments, "--json")
    assert result.status == 0, result.err
    return json.loads(result.out)

"""Running `ruina` as a user would, but inside the test's own process."""

import contextlib
import io
import json
from dataclasses import dataclass

from ruina_sim.cli import main


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def ruina(*arguments):
    out, err, status = io.StringIO(), io.StringIO(), 0
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
    return Run(status, out.getvalue(), err.getvalue())

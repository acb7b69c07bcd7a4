"""What every command line shares: how it fails, and how it copes with its streams."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator

from ruina_sim.files.problems import InputError


@contextlib.contextmanager
def command_line() -> Iterator[None]:
    """Run a whole command inside this.

    Bad input is listed on standard error and exits with status 2, Ctrl-C exits with 130 and a
    closed pipe with 141, none with a traceback. Text that the console cannot encode is escaped.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except InputError as error:
        for problem in error.problems:
            print(f"error: {problem}", file=sys.stderr)
        raise SystemExit(2) from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except BrokenPipeError:
        # Python flushes once more as it exits, which would fail again, aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise SystemExit(141) from None

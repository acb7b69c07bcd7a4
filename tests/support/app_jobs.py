"""Work for the app's job runner to be tried on."""

import asyncio
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

from ruina_sim.files import InputError, Problem


def in_a_loop(coroutine):
    """Playwright keeps a loop running in the tests' own thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def whoami(report):
    return os.getpid()


def count(report):
    done = 0
    while not report.stopped():
        report(done := done + 1, 0, "counting")
        time.sleep(0.01)
    return done


def hang(report):
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    report(0, 0, value="hanging")
    time.sleep(600)


def refuse(report):
    raise InputError(Problem("no such page"))


def crash(report):
    os._exit(3)

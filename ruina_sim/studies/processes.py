"""Workers on this machine."""

import signal
import sys
from concurrent.futures import BrokenExecutor, Future

from joblib.externals.loky import get_reusable_executor

from ruina_sim.studies.tasks import Block, Task, WorkerError, play_packed
from ruina_sim.version import VERSION


class Processes:
    """joblib's workers: fresh interpreters that never run the user's script again.

    They outlive a study by a minute, so the next one finds them ready.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self._executor = get_reusable_executor(size, timeout=60, initializer=_settle_in)

    def submit(self, packed: bytes, task: Task) -> "Future[Block]":
        try:
            future: Future[Block] = self._executor.submit(play_packed, packed, task, VERSION)
        except BrokenExecutor as error:
            raise _lost_worker() from error
        return future

    def result(self, future: "Future[Block]") -> Block:
        try:
            return future.result()
        except BrokenExecutor as error:
            raise _lost_worker() from error

    def close(self, abruptly: bool) -> None:
        if abruptly:
            self._executor.shutdown(kill_workers=True)


def _settle_in() -> None:
    # Ctrl-C is for the parent to answer, and standard output for its result.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr


def _lost_worker() -> WorkerError:
    return WorkerError("a worker was killed, or a plug-in crashed it; try again with one worker")

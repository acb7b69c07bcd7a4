"""An estimate that keeps up with what a page shows."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Final

from nicegui import background_tasks, ui

from ruina_sim.files import InputError
from ruina_sim.web.jobs import Job
from ruina_sim.web.session import Session
from ruina_sim.web.work.estimating import Estimate

_MOST_KEPT: Final = 100


class Follower:
    """Runs one job at a time for a page, and none while nobody looks. Finished ones are kept.

    `subject` says what the estimate is of, and `start` starts its job. `show` is called whenever
    `latest`, `error` or `is_running` may have changed.
    """

    def __init__(
        self,
        session: Session,
        subject: Callable[[], Hashable],
        start: Callable[[], Job[Estimate]],
        show: Callable[[], object],
    ) -> None:
        self.latest: Estimate | None = None
        self.error = ""
        self.is_running = False
        self._subject, self._start, self._show = subject, start, show
        self._kept: dict[Hashable, Estimate] = session.shared.setdefault("estimates", {})
        self._session, self._client = session, ui.context.client
        self._key: Hashable = None
        self._job: Job[Estimate] | None = None
        self._task: asyncio.Task[None] | None = None
        self._is_seen = False
        self._client.on_connect(self._resume)
        self._client.on_disconnect(self._pause)

    def follow(self) -> None:
        """Start again if the subject has changed."""
        if (key := (self._session.wardrobe, self._subject())) != self._key:
            self._key = key
            self.retry()

    def forget(self) -> None:
        self._cancel()
        self._key, self.latest, self.error, self.is_running = None, None, "", False

    def retry(self) -> None:
        self._cancel()
        self.latest, self.error = self._kept.get(self._key), ""
        self.is_running = self.latest is None
        if self.is_running and self._is_seen:
            self._task = background_tasks.create(self._run())
        self._show()

    def _resume(self) -> None:
        self._is_seen = True
        if self.is_running:
            self.retry()

    def _pause(self) -> None:
        self._is_seen = False
        self._cancel()

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()
        if self._job:
            self._job.changed.unsubscribe(self._hear)
            self._job.cancel()

    async def _run(self) -> None:
        if self._job:
            await self._job.released.wait()
        try:
            self._job = self._start()
        except InputError as error:
            self.error, self.is_running = str(error), False
            self._show()
        else:
            self._job.changed.subscribe(self._hear)

    def _hear(self) -> None:
        assert self._job
        job = self._job
        self.latest = job.result or job.headway.value
        self.error, self.is_running = job.error, job.is_running
        if job.result:
            self._kept[self._key] = job.result
            if len(self._kept) > _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
        self._show()

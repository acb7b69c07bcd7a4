import asyncio

import app_jobs
import pytest
from running_app import PATIENCE

jobs = pytest.importorskip("ruina_sim.web.jobs", reason="the app extra is not installed")


def run(story):
    async def main():
        runner = jobs.Jobs()
        try:
            await asyncio.wait_for(story(runner), PATIENCE)
        finally:
            runner.close()

    app_jobs.in_a_loop(main())


async def heard(job):
    event = asyncio.Event()
    job.changed.subscribe(lambda: event.set())
    await event.wait()
    return job


def test_one_child_serves_job_after_job_however_they_end():
    async def story(runner):
        child = await runner.start(app_jobs.whoami).finished()
        stopped = await heard(runner.start(app_jobs.count))
        assert stopped.headway.step == "counting"
        stopped.stop()
        assert await stopped.finished() >= 1
        cancelled = await heard(runner.start(app_jobs.count))
        cancelled.cancel()
        assert (await cancelled.finished(), cancelled.state) == (None, "cancelled")
        await cancelled.released.wait()
        await (refused := runner.start(app_jobs.refuse)).finished()
        assert (refused.state, refused.error) == ("failed", "no such page")
        assert await runner.start(app_jobs.whoami).finished() == child

    run(story)


def test_a_crash_is_a_message_and_a_deaf_child_is_killed(monkeypatch):
    monkeypatch.setattr(jobs, "_PATIENCE", 0.1)

    async def story(runner):
        await (crashed := runner.start(app_jobs.crash)).finished()
        assert crashed.state == "failed"
        assert "ended unexpectedly" in crashed.error
        deaf = await heard(runner.start(app_jobs.hang))
        deaf.cancel()
        await deaf.released.wait()

    run(story)

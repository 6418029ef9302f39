import asyncio

import pytest

from service.game.errors import Busy, StorageUnavailable
from service.play.background_tasks import BackgroundTasks, every


def test_a_task_that_dies_is_started_again_and_is_failing_until_it_has_lasted(monkeypatch):
    monkeypatch.setattr("service.play.background_tasks.RESTART_SECONDS", 0)
    monkeypatch.setattr("service.play.background_tasks.PROBATION_SECONDS", 0.01)
    complaints = []

    async def main():
        lasted = asyncio.Event()

        async def fragile():
            if not complaints:
                complaints.append(None)
                raise ValueError
            with pytest.raises(Busy) as refusal:
                background_tasks.require_running()
            complaints.append(str(refusal.value))
            await asyncio.sleep(0.02)
            lasted.set()
            await asyncio.Future()

        background_tasks = BackgroundTasks(fragile=fragile, sound=asyncio.Future)
        async with asyncio.timeout(30), background_tasks.running():
            await lasted.wait()
            background_tasks.require_running()

    asyncio.run(main())
    assert "(fragile)" in complaints[1]


def test_a_round_outlives_a_database_that_is_away_and_a_queue_that_is_full():
    failures = [ValueError, StorageUnavailable, Busy]

    async def task():
        raise failures.pop()

    with pytest.raises(ValueError, match=r"^$"):
        asyncio.run(every(0, task)())

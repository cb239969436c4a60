"""The worker process, which comes when it is needed and goes when it is not."""

import asyncio
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from bot.worker import Worker
from rules.model.refusal import Refusal

A_BOT = """
import asyncio, os, sys
from bot.worker import run_in_worker
print(asyncio.run(run_in_worker(os.getpid)), flush=True)
sys.stdin.read()
"""


def refuse():
    raise Refusal("Not like that.", ["like this"])


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def ended(pid):
    async with asyncio.timeout(30):
        while is_running(pid):  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def test_a_refusal_comes_back_whole():
    with pytest.raises(Refusal) as raised:
        await Worker(idle_seconds=0).run(refuse)
    assert (str(raised.value), raised.value.instead) == ("Not like that.", ["like this"])


async def test_an_idle_process_stops_and_the_next_job_starts_another():
    worker = Worker(idle_seconds=0)
    first = await worker.run(os.getpid)
    await ended(first)
    assert await worker.run(os.getpid) not in (first, os.getpid())


async def test_a_process_that_died_is_replaced():
    worker = Worker(idle_seconds=2)
    first = await worker.run(os.getpid)
    psutil.Process(first).kill()
    assert await worker.run(os.getpid) != first


@pytest.mark.parametrize(("job", "argument"), [(os._exit, 1), (time.sleep, 60)], ids=["crashes", "hangs"])
async def test_a_job_that_cannot_finish_is_refused_and_the_next_is_done(job, argument):
    worker = Worker(idle_seconds=1, job_seconds=0.5)
    failed, done = await asyncio.gather(worker.run(job, argument), worker.run(len, b"abc"), return_exceptions=True)
    assert (type(failed), done) == (Refusal, 3)


@pytest.mark.parametrize("is_killed", [True, False])
def test_the_process_does_not_outlive_the_bot(is_killed):
    command, root = [sys.executable, "-c", A_BOT], Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        worker = int(bot.stdout.readline())
        assert is_running(worker)
        if is_killed:
            bot.kill()
    asyncio.run(ended(worker))

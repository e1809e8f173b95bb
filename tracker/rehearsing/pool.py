"""The process that a `Rehearser` starts. Its arguments are the home, the game and how many workers to have.

It has no threads and no terminal, so unlike the app it is safe to fork. It takes jobs from the socket that is its
standard input. When that closes, however the app ended, it kills its process group: itself and its workers.
"""

import gc
import mmap
import multiprocessing
import os
import signal
import sys
import traceback
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from functools import lru_cache
from multiprocessing.connection import Connection
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from rules import catalog
from rules.game.play import Play
from rules.model.game_data import NO_DATA, GameData
from rules.model.state import Table
from rules.tactics.rehearsal import Rehearsal, Run
from rules.tactics.survey import Survey, survey
from rules.text.refusal import Refusal
from saves import installed_data
from saves.format.decoding import decode
from saves.home import Home
from tracker.rehearsing.messages import Batch, Job

GC_THRESHOLDS = 2_000, 1_000, 1_000  # What outlives a turn of a rehearsal is seldom garbage.
_STDIN = 0
_NICENESS = 10
_AHEAD = 4  # Batches for each worker, so that none stands idle behind a long one.

# The workers inherit these.
_latest_job = memoryview(mmap.mmap(-1, 8)).cast("q")  # Its number, in memory that all of them share.
_data: GameData = NO_DATA


def _leave() -> None:
    os.killpg(0, signal.SIGKILL)


def _leave_with_the_pool() -> None:
    pool = multiprocessing.parent_process()
    assert pool
    pool.join()
    _leave()


def _start_worker() -> None:
    os.close(_STDIN)  # Or the app would not notice the pool's end.
    Thread(target=_leave_with_the_pool, daemon=True).start()


def _draft(saved: bytes) -> Play:
    table = decode(saved, Table)
    return Play(catalog.game(table.rules), table, _data)


@lru_cache(maxsize=1)
def _rehearsal(saved: bytes) -> Rehearsal:
    """It learns as it goes, so one serves all of a table's runs."""
    return Rehearsal(_draft(saved))


def _play(job: Job, first: int | None) -> Batch:
    """Make the runs from one on, or with none the survey."""
    found: list[Run | Survey] = []
    try:
        if first is None:
            return Batch(job.number, [survey(_draft(job.table))])
        for number in range(first, min(first + job.at_once, job.runs)):
            if _latest_job[0] == job.number:
                found.append(_rehearsal(job.table).run(job.seed, number))
    except Refusal as refusal:
        return Batch(job.number, found, refusal=(str(refusal), refusal.fix))
    except Exception:
        return Batch(job.number, found, fault=traceback.format_exc())
    return Batch(job.number, found)


def _listen(app: Connection, jobs: SimpleQueue[Job]) -> None:
    try:
        while True:
            job = app.recv()
            _latest_job[0] = job.number
            jobs.put(job)
    finally:
        _leave()


def _serve(app: Connection, pool: ProcessPoolExecutor, workers: int, job: Job) -> None:
    """Send a job's batches, in order, until another takes its place."""
    waiting: deque[Future[Batch]] = deque()
    firsts = deque[int | None]([None] if job.with_a_survey else [])
    firsts += range(0, job.runs, job.at_once)
    while (firsts or waiting) and _latest_job[0] == job.number:
        while firsts and len(waiting) < _AHEAD * workers:
            waiting.append(pool.submit(_play, job, firsts.popleft()))
        app.send(waiting.popleft().result())


def main(home: str, game: str, workers: int) -> None:
    global _data
    os.nice(_NICENESS)
    if edition := catalog.game(game).edition:
        _data = installed_data.data_serving(Home(Path(home)), edition)
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start_worker)
    pool.submit(int)  # It forks them all for its first task, which has to come before any thread.
    app, jobs = Connection(_STDIN), SimpleQueue[Job]()
    Thread(target=_listen, args=(app, jobs), daemon=True).start()
    try:
        while True:
            _serve(app, pool, workers, jobs.get())
    finally:
        _leave()


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))

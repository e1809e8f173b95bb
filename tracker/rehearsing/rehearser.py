"""Making a rehearsal's runs, on every core."""

import os
import signal
import subprocess
import sys
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from multiprocessing import Pipe
from typing import Self

import msgspec
from msgspec.structs import replace

from rules.game.play import Play
from rules.tactics.rehearsal import Rehearsal, Run
from rules.tactics.staging import need_a_fight, taking_part, unhidden
from rules.tactics.summary import MOST_UNASKED, Summary, Tally
from rules.tactics.survey import Survey, survey
from rules.text.refusal import Refusal
from saves.home import Home
from tracker.rehearsing.messages import Batch, Job

_MOST_WORKERS = 8  # Each has to learn the fight for itself, so more gain little.
_GLANCE = 0.05  # Seconds between looks at `stopped`.
# Work is counted in runs times Pokémon.
_NOT_WORTH_A_POOL = 100
_IN_A_BATCH = 24


def _played_here(play: Play, job: Job) -> Generator[Run | Survey, None, None]:
    if job.with_a_survey:
        yield survey(play)
    rehearsal = Rehearsal(play)
    for number in range(job.runs):
        yield rehearsal.run(job.seed, number)


def _cores() -> int:
    """Those that this process may use. macOS has no such limit."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class _Pool:
    def __init__(self, home: Home, game: str, workers: int) -> None:
        self._line, theirs = Pipe()
        self._jobs = 0
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "tracker.rehearsing.pool", home.path, game, str(workers)],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                process_group=0,  # Not a new session, in which Linux would count its low priority for nothing.
            )

    def _order(self, job: Job) -> None:
        self._jobs += 1
        self._line.send(replace(job, number=self._jobs))

    def work(self, job: Job, patience: float) -> Generator[Run | Survey | None, None, None]:
        """Yield what it finds, in order and without end; and None whenever nothing has come for so many seconds."""
        try:
            self._order(job)
            while True:
                batch: Batch | None = self._line.recv() if self._line.poll(patience) else None
                if batch is None or batch.job != self._jobs:
                    yield None
                    continue
                yield from batch.found
                if batch.refusal:
                    raise Refusal(*batch.refusal)
                if batch.fault:
                    raise RuntimeError(batch.fault)
        except (EOFError, OSError):
            raise Refusal("Something outside Tallgrass ended the rehearsal's processes: try it again.") from None
        finally:
            with suppress(OSError):
                self._order(Job())

    def close(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # It has ended already.
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        self._line.close()


class Rehearser:
    """It rehearses tables of one game, one after another, with the same workers.

        with Rehearser(workspace.home) as rehearser:
            for summary in rehearser.summaries(play, seed=7):
                workspace.progress(f"{summary.runs} runs")

    A summary comes after each run, and one seed gives the same series on any number of cores. So a loop may break by
    any rule that reads only the summaries, and go on to another table. `stop` may be called from any thread.
    """

    def __init__(self, home: Home, workers: int | None = None, waits: bool = True) -> None:
        """Unless it `waits`, it plays nothing in this process, and `findings` gives None at once if nothing is new."""
        self._home, self._workers, self._waits = home, workers or min(_cores(), _MOST_WORKERS), waits
        self._pool: _Pool | None = None
        self._work = 0  # That has been asked of it.
        self.stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.close()

    def stop(self) -> None:
        """End the series in hand, perhaps before its first summary. Any later one is empty."""
        self.stopped = True

    def _work_on(self, play: Play, job: Job) -> Generator[Run | Survey | None, None, None]:
        table = unhidden(play.table)
        pokemon = sum(not who.is_trainer for who in taking_part(table))
        self._work += job.runs * pokemon
        if self._waits and self._work <= _NOT_WORTH_A_POOL:
            return _played_here(Play(play.game, table, play.data), job)
        self._pool = self._pool or _Pool(self._home, play.game.id, self._workers)
        job = replace(job, table=msgspec.json.encode(table), at_once=max(_IN_A_BATCH // pokemon, 1))
        return self._pool.work(job, _GLANCE if self._waits else 0)

    def findings(
        self, play: Play, seed: int, runs: int | None, with_a_survey: bool = False
    ) -> Generator[Summary | Survey | None, None, None]:
        """Yield any survey and then the summaries, with None between them while there is nothing new."""
        need_a_fight(play.table)
        tally, job = Tally(), Job(seed=seed, runs=runs or MOST_UNASKED, with_a_survey=with_a_survey)
        with closing(self._work_on(play, job)) as work:
            while not self.stopped:
                if not isinstance(found := next(work), Run):
                    yield found
                    continue
                summary = tally.add(found)
                yield summary
                if summary.runs == runs or (runs is None and summary.is_enough):
                    return

    def summaries(self, play: Play, seed: int, runs: int | None = None) -> Iterator[Summary]:
        """Rehearse the open encounter of a draft's table: so many times, or with no number until it is enough."""
        with closing(self.findings(play, seed, runs)) as findings:
            yield from (one for one in findings if isinstance(one, Summary))

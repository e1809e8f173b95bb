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

from rules.game.play import Play
from rules.tactics.rehearsal import Rehearsal, Run
from rules.tactics.staging import need_a_fight, taking_part, unhidden
from rules.tactics.summary import MOST_UNASKED, Summary, Tally
from rules.text.refusal import Refusal
from saves.home import Home
from tracker.rehearsing.messages import Batch, Job

_MOST_WORKERS = 8  # Each has to learn the fight for itself, so more gain little.
_GLANCE = 0.05  # Seconds between looks at `stopped`.
# Work is counted in runs times Pokémon.
_NOT_WORTH_A_POOL = 100
_IN_A_BATCH = 24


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

    def _order(self, table: bytes = b"", seed: int = 0, runs: int = 0, at_once: int = 1) -> int:
        self._jobs += 1
        self._line.send(Job(self._jobs, table, seed, runs, at_once))
        return self._jobs

    def runs(self, table: bytes, seed: int, runs: int, at_once: int) -> Generator[Run | None, None, None]:
        """Yield them in order without end, and None now and then while there is nothing new."""
        try:
            job = self._order(table, seed, runs, at_once)
            while True:
                batch: Batch | None = self._line.recv() if self._line.poll(_GLANCE) else None
                if batch is None or batch.job != job:
                    yield None
                    continue
                yield from batch.runs
                if batch.refusal:
                    raise Refusal(*batch.refusal)
                if batch.fault:
                    raise RuntimeError(batch.fault)
        except (EOFError, OSError):
            raise Refusal("Something outside Tallgrass ended the rehearsal's processes: try it again.") from None
        finally:
            with suppress(OSError):
                self._order()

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

    def __init__(self, home: Home, workers: int | None = None) -> None:
        self._home, self._workers = home, workers or min(os.cpu_count() or 1, _MOST_WORKERS)
        self._pool: _Pool | None = None
        self._work = 0  # That has been asked of it.
        self.stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.close()

    def stop(self) -> None:
        """End the series in hand, perhaps before its first summary. Any later one is empty."""
        self.stopped = True

    def _runs(self, play: Play, seed: int, runs: int) -> Generator[Run | None, None, None]:
        pokemon = sum(not who.is_trainer for who in taking_part(play.table))
        self._work += runs * pokemon
        if self._work <= _NOT_WORTH_A_POOL:
            rehearsal = Rehearsal(play)
            return (rehearsal.run(seed, number) for number in range(runs))
        self._pool = self._pool or _Pool(self._home, play.game.id, self._workers)
        return self._pool.runs(msgspec.json.encode(unhidden(play.table)), seed, runs, max(_IN_A_BATCH // pokemon, 1))

    def summaries(self, play: Play, seed: int, runs: int | None = None) -> Iterator[Summary]:
        """Rehearse the open encounter of a draft's table: so many times, or with no number until it is enough."""
        need_a_fight(play.table)
        tally = Tally()
        with closing(self._runs(play, seed, runs or MOST_UNASKED)) as made:
            while not self.stopped:
                if run := next(made):
                    summary = tally.add(run)
                    yield summary
                    if summary.runs == runs or (runs is None and summary.is_enough):
                        return

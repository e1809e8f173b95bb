"""What a `Rehearser` and its pool say to each other."""

from msgspec import Struct

from rules.tactics.rehearsal import Run


class Job(Struct, frozen=True):
    """It takes the place of any job before it. One of no runs only stops that."""

    number: int
    table: bytes  # In its saved form, which has none of its caches.
    seed: int
    runs: int
    at_once: int  # Runs in a batch.


class Batch(Struct, frozen=True):
    """A job's next runs, and whatever cut them short."""

    job: int
    runs: list[Run]
    refusal: tuple[str, str | None] | None = None  # Its sentence and its fix.
    fault: str = ""  # A traceback.

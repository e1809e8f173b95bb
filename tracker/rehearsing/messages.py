"""What a `Rehearser` and its pool say to each other."""

from msgspec import Struct

from rules.tactics.rehearsal import Run
from rules.tactics.survey import Survey


class Job(Struct, frozen=True):
    """It takes the place of any job before it. One of no runs only stops that."""

    number: int = 0
    table: bytes = b""  # In its saved form, which has none of its caches.
    seed: int = 0
    runs: int = 0
    at_once: int = 1  # Runs in a batch.
    with_a_survey: bool = False


class Batch(Struct, frozen=True):
    """A job's survey or its next runs, and whatever cut them short."""

    job: int
    found: list[Run | Survey]
    refusal: tuple[str, str | None] | None = None  # Its sentence and its fix.
    fault: str = ""  # A traceback.

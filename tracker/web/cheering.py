"""Which catch the pages celebrate."""

from contextlib import suppress

from saves.format.records import Damaged, number_of
from saves.session import Session
from tracker.views.public.log import public_steps


class Cheering:
    """A catch is celebrated once, as it is made. One that an undo or a reveal brings back is old."""

    def __init__(self, session: Session) -> None:
        self._session, self._old_steps = session, session.head.steps_made
        self.words = ""

    def look(self) -> None:
        old_steps, self._old_steps, self.words = self._old_steps, self._session.head.steps_made, ""
        is_the_latest = True
        with suppress(Damaged):
            for step, lines in public_steps(self._session):
                if number_of(step.id) <= old_steps:
                    return
                self.words = next((text for entry, text in reversed(lines) if entry.topic == "catch"), "")
                if self.words:
                    self._old_steps = old_steps if is_the_latest else self._old_steps
                    return
                is_the_latest = is_the_latest and not lines

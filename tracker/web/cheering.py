"""Which catch the pages celebrate."""

from contextlib import suppress

from saves.format.records import Damaged, number_of
from saves.session import Session
from tracker.views.public.log import public_steps


class Cheering:
    """A catch is celebrated once, as it is made. One that an undo or a reveal brings back is old.

    It outlasts one more public step. A step that tells the players nothing never ends it, since they would see that.
    """

    def __init__(self, session: Session) -> None:
        self._session, self._old_steps = session, session.head.steps_made
        self._step, self.words = 0, ""

    def _now(self) -> tuple[int, str]:
        """Return the number of the step to celebrate, and its words."""
        oldest = self._step if self.words else self._old_steps + 1
        later: list[int] = []
        for step, lines in public_steps(self._session):
            if (number := number_of(step.id)) < oldest:
                break
            words = next((text for entry, text in reversed(lines) if entry.topic == "catch"), "")
            is_overtaken = len(later) > 1 and later[0] > self._old_steps
            is_still_news = (number, words) == (self._step, self.words) and not is_overtaken
            if words and (number > self._old_steps or is_still_news):
                return number, words
            if lines:
                later.append(number)
        return 0, ""

    def look(self) -> None:
        found = 0, ""
        with suppress(Damaged):
            found = self._now()
        (self._step, self.words), self._old_steps = found, self._session.head.steps_made

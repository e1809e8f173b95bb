"""What one link may cost the server. Past a limit the refusal is immediate."""

from time import monotonic

HEAD_SECONDS = 10
BODY_BYTES = 2_000
BODY_SECONDS = 5
ASKS_AT_ONCE = 40
ASKS_A_SECOND = 2
FORMS_A_SECOND = 20
PAGES_A_LINK = 64
CONNECTIONS = 240  # Under the 256 descriptors that macOS gives a process.
SEND_BYTES = 2**16  # What the system may hold for a page that has stopped reading.
SEND_SECONDS = 30  # After this such a page is dropped.


class Allowance:
    """A link's requests: so many at once, and then so many a second."""

    def __init__(self, a_second: int) -> None:
        self._a_second = a_second
        self._left, self._counted_at = float(ASKS_AT_ONCE), monotonic()

    def spend(self) -> bool:
        now = monotonic()
        self._left = min(ASKS_AT_ONCE, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

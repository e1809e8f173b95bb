"""Closing connections that ask for nothing. Uvicorn times only the silence after an answer, which any byte ends."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

from tracker.web import limits


class Connection(H11Protocol):
    """From its start, and from each answer, it has so long to send the whole head of a request."""

    _patience: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._wait()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        if self._patience:
            self._patience.cancel()

    def _wait(self) -> None:
        self._stop_waiting()
        self._patience = self.loop.call_later(limits.HEAD_SECONDS, self._drop_if_idle)

    def _drop_if_idle(self) -> None:
        if self.cycle and not self.cycle.response_complete and not self.transport.is_closing():
            self._wait()
        else:
            self.transport.abort()  # A close would wait for ever on a peer that has stopped reading.

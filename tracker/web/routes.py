"""What is served under a link. Without a key, every request gets the same 404."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from sse_starlette import EventSourceResponse, ServerSentEvent
from sse_starlette.sse import SendTimeoutError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from rules.text.refusal import Refusal
from saves.players.links import TABLE
from tracker.players import asking
from tracker.players.reading import read
from tracker.running import log_error
from tracker.views.public.forms import seen_form
from tracker.web import limits
from tracker.web.drawing.pages import POLICY
from tracker.web.drawing.phone import form_parts
from tracker.web.feeds import Feeds, Sight
from tracker.workspace import Workspace

HEADERS = [
    ("Content-Security-Policy", POLICY),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Robots-Tag", "noindex"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
]
"""For every response, the server's own refusals included."""
_FRESH = {"Cache-Control": "no-store"}
_BEAT_SECONDS = 10  # A page that hears nothing for longer than two of these says that it is stale.
_NO_PAGE = "There is no page here: ask the GM for your link."


class _Ask(Struct):
    line: str
    ticket: Annotated[str, Meta(max_length=64)] = ""


async def _body(request: Request) -> bytes:
    too_big = HTTPException(413, f"The limit for a request is {limits.BODY_BYTES:,} bytes: send a shorter one.")
    if int(request.headers.get("content-length", 0)) > limits.BODY_BYTES:
        raise too_big
    body = b""
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.BODY_BYTES:
                    raise too_big
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, "The request did not arrive whole: send it again.") from None
    return body


def _decoded(body: bytes) -> _Ask:
    try:
        return msgspec.json.decode(body, type=_Ask)
    except (ValueError, RecursionError):
        raise HTTPException(400, 'A request is JSON, such as {"line": "check sparky 14"}: send that.') from None


async def _as_json(sights: AsyncIterator[Sight]) -> AsyncIterator[ServerSentEvent]:
    sent = b""
    async for sight in sights:
        if sight.json != sent:
            sent = sight.json
            yield ServerSentEvent(sent.decode(), sep="\n")


async def _as_updates(sights: AsyncIterator[Sight], have: str) -> AsyncIterator[ServerSentEvent]:
    """`have` is the version that the page shows as it connects."""
    shown: Sight | None = None
    async for sight in sights:
        if shown is None or sight.version != shown.version:
            old = sight if shown is None and sight.version == have else shown
            yield ServerSentEvent(sight.update_from(old), id=sight.version, sep="\n")
            shown = sight


class _Site:
    def __init__(self, feeds: Feeds) -> None:
        self._feeds = feeds
        self._open_pages: Counter[int] = Counter()
        self._asks = defaultdict[int, limits.Allowance](lambda: limits.Allowance(limits.ASKS_A_SECOND))
        self._forms = defaultdict[int, limits.Allowance](lambda: limits.Allowance(limits.FORMS_A_SECOND))

    def _viewer(self, request: Request) -> int:
        self._feeds.look()
        viewer = self._feeds.links.viewer(request.path_params["key"])
        if viewer is None:
            raise HTTPException(404)
        return viewer

    def _sight(self, request: Request) -> Sight:
        return self._feeds.sight(self._viewer(request))

    async def page(self, request: Request) -> Response:
        return HTMLResponse(self._sight(request).page, headers=_FRESH)

    async def state(self, request: Request) -> Response:
        return Response(self._sight(request).json, media_type="application/json", headers=_FRESH)

    def _sights(self, request: Request) -> AsyncIterator[Sight]:
        return self._feeds.sights(request.path_params["key"])

    def _stream(self, viewer: int, events: AsyncIterator[ServerSentEvent], beat: ServerSentEvent) -> ASGIApp:
        async def counted(scope: Scope, receive: Receive, send: Send) -> None:
            """Nothing is awaited between the check and the count, and the count ends however the response does."""
            if self._open_pages[viewer] >= limits.PAGES_A_LINK:
                raise HTTPException(429, f"The limit is {limits.PAGES_A_LINK} open pages for one link: close some.")
            self._open_pages[viewer] += 1
            try:
                await EventSourceResponse(
                    events, ping=_BEAT_SECONDS, ping_message_factory=lambda: beat, send_timeout=limits.SEND_SECONDS
                )(scope, receive, send)
            finally:
                self._open_pages[viewer] -= 1

        return counted

    async def events(self, request: Request) -> ASGIApp:
        events = _as_json(self._sights(request))
        return self._stream(self._viewer(request), events, ServerSentEvent(comment="", sep="\n"))

    async def updates(self, request: Request) -> ASGIApp:
        events = _as_updates(self._sights(request), request.query_params.get("have", ""))
        return self._stream(self._viewer(request), events, ServerSentEvent("{}", sep="\n"))

    def _trainer(self, request: Request, allowances: defaultdict[int, limits.Allowance]) -> int:
        viewer = self._viewer(request)
        if viewer == TABLE:
            raise HTTPException(403, "The table's page can only watch: ask the GM for your trainer's link.")
        if not allowances[viewer].spend():
            raise HTTPException(429, "That is too many requests: wait a moment.", {"Retry-After": "1"})
        return viewer

    @contextmanager
    def _on_the_session(self, request: Request, refused: int) -> Iterator[Workspace]:
        """`refused` is the status for a refusal."""
        if self._sight(request).is_stale:
            raise HTTPException(409, "The GM's session cannot be read just now: tell the GM.")
        try:
            yield self._feeds.workspace
        except Refusal as refusal:
            raise HTTPException(refused, str(refusal)) from None
        self._feeds.look()

    async def form(self, request: Request) -> Response:
        trainer, line = self._trainer(request, self._forms), request.query_params.get("line", "")
        with self._on_the_session(request, 400) as workspace:
            reading = read(workspace.draft(), trainer, line)
        return JSONResponse(form_parts(seen_form(reading.seen, reading.form)), headers=_FRESH)

    async def ask(self, request: Request) -> Response:
        trainer = self._trainer(request, self._asks)
        if request.method == "DELETE":
            with self._on_the_session(request, 409) as workspace:
                asking.withdraw(workspace, trainer, request.query_params.get("which", ""))
        else:
            ask = _decoded(await _body(request))
            with self._on_the_session(request, 400) as workspace:
                asking.ask(workspace, trainer, ask.line, ask.ticket)
        return JSONResponse({"ok": True}, headers=_FRESH)

    async def refused(self, request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        if error.status_code in (404, 405):
            return PlainTextResponse(_NO_PAGE, 404, _FRESH)
        return PlainTextResponse(error.detail, error.status_code, {**_FRESH, **(error.headers or {})})

    async def fault(self, request: Request, error: Exception) -> Response:
        if not isinstance(error, SendTimeoutError):  # A phone that has stopped reading is no fault.
            log_error(self._feeds.workspace.home, "the players' page", error)
        return PlainTextResponse("The page met a fault: tell the GM.", 500, _FRESH)


def site(feeds: Feeds) -> Starlette:
    own = _Site(feeds)
    # Each event repeats most of the last, so one gzip stream makes it small. Updates are small already.
    packed = [Middleware(GZipMiddleware, compresslevel=6, exclude_content_types=())]
    app = Starlette(
        routes=[
            Route("/{key}", own.page, middleware=packed),
            Route("/{key}/state", own.state, middleware=packed),
            Route("/{key}/events", own.events, middleware=packed),
            Route("/{key}/updates", own.updates),
            Route("/{key}/ask", own.ask, methods=["POST", "DELETE"]),
            Route("/{key}/form", own.form, middleware=packed),
        ],
        exception_handlers={HTTPException: own.refused, Exception: own.fault},
    )
    app.router.redirect_slashes = False
    return app

"""Every byte that the page serves, from the real application in this process, so that a property test can afford it."""

import asyncio
import html
import json
import re
from unittest.mock import patch
from urllib.parse import urlencode

from saves.players.links import TABLE, LinkStore
from tracker.web.feeds import Feeds
from tracker.web.limits import Allowance
from tracker.web.routes import site
from tracker.workspace import Workspace

_TURNS_TO_SETTLE = 12  # Of the event loop. No part of a response waits on anything but another task.


class Audience:
    """The table's page and a trainer's, with both kinds of stream open on each."""

    def __init__(self, gm, trainer):
        self._keys = LinkStore(gm.home, gm.workspace.session).give([TABLE, trainer]).keys
        self._trainer, self._loop = trainer, asyncio.new_event_loop()
        self._feeds = Feeds(Workspace(gm.home))
        self._site = site(self._feeds)
        self._streams = {(viewer == TABLE, kind): [] for viewer in self._keys for kind in ("/events", "/updates")}
        for (is_table, kind), sent in self._streams.items():
            self._loop.create_task(self._call(TABLE if is_table else trainer, kind, sent))
        self.listen()

    async def _call(self, viewer, path, sent, body=None):
        incoming = asyncio.Queue()
        incoming.put_nowait({"type": "http.request", "body": body or b""})

        async def send(message):
            if message.get("body") not in (b": \n\n", b"data: {}\n\n"):  # A beat comes by the clock alone.
                sent.append(message)

        path, _, query = path.partition("?")
        scope = {"type": "http", "method": "POST" if body else "GET", "path": f"/{self._keys[viewer]}{path}"}
        await self._site(scope | {"headers": [], "query_string": query.encode()}, incoming.get, send)

    def _fetch(self, viewer, path, body=None):
        sent = []
        self._loop.run_until_complete(self._call(viewer, path, sent, body))
        return sent

    def listen(self):
        """Let the server hear of a save, as its watch would."""

        async def settle():
            self._feeds.look()
            for _ in range(_TURNS_TO_SETTLE):
                await asyncio.sleep(0)

        self._loop.run_until_complete(settle())

    def form(self, line):
        with patch.object(Allowance, "spend", return_value=True):  # No answer may go by the clock.
            return self._fetch(self._trainer, f"/form?{urlencode({'line': line})}")

    def ask(self, line):
        return self.form(line), self._fetch(self._trainer, "/ask", json.dumps({"line": line}).encode())

    def forms(self):
        """Return what each button of the trainer's page opens."""
        page = self._feeds.sight(self._trainer).page
        return [self.form(html.unescape(line)) for line in re.findall(r'data-ask="([^"]+)"', page)]

    def served(self):
        """Return each page and state as it is now, and all that the streams have sent since the last call."""
        self.listen()
        streamed = {name: sent.copy() for name, sent in self._streams.items()}
        for sent in self._streams.values():
            sent.clear()
        return [self._fetch(viewer, path) for viewer in (TABLE, self._trainer) for path in ("", "/state")], streamed

    def close(self):
        tasks = asyncio.all_tasks(self._loop)
        for task in tasks:
            task.cancel()
        self._loop.run_until_complete(asyncio.wait(tasks))
        self._loop.run_until_complete(self._loop.shutdown_asyncgens())
        self._loop.close()

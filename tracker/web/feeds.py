"""A session as each viewer may see it now, worked out once however many pages are open."""

import asyncio
from collections.abc import AsyncIterator
from functools import cached_property

import msgspec
from msgspec.structs import replace

from rules.text.refusal import Refusal
from saves.players.links import TABLE, LinkStore
from saves.players.requests import Requests
from tracker.views.public.as_json import view_json
from tracker.views.public.hand import hand_of
from tracker.views.public.table import table_view
from tracker.views.public.view import PlayerView
from tracker.web import updates
from tracker.web.cheering import Cheering
from tracker.web.drawing import pages
from tracker.workspace import Workspace


class Sight:
    """One viewer's view at one moment, in each form that is served."""

    def __init__(self, view: PlayerView, is_stale: bool, cheer: str) -> None:
        self.view, self.is_stale, self._cheer = view, is_stale, cheer
        self._updates: dict[str, str] = {}

    @cached_property
    def json(self) -> bytes:
        stale = {"stale": True} if self.is_stale else {}
        return msgspec.json.encode(view_json(self.view) | stale)

    @cached_property
    def regions(self) -> updates.Regions:
        return pages.regions(self.view, self.is_stale, self._cheer)

    @cached_property
    def version(self) -> str:
        return updates.version(self.regions)

    @cached_property
    def page(self) -> str:
        return pages.page(self.view, self.regions, self.version)

    def update_from(self, old: "Sight | None") -> str:
        """Return what turns an older page into this one."""
        key = old.version if old else ""
        if key not in self._updates:
            self._updates[key] = updates.update(old.regions if old else {}, self.regions)
        return self._updates[key]


class Feeds:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.folder = workspace, workspace.session.folder
        self._store = LinkStore(workspace.home, workspace.session)
        self.links = self._store.working()
        self._is_stale = False  # The session cannot be read, so the last good state is shown.
        self._asked: object = None
        self._head = workspace.session.head
        self._cheering = Cheering(workspace.session)
        self._sights: dict[int, Sight] = {}
        self._changed = asyncio.Event()

    def _refresh(self) -> bool:
        was_stale, self._is_stale = self._is_stale, False
        try:
            return self.workspace.refresh() or was_stale
        except Refusal:  # Its words could name the folder, so they are not shown.
            self._is_stale = True
            return not was_stale

    def _requests(self) -> object:
        stores = (Requests(self.folder, trainer) for trainer in self.links.keys if trainer != TABLE)
        return [(store.read(), store.answers()) for store in stores]

    def look(self) -> None:
        """Take up whatever has been saved, and wake the open pages if there was any."""
        before, has_changed = (self.links, self._asked), self._refresh()
        has_changed |= self._head is not self.workspace.session.head  # A trusted player's line is played here.
        self._head = self.workspace.session.head
        if has_changed:
            self._cheering.look()
        self.links = self._store.working()
        self._asked = self._requests()
        if has_changed or before != (self.links, self._asked):
            self._sights = {}
            changed, self._changed = self._changed, asyncio.Event()
            changed.set()

    def sight(self, viewer: int) -> Sight:
        if viewer not in self._sights:
            session, play = self.workspace.session, self.workspace.draft()
            if viewer == TABLE:
                view = table_view(session, play)
            else:
                table = self.sight(TABLE).view
                view = replace(table, hand=hand_of(session, play, table, viewer))
            self._sights[viewer] = Sight(view, self._is_stale, self._cheering.words)
        return self._sights[viewer]

    async def sights(self, key: str) -> AsyncIterator[Sight]:
        """Yield the latest, for as long as the key holds. A slow reader skips those between, so nothing queues."""
        while (viewer := self.links.viewer(key)) is not None:
            changed = self._changed
            yield self.sight(viewer)
            await changed.wait()

"""Serving one session's page on a socket that is already listening."""

import asyncio
import gc
import logging
import os
import socket
from contextlib import aclosing

import uvicorn

from rules.text.refusal import Refusal
from saves.disk.watch import changes
from tracker.running import log_error
from tracker.web import limits
from tracker.web.connections import Connection
from tracker.web.feeds import Feeds
from tracker.web.routes import HEADERS, site
from tracker.workspace import Workspace

_NICENESS = 5  # On a busy machine the GM's screen goes first.
_GM_FIRST = 0.004  # Seconds. A save is heard before the GM's screen has painted it, and that must not share a core.


async def _follow(feeds: Feeds, server: uvicorn.Server) -> None:
    """Keep the feeds current, until the session is renamed or deleted."""
    try:
        async with aclosing(changes(feeds.workspace.home)) as saves:
            async for _ in saves:
                if not feeds.folder.is_dir():
                    break
                await asyncio.sleep(_GM_FIRST)
                feeds.look()
    except Exception as error:  # A page that has stopped says so. One that had stopped following would not.
        log_error(feeds.workspace.home, "the players' page", error)
        where = feeds.workspace.home.error_log
        raise Refusal(f"The page met a fault, and has stopped: the details are in {where}.") from error
    finally:
        server.should_exit = True


async def _serve(workspace: Workspace, listener: socket.socket) -> None:
    feeds = Feeds(workspace)
    config = uvicorn.Config(
        site(feeds),
        http=Connection,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        headers=HEADERS,
        limit_concurrency=limits.CONNECTIONS,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    following = asyncio.create_task(_follow(feeds, server))
    gc.freeze()
    await server.serve([listener])
    if following.done():
        following.result()
    following.cancel()


def serve(workspace: Workspace, listener: socket.socket) -> None:
    logging.disable()  # The libraries' lines could hold a link's key.
    os.nice(_NICENESS)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, limits.SEND_BYTES)
    asyncio.run(_serve(workspace, listener))

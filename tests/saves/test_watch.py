import asyncio
import errno
import subprocess
import sys
from contextlib import aclosing

import pytest

from saves.disk import watch


def test_a_save_wakes_the_watcher_and_reading_does_not(gm, monkeypatch):
    monkeypatch.setattr(watch, "BEAT", 600)
    gm("add pidgey hp=9")

    async def listen():
        async with aclosing(watch.changes(gm.home)) as changes:
            await anext(changes)
            woken = asyncio.ensure_future(anext(changes))
            gm("show")
            idle, _ = await asyncio.wait([woken], timeout=0.2)
            gm("1-3")
            await asyncio.wait_for(woken, 20)
            return idle

    assert not asyncio.run(listen())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has inotify")
@pytest.mark.parametrize(("call", "fault"), [("inotify_init", errno.EMFILE), ("inotify_add_watch", errno.ENOSPC)])
def test_with_no_inotify_to_spare_the_beat_goes_on(gm, call, fault):
    """In a process of its own, since watchdog keeps an instance once it has one."""
    gm("add pidgey hp=9")
    code = f"""
import asyncio, ctypes, pathlib
from watchdog.observers import inotify_c
from saves.disk import watch
from saves.home import Home

def refuse(*_):
    print("refused")
    ctypes.set_errno({fault})
    return -1

async def listen():
    changes = watch.changes(Home(pathlib.Path({str(gm.home.path)!r})))
    for _ in range(3):
        await anext(changes)
        print("look")
    await changes.aclose()

inotify_c.{call}, watch.BEAT = refuse, 0.01
asyncio.run(listen())
"""

    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)

    assert (done.stderr, done.stdout.split()) == ("", ["refused", "look", "look", "look"])

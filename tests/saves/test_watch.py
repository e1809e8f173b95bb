import asyncio
from contextlib import aclosing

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

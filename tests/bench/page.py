"""The players' page, on loopback: python -m tests.bench.page. `measure` yields rows in the form of `targets`."""

import gzip
import re
import socket
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from statistics import median
from urllib.parse import urlsplit

from tests.bench.rig import FOOTER, Rig, hit_and_keys, pidgeys, shell, steps
from tests.web.rig import Events, Served, connection

PAGES = 50
HITS = 40
TEAM = ("pikachu", "charmeleon", "wartortle", "ivysaur", "pidgeotto", "kadabra")
SHEET = "lv=15 hp=60 str=10 dex=14 con=12 int=10 wis=12 cha=14 path=ace-trainer money=5000 bag=poke:5,great:2,potion:3"
ROUND = (
    *("next", "use ash-0 tackle rattata-a roll=15 !", "status rattata-a poisoned"),
    *("next", "hit ash-0 5", "hit ash 5", "next"),
)


def _fight(rig):
    """Row 2 is the party's, so that every hit changes what the players see."""
    trainer, *others = pidgeys(11)
    return rig.home([trainer, "add eevee owner=ash lv=5 hp=900", *others, *steps(1_000)])


def _started(stack, term, ready):
    stack.enter_context(term).wait_for(ready)
    term.idle(0.3)
    return term


def _serve_from(app):
    app.press("players\r", "http://")
    link = re.search(r"http://\S+/[\w-]+", app.text())[0]
    app.press("\x1b", lambda term: "http://" not in term.text())
    return link


def _opened(stack, url):
    page = stack.enter_context(closing(Events(url)))
    page.next()
    return page


def _stalled(link):
    """A page that never reads, with the least room that the system allows for what it is sent."""
    parts, client = urlsplit(link), socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
    client.connect((parts.hostname, parts.port))
    client.sendall(f"GET {parts.path}/events HTTP/1.1\r\nHost: {parts.netloc}\r\n\r\n".encode())
    return client


def _ms_to_reach(app, arrived):
    """Time a typed hit from its Enter until `arrived` returns."""
    app.press("2-7", "> 2-7")
    start = time.perf_counter()
    app.send("\r")
    end = arrived()
    app.idle(0.05)
    return (end - start) * 1e3


def _on_pages(pages):
    for page in pages:
        page.next()
    return time.perf_counter()


def _on_screen(screen, hp):
    start = time.perf_counter()
    return start + screen.press("", f"{hp}/900").ms / 1e3


def _speed(rig):
    home, times = _fight(rig), {name: [] for name in ("stock", "alone", "crowded", "page", "last page", "screen")}
    with ExitStack() as stack:
        stock = _started(stack, rig.stock(rig.path(".json"), 12, 1_000), "900/900")
        alone, crowded, with_page = (_started(stack, rig.app(rig.copy(home)), FOOTER) for _ in range(3))
        with_screen = _started(stack, rig.app(home), FOOTER)
        screen = _started(stack, rig.app(home, "players"), "Ash")
        one_page, link = _opened(stack, f"{_serve_from(with_page)}/updates"), _serve_from(crowded)
        pages = [_opened(stack, f"{link}/updates") for _ in range(PAGES)]
        stack.enter_context(_stalled(link))
        for hp in range(900, 900 - 7 * HITS, -7):
            for name, term, prompt in (("stock", stock, " "), ("alone", alone, "> "), ("crowded", crowded, "> ")):
                times[name].append(hit_and_keys(term, hp, prompt)[1].ms)
            _on_pages(pages)
            times["page"].append(_ms_to_reach(with_page, lambda: _on_pages([one_page])))
            times["screen"].append(_ms_to_reach(with_screen, lambda hp=hp: _on_screen(screen, hp - 7)))
        times["last page"] = [_ms_to_reach(crowded, lambda: _on_pages(pages)) for _ in range(HITS)]
    ms = {name: median(own) for name, own in times.items()}
    yield f"A hit with {PAGES} open pages and a stalled one / with none", ms["crowded"], ms["alone"], "ms", 1.2, None
    yield "A line reaching the players' screen / the stock app's hit", ms["screen"], ms["stock"], "ms", 3, 1
    yield "A line reaching a page / the stock app's hit", ms["page"], ms["stock"], "ms", 3, 1
    yield f"A line reaching the last of {PAGES} pages / the stock app's hit", ms["last page"], ms["stock"], "ms", 3, 1


def _first_load(link):
    """Return the page's bytes as a browser is sent them, and unpacked."""
    with closing(connection(link)) as server:
        server.request("GET", urlsplit(link).path, headers={"Accept-Encoding": "gzip"})
        packed = server.getresponse().read()
    return len(packed), len(gzip.decompress(packed))


def _sizes(rig):
    party = []
    for name in ("Ash", "Misty", "Brock", "Dawn"):
        party.append(f"trainer {name} {SHEET} init={len(name) + 20}")
        party += [f"add {species} owner={name} name={name}-{at} lv=10" for at, species in enumerate(TEAM)]
    home = rig.home([*party, "add 4 rattata lv=12", "next", *["hit ash-0 1", "heal ash-0 1"] * 15], data=True)
    with Served(home, "--port", "0") as served, ExitStack() as stack:
        packed, whole = _first_load(served.trainers["Ash"])
        page, sizes = _opened(stack, f"{served.trainers['Ash']}/updates"), []
        for line in ROUND:
            shell(home, "do", line)
            sizes.append(len(page.next().encode()))
    yield "A full team's page as it is sent / its limit", packed / 1e3, 60, "kB", 1, 0.5
    yield "The same, unpacked / its limit", whole / 1e3, 60, "kB", 1, 0.5
    yield "Its largest update in a round / its limit", max(sizes) / 1e3, 4, "kB", 1, 0.5


def measure(rig):
    yield from _speed(rig)
    yield from _sizes(rig)


def main():
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for name, ours, theirs, unit, must, _ in measure(Rig(f"{folder}/page")):
            missed |= ours > theirs * must
            print(f"{name}: {ours:.1f} / {theirs:.1f} {unit}, {ours / theirs:.2f} (must: {must:g})", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

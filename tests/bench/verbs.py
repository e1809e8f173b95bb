"""Every verb, look-up, picker and form in the app, at several sizes; and every step as it reaches the players."""

import time
from contextlib import ExitStack, closing
from select import select
from statistics import median

from tests.bench import lines
from tests.bench.rig import LARGE, entered, real_fight, shell, started, steps, to_the_last_byte, typed
from tests.web.rig import Events, Served, ask, fetch

ROWS = (12, 120, 475)  # The last leaves room to add, under the limit of 500.
_ROUNDS = 3
_CANCEL = "\x03"
# Each has a name, what is typed first, and the key that is timed.
_KEYS = (
    ("Tab: the picker", "", "\t"),
    ("Tab after hit", "hit ", "\t"),
    ("Tab after use", "use sparky ", "\t"),
    ("Tab after help", "help t", "\t"),
    ("the list under undo", "undo", " "),
    ("a key of add pigdey", "add pigde", "y"),
    ("the form for a trainer", "trainer", "\r"),
    ("the form for a Pokémon", "add", "\r"),
)


def _key(term, first, key):
    if first:
        typed(term, first)
    took = to_the_last_byte(term, key).ms
    to_the_last_byte(term, _CANCEL)
    return took


def _a_round(term, played, looks, keys):
    """Yield each line or key with its time. Every step is undone, so that all meet the same table."""
    for line in played:
        yield f"`{line}`", entered(term, line)
        yield "`<`", to_the_last_byte(term, "<").ms
    yield "`>`", to_the_last_byte(term, ">").ms
    to_the_last_byte(term, "<")
    for line in looks:
        yield f"`{line}`", entered(term, line)
        to_the_last_byte(term, _CANCEL)
    for name, first, key in keys:
        yield name, _key(term, first, key)
    for key in ("\x1b[B", "\x1b[A"):
        yield "↓ or ↑", to_the_last_byte(term, key).ms


def _in_the_app(rig, game, data=False, keys=_KEYS):
    table, played, looks = game
    times = {}
    with ExitStack() as stack:
        term = started(stack, rig.app(rig.home([*table, *["note so far"] * 200], data)))
        for _ in range(_ROUNDS):
            for name, ms in _a_round(term, played, looks, keys):
                times.setdefault(name, []).append(ms)
    return times


def _rows_of(columns, prefix=""):
    """The first column's first time comes last: it is the one that pays for any import."""
    for name, first in columns[0].items():
        yield prefix + name, *(median(one[name]) if name in one else None for one in columns), first[0]


def measure(rig):
    assert not lines.untimed_verbs(), f"No line times {lines.untimed_verbs()}."
    yield "In the app, ms", *(f"{rows} rows" for rows in ROWS), "12 rows, no data", "first time"
    with_data = [_in_the_app(rig, lines.for_5e(rows, True), data=True) for rows in ROWS]
    yield from _rows_of([*with_data, _in_the_app(rig, lines.for_5e(ROWS[0], False))])
    for title, game in (("PTE", lines.for_pte), ("Rocket", lines.for_rocket)):
        yield from _rows_of([*(_in_the_app(rig, game(rows), keys=()) for rows in ROWS), {}], f"{title}: ")


def _ms(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1e3


def _reaching(app, arrive, *others):
    """Time a hit on the party from its Enter until `arrive` returns."""
    typed(app, "2-7")
    took = _ms(lambda: (app.send("\r"), arrive()))
    for term in (app, *others):
        term.idle(0.1)
    return took


def _on_a_page(app, link):
    times = {"a trainer's page": _ms(lambda: fetch(link)), "its state as JSON": _ms(lambda: fetch(f"{link}/state"))}
    with closing(Events(f"{link}/updates")) as page:
        page.next()
        times["a line reaches that page"] = median(_reaching(app, page.next) for _ in range(_ROUNDS))
    answer = []
    times["a request is taken"] = _ms(lambda: answer.extend(ask(link, "use cinder ember raticate-a")))
    assert answer[0] < 300, answer
    times["the request reaches the GM"] = app.press("", "asks for").ms
    app.idle(1)  # The GM must have had time to read it.
    times["`yes`"] = entered(app, "yes !")
    return times


def _for_the_players(rig, rows):
    home = rig.home([*real_fight(rows - 2), *steps(200)], data=True)
    with ExitStack() as stack:
        app = started(stack, rig.app(home))
        with rig.app(home, "players", size=LARGE) as screen:
            times = {"the players' screen starts": screen.wait_for("Cinder").ms}
            screen.idle(0.3)
            took = (_reaching(app, lambda: select([screen.fd], [], [], 10), screen) for _ in range(_ROUNDS))
            times["a line reaches that screen"] = median(took)
        times["`players --json`"] = shell(home, "players", "--json")
        with Served(home, "--port", "0") as served:
            times |= _on_a_page(app, served.trainers["Ash"])
        times["`players`, to its link"] = entered(app, "players")
    return times


def on_other_screens(rig):
    yield "For the players, ms", *(f"{rows} rows" for rows in ROWS)
    columns = [_for_the_players(rig, rows) for rows in ROWS]
    for name in columns[0]:
        yield name, *(one[name] for one in columns)

"""The measures that have a target, each beside its baseline. The two sides take turns, so that noise hits both."""

from contextlib import ExitStack
from statistics import mean, median

from tests.bench.rig import FOOTER, hit_and_keys, middle, peak_megabytes, pidgeys, shell, steps

STARTS = 15
HITS = 40
OUR_PROMPT, STOCK_PROMPT = "> ", " "


def _starts(launchers):
    """Return the median start of each (launch, what it shows when ready)."""
    times = [[] for _ in launchers]
    for _ in range(STARTS):
        for (launch, ready), own in zip(launchers, times, strict=True):
            with launch() as term:
                own.append(term.wait_for(ready).ms)
    return list(map(median, times))


def _hits(terms):
    """Return each terminal's mean key and median Enter, over the same hits."""
    keys, enters = [[] for _ in terms], [[] for _ in terms]
    for hp in range(900, 900 - 7 * HITS, -7):
        for (term, prompt), own_keys, own_enters in zip(terms, keys, enters, strict=True):
            typed, enter = hit_and_keys(term, hp, prompt)
            own_keys.append(typed)
            own_enters.append(enter)
    by_key = [[middle(same) for same in zip(*own, strict=True)] for own in keys]
    means = [(mean(key.ms for key in own), mean(key.nbytes for key in own)) for own in by_key]
    return means, list(map(middle, enters))


def _campaign():
    fights = [line for _ in range(100) for line in ("add 3 rattata lv=2 sr=1/4 hp=9", "faint wild", "end")]
    stored = [line for n in range(300) for line in (f"add eevee owner=ash name=Eevee{n} hp=20 lv=4", f"pc Eevee{n}")]
    return [pidgeys(12)[0], *fights, *stored, "init ash 20", *pidgeys(12)[1:]]


def measure(rig):
    """Yield (measure, ours, the baseline's, unit, the most that ours must be as a multiple of it, and the aim)."""
    new, usual = rig.home(pidgeys(12)), rig.home([*pidgeys(12), *steps(1_000)])
    young, old = (rig.home([*pidgeys(12), *steps(number)]) for number in (500, 10_000))
    campaign, crowd = rig.home(_campaign()), rig.home(pidgeys(120))
    with_data = rig.home([*pidgeys(12), *steps(1_000)], data=True)

    homes = (usual, young, old, with_data)
    empty, *ours = _starts(
        [(lambda: rig.stock("empty"), "900/900"), *((lambda h=h: rig.app(h), FOOTER) for h in homes)]
    )
    yield "Start to the resumed fight / an empty Textual app", ours[0], empty, "ms", 1.4, 1.15
    yield "Resume after 10,000 steps / after 500", ours[2], ours[1], "ms", 1.2, 1
    yield "Start with the 5e data / without", ours[3], ours[0], "ms", 1.1, None
    show = median(shell(usual, "do", "show") for _ in range(STARTS))
    yield "`tallgrass do show` / an empty Textual app's start", show, empty, "ms", 0.7, 0.5

    with ExitStack() as stack:
        stock = stack.enter_context(rig.stock(rig.path(".json"), 12, 1_000))
        apps = [stack.enter_context(rig.app(home)) for home in (usual, young, old, new, campaign, crowd)]
        players = stack.enter_context(rig.app(rig.copy(usual), "players"))
        for term, ready in ((stock, "900/900"), (players, "Ash"), *((app, FOOTER) for app in apps)):
            term.wait_for(ready)
            term.idle(0.3)
        keys, hits = _hits([(stock, STOCK_PROMPT), *((app, OUR_PROMPT) for app in apps)])
        yield "Enter to saved and painted / the stock app", hits[1].ms, hits[0].ms, "ms", 0.5, 0.25
        yield "Bytes for that hit / the stock app", hits[1].nbytes, hits[0].nbytes, "B", 0.5, 0.33
        yield "A key with its preview / the stock app's key", keys[1][0], keys[0][0], "ms", 1, None
        yield "Bytes for that key / the stock app", keys[1][1], keys[0][1], "B", 0.5, None
        yield "A hit after 10,000 steps / after 500", hits[3].ms, hits[2].ms, "ms", 1.2, 1
        yield "A hit after 100 encounters, 300 in the PC / a new session", hits[5].ms, hits[4].ms, "ms", 1.5, 1.1
        yield "A hit among 120 rows / among 12", hits[6].ms, hits[4].ms, "ms", 3, 1.5
        idle = apps[0].idle(3).nbytes + players.idle(3).nbytes
        yield "Bytes in 3 idle seconds, both screens / the stock app", idle, stock.idle(3).nbytes, "B", 0, None

    with rig.app(with_data) as app, rig.stock("empty") as bare:
        app.wait_for(FOOTER)
        bare.wait_for("900/900")
        app.press("a pikachu\rgenerate\ruse pikachu struggle 2\r", "Struggle")
        yield (
            "Peak memory with the data / an empty Textual app",
            peak_megabytes(app),
            peak_megabytes(bare),
            "MB",
            1.5,
            None,
        )

"""The measures that have a target, each beside its baseline. The two sides take turns, so that noise hits both."""

from contextlib import ExitStack
from statistics import mean, median

from tests.bench.long_sessions import long_session
from tests.bench.rig import FOOTER, hit_and_keys, middle, peak_megabytes, pidgeys, real_fight, shell, started, steps

STARTS = 15
HITS = 40
LOGS = 7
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


def starts(rig):
    """Yield (measure, ours, the baseline's, unit, the most that ours must be as a multiple of it, and the aim)."""
    usual, young, old = rig.home([*pidgeys(12), *steps(1_000)]), long_session(rig, 500), long_session(rig, 10_000)
    with_data, real = (rig.home([*rows, *steps(1_000)], data=True) for rows in (pidgeys(12), real_fight()))
    apps = [(lambda home=home: rig.app(home), FOOTER) for home in (usual, young, old, with_data, real)]
    empty, *ours = _starts([(lambda: rig.stock("empty"), "900/900"), *apps])
    yield "Start to the resumed fight / an empty Textual app", ours[0], empty, "ms", 1.25, 1.1
    yield "The same, a real fight with abilities and moves", ours[4], empty, "ms", 1.25, 1.1
    yield "Resume after 10,000 steps / after 500", ours[2], ours[1], "ms", 1.2, 1
    yield "Start with the 5e data / without", ours[3], ours[0], "ms", 1.1, None
    show = median(shell(usual, "do", "show") for _ in range(STARTS))
    yield "`tallgrass do show` / an empty Textual app's start", show, empty, "ms", 0.7, 0.5


def hits(rig):
    new, usual = rig.home(pidgeys(12)), rig.home([*pidgeys(12), *steps(1_000)])
    young, old = long_session(rig, 500), long_session(rig, 10_000)
    campaign, crowd = rig.home(_campaign()), rig.home(pidgeys(120))
    with ExitStack() as stack:
        stock = started(stack, rig.stock(rig.path(".json"), 12, 1_000), "900/900")
        apps = [started(stack, rig.app(home)) for home in (usual, young, old, new, campaign, crowd)]
        players = started(stack, rig.app(rig.copy(usual), "players"), "Ash")
        keys, enters = _hits([(stock, STOCK_PROMPT), *((app, OUR_PROMPT) for app in apps)])
        yield "A hit, saved and painted / the stock app", enters[1].ms, enters[0].ms, "ms", 1 / 3, 1 / 5
        yield "Its bytes / the stock app", enters[1].nbytes, enters[0].nbytes, "B", 1 / 6, 1 / 10
        yield "A key with its preview / the stock app's key", keys[1][0], keys[0][0], "ms", 1, None
        yield "Bytes for that key / the stock app", keys[1][1], keys[0][1], "B", 0.5, None
        yield "A hit after 10,000 steps / after 500", enters[3].ms, enters[2].ms, "ms", 1.2, 1
        yield "A hit after 100 encounters, 300 in the PC / a new session", enters[5].ms, enters[4].ms, "ms", 1.5, 1.1
        yield "A hit among 120 rows / among 12", enters[6].ms, enters[4].ms, "ms", 3, 1.5
        idle = apps[0].idle(3).nbytes + players.idle(3).nbytes
        yield "Bytes in 3 idle seconds, both screens / the stock app", idle, stock.idle(3).nbytes, "B", 0, None


def _opening_the_log(rig, home):
    with ExitStack() as stack:
        app = started(stack, rig.app(home))
        app.press("log", "> log")
        return app.press("\r", "Esc close").ms, peak_megabytes(app)


def log(rig):
    homes = long_session(rig, 100_000), long_session(rig, 500)
    turns = [[_opening_the_log(rig, home) for home in homes] for _ in range(LOGS)]
    long, short = ([median(figures) for figures in zip(*own, strict=True)] for own in zip(*turns, strict=True))
    yield "Opening `log` at 100,000 steps / at 500", long[0], short[0], "ms", 1.5, 1.1
    yield "Its peak memory", long[1], short[1], "MB", 1.5, 1.1


def memory(rig):
    lines = ("a pikachu", "preview generate", "use 2 ember 3 !", "next", "help surf", "", "add pigdey")
    with ExitStack() as stack:
        app = started(stack, rig.app(rig.home([*real_fight(), *steps(1_000)], data=True)))
        bare = started(stack, rig.stock("empty"), "900/900")
        app.press("".join(f"{line}\r" for line in lines), "Pidgey?")
        peaks = peak_megabytes(app), peak_megabytes(bare)
    yield "Peak memory with the data / an empty Textual app", *peaks, "MB", 1.6, 1.4

"""`undo WORDS` across as many later lines as it takes, against 300 of the stock app's hits."""

from contextlib import ExitStack
from statistics import median

from rules.text.limits import LATER_LINES
from tests.bench.rig import entered, hit_and_keys, middle, pidgeys, real_fight, started, steps

TURNS = 5
_STOCK_HITS = 300
_FIRST = "hit 3 11"
_ROUND = ("use 2 slash 3 !", "heal 3 1d4", "next", "hit 2 1d4", "heal 2 1d4")


def _taking_back(rig, home):
    with ExitStack() as stack:
        return entered(started(stack, rig.app(rig.copy(home))), f"undo {_FIRST}")


def measure(rig):
    """Every later hit, heal and move is on the same row, so each is checked, played again and retold."""
    sturdy = [line.replace("hp=900", "hp=9000/9900") for line in real_fight()]
    homes = {
        "hits": rig.home([*pidgeys(12), _FIRST, *steps(LATER_LINES)]),
        "lines of a real fight": rig.home([*sturdy, _FIRST, *_ROUND * (LATER_LINES // len(_ROUND))], data=True),
    }
    with ExitStack() as stack:
        stock = started(stack, rig.stock(rig.path(".json"), 12, 1_000), "900/900")
        hit = middle([hit_and_keys(stock, hp, " ")[1] for hp in range(900, 690, -7)]).ms
    for name, home in homes.items():
        took = median(_taking_back(rig, home) for _ in range(TURNS))
        yield f"`undo WORDS` across 1,000 {name} / 300 stock hits", took, hit * _STOCK_HITS, "ms", 1, None

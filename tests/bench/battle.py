"""The battle's targets, on the real data, at both sizes of screen. Each is against the stock app's hit at that size."""

import re
from contextlib import ExitStack, suppress
from time import process_time

from rules.poke5e.data.lookup import every_move
from rules.text.refusal import Refusal
from saves.home import Home
from tests.bench.rig import (
    LARGE,
    SIZE,
    hit_and_keys,
    middle,
    real_fight,
    shell,
    started,
    steps,
    to_the_last_byte,
    typed,
)
from tracker import running
from tracker.verbs import own_verbs
from tracker.workspace import Workspace

TURNS = 30
_ROUNDS = 15
_SIX_WILD = (  # None of their moves asks for a save, at which `auto` would stop.
    "set cinder hp=9000/9000",
    "add 3 beedrill lv=6 hp=900 init=10 moves=twineedle,fury-attack,pursuit,rage",
    "add pidgeotto lv=6 hp=900 init=9 moves=tackle,gust,quick-attack !",
    "add raticate lv=6 hp=900 init=8 moves=tackle,bite,quick-attack,focus-energy !",
    "add paras lv=5 hp=900 init=7 moves=scratch,absorb,fury-cutter !",
)
_MASTER = ("trainer Red lv=20 hp=900 init=20", "add mew owner=red lv=20 hp=900", "add 10 snorlax lv=20 hp=900 init=1")


def slowest_move(home):
    """Preview every move of the data, at level 20, and return the one that took longest."""
    workspace = Workspace(Home(home), own_verbs)

    def seconds(move):
        start = process_time()
        with suppress(Refusal):
            running.preview(workspace, f"use 2 {move} 3 !")
        return process_time() - start

    return max(every_move(workspace.draft()), key=lambda move: min(seconds(move) for _ in range(3)))


def _move(term, press):
    """An attack that hits, rolls its damage and burns."""
    typed(term, "use 2 ember 4 roll=19 !")
    took = press()
    to_the_last_byte(term, "<", lambda text: "Undid" in text)
    return took


_ODDS = re.compile(r"(?:\+\d+|[A-Z]{3} \d+),? \d+%")  # A move's: "+7 65%", or "WIS 14, 60%".


def _next(term):
    return to_the_last_byte(term, " ", lambda text: len(_ODDS.findall(text)) >= 4)


def _key(term, move, turn):
    """The key that names the target, and so brings the odds."""
    typed(term, f"use 2 {move} ")
    took = to_the_last_byte(term, str(3 + turn % 7), lambda text: "faints" in text)
    to_the_last_byte(term, "\x03")
    return took


def _at_a_size(rig, size, fight, master, move):
    times = {name: [] for name in ("stock", "hit", "result", "move", "next", "key")}
    with ExitStack() as stack:
        stock = started(stack, rig.stock(rig.path(".json"), 12, 1_000, size=size), "900/900")
        hitting, moving, passing = (started(stack, rig.app(rig.copy(fight), size=size)) for _ in range(3))
        typing = started(stack, rig.app(master, size=size))
        for turn in range(TURNS):
            times["stock"].append(hit_and_keys(stock, 900 - 7 * turn, " ")[1])
            times["hit"].append(hit_and_keys(hitting, 900 - 7 * turn, "> ")[1])
            times["result"].append(_move(moving, lambda: moving.press("\r", "is burned")))
            times["move"].append(
                _move(moving, lambda: to_the_last_byte(moving, "\r", lambda text: "is burned" in text))
            )
            times["next"].append(_next(passing))
            times["key"].append(_key(typing, move, turn))
    return {name: middle(own) for name, own in times.items()}


def _six_wild_turns(term):
    """A new round each time, so that HP, statuses and draws differ. The party's turn is passed untimed."""
    took = to_the_last_byte(term, ".", lambda text: "Ash and Cinder to act." in text)
    to_the_last_byte(term, " ")
    return took


def _auto(rig, size):
    """The first press follows only the offer for the first row, and so has most to work out."""
    table = [*real_fight(wild=0)[:-1], *_SIX_WILD, "next", *steps(1_000), "next"]
    with ExitStack() as stack:
        stock = started(stack, rig.stock(rig.path(".json"), 12, 1_000, size=size), "900/900")
        term = started(stack, rig.app(rig.home(table, data=True), size=size))
        pairs = [(hit_and_keys(stock, 900 - 7 * turn, " ")[1], _six_wild_turns(term)) for turn in range(_ROUNDS)]
    hits, rounds = zip(*pairs, strict=True)
    return middle(hits), rounds[0], middle(rounds)


def measure_auto(rig):
    for size in (SIZE, LARGE):
        (stock, first, usual), at = _auto(rig, size), "{cols}x{rows}".format(**size)
        yield (
            f"`auto` for six wild Pokémon, {at} / the stock app's hit",
            usual.ms,
            stock.ms,
            "ms",
            3,
            1,
        )
        yield "The same, the first time", first.ms, stock.ms, "ms", 3, 1


def measure(rig):
    fight, master = rig.home([*real_fight(), *steps(1_000)], data=True), rig.home([*_MASTER, "next"], data=True)
    move = slowest_move(master)
    shell(master, "do", f"set 2 moves={move} !")
    for size in (SIZE, LARGE):
        took, at = _at_a_size(rig, size, fight, master, move), "{cols}x{rows}".format(**size)
        stock = took["stock"]
        yield f"A hit in a real fight, {at} / the stock app", took["hit"].ms, stock.ms, "ms", 1 / 3, 1 / 5
        yield f"Its bytes, {at} / the stock app", took["hit"].nbytes, stock.nbytes, "B", 1 / 6, 1 / 10
        yield f"A move with its effects, {at} / the stock app's hit", took["result"].ms, stock.ms, "ms", 1 / 2, 1 / 3
        yield f"The same, to the last byte, {at}", took["move"].ms, stock.ms, "ms", 1 / 2, 1 / 3
        yield f"`next` onto four previews, {at} / the stock app's hit", took["next"].ms, stock.ms, "ms", 1 / 2, 1 / 3
        slowest = f"A key with the slowest preview ({move}), {at} / the stock app's hit"
        yield slowest, took["key"].ms, stock.ms, "ms", 1 / 2, 1 / 5

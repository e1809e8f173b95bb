"""The exact odds of a duel, counted from the rules and with none of the engine."""

from collections import Counter
from itertools import product
from math import sqrt

from msgspec import Struct


def dice(count, sides, plus=0):
    sums = Counter(sum(faces) + plus for faces in product(range(1, sides + 1), repeat=count))
    return {total: ways / sides**count for total, ways in sums.items()}


def mixed(*parts):
    """Each part is a chance and the damage that comes with it. What is left over is no damage."""
    damage = Counter({0: 1 - sum(chance for chance, _ in parts)})
    for chance, part in parts:
        damage.update({amount: chance * share for amount, share in part.items()})
    return damage


def scaled(damage, by):
    return mixed(*((share, {int(amount * by): 1}) for amount, share in damage.items()))


def goes_first(edge):
    """The chance that a d20 with this much more added equals or beats another."""
    return sum(mine + edge >= theirs for mine, theirs in product(range(20), repeat=2)) / 400


class Duellist(Struct):
    hp: int
    deals: dict  # On each of its turns.


def endings(ours, theirs, first):
    """Return the chance of each (the HP that ours has left, the round). `first` is the chance that it goes first."""
    ended = Counter()
    for order, chance in (((0, 1), first), ((1, 0), 1 - first)):
        going = {(ours.hp, theirs.hp): chance}
        for round, striker in product(range(1, 31), order):
            going, before = Counter(), going
            for ((our, their), share), (amount, odds) in product(before.items(), (ours, theirs)[striker].deals.items()):
                left = (max(our - amount, 0), their) if striker else (our, max(their - amount, 0))
                if all(left):
                    going[left] += share * odds
                else:
                    ended[left[0], round] += share * odds
    return ended


def errors(ours, ended, runs):
    """Return by how many standard errors each of some runs' means is off."""
    median = next(round for round in range(31) if sum(p for (_, at), p in ended.items() if at <= round) >= 0.5)
    measures = {
        "won": (lambda hp, round: hp > 0, lambda run: run.won),
        "fainted": (lambda hp, round: hp == 0, lambda run: len(run.fainted)),
        "HP lost": (lambda hp, round: 1 - hp / ours.hp, lambda run: run.hp_lost),
        "rounds": (lambda hp, round: round, lambda run: run.rounds),
        "over by the median round": (lambda hp, round: round <= median, lambda run: run.rounds <= median),
    }
    found = {}
    for name, (exact, seen) in measures.items():
        mean = sum(exact(*end) * chance for end, chance in ended.items())
        variance = sum((exact(*end) - mean) ** 2 * chance for end, chance in ended.items())
        found[name] = (sum(map(seen, runs)) / len(runs) - mean) / sqrt(variance / len(runs))
    return found

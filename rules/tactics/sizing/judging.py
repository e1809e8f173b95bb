"""Judging a fight against the danger that was asked for, in as few runs as will do."""

from math import log

from rules.tactics.danger import DANGERS, LEAST_HP_LOST, LEAST_LOST, Danger
from rules.tactics.summary import Summary

MOST_RUNS = 200  # Of one fight.
_FEWEST_TO_PASS, _FEWEST_TO_FAIL = 50, 6
_NEAR = 0.38  # How far from the middle of its band a fight may lie, where the edge is at a half.
_STRAYED = {12: 0.72, 24: 0.65, 48: 0.5, 96: 0.42, 144: 0.42}  # By runs: past this, more would hardly bring it near.
_KNOWN_WELL = 96  # Runs. One that has lasted so long is near enough, once its danger is sure.
_MOST_UNFINISHED = 0.15  # Of the runs.

# Each band, from its least to its most, in the share of runs lost and in the share of HP.
_LOST = {
    "low": (0, LEAST_LOST["high"]),
    "moderate": (0, LEAST_LOST["high"]),
    "high": (LEAST_LOST["high"], LEAST_LOST["deadly"]),
    "deadly": (LEAST_LOST["deadly"], 0.85),  # Past that it is hopeless, which nobody asks for.
}
_HP_LOST = {
    "low": (0, LEAST_HP_LOST["moderate"]),
    "moderate": (LEAST_HP_LOST["moderate"], LEAST_HP_LOST["high"]),
    "high": (LEAST_HP_LOST["high"], 0.8),
}
_USUAL_HP_LOST = {"low": 0.085, "moderate": 0.24, "high": 0.52, "deadly": 0.85}  # In the middle of each.


def _way_through(value: float, band: tuple[float, float] | None) -> float:
    return (value - band[0]) / (band[1] - band[0]) if band else 0


def off_by(summary: Summary, asked: Danger) -> float:
    """Return how many bands harder it is than the middle of the one asked for."""
    danger = summary.danger
    within = max(_way_through(summary.lost, _LOST[danger]), _way_through(summary.hp_lost, _HP_LOST.get(danger)))
    return DANGERS.index(danger) + (within if danger == "deadly" else min(within, 1)) - DANGERS.index(asked) - 0.5


def passes(summary: Summary, asked: Danger) -> bool:
    is_sure = summary.runs >= _FEWEST_TO_PASS and summary.dangers == (asked, asked)
    near = _STRAYED[_KNOWN_WELL] if summary.runs >= _KNOWN_WELL else _NEAR
    return is_sure and abs(off_by(summary, asked)) <= near


def drags(summary: Summary) -> bool:
    """Whether it owes much of its danger to the limit on rounds."""
    return summary.unfinished > _MOST_UNFINISHED


def fails(summary: Summary, asked: Danger) -> bool:
    least, most = map(DANGERS.index, summary.dangers)
    is_another = summary.runs >= _FEWEST_TO_FAIL and not least <= DANGERS.index(asked) <= most
    return is_another or abs(off_by(summary, asked)) > _STRAYED.get(summary.runs, len(DANGERS))


def _outweighs(hp_lost: float) -> float:
    """By how much the opponents outweigh a party that loses so much. Near the end, more weight adds little."""
    return log(max(hp_lost, 0.01) / (1.1 - hp_lost)) * 0.75


def usual_lead(asked: Danger) -> float:
    """Return the opponents' weight less the party's, in a fight of that danger."""
    return _outweighs(_USUAL_HP_LOST[asked]) - 0.4


def weight_to_add(summary: Summary, asked: Danger) -> float:
    by_hp = _outweighs(_USUAL_HP_LOST[asked]) - _outweighs(summary.hp_lost)
    return min(by_hp, -0.1) if off_by(summary, asked) > 0 else max(by_hp, 0.1)

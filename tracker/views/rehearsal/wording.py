"""A report in words."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import groupby

from rules.common.party.bag import item_name
from rules.dice.checks import percent
from rules.tactics.danger import DANGERS, LEAST_LOST
from rules.tactics.rehearsal import MOST_ROUNDS
from rules.tactics.report import Report
from rules.tactics.summary import Summary
from rules.tactics.survey import Threat
from rules.text.words import counted, listed

NO_POSITIONS = "It has no positions, only heights: everyone is in range, and no area holds an ally."
WORTH_SAYING = 0.1


def share(part: float) -> str:
    return percent(Fraction(part).limit_denominator())


def in_plain_odds(chance: float) -> str:
    """Return "2 of 3 runs", or a share where no small numbers come near it."""
    for out_of in (2, 3, 4, 5, 10):
        if 0 < (count := round(chance * out_of)) < out_of and abs(count / out_of - chance) <= 0.025:
            return f"{count} of {out_of} runs"
    return "every run" if chance == 1 else f"{share(chance)} of runs"


def verdict(summary: Summary) -> str:
    return f"wins {share(summary.win)}, about {counted(summary.rounds, 'round')}"


def runs_made(report: Report) -> str:
    runs = report.summary.runs if report.summary else 0
    made = f"{runs:,} of {report.asked:,} runs" if report.asked and runs < report.asked else counted(runs, "run")
    return {"running": f"{made} so far", "stopped": f"stopped at {made}", "done": made}[report.state]


def doubt(report: Report, summary: Summary) -> str:
    """Name the other dangers that the runs do not rule out, once there will be no more."""
    least, most = map(DANGERS.index, summary.dangers)
    others = [one for one in DANGERS[least : most + 1] if one != summary.danger]
    return f"It may be {listed(others, 'or')}." if others and report.state != "running" else ""


def so_far(report: Report) -> str:
    """For a line of progress."""
    return f"Rehearsing: {runs_made(report)}, {verdict(report.summary)}" if report.summary else "Rehearsing"


def outcome(report: Report) -> str:
    """For a GM who has gone on to something else."""
    name, summary = report.play.encounter.name, report.summary
    found = f"{summary.danger}; {verdict(summary)}" if summary else "nothing yet"
    return f"The rehearsal of {name} ({runs_made(report)}): {found}."


def move_of(report: Report, threat: Threat) -> str:
    """Where others of its kind would do just the same, the species stands for them all."""
    who, same = report.row(threat.who), (threat.move, threat.target, threat.faint_chance)
    others = (one.who for one in report.threats if (one.move, one.target, one.faint_chance) == same)
    is_one_of_many = sum(report.row(key).species == who.species for key in others) > 1
    return f"{who.species if is_one_of_many else who.name}'s {threat.move_name}"


def warnings(report: Report) -> Iterator[str]:
    """Yield a sentence on any stalemate, one on who is likeliest to faint, and one on the worst single move."""
    if report.summary and report.summary.unfinished >= LEAST_LOST["high"]:
        yield f"It is lost to the {MOST_ROUNDS}-round limit in {in_plain_odds(report.summary.unfinished)}."
    frailest, chance = max(report.faints, key=lambda pair: pair[1])
    if is_frail := chance >= WORTH_SAYING:
        yield f"{frailest.name} faints in {in_plain_odds(chance)}."
    grave = [one for one in report.threats if one.faint_chance >= WORTH_SAYING]
    if threat := next((one for one in grave if one.target == frailest.key), grave[0] if grave else None):
        target = report.row(threat.target)
        whom = "it" if is_frail and target is frailest else target.name
        when = "from full HP" if target.hp == target.max_hp else "in one use"
        yield f"{move_of(report, threat)} can faint {whom} {when}."


def threats_by_move(report: Report) -> Iterator[tuple[str, str]]:
    """Yield each move, the worst first, with all whom it could faint."""
    targets: dict[tuple[int, str], list[Threat]] = {}
    for one in report.threats:
        targets.setdefault((one.who, one.move_name), []).append(one)
    users: dict[tuple[str | None, str, str], list[str]] = {}
    for (key, move), threats in targets.items():
        alike = groupby(threats, lambda one: percent(one.faint_chance))
        odds = "; ".join(f"{', '.join(report.row(one.target).name for one in same)} {chance}" for chance, same in alike)
        users.setdefault((report.row(key).species, move, odds), []).append(report.row(key).name)
    for (species, move, odds), names in users.items():
        yield f"{species if len(names) > 1 else names[0]}'s {move}", odds


def _mean(count: float) -> str:
    return f"{count:.1f}" if count >= 0.05 else "under 0.1"


def medicine(report: Report, summary: Summary, in_brief: bool = False) -> str:
    if not summary.used:
        return "none used"
    if in_brief:
        return f"{_mean(sum(summary.used.values()))} doses a run"
    most_first = sorted(summary.used.items(), key=lambda pair: -pair[1])
    return f"{listed(f'{_mean(count)} {item_name(report.play, id)}' for id, count in most_first)} a run"

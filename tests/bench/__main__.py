"""The benchmark: python -m tests.bench [PART...]. It prints Markdown, and exits 1 on a miss."""

import sys
import tempfile

from tests.bench import battle, jobs, page, rehearsal, strength, taking_back, targets, verbs
from tests.bench.rig import Rig
from tests.places import SITE_DATA, STOCK_APP, compile_source

TARGETS = {
    "starts": targets.starts,
    "hits": targets.hits,
    "battle": battle.measure,
    "auto": battle.measure_auto,
    "rehearsal": rehearsal.measure,
    "sizing": rehearsal.measure_sizing,
    "strength": strength.measure,
    "undo": taking_back.measure,
    "log": targets.log,
    "memory": targets.memory,
    "page": page.measure,
}
TIMINGS = {
    "verbs": verbs.measure,
    "screens": verbs.on_other_screens,
    "shell": jobs.in_the_shell,
    "jobs": jobs.long_jobs,
}


def _cell(value):
    if value is None or isinstance(value, str):
        return value or ""
    return f"{value:,.1f}" if 0 < value < 100 else f"{value:,.0f}"


def _print_row(cells):
    print(f"| {' | '.join(map(_cell, cells))} |", flush=True)


def _print_headings(headings):
    print()
    _print_row(headings)
    _print_row(["---"] * len(headings))


def _verdict(ratio, must, aim):
    if ratio > must:
        return "MISSED"
    if aim is None:
        return "met"
    return "aim met" if ratio <= aim else "met, aim missed"


def _print_targets(rows):
    """Return whether any was missed."""
    verdicts = []
    for name, ours, theirs, unit, must, aim in rows:
        verdicts.append(_verdict(ours / theirs, must, aim))
        figures = f"{_cell(ours)} / {_cell(theirs)} {unit}"
        _print_row((name, figures, f"{ours / theirs:.2f}", f"{must:.3g}", aim and f"{aim:.3g}", verdicts[-1]))
    return "MISSED" in verdicts


def _print_timings(rows):
    """The first row is the headings."""
    _print_headings(next(rows))
    for row in rows:
        _print_row(row)


def main():
    asked = sys.argv[1:] or [*TARGETS, *TIMINGS]
    if not set(asked) <= {*TARGETS, *TIMINGS}:
        return f"{__doc__}\nThe parts are {', '.join([*TARGETS, *TIMINGS])}."
    if not (STOCK_APP.exists() and SITE_DATA.exists()):
        return f"The benchmark needs the baseline at {STOCK_APP} and the 5e data in {SITE_DATA}."
    compile_source()
    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(f"{folder}/homes")
        if set(asked) & set(TARGETS):
            _print_headings(("Measure", "Figures", "Ratio", "Must", "Aim", ""))
        missed = [_print_targets(measure(rig)) for name, measure in TARGETS.items() if name in asked]
        for name, measure in TIMINGS.items():
            if name in asked:
                _print_timings(measure(rig))
    return int(any(missed))


if __name__ == "__main__":
    sys.exit(main())

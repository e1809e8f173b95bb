"""The benchmark: python -m tests.bench [targets] [verbs] [commands]. It prints Markdown, and exits 1 on a miss."""

import sys
import tempfile

from tests.bench import targets, wide
from tests.bench.rig import Rig
from tests.places import DATA, STOCK_APP, compile_source


def _figure(number):
    return "" if number is None else f"{number:,.1f}" if 0 < number < 100 else f"{number:,.0f}"


def _table(headings, rows):
    for row in (headings, ["---"] * len(headings), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)


def _targets(rig):
    rows = []
    for name, ours, theirs, unit, must, aim in targets.measure(rig):
        ratio = ours / theirs
        verdict = "MISSED" if ratio > must else "met" if aim is None else "aim met" if ratio <= aim else "aim missed"
        figures = f"{_figure(ours)} / {_figure(theirs)} {unit}"
        rows.append((name, figures, f"{ratio:.2f}", f"{must:g}", f"{aim:g}" if aim else "", verdict))
    _table(("Measure", "Figures", "Ratio", "Must", "Aim", ""), rows)
    return any(row[-1] == "MISSED" for row in rows)


def _verbs(rig):
    headings, lines = wide.verbs(rig)
    _table(("Line, in ms", *headings), [(f"`{line}`", *map(_figure, times)) for line, times in lines.items()])


def _commands(rig):
    _table(("Job", "ms"), [(name, _figure(ms)) for name, ms in wide.commands(rig)])


def main():
    parts = {"targets": _targets, "verbs": _verbs, "commands": _commands}
    if not set(sys.argv[1:]) <= set(parts):
        return __doc__
    if not (STOCK_APP.exists() and DATA.exists()):
        return f"The benchmark needs the baseline at {STOCK_APP} and the 5e data in {DATA}."
    compile_source()
    with tempfile.TemporaryDirectory() as folder:
        missed = [parts[name](Rig(folder + f"/{name}")) for name in sys.argv[1:] or parts]
    return int(any(missed))


if __name__ == "__main__":
    sys.exit(main())

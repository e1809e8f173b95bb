"""The search, on fights whose runs are given. Each is a ladder of its own."""

from itertools import cycle, islice

from rules.tactics.rehearsal import Run
from rules.tactics.sizing.search import Rung, Search
from rules.tactics.sizing.verdict import in_words
from rules.tactics.summary import Tally

WON, BEATEN = Run(True, 5, 10, 0.7, (), {}, ()), Run(False, 5, 10, 1, (), {}, ())
STALLED = Run(False, 30, 60, 0.7, (), {}, (), is_unfinished=True)


def searched(gm, danger, **fights):
    """Return the trial that is chosen among fights, each named with the runs that it repeats."""
    names, drafts = list(fights), {}
    for name in names:
        gm(f"add {name} hp=9")
        drafts[name] = gm.workspace.draft()

    def rehearse(play, seed, runs):
        name = next(name for name in names if drafts[name] is play)
        return map(Tally().add, islice(cycle(fights[name]), runs))

    def ladder(aim, tried):
        return [Rung(0, name) for name in names[tried : tried + 1]]

    return Search(danger, gm.workspace.draft(), danger, 1, ladder, drafts.get).run(rehearse)


def test_a_stalemate_is_taken_only_for_want_of_another(duel):
    assert searched(duel, "deadly", shuckle=[WON, STALLED], onix=[WON, BEATEN]).fight == "onix"

    only = searched(duel, "deadly", shuckle=[WON, STALLED], caterpie=[WON])
    assert only.fight == "shuckle"
    assert "25 of 50 runs (50% were not over in 30 rounds)" in in_words(only.summary)


def test_one_near_the_edge_of_its_danger_passes_once_that_is_sure(duel):
    trial = searched(duel, "low", rattata=[Run(True, 5, 10, 0.135, (), {}, ())])  # Nine tenths of the way to 15%.

    assert trial.summary.runs == 96

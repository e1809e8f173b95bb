"""A rehearsal's report, drawn from runs that are made up here."""

from fractions import Fraction

import pytest

from rules.tactics.rehearsal import Run
from rules.tactics.report import Report
from rules.tactics.summary import Tally
from rules.tactics.survey import Survey, Threat
from tests.gm import text_of
from tracker.tui.terminal.glyphs import in_ascii
from tracker.views.rehearsal.page import report_page
from tracker.views.rehearsal.wording import in_plain_odds
from tracker.views.text import width_of

NAMES = [f"Mon{letter}" for letter in "abcdefghijklmno"]


@pytest.fixture
def report(gm):
    """Of 300 runs, 273 are won. Mona (2) faints in 200, and Zapdos (19) could faint it."""
    for at, name in enumerate(NAMES):
        if at % 5 == 0:
            gm(f"trainer T{at}")
        gm(f"add eevee name={name} hp=30 owner=t{at // 5 * 5}")
    gm("add zapdos hp=99")
    tally = Tally()
    for at in range(300):
        fainted, rounds = (2,) if at % 3 else (), (4, 5, 5, 7)[at % 4] if at else 30
        summary = tally.add(Run(at >= 27, rounds, 9, 0.4, fainted, {"potion": at % 2}, ((19, "It hums."),)))
    survey = Survey([Threat(19, "discharge", "Discharge", 2, Fraction(1, 4))], [])
    return Report(gm.workspace.draft(), 7, None, "done", survey, summary)


def test_it_leads_with_a_sentence(report):
    assert text_of(report_page(report, 160)).startswith(
        "HIGH: wins 91%, about 5 rounds. Mona faints in 2 of 3 runs. Zapdos's Discharge can faint it from full HP.\n"
        "Encounter 1 · 300 runs · 15 against 1 · seed=7\n"
    )


@pytest.mark.parametrize(("width", "height"), [(76, 19), (116, 34), (196, 50)])
def test_a_party_of_15_is_in_view_with_every_figure(report, width, height):
    text = text_of(report_page(report, width, height, has_blocks=True)[:height])
    wanted = (*NAMES, "91% ±4", "40%", "67%", "25% Zapdos's Discharge", "Rounds", "0.5 Potion a run")
    assert [one for one in wanted if one not in text] == []


@pytest.mark.parametrize("height", [None, 5, 19, 24, 27, 40])
def test_it_fits_any_width_and_has_an_ascii_form(report, height):
    for width in range(30, 130):
        lines = report_page(report, width, height, has_blocks=True)
        assert max(map(width_of, lines)) <= width
        text = in_ascii(text_of(lines))
        assert "?" not in text
        assert [one for one in ("91%", "67%", "Discharge", "hums") if one not in text] == []


def test_a_bar_is_as_long_as_its_share(report):
    (line,) = (one for one in text_of(report_page(report, 76, 19)).splitlines() if "2 Mona" in one)
    filled, whole = line.count("━") + line.count("╸") / 2, sum(map(line.count, "━╸─"))
    assert abs(filled - whole * 2 / 3) <= 0.5


@pytest.mark.parametrize(
    ("chance", "words"), [(0.51, "1 of 2 runs"), (0.89, "9 of 10 runs"), (0.57, "57% of runs"), (0.999, "99% of runs")]
)
def test_odds_in_small_numbers_are_near_the_truth(chance, words):
    assert in_plain_odds(chance) == words

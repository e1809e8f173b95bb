from pathlib import Path

import pytest

from rules.catalog import GAMES


def clocks(gm):
    return {name: (clock["filled"], clock["size"]) for name, clock in gm.state("clocks").items()}


@pytest.mark.parametrize("game", GAMES)
def test_a_clock_stops_at_its_ends_and_outlasts_encounters(gm, game):
    gm(f"new Evening {game}; clock Guards alerted 1/4; clock gu +9; clock gu -1; clock tide 0/6; clock tide -1")
    gm("end; encounter Cave")
    gm.restart()

    assert clocks(gm) == {"Guards alerted": (3, 4), "tide": (0, 6)}
    gm("clock tide none; clock guards 2")
    assert clocks(gm) == {"Guards alerted": (2, 4)}


def test_players_see_a_clock_only_while_it_is_shown(gm):
    before = gm.players()
    gm("clock doom 0/4 hidden; clock doom +1; clock doom 2/6")
    assert gm.players() == before
    assert "doom" in gm.page("show")

    gm("clock doom shown; clock doom +1")
    assert "doom" in gm.players()[1]
    gm("clock doom hidden")
    assert gm.players() == before


def test_a_prepared_clock_waits_for_its_encounter(gm):
    lines = "clock rival 1/8; encounter Bank; clock alarm 0/4; encounter Museum; clock alarm 2/6; encounter Encounter 1"
    Path("prep.txt").write_text(lines.replace("; ", "\n"), encoding="utf-8")

    gm("load prep.txt")
    assert clocks(gm) == {"rival": (1, 8)}
    gm("encounter Bank")
    assert clocks(gm) == {"rival": (1, 8), "alarm": (0, 4)}
    gm("encounter Museum")
    assert clocks(gm) == {"rival": (1, 8), "alarm": (2, 6)}


@pytest.mark.parametrize(
    ("line", "why"),
    [
        *(("clock tide +1", "clock tide 0/4"), ("clock tide 5/4", "0 to 4"), ("clock tide 0/0", "1 to 99")),
        *(("clock alarm 5", "has 4 segments"), ("clock alarm", "at 0/4"), ("clock alarm hidden shown", "leave out")),
    ],
)
def test_refusals(gm, line, why):
    gm("clock alarm 0/4")

    assert why in gm.refusal(line)


def test_there_are_at_most_20(gm):
    gm(*(f"clock c{n} 0/4" for n in range(20)))

    assert "limit is 20" in gm.refusal("clock more 0/4")

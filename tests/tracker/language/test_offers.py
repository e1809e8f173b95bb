"""Every line that the app offers runs, once its blanks are filled."""

from random import Random

import pytest

from rules import catalog
from rules.engine.draft import Missing
from rules.text.refusal import Refusal
from rules.text.words import Unknown
from tests import lines, offers
from tracker import running
from tracker.language.questions import recipes


def dead_ends(gm, game, seed, length):
    """Play at random, and yield each offered line that cannot run. One that asks for a number in turn is no dead end."""
    rng, workspace, tried = Random(seed), gm.workspace, set()
    gm(lines.opening(game))
    for _ in range(length):
        line = lines.sensible(rng, workspace)
        try:
            running.run(workspace, line)
            offered = [one for one in offers.on_screen(workspace.draft()) if one not in tried or rng.random() < 0.2]
        except Unknown:  # It offers only a word.
            continue
        except Refusal as refusal:
            offered = [(f"the refusal of {line}", None, refusal.fix)] if refusal.fix else []
        for where, selected, offer in offered:
            tried.add((where, selected, offer))
            refusal = offers.why_it_never_runs(workspace, offer, selected)
            if refusal and not isinstance(refusal, Missing):
                yield f"{where} offers {offer!r}: {refusal}"


@pytest.mark.parametrize("game", catalog.GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_dues_suggestions_cards_and_refusals_offer_only_lines_that_run(with_current_data, game, seed):
    assert list(dead_ends(with_current_data, game, seed, 60)) == []


def test_a_line_that_cannot_run_is_found_out(gm):
    gm("add pidgey hp=9")

    assert offers.why_it_never_runs(gm.workspace, "hit 1 ") is None
    assert "No row" in str(offers.why_it_never_runs(gm.workspace, "hit 2 AMOUNT"))


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_answers_to_how_do_i_run_one_after_another(gm, game):
    gm(f"new Help {game}")

    for line in (line for lines in recipes(gm.workspace.game).values() for line in lines):
        assert offers.why_it_never_runs(gm.workspace, line) is None, line
        if line.islower() or "=" in line or line.startswith("trainer"):
            gm(line)

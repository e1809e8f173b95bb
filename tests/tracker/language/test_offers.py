"""Every line that the app offers runs, once its blanks are filled."""

from itertools import chain
from random import Random

import pytest

from rules import catalog
from rules.text.refusal import Refusal
from tests import lines, offers
from tracker import running
from tracker.language.help.recipes import recipes


def dead_ends(gm, game, seed, length):
    """Play at random, and yield each offered line that cannot run."""
    rng, workspace = Random(seed), gm.workspace
    wanted = offers.seldom_twice(rng)
    gm(lines.full_table(game) if seed % 2 else lines.opening(game))
    for _ in range(length):
        line = lines.sensible(rng, workspace)
        try:
            answer = running.run(workspace, line)
        except Refusal as refusal:
            answer = refusal
        yield from offers.dead_ends(workspace, line, answer, wanted)


@pytest.mark.parametrize("game", catalog.GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_dues_suggestions_cards_and_refusals_offer_only_lines_that_run(with_current_data, game, seed):
    assert list(dead_ends(with_current_data, game, seed, 60)) == []


def test_lines_are_found_in_prose(gm):
    text = "V has fainted: revive 2, or add ! to overrule. It could be answered by U's Detect (use 1 detect)."

    assert list(offers.in_words(gm.workspace, text)) == ["revive 2", "use 1 detect"]


def test_a_line_that_cannot_run_is_found_out(gm):
    gm("add pidgey hp=9")

    assert offers.why_it_never_runs(gm.workspace, "hit 1 ") is None
    assert "No row" in str(offers.why_it_never_runs(gm.workspace, "hit 2 AMOUNT"))


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_answers_to_how_do_i_run_one_after_another(with_current_data, game):
    gm = with_current_data
    gm(f"new Help {game}")

    for line in chain.from_iterable(recipes(gm.workspace.draft()).values()):
        if "MOVE" in line:
            assert offers.why_it_never_runs(gm.workspace, line) is None
        elif line != "fetch":
            gm(line)


# What a verb's example takes for granted, besides a trainer and three wild Pokémon.
_PREMISES = {
    "revive": "faint 2",
    "auto": "befriend 2; send 2; init wild 30; next",
    "cure": "status 2 slowed; status 2 confused !",
    "ease": "status 2 poison",
    "send": "befriend 3; send 3; befriend 4",
    "recall": "befriend 3; send 3",
    "pc": "befriend 4",
    "withdraw": "add eevee owner=ash; pc eevee",
    "rest": "befriend 2; hit 2 1",
    "level": "befriend 2",
    "evolve": "befriend 2",
    "tera": "befriend 2",
    "award": "befriend 2; send 2; next; faint 3; end",
    "check": "befriend 3; send 3; status 3 asleep; init 3 99; next; next",
    "dismiss": "befriend 2; set 2 xp=99000",
    "sell": "bag 1 great 1",
    "drop": "lift 1 9 crate",
    "land": "fly 2 3",
    "fall": "fly 2 3",
    "score": "befriend 2; set 2 affection=1",
}


@pytest.mark.parametrize("game", ["5e", "pte", "rocket"])
def test_each_verbs_example_runs(with_current_data, game):
    gm, refused = with_current_data, {}
    gm(f"new Help {game}; trainer Ash lv=9; add 3 pebblit lv=5 hp=30 sky=8 !")
    if game == "5e":
        gm("set 1 money=1000")
    if game == "pte":
        gm("define move chop ac=2")
    for command in gm.workspace.vocabulary.every:
        if command.name in ("generate", "tune") or (command.name == "dismiss" and game != "5e"):
            continue  # They need a real biome, a fight that can be rehearsed, or 5e's premise.
        premise = _PREMISES.get(command.name, "note none").split("; ")
        gm(*premise)
        if refusal := offers.why_it_never_runs(gm.workspace, command.example):
            refused[command.example] = str(refusal)
        gm(*["undo" for _ in premise])

    assert refused == {}

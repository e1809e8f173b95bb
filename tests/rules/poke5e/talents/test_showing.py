"""Talents on the card, among a trainer's actions, in `help` and in what a rehearsal leaves out."""

import pytest

from rules.common.suggestions import actions_of
from rules.poke5e.display.not_applied import not_applied
from rules.poke5e.engine.effects.talents import every_talent
from tracker.views import detail
from tracker.views.text import plain

PAGE_AT_80X24 = (76, 19)


def said(gm, line):
    return " ".join(gm.page(line).split())


def test_a_trainers_card_has_each_feature_with_its_uses_and_what_is_lacking(gm):
    gm("trainer Ann lv=15 path=ace-trainer specs=fire,fire origin=unovan")
    card = said(gm, "show 1")

    for words in (
        "Battle Master needs DEX: set 1 dex=",
        "Tactical Mastery (not yet chosen)",
        "Rapid Switching: One that has just been switched in",
        "Kindler ×2",
        "Type those two with skills=+.",
    ):
        assert words in card
    gm("set 1 dex=16 choice.tactical-mastery=str uses.battle-master=1")
    assert "needs DEX" not in said(gm, "show 1")
    assert "Tactical Mastery (STR) · Kindler ×2 · Unovan Uses: Battle Master 1/4" in said(gm, "show party")


def test_a_pokemons_card_says_what_its_trainer_gives_it(coached):
    coached("set 1 path=ace-trainer specs=fire,normal; set 2 bond=2 feats=ac-up")
    card = said(coached, "show 2")

    for words in ("Bond 2/2", "Ann: Battle Master 3/3", "Ace Trainer: The team has +1", "Poké Fan", "AC Up", "Bond +2"):
        assert words in card
    assert "Kindler" not in card
    assert "Ace Trainer" not in said(coached, "show 3")


def test_a_small_card_has_the_names_alone(coached):
    coached("set 1 path=grunt")
    play = coached.workspace.draft()
    notes = [note for note in detail.notes_of(play, play.table.numbered("1")) if note.section == "Path"]

    lines, is_whole = detail.fitted(notes, 50, 2)
    assert ([plain(line) for line in lines], is_whole) == (["Path Grunt · Sabotage · Dark Advantage"], False)
    assert detail.fitted(notes, 50, 20)[1]


def lines_of(gm):
    play = gm.workspace.draft()
    return [str(one.line) for one in actions_of(play, *map(play.table.numbered, "13")) if not one.barred]


def test_a_trainers_actions_are_the_features_that_can_be_used_now(coached):
    coached("set 1 lv=13 path=nurse")
    assert lines_of(coached) == ["use 1 pokechef 2"]

    coached("set 1 path=ace-trainer")
    assert lines_of(coached) == []
    coached("use 2 jab 3 roll=3")
    assert lines_of(coached) == ["use 1 battle-master 2 pick=attack"]
    assert "React use 1 battle-master 2 pick=attack" in said(coached, "show 2")


def test_a_feature_that_studies_a_pokemon_is_offered_at_the_opponent(coached_2018):
    coached_2018("set 1 path=researcher")

    assert lines_of(coached_2018) == ["use 1 analyst 3"]


@pytest.mark.parametrize("rules", ["5e", "5e-2018"])
def test_help_explains_every_talent_on_a_small_screen(gm, rules):
    width, height = PAGE_AT_80X24
    gm(f"new Help {rules}")

    for talent in every_talent(gm.workspace.game.edition):
        parts = gm.page(f"help {talent.name}", width).split("\n\n")  # Other things may have its name too.
        own = next(part for part in parts if talent.about in " ".join(part.split()))
        assert len(own.splitlines()) <= height, talent.id
    for topic in ("paths", "specializations", "origins", "feats"):
        page = gm.page(f"help {topic}", width)
        assert all(one.id in page for one in every_talent(gm.workspace.game.edition, topic[:-1])), topic
        assert len(page.splitlines()) <= height, topic


def test_a_name_that_is_also_a_types_leads_to_both(gm):
    page = said(gm, "help psychic")

    assert "Psychic type" in page
    assert "Psychic specialization" in page


def test_a_rehearsal_leaves_out_what_bears_on_a_fight_and_not_what_is_typed(coached):
    coached("set 1 path=hobbyist origin=johtoan; set 2 feats=lucky")
    play = coached.workspace.draft()

    lucky, johtoan = not_applied(play, [play.table.numbered("2")])
    assert lucky.startswith("U's Lucky is not applied")
    assert johtoan.startswith("Ann's Johtoan: Weapons")

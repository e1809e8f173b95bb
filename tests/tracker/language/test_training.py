"""Features, paths, feats and bond in short forms, sentences and completion."""

import pytest

from tests.rules.poke5e.talents.conftest import coach
from tests.tracker.language.test_sentences import reading
from tracker.language.completion import complete

# With nothing after the bar, it must be refused. They are model-labelled.
SAID = """
ann battle-master | use 1 battle-master
1 battle master 2 dice=3 | use 1 battle-master 2 dice=3
u battle-master | use 2 battle-master
ann bond 2 | use 1 bond 2
Ann uses Battle Master on U and rolls a 4 | use 1 battle-master 2 dice=4
Bo uses Pokéchef on Ann's U. | use 4 pokechef 2
Cy uses Sabotage for U with 3 points | use 5 sabotage 2 pick=3
Ann spends a bond point on U | use 1 bond 2
U spends a bond point | use 1 bond 2
Bo becomes an Ace Trainer | set 4 path=ace-trainer
Ann takes the Poké Mentor path | set 1 path=poke-mentor
Ann's path is nurse | set 1 path=nurse
Ann becomes a Bird Keeper | set 1 specializations=+bird-keeper
Ann specialises in fire types | set 1 specializations=+kindler
U takes AC Up | set 2 feats=+ac-up
U gains the Tireless feat | set 2 feats=+tireless
raise U's bond | set 2 bond=+1
lower U's loyalty by 2 | set 2 bond=-2
U's bond goes down | set 2 bond=-1
U gains 2 bond | set 2 bond=+2
U's bond is 2 | set 2 bond=2
1 bond= | set 1 bond=
u bond 2 |
U's bond is -1 |
Bo spends a bond point on U |
U becomes an Ace Trainer |
Ann is not an Ace Trainer |
U takes AC Up twice |
U gets tireless |
raise Ann's bond |
Ann sabotages V |
"""


@pytest.fixture
def party(gm):
    coach(gm)("set 1 path=ace-trainer; set 2 bond=1; trainer Bo lv=9 path=nurse; trainer Cy lv=2 path=grunt")
    return gm


def offered(gm, line):
    """Return the line with each choice in place."""
    completion = complete(gm.workspace.vocabulary, gm.workspace.draft(), line)
    return [line[: completion.start] + choice.word for choice in completion.choices]


def meaning(gm, line):
    call = reading(gm, line)
    assert call, line
    values = {**call.arguments, "fields": [(one.field, one.value) for one in call.arguments.get("fields", ())]}
    return call.command.name, values


def test_each_is_read_as_its_exact_line_or_refused(party):
    for said, _, exact in (row.partition(" |") for row in SAID.strip().splitlines()):
        if exact:
            assert meaning(party, said) == meaning(party, exact.strip()), said
        else:
            assert reading(party, said) is None, said


def test_a_word_that_is_also_a_talents_means_what_it_did(gm):
    coach(gm)
    for move in ("body-slam", "mind-reader", "shadow-ball", "mystical-fire", "psychic", "bone-club"):
        gm(f"define move {move} type=normal power=str attack=melee damage=1d6 pp=5")
    gm("set 2 moves=body-slam,mind-reader,psychic,bone-club; set 1 lv=20 bag=potion:1,max-potion:1")
    gm("trainer Joy hp=9; add rattata name=Bond hp=9; add rattata name=Ranger hp=9")

    for said, exact in {
        "use 2 body 3": "use 2 body-slam 3",
        "ann mind 3": "use 1 mind-reader 3",
        "U uses body on V": "use 2 body-slam 3",
        "2 psychic 3": "use 2 psychic 3",
        "use 2 mystic 3": "use 2 mystical-fire 3",
        "use 1 po 2": "use 1 potion 2",
        "use 1 ma 2": "use 1 max-potion 2",
        "2 sa dex 10": "save 2 dex 10",
        "3b great": "ball 3 great",
        "joy takes 3": "hit 4 3",
        "bond -2": "hit 5 2",
        "Bond has 5 hp": "set 5 hp=5",
        "ranger is poisoned": "status 6 poisoned",
    }.items():
        assert meaning(gm, said) == meaning(gm, exact), said


def test_features_choices_and_their_options_are_completed(party):
    party("set 4 path=type-master specializations=kindler,swimmer")

    assert {"use 1 battle-master", "use 1 bond"} <= set(offered(party, "use 1 "))
    assert offered(party, "cy sab") == ["cy sabotage"]
    assert offered(party, "set 4 choice.") == ["set 4 choice.storing-power="]
    assert offered(party, "set 4 choice.storing-power=w") == ["set 4 choice.storing-power=water"]
    assert offered(party, "set 5 uses.") == ["set 5 uses.grunt="]
    assert offered(party, "set 2 choice.") == []
    line = "trainer Di lv=9 path=type-master specializations=hiker choice.stor="
    assert offered(party, line) == [f"{line}rock"]


def test_completing_a_change_to_a_list_keeps_its_sign(party):
    assert offered(party, "set 2 feats=+tir") == ["set 2 feats=+tireless"]
    assert offered(party, "set 2 skills=-nature,+ste") == ["set 2 skills=-nature,+stealth"]


def test_a_feature_is_explained_and_one_that_a_row_lacks_is_named(party):
    assert party.page("what is sabotage?").startswith("Sabotage")
    assert party.page("what does ac up do").startswith("AC Up")
    assert "maxhp=" not in party.page("what is a path")
    for line in ("ann sabotage", "Ann uses Sabotage on U"):
        assert party.refusal(line) == "Sabotage is not Ann's to spend: type help sabotage."

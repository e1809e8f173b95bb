"""Typing a path, specializations, an origin, feats, choices and uses."""

import pytest


@pytest.mark.parametrize(
    ("typed", "key", "kept"),
    [
        ('path="Poké Mentor"', "path", "poke-mentor"),
        ("path=ACE", "path", "ace-trainer"),
        ("origin=Sinn", "origin", "sinnoan"),
        (
            'specs="fire,Black Belt,pyromaniac"',
            "specializations",
            ("kindler", "black-belt", "kindler"),
        ),
        ("feats=Lucky,Sharpshooter", "feats", ("lucky", "sharpshooter")),
    ],
)
def test_a_name_is_read_as_people_type_it(gm, typed, key, kept):
    gm(f"trainer Ann lv=5 {typed}")

    assert gm.row(1, key) == kept
    gm(f"set 1 {key}=none")
    assert not gm.row(1, key)


def test_a_minus_takes_away_one_of_a_repeat(coached):
    coached("set 1 specs=fire,water,fire; set 1 specs=-fire,+gho")

    assert coached.row(1, "specializations") == ("kindler", "swimmer", "mystic")
    assert "name kindler, swimmer or mystic" in coached.refusal("set 1 specs=-rock")


def test_what_cannot_be_is_refused_with_what_to_type(coached):
    for line, words in {
        "set 2 path=grunt": "leave out path=",
        "set 2 specs=fire": "leave out specializations=",
        "set 2 origin=alolan": "leave out origin=",
        "set 1 path=grnt": "did you mean grunt?",
        "set 1 path=sabotage": "path=grunt",
        "set 1 path=poke": "type more of it",
        "set 1 feats=+kindler": "specializations=kindler",
        "set 1 feats=+ac-up": "a Pokémon's feat",
        "set 2 feats=+tirless": "type tireless",
        "set 2 feats=+7": "help feats",
        "set 2 feats=combo-master,combo-master": "only once",
        "set 1 path=hobbyist specs=fire,fire": "a new one",
        "set 1 choice.storing-power=fire": "path=type-master at level 9",
        "set 1 choice.sabotage=x": "not a feature with a choice",
        "set 1 uses.grunt=1": "nothing with limited uses",
        "set 1 path=grunt uses.grunt=6": "from 0 to 5",
    }.items():
        assert words in coached.refusal(line), line


def test_a_feat_with_no_rule_is_kept_by_name_and_said(coached):
    assert "no rule for Lucky" in coached("set 1 feats=+lucky").text
    coached("set 2 feats=+tirless !")

    assert coached.row(2, "feats") == ("tirless",)
    assert "Lucky (yours to apply)" in coached.page("show 1")


def test_a_hobbyist_may_repeat_a_specialization_in_2018(coached_2018):
    coached_2018("set 1 path=hobbyist specs=fire,kindler")

    assert coached_2018.row(1, "specializations") == ("pyromaniac", "pyromaniac")


def test_a_path_at_level_1_waits(gm):
    gm("trainer Ann lv=1")

    assert "Grunt counts from level 2" in gm("set 1 path=grunt").text
    assert gm.row(1, "path", "uses") == ("grunt", {})


def test_the_prefixes_that_older_scripts_use_keep_their_meaning(gm):
    gm("trainer Gary f ch=12; add pidgey; set 2 spec=spearow; set 2 sp=fearow")

    assert (gm.row(1, "side", "scores"), gm.row(2, "species")) == (("foe", {"cha": 12}), "Fearow")


def test_a_choice_is_due_until_made_and_is_for_good(coached):
    coached("set 1 lv=9 path=type-master")
    assert coached.dues() == []  # With no specialization there is nothing to choose from.

    coached("set 1 specs=fire,water")
    assert coached.dues() == ["choice:1"]
    assert "fire or water" in coached.refusal("set 1 choice.storing-power=grass")
    coached("set 1 choice.stor=fi")
    assert (coached.dues(), coached.row(1, "choices")) == ([], {"storing-power": ("fire",)})

    assert "for good" in coached.refusal("set 1 choice.storing-power=water")
    assert "1 choice" in coached.refusal("set 1 choice.storing-power=fire,water !")
    coached("set 1 choice.storing-power=water !; set 1 specs=-water")
    assert coached.dues() == ["choice:1"]
    coached("set 1 choice.storing-power=fire; set 1 path=grunt; set 1 path=type-master")
    assert coached.dues() == ["choice:1"]


def test_a_choice_may_come_before_what_it_is_for(coached_2018):
    coached_2018("set 1 choice.storing-power=fire choice.many-faces=storing-power specs=fire path=hobbyist lv=9")
    assert coached_2018.row(1, "choices") == {"many-faces": ("storing-power",), "storing-power": ("fire",)}

    coached_2018("set 1 choice.many-faces=ace-trainer !")
    assert coached_2018.row(1, "choices") == {"many-faces": ("ace-trainer",)}


def test_a_repeated_feat_has_a_choice_each_time(coached):
    coached("set 2 choice.terrain-adept=forest feats=terrain-adept,terrain-adept")
    assert coached.state("due")["choice:2"].endswith("set 2 choice.terrain-adept=+")

    coached("set 2 choice.terrain-adept=+swamp")
    assert (coached.dues(), coached.row(2, "choices")) == ([], {"terrain-adept": ("forest", "swamp")})
    coached("set 2 feats=-terrain-adept")
    assert coached.row(2, "choices") == {"terrain-adept": ("forest",)}


def test_a_daily_choice_changes_once_after_each_long_rest(coached_2018):
    gm = coached_2018
    gm("set 1 lv=15 path=hobbyist; set 1 choice.skill-switch=ac-up")

    assert "since the last long rest" in gm.refusal("set 1 choice.skill-switch=tireless")
    gm("end; rest short")
    gm.refusal("set 1 choice.skill-switch=tireless")
    gm("rest; set 1 choice.skill-switch=tireless")
    assert gm.row(1, "choices") == {"skill-switch": ("tireless",)}


def test_uses_are_set_by_a_feature_or_its_pool(coached):
    coached("set 1 uses.sabotage=2 path=grunt; set 2 bond=3 legendary=2 uses.bond=-1")
    assert (coached.row(1, "uses"), coached.row(2, "uses")) == ({"grunt": 2}, {"bond": 2, "legendary": 2})

    coached("set 1 uses.grunt=+1")
    assert coached.row(1, "uses") == {"grunt": 3}
    coached("end; rest")
    assert (coached.row(1, "uses")["grunt"], coached.row(2, "uses")["bond"]) == (5, 3)


def test_the_actor_feat_is_not_the_specialization(coached):
    assert "no rule for Actor" in coached("set 1 feats=+actor").text
    assert coached.result("check 1 performance 10", "bonus") == 2

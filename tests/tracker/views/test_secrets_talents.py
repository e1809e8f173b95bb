"""A foe's talents are secrets until one is used, and the party's own are not."""

from contextlib import closing

import pytest

from tests.gm import Gm
from tests.rules.poke5e.talents.conftest import BODY, SCORES, coach
from tests.web.audience import Audience

# Gary is row 4, and his W row 5. Every roll is so high or so low that no bonus turns it, and W's damage is fixed.
FIGHT = (
    "use 2 jab 5 roll=19 damage=1",
    "use 2 jab 5 roll=1 !",
    "use 2 gale 5 roll=1 damage=2 !",
    "next",
    "use 5 jab 2 roll=1 !",
    "use 5 struggle 2 roll=18 !",
    "check 5 athletics 1 dc=40",
    "save 4 wis 1 dc=40",
    "level 4",
    "set 4 lv=20",
    "next",
    "end",
)
REQUESTS = ("use u jab w", "use gary sabotage w", "use w sabotage", "use gary bond w")
FOES = (
    ("path=grunt uses.grunt=15 origin=kalosian", "feats=ac-up,lucky bond=2"),
    ("path=ace-trainer choice.tactical-mastery=wis specs=normal", "feats=tireless"),
    ("path=type-master specs=normal,fire choice.storing-power=fire feats=alert", "bond=-1"),
    ("path=tactician", "feats=terrain-adept"),
    ("path=commander", "bond=3"),
    ("path=guru", "feats=melee-master"),
)


def seen(path, trainers, pokemons):
    gm = coach(Gm(path))
    gm(f"trainer Gary foe lv=15 hp=50 init=15 {SCORES}; add rattata name=W owner=gary {BODY}")
    gm(f"set 4 note=x {trainers}; set 5 note=x {pokemons}")
    with closing(Audience(gm, trainer=1)) as audience:
        views = []
        for line in FIGHT:
            gm(line)
            views += (gm.players(), audience.served())
        return views + [audience.ask(line) for line in REQUESTS]


@pytest.fixture(scope="module")
def with_none(tmp_path_factory):
    return seen(tmp_path_factory.mktemp("plain"), "", "")


@pytest.mark.parametrize(("trainers", "pokemons"), FOES)
def test_a_foe_with_talents_looks_like_one_with_none(tmp_path, with_none, trainers, pokemons):
    for ours, theirs in zip(seen(tmp_path, trainers, pokemons), with_none, strict=True):
        assert ours == theirs


def test_a_foes_feature_is_announced_when_it_is_used_and_no_more_of_it(gm):
    coach(gm)(f"trainer Gary foe lv=15 path=grunt; add rattata name=W owner=gary {BODY}")
    gm("use 2 jab 5 roll=8 damage=1; use 4 sabotage 5")
    everything = str(gm.players())

    assert "Gary uses Sabotage" in everything
    assert not any(word in everything.lower() for word in ("grunt", "point", "dark"))


def test_the_partys_own_are_on_their_page(gm):
    coach(gm)("set 1 path=grunt specs=fire; set 2 feats=ac-up bond=1")
    ann, pokemon, wild = gm.players()[0]["combatants"]

    assert (ann["path"], ann["uses"], pokemon["feats"], pokemon["bond"]) == ("grunt", {"grunt": 5}, ("ac-up",), 1)
    assert not {"path", "uses", "feats", "bond"} & wild.keys()
    with closing(Audience(gm, trainer=1)) as audience:
        page = str(audience.served())
    assert all(words in page for words in ("Kindler", "AC Up", "Grunt 5"))

"""Two fights that differ only in secrets look the same to the players: on their screen, their recap and their pages."""

import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.gm import Gm
from tests.web.audience import Audience

ASIDES = (
    *("note ambush", "roll 3d6", "set rattata note=boss", "temp gary 0", "define ball Beast 3"),
    *("add mewtwo hidden lv=20 sr=15 hp=9 init=1; faint mewtwo; remove mewtwo", "note oops; undo"),
    *("clock Doom 2/6 hidden", "define move Doom type=dark damage=9d6 attack=melee"),
)
PREP_FILES = (
    "encounter Boss; add mewtwo hp=100; status mewtwo asleep; hide mewtwo; encounter Encounter 1",
    "encounter Boss; add mewtwo hp=100 lv=9 sr=9; faint mewtwo; set mewtwo shown=Abra; encounter Encounter 1",
    "encounter Boss; add mewtwo hp=100; faint mewtwo; end !; encounter Encounter 1",
    "add mewtwo hp=9 init=1; status mewtwo asleep; hide mewtwo; remove mewtwo",
)
# `k` scales the HP of wild Pokémon and foes, and the damage that they take, so that their bands stay the same.
SECRETS = st.fixed_dictionaries(
    {
        "k": st.integers(1, 60),
        "lv": st.integers(1, 20),
        "sr": st.sampled_from(["1/4", "2", "9"]),
        "true": st.sampled_from(["ditto", "zorua", "mew"]),
        "lurkers": st.lists(st.integers(-5, 30), max_size=3),
        "fallen": st.integers(0, 2),
        "bench": st.integers(0, 3),
        "asides": st.lists(st.sampled_from(ASIDES), max_size=2),
        "prep": st.lists(st.sampled_from(PREP_FILES), max_size=2),
    }
)
LINES = (
    *("next", "next", "next", "hit rattata {hit}", "hit onix {hit}", "heal rattata {k}", "hit eevee 3"),
    *("hit oddish {hit}", "status oddish prone {rounds}", "fly rattata 6 !", "ball oddish by=ash mod=-60 !"),
    *("set oddish lv={lv} ac={k}", "add zubat init=3 hp={hit} lv={lv} sr={sr}", "battle eevee vs=oddish roll=6 !"),
    *("mode oddish swim !", "lift ash 10", "scene night", "affection eevee +1", "faint weedle", "load"),
    *("use eevee nip oddish roll=1 !", "use onix nip eevee roll=1 !", "clock Alarm 1/4"),
    "use oddish drone eevee ! | ask check eevee 20 | dismiss | check eevee total=99",
)
REQUESTS = (
    *("ball rattata", "ball oddish great 7", "ball wild", "ball", "ball r", "ball lurker0", "ball lurkr", "ball 3"),
    *("ball ditto", "ball zor", "ball mew", "ball abra", "ball rattata beast", "use eevee struggle oddish roll=3"),
    *("use eevee struggle wild", "use onix struggle eevee", "check eevee", "check gastly", "recall eevee", "recall 4"),
    *("send abra", "use ditto struggle ash", "use eevee doom rattata", "use eevee drone oddish,onix"),
    *("use eevee nip onix roll=20 damage=8", "use eevee grapple oddish", "check eevee stealth 9", "level eevee"),
    *("set eevee hp=30", "set onix str=+1", "buy ash beast", "sell ash poke", "rest short eevee", "evolve oddish"),
)
IN_THE_OPEN = st.lists(st.sampled_from(LINES) | st.sampled_from(REQUESTS).map("ask ".__add__), max_size=16)
ENDINGS = st.sampled_from(["end", "end", "encounter {true} den", "note the end"])


def _set_up(gm, secret):
    gm("trainer Ash lv=20 handling=0 hp=30 init=15; add eevee owner=ash hp=30 lv=3")
    gm("define move Nip type=normal damage=1d4 attack=melee; define move Drone type=normal save=wis status=asleep")
    gm("set eevee moves=nip,drone ac=12 str=10 dex=10 con=10 wis=10")
    for number, initiative in enumerate(secret["lurkers"]):
        gm(f"add {('rattata', 'oddish', 'gastly')[number]} name=Lurker{number} hidden init={initiative} hp=500")
    for number in range(secret["fallen"]):
        gm(f"add lugia name=Fallen{number} hidden lv=20 sr=15 hp=9 init=1; faint fallen{number}")
    opening = (
        "add rattata init=20 hp={hp} lv={lv} sr={sr}; add {true} shown=Oddish init=9 hp={hp} lv={lv} sr={sr}; "
        "trainer Gary foe init=5 hp={hp} lv={lv}; add onix owner=gary hp={hp} lv={lv} sr={sr}; "
        "add weedle init=2 hp={hp} lv=2 sr=1"  # The only one that faints in sight, since XP tells a level and an SR.
    )
    gm(opening.format(**secret), *["add abra owner=gary"] * secret["bench"])
    gm("set oddish,onix,rattata ac={score} str={score} dex={score} wis={score} moves=nip,drone".format(**secret))


def _play(gm, audience, secret, line):
    """Play a line, and then any hidden turns that follow it. The server hears of each."""
    if line == "load":
        file = gm.home.path / "prep.txt"
        for lines in secret["prep"]:
            file.write_text(lines.replace("; ", "\n").replace("Boss", f"Boss {gm.table.encounters}"))
            gm(f"load {file} !")
            audience.listen()
    elif line == "faint weedle":
        gm("set weedle hp=0")
    elif line.startswith("hit") and gm.row(line.split()[1], "hp") <= secret["hit"] and "eevee" not in line:
        gm(f"heal {line.split()[1]} {secret['hit']}")
    else:
        gm(line.format(**secret))
    audience.listen()
    while (turn := gm.state("turn")) and gm.row(turn, "hidden"):
        for hidden_line in (f"{turn}+3", f"status {turn} prone", f"fly {turn} 2 !", "next"):
            gm(hidden_line)
            audience.listen()


def fight(gm, secret, lines):
    """Yield all that the players get after each line that they could know of."""
    secret = secret | {"hit": 9 * secret["k"], "hp": 40 * secret["k"], "rounds": 50 + secret["k"]}
    secret["score"] = 5 + secret["lv"]
    _set_up(gm, secret)
    with closing(Audience(gm, trainer=1)) as audience:
        for line in " | ".join(lines).split(" | "):
            for aside in secret["asides"] if not line.startswith("award") else ():
                gm(aside)
                audience.listen()
            if line.startswith("ask "):
                yield audience.ask(line.removeprefix("ask "))
            else:
                _play(gm, audience, secret, line)
            yield gm.players(), audience.served()
            if line.startswith(("next", "use", "status", "fly")):
                yield audience.forms()
    assert not gm.home.error_log.exists(), gm.home.error_log.read_text()


NO_SECRETS = {"k": 1, "lv": 1, "sr": "2", "true": "mew", "lurkers": [], "fallen": 0, "bench": 0, "asides": []}
NO_SECRETS |= {"prep": []}
MANY_SECRETS = {"k": 7, "lv": 9, "sr": "9", "true": "ditto", "lurkers": [30, 17, 1], "fallen": 2, "bench": 2}
MANY_SECRETS |= {"asides": ASIDES[-5:], "prep": PREP_FILES}
A_ROUT = ("add pichu hp=9 lv=1 sr=1", "befriend pichu", "hit eevee 3", "faint weedle", "flee rattata,oddish,gary")


@settings(max_examples=15)
@given(SECRETS, SECRETS, IN_THE_OPEN, ENDINGS)
@example(NO_SECRETS, MANY_SECRETS, LINES, "end | award eevee")
@example(NO_SECRETS, MANY_SECRETS, A_ROUT, "end")
@example(NO_SECRETS, MANY_SECRETS, [f"ask {line}" for line in REQUESTS], "end")
def test_two_fights_that_differ_only_in_secrets_look_the_same(one, other, lines, ending):
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        homes = ((first, one), (second, other))
        seen = [list(fight(Gm(Path(home)), secret, [*lines, ending])) for home, secret in homes]

    for ours, theirs in zip(*seen, strict=True):
        assert ours == theirs


def test_the_twins_audience_does_hear_what_is_not_secret(gm):
    *_, (_, (fetched, streamed)) = fight(gm, NO_SECRETS, ["next", "hit eevee 3"])

    assert all(b"Eevee" in answer[1]["body"] for answer in fetched)
    assert [[b"27" in event["body"] for event in events] for events in streamed.values()] == [[True]] * 4


# Every roll is so high or so low that no secret turns it, and no foe leaves its band.
RESULTS = {
    "5e": (
        "define move Nip type=fire damage=1d4 attack=melee; define move Drone type=fire damage=1d4 save=wis; "
        "define move Hum save=wis status=prone; trainer Ash lv=20 handling=0 hp=30; "
        "add eevee owner=ash hp=30 lv=3 ac=12 str=10 dex=10 con=10 wis=10 ability=",
        "hp=900 lv=1 sr=9 ac=5 str=8 dex=8 wis=8 ability=",
        "hp=4000 lv=9 sr=12 ac=14 str=18 dex=18 wis=14 ability=thick-fat",
        "use eevee nip weedle roll=19 damage=4 !; use eevee nip oddish roll=20 damage=8 !; "
        "use eevee nip weedle roll=1 !; use eevee drone weedle,oddish theirs=1,1 damage=3 !; "
        "use weedle hum eevee !; check eevee 1; save eevee wis 20 dc={dc}; ball weedle net 2",
        "Weedle is hit for 8 fire: super effective!",
    ),
    "pte": (
        "define move Nip type=fire ac=2 damage=1d4; define throw ac=2; trainer Ash lv=6 bag=poke:9; "
        "add eevee owner=ash hp=30 lv=3 attack=10",
        "hp=900 lv=1 rarity=rare defense=1 speed=1",
        "hp=4000 lv=9 rarity=unique defense=9 speed=20 dr=2",
        "use eevee nip weedle roll=19 damage=4 !; use eevee nip oddish roll=20 damage=3 !; "
        "use eevee nip weedle roll=1 !; check eevee focus total=3 dc={dc}; ball weedle poke aim=19 roll=1 !",
        "Weedle is hit for 14 fire, before defenses: super effective!",
    ),
}


def _results(path, game, true, figures, dc):
    party, _, _, lines, _ = RESULTS[game]
    gm = Gm(path)
    gm(f"new Twin {game}", party, f"add weedle {figures}; add {true} shown=Oddish {figures}")
    with closing(Audience(gm, trainer=1)) as audience:
        for line in lines.format(dc=dc).split("; "):
            gm(line)
            yield gm.players(), audience.served(), audience.forms()


@pytest.mark.parametrize("game", RESULTS)
def test_the_partys_results_tell_nothing_of_a_foes_figures_ability_or_disguise(tmp_path, game):
    _, weak, strong, _, told = RESULTS[game]
    ours = list(_results(tmp_path / "one", game, "tangela", weak, 5))
    theirs = list(_results(tmp_path / "other", game, "squirtle", strong, 15))

    assert ours == theirs
    assert told in ours[0][0][0]["log"]

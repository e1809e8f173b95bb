"""Two fights that differ only in secrets look the same to the players."""

import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.gm import Gm

# `k` scales the HP of wild Pokémon and foes, and the damage that they take, so that their bands stay the same.
SECRETS = st.fixed_dictionaries(
    {
        "k": st.integers(1, 60),
        "lv": st.integers(1, 20),
        "sr": st.sampled_from(["1/4", "2", "9"]),
        "true": st.sampled_from(["ditto", "zorua", "mew"]),
        "lurkers": st.lists(st.integers(-5, 30), max_size=3),
        "bench": st.integers(0, 3),
        "asides": st.lists(st.sampled_from(["note ambush", "roll 3d6", "set rattata note=boss", "temp gary 0"])),
    }
)
IN_THE_OPEN = st.lists(
    st.sampled_from(
        [
            *("next", "next", "next", "hit rattata {hit}", "hit onix {hit}", "heal rattata {k}", "hit eevee 3"),
            *("hit oddish {hit}", "status oddish prone {rounds}", "fly rattata 6 !", "ball oddish by=ash mod=-60 !"),
            *(
                "set oddish lv={lv} ac={k}",
                "add zubat init=3 hp={hit} lv={lv} sr={sr}",
                "battle eevee vs=oddish roll=6 !",
            ),
            *("mode oddish swim !", "lift ash 10", "scene night", "encounter {true} den", "affection eevee +1"),
        ]
    ),
    max_size=25,
)


def fight(gm, secret, lines):
    """Yield what the players can see after each line that they could know of."""
    secret = secret | {"hit": 9 * secret["k"], "hp": 40 * secret["k"], "rounds": 50 + secret["k"]}
    gm("trainer Ash lv=20 handling=0 hp=30 init=15; add eevee owner=ash hp=30")
    for number, initiative in enumerate(secret["lurkers"]):
        gm(f"add {('rattata', 'oddish', 'gastly')[number]} name=Lurker{number} hidden init={initiative} hp=500")
    opening = (
        "add rattata init=20 hp={hp} lv={lv} sr={sr}; add {true} shown=Oddish init=9 hp={hp} lv={lv} sr={sr}; "
        "trainer Gary foe init=5 hp={hp} lv={lv}; add onix owner=gary hp={hp} lv={lv}"
    )
    gm(opening.format(**secret), *["add abra owner=gary"] * secret["bench"])
    for line in lines:
        if line.startswith("encounter"):
            gm(line.format(**secret))
            yield gm.players()
            return
        gm(line.format(**secret))
        while (turn := gm.state("turn")) and gm.row(turn, "hidden"):
            gm(f"{turn}-3; status {turn} prone; fly {turn} 2; next")
        yield gm.players()
        gm("", *secret["asides"][:2])


@settings(max_examples=40)
@given(SECRETS, SECRETS, IN_THE_OPEN)
def test_two_fights_that_differ_only_in_secrets_look_the_same(one, other, lines):
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        seen = [list(fight(Gm(Path(home)), secret, lines)) for home, secret in ((first, one), (second, other))]

    assert seen[0] == seen[1]


def test_what_the_players_do_see(gm):
    gm("trainer Ash hp=21/30 init=9; add pidgey hp=77 lv=13 init=5; next; 2-40; 2po; fly 2 6")
    state, screen, *_ = gm.players()

    assert (state["round"], state["turn"], state["log"][0]) == (1, "Ash", "Pidgey is hit.")
    assert all(part in screen for part in ("▶ Ash", "21/30", "hurt", "PSN", "sky ↑6 m"))
    assert not any(secret in str(state) + screen for secret in ("77", "37", "40", "13"))


def test_during_a_hidden_rows_turn_the_marker_and_the_round_stay(gm):
    gm("add gastly hidden init=20; trainer Ash init=9; add pidgey init=5; next; next; next")
    before = gm.players()

    gm("next")

    assert (gm.state("round", "turn"), gm.players()) == ((2, 1), before)


def test_hiding_or_disguising_a_row_covers_its_old_lines_even_once_it_has_gone(gm):
    gm("add ditto hp=9; add gastly hp=9; hit wild 9; set 1 shown=Pikachu; hide 2")
    for _ in range(2):
        everything = str(gm.players())
        assert ("Pikachu faints" in everything, "Ditto" in everything, "Gastly" in everything) == (True, False, False)
        gm("end !")


def test_a_foes_bench_and_a_hidden_trainers_team_are_unseen(gm):
    gm("trainer Gary foe; add eevee owner=gary; add abra owner=gary; trainer Giovanni foe hidden; add persian owner=4")

    assert sorted(row["name"] for row in gm.players()[0]["combatants"]) == ["Eevee", "Gary"]


def test_what_players_saw_of_a_foes_pokemon_outlasts_its_recall(gm):
    gm("trainer Gary foe; add pidgey owner=gary hp=5; add eevee owner=gary; 2-5; send eevee; heal pidgey")
    state, *_, recap = gm.players()

    assert state["log"] == ["Pidgey is hit.", "Pidgey faints.", "Gary recalls Pidgey.", "Gary sends out Eevee."]
    assert "Pidgey faints" in recap


def test_what_a_hidden_row_does_to_others_leaves_no_trace(gm):
    gm("trainer Ash weight=90 hp=9 ac=12; add onix lv=1 sr=1 hp=9; trainer Gary foe hidden lv=1 handling=0")
    gm("add pidgeot hidden lv=1 str=10 dex=10 power=5")
    before = gm.players()

    gm("use pidgeot struggle ash roll=1; ball onix 1 by=gary; lift pidgeot ash; fly pidgeot 30")

    assert gm.players() == before

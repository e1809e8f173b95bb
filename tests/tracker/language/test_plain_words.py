"""Lines as a newcomer types them, each beside the exact line that it means."""

from contextlib import suppress
from random import Random

import pytest

from rules.text.refusal import Refusal
from tracker.language.completion import complete
from tracker.language.glossary import GLOSSES
from tracker.language.help.finding import find_verbs, group_of


@pytest.fixture
def table(with_current_data):
    """1 Ash, 2 Sparky and 5 Husk (his, and benched), 3 and 4 Pidgey A and B, 6 Mossback."""
    gm = with_current_data
    gm("trainer Ash lv=9 handling=0 hp=9/30; add voltmoth owner=ash name=Sparky lv=5 hp=9/40 moves=zap,jab")
    gm("add 2 pidgey lv=2 sr=1 hp=30 ac=5; add husk owner=ash; add mossback hp=50; bag 1 fizz-tonic 2")
    return gm


def played(gm, line):
    before = gm.table
    gm.workspace.rng = Random(3)
    gm(line)
    after = gm.table
    gm("undo")
    assert after != before == gm.table
    return after


@pytest.mark.parametrize(
    ("plain", "exact"),
    [
        # A name can start a line.
        ("mossback takes 5", "hit 6 5"),
        ("Pidgey A takes 5 fire damage", "hit 3 5 fire"),
        ("pidgey a and pidgey b lose 4 hp", "hit 3,4 4"),
        ("moss -5", "hit 6 5"),
        ("wild -2", "hit 3,4,6 2"),
        ("party heal 3", "heal 1,2 3"),
        ("pidgeys prone", "status 3,4 prone"),
        ("the wild take 2", "hit 3,4,6 2"),
        ("3 is poisoned", "status 3 poisoned"),
        ("mossback is badly poisoned for 3 rounds", "status 6 badly-poisoned 3"),
        ("pidgey b falls asleep", "status 4 asleep"),
        ("mossback faints", "faint 6"),
        ("mossback runs away", "flee 6"),
        ("sparky gains 5 hp", "heal 2 5"),
        ("ash's sparky gains 100 xp", "set 2 xp=+100"),
        ("mossback has 5 hp", "set 6 hp=5"),
        ("mossback's ac is 14", "set 6 ac=14"),
        ("sparky uses zap on pidgey a", "use 2 zap 3"),
        ("ash attacks mossback with jab", "use 2 jab 6"),
        ("sparky uses zap on pidgey a mossback", "use 2 zap 3,6"),
        ("use 2 zap 3, 4 and 6", "use 2 zap 3,4,6"),
        ("sparky zap pidgey a, pidgey b and rolls 17", "use 2 zap 3,4 roll=17"),
        ("sparky battles mossback", "battle 2 vs=6"),
        ("teach sparky fizz !", "set 2 moves=+fizz !"),
        # What one does to another lands on the other.
        ("mossback hits sparky for 7", "hit 2 7"),
        ("sparky takes 5 damage from mossback", "hit 2 5"),
        ("sparky is hit by mossback for 5", "hit 2 5"),
        ("mossback flees from ash", "flee 6"),
        ("6 hits 2 for 4", "hit 2 4"),
        ("mossback poisons ash", "status 1 poisoned"),
        ("ash recalls sparky", "recall 2"),
        ("ash throws a great ball at pidgey b 14", "ball 4 great 14 by=1"),
        # Small words, plurals and any order.
        ("deal 5 damage to mossback", "hit 6 5"),
        ("throw pokeball at pidgey a roll=20", "ball 3 poke 20"),
        ("add 2 wild zubats hp=20", "add 2 zubat hp=20"),
        ("add two mr mimes", "add 2 mr-mime"),
        ("add a level 5 zubat named Bob", "add zubat lv=5 name=Bob"),
        ("add pikachu to ash", "add pikachu owner=1"),
        ("give ash 3 fizz tonics", "bag 1 fizz-tonic 5"),
        ("give 3 great balls to ash", "bag 1 great +3"),
        ("ash has 7 fizz tonics", "bag 1 fizz-tonic 7"),
        ("set mossback hp to 5", "set 6 hp=5"),
        ("all pidgeys take 5", "hit 3,4 5"),
        ("hit the pidgeys for 5", "hit 3,4 5"),
        ("ash uses a great ball on pidgey b 14", "ball 4 great 14"),
        ("give 100 xp to sparky", "set 2 xp=+100"),
        ("sparky holds a lucky pin", "set 2 item=lucky-pin"),
        ("heal all", "heal 1,2,3,4,6"),
        ("level up sparky", "level 2"),
        ("give sparky 100 xp", "set 2 xp=+100"),
        ("give mossback 100 xp", "set 6 xp=+100"),
        ("give ash 500 money", "set 1 money=+500"),
        ("give ash a zubat", "add zubat owner=1"),
        ("teach sparky hum", "set 2 moves=+hum"),
        ("pokécenter", "rest center"),
        ("send out husk", "send 5"),
        *(
            (line, "send 5 for=2")
            for line in ("swap sparky for husk", "switch husk for sparky", "ash switches to husk")
        ),
        # A second verb, a field or a status can be the verb.
        ("add trainer Misty", "trainer Misty"),
        ("roll initiative", "init 1"),
        ("rename sparky Volt", "set 2 name=Volt"),
        ("poison mossback", "status 6 poisoned"),
        ("start fight", "next"),
        ("end turn", "next"),
        ("end the battle", "end"),
        ("take a long rest", "rest"),
    ],
)
def test_a_plain_line_does_what_the_exact_one_does(table, plain, exact):
    assert played(table, plain) == played(table, exact)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("heal 2 to 10", '"10" is not'),
        ("6 hits 2", "hit 2 AMOUNT"),
        ("hit 9 3", "No row has the number 9"),
        ("pidgey takes 5", "Pidgey A (3) or Pidgey B (4)"),
        ("hit by sparky for 5", '"by" is not'),
        ("sparky takes mossback 5", '"mossback" is not'),
        ("mossback loses to sparky", "type an amount there"),
        ("sparky is lifted by ash", '"lifted" is not'),
        ("mossback flees ash", '"ash" is not'),
        ("mossback escapes ash", '"escapes" is not'),
        ("mossback runs at sparky", '"at" is not'),
        ("mossback falls on sparky", '"on" is not'),
        ("mossback rests sparky", "is not"),
        ("sparky zap mossback 17", "roll=17 for a real die"),
        ("use 2 zap 3 4", "commas between targets"),
        ("sparky saves", '"saves" is not'),
        ("set end", "is not"),
        ("stop", "type end"),
        ("ash buys a fizz tonic", "set 1 money="),
        ("sparky hits mossback with zap", "use 2 zap 6 or hit 6 AMOUNT"),
        ("level 2 4", "roll=4 for a real die"),
        ("add a zubat and an onix hidden", "give them to each"),
        ("next round", '"round" is not'),
        ("sparky is not poisoned", "does not say enough"),
    ],
)
def test_a_line_that_could_mean_a_wrong_number_is_refused(table, line, words):
    table.workspace.selected = 6

    assert words in table.refusal(line)


@pytest.mark.parametrize(
    ("line", "fix"),
    [("sparky attacks mossback", "use 2 zap 6"), ("zubat", "add zubat"), ("2d6", "roll 2d6")],
)
def test_a_line_that_lacks_something_offers_one_that_runs(table, line, fix):
    with pytest.raises(Refusal) as refused:
        table(line)

    assert refused.value.fix == fix
    table(fix)


def test_a_rows_whole_name_wins_over_a_verbs_prefix_and_a_whole_verb_over_both(gm):
    gm("trainer Red hp=9; trainer Note hp=9; red -2")

    assert gm.row(1, "hp") == 7
    assert gm("note takes 5").text == "Note: takes 5"


def test_all_is_not_taken_for_everyone_where_it_begins_a_name(gm):
    gm("trainer Allison hp=1/9")

    assert "everyone or Allison" in gm.refusal("heal all")


def test_init_all_keeps_what_has_been_rolled(gm):
    gm("trainer Ash init=30; trainer May; init all 5")

    assert (gm.row(1, "init"), gm.row(2, "init")) == (30, 5)


@pytest.mark.parametrize(
    ("line", "kept", "first"),
    [
        ("sparky uses z", "sparky uses ", "zap"),
        ("mossback fai", "mossback ", "faint"),
        ("2 uses zap on mo", None, "mossback"),
    ],
)
def test_completion_follows_a_plain_line(table, line, kept, first):
    completion = complete(table.workspace.vocabulary, table.workspace.draft(), line)

    assert (line[: completion.start], completion.choices[0].word) == (kept or line[:-2], first)


@pytest.mark.parametrize(("query", "verb"), [("level", "level"), ("potion", "use"), ("catch", "ball"), ("xp", "award")])
def test_verbs_are_found_by_what_they_do(gm, query, verb):
    assert find_verbs(gm.workspace.vocabulary, query)[0].name == verb


@pytest.mark.parametrize("game", ["5e", "pte", "rocket"])
def test_every_verb_has_a_group(gm, game):
    gm(f"new Groups {game}")

    assert [one.name for one in gm.workspace.vocabulary.every if group_of(one) == "More"] == []


def test_a_word_is_not_taken_for_a_slip_of_an_unlike_verb(gm):
    assert "action" not in gm.refusal("potion")


@pytest.mark.parametrize("line", ["add char", "add char owner=ash", "add gre", "add 2 gre"])
def test_a_species_cut_too_short_is_never_a_status_or_an_item(table, line):
    table.workspace.selected = 1

    assert "could be" in table.refusal(line)


@pytest.mark.parametrize(
    "line", ["sparky rolls stealth 14", "sparky tries stealth 14", "roll stealth for sparky 14", "2 rolls dex 14"]
)
def test_a_roll_is_a_check_and_never_a_new_figure(table, line):
    table("set sparky dex=18")

    assert "check: natural 14 + 4 DEX" in table(line).text
    assert table.row("sparky", "scores")["dex"] == 18


def test_a_grunt_rolls_a_rating_and_takes_harm(gm):
    gm("new Heist rocket; trainer Jessie rating.prowl=2; jessie takes 1 harm; jessie takes 1 harm")

    assert gm.row("jessie", "harm") == 2
    assert played(gm, "roll prowl for jessie push=1") == played(gm, "action 1 prowl push=1")


@pytest.mark.parametrize("ending", ["", "s", "s 3", "s mossback", " !"])
def test_any_verb_may_follow_a_name(table, ending):
    for verb in GLOSSES:
        with suppress(Refusal):
            table(f"preview sparky {verb}{ending}")

    assert not table.home.error_log.exists()


@pytest.mark.parametrize(
    ("line", "added"),
    [
        ("add a zubat and an onix", {("Zubat", 1), ("Onix", 1)}),
        ("add two zubats lv=3, and onix lv=9", {("Zubat", 2), ("Onix", 1)}),
    ],
)
def test_several_kinds_are_added_in_one_step(table, line, added):
    species = [who.species for key, who in played(table, line).combatants.items() if key > 6]

    assert {(name, species.count(name)) for name in species} == added


@pytest.mark.parametrize(
    ("line", "fix"), [("ball 3 great 14 adv", "ball 3 great 14 adv by="), ("ball 3 miss !", "ball 3 miss by=1 !")]
)
def test_the_line_that_asks_who_throws_keeps_what_was_typed(table, line, fix):
    table("trainer Misty")

    with pytest.raises(Refusal) as refused:
        table(line)

    assert refused.value.fix == fix


@pytest.mark.parametrize("line", ["sparky jolts pidgey", "1 jolted 2", "sparky jolts at 2"])
def test_a_move_that_the_row_knows_may_take_a_verbs_ending(gm, line):
    gm("define move Jolt damage=1d8 attack=ranged; add pikachu name=Sparky lv=5 str=10 dex=10 moves=jolt")
    gm("add pidgey hp=30 ac=10")

    assert "Sparky uses Jolt on Pidgey" in gm(f"{line} roll=15").text


@pytest.mark.parametrize("line", ["data import site", "sessions export", "tallgrass data"])
def test_a_shell_command_typed_at_the_prompt_is_sent_to_the_shell(gm, line):
    assert f"run tallgrass {line.removeprefix('tallgrass ')} in another terminal" in gm.refusal(line)


def test_a_targets_number_is_never_taken_for_the_die_of_a_roll_that_follows_it(gm):
    gm("define move Jolt damage=1d8 attack=ranged; add pikachu lv=5 str=10 dex=10 moves=jolt; add pidgey hp=30 ac=10")

    assert "roll" in gm.refusal("use 1 jolt 2 roll")
    assert "Jolt on Pidgey" in gm("use 1 jolt 2 roll 15").text

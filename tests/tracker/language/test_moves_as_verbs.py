"""A move that a row knows is a verb for it."""

import pytest

from rules.text.refusal import Refusal
from tracker.language.completion import complete
from tracker.language.parser import parse

MOVES = ("gust", "poison-sting", "fly", "rest", "confusion", "slam")


@pytest.fixture
def table(pte):
    pte(*(f"define move {name} ac=2" for name in (*MOVES, "ember")))
    pte(f"trainer Ash; add pidgey owner=ash sky=8 moves={','.join(MOVES)}; add onix moves=ember sky=8")
    return pte


def read(gm, line):
    return parse(gm.workspace.vocabulary, gm.workspace.draft(), line)


@pytest.mark.parametrize(
    ("selected", "short", "long"),
    [
        (None, "2 gust 3", "use 2 gust 3"),
        (None, "2gu 3 roll=14", "use 2 gust 3 roll=14"),
        (None, "1 gust 3", "use 1 gust 3"),
        (None, "pidgey gust onix", "use 2 gust 3"),
        (None, "2 poison sting 3", "use 2 poison-sting 3"),
        (2, "gust 3", "use 2 gust 3"),
        (2, "gust at onix", "use 2 gust 3"),
        (2, "poison sting 3", "use 2 poison-sting 3"),
        # A verb or a status comes first, and a line that can only be the verb is the verb.
        (None, "2 poison", "status 2 poison"),
        (None, "2 fle", "flee 2"),
        (None, "2 fly 10", "fly 2 10"),
        (2, "fly 2 3", "2 fly 3m"),
        (3, "fly 2", "fly 2 !"),
    ],
)
def test_a_known_move_is_a_verb(table, selected, short, long):
    table.workspace.selected = selected

    assert read(table, short).means(read(table, long))


@pytest.mark.parametrize(
    ("selected", "line", "as_move", "other", "verb"),
    [
        (None, "2 fly 3", "use 2 fly 3", "fly 2 3", "fly"),
        (None, "2 confusion 3", "use 2 confusion 3", "status 2 confusion 3", "status"),
        (None, "2 rest", "use 2 rest", "rest", "rest"),
        (2, "fly", "use 2 fly", "fly 2", "fly"),
        (2, "fly 3", "use 2 fly 3", "fly 3 !", "fly"),
        (2, "rest", "use 2 rest", "rest !", "rest"),
        (2, "confusion 3", "use 2 confusion 3", "status 3 confusion", "status"),
    ],
)
def test_a_move_that_is_also_a_verb_or_a_status_is_refused_with_both_lines(table, selected, line, as_move, other, verb):
    table.workspace.selected = selected

    assert table.refusal(line).endswith(f"type {as_move}, or {other}.")
    assert (read(table, as_move).command.name, read(table, other).command.name) == ("use", verb)


def test_a_prefix_of_several_verbs_never_falls_to_a_move(table):
    assert "could be" in table.refusal("2 sl 3")


def test_a_move_with_no_user_offers_those_who_know_it(table):
    table("set onix speed=10")
    with pytest.raises(Refusal) as refused:
        table("gust 3")

    assert refused.value.fix == "use 2 gust 3"
    assert "Pidgey does not know Ember" in table.refusal("2 ember 3")


@pytest.mark.parametrize(("line", "first"), [("2 gu", "gust"), ("gu", "gust"), ("gust on", "onix")])
def test_known_moves_are_completed(table, line, first):
    table.workspace.selected = 2

    assert complete(table.workspace.vocabulary, table.workspace.draft(), line).choices[0].word == first


def test_save_alone_is_the_programs_and_with_a_row_the_games(gm):
    gm("add pidgey lv=1 dex=14")

    assert gm.result("1 save dex 10", "bonus") == gm.result("pidgey makes a dex save 10", "bonus") == 2
    assert "saved" in gm("save").text


@pytest.mark.parametrize("line", ["1 struggle 2 roll=15", "pidgey struggles against onix, rolling a 15"])
def test_everyone_knows_struggle_by_its_whole_name_alone(gm, line):
    gm("add pidgey lv=1 str=14 dex=10; add onix hp=9 ac=10")

    assert gm.refusal("1 str 2")
    assert gm.result(line, "dealt") == 2 + 2


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("2 au 3", "use 2 aurora-beam 3"),
        ("2 aut", "use 2 autotomize"),
        ("fi 3", "use 2 fire-spin 3"),
        ("fin -5", "hit 3 5"),
        ("auto", "auto"),
        ("3 auto", "auto 3"),
        ("tun high", "tune high"),
    ],
)
def test_a_prefix_of_auto_find_or_tune_is_first_a_moves_or_a_names(gm, short, long):
    gm("new t 5e; define move aurora-beam; define move autotomize; define move fire-spin")
    moves = "aurora-beam" if short == "2 au 3" else "autotomize,fire-spin"
    gm(f"trainer Ash; add dewgong owner=ash moves={moves}; add finneon")
    gm.workspace.selected = 2

    assert read(gm, short).means(read(gm, long))


def test_auto_after_a_row_that_knows_autotomize_could_be_either(gm):
    gm("new t 5e; define move autotomize; add onix moves=autotomize; next")

    with pytest.raises(Refusal, match="type use 1 autotomize, or auto 1"):
        gm("1 auto")

import pytest


def names(gm):
    return [row["name"] for row in sorted(gm.state("combatants"), key=lambda row: row["id"])]


def test_letters(gm):
    gm("add pidgey; add 2 rattata; add pidgey; add pidgey name=Ace; remove rattata-b; add rattata")

    assert names(gm) == ["Pidgey", "Rattata A", "Pidgey B", "Ace", "Rattata C"]


def test_a_hidden_row_gets_its_letter_when_revealed(gm):
    gm("add 2 pidgey; add pidgey hidden; add pidgey; reveal 3")

    assert names(gm) == ["Pidgey A", "Pidgey B", "Pidgey D", "Pidgey C"]


def test_letters_go_by_the_name_that_players_see(gm):
    gm("add 2 pidgey; add ditto shown=Pidgey")

    assert [row["name"] for row in gm.players()[0]["combatants"] if row["name"] == "Pidgey C"] == ["Pidgey C"]


def test_numbers_are_given_out_again_only_after_the_encounter(gm):
    gm("trainer Ash; add 3 pidgey; remove 2; flee 3; befriend 4; add zubat")
    assert gm.row("zubat", "id") == 5

    gm("encounter Cave; add onix")
    assert gm.row("onix", "id") == 6

    gm("encounter Encounter 1; end; add 3 geodude")
    assert [gm.row(f"geodude-{letter}", "id") for letter in "abc"] == [2, 3, 5]


@pytest.mark.parametrize(
    ("typed", "species"),
    [
        ("mr mime", "Mr. Mime"),
        ("FLABEBE", "Flabébé"),
        ("farfetch'd", "Farfetch'd"),
        ("nidoran♀", "Nidoran♀"),
        ("nidoran m lv3", "Nidoran♂"),
        ("pika", "Pikachu"),
        ("mew", "Mew"),
        ("type: null", "Type: Null"),
        ("porygon2", "Porygon2"),
        ("voltmoth !", "Voltmoth"),
    ],
)
def test_a_species_is_found_however_it_is_spelt(gm, typed, species):
    gm(f"add {typed}")

    assert gm.row(1, "species") == species


def test_an_unknown_or_ambiguous_species_is_refused_with_choices(gm):
    assert "Pidgey" in gm.refusal("add pigdey")
    assert "Pidgeotto" in gm.refusal("add pidg")


@pytest.mark.parametrize(
    ("lines", "hp"),
    [
        ("add pidgey hp=7", (7, 7)),
        ("add pidgey; set 1 hp=7", (7, 7)),
        ("add pidgey hp=20; set 1 hp=7", (7, 20)),
        ("add pidgey hp=20; set 1 hp=7/30", (7, 30)),
        ("add pidgey hp=20; set 1 maxhp=10", (10, 10)),
        ("add pidgey hp=20; set 1 hp=", (None, None)),
        ("add pidgey hp=15/20; set 1 species=pidgeotto", (15, 20)),
    ],
)
def test_hp_fields(gm, lines, hp):
    gm(lines)

    assert gm.row(1, "hp", "max_hp") == hp


@pytest.mark.parametrize("field", ["hp=21", "hp=-1", "lv=0", "lv=21", "sr=1/3", "types=cheese", "owner=1", "wings=2"])
def test_overruling_does_not_excuse_nonsense(gm, field):
    gm("add pidgey hp=20")

    assert gm.refusal(f"set 1 {field} !")


def test_a_trainers_first_pokemon_is_out_and_later_ones_benched(gm):
    gm("trainer Gary foe; add 2 eevee owner=gary")

    assert [gm.row(number, "side", "place", "owner") for number in (2, 3)] == [("foe", "out", 1), ("foe", "benched", 1)]


def test_a_defined_species_applies_to_those_added_later(gm):
    gm("add pidgey; define species pidgey hp=33 sr=2; define species Voltmoth types=bug hp=9; add pidgey; add voltm")

    assert [gm.row(number, "max_hp") for number in (1, 2, 3)] == [None, 33, 9]
    gm("2-5; add pidgey hp=4")
    assert (gm.row(4, "max_hp"), gm.table.definitions["species:pidgey"].fields) == (4, {"hp": "33", "sr": "2"})


def test_evolving_into_a_defined_species_keeps_what_is_the_pokemons_own(gm):
    gm("define species pidgeotto lv=5 sr=3 hp=40 moves=gust; add pidgey lv=7 hp=15/20 moves=peck; 1 species=pidgeotto")

    assert gm.row(1, "lv", "sr", "hp", "max_hp", "pp") == (7, 3, 35, 40, {"peck": None})


def test_a_nickname_that_is_a_species_takes_the_plain_name(gm):
    gm("add ditto name=Pidgey; add pidgey")

    assert names(gm) == ["Pidgey", "Pidgey B"]


@pytest.mark.parametrize("line", ["set 1 hp=+3", "set 1 lv=+1", "set 1 maxhp=+5", "add pidgey x3"])
def test_what_looks_like_a_sum_or_a_count_is_never_read_as_something_else(gm, line):
    gm("add pidgey hp=20 lv=5")

    assert gm.refusal(line)

"""The verb, with no screen. Everyone has +5 to hit AC 12, so 13 faces hit and one more is a critical."""

from fractions import Fraction

import pytest

from tests.rules.tactics.conftest import pokemon


def threats(gm, line="rehearse 1"):
    return {(one["who"], one["move"], one["target"]): one["faint_chance"] for one in gm.result(line, "threats")}


def test_it_changes_nothing_and_never_reaches_the_players(duel):
    before = duel.table, duel.files(), duel.players(), duel.page("log")
    duel("rehearse 10")
    assert (duel.table, duel.files(), duel.players(), duel.page("log")) == before
    assert "add rattata name=U" in duel("undo").text


def test_its_json(duel):
    duel("set 3 hp=1; define move Sure damage=1d6 save=dex saved=half")
    duel("set 2 moves=sure !; init ann 30; next; set 2 hp=99/99")
    result = duel.result("rehearse 5 seed=3")
    assert {key: result[key] for key in ("runs", "win", "hp_lost", "faints", "threats", "left_out", "seed")} == {
        "runs": 5,
        "win": 1,
        "hp_lost": 0,
        "faints": {"2": 0},
        "threats": [],
        "left_out": [],
        "seed": 3,
    }
    assert (result["danger"], result["margin"]) == ("low", pytest.approx(3.8416 / 8.8416))
    assert (result["turns"], result["rounds"]) == (5, 1)


def test_a_seed_gives_its_result_again_and_another_does_not(duel):
    first = duel.result("rehearse 20")
    assert duel.result(f"rehearse 20 seed={first['seed']}") == first
    assert duel.result("rehearse 20 seed=0") == duel.result("rehearse 20 seed=0") != first


def test_with_no_number_it_stops_once_it_knows(duel):
    duel("set 2 hp=900/900; set 3 hp=1")
    assert duel.result("rehearse", "runs", "win", "danger") == (75, 1, "low")


def test_a_stalemate_is_told_from_a_defeat(duel):
    duel("set 2 hp=1/1; set 3 hp=9000/9000")
    assert "limit" not in duel.page("rehearse 1")
    duel("set 2 hp=9000/9000")
    assert "It is lost to the 30-round limit in every run." in duel.page("rehearse 1")


def test_a_threat_is_exact_and_from_the_hp_that_it_has_now(duel):
    duel("set 3 moves=jab,lull !")
    assert threats(duel) == {}  # A critical Jab deals 14 at the most.
    duel("set 2 hp=8/20")
    # 1d6 + 2 needs a 6, and a critical's 2d6 + 2 anything but the 10 ways to make 5 or less.
    chance = Fraction(13, 20) * Fraction(1, 6) + Fraction(1, 20) * Fraction(26, 36)
    assert threats(duel) == {(3, "jab", 2): pytest.approx(float(chance))}


def test_threats_count_the_benched_the_hidden_and_the_sleeping(duel):
    duel("set 2 hp=99/99", pokemon("Bud", hp=1, owner="ann"), "trainer Rex foe lv=5 hidden", "status 3 asleep")
    duel(pokemon("V", "lull", owner="rex"), pokemon("W", owner="rex"))
    found = threats(duel)
    assert found == {(3, "maul", 4): pytest.approx(0.7), (7, "jab", 4): pytest.approx(0.7)}


def test_a_move_with_no_pp_is_no_threat(duel):
    duel("set 2 hp=1; set 3 moves=maul,jab !; set 3 pp.maul=0")
    assert list(threats(duel)) == [(3, "jab", 2)]


def test_a_parked_encounter_is_rehearsed_without_being_opened(duel):
    here = duel.result("rehearse 8 seed=1")
    duel("encounter Cave", pokemon("V", hp=900))
    assert duel.result('rehearse 8 seed=1 encounter="encounter 1"') == here
    assert duel.result("rehearse 8 seed=1 encounter=cave", "win") == 0
    assert duel.state("encounter") == "Cave"
    assert "is not a parked encounter" in duel.refusal("rehearse encounter=lake")


@pytest.mark.parametrize(
    ("lines", "line", "says"),
    [
        ("note hello", "rehearse 10001", "from 1 to 10"),
        ("note hello", "rehearse 0", "from 1 to 10"),
        ("add 58 pidgey", "rehearse", "The limit is 60 rows in a rehearsal, and Encounter 1 has 61"),
        ("faint 3", "rehearse", "already won"),
        ("flee 3", "rehearse", "already won"),
        ("faint 2", "rehearse", "already lost"),
        ("remove 3", "rehearse", "nobody to fight"),
        ("status ann watching", "rehearse", "The party has no Pokémon"),
        ("new Heist rocket", "rehearse", "Rocket has no moves to rehearse"),
    ],
)
def test_what_cannot_be_rehearsed_is_refused_even_in_a_preview(duel, lines, line, says):
    duel(lines)
    assert says in duel.refusal(line)
    assert duel.refusal(f"preview {line}") == duel.refusal(line)


@pytest.mark.parametrize("runs", [1, 500])
def test_one_refusal_names_all_that_is_missing(duel, runs):
    duel("set 3 ac=; set 2 ac=", "add pidgey name=V lv=3 ac=10")
    refusal = duel.refusal(f"rehearse {runs}")
    assert [line for line in ("set 2 ac=", "set 3 ac=", "set 4 hp=") if line not in refusal] == []


def test_a_preview_and_a_file_never_rehearse(duel, tmp_path, monkeypatch):
    monkeypatch.delattr("tracker.rehearsing.rehearsing.Rehearsing")
    assert duel("preview rehearse 50").text == "Rehearse Encounter 1 50 times, 1 against 1."
    (tmp_path / "prep.txt").write_text("rehearse\nhit 3 1\n")
    duel("load prep.txt")
    assert duel.row(3, "hp") == 19


def test_it_names_what_it_could_not_apply(duel):
    duel("set 3 ability=wibble !", pokemon("V", moves=""))
    left_out = duel.result("rehearse 2", "left_out")
    assert left_out == ["No moves are set for V.", "U's Wibble is not applied, as the tracker has no rule for it."]
    assert all(one in duel.page("rehearse 2") for one in (*left_out, "no positions"))


def test_it_names_an_ability_that_was_never_chosen(site_2024):
    site_2024("trainer Ann lv=5; add eevee owner=ann lv=5; add pidgey lv=1")
    assert "No ability is chosen for Eevee." in site_2024.result("rehearse 1", "left_out")


def test_it_counts_the_medicine(duel):
    duel("bag ann hyper-potion 1; set 2 hp=5/60; set 3 hp=900/900; init ann 30; next")
    assert duel.result("rehearse 3", "medicine") == {"hyper-potion": 1}
    assert "Medicine 1.0 Hyper Potion a run" in duel.page("rehearse 3")


@pytest.mark.parametrize("runs", [5, 60])
def test_it_serves_pte(pte, runs):
    figures = "lv=5 attack=10 defense=5 special-defense=5 speed=5 moves=chop"
    pte('define move Chop ac=none damage=30 type=fighting text="It stings"', "trainer Red lv=3 hp=40 speed=10")
    pte(f"add machop owner=red hp=900 {figures}", f"add machop owner=red hp=1 {figures}", f"add mankey hp=9 {figures}")
    result = pte.result(f"rehearse {runs}")
    assert (result["win"], result["left_out"]) == (1, ["Chop: It stings."])
    assert result["threats"] == [{"who": 4, "move": "chop", "target": 3, "faint_chance": 1}]


def test_the_rating_holds_for_as_long_as_it_is_true(duel):
    def rating():
        return "deadly danger" in duel.page("show")

    duel("set 3 hp=900/900")
    assert not rating()
    duel("rehearse 3")
    assert rating()
    assert "deadly" not in str(duel.players())
    for line in ("hide 3", "set 3 note=angry", "init 3 20", "note hello"):
        duel(line)
        assert rating(), line
    for line in ("hit 3 1", "bag ann potion 1", "scene rain", "set 3 tactics=timid", "define move Maul damage=1"):
        duel(line)
        assert not rating(), line
        duel("undo")
        assert rating(), line
    duel("encounter Cave")
    assert not rating()
    duel("encounter Encounter 1")
    assert rating()


def test_a_parked_encounter_keeps_its_rating_until_it_is_opened(duel):
    duel("set 3 hp=900/900; encounter Cave", 'rehearse 3 encounter="Encounter 1"')
    assert "danger" not in duel.page("show")
    duel("encounter Encounter 1")
    assert "deadly danger" in duel.page("show")

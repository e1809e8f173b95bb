"""Buying, selling and TMs. In the invented data a Fizz Tonic costs 150, and a Dew Berry has no cost."""

import json

import msgspec
import pytest

from saves import installed_data
from tests.invented import ITEMS, SPECIES, write_data
from tracker.files.data.installing import import_data

TMS = [
    {"id": 2, "move": "mend", "cost": 3000},
    {"id": 24, "move": "gale", "cost": 7202},
    {"id": 242, "move": "riddle", "cost": 100},
]
BALL = {"id": "great-ball", "name": "Great Ball", "type": "pokeball", "cost": 505}


def write(path, values):
    path.write_text(json.dumps({"values": values}))


@pytest.fixture
def folder(tmp_path):
    """Only Mossback can learn a TM: number 24."""
    folder = write_data(tmp_path / "data")
    write(folder / "pokemon.json", [SPECIES[0], SPECIES[1] | {"moves": {"start": ["jab"], "tm": [24]}}, *SPECIES[2:]])
    write(folder / "items.json", [*ITEMS, BALL])
    write(folder / "tms.json", TMS)
    return folder


@pytest.fixture
def shop(gm, folder):
    import_data(gm.home, [folder], None)
    gm("trainer Ann lv=5 money=10000; add mossback owner=ann lv=5 moves=jab")
    gm("add voltmoth owner=ann lv=5 moves=zap,hum,jab,riddle; add husk lv=5")
    return gm


def holdings(gm, who=1):
    return gm.row(who, "money", "bag")


def test_buying_and_selling_move_the_bag_and_the_money_together(shop):
    assert "₽450" in shop("preview buy 1 fizz tonic 3").text
    assert holdings(shop) == (10000, None)

    shop("buy 1 fizz tonic 3")
    assert "counted from now on" in shop("buy 1 great-ball 2").text
    assert holdings(shop) == (10000 - 450 - 1010, {"fizz-tonic": 3, "great": 2})

    shop("sell 1 great 2; sell 1 fizz-tonic price=₽1,000; buy 1 dew-berry 2 price=7")
    assert holdings(shop) == (8540 + 2 * 252 + 1000 - 14, {"fizz-tonic": 2, "great": 0, "dew-berry": 2})

    shop("undo")
    assert holdings(shop) == (10044, {"fizz-tonic": 2, "great": 0})


def test_a_trade_that_cannot_be_made_says_what_to_type(shop):
    shop("trainer Bob bag=dew-berry:1,fizz-tonic:9999")
    refusals = {
        "buy 1 fizz-tonic 67": "buy at most 66, or first type set 1 money=+50",
        "buy 1 fizz-tonic 67 !": "would cost ₽10,050",
        "buy 1 dew-berry": "not for sale",
        "buy 1 fizz-tonic 0": "from 1 to",
        "buy 1 fizz-tonic price=-5": "not a price",
        "buy 1 tm-3": "no TM03",
        "buy 2 fizz-tonic": "not a trainer",
        "sell 1 fizz-tonic": "bag 1 fizz-tonic +1",
        "sell 5 dew-berry": "price=",
        "sell 5 fizz-tonic": "set 5 money=",
        "buy 5 great": "set 5 money=",
        "Ann buys 3 great balls for $90": "price=AMOUNT",
    }
    for line, words in refusals.items():
        assert words in shop.refusal(line), line

    shop("set 5 money=999999990")
    assert "9,999" in shop.refusal("buy 5 fizz-tonic")
    assert "at most ₽999,999,999" in shop.refusal("sell 5 fizz-tonic")


def test_sentences_trade_too(shop):
    shop("Ann buys 2 great balls; buy a fizz tonic for Ann; Ann bought 3 dew berries at $10 each")
    shop("Ann sold a great ball for $5; buy Ann 2 fizz tonics; Ann buys riddle")

    bag = {"great": 1, "fizz-tonic": 3, "dew-berry": 3, "tm-242": 1}
    assert holdings(shop) == (10000 - 1010 - 450 - 30 + 5 - 100, bag)


def test_with_no_data_a_price_is_typed_and_a_tm_says_how_to_teach(gm):
    gm("trainer Ann money=900; add pikachu owner=ann")

    assert "fetch" in gm.refusal("buy 1 potion")
    gm("buy 1 potion 2 price=200; buy 1 TM024 price=100; buy 1 escape-rope price=50; sell 1 potion price=1")

    assert holdings(gm) == (351, {"potion": 1, "tm-24": 1, "escape-rope": 1})
    assert "did you mean potion" in gm.refusal("buy 1 potoin price=5")
    assert "fetch downloads the TMs, or set 2 moves=+MOVE" in gm.refusal("use 1 tm-24 2")
    assert "fetch" in gm.page("help tm-24")


def test_a_game_with_no_money_moves_the_bag_alone(pte):
    pte("trainer Ann; buy 1 great 3; Ann buys 2 great balls; sell 1 great")

    assert pte.row(1, "bag") == {"great": 4}
    assert "sell at most 4" in pte.refusal("sell 1 great 5")


def test_a_prefix_of_buy_or_sell_keeps_its_older_meaning(gm):
    gm("add rattata hp=9; 1bu")

    assert gm.statuses(1) == ["burned"]


def test_players_read_of_the_partys_shopping_and_lessons_and_not_a_foes(shop):
    shop("trainer Rex foe money=9000; add husk owner=rex lv=5 moves=hum; buy 5 tm-2; use 5 tm-2 6; buy 5 great")
    shop("sell 5 great; buy 1 tm-24; use 1 tm-24 2")

    seen = str(shop.players())
    assert "Ann buys 1 × TM24 Gale for ₽7,202" in seen
    assert "Mossback learns Gale" in seen
    assert not any(secret in seen for secret in ("Rex buys", "Rex sells", "Mend", "TM02", "Great Ball for"))


def test_a_player_may_ask_to_teach(shop):
    shop("bag 1 tm-24 1")
    shop.ask("use ann tm024 voltmoth pick=hum")
    shop("yes")

    assert list(shop.row(3, "pp")) == ["zap", "jab", "riddle", "gale"]


def test_every_spelling_finds_a_tm_and_a_count_is_never_part_of_its_number(shop, tmp_path):
    for name in ("tm-24", "tm024", "TM24", "tm 24", "gale", "TM 024 - Gale", "tm gale", "Gale TM"):
        shop(f"bag 1 {name} +1")
    shop("bag 1 tm-2 4; buy 1 tm 24 2 price=0; sell 1 tm 2 price=0")
    assert shop.row(1, "bag") == {"tm-24": 10, "tm-2": 3}

    (tmp_path / "bags.csv").write_text('Trainer,Bag\nBob,"TM024:2; Mend; TM242: Riddle"\n')
    shop("load bags.csv")
    assert shop.row("bob", "bag") == {"tm-24": 2, "tm-2": 1, "tm-242": 1}
    assert "colon" in shop.refusal('set 1 bag="tm2 4"')
    assert "is not a ball or a known item" in shop.refusal('set 1 bag="TM24 Mend"')

    assert "Husk is not on Ann's side" in shop.refusal("use 1 tm-2 4")
    for name in ("tm-24", "tm024"):
        assert all(fact in shop.page(f"help {name}") for fact in ("Gale", "₽7,202", "Mossback"))


def test_a_tm_teaches_once_and_a_full_pokemon_picks_what_to_forget(shop):
    shop("set 1 bag=tm-24:2; set 3 pp.zap=1")

    assert "list" not in shop("use 1 tm 24 2").text
    assert "already knows" in shop.refusal("use 1 tm-24 2")
    assert "zap, hum, jab or riddle after pick=" in shop.refusal("use 1 tm024 3")
    assert "leave out roll" in shop.refusal("use 1 tm024 3 pick=hum roll=4")
    assert "use 1 tm-24 3" in shop.refusal("use 3 tm-24")
    assert "TM24 is not on Voltmoth's list" in shop("Ann uses TM024 on Voltmoth pick=hu").text

    assert shop.row(2, "pp") == {"jab": 2, "gale": 2}
    assert shop.row(3, "pp") == {"zap": 1, "jab": 2, "riddle": 2, "gale": 2}
    shop("set 2 moves=jab")
    assert "no TM24 Gale left" in shop.refusal("Ann teaches Mossback TM24")
    assert "no TM24 Gale left" in shop.refusal("use 1 tm-24 2")


def test_a_moves_name_is_the_active_pokemons_move_before_it_is_a_tm(shop):
    assert "not know" in shop.refusal("use 1 gale 2")
    shop("bag 1 tm-24 2")
    assert "not know" in shop.refusal("use 1 gale 4")

    shop("use 1 gale 2; use 1 gale 4")
    assert (shop.row(2, "pp")["gale"], shop.row(1, "bag")) == (1, {"tm-24": 1})

    shop("send 3; use 1 gale 3 !")
    assert "gale" not in shop.row(3, "pp")


def test_a_move_that_neither_level_nor_tm_allows_is_said_and_learnt(shop):
    assert "not learn" not in shop("set 2 moves=+gale").text
    assert "Mossback does not learn Zap at any level, nor by a TM" in shop("set 2 moves=+zap").text
    assert "Voltmoth does not learn Mend until level 6" in shop("set 3 moves=-hum,+mend").text
    assert "not learn" not in shop("set 3 lv=6 moves=-zap,+gale").text
    assert list(shop.row(2, "pp")) == ["jab", "gale", "zap"]


def test_a_mentors_tm_teaches_twice_even_if_it_was_never_counted(shop):
    shop("set 1 path=poke-mentor")

    assert "Ann has 1 × TM24 Gale (half used)" in shop("use 1 tm-24 2").text
    shop("use 1 tm-24 3 pick=hum; set 2 moves=jab")

    assert "no TM24 Gale left" in shop.refusal("use 1 tm-24 2")


def test_a_half_used_tm_stays_so_wherever_it_goes(shop):
    assert "bag 1 tm-24 +1" in shop.refusal("set 1 used-tms=tm-24")
    shop("set 1 used-tms=tm-24 bag=tm-24:2")
    assert "TM24 Gale ×2 (1 half used)" in shop("bag 1").text

    shop("write 1 ann.csv; sell 1 tm-24 2")
    assert holdings(shop) == (10000 + 3601 + 1800, {"tm-24": 0})
    assert "half" not in shop("bag 1 tm-24 +1").text

    shop("new Next 5e; load ann.csv; trainer Bob; bag bob tm-24 +1 from=1")
    assert "half" not in shop("bag bob").text
    assert "Bob has 2 × TM24 Gale (1 half used)" in shop("bag bob tm-24 +1 from=1").text

    shop("bag 1 tm-24 +2 from=bob; use 1 tm-24 3 pick=hum")
    assert shop("bag 1").text == "Ann's bag: TM24 Gale ×1."


def test_data_installed_without_tms_gets_them_from_its_items(gm, folder):
    served = {"id": "tm-24", "name": "TM 024 - Gale", "type": "TM", "cost": 60, "description": "It spins."}
    write(folder / "items.json", [served])
    (folder / "tms.json").unlink()
    import_data(gm.home, [folder], None)
    path = installed_data.data_path(gm.home, "any")
    sections = msgspec.msgpack.decode(path.read_bytes())
    del sections["tms"], sections["tm-lists"]
    sections["origin"]["reader"] = 8
    path.write_bytes(msgspec.msgpack.encode(sections))
    gm.restart()

    gm("trainer Ann money=100; add voltmoth owner=ann; buy 1 gale")

    assert "not on Voltmoth's list" in gm("use 1 tm-24 2").text
    assert holdings(gm) == (40, {"tm-24": 0})


def test_the_real_tms_are_all_there(each_site):
    each_site("trainer Ann money=20000; add pikachu owner=ann lv=5 moves=growl")

    each_site("buy 1 thunder wave price=0; buy 1 thunder stone price=0; buy 1 tm-256 price=0; buy 1 thunderbolt")

    assert holdings(each_site)[0] == 20000 - 7200
    assert len(each_site.row(1, "bag")) == 4
    assert "list" not in each_site("use 1 thunderbolt 2").text

def offers(reply):
    return reply.text.partition("It could be answered by ")[2]


def test_the_team_alone_has_one_more_to_hit_and_to_damage(coached):
    coached("set 1 path=ace-trainer")
    reply = coached("use 2 jab 3 roll=6 damage=4")  # 6 + 5 + 1 reaches AC 12; 4 + 2 MOVE + 3 STAB + 1.
    assert (reply.result["to_hit"], reply.result["dealt"]) == (6, 10)
    assert reply.text.count("Ace Trainer") == 2
    assert coached.preview("use 3 jab 2", "to_hit", "damage_bonus") == (5, 5)
    assert coached.preview("use 2 struggle 3", "to_hit", "damage_bonus") == (6, 4)  # Its 2, and MOVE.
    coached("set 1 lv=1")
    assert coached.preview("use 2 jab 3", "to_hit") == 5


def test_a_battle_die_is_offered_only_where_it_could_turn_the_miss(coached):
    coached("set 1 path=ace-trainer; set 3 ac=18")
    assert not offers(coached("use 2 jab 3 roll=5"))  # 11, and a d6 makes 17 at most.
    assert not offers(coached("use 2 jab 3 roll=1 mod=10"))
    assert "use 1 battle-master 2 pick=attack" in offers(coached("use 2 jab 3 roll=6"))
    assert "cannot show 7" in coached.refusal("use 1 battle-master 2 dice=7")
    reply = coached("use 1 battle-master 2 pick=attack dice=6 damage=4")
    assert "+ 6 Battle Master" in reply.text
    assert (coached.row(3, "hp"), coached.row(2, "pp")["jab"]) == (90, 17)
    coached("undo")
    assert coached.row(3, "hp") == 100


def test_a_battle_die_that_falls_short_is_spent_and_a_long_rest_returns_it(coached):
    coached("set 1 path=ace-trainer")
    for _ in range(3):  # 1 + 2 DEX.
        coached("use 2 jab 3 roll=2; use 1 battle-master dice=1")
    assert coached.row(3, "hp") == 100
    assert not offers(coached("use 2 jab 3 roll=2"))
    assert "no use of Battle Master left until a long rest" in coached.refusal("use 1 battle-master")
    coached("rest short; rest center")
    assert not offers(coached("use 2 jab 3 roll=2"))
    coached("rest")
    assert offers(coached("use 2 jab 3 roll=2"))


def test_one_die_may_turn_the_attack_and_another_add_to_its_damage(coached):
    coached("set 1 path=ace-trainer; set 3 hp=20 types=rock")
    coached("use 2 jab 3 roll=5; use 1 battle-master 2 pick=attack dice=1 damage=7")
    assert coached.row(3, "hp") == 14  # (7 + 6) / 2, rounded down.
    coached("use 1 battle-master 2 pick=damage dice=3")
    assert coached.row(3, "hp") == 12  # (7 + 6 + 3) / 2.


def test_both_dice_stand_when_the_target_then_answers_the_move(coached):
    coached("set 1 path=ace-trainer; set 3 legendary=3")
    coached("use 2 jab 3 roll=5; use 1 battle-master 2 pick=attack dice=1 damage=7")
    coached("use 1 battle-master 2 pick=damage dice=3; use 3 legendary-resistance")
    assert coached.row(3, "hp") == 92  # (7 + 6 + 3) / 2.
    assert coached.row(1, "uses")["battle-master"] == 1


def test_it_is_offered_for_damage_where_the_target_might_faint(coached):
    coached("set 1 path=ace-trainer; set 3 hp=17")
    assert not offers(coached("use 2 jab 3 roll=10 damage=4"))
    coached("undo")
    assert "pick=damage" in offers(coached("use 2 jab 3 roll=10 damage=5"))
    coached("use 2 struggle 3 roll=10")
    assert "Nothing has just happened" in coached.refusal("use 1 battle-master pick=damage")


def test_the_die_grows_in_2024(coached):
    coached("set 1 path=ace-trainer lv=9; use 2 jab 3 roll=2")
    assert "A d8 cannot show 9" in coached.refusal("use 1 battle-master dice=9")
    coached("set 1 lv=15; use 2 jab 3 roll=2")
    assert "A d10 cannot show 11" in coached.refusal("use 1 battle-master dice=11")


def test_a_players_finished_total_takes_the_die_too(coached):
    coached("set 1 path=ace-trainer; use 2 jab 3 total=10; use 1 battle-master dice=2 damage=4")
    assert coached.row(3, "hp") == 90


def test_in_2018_the_dice_go_by_wis_and_a_switch_may_be_a_bonus_action(coached_2018):
    gm = coached_2018
    gm("set 1 path=ace-trainer lv=15 wis=10; add pidgey name=W owner=ann lv=5 hp=20; use 2 jab 3 roll=2")
    assert "A d6 cannot show 7" in gm.refusal("use 1 battle-master dice=7")
    gm("use 1 battle-master dice=1; use 2 jab 3 roll=2")
    assert "no use" in gm.refusal("use 1 battle-master")
    gm("use 1 rapid-switching 4")
    assert (gm.row(4, "place"), gm.row(2, "place")) == ("out", "benched")
    assert "bonus action" in gm.row(1, "spent")
    assert "action" not in gm.row(1, "spent")
    assert "no use" in gm.refusal("use 1 rapid-switching 2")


def test_a_die_that_is_spent_in_vain_says_so(coached):
    coached("set 1 path=ace-trainer; use 2 jab 3 roll=1")  # 1 + 6, and 6 more, but a natural 1 misses.
    assert "= 13, against AC 12, and it still misses" in coached("use 1 battle-master dice=6").text
    coached("set 2 bond=1; next; use 3 jab 2 roll=10")
    assert "and it still hits" in coached("use 1 bond 2 dice=9").text

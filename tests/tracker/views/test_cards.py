"""The rule cards. Every expected figure is from the games' rules."""

import pytest

from rules import catalog
from tracker.language.completion import complete
from tracker.language.help.cards import every_topic, find_cards
from tracker.views.help import card_lines
from tracker.views.text import plain, width_of

PAGE_AT_80X24 = (76, 19)
CARDS = [
    pytest.param(game, card, id=f"{game} {card.title}")
    for game in catalog.GAMES
    for card in every_topic(catalog.game(game))
]
_SCORES = "str=12 dex=12 con=12 int=10 wis=10 cha=10 ac=12"
_5E = (
    "define move tackle type=normal damage=1d4 attack=melee power=str pp=20",
    "define move surf type=water damage=1d4 save=dex power=str pp=5",
    f"trainer Ash lv=5 hp=30 {_SCORES} bag=poke:1",
    "add pebblit owner=ash lv=5 moves=tackle,surf",
    "add mossback lv=5 moves=tackle",
    "add voltmoth owner=ash",
    "add voltmoth",
)
_REAL_5E = ("trainer Ash lv=5", "add pikachu owner=ash lv=5 moves=protect", "add rattata moves=tackle")
_PTE = "hp=40 speed=10 atk=5 def=5 spa=5 spdef=5 lv=3"
# Row 1 is a trainer, 2 their Pokémon, 3 and 5 are wild, and 4 is on the bench.
TABLES = {
    "5e": _5E,
    "5e-2018": _5E,
    "pte": (
        "define move chop ac=2 damage=1d6 type=fighting",
        f"trainer Red {_PTE} bag=poke:1",
        f"add machop owner=red moves=chop {_PTE}",
        f"add caterpie rarity=common {_PTE}",
        f"add pidgey owner=red {_PTE}",
    ),
    "rocket": ("trainer Jessie", "add ekans owner=jessie", "add pidgey", "add koffing owner=jessie", "trainer James"),
}
# What must have happened for a card's lines to make sense.
BEFORE = {
    "break-free": "status 2 grappled dc=10",
    "death-saves": "hit 1 30; init 1 40; next",
    "concentration": "set 2 moves=focus-energy; use 2 focus-energy",
    "xp": "faint 3; end",
    "held-items": "bag 1 potion 1; hit 2 5",
    "shops": "set 1 money=2000",
    "reactions": "use 3 tackle 2 roll=19",
}
NEEDS_THE_REAL_DATA = {"held-items", "concentration", "reactions"}


def said(gm, line):
    return " ".join(gm.page(line).split())


@pytest.mark.parametrize(("game", "card"), CARDS)
def test_a_cards_lines_can_be_played(request, game, card):
    if card.name in NEEDS_THE_REAL_DATA and game.startswith("5e"):
        gm = request.getfixturevalue(f"site_{catalog.game(game).edition}")
        gm(*_REAL_5E)
    else:
        gm = request.getfixturevalue("with_current_data")
        gm(f"new Cards {game}", *TABLES[game])
    if card.name in BEFORE and game.startswith("5e"):
        gm(BEFORE[card.name])

    assert card.lines
    for line in card.lines:
        reply = gm(line)
        assert reply.text or reply.page


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_card_fits_a_small_screen_and_ends_with_its_lines(gm, game):
    width, height = PAGE_AT_80X24
    gm(f"new Cards {game}")

    for card in every_topic(gm.workspace.game):
        lines = card_lines(gm.workspace.draft(), card, width)
        assert max(map(width_of, lines)) <= width
        assert card.rows or len(lines) <= height - 4, card.name  # A verb of its name comes first.
        assert plain(lines[-1]).endswith(card.lines[-1])
    assert len(gm("help rules").page(width)) <= height


@pytest.mark.parametrize("game", catalog.GAMES)
def test_every_card_is_listed_offered_and_found_by_each_of_its_words(gm, game):
    gm(f"new Cards {game}")
    offered = [choice.word for choice in complete(gm.workspace.vocabulary, gm.workspace.draft(), "help ").choices]
    listed = gm.page("help rules").split()

    assert "help rules" in gm.page("help")
    for card in every_topic(gm.workspace.game):
        assert (card.name in offered, card.name in listed) == (not card.borrowed,) * 2
        for words in (card.name, *(() if card.borrowed else card.words.split())):
            assert card.title in gm.page(f"help {words.replace('-', ' ')}"), words


@pytest.mark.parametrize(
    ("name", "in_2024", "in_2018"),
    [
        ("stab", "+2 from level 1, +3 from 5, +4 from 9", "+0 from level 1, +1 from 3, +2 from 7"),
        ("stab", "once for each target", "once each time"),
        ("catching", "5 less under half HP, and 5 less again", "current HP ÷ 10"),
        ("catching", "comes off the DC", "is added to the roll"),
        ("hide", "DC 15 Stealth", "passive Perception, which is 10 +"),
        ("grapple", "8 + STR + PB", "Athletics check must beat"),
        ("break-free", "8 + STR + PB", "beat the grappler's Athletics"),
        ("surprise", "initiative with disadvantage", "cannot move, act or react"),
        ("switching", "their reaction", "is free"),
        ("concentration", "whichever is higher, and at most 30", "whichever is higher."),
        ("exhaustion", "−2 on every attack, check and save, and −5 ft", "4: half its maximum HP"),
        ("death-saves", "A trainer or a party Pokémon at", "A trainer at"),
        ("statuses", "asleep, frozen and paralyzed", "poisoned, frozen and paralyzed"),
        ("rests", "restores none of their PP", "and restores their PP"),
        ("xp", "200 × its level × its SR", "set by its level and SR"),
        ("evolution", "At most 4 go into one score", "stops 4 above"),
        ("weather", "Ice types have +1 AC", "optional rule"),
    ],
)
def test_a_card_is_its_editions_own(gm, name, in_2024, in_2018):
    new = said(gm, f"help {name}")
    old = said(gm, f"new Classic 5e-2018; help {name}")

    assert (in_2024 in new, in_2018 in new) == (True, False)
    assert (in_2024 in old, in_2018 in old) == (False, True)


@pytest.mark.parametrize(
    ("game", "name", "words"),
    [
        ("5e", "attacks", "levels 5, 10 and 17"),
        ("5e", "effectiveness", "still ×2, and two resistances ×1/2"),
        ("5e", "saves", "8 + MOVE + PB"),
        ("5e", "pp", "STR or DEX, in melee or out to 60 ft. · It deals 2 + MOVE"),
        ("5e", "reach", "5 ft, or 10 ft for a user above Large"),
        ("5e", "cover", "is +2 to AC and DEX saves. · Three-quarters cover, such as a tree trunk, is +5"),
        ("5e", "concentration", "The DC is 10 or half"),
        ("5e", "death-saves", "passes on 10 or more. With 3 passes"),
        ("5e", "catching", "DC is 10 + SR"),
        ("5e", "catching", "earns 1/5 of its XP"),
        ("5e", "obedience", "2 from level 1, 5 from 3, 8 from 6, 10 from 8, 12 from 11, 14 from 14, 15 from 17"),
        ("5e", "pokeslots", "3 from level 1, 4 from 5, 5 from 10, 6 from 15"),
        ("5e", "xp", "4, 8, 12, 16 and 20 give 4, 3 or 2 points"),
        ("5e", "evolution", "rises by 2 × its level"),
        ("5e", "exhaustion", "Tiers 1-6"),
        ("5e", "falling", "a d6 for each whole 10 ft, up to 20d6"),
        ("5e", "flying", "only above 10 ft"),
        ("pte", "attacks", "Speed ÷ 10"),
        ("pte", "attacks", "STAB is 3 × Tier"),
        ("pte", "effectiveness", "×1.5 and ×2 damage. One resistance and two are ×0.5 and ×0.25"),
        ("pte", "stages", "from −2 to +4"),
        ("pte", "injuries", "50% of its maximum, and each 50% under that. A robust one's marks are every 100%"),
        ("pte", "fainting", "10 Injuries, or at the lower of −50 HP and −200%"),
        ("pte", "capture", "5 × Rarity + 2 × its Tier, and −2 for each box. Rarity is Common 1, Uncommon 2, Rare 3"),
        ("pte", "throwing", "(4 + Athletics rank + Combat rank) × Tier, in metres, and ×10"),
        ("pte", "lifting", "−4 each. It moves 1 m"),
        ("pte", "flight", "up costs 2 m of movement (1 if Good), and a metre down 0.5"),
        ("pte", "falling", "60 m in its first round, then 270 m a round for each Speed Tier: 1 for Mini and Tiny, 2"),
        ("rocket", "battle-roll", "Any 6 wins"),
        ("rocket", "action-roll", "from 4 is mixed, a 6 is a success"),
        ("rocket", "position", "risky and standard unless"),
        ("rocket", "push", "for 2 Debt"),
        ("rocket", "push", "for 1 Debt"),
        ("rocket", "harm", "3: retirement"),
        ("rocket", "affection", "6 segments, which starts at 2†"),
        ("5e", "critical", "always hits†. "),
        ("5e", "critical", "† marks a ruling"),
    ],
)
def test_a_cards_figures(gm, game, name, words):
    assert words in said(gm, f"new Cards {game}; help {name}")


@pytest.mark.parametrize(
    ("word", "card", "other"),
    [
        ("help", "distracts an opponent", "help [NAME]"),
        ("hide", "Stealth check", "Hide from the players' screen"),
        ("rest", "Short rest:", "rest [short|center]"),
        ("switch", "takes the trainer's action", "send 4 for=2"),
        ("dodge", "DEX saves advantage", "use 2 dodge"),
        ("fly", "moves by its flying speed", "fly WHO"),
        ("fall", "lands prone", "fall WHO"),
        ("flee", "group check", "flee WHO"),
        ("save", "A move's DC", "save WHO ABILITY"),
        ("surprised", "no surprise round", "Surprised status"),
        ("rain", "one weather and one terrain", "Rain weather"),
        ("power", "MOVE is the best modifier", "Heavy (lb)"),
    ],
)
def test_a_word_that_is_a_rule_and_something_else_leads_to_both(gm, word, card, other):
    page = said(gm, f"help {word}")

    assert card in page
    assert other in page


@pytest.mark.parametrize("word", ["fly", "rest"])
def test_a_move_of_the_same_name_is_shown_too(site_2024, word):
    page = said(site_2024, f"help {word}")

    assert " rule, 5e 2024" in page
    assert f"{word.title()} move" in page


@pytest.mark.parametrize(
    ("question", "opens"),
    [
        ("how do I add a pokemon", "add [COUNT]"),
        ("how do I undo a move", "undo [WORDS]"),
        ("how do I rename someone", "set WHO"),
        ("evol", "evolve WHO"),
        ("burn", "Burned status"),
        ("ac", "Move power"),
    ],
)
def test_a_card_does_not_push_aside_what_was_asked_for(gm, question, opens):
    assert said(gm, f"help {question}").startswith(opens)


@pytest.mark.parametrize(
    ("slip", "title"),
    [("covr", "Cover"), ("satb", "STAB"), ("grappel", "Grapple"), ("concetration", "Concentration")],
)
def test_a_slip_is_forgiven(gm, slip, title):
    assert gm.page(f"help {slip}").startswith(title)


def test_a_question_that_finds_only_verbs_points_to_the_rules(gm):
    assert "help rules" in gm.page("help seventh pokemon")


@pytest.mark.parametrize("question", ["xyzzy", "quux the frob", "§§"])
def test_nonsense_is_refused_with_the_way_to_the_list(gm, question):
    assert "help rules" in gm.refusal(f"help {question}")


@pytest.mark.parametrize(
    ("game", "name"),
    [("pte", "pokeslots"), ("pte", "debt"), ("rocket", "stab"), ("rocket", "lifting"), ("5e", "injuries")],
)
def test_no_game_has_anothers_cards(gm, game, name):
    gm(f"new Cards {game}")

    assert name not in gm.page("help rules").split()
    assert find_cards(gm.workspace.game, name) == []


def test_a_card_is_offered_by_its_title_though_a_status_has_its_name(gm):
    choices = complete(gm.workspace.vocabulary, gm.workspace.draft(), "help cove").choices

    assert (choices[0].word, choices[0].help) == ("cover", "Cover")

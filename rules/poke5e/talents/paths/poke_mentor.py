"""The Poké Mentor, who teaches and encourages."""

from msgspec.structs import replace

from rules.poke5e.engine.effects.rule import Uses
from rules.poke5e.engine.effects.talents import Talent, path
from rules.poke5e.talents.rallying import an_allied_pokemon, boosting
from rules.poke5e.talents.tending import POKECHEF_2018
from rules.poke5e.talents.vocabulary import users_modifier

_CHEER = boosting(
    "allied Pokémon", an_allied_pokemon, lambda use: max(users_modifier(use, "cha"), 1), "attack", "damage", "ac"
)

path(
    "poke-mentor",
    Talent("poke-mentor", "Each TM teaches twice.", name="Poké Mentor"),
    Talent(
        "retention",
        "The Extra Move feat costs 1 of a level's points, and one that already has it gets 1 back.",
        edition="2024",
        level=5,
    ),
    POKECHEF_2018,
    Talent(
        "cheerleader",
        "Bonus action: until the trainer's next turn, allied Pokémon add CHA, at least 1, to attacks, damage or AC.",
        level=9,
        use=replace(_CHEER, time="bonus action"),
        uses=Uses(1, "short"),
        goes_by=("cha",),
    ),
    Talent("master-teacher", "The team may change its moves at any long rest, in place of at a new level.", level=15),
)

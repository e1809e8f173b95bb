"""The Pokémon Breeder. The tracker has no eggs, and cannot tell which Pokémon were hatched."""

from rules.poke5e.engine.effects.talents import Talent, path

path(
    "pokemon-breeder",
    Talent("pokemon-breeder", "The trainer adds WIS to the d20 for breeding two Pokémon.", name="Pokémon Breeder"),
    Talent(
        "tender-love-and-care",
        "Advantage on the rolls that bring an egg nearer to hatching.",
        name="Tender Love and Care",
        level=5,
    ),
    Talent(
        "good-genes",
        "Each hatchling, past ones too, has 2 more points for scores or a feat.",
        level=9,
        manual="Type points=+2 for each one that the trainer has hatched.",
    ),
    Talent(
        "enhanced-diversity",
        "A new hatchling may inherit any one move that a parent under SR 15 knows.",
        edition="2024",
        level=15,
        manual="Type it with moves=+.",
    ),
    Talent(
        "master-of-traits",
        "The trainer picks a new hatchling's gender, nature and ability, and may swap its egg moves for others.",
        name="Master of Traits",
        edition="2018",
        level=15,
        manual="Type them with gender=, nature=, ability= and moves=.",
    ),
)

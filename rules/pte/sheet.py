"""A combatant's PTE figures, and the fields that set them."""

from typing import Literal, get_args

from rules.dex import Species
from rules.engine.sheet import Sheet
from rules.game.play import Play
from rules.grammar.commands import sheet_field
from rules.grammar.kinds import MODIFIER, YES_OR_NO, one_of, whole
from rules.model.state import Combatant

Rarity = Literal["common", "uncommon", "rare", "unique", "legendary", "mythical"]
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
FABLED = ("legendary", "mythical")
STAGED = ("attack", "defense", "special-attack", "special-defense", "speed")


class Stats(Sheet, frozen=True):
    slot = "pte"
    bears_on_odds = True

    rarity: Rarity | None = None
    evolutions: int | None = None
    injuries: int = 0
    speed: int | None = None
    robust: bool = False
    attack: int | None = None
    defense: int | None = None
    special_attack: int | None = None
    special_defense: int | None = None
    accuracy: int = 0
    evasion: int = 0  # A bonus, on top of what its Speed gives.
    dr: int = 0
    moves: tuple[str, ...] = ()  # With none listed, it may use any in the book.
    ranks: dict[str, int] = {}  # By skill, but for the two that Throwing Range reads, which every game has.

    def base(self, stat: str) -> int | None:
        """Return one of `STAGED`, before its stages."""
        points: int | None = getattr(self, stat.replace("-", "_"))
        return points


def on_species(play: Play, who: Combatant, species: Species) -> None:
    rarity = Stats.of(who).rarity
    Stats.edit(play, who, evolutions=species.stages_left, rarity=species.rank or (None if rarity in FABLED else rarity))


_RARITY = one_of("RARITY", "a rarity", RARITIES, {str(rank): name for rank, name in enumerate(RARITIES[:5], 1)})
FIELDS = (
    sheet_field(Stats, "rarity", "1-5, or common to mythical", _RARITY),
    sheet_field(Stats, "evolutions", "stages left, 0-2", whole(0, 2)),
    sheet_field(Stats, "injuries", "Injuries", whole(0, 99), kept=True),
    sheet_field(Stats, "speed", "the Speed stat", whole(0, 999), aliases=("spe",)),
    sheet_field(Stats, "robust", "fewer Injury marks", YES_OR_NO),
    sheet_field(Stats, "attack", "the Attack stat", whole(0, 999), aliases=("atk",)),
    sheet_field(Stats, "defense", "the Defense stat", whole(0, 999), aliases=("def", "defence")),
    sheet_field(Stats, "special-attack", "the Special Attack stat", whole(0, 999), aliases=("spa", "spatk")),
    sheet_field(Stats, "special-defense", "the Special Defense stat", whole(0, 999), aliases=("spdef",)),
    sheet_field(Stats, "accuracy", "a bonus to hit, such as for its size", MODIFIER, lookalikes=("ac",)),
    sheet_field(Stats, "evasion", "a bonus on top of a tenth of Speed", MODIFIER),
    sheet_field(Stats, "dr", "Damage Reduction", whole(0, 999)),
)

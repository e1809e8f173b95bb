"""`find`: the species that fit, as a list to read and to add from."""

from typing import Any

from msgspec import Struct

from rules.game.display import Listed, Listing
from rules.game.play import Play
from rules.grammar.commands import command, keyed
from rules.grammar.kinds import Choice
from rules.poke5e.data.records import Habitat
from rules.poke5e.growth.encounters.filters import KEYED, Wanted, biome
from rules.poke5e.growth.fields.moves import MOVE
from rules.poke5e.growth.fields.traits import ABILITY
from rules.poke5e.sheet import sr_text
from rules.text.words import slug


class Found(Struct):
    species: list[str]


def _listed(one: Habitat, wanted: Wanted) -> Listed:
    level = f" lv={max(int(wanted.lv.low), one.min_level)}" if wanted.lv else ""
    cells = one.name, sr_text(one.sr), f"{one.min_level}+", "/".join(one.types), ", ".join(one.biomes)
    return Listed(cells, Choice(slug(one.name), about="species"), f"add {slug(one.name)}{level} ", one.regions)


@command(
    "find",
    "List species by biome, type, region, SR, level, move or ability, to read or to add",
    "find type=bug sr=1/4-2",
    biome("a biome", "type one such as forest, or for one species a line such as help pidgey"),
    *KEYED,
    keyed("move", MOVE),
    keyed("ability", ABILITY),
    reach="view",
)
def find(play: Play, **filters: Any) -> None:
    wanted = Wanted(**filters)
    found, asked = wanted.species(play), ", ".join(wanted.phrases(play))
    play.report(Found([one.name for one in found]))
    if not found:
        play.say(f"No species fits {asked}: leave one of those out.")
        return
    play.say(f"{len(found):,} species{': ' if asked else ''}{asked}.")
    play.scratch[Listing] = Listing(("Species", "SR", "Lv", "Type", "Biomes"), [_listed(one, wanted) for one in found])

"""Narrowing the data's species by where they live and what they are. `find` and `generate` share it."""

from collections.abc import Iterator

from msgspec import Struct

from rules.common.roster.fields import LEVEL, TYPE
from rules.game.play import Play
from rules.grammar.commands import Param, keyed, optional
from rules.grammar.kinds import Choice, Kind
from rules.poke5e.data.lineage import block_of, habitats
from rules.poke5e.data.records import Habitat
from rules.poke5e.growth.fields.moves import move_name
from rules.poke5e.growth.fields.table import SR
from rules.poke5e.growth.fields.traits import abilities_of
from rules.poke5e.sheet import sr_text
from rules.poke5e.traits import ability_name
from rules.text.refusal import Refusal
from rules.text.words import choose, slug, titled


class Between(Struct, frozen=True):
    """Both ends count."""

    low: float
    high: float

    def __str__(self) -> str:
        return "-".join(map(sr_text, dict.fromkeys((self.low, self.high))))


def _between(kind: Kind) -> Kind:
    def parse(play: Play, text: str) -> Between:
        first, _, last = text.replace("–", "-").partition("-")
        ends = [kind.parse(play, one) for one in ((first, last) if first and last else (text,))]
        return Between(min(ends), max(ends))

    return Kind(kind.label, parse, kind.choices)


def every_species(play: Play) -> list[Habitat]:
    if not habitats(play):
        raise Refusal("That needs the Pokémon 5e data: fetch downloads it.", "fetch")
    return habitats(play)


def _places(section: str, play: Play) -> list[str]:
    return [slug(name) for name in play.data.get("habitats", section, list[str]) or ()]


def _place(label: str, section: str, what: str = "", hint: str = "") -> Kind:
    """`what` and `hint` are for a word that is none."""

    def parse(play: Play, text: str) -> str:
        every_species(play)
        if not (names := _places(section, play)):
            raise Refusal(f"The installed data has no {section}: fetch downloads it afresh.", "fetch")
        return choose(text, {name: name for name in names}, what or f"a {label.lower()}", hint)

    return Kind(label, parse, lambda play: map(Choice, _places(section, play)))


def biome(what: str, hint: str) -> Param:
    return optional("biome", _place("BIOME", "biomes", what, hint))


KEYED = (
    keyed("type", TYPE),
    keyed("region", _place("REGION", "regions")),
    keyed("sr", _between(SR)),
    keyed("lv", _between(LEVEL)),
)


class Wanted(Struct, frozen=True):
    biome: str = ""
    type: str = ""
    region: str = ""
    sr: Between | None = None
    lv: Between | None = None
    move: str = ""
    ability: str = ""

    def _has_its_traits(self, play: Play, one: Habitat) -> bool:
        block = block_of(play, one.name)
        if block is None or (self.ability and self.ability not in abilities_of(block, hidden_too=True)):
            return False
        opens = block.moves.get(self.move) if self.move else 1
        return opens is not None and (self.lv is None or opens <= self.lv.high)

    def _fits(self, play: Play, one: Habitat) -> bool:
        return (
            (not self.biome or self.biome in one.biomes)
            and (not self.type or self.type in one.types)
            and (not self.region or self.region in map(slug, one.regions))
            and (not self.sr or self.sr.low <= one.sr <= self.sr.high)
            and (not self.lv or one.min_level <= self.lv.high)
            and (not (self.move or self.ability) or self._has_its_traits(play, one))
        )

    def species(self, play: Play) -> list[Habitat]:
        """In the data's order."""
        return [one for one in every_species(play) if self._fits(play, one)]

    def phrases(self, play: Play) -> Iterator[str]:
        yield from map(titled, filter(None, (self.biome, self.type, self.region)))
        if self.sr:
            yield f"SR {self.sr}"
        if self.lv:
            yield f"level {self.lv}"
        if self.move:
            yield move_name(play, self.move)
        if self.ability:
            yield ability_name(play, self.ability)

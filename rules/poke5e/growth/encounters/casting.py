"""Drawing a few Pokémon that belong together, and the levels that they might have."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from random import Random

from msgspec import Struct

from rules.game.play import Play
from rules.poke5e.data.lineage import block_of, evolutions_of
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.records import Habitat
from rules.poke5e.growth.encounters.filters import Wanted
from rules.poke5e.growth.tables import TOP_LEVEL

_MOST_SPECIES = 3
_DRAWS = 250  # Casts to choose among.
_NEAR_ENOUGH = 0.15  # Of two casts this close to the aim, either will do.
_ODD = 0.6  # What a cast of oddities counts for, as a distance from the aim.
_PASSING_FORMS = ("Sunny Castform", "Rainy Castform", "Snowy Castform", "Wishiwashi School Form", "Minior Core Form")
_OUTGROWN = 3  # Levels past the one at which it evolves.


class Member(Struct, frozen=True):
    species: Habitat
    level: int

    def __str__(self) -> str:
        return f"{self.level} {self.species.name}"


Cast = tuple[Member, ...]


class Levels(Struct, frozen=True):
    lowest: int
    usual: int
    highest: int

    def around(self, spread: int) -> "Levels":
        return Levels(max(self.usual - spread, 1), self.usual, min(self.usual + spread, TOP_LEVEL))


def _at(species: Sequence[Habitat], level: int, above: int = 0) -> Cast:
    """The first `above` of them have one level more."""
    return tuple(Member(one, max(level + (at < above), one.min_level)) for at, one in enumerate(species))


def ladder(species: Sequence[Habitat], levels: Levels) -> list[Cast]:
    """Return them from their lowest levels to their highest, one level of one of them at a time."""
    steps = product(range(levels.lowest, levels.highest), range(len(species)))
    return list(dict.fromkeys((*(_at(species, *step) for step in steps), _at(species, levels.highest))))


class Casting:
    def __init__(self, play: Play, wanted: Wanted, pool: list[Habitat], counts: range, levels: Levels) -> None:
        """Species with no biome, such as the legendary, and passing forms come only if nothing else fits."""
        self._play, self._wanted, self._counts, self._levels = play, wanted, counts, levels
        self._pool = [one for one in pool if one.biomes and one.name not in _PASSING_FORMS] or pool
        self._is_odd, self._neighbours = cache(self._is_an_oddity), cache(self._living_with)

    def _is_an_oddity(self, member: Member) -> bool:
        """Whether it is too strong for these levels, has no attack, or should have evolved long ago."""
        play, name, level = self._play, member.species.name, member.level
        block = block_of(play, name)
        moves = (move_of(play, id) for id, opens in (block.moves if block else {}).items() if opens <= level)
        needs = (need for one in evolutions_of(play, name) if one.official for need in one.conditions)
        return (
            level > self._levels.usual + 1
            or not any(move and move.effect == "damage" for move in moves)
            or any(need.kind == "level" and int(need.value) + _OUTGROWN <= level for need in needs)
        )

    def _living_with(self, biome: str, region: str) -> list[Habitat]:
        return [one for one in self._pool if biome in (one.biomes or ("",)) and region in (one.regions or ("",))]

    def _species(self, rng: Random, is_a_team: bool) -> list[Habitat]:
        """The strongest comes first. A trainer has as many kinds as may be, and the wild go in packs."""
        first, count = rng.choice(self._pool), rng.choice(self._counts)
        biome = self._wanted.biome or rng.choice(first.biomes or ("",))
        neighbours = self._neighbours(biome, rng.choice(first.regions or ("",)))
        others = [one for one in neighbours if one is not first and first.sr / 8 <= one.sr <= first.sr]
        more = min(count, _MOST_SPECIES) - 1
        kinds = [first, *rng.sample(others, min(more if is_a_team else rng.randint(0, more), len(others)))]
        return sorted([*kinds, *rng.choices(kinds, k=count - len(kinds))], key=lambda one: (-one.sr, one.name))

    def draw(self, rng: Random, distance: Callable[[Cast], float], is_a_team: bool) -> list[Habitat]:
        """Return species that at the usual level are at little `distance` from what is aimed at."""

        def cost(species: list[Habitat]) -> float:
            cast = _at(species, self._levels.usual)
            doubles = len(species) - len(set(species)) if is_a_team else 0
            return max(distance(cast), _NEAR_ENOUGH) + _ODD * (sum(map(self._is_odd, cast)) + doubles) / len(cast)

        return min((self._species(rng, is_a_team) for _ in range(_DRAWS)), key=cost)

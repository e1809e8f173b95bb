"""A wild encounter sized for the party."""

from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec import Struct

from rules.common.roster.fields import TYPE
from rules.common.roster.rows import enrol, need_room, welcome
from rules.common.roster.species import find_species
from rules.game.play import Play
from rules.grammar.commands import Command, Given, command, keyed, optional
from rules.grammar.kinds import Choice, Kind, one_of
from rules.poke5e.data.records import Habitat
from rules.poke5e.editions import Edition
from rules.poke5e.growth.encounters.budget import DIFFICULTY, budget
from rules.poke5e.growth.fields.natures import DRAWN
from rules.text.refusal import Refusal
from rules.text.words import choose

_MOST = 20


class Generated(Struct):
    budget: int
    xp: int


def _habitats(play: Play) -> list[Habitat]:
    habitats = play.data.get("habitats", "all", list[Habitat])
    if not habitats:
        raise Refusal("Generating needs the Pokémon 5e data: fetch downloads it.", "fetch")
    return habitats


def _biomes(play: Play) -> list[str]:
    return play.data.get("habitats", "biomes", list[str]) or []


def _read_biome(play: Play, text: str) -> str:
    _habitats(play)
    return choose(text, {biome: biome for biome in _biomes(play)}, "a biome")


def _draw(edition: Edition, pool: list[Habitat], xp: int, top: int, rng: Random) -> Iterator[str]:
    """Yield each one's level and name, as "3 Pidgey"."""
    for _ in range(_MOST):
        pool = [one for one in pool if edition.defeat_xp(one.min_level, one.sr) <= xp]
        if not pool:
            return
        drawn = rng.choice(pool)
        level = rng.choice([n for n in range(drawn.min_level, top + 1) if edition.defeat_xp(n, drawn.sr) <= xp])
        xp -= edition.defeat_xp(level, drawn.sr)
        yield f"{level} {drawn.name}"


def _drawn(habitats: list[Habitat], text: str) -> tuple[Habitat, int]:
    level, _, name = text.partition(" ")
    return choose(name, {one.name: one for one in habitats}, "a species in the data"), int(level)


def _generate(
    edition: Edition, play: Play, biome: str | None = None, difficulty: str = "moderate", type: str | None = None
) -> None:
    habitats = _habitats(play)
    xp, top = budget(play, difficulty)
    pool = [one for one in habitats if one.min_level <= top]
    pool = [one for one in pool if (not biome or biome in one.biomes) and (not type or type in one.types)]
    play.forecast = f"A {difficulty} {biome or 'wild'} encounter worth up to {xp:,} XP, hidden until you reveal it"
    if not play.replayed and all(edition.defeat_xp(one.min_level, one.sr) > xp for one in pool):
        raise Refusal(f"No such species fits {xp:,} XP at level {top}: try another biome or type, or high.")
    drawn = [_drawn(habitats, text) for text in play.draw("wild", partial(_draw, edition, pool, xp, top))]
    need_room(play.table, len(drawn))
    spent = sum(edition.defeat_xp(level, one.sr) for one, level in drawn)
    play.report(Generated(xp, spent))
    play.say(f"A {difficulty} encounter: {spent:,} of {xp:,} XP.")
    for one, level in drawn:
        values = {"species": find_species(play, one.name), "lv": level, "nature": DRAWN, "hidden": True}
        given = [Given(play.game.fields[name], value, one.name) for name, value in values.items()]
        welcome(play, enrol(play, 1, given))


def generate_command(edition: Edition) -> Command:
    return command(
        "generate",
        "Add a hidden wild encounter sized for the party",
        "generate forest high",
        optional("biome", Kind("BIOME", _read_biome, lambda play: map(Choice, _biomes(play)))),
        optional("difficulty", one_of("low|moderate|high", "a difficulty", DIFFICULTY)),
        keyed("type", TYPE),
    )(partial(_generate, edition))

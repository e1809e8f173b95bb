"""What `help` says of a species or a nature."""

from collections.abc import Iterator
from functools import partial

from rules.common import articles
from rules.dex import species as dex
from rules.game.display import Article, Lookup
from rules.game.play import Play
from rules.poke5e.data.lineage import block_of, evolutions_of, habitat_of
from rules.poke5e.data.records import Block
from rules.poke5e.editions import Edition
from rules.poke5e.growth.fields.moves import move_name
from rules.poke5e.growth.fields.natures import effect_text
from rules.poke5e.growth.species.conditions import outcome, wording
from rules.poke5e.growth.species.stat_blocks import skills_of
from rules.poke5e.growth.tables import growth_rules
from rules.poke5e.sheet import scores_text, skill_name, speeds_text, sr_text
from rules.poke5e.traits import ability_name


def _block_facts(play: Play, block: Block) -> Iterator[tuple[str, str]]:
    yield "SR", sr_text(block.sr)
    yield "Size", (block.size or "").title()
    yield "AC", str(block.ac)
    yield "HP", f"{block.hp} at level {block.min_level}, its lowest; hit die d{block.hit_die}"
    yield "Scores", scores_text(block.scores)
    yield "Saves", ", ".join(block.saves).upper()
    yield "Skills", ", ".join(map(skill_name, skills_of(block)))
    yield "Speed", speeds_text(block.speeds)
    hidden = f"; hidden: {ability_name(play, block.hidden_ability)}" if block.hidden_ability else ""
    yield "Ability", block.abilities + hidden
    for level in sorted(set(block.moves.values())):
        yield f"Level {level}", ", ".join(move_name(play, id) for id, opens in block.moves.items() if opens == level)


def _evolution_facts(play: Play, name: str) -> Iterator[tuple[str, str]]:
    for evolution in sorted(evolutions_of(play, name), key=lambda one: not one.official):
        needs = ", ".join(wording(play, condition) for condition in evolution.conditions)
        form = outcome(evolution) if evolution.official else f"{outcome(evolution)} (unofficial)"
        yield "Evolves", f"{form}: {needs}" if evolution.beside else f"{form}: {needs}; {evolution.points} points"


def _species_article(play: Play, id: str) -> Article | None:
    """What every game says of a species, and then its stat block."""
    common = articles.SPECIES.article(play, id)
    block = block_of(play, common.title) if common else None
    if common is None or block is None:
        return common
    evolutions = list(_evolution_facts(play, common.title))
    facts = [fact for fact in common.facts if not (evolutions and fact[0] == "Evolves")]
    if habitat := habitat_of(play, common.title):
        facts += [("Biomes", ", ".join(habitat.biomes)), ("Regions", ", ".join(habitat.regions))]
    facts += [*_block_facts(play, block), *evolutions]
    return Article(common.title, tuple((label, value) for label, value in facts if value))


def _species_ids(play: Play) -> list[str]:
    """The species table's, and those that only the data has."""
    known = dex.rows()
    return [*articles.SPECIES.ids(play), *(id for id in play.data.section("blocks") if id not in known)]


def _nature_article(edition: Edition, play: Play, id: str) -> Article | None:
    if id not in growth_rules(edition).natures:
        return None
    text = "A nature adjusts the figures that came from the data. Typed ones already count it."
    return Article(id.title(), (("Nature", effect_text(edition, id)),), text)


def lookups(edition: Edition) -> tuple[Lookup, ...]:
    return (
        Lookup("species", _species_ids, _species_article),
        Lookup("nature", lambda play: growth_rules(edition).natures, partial(_nature_article, edition)),
    )

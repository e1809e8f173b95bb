"""What the installed data says of a species: its stat block, TMs, habitat, evolutions and length of line."""

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.older_records import newer_block
from rules.poke5e.data.records import Block, Evolution, Habitat, Stage
from rules.text.words import fold


def block_of(play: Play, species: str | None) -> Block | None:
    return play.data.get("blocks", fold(species or ""), Block, newer_block)


def tms_of(play: Play, species: str | None) -> frozenset[int] | None:
    """The numbers of the TMs that it can learn, or None if the data does not say."""
    return play.data.get("tm-lists", fold(species or ""), frozenset[int])


def habitats(play: Play) -> list[Habitat]:
    return play.data.get("habitats", "all", list[Habitat]) or []


def habitat_of(play: Play, species: str) -> Habitat | None:
    """A plain name may stand for one of its forms."""
    names = species, play.data.get("forms", fold(species), str)
    return next((one for one in habitats(play) if one.name in names or fold(one.name) in names), None)


def evolutions_of(play: Play, species: str | None) -> tuple[Evolution, ...]:
    return play.data.get("evolutions", fold(species or ""), tuple[Evolution, ...]) or ()


def can_evolve(play: Play, who: Combatant) -> bool:
    """Whether its species has a later form. A fan's does not count."""
    return any(evolution.official for evolution in evolutions_of(play, who.species))


def stages_in_line(play: Play, species: str | None) -> int | None:
    stage = play.data.get("stages", fold(species or ""), Stage)
    return stage.of if stage else None

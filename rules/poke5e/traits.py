"""A Pokémon's ability, as its sheet gives it, and the names of abilities and items."""

from collections.abc import Sequence
from functools import lru_cache

from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.records import Described
from rules.poke5e.sheet import Stats
from rules.text.words import fold, listed, slug, titled


@lru_cache(maxsize=1024)
def ability_ids(abilities: str) -> list[str]:
    """Paper Thin only explains a species' 1 HP, so it is no alternative to the ability beside it."""
    ids = [slug(name) for name in abilities.split(" or ") if name]
    return [id for id in ids if id != "paper-thin"] or ids


def ordinary_abilities(who: Combatant) -> list[str]:
    """The ids of its species' abilities, but for the hidden one."""
    return ability_ids(Stats.of(who).abilities)


def ability_of(who: Combatant) -> str | None:
    """Its ability's id, "" if it has none, or None while that is unknown. A species' only one needs no telling."""
    told = Stats.of(who).ability
    if told is not None:
        return told
    ordinary = ordinary_abilities(who)
    return ordinary[0] if len(ordinary) == 1 else None


def possible_abilities(who: Combatant) -> list[str]:
    """The abilities that it could have while its own is unknown. Once that is known there are none."""
    return ordinary_abilities(who) if ability_of(who) is None else []


def item_ids(play: Play) -> Sequence[str]:
    return play.data.ids("item-index")


def _name(play: Play, section: str, id: str) -> str:
    described = play.data.get(section, fold(id), Described)
    return described.name if described else titled(id)


def item_name(play: Play, id: str) -> str:
    return _name(play, "items", id)


def held_text(play: Play, who: Combatant) -> str:
    return listed(item_name(play, id) for id in Stats.of(who).items)


def ability_name(play: Play, id: str) -> str:
    return _name(play, "abilities", id)

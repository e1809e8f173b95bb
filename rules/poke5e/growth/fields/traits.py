"""A Pokémon's one ability, and the item that it holds."""

from collections.abc import Sequence

from rules.common.roster.typed import note_typed
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import NAME, Choice, Kind
from rules.model.state import Combatant
from rules.poke5e.data.records import Block, Described
from rules.poke5e.growth.species.lineage import block_of
from rules.poke5e.sheet import Stats
from rules.text.words import Unknown, choose, fold, slug, titled


def _ids_in(abilities: str) -> list[str]:
    """Paper Thin only explains a species' 1 HP, so it is no alternative to the ability beside it."""
    ids = [slug(name) for name in abilities.split(" or ") if name]
    return [id for id in ids if id != "paper-thin"] or ids


def ordinary_abilities(who: Combatant) -> list[str]:
    """The ids of its species' abilities, but for the hidden one."""
    return _ids_in(Stats.of(who).abilities)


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


def matching_ability(play: Play, who: Combatant, new: Block, hidden_too: bool = True) -> str | None:
    """Its ability as another species: the same if that has it, else the one in the same slot. A homebrew one stays."""
    ability, old = ability_of(who), block_of(play, who.species)
    had, has = ordinary_abilities(who), _ids_in(new.abilities)
    if not ability or not has or ability in (*has, new.hidden_ability):
        return ability
    if ability in had:
        return has[min(had.index(ability), len(has) - 1)]
    if old and ability == old.hidden_ability:
        return (hidden_too and new.hidden_ability) or has[0]
    return ability


def abilities_of(block: Block, hidden_too: bool) -> list[str]:
    return [*_ids_in(block.abilities), *([block.hidden_ability] if hidden_too and block.hidden_ability else [])]


def draw_ability(play: Play, who: Combatant) -> None:
    """With a choice, a wild Pokémon or a foe's draws. The party's has none until told."""
    choices = possible_abilities(who)
    if choices and who.side != "party":
        (ability,) = play.draw(f"ability {who.key}", lambda rng: [rng.choice(choices)])
        Stats.edit(play, who, ability=ability)


def item_ids(play: Play) -> Sequence[str]:
    return play.data.ids("item-index")


def _name(play: Play, section: str, id: str) -> str:
    described = play.data.get(section, fold(id), Described)
    return described.name if described else titled(id)


def item_name(play: Play, id: str) -> str:
    return _name(play, "items", id)


def ability_name(play: Play, id: str) -> str:
    return _name(play, "abilities", id)


def _described(label: str, what: str, section: str, index: str) -> Kind:
    """An ability or item of the data. With no such data, or with `!`, any name will do. `none` is ""."""

    def parse(play: Play, text: str) -> str:
        if fold(text) == "none":
            return ""
        if described := play.data.get(section, fold(text), Described):
            return described.id
        ids = play.data.ids(index)
        try:
            return choose(text, {id: id for id in ids}, what, "add ! to take it as typed")
        except Unknown:
            if ids and not play.overruling:
                raise
        return slug(NAME.parse(play, text))

    return Kind(label, parse, lambda play: map(Choice, play.data.ids(index)))


def _set_ability(play: Play, who: Combatant, id: str | None) -> None:
    Stats.edit(play, who, ability=id or "")
    note_typed(play, who, "ability")


def _set_item(play: Play, who: Combatant, id: str | None) -> None:
    Stats.edit(play, who, item=id or None)


_ABILITY = _described("ABILITY", "an ability", "abilities", "ability-index")
_ITEM = _described("ITEM", "an item", "items", "item-index")
FIELDS = (
    Field("ability", "its one ability", _ABILITY, _set_ability, kept=True, value=ability_of),
    Field("item", "what it holds", _ITEM, _set_item, kept=True, value=lambda who: Stats.of(who).item),
)

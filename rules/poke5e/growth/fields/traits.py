"""A Pokémon's one ability, and the item that it holds."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.common.roster.typed import note_typed
from rules.game.play import Play
from rules.grammar.commands import Field
from rules.grammar.kinds import NAME, Choice, Kind
from rules.model.state import Combatant
from rules.poke5e.data.lineage import block_of
from rules.poke5e.data.records import Block, Described
from rules.poke5e.engine.changes.items_and_uses import set_items
from rules.poke5e.sheet import Stats
from rules.poke5e.traits import ability_ids, ability_of, ordinary_abilities, possible_abilities
from rules.text.refusal import Refusal
from rules.text.words import Unknown, brief, choose, fold, slug


def matching_ability(play: Play, who: Combatant, new: Block, hidden_too: bool = True) -> str | None:
    """Its ability as another species: the same if that has it, else the one in the same slot. A homebrew one stays."""
    ability, old = ability_of(who), block_of(play, who.species)
    had, has = ordinary_abilities(who), ability_ids(new.abilities)
    if not ability or not has or ability in (*has, new.hidden_ability):
        return ability
    if ability in had:
        return has[min(had.index(ability), len(has) - 1)]
    if old and ability == old.hidden_ability:
        return (hidden_too and new.hidden_ability) or has[0]
    return ability


def abilities_of(block: Block, hidden_too: bool) -> list[str]:
    return [*ability_ids(block.abilities), *([block.hidden_ability] if hidden_too and block.hidden_ability else [])]


def draw_ability(play: Play, who: Combatant) -> None:
    """With a choice, a wild Pokémon or a foe's draws. The party's has none until told."""
    choices = possible_abilities(who)
    if choices and who.side != "party":
        (ability,) = play.draw(f"ability {who.key}", lambda rng: [rng.choice(choices)])
        Stats.edit(play, who, ability=ability)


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


def _set_items(play: Play, who: Combatant, ids: Sequence[str] | None) -> None:
    set_items(play, who, ids or ())


def _read_items(play: Play, text: str) -> tuple[str, ...]:
    names = [name for name in map(str.strip, text.split(",")) if name] or [text]
    if len(names) > 2:
        raise Refusal(f"{brief(text)} names {len(names)} items: type one, or two with the Ambidextrous feat.")
    return tuple(_ITEM.parse(play, name) for name in names)


def _held(who: Combatant) -> object:
    stats = Stats.of(who)
    return stats.items if stats.second_item else stats.item


ABILITY = _described("ABILITY", "an ability", "abilities", "ability-index")
_ITEM = _described("ITEM", "an item", "items", "item-index")
FIELDS = (
    Field("ability", "its one ability", ABILITY, _set_ability, kept=True, value=ability_of),
    Field("item", "what it holds", replace(_ITEM, parse=_read_items), _set_items, kept=True, value=_held),
)

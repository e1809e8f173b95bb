"""What the roster shows of a battle: each row's AC and effects, and the weather."""

from collections.abc import Iterable, Iterator, Sequence

from rules.game.display import Banner, Cell, Column, for_the_party
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.effects.active import own_effects, standing
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.effect import Active
from rules.poke5e.effects.figures import armor_class
from rules.poke5e.effects.sheets import Battlefield, Fighter
from rules.poke5e.moves.lookup import move_of
from rules.poke5e.sheet import Stats


def _ac(play: Play, who: Combatant) -> Sequence[Cell]:
    base = Stats.of(who).ac
    ac = None if base is None else armor_class(Battle(play), who)
    if ac is None or base is None:
        return ()
    if ac == base:
        return [Cell(str(ac))]
    return [Cell(str(ac), "good" if ac > base else "warn")]


def lasting_effects(play: Play, who: Combatant) -> list[Active]:
    if Fighter.slot not in who.sheets:
        return []
    battle = Battle(play)
    return [standing(battle, who, own) for own in own_effects(play, who) if own.kind == "move"]


def effect_cell(me: Active) -> Cell:
    stacks = f" ×{me.borne.stacks}" if me.borne.stacks > 1 else ""
    return Cell(me.name + stacks, "good" if me.borne.by == me.who.key else "warn")


def _cells(effects: Iterable[Active]) -> Sequence[Cell]:
    """One for each name. Those that hold a status are shown as that status."""
    cells = [effect_cell(me) for me in effects if not me.effect.holds_status]
    return list({cell.text: cell for cell in cells}.values())


def _effects(play: Play, who: Combatant) -> Sequence[Cell]:
    return _cells(lasting_effects(play, who))


def _is_known_to_players(me: Active) -> bool:
    """An effect is, if it is a move's that they could have seen. The rest would tell an ability or an item."""
    source = me.source
    if source is None or not me.play.table.is_seen(source):
        return False
    return source.side == "party" or move_of(me.play, me.origin) is not None


def _seen_effects(play: Play, who: Combatant) -> Sequence[Cell]:
    return _cells(filter(_is_known_to_players, lasting_effects(play, who)))


AC = Column("AC", "figure", _ac, for_the_party(_ac))
EFFECTS = Column("Effects", "extra", _effects, _seen_effects)


def banners(play: Play) -> Iterator[Banner]:
    """The weather and the terrain with the rounds that they have left."""
    for one in Battlefield.of(play.encounter).summoned.values():
        if one.borne.rounds and one.tag in play.encounter.scene:
            yield Banner(f"{one.tag.replace('-', ' ')} {one.borne.rounds}", public=False, tag=one.tag)

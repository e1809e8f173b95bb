"""The changes to a row's figures, for the moves that count, copy or clear them."""

from msgspec.structs import replace

from rules.common.health.statuses import drop_statuses
from rules.model.state import Combatant
from rules.poke5e.effects.active import active_on
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.builtin.conditions import STATUSES
from rules.poke5e.effects.changes.ending import all_borne, amend, end
from rules.poke5e.effects.changes.statuses import note_status
from rules.poke5e.effects.effect import FIGURES, MODIFIERS, Active
from rules.poke5e.effects.registry import does_nothing, without
from rules.poke5e.effects.sheets import first_copy
from rules.poke5e.sheet import ABILITIES


def stat_changes(battle: Battle, who: Combatant) -> list[Active]:
    """Ruling: the passing effects and the GM's modifiers that change a figure, but no condition, ability or item."""
    given = (me for me in active_on(battle, who) if me.kind == "move" and me.id not in STATUSES)
    by_hand = (me for me in active_on(battle, who) if me.kind == "status" and me.effect is MODIFIERS)
    return [me for me in (*given, *by_hand) if me.changes() and "form" not in me.effect.tags]


def raising(battle: Battle, who: Combatant) -> list[Active]:
    """The stat changes that are no fixed figure, such as a doubled STAB."""
    return [me for me in active_on(battle, who) if "raising" in me.effect.tags and not me.changes()]


def copies_of(me: Active) -> list[Active]:
    """With those that other rows hold, which count only once it has gone."""
    return [one for one in all_borne(me.battle, me.who) if first_copy(one.id) == first_copy(me.id)]


def reset_stats(battle: Battle, who: Combatant) -> None:
    who = battle.play.now(who)
    for me in (*stat_changes(battle, who), *raising(battle, who)):
        if me.kind == "status":
            drop_statuses(battle.play, who, [me.id])
        elif me.owner.key == who.key:
            for copy in copies_of(me):
                end(copy)


def is_only_figures(me: Active) -> bool:
    return me.kind == "move" and does_nothing(without(me.effect, (*FIGURES, *ABILITIES, "to_be_hit", "speed_times")))


def is_unfigured_change(me: Active) -> bool:
    """Whether it is a change that counts only at times, and so is in none of its figures."""
    return bool({"lowering", "raising"} & set(me.effect.tags)) and not me.changes()


def remove_figures(me: Active, figures: tuple[str, ...]) -> None:
    """Take some figures out of a move's effect or a modifier of the GM's, and end it if nothing is left."""
    if me.kind == "status":
        left = {name: value for name, value in me.borne.modifiers.items() if name not in figures}
        note_status(me.play, me.who, me.id, replace(me.borne, modifiers=left, word=me.borne.word or me.id))
    elif is_unfigured_change(me) or (is_only_figures(me) and set(me.changes()) <= set(figures)):
        for copy in copies_of(me):
            end(copy)
    else:
        for copy in copies_of(me):
            amend(copy, spared=(*copy.borne.spared, *figures))


def is_outside_force(me: Active) -> bool:
    """Ruling: any move's effect but a move half made, a pause before one, or a change of place in the order."""
    bookkeeping = me.id.endswith((".recharge", ".switch", ".order"))
    return not (me.borne.charging or bookkeeping)

"""The changes to a row's figures, for the moves that count, copy or clear them."""

from msgspec.structs import replace

from rules.common.health.statuses import drop_statuses
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.ending import amend, copies_on, end
from rules.poke5e.engine.changes.statuses import note_status
from rules.poke5e.engine.effects.active import active_on
from rules.poke5e.engine.effects.effect import FIGURES, MODIFIERS, Active, Verdict
from rules.poke5e.engine.effects.registry import does_nothing, without
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.sheet import ABILITIES


def stat_changes(battle: Battle, who: Combatant) -> list[Active]:
    """Ruling: the passing effects and the GM's modifiers that change a figure, but no condition, ability or item."""
    given = (me for me in active_on(battle, who) if me.kind == "move" and not me.brought_by)
    by_hand = (me for me in active_on(battle, who) if me.kind == "status" and me.effect is MODIFIERS)
    return [me for me in (*given, *by_hand) if me.changes() and "form" not in me.effect.tags]


def has_unfigured_part(me: Active) -> bool:
    """Whether some of its change counts only at times, and so is in none of its figures."""
    return bool({"lowering", "raising"} & set(me.effect.tags))


def has_unfigured_gain(me: Active) -> bool:
    turned = me.state.inverted and "doubling" not in me.effect.tags
    return ("lowering" if turned else "raising") in me.effect.tags


def has_unfigured_loss(me: Active) -> bool:
    return has_unfigured_part(me) and not has_unfigured_gain(me)


def lowers_some_attacks(me: Active) -> bool:
    """As Charm does."""
    return has_unfigured_loss(me) and me.effect.handles(on.attacking)


def has_an_opposite(me: Active) -> bool:
    return bool(me.changes()) or (has_unfigured_part(me) and "doubling" not in me.effect.tags)


def losses_kept_off(new: Active) -> Verdict:
    """For `receiving`."""
    return "block" if has_unfigured_loss(new) else new.lowered()


def raising(battle: Battle, who: Combatant) -> list[Active]:
    """The stat changes that are no fixed figure, such as a doubled STAB."""
    return [me for me in active_on(battle, who) if has_unfigured_gain(me) and not me.changes()]


def copies_of(me: Active) -> list[Active]:
    """With those that other rows hold, which count only once it has gone."""
    return [me] if me.effect.copies_add_up else copies_on(me.battle, me.who, me.id)


def end_copies(me: Active) -> None:
    for copy in copies_of(me):
        end(copy)


def reset_stats(battle: Battle, who: Combatant) -> None:
    who = battle.play.now(who)
    for me in (*stat_changes(battle, who), *filter(is_unfigured_change, active_on(battle, who))):
        if me.kind == "status":
            drop_statuses(battle.play, who, [me.id])
        elif me.owner.key == who.key:
            end_copies(me)


def is_only_figures(me: Active) -> bool:
    return me.kind == "move" and does_nothing(without(me.effect, (*FIGURES, *ABILITIES, "to_be_hit", "speed_times")))


def is_unfigured_change(me: Active) -> bool:
    return has_unfigured_part(me) and not me.changes()


def remove_figures(me: Active, figures: tuple[str, ...]) -> None:
    """Take some figures out of a move's effect or a modifier of the GM's, and end it if nothing is left."""
    if me.kind == "status":
        left = {name: value for name, value in me.state.figures.items() if name not in figures}
        note_status(me.play, me.who, me.id, replace(me.state, figures=left))
    elif is_unfigured_change(me) or (is_only_figures(me) and set(me.changes()) <= set(figures)):
        end_copies(me)
    else:
        for copy in copies_of(me):
            amend(copy, spared=(*copy.state.spared, *figures))


def is_outside_force(me: Active) -> bool:
    """Ruling: any move's effect but a move half made, a pause before one, or a change of place in the order."""
    bookkeeping = me.id.endswith((".recharge", ".switch", ".order"))
    return not (me.state.charging or bookkeeping)

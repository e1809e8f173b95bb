"""The rules that can forbid a use."""

from collections.abc import Iterator

from rules.common.targets import out_of_the_fight
from rules.game.actions import Bar
from rules.model.state import Combatant
from rules.poke5e.data.lookup import STRUGGLE
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.items_and_uses import uses_left
from rules.poke5e.engine.effects.active import active_on, giving_trait
from rules.poke5e.engine.effects.census import is_present, own_effects
from rules.poke5e.engine.effects.figures import are_allies
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.planning.options import Option, charged, known_moves, option_for, pp_left, prepare
from rules.poke5e.engine.planning.reach import is_melee, reach_bars
from rules.poke5e.engine.planning.shape import attack_count
from rules.poke5e.engine.records.asked import UseKind
from rules.poke5e.engine.records.battle import Battle
from rules.poke5e.engine.records.strike import Use
from rules.poke5e.sheet import Stats
from rules.text.refusal import Refusal
from rules.text.words import counted

_RESTS = {"short": "a short rest", "long": "a long rest", "fight": "the next fight", "life": "you overrule it"}


def _state_bars(use: Use, rule: Rule) -> Iterator[Bar]:
    who = use.user
    if who.fainted or (who.place != "out" and use.kind in ("move", "action")):
        yield Bar("", out_of_the_fight(who))
    for me in active_on(use.battle, who):
        if not me.effect.handles(on.forbids_anything, on.forbids):
            continue
        if (me.brought_by or me.id) in rule.despite or (
            use.move is STRUGGLE and "stops-struggle" not in me.effect.tags
        ):
            continue
        for event in (on.forbids_anything, on.forbids) if use.kind == "move" else (on.forbids_anything,):
            yield from (Bar("", f"{who.name} {reason}") for _, reason in event.answers([me], use))


def _target_bars(use: Use, rule: Rule) -> Iterator[Bar]:
    """An item's own rule says whom it is for. A move that helps may be for an ally who is in its ball."""
    if use.kind in ("bag", "item") or (use.kind == "talent" and use.answering) or "revives" in rule.traits:
        return
    for target in use.targets:
        if target.key == use.user.key or is_present(target):
            continue
        is_hostile = use.move.attack or use.move.save or use.damaging or not are_allies(target, use.user)
        must_be_out = use.kind == "action" or (use.kind == "move" and is_hostile and not rule.reaction)
        if target.fainted or (must_be_out and target.place != "out"):
            yield Bar("", out_of_the_fight(target), "name another target")


def _is_suppressed(use: Use) -> bool:
    """Whether an ability or item that a row has is kept from working by another effect."""
    own = (me for me in own_effects(use.battle, use.user) if (me.kind, me.id) == (use.kind, use.move.id))
    return any(on.suppresses.first(active_on(use.battle, use.user), me) for me in own)


def _uses_bars(use: Use, uses: Uses) -> Iterator[Bar]:
    who, name, price = uses.payer(use), use.move.name, uses.price(use)
    left, until = uses_left(use.play, who, use.move.id, uses), f"left until {_RESTS[uses.per]}"
    if not uses.most(use.play, who):
        yield Bar("none", f"{who.name} has no {uses.unit}s of {name}")
    elif left < 1:
        yield Bar(f"none {until}", f"{who.name} has no {uses.unit} of {name} {until}")
    elif left < price:
        yield Bar(f"too few {until}", f"{name} costs {counted(price, uses.unit)}, and {who.name} has {left} {until}")


def _cost_bars(use: Use, what: Option) -> Iterator[Bar]:
    who, move = use.user, use.move
    if what.kind == "move" and move is not STRUGGLE:
        if move.id not in Stats.of(who).pp and move.id not in known_moves(use.battle, who):
            yield Bar("", f"{who.name} does not know {move.name}", f"set {who.number} moves=+{move.id}")
        elif use.pp and pp_left(who, move) < 1:
            instead = "" if use.time == "reaction" else f"use {who.number} struggle"
            yield Bar("no PP left", f"{who.name} has no PP left for {move.name}", instead)
    if what.kind in ("ability", "item") and _is_suppressed(use):
        yield Bar("suppressed", f"{who.name}'s {move.name} is suppressed")
    if what.feature and what.feature.uses:
        yield from _uses_bars(use, what.feature.uses)


def opportunity_bars(use: Use, rule: Rule) -> Iterator[str]:
    is_a_blow = use.kind == "move" and is_melee(use, rule) and (rule.time or use.move.time) == "action"
    grabs = (use.kind, use.move.id) == ("action", "grapple") and giving_trait(use.battle, use.user, "grabs")
    if not (is_a_blow or grabs) or rule.charge:
        yield f"An opportunity attack is a melee move that takes one action, which {use.move.name} is not"
    for who in use.targets:
        if free := giving_trait(use.battle, who, "disengaged"):
            cause = "disengaged" if free.origin == "disengage" else free.name
            yield f"{who.name} has {cause}, and provokes no opportunity attack"


def bars(use: Use, rule: Rule, what: Option) -> Iterator[Bar]:
    """Yield each rule that forbids a use."""
    if "follows-up" not in rule.traits:
        yield from _state_bars(use, rule)
    yield from _target_bars(use, rule)
    yield from _cost_bars(use, what)
    yield from reach_bars(use, rule)
    if use.asked.opportunity:
        yield from (Bar("", reason) for reason in opportunity_bars(use, rule))
    count = attack_count(use, rule)
    if use.shares and len(use.shares) != count:
        each = f"name a target for each of its {count} attacks" if count > 1 else "name each once"
        raise Refusal(f"A target of {use.move.name} is named twice: {each}.")
    if 1 < count < len(use.targets):
        yield Bar("", f"{use.move.name} strikes {count} times, so it cannot reach {len(use.targets)} targets")
    begun = charged(use)
    if begun and begun.state.fresh and use.play.encounter.round:
        yield Bar("ready on its next turn", f"{use.user.name} finishes {use.move.name} on its next turn", "next")
    if reason := (rule.charge and rule.charge.needed(use)) or (rule.needs and rule.needs(use)):
        yield Bar("", reason)


def can_use(battle: Battle, who: Combatant, kind: UseKind, id: str) -> bool:
    what = option_for(battle.play, kind, id)
    return what is not None and not any(bars(*prepare(battle, who, what), what))

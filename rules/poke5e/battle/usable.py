"""What a row can use, dressed as a move with its rule, and whether it may do so now."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.battle.legendary import LEGENDARY
from rules.poke5e.battle.planning import aimed_at, does
from rules.poke5e.data.move_record import Move
from rules.poke5e.effects.active import ability_now, active_on, own_effects, standing
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.belongings import item_of, uses_left
from rules.poke5e.effects.effect import Active, Effect
from rules.poke5e.effects.features import Known, known_ability, known_item
from rules.poke5e.effects.registry import effect_called, lasting, lent_rule
from rules.poke5e.effects.rule import Feature, Rule
from rules.poke5e.effects.sheets import Fighter
from rules.poke5e.effects.strike import Answered, Asked, Outcome, Use, UseKind
from rules.poke5e.moves.lookup import STRUGGLE, move_of
from rules.poke5e.moves.rules import rule_for
from rules.poke5e.sheet import Stats

_RESTS = {"short": "a short rest", "long": "a long rest", "fight": "the next fight", "life": "you overrule it"}


def _recharging(me: Active, use: Use) -> str | None:
    return f"used {me.name} last turn, and cannot yet again" if me.id.startswith(f"{use.move.id}.") else None


RECHARGING = lasting("*.recharge", Effect(about="cannot be used again", forbids=_recharging))


class Usable(Struct, frozen=True):
    kind: UseKind
    move: Move
    rule: Rule
    feature: Feature | None = None


def a_move(move: Move) -> Usable:
    return Usable("move", move, rule_for(move))


def _dressed(kind: UseKind, known: Known) -> Usable:
    """One that has no rule of ours is still used, with all of its text left to the GM."""
    feature = known.feature
    rule = feature.use if feature and feature.use else Rule(aims="one", manual=(known.text or f"{known.name}.",))
    if feature and feature.use and feature.manual:
        rule = replace(rule, manual=(*rule.manual, feature.manual))
    if feature is None and known.perishable:
        feature = Feature(use=rule, consumed=True)
    if kind == "bag":
        rule = replace(rule, reaction=None)
    time = "reaction" if rule.reaction else "action" if kind == "bag" else "free"
    return Usable(kind, Move(known.id, known.name, "", (), 0, known.text, time=time), rule, feature)


def usable(play: Play, kind: UseKind, id: str) -> Usable | None:
    if kind == "move":
        move = move_of(play, id)
        return a_move(move) if move else None
    if kind == "lent":
        return _dressed(kind, Known(id, id.replace("-", " ").title(), "", Feature(use=lent_rule(id))))
    if kind == "legendary":
        return _dressed(kind, LEGENDARY[id])
    return _dressed(kind, known_ability(play, id) if kind == "ability" else known_item(play, id))


def known_moves(battle: Battle, who: Combatant) -> list[str]:
    lent = (id for me in active_on(battle, who) if me.effect.knows for id in me.effect.knows(me))
    return list(dict.fromkeys((*Stats.of(who).pp, *lent)))


def own_features(who: Combatant) -> Iterator[tuple[UseKind, str]]:
    if ability := ability_now(who):
        yield "ability", ability
    if item := item_of(who):
        yield "item", item
    yield from (("lent", lends) for id in Fighter.of(who).effects if (lends := effect_called(id).lends))
    if Fighter.of(who).legendary:
        yield from (("legendary", id) for id in LEGENDARY)


def pp_left(who: Combatant, move: Move) -> int:
    left = Stats.of(who).pp.get(move.id)
    return move.pp - Fighter.of(who).used.get(f"long:pp {move.id}", 0) if left is None else left


def charged(use: Use) -> Active | None:
    """The first half of this move, if its user is in the middle of it."""
    for own in own_effects(use.play, use.user):
        if own.borne.charging and own.id.partition(".")[0] == use.move.id:
            return standing(use.battle, use.user, own)
    return None


def _this_time(use: Use, rule: Rule) -> Rule:
    """The rule for this use: the move's other form if it has one now, or a half of one that charges."""
    while rule.instead and (other := rule.instead(use)):
        rule = other
    if rule.charge is None:
        return rule
    if begun := charged(use):
        aimed = use.play.table.get(begun.borne.other)
        use.targets = use.targets or ([aimed] if aimed and aimed.place == "out" else [])
        return replace(rule, charge=None, pp=0, concentration=False)
    return replace(rule, charge=None, concentration=False) if rule.charge.skipped(use) else rule


def prepare(
    battle: Battle,
    user: Combatant,
    what: Usable,
    targets: Sequence[Combatant] = (),
    asked: Asked | None = None,
    answering: Sequence[Outcome] = (),
) -> tuple[Use, Rule]:
    move = what.move
    use = Use(battle, user, move, list(targets), Needs(battle.play), asked or Asked(), what.kind, list(answering))
    if answering and not use.asked.answered:
        first = answering[0]
        use.asked = replace(use.asked, answered=Answered(first.move.id, first.dealt, tuple(first.statuses)))
    rule = _this_time(use, what.rule)
    if rule.reaction and answering and not use.targets and rule.aims in (None, "named"):
        use.targets = [battle.play.now(answering[0].strike.user)]
    use.targets = aimed_at(use, rule)
    use.pp, use.time, use.rounds = rule.pp if what.kind == "move" else 0, rule.time or move.time, move.rounds
    use.damaging = what.kind == "move" and (does(use, rule) == "damage" or rule.harms)
    use.concentration = move.concentration if rule.concentration is None else rule.concentration
    for me in active_on(battle, user):
        if me.effect.preparing:
            me.effect.preparing(me, use)
    for target in use.targets:
        for me in active_on(battle, target):
            if me.effect.targeted and target.key != user.key:
                me.effect.targeted(me, use)
    return use, rule


def _state_bars(use: Use, rule: Rule) -> Iterator[str]:
    who = use.user
    if who.fainted or (who.place != "out" and use.kind == "move"):
        yield f"{who.name} {'has fainted' if who.fainted else 'is not out'}"
    if use.kind == "move" and (use.move.attack or use.move.save) and not rule.reaction:
        yield from (f"{target.name} is not out" for target in use.targets if target.place != "out")
    for me in active_on(use.battle, who):
        if me.id == "incapacitated" and use.time != "free" and me.name not in rule.despite:
            yield f"{who.name} is {me.name if me.kind == 'status' else f'held by {me.name}'} and cannot act"
        forbids = me.effect.forbids if use.kind == "move" else me.effect.forbids_other
        if forbids and use.move is not STRUGGLE and me.name not in rule.despite and (reason := forbids(me, use)):
            yield f"{who.name} {reason}"


def _is_suppressed(use: Use) -> bool:
    """Whether an ability or item that a row has is kept from working by another effect."""
    effects = active_on(use.battle, use.user)
    own = (one for one in own_effects(use.play, use.user) if (one.kind, one.id) == (use.kind, use.move.id))
    asked = [standing(use.battle, use.user, one) for one in own]
    return any(me.effect.suppresses(me, other) for me in effects if me.effect.suppresses for other in asked)


def _cost_bars(use: Use, what: Usable) -> Iterator[tuple[str, str]]:
    who, move = use.user, use.move
    if what.kind == "move" and move is not STRUGGLE:
        if move.id not in known_moves(use.battle, who):
            yield f"{who.name} does not know {move.name}", f"set {who.number} moves=+{move.id}"
        elif use.pp and pp_left(who, move) < 1:
            yield f"{who.name} has no PP left for {move.name}", f"use {who.number} struggle"
    if what.kind in ("ability", "item") and _is_suppressed(use):
        yield f"{who.name}'s {move.name} is suppressed", ""
    uses = what.feature.uses if what.feature else None
    if uses and uses_left(who, move.id, uses) < 1:
        yield f"{who.name} has no use of {move.name} left until {_RESTS[uses.per]}", ""


def bars(use: Use, rule: Rule, what: Usable) -> Iterator[tuple[str, str]]:
    """Yield each rule that forbids a use, with what to type instead if there is anything."""
    if not rule.follows_up:
        yield from ((reason, "") for reason in _state_bars(use, rule))
    yield from _cost_bars(use, what)
    count = rule.attacks(use) if callable(rule.attacks) else rule.attacks
    if 1 < count < len(use.targets):
        yield f"{use.move.name} strikes {count} times, so it cannot reach {len(use.targets)} targets", ""
    begun = charged(use)
    if begun and begun.borne.fresh and use.play.encounter.round:
        yield f"{use.user.name} finishes {use.move.name} on its next turn", "next"
    if reason := (rule.charge and rule.charge.needed(use)) or (rule.needs and rule.needs(use)):
        yield reason, ""


def choices(use: Use, rule: Rule) -> dict[str, tuple[str, ...]]:
    """What `pick=` and `type=` may be."""
    given = {"pick": rule.picks, "type": rule.types}
    return {name: tuple(words(use) if callable(words) else words) for name, words in given.items() if words}


def prepare_called(caller: Use, what: Usable, targets: Sequence[Combatant]) -> tuple[Use, Rule]:
    """Prepare what another move has called. Ruling: a choice that the line did not make is the first on offer."""
    user = caller.play.now(caller.user)
    use, rule = prepare(caller.battle, user, what, targets, replace(caller.asked, pick="", type=""))
    chosen = {}
    for name, words in choices(use, rule if choices(use, rule) else what.rule).items():
        if getattr(caller.asked, name) in words:
            chosen[name] = getattr(caller.asked, name)
        elif name == "pick" and rule.default_pick is not None:
            chosen[name] = rule.default_pick
        elif words and not rule.decides:
            chosen[name] = words[0]
            use.play.say(f"{what.move.name} takes {name}={words[0]}.", topic="aside")
    use, rule = prepare(caller.battle, user, what, targets, replace(use.asked, **chosen))
    use.failed = (rule.needs and rule.needs(use)) or ""
    return use, rule

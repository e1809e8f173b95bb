"""What a row can use, dressed as a move with its rule, and a use of it made ready to plan."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.lookup import move_of
from rules.poke5e.data.move_record import Move
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.items_and_uses import pp_counter
from rules.poke5e.engine.effects.active import active_on, heeding
from rules.poke5e.engine.effects.carried import lasting_on
from rules.poke5e.engine.effects.census import abilities_now, is_present, own_effects
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.features import Known, known_ability, known_item
from rules.poke5e.engine.effects.registry import lasting, lent_text_and_rule
from rules.poke5e.engine.effects.rule import Feature, Reaction, Rule, Uses
from rules.poke5e.engine.effects.sheets import Fighter
from rules.poke5e.engine.effects.talents import Talent, talent_called
from rules.poke5e.engine.planning.move_rules import rule_for
from rules.poke5e.engine.planning.shape import aimed_at, does
from rules.poke5e.engine.records.asked import Asked, UseKind
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.sheet import Stats
from rules.text.words import fold


def _recharging(me: Active, use: Use) -> str | None:
    return f"used {me.name} last turn, and cannot yet again" if me.id.startswith(f"{use.move.id}.") else None


RECHARGING = lasting("*.recharge", Effect(on.forbids(_recharging), about="cannot be used again"))


LEGENDARY_OPTIONS = ("legendary-grit", "legendary-resistance", "legendary-action")
ORDINARY_ACTIONS = ("dash", "disengage", "dodge", "grapple", "help", "hide", "ready", "shove")
LEGENDARY_USES = Uses(lambda play, who: Fighter.of(who).legendary, "long", "legendary")


class Option(Struct, frozen=True):
    kind: UseKind
    move: Move
    rule: Rule
    feature: Feature | None = None


def a_move(move: Move) -> Option:
    return Option("move", move, rule_for(move))


def _as_a_move(kind: UseKind, known: Known) -> Option:
    """One that has no rule of ours is still used, with all of its text left to the GM."""
    feature = known.feature
    rule = feature.use if feature and feature.use else Rule(aims="one", manual=(known.text or f"{known.name}.",))
    if feature and feature.use and feature.manual:
        rule = replace(rule, manual=(*rule.manual, feature.manual))
    if feature is None and known.perishable:
        feature = Feature(use=rule, consumed=True)
    if kind == "bag":
        rule = replace(rule, reaction=None)
        time = "action"
    else:
        time = "reaction" if rule.reaction else "free"
    return Option(kind, Move(known.id, known.name, "", (), 0, known.text, time=time), rule, feature)


@cache
def a_talent(talent: Talent) -> Option:
    """It takes no action unless its rule says so. One with no rule is all the GM's."""
    rule = talent.use or Rule(aims="one", manual=(talent.about,))
    move = Move(talent.id, talent.name, "", (), 0, talent.about, time="free")
    return Option("talent", move, rule, Feature(use=talent.use, uses=talent.uses))


def _legendary(id: str) -> tuple[str, Feature]:
    text, rule = lent_text_and_rule(id)
    return text, Feature(use=rule, uses=LEGENDARY_USES)


def option_for(play: Play, kind: UseKind, id: str) -> Option | None:
    if kind == "move":
        move = move_of(play, id)
        return a_move(move) if move else None
    if kind in ("lent", "action"):
        text, rule = lent_text_and_rule(id)
        return _as_a_move(kind, Known(id, id.replace("-", " ").title(), text, Feature(use=rule)))
    if kind == "talent":
        talent = talent_called(play.game.edition, id)
        return a_talent(talent) if talent else None
    if kind == "legendary":
        return _as_a_move(kind, Known(id, id.replace("-", " ").title(), *_legendary(id)))
    return _as_a_move(kind, known_ability(play, id) if kind == "ability" else known_item(play, id))


def known_moves(battle: Battle, who: Combatant) -> list[str]:
    lent = (id for _, ids in on.knows.answers(active_on(battle, who)) for id in ids)
    return list(dict.fromkeys((*Stats.of(who).pp, *lent)))


def own_features(play: Play, who: Combatant) -> Iterator[tuple[UseKind, str]]:
    for ability in abilities_now(play, who):
        yield "ability", ability
    for item in dict.fromkeys(Stats.of(who).items):
        yield "item", item
    lent = dict.fromkeys(me.effect.lends for me in own_effects(battle_of(play), who))
    yield from (("lent", id) for id in lent if id)
    if Fighter.of(who).legendary:
        yield from (("legendary", id) for id in LEGENDARY_OPTIONS)


def pp_left(who: Combatant, move: Move) -> int:
    left = Stats.of(who).pp.get(move.id)
    return move.pp - Fighter.of(who).used.get(pp_counter(move.id), 0) if left is None else left


def charged(use: Use) -> Active | None:
    """The first half of this move, if its user is in the middle of it."""
    for me in lasting_on(use.battle, use.user, as_given=True):
        if me.state.charging and me.origin == use.move.id:
            return me
    return None


def _rule_this_time(use: Use, rule: Rule) -> Rule:
    """The rule for this use: the move's other form if it has one now, or a half of one that charges."""
    while rule.instead and (other := rule.instead(use)):
        rule = other
    if rule.charge is None:
        return rule
    if begun := charged(use):
        aimed = use.play.table.get(begun.state.target)
        use.targets = use.targets or ([aimed] if aimed and is_present(aimed) else [])
        use.hesitates = begun.state.hesitant
        return replace(rule, charge=None, pp=0, concentration=False)
    return replace(rule, charge=None, concentration=False) if rule.charge.skipped(use) else rule


def _ask_effects(use: Use) -> None:
    """Those on its user and its targets may change its PP or its time."""
    on.preparing.fire(heeding(use.battle, use.user, on.preparing), use)
    for target in use.targets:
        if target.key != use.user.key:
            on.targeted.fire(heeding(use.battle, target, on.targeted), use)


def _names_no_target(use: Use, reaction: Reaction) -> bool:
    """A talent's line may name the other party to its moment in place of the row that it is for."""
    if reaction.anytime or not reaction.about:
        return not use.targets
    rows = (reaction.about(use.user, one) for one in use.answering)
    return {who.key for who in use.targets}.isdisjoint(row.key for row in rows if row)


def prepare(
    battle: Battle,
    user: Combatant,
    what: Option,
    targets: Sequence[Combatant] = (),
    asked: Asked | None = None,
    answering: Sequence[Outcome] = (),
) -> tuple[Use, Rule]:
    move = what.move
    named = list({who.key: who for who in targets}.values())
    use = Use(battle.play, battle, user, move, named, Needs(battle.play), asked or Asked(), what.kind, list(answering))
    use.shares = list(targets) if len(named) < len(targets) else []
    rule = _rule_this_time(use, what.rule)
    if rule.reaction and answering and rule.aims in (None, "named") and _names_no_target(use, rule.reaction):
        about = rule.reaction.about and rule.reaction.about(user, answering[0])
        use.targets = [battle.play.now(about or answering[0].strike.user)]
    elif rule.reaction and rule.reaction.about and not use.targets:
        use.targets = [battle.play.table.battler(user)]
    use.targets = aimed_at(use, rule)
    use.pp = rule.pp if what.kind == "move" else 0
    use.time, use.rounds = "reaction" if use.asked.opportunity else rule.time or move.time, move.rounds
    use.damaging = what.kind == "move" and (does(use, rule) == "damage" or rule.harms)
    use.concentration = move.concentration if rule.concentration is None else rule.concentration
    _ask_effects(use)
    return use, rule


def choices(use: Use, rule: Rule) -> dict[str, tuple[str, ...]]:
    """What `pick=` and `type=` may be."""
    if not (rule.picks or rule.types):
        return {}
    given = {"pick": rule.picks, "type": rule.types}
    return {name: tuple(words(use) if callable(words) else words) for name, words in given.items() if words}


def talents_to_pick(battle: Battle, who: Combatant) -> tuple[str, ...]:
    """The ids of those that wait to be named in a move's `pick=`."""
    return tuple(me.id for me in active_on(battle, who) if "picked" in me.effect.tags)


def with_talents_picked(battle: Battle, user: Combatant, asked: Asked) -> Asked:
    """Take those out of `pick=`."""
    ids, words = {fold(id): id for id in talents_to_pick(battle, user)}, asked.pick.split(",")
    picked = tuple(ids[fold(word)] for word in words if fold(word) in ids)
    return replace(asked, pick=",".join(word for word in words if fold(word) not in ids), talents=picked)


def prepare_called(caller: Use, what: Option, targets: Sequence[Combatant]) -> tuple[Use, Rule]:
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
    use.answering, use.obedience, use.hesitates = caller.answering, caller.obedience, caller.hesitates
    use.failed = (rule.needs and rule.needs(use)) or ""
    return use, rule

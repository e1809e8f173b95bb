"""What must be said of a planned use besides its figures: what is left to the GM, and what is not known."""

from collections.abc import Iterator

from rules.common.roster.who import names
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.data.wording import with_dice
from rules.poke5e.engine import on
from rules.poke5e.engine.effects.active import auras_on
from rules.poke5e.engine.effects.carried import effect_name
from rules.poke5e.engine.effects.census import abilities_now, by_its_sheets_and_abilities, own_effects
from rules.poke5e.engine.effects.effect import Active, tier
from rules.poke5e.engine.effects.features import Known, known_ability, known_item
from rules.poke5e.engine.effects.rule import Rule
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.effects.weather import OPTIONAL_2018
from rules.poke5e.engine.planning.reach import most_targets
from rules.poke5e.engine.planning.shape import aims, save_abilities
from rules.poke5e.engine.planning.unknown_abilities import unknown_abilities
from rules.poke5e.engine.records.strike import NOBODY, Groups, Strike, Use
from rules.poke5e.sheet import Stats


@by_its_sheets_and_abilities
def not_wholly_applied(play: Play, who: Combatant) -> list[Known]:
    features = [known_ability(play, id) for id in abilities_now(play, who)]
    features += (known_item(play, id) for id in dict.fromkeys(Stats.of(who).items))
    return [one for one in features if not one.idle and (one.feature is None or one.feature.manual)]


def left_by(who: Combatant, known: Known) -> str:
    """Return a sentence on whatever is not applied of a row's ability or item."""
    if known.feature:
        return f"{who.name}'s {known.name}: {known.feature.manual}"
    if known.text:
        return f"{who.name}'s {known.name} is not applied: {known.text}"
    return f"{who.name}'s {known.name} is not applied, as the tracker has no rule for it."


def _left_by_features(strike: Strike, who: Combatant) -> Iterator[str]:
    for known in not_wholly_applied(strike.use.play, who):
        feature = known.feature
        if feature is None:
            yield left_by(who, known)
        else:
            me = Active(strike.battle, who, who, feature.effect, "ability", known.id, known.name, EffectState())
            if feature.manual_when(me, strike):
                yield left_by(who, known)


def note_what_is_left(use: Use, rule: Rule, groups: Groups) -> None:
    left = [with_dice(use.move, sentence, tier(use.user.level or 1)) for sentence in rule.manual]
    if left and use.kind == "move" and use.move.phrases is None:
        left.append("A new fetch would bring what the tracker needs to apply more of this.")
    if use.kind == "move":
        left += _left_by_features(groups[0][0], use.user)
        for strike, *_ in groups:
            if strike.target is not NOBODY and strike.target.key != use.user.key:
                left += _left_by_features(strike, strike.target)
    for text in left:
        use.battle.leave(text)


def _acts(aura: Active, strike: Strike) -> object:
    """Whether it changes a strike's figures, or keeps something of its bearer's from working."""
    sources, is_its_user = strike.modifiers.sources(), aura.who.key == strike.user.key
    scores = strike.move.power or () if is_its_user else (strike.save.ability,) if strike.save else ()
    return (
        any(isinstance(one, Active) and (one.rank, one.who.key) == (aura.rank, aura.who.key) for one in sources)
        or any(score in aura.effect.scores for score in scores)
        or any(on.suppresses.first([aura], own) for own in own_effects(aura.battle, aura.who))
    )


def _auras_at_work(use: Use, groups: Groups) -> Iterator[str]:
    """An aura is taken to reach everyone, so the GM is told of each that has a radius and made a difference."""
    rows: dict[str, dict[int, Combatant]] = {}
    for strike in (group[0] for group in groups):
        for aura in (*auras_on(use.battle, use.user), *auras_on(use.battle, strike.target)):
            if aura.name != effect_name(use.play, aura.id) and _acts(aura, strike):
                rows.setdefault(f"{aura.owner.name}'s {aura.name}", {})[aura.who.key] = aura.who
    return (f"{aura} counts on {names(its.values())}." for aura, its in rows.items())


def add_remarks(use: Use, rule: Rule, groups: Groups) -> None:
    first = groups[0][0]
    if use.kind != "move":
        return
    if not use.targets and aims(use, rule) == "named" and (first.attack or first.damaging or save_abilities(use, rule)):
        use.remarks.append("It is aimed at nobody, as no target is named.")
    if len(use.targets) > 1 and most_targets(use, rule) == 1:
        use.remarks.append(f"{use.move.name} is for one target, and this names {len(use.targets)}.")
    use.remarks += dict.fromkeys(unknown_abilities(rule, groups))
    use.remarks += _auras_at_work(use, groups)
    edition = use.battle.edition
    if edition.year == "2018" and first.damaging:
        for tag in (tag for tag in use.play.encounter.scene if first.type in OPTIONAL_2018.get(tag, ())):
            use.remarks.append(f"With the optional weather rule, {tag} rolls this damage twice for the higher.")

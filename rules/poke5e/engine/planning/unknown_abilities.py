"""While a Pokémon's ability is unknown: which of those that it could have would change a move."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import Gives, Inflicts
from rules.poke5e.engine.effects.census import abilities_in_doubt
from rules.poke5e.engine.effects.effect import Active
from rules.poke5e.engine.effects.features import known_ability
from rules.poke5e.engine.effects.rule import Feature, Rule
from rules.poke5e.engine.effects.sheets import EffectState
from rules.poke5e.engine.planning.odds import odds_of
from rules.poke5e.engine.planning.shape import consequences_of
from rules.poke5e.engine.planning.strikes import plan_strike
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.strike import NOBODY, Groups, Strike
from rules.poke5e.sheet import Stats
from rules.text.words import listed

_TARGETS_ASKED = 6


def _figures(strike: Strike, rule: Rule) -> object:
    return odds_of([[strike]], rule), strike.type, strike.side_effects, strike.save and strike.total_dc, strike.on_save


def _planned_with(strike: Strike, rule: Rule, who: Combatant, ability: str) -> Strike:
    """Plan a strike again, on a draft in which a row has this ability."""
    use = strike.use
    draft = Play(use.play.game, use.play.table, use.play.data)
    Stats.edit(draft, who, ability=ability)
    targets = [draft.now(one) for one in use.targets]
    again = replace(
        use, battle=battle_of(draft), need=Needs(draft), user=draft.now(use.user), targets=targets, remarks=[]
    )
    return plan_strike(again, rule, strike.target if strike.target is NOBODY else draft.now(strike.target), 0)


def _acts_on_its_own_move(me: Active, strike: Strike) -> object:
    handles, at_another = me.effect.handles, strike.target.key != strike.user.key
    return (
        handles(on.preparing, on.before_move)
        or (handles(on.striking, on.felling) and at_another)
        or (handles(on.inflicting) and strike.inflicts)
        or (handles(on.defending) and strike.recoil)
        or any(on.overcomes_immunity.first([me], id) for id in strike.inflicts)
    )


def _answers_the_move(feature: Feature, strike: Strike, rule: Rule) -> object:
    effect, following = feature.effect, consequences_of(rule)
    own = effect.spreads or effect
    holds_fast = {"anchored", "keeps-item"}.intersection(effect.traits)
    return (
        effect.handles(on.targeted, on.struck)
        or (feature.use and feature.use.reaction)
        or (effect.handles(on.hurt) and strike.damaging)
        or ((own.handles(on.refuses_status, on.status) or "suspends-statuses" in own.tags) and strike.inflicts)
        or set(own.never) & set(strike.inflicts)
        or (effect.handles(on.receiving, on.received) and any(isinstance(one, Gives) for one in following))
        or ("immovable" in effect.traits and any(clause.moves == "target" for clause in rule.place))
        or (holds_fast and not all(isinstance(one, Gives | Inflicts) for one in following))
    )


def _could_change(strike: Strike, rule: Rule, who: Combatant, ability: str) -> object:
    """Its figures are worked out. What it would do once the dice are rolled is judged by what sets it off."""
    feature = known_ability(strike.use.play, ability).feature
    if feature is None:
        return True
    if who.key == strike.user.key:
        me = Active(strike.battle, who, who, feature.effect, "ability", ability, "", EffectState())
        is_set_off = _acts_on_its_own_move(me, strike)
    else:
        is_set_off = _answers_the_move(feature, strike, rule)
    return is_set_off or _figures(_planned_with(strike, rule, who, ability), rule) != _figures(strike, rule)


def unknown_abilities(rule: Rule, groups: Groups) -> Iterator[str]:
    strikes = [group[0] for group in groups]
    user, play = strikes[0].user, strikes[0].use.play
    concerned = [(one.target, [one]) for one in strikes if one.target is not NOBODY and one.target.key != user.key]
    for who, own in ((user, strikes[:_TARGETS_ASKED]), *concerned):
        ids = [id for id in abilities_in_doubt(play, who) if any(_could_change(one, rule, who, id) for one in own)]
        if ids:
            names = listed((known_ability(play, id).name for id in ids), "or")
            yield f"{who.name}'s ability is unknown, and {names} could change this: set {who.number} ability=."

"""Medicines that make a Pokémon stronger: for a minute, or for good."""

from collections.abc import Callable

from rules.common.roster.typed import note_typed
from rules.poke5e.data.lookup import move_of
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.consequences import target_gets
from rules.poke5e.engine.changes.ending import end_effects
from rules.poke5e.engine.changes.giving import THE_FIGHT, Lasts
from rules.poke5e.engine.changes.hit_points import give_temp_hp
from rules.poke5e.engine.changes.items_and_uses import spend_use, uses_left
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.rule import Consequence, Rule, Uses
from rules.poke5e.engine.records.strike import Outcome, Use
from rules.poke5e.growth.fields.hit_points import move_max_hp, need_hit_die
from rules.poke5e.growth.fields.moves import move_name
from rules.poke5e.growth.fields.scores import raise_score
from rules.poke5e.items.vocabulary import for_one_that_is_up, medicine
from rules.poke5e.sheet import Stats
from rules.poke5e.statuses.ailments import AILMENTS
from rules.poke5e.training import Counted
from rules.poke5e.traits import ability_name, ability_of, ordinary_abilities

_A_MINUTE = Lasts(10)
_VITAMINS = Uses(3, "life", "vitamins")
_TOP_SCORE = 20
_CANDY_HP = 20


def _for_one_that_is_out(use: Use) -> str | None:
    in_its_ball = use.target.place != "out"
    return f"{use.target.name} is not out, and its ball would end this" if in_its_ball else for_one_that_is_up(use)


def _boost(*consequences: Consequence) -> Rule:
    return Rule(aims="one", needs=_for_one_that_is_out, on_hit=consequences)


medicine("guard-spec", _boost(target_gets(Effect(never=AILMENTS, about="gains no status"), _A_MINUTE)))
medicine("dire-hit", _boost(target_gets(Effect(critical_range=1), _A_MINUTE)))
medicine("x-attack", _boost(target_gets(Effect(attack=2), _A_MINUTE)))
medicine("x-defense", _boost(target_gets(Effect(ac=2), _A_MINUTE)))
medicine("x-speed", _boost(target_gets(Effect(speed=10), _A_MINUTE)))
medicine("x-sp-atk", _boost(target_gets(Effect(dc=2), _A_MINUTE)))
medicine("x-sp-def", _boost(target_gets(Effect(saves=2), _A_MINUTE)))
medicine("x-accuracy", _boost(target_gets(Effect(attack_edge="advantage", spent_by="attack"), THE_FIGHT, stacks=3)))


def _ends_other_candy(outcome: Outcome) -> None:
    end_effects(outcome.battle, outcome.target, lambda me: me.origin.endswith("-candy"))


def _lose_candy_hp(me: Active) -> None:
    if me.now.temp_hp <= _CANDY_HP:
        me.play.edit(me.who, temp_hp=0)


_HEALTHY = Effect(on.gain(lambda me: give_temp_hp(me.battle, me.who, _CANDY_HP)) | on.end(_lose_candy_hp))
medicine("health-candy", _boost(_ends_other_candy, target_gets(_HEALTHY, _A_MINUTE)))
medicine("tough-candy", _boost(_ends_other_candy, target_gets(Effect(ac=1), _A_MINUTE)))
for _id, _score in (("mighty-candy", "str"), ("smart-candy", "int"), ("courage-candy", "wis"), ("quick-candy", "dex")):
    medicine(_id, _boost(_ends_other_candy, target_gets(Effect(scores={_score: 1}), _A_MINUTE)))


def _vitamin(
    works: Consequence,
    full: Callable[[Use], str | None] = lambda use: None,
    picks: Callable[[Use], list[str]] | tuple[()] = (),
) -> Rule:
    def needs(use: Use) -> str | None:
        had_enough = uses_left(use.play, use.target, "", _VITAMINS) < 1
        return f"{use.target.name} has had its three vitamins" if had_enough else full(use)

    def count(outcome: Outcome) -> None:
        spend_use(outcome.battle, outcome.target, "", _VITAMINS)

    return Rule(aims="one", needs=needs, picks=picks, on_hit=(count, works))


def _score_vitamin(name: str) -> Rule:
    def full(use: Use) -> str | None:
        at_top = use.need(use.target, name, Stats.of(use.target).scores.get(name), 10) >= _TOP_SCORE
        return f"{use.target.name}'s {name.upper()} is already {_TOP_SCORE}" if at_top else None

    def works(outcome: Outcome) -> None:
        play = outcome.use.play
        raise_score(play, outcome.target, name, 1)
        who = outcome.target
        play.say(f"{who.name}'s {name.upper()} is {Stats.of(who).scores[name]}, with {who.hp}/{who.max_hp} HP.")

    return _vitamin(works, full)


def _more_hp(outcome: Outcome) -> None:
    play = outcome.use.play
    move_max_hp(play, outcome.target, need_hit_die(outcome.battle.edition, outcome.target))
    play.say(f"{outcome.target.name} has {outcome.target.hp}/{outcome.target.max_hp} HP.")


def _more_pp(outcome: Outcome) -> None:
    play, who, id = outcome.use.play, outcome.target, outcome.use.asked.pick
    stats, move = Stats.of(who), move_of(play, id)
    if move:
        had = stats.max_pp.get(id, move.pp)
        most = max(min(had + 2, 2 * move.pp + Counted.of(who).pp), had)
        Stats.edit(play, who, max_pp={**stats.max_pp, id: most}, pp={**stats.pp, id: (stats.pp[id] or 0) + most - had})
        note_typed(play, who, f"pp.{id}")
        play.say(f"{who.name}'s {move_name(play, id)} has up to {most} PP.")


for _id, _score in (("protein", "str"), ("iron", "dex"), ("calcium", "con"), ("zinc", "wis"), ("carbos", "cha")):
    medicine(_id, _score_vitamin(_score))
medicine("hp-up", _vitamin(_more_hp))
medicine("pp-up", _vitamin(_more_pp, picks=lambda use: list(Stats.of(use.target).pp)))


def _other_abilities(use: Use) -> list[str]:
    return [id for id in ordinary_abilities(use.target) if id != ability_of(use.target)]


def _needs_a_choice(use: Use) -> str | None:
    if use.play.encounter.round:
        return f"{use.move.name} is taken during a long rest, and not in a fight"
    has_two = len(ordinary_abilities(use.target)) > 1
    return None if has_two else f"{use.target.name}'s species has no second ordinary ability"


def _switch_ability(outcome: Outcome) -> None:
    play, id = outcome.use.play, outcome.use.asked.pick
    if id:
        Stats.edit(play, outcome.target, ability=id)
        play.say(f"After its long rest, {outcome.target.name} has {ability_name(play, id)}.")


medicine("ability-capsule", Rule(aims="one", needs=_needs_a_choice, picks=_other_abilities, on_hit=_switch_ability))

"""The Nurse, who heals more and cures."""

from msgspec.structs import replace

from rules.game.ruleset import Rest
from rules.model.state import Combatant
from rules.poke5e.engine import on
from rules.poke5e.engine.changes.dying import is_dead
from rules.poke5e.engine.changes.hit_points import give_temp_hp, heal
from rules.poke5e.engine.changes.items_and_uses import uses_left
from rules.poke5e.engine.changes.statuses import relieve
from rules.poke5e.engine.effects.effect import Active, Effect
from rules.poke5e.engine.effects.registry import conditions_of
from rules.poke5e.engine.effects.rule import Rule, Uses
from rules.poke5e.engine.effects.talents import Talent, path
from rules.poke5e.engine.planning.reach import MELEE
from rules.poke5e.engine.records.d20 import Test
from rules.poke5e.engine.records.strike import Outcome, Strike, Use
from rules.poke5e.statuses.ailments import AILMENTS
from rules.poke5e.talents.tending import POKECHEF_2024, healing, one_to_heal
from rules.poke5e.talents.turning import points_picked
from rules.poke5e.talents.vocabulary import its_pokemon, proficient_in, users_modifier

_MEDICINE = proficient_in("medicine")
_FIRST_AID_DC = 12
_HP_A_LEVEL = 5
_MOST_RESTORED = 6


def _adds_wisdom(me: Active, use: Use, who: Combatant) -> int:
    return 0 if who.is_trainer else max(users_modifier(use, "wis"), 1)


def _toughens(me: Active, rest: Rest) -> None:
    if rest != "short":
        give_temp_hp(me.battle, me.who, me.trainer.level or 1)


def _hp_given(use: Use) -> int:
    """With no `pick=`, it is what the target lacks, or as much of that as is left."""
    lacking = (use.target.max_hp or 0) - (use.target.hp or 0)
    return points_picked(use) or max(min(lacking, uses_left(use.play, use.user, use.move.id, _POOL)), 1)


_POOL: Uses = Uses(
    lambda play, who: _HP_A_LEVEL * (who.level or 1),
    "long",
    cost=_hp_given,
    unit="point",
    in_words=f"{_HP_A_LEVEL} HP for each level",
)


def _one_that_is_hurt(use: Use) -> str | None:
    who = use.target
    return one_to_heal(use) or (f"{who.name} is at full HP" if who.hp and who.hp == who.max_hp else None)


_PURE_HEART = replace(
    healing("0", "action"),
    needs=_one_that_is_hurt,
    picks=[str(hp) for hp in range(1, _HP_A_LEVEL * 20 + 1)],
    default_pick="",
    plan=lambda strike: strike.set_amount(_hp_given(strike.use)),
)


def _lasting_statuses(use: Use) -> list[str]:
    conditions = conditions_of(use.battle.edition)
    return [id for id in AILMENTS if use.target.has(id) and not conditions[id].kind.volatile]


def _one_that_is_ill(use: Use) -> str | None:
    if len(use.targets) > 1 or use.target.is_trainer:
        return f"{use.move.name} is for one Pokémon, whose number goes after it"
    return None if _lasting_statuses(use) else f"{use.target.name} has no status that {use.move.name} cures"


_FIELD_MEDIC = Rule(
    aims="one",
    unless_named=its_pokemon,
    range=MELEE,
    time="action",
    check=("medicine",),
    dc=lambda use: _FIRST_AID_DC,
    needs=_one_that_is_ill,
    picks=_lasting_statuses,
    on_hit=lambda outcome: outcome.use.asked.pick and relieve(outcome.battle, outcome.target, [outcome.use.asked.pick]),
    gist="cures a status",
)


def _keeps_well(me: Active, test: Test) -> None:
    """A save to end a status that it has is not one against gaining it."""
    if test.purpose != "save":
        return
    if any(id in AILMENTS and not me.who.has(id) for id in test.against):
        test.advantage()
    elif not test.against:
        test.remarks.append(f"If that save was against gaining a status, {me.name} gives advantage: undo, and add adv.")


def _heals_twice(me: Active, strike: Strike) -> None:
    strike.heal_twice_for_higher()


def _given_by_its_trainer(me: Active, strike: Strike) -> None:
    if strike.user.key == me.trainer.key:
        strike.heal_twice_for_higher()


def _an_hour_with_six(use: Use) -> str | None:
    if use.play.encounter.round:
        return f"{use.move.name} takes an hour, and a fight is on"
    if not 0 < len(use.targets) <= _MOST_RESTORED or any(who.is_trainer for who in use.targets):
        return f"{use.move.name} is for up to {_MOST_RESTORED} Pokémon, whose numbers go after it"
    return next((f"{who.name} is dead" for who in use.targets if is_dead(who)), None)


def _restore(outcome: Outcome) -> None:
    who = outcome.target
    if who.fainted or who.hp != who.max_hp:
        outcome.healed += heal(outcome.battle, who, who.max_hp or 1, outcome.move.name, revives=True)
    relieve(outcome.battle, who)


_JOY = Rule(
    lands="auto",
    unless_named=lambda use: [who for who in use.play.table.team(use.user) if not is_dead(who)],
    needs=_an_hour_with_six,
    on_hit=_restore,
    traits=("revives",),
    gist="fully heals and cures",
)

path(
    "nurse",
    Talent(
        "nurse",
        "Proficient in Medicine. A Pokémon that the trainer heals by item or feature regains WIS more, at least 1.",
        edition="2024",
        effect=_MEDICINE.plus(on.heals_more(_adds_wisdom)),
        goes_by=("wis",),
    ),
    Talent(
        "nurse",
        "Proficient in Medicine. A long rest or a Pokécenter gives the team the trainer's level in temporary HP.",
        edition="2018",
        effect=_MEDICINE,
        team=Effect(on.rest(_toughens)),
    ),
    POKECHEF_2024,
    Talent(
        "pure-heart",
        f"Action: heal by touch, from a pool of {_HP_A_LEVEL} HP a level. pick= is how many, or else all it lacks.",
        edition="2018",
        level=5,
        use=_PURE_HEART,
        uses=_POOL,
    ),
    Talent(
        "field-medic",
        f"Action: a DC {_FIRST_AID_DC} Medicine check cures an adjacent Pokémon of a status that is not volatile.",
        edition="2024",
        level=9,
        use=_FIELD_MEDIC,
    ),
    Talent(
        "healing-spirit",
        "The team's healing moves, and the items that the trainer gives them, roll twice and keep the higher.",
        edition="2018",
        level=9,
        team=Effect(on.attacking(_heals_twice) | on.treated(_given_by_its_trainer), traits=("heals-twice",)),
    ),
    Talent(
        "tip-top-shape",
        "The team has advantage on saves against gaining a status, such as poisoned or confused.",
        name="Tip-top Shape",
        edition="2024",
        level=15,
        team=Effect(on.testing(_keeps_well)),
    ),
    Talent(
        "joy",
        f"In an hour, up to {_MOST_RESTORED} Pokémon are fully healed and cured: those named, or else the team.",
        edition="2018",
        level=15,
        use=_JOY,
        uses=Uses(1, "long"),
    ),
)

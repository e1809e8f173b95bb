"""The form for `check`: the roll that a row owes, or a check of a skill or an ability."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.common.roster.who import Rows, names
from rules.engine.needs import Needs
from rules.game.forms import Button, Form, Option, one_of
from rules.game.play import Play
from rules.game.rolls import Roll, a_die
from rules.grammar.proposals import propose
from rules.model.state import Combatant
from rules.poke5e.engine.changes.dying import is_dying
from rules.poke5e.engine.changes.saves import owed_rolls
from rules.poke5e.engine.effects.figures import ability_check, plain_test, saving_throw
from rules.poke5e.engine.records.battle import battle_of
from rules.poke5e.engine.records.d20 import Test, check_name, edge_of, roll_name
from rules.poke5e.engine.turns.upkeep import pending
from rules.poke5e.sheet import ABILITIES, SKILL_ABILITY
from rules.poke5e.verbs.checks import next_owed, owes_a_death_save
from rules.text.refusal import Refusal
from rules.text.words import a, capitalized

ROLL = "roll"


class _OwedRoll(Struct, frozen=True):
    name: str
    rolls: list[Roll]
    in_turn: list[str]  # A name for it, and for each of its kind that waits behind it.
    skill: str = ""


def _dice_of(test: Test, name: str, need: Needs) -> list[Roll]:
    return [test.as_a_roll(capitalized(name), is_known=not need.gaps), *test.further_rolls]


def _owed(play: Play, who: Combatant) -> _OwedRoll | None:
    battle, need = battle_of(play), Needs(play)
    if owed := next_owed(play, who):
        name, is_a_skill = roll_name(owed.ability), owed.ability in SKILL_ABILITY
        if is_a_skill:
            test = ability_check(battle, need, who, owed.ability)
        else:
            test = saving_throw(battle, need, who, owed.ability, owed.against)
        first, *further = _dice_of(test, name, need)
        queue = [one.token for one in owed_rolls(play) if (one.key, one.kind) == (who.key, owed.kind)]
        rolls = [replace(first, edge=owed.edge) if owed.is_for_a_strike else first, *further]
        return _OwedRoll(name, rolls, queue, owed.ability if is_a_skill else "")
    if is_dying(battle, who) and owes_a_death_save(play, who):
        rolls = _dice_of(plain_test(battle, who, "death"), "death save", need)
        return _OwedRoll("death save", rolls, [f"death {play.encounter.seen_round}"])
    for me, upkeep in pending(battle, who)[:1]:
        if upkeep.check:
            name, die = (
                f"roll for being {me.name}",
                a_die(capitalized(me.name), upkeep.check.sides, edge_of(upkeep.check)),
            )
            return _OwedRoll(name, _dice_of(upkeep.test, me.name, need) if upkeep.test else [die], [me.id])
    return None


def awaited(play: Play, who: Combatant, what: str) -> list[str]:
    owed = _owed(play, who) if what == ROLL else None
    return owed.in_turn if owed else []


def _named_check(play: Play, who: Combatant, name: str) -> Form:
    battle, options, rolls = battle_of(play), [], []
    for id in (*SKILL_ABILITY, *ABILITIES):
        need = Needs(play)
        test = ability_check(battle, need, who, id)
        group = "Abilities" if id in ABILITIES else "Skills"
        options.append(Option(id, check_name(id).removesuffix(" check"), "" if need.gaps else test.figure, group))
        if id == name:
            rolls = _dice_of(test, check_name(id), need)[: 1 if test.obedience else None]
    pick = one_of("", "Of", sorted(options, key=lambda one: one.group == "Abilities"), name, "of {}")
    form = Form(f"{who.name} makes a check", propose("check", who), who, [pick], rolls)
    return replace(form, timing="its turn", topic=f"check {who.key}")


def check_form(play: Play, who: Combatant | Rows, name: str = "", **dice: object) -> Form:
    if not isinstance(who, Combatant):
        raise Refusal(f"{names(who)} each make their own: name one.")
    owed = _owed(play, who)
    if name and not (owed and owed.skill == name):
        return _named_check(play, who, name)
    if owed is None:
        raise Refusal(f"{who.name} owes no roll just now: name a skill, for a check.")
    form = Form(f"{who.name} makes {a(owed.name)}", propose("check", who), who, rolls=owed.rolls)
    return replace(form, awaits=ROLL, topic=f"{ROLL} {who.key}", is_routine=True)


def buttons(play: Play, who: Combatant) -> Iterator[Button]:
    if not who.fainted:
        yield Button("action" if who.place == "out" else "sheet", "Check", propose("check", who, "perception"))

"""`check` and `save`: the roll that is due, or any check or saving throw."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from rules.common.dues import mark, marked, unmark
from rules.common.health.hit_points import restore
from rules.common.manual import leave_to_gm
from rules.common.roster.who import ONE, subject
from rules.dice.checks import percent
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.grammar.commands import DICE, MOD, TOTAL, Param, command, flag, keyed, optional, required
from rules.grammar.kinds import FACES, one_of, whole
from rules.model.log import public
from rules.model.state import Combatant, Mark
from rules.poke5e.battle.resolving.waiting import settle_owed, take_up
from rules.poke5e.battle.turns import upkeep
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.dying import count_death_save, is_dying
from rules.poke5e.effects.changes.owed import Owed, owed_rolls
from rules.poke5e.effects.figures import ability_check, plain_test, saving_throw
from rules.poke5e.effects.records.d20 import Test
from rules.poke5e.sheet import ABILITIES, SKILL_ABILITY, SKILL_ALIASES, skill_name
from rules.text.refusal import Refusal
from rules.text.words import counted

_LONG_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_SPELT_OUT = dict(zip(_LONG_NAMES, ABILITIES, strict=True))
_DEATH_DC = 10


class Tested(Struct, frozen=True):
    bonus: int
    chance: float | None = None


class Thrown(Struct, frozen=True):
    dice: tuple[int, ...]
    success: bool | None
    total: int | None = None


class Given(Struct, frozen=True):
    """What a line says of its roll."""

    roll: Sequence[int] = ()
    total: int | None = None
    dc: int | None = None
    adv: bool = False
    dis: bool = False
    mod: int = 0


def _offer(battle: Battle, test: Test, name: str, dc: int | None, what: str, given: Given) -> None:
    """Forecast a test, and then hand it its real dice."""
    play, test.cause = battle.play, "the GM"
    test.add(given.mod)
    if given.adv:
        test.advantage()
    if given.dis:
        test.disadvantage()
    if len(given.roll) > test.check.count:
        raise Refusal(f"This roll is {test.check.count}d20, not {counted(len(given.roll), 'face')}: type fewer.")
    odds = None if dc is None else test.odds(dc)
    figures = (test.figure, "" if odds is None else f"DC {dc}, {percent(odds)}", test.edge)
    play.forecast = f"{test.who.name}'s {what}: {', '.join(filter(None, figures))}"
    play.report(Tested(test.bonus, None if odds is None else float(odds)))
    if given.roll:
        battle.give_d20(name, tuple(given.roll), test.check.count)
    elif given.total is not None:
        battle.kept[f"{name} total"] = (given.total,)
    play.chance()


def _make_owed(play: Play, who: Combatant, owed: Owed, given: Given) -> None:
    taken = take_up(play, who, owed)
    if given.total is None:
        taken.need.met()
    _offer(taken.battle, taken.test, taken.name, owed.dc, f"{owed.ability.upper()} save against {owed.name}", given)
    passed = settle_owed(play, who, taken)
    play.report(Thrown(taken.battle.kept.get(f"{taken.name} d20", ()), passed))


def _make(battle: Battle, test: Test, what: str, given: Given) -> None:
    _offer(battle, test, "test", given.dc, what, given)
    rolled, who = test.roll(battle, "test"), test.who
    success = None if given.dc is None else bool(test.passes) or (not test.fails and rolled.total >= given.dc)
    verdict = "" if success is None else f" against DC {given.dc}, a {'success' if success else 'failure'}"
    if test.fails or test.passes:
        verdict += f" ({test.fails or test.passes} makes it {'fail' if test.fails else 'pass'})"
    players = public("{}'s {}: {}.", who, what, str(rolled.total)) if who.side == "party" else ()
    battle.play.say(f"{who.name}'s {what}: {rolled.working}{verdict}.", players)
    battle.play.report(Thrown(tuple(rolled.faces), success, rolled.total))


def _make_death_save(battle: Battle, who: Combatant, given: Given) -> None:
    play, test = battle.play, plain_test(battle, who, "death")
    _offer(battle, test, "death", _DEATH_DC, "death save", given)
    rolled = test.roll(battle, "death")
    passed = rolled.natural == 20 or (rolled.natural != 1 and rolled.total >= _DEATH_DC)
    unmark(play, "dying", who)
    play.say(f"{who.name}'s death save: {rolled.working}.")
    if rolled.natural == 20:
        restore(play, who, 1)
    elif passed:
        count_death_save(battle, who, successes=1)
    else:
        count_death_save(battle, who, failures=2 if rolled.natural == 1 else 1)
    play.report(Thrown(tuple(rolled.faces), passed, rolled.total))


def _make_status_roll(battle: Battle, who: Combatant, given: Given) -> None:
    play, waiting = battle.play, upkeep.pending(battle.play, who)
    if not waiting:
        rolled = (*upkeep.AT_START, *upkeep.AT_END)
        waiting = [status for status in who.statuses if status.id in rolled and status.id not in upkeep.DRAINS][:1]
        if not waiting:
            raise Refusal(f"No roll is due for {who.name}: name one, such as check {who.number} perception.")
        play.forbid(f"No status roll is due for {who.name}", "wait for its turn")
    status, *later = waiting
    mark(play, Mark("check", who.key, tuple(one.id for one in later)))
    if status.id in upkeep.DRAINS:
        upkeep.suffer(battle, who, status)
        return
    asked = upkeep.roll_for(battle, who, status, finished=given.total is not None)
    play.forecast = f"{who.name} is {status.id}: {asked}, {percent(asked.check.odds)}"
    play.report(Tested(asked.bonus, float(asked.check.odds)))
    if given.total is not None and asked.test:
        play.chance()
        faces, good = [], upkeep.resolve(battle, who, status, asked, given.total - asked.bonus, f"{given.total} in all")
    else:
        faces = play.make(asked.check, (given.roll or None) if given.total is None else [given.total])
        good = upkeep.resolve_faces(battle, who, status, asked, faces)
    play.report(Thrown(tuple(faces), good))


def _first_owed(play: Play, who: Combatant, *kinds: str, ability: str = "") -> Owed | None:
    mine = [owed for owed in owed_rolls(play) if owed.key == who.key and ability in ("", owed.ability)]
    return next((owed for kind in kinds for owed in mine if owed.kind == kind), None)


def _is_dying(battle: Battle, who: Combatant) -> bool:
    return is_dying(battle, who) and any(one.key == who.key for _, one in marked(battle.play, "dying"))


def _make_what_is_due(battle: Battle, who: Combatant, given: Given) -> None:
    play = battle.play
    if given.dc is not None:
        raise Refusal(f"dc= is for a named check: type a line such as check {who.number} stealth dc={given.dc}.")
    kinds = ("save", "concentration") if upkeep.pending(play, who) else ("save", "concentration", "check")
    if owed := _first_owed(play, who, *kinds):
        _make_owed(play, who, owed, given)
    elif _is_dying(battle, who):
        _make_death_save(battle, who, given)
    elif is_dying(battle, who):
        play.forbid(f"No death save is due for {who.name}", "wait for its turn")
        _make_death_save(battle, who, given)
    else:
        _make_status_roll(battle, who, given)


def _given(play: Play, dice: Sequence[int], said: dict[str, Any]) -> Given:
    given = Given(**said)
    if given.roll and given.total is not None:
        raise Refusal("A roll takes dice or total=, not both: leave one out.")
    play.dice.give("dice", dice)
    return given


_HOW = (
    Param("roll", FACES, "optional", also_keyed=True),
    keyed("dc", whole(1, 99)),
    flag("adv"),
    flag("dis"),
    MOD,
    TOTAL,
    DICE,
)
_CHECKED = one_of("SKILL|ABILITY", "a skill or an ability", (*ABILITIES, *SKILL_ABILITY), SKILL_ALIASES | _SPELT_OUT)


@command(
    "check",
    "Make the roll that is due, or any skill or ability check",
    "check 3 11",
    subject(ONE),
    optional("name", _CHECKED),
    *_HOW,
)
def check(play: Play, who: Combatant, name: str = "", dice: Sequence[int] = (), **said: Any) -> None:
    battle, given, need = Battle(play), _given(play, dice, said), Needs(play)
    if not name:
        _make_what_is_due(battle, who, given)
        leave_to_gm(play, who, battle.manual)
        return
    if name in ABILITIES and given.dc is None and (owed := _first_owed(play, who, "save", ability=name)):
        _make_owed(play, who, owed, given)
        return
    test = ability_check(battle, need, who, name)
    if given.total is None:
        need.met()
    _make(battle, test, f"{name.upper() if name in ABILITIES else skill_name(name)} check", given)


@command(
    "save",
    "Make a saving throw, which settles a waiting one of that ability",
    "save 2 dex 14 dc=13",
    subject(ONE),
    required("ability", one_of("ABILITY", "an ability", ABILITIES, _SPELT_OUT)),
    *_HOW,
)
def save(play: Play, who: Combatant, ability: str, dice: Sequence[int] = (), **said: Any) -> None:
    battle, given, need = Battle(play), _given(play, dice, said), Needs(play)
    owed = _first_owed(play, who, "save", "concentration", "check", ability=ability)
    if owed and given.dc in (None, owed.dc):
        _make_owed(play, who, owed, given)
        return
    test = saving_throw(battle, need, who, ability)
    if given.total is None:
        need.met()
    _make(battle, test, f"{ability.upper()} save", given)

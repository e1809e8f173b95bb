"""Making the rolls of `check` and `save`: an owed save, a named test, a death save or a status roll."""

from collections.abc import Sequence

from msgspec import Struct

from rules.common.dues import mark, unmark
from rules.common.health.hit_points import restore
from rules.dice.checks import percent
from rules.game.play import Play
from rules.model.log import public
from rules.model.state import Combatant, Mark
from rules.poke5e.battle.resolving.waiting import resume_save, settle_owed
from rules.poke5e.battle.turns import upkeep
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.dying import count_death_save
from rules.poke5e.effects.changes.saves import Owed
from rules.poke5e.effects.figures import plain_test
from rules.poke5e.effects.records.d20 import Test
from rules.text.refusal import Refusal
from rules.text.words import counted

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


def _set_up(battle: Battle, test: Test, name: str, dc: int | None, what: str, given: Given) -> None:
    """Forecast a test, and then hand it its real dice."""
    play = battle.play
    test.cause = "the GM"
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


def make_owed(play: Play, who: Combatant, owed: Owed, given: Given) -> None:
    resumed = resume_save(play, who, owed)
    if given.total is None:
        resumed.need.met()
    _set_up(
        resumed.battle, resumed.test, resumed.name, owed.dc, f"{owed.ability.upper()} save against {owed.name}", given
    )
    passed = settle_owed(play, who, resumed)
    play.report(Thrown(resumed.battle.kept.get(f"{resumed.name} d20", ()), passed))


def make_test(battle: Battle, test: Test, what: str, given: Given) -> None:
    _set_up(battle, test, "test", given.dc, what, given)
    rolled, who = test.roll(battle, "test"), test.who
    success = None if given.dc is None else bool(test.passes) or (not test.fails and rolled.total >= given.dc)
    verdict = "" if success is None else f" against DC {given.dc}, a {'success' if success else 'failure'}"
    if test.fails or test.passes:
        verdict += f" ({test.fails or test.passes} makes it {'fail' if test.fails else 'pass'})"
    players = public("{}'s {}: {}.", who, what, str(rolled.total)) if who.side == "party" else ()
    battle.play.say(f"{who.name}'s {what}: {rolled.working}{verdict}.", players)
    for remark in test.remarks:
        battle.play.say(remark, topic="aside")
    battle.play.report(Thrown(tuple(rolled.faces), success, rolled.total))


def make_death_save(battle: Battle, who: Combatant, given: Given) -> None:
    play, test = battle.play, plain_test(battle, who, "death")
    _set_up(battle, test, "death", _DEATH_DC, "death save", given)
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


def make_status_roll(battle: Battle, who: Combatant, given: Given) -> None:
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
    play.forecast = f"{who.name} is {status.id}: {asked}, {percent(asked.odds)}"
    play.report(Tested(asked.bonus, float(asked.odds)))
    if given.total is not None and asked.test:
        play.chance()
        faces = []
        good = upkeep.resolve(battle, who, status, asked, given.total - asked.bonus, f"{given.total} in all")
    else:
        faces = play.make("status", asked.check, who, (given.roll or None) if given.total is None else [given.total])
        good = upkeep.resolve_faces(battle, who, status, asked, faces)
    play.report(Thrown(tuple(faces), good))

"""Making the rolls of `check` and `save`: an owed save, a named test, a death save or a status roll."""

from collections.abc import Sequence

from msgspec import Struct

from rules.common.dues import mark, unmark
from rules.common.health.hit_points import restore
from rules.dice.checks import percent, success_or_failure
from rules.engine.needs import Needs
from rules.game.play import Play
from rules.model.log import Public, Topic, public_if_party
from rules.model.played import Faces
from rules.model.state import Combatant, Mark
from rules.poke5e.engine.changes.casting import begin_cast, roll_cast
from rules.poke5e.engine.changes.dying import count_death_save
from rules.poke5e.engine.changes.saves import Owed, conclude, roll_owed, strike_off
from rules.poke5e.engine.effects.figures import plain_test, saving_throw
from rules.poke5e.engine.effects.secrets import roll_as_known
from rules.poke5e.engine.reactions.answering import put_in_save, waiting_strike
from rules.poke5e.engine.records.battle import Battle, battle_of
from rules.poke5e.engine.records.course import course_of
from rules.poke5e.engine.records.d20 import Rolled, Test, roll_name
from rules.poke5e.engine.turns.tidying import tidy
from rules.poke5e.engine.turns.upkeep import pending, roll_upkeep, upkeeps
from rules.poke5e.format_2.waiting import late_strike
from rules.poke5e.verbs.orders import is_attempted, odds_of, sort_out_orders
from rules.text.refusal import Refusal
from rules.text.words import counted

DEATH_DC = 10
_DICE = "test"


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


def _forecast(play: Play, test: Test, dc: int | None, what: str, given: Given) -> None:
    """Its dice are this line's, whatever the test was first called."""
    test.name = _DICE
    test.as_called(given.mod, given.adv, given.dis)
    odds = None if dc is None else odds_of(test, dc)
    figures = (test.figure, "" if odds is None else f"DC {dc}, {percent(odds)}", test.edge)
    play.forecast = f"{test.who.name}'s {what}: {', '.join(filter(None, figures))}"
    if test.obedience:
        play.forecast += f". {test.obedience.warning}"
    play.report(Tested(test.bonus, None if odds is None else float(odds)))


def _take_real_dice(play: Play, test: Test, given: Given) -> None:
    if len(given.roll) > test.check.count:
        raise Refusal(f"This roll is {test.check.count}d20, not {counted(len(given.roll), 'face')}: type fewer.")
    if given.roll:
        test.take_real(play, given.roll)
    elif given.total is not None:
        play.dice.kept[f"{_DICE} total"] = (given.total,)
    play.chance()


def _set_up(play: Play, test: Test, dc: int | None, what: str, given: Given) -> None:
    _forecast(play, test, dc, what, given)
    _take_real_dice(play, test, given)


def _make_for_a_strike(play: Play, owed: Owed, test: Test, given: Given) -> tuple[bool, dict[str, Faces]]:
    """Return whether a waiting strike's save passed, and its dice as that strike names them."""
    _set_up(play, test, owed.dc, f"{roll_name(owed.ability)} against {owed.name}", given)
    passed = (test.roll(play).total if given.total is None else given.total) >= owed.dc
    own = {name: faces for name, faces in play.dice.kept.items() if name.startswith(f"{_DICE} ")}
    if given.mod or given.adv or given.dis:
        own[f"{_DICE} called"] = (given.mod, int(given.adv), int(given.dis))
    return passed, {owed.roll + name.removeprefix(_DICE): faces for name, faces in own.items()}


def make_owed(play: Play, who: Combatant, owed: Owed, given: Given) -> None:
    battle, play.answers = battle_of(play), owed.token
    course_of(play).is_an_answer = True
    if late := late_strike(play, who, owed):
        passed, dice = _make_for_a_strike(play, owed, late.test(), given)
        late.land(dice)
    elif found := owed.is_for_a_strike and waiting_strike(play, owed):
        went, at, waiting = found
        passed, dice = _make_for_a_strike(play, owed, waiting.test, given)
        put_in_save(play, went, at, waiting, dice)
    else:
        need = Needs(play)
        test = saving_throw(battle, need, who, owed.ability, owed.against)
        if given.total is None:
            need.met()
        _set_up(play, test, owed.dc, f"{roll_name(owed.ability)} against {owed.name}", given)
        strike_off(play, owed)
        margin = roll_owed(battle, test, owed)
        conclude(battle, who, owed, margin)
        passed = margin >= 0
    if not course_of(play).is_over:
        tidy(battle)
        battle.hand_over(play.table.get(owed.source) or who)
    play.report(Thrown(play.dice.kept.get(f"{_DICE} d20", ()), passed))


def _for_players(test: Test, what: str, rolled: Rolled, passed: bool | None) -> Public:
    return public_if_party(test.who, "{}'s {}: {}.", what, roll_as_known(test, rolled) + success_or_failure(passed))


def roll_test(play: Play, test: Test, what: str, dc: int | None, topic: Topic = "") -> tuple[Rolled, bool | None]:
    """Roll and log a test, and return whether it passed."""
    cast = begin_cast(battle_of(play), test, dc)
    rolled = roll_cast(battle_of(play), cast)
    who, success = test.who, cast.passed
    verdict = "" if success is None else f" against DC {dc}{success_or_failure(success)}"
    if test.fails or test.passes:
        verdict += f" ({test.fails or test.passes} makes it {'fail' if test.fails else 'pass'})"
    # That a check has failed can be a secret: that there was something to notice.
    players = _for_players(test, what, rolled, success if test.purpose == "save" else None)
    play.say(f"{who.name}'s {what}: {rolled.working}{verdict}.", players, topic)
    for remark in test.remarks:
        play.say(remark, topic="aside")
    return rolled, success


def make_test(battle: Battle, test: Test, what: str, given: Given) -> None:
    play = battle.play
    sort_out_orders(play, [test])
    _forecast(play, test, given.dc, what, given)
    if not is_attempted(play, test):
        play.report(Thrown((), False))
        return
    _take_real_dice(play, test, given)
    rolled, success = roll_test(play, test, what, given.dc)
    play.report(Thrown(tuple(rolled.faces), success, rolled.total))


def make_death_save(battle: Battle, who: Combatant, given: Given) -> None:
    play, test = battle.play, plain_test(battle, who, "death")
    play.answers = "death"
    _set_up(play, test, DEATH_DC, "death save", given)
    cast = begin_cast(battle, test, DEATH_DC)
    rolled = roll_cast(battle, cast)
    passed = bool(test.passes) or rolled.natural == 20 or (rolled.natural != 1 and rolled.total >= DEATH_DC)
    cast.passed, cast.is_sealed = passed, rolled.natural in (1, 20)
    unmark(play, "dying", who)
    if not play.terse:
        play.say(f"{who.name}'s death save: {rolled.working}.", _for_players(test, "death save", rolled, passed))
    if rolled.natural == 20:
        restore(play, who, 1)
    elif passed:
        count_death_save(battle, who, successes=1)
    else:
        count_death_save(battle, who, failures=2 if rolled.natural == 1 else 1)
    play.report(Thrown(tuple(rolled.faces), passed, rolled.total))


def make_status_roll(battle: Battle, who: Combatant, given: Given) -> None:
    play, waiting = battle.play, pending(battle, who)
    if not waiting:
        waiting = [(me, upkeep) for me, upkeep in upkeeps(battle, who) if upkeep.check][:1]
        if not waiting:
            raise Refusal(f"No roll is due for {who.name}: name one, such as check {who.number} perception.")
        play.forbid(f"No status roll is due for {who.name}", "wait for its turn")
    (me, upkeep), *later = waiting
    if upkeep.lacks and not (upkeep.total_will_do and given.total is not None):
        raise upkeep.lacks
    play.answers = me.id
    mark(play, Mark("check", who.key, tuple(one.id for one, _ in later)))
    if upkeep.check is None:
        upkeep.results[0].then()
        return
    play.forecast = f"{who.name} is {me.id}: {upkeep}, {percent(upkeep.odds)}"
    play.report(Tested(upkeep.bonus, float(upkeep.odds)))
    if given.total is not None and upkeep.test:
        play.chance()
        faces, good = roll_upkeep(me, upkeep, _DICE, (), given.total)
    else:
        faces, good = roll_upkeep(me, upkeep, _DICE, given.roll if given.total is None else [given.total])
    play.report(Thrown(tuple(faces), good))

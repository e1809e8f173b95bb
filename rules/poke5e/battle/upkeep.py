"""What 5e statuses do at each end of a turn, and `check`, which makes the roll that is due."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from rules.common.dues import mark, marked
from rules.common.health.hit_points import damage
from rules.common.health.statuses import drop_statuses
from rules.common.roster.who import ONE, subject
from rules.dice.checks import Check, d20, percent
from rules.engine.draft import Missing
from rules.engine.needs import Needs
from rules.game.display import Due
from rules.game.play import Play
from rules.grammar.commands import TOTAL, Command, Param, command
from rules.grammar.kinds import FACES
from rules.model.log import public
from rules.model.state import Combatant, Mark, Status
from rules.poke5e.battle.statuses import begin_grace, save_disadvantage
from rules.poke5e.editions import Edition, Outcome
from rules.poke5e.levels import proficiency
from rules.poke5e.sheet import Stats, save_bonus
from rules.text.refusal import Refusal
from rules.text.words import signed

AT_START = ("paralyzed", "confused")
AT_END = ("burned", "poisoned", "badly-poisoned", "asleep", "frozen")
_DRAINS = {"burned": (1, "its burn"), "poisoned": (1, "poison"), "badly-poisoned": (2, "poison")}
_SLEEP = (Outcome(10, "sleeps on"), Outcome(20, "wakes", "recover", good=True))
_PARALYSIS = (Outcome(1, "cannot move, and loses its turn"), Outcome(4, "can act", good=True))


class StatusRoll(Struct, frozen=True):
    check: Check
    outcomes: tuple[Outcome, ...]
    bonus: int = 0

    def __str__(self) -> str:
        good = next(outcome for outcome in self.outcomes if outcome.good)
        die = f"d{self.check.sides}{' with disadvantage' * (self.check.count > 1)}"
        return f"{die}, {good.text} on {max(self.check.needs, 1)}+"


def _by_table(outcomes: tuple[Outcome, ...]) -> StatusRoll:
    needs = max(outcome.top for outcome in outcomes if not outcome.good) + 1
    return StatusRoll(Check(1, outcomes[-1].top, needs), outcomes)


def _drain(play: Play, who: Combatant) -> int:
    need = Needs(play)
    need.hp(who)
    amount = proficiency(need.level(who))
    need.met()
    return amount


def _thawing(play: Play, who: Combatant, status: Status, finished: bool) -> StatusRoll:
    if status.dc is None:
        fix = f"status {who.number} frozen dc="
        raise Refusal(f"{who.name}'s STR save has no DC, which is 10 + the freezer's PB: {fix}.", fix)
    need = Needs(play)
    bonus = save_bonus(need, who, "str")
    if not finished:
        need.met()
    needs = status.dc - bonus
    outcomes = (Outcome(needs - 1, "stays frozen"), Outcome(9_999, "breaks free", "recover", good=True))
    return StatusRoll(d20(needs, disadvantage=save_disadvantage(who, "str")), outcomes, bonus)


def _roll_for(edition: Edition, play: Play, who: Combatant, status: Status, finished: bool = False) -> StatusRoll:
    if status.id == "frozen":
        return _thawing(play, who, status, finished)
    outcomes = {"asleep": _SLEEP, "paralyzed": _PARALYSIS, "confused": edition.confusion}[status.id]
    if any(outcome.effect == "hurt" for outcome in outcomes):
        _drain(play, who)
    return _by_table(outcomes)


def _resolve(play: Play, who: Combatant, status: Status, roll: StatusRoll, face: int, working: str) -> bool:
    outcome = next(outcome for outcome in roll.outcomes if face <= outcome.top)
    play.say(f"{who.name} is {status.id} and rolls {working}: it {outcome.text}.", public("{} {}.", who, outcome.text))
    if outcome.effect == "hurt":
        damage(play, who, _drain(play, who), by="its confusion")
    elif outcome.effect == "recover":
        drop_statuses(play, who, [status.id], say=False)
        begin_grace(play, who, status)
    return outcome.good


def _working(roll: StatusRoll, faces: Sequence[int]) -> str:
    return roll.check.reading(faces) + (f" {signed(roll.bonus)}" if roll.bonus else "")


def _suffer(play: Play, who: Combatant, status: Status) -> None:
    times, cause = _DRAINS[status.id]
    damage(play, who, times * _drain(play, who), by=cause)


def _keep_up(edition: Edition, play: Play, who: Combatant, ids: Sequence[str]) -> None:
    """Apply what can be applied. What a player rolls, or what lacks a number, becomes a due."""
    pending = []
    for id in ids:
        who = play.now(who)
        if who.fainted or not (status := who.status(id)):
            continue
        try:
            roll = None if id in _DRAINS else _roll_for(edition, play, who, status)
            if roll is None:
                _suffer(play, who, status)
        except Refusal:
            pending.append(id)
            continue
        if roll and who.side == "party":
            pending.append(id)
        elif roll:
            faces = play.roll(1 if len(play.real_faces) == 1 else roll.check.count, roll.check.sides)
            _resolve(play, who, status, roll, roll.check.kept(faces), _working(roll, faces))
    if pending:
        mark(play, Mark("check", who.key, tuple(pending)))


def turn_start(edition: Edition, play: Play, who: Combatant) -> None:
    if grace := Stats.of(who).grace:
        Stats.edit(play, who, grace=dict.fromkeys(grace, True))
    _keep_up(edition, play, who, AT_START)


def turn_end(edition: Edition, play: Play, who: Combatant) -> None:
    if grace := Stats.of(who).grace:
        Stats.edit(play, who, grace={id: begun for id, begun in grace.items() if not begun})
    _keep_up(edition, play, who, AT_END)


def _pending(play: Play, who: Combatant) -> list[Status]:
    ids = [id for one, bearer in marked(play, "check") if bearer.key == who.key for id in one.about]
    return [status for id in ids if (status := who.status(id)) and who.place == "out" and not who.fainted]


def dues(edition: Edition, play: Play) -> Iterator[Due]:
    for _, who in marked(play, "check"):
        for status in _pending(play, who)[:1]:
            state, line = f"{who.name} is {status.id.replace('-', ' ')}", f"check {who.number} "
            try:
                what = (
                    f"loses {_drain(play, who)} HP" if status.id in _DRAINS else _roll_for(edition, play, who, status)
                )
                yield Due("check", who, f"{state} ({what})", (line,))
            except Refusal as refusal:
                lack = ", ".join(name for _, name in refusal.gaps) if isinstance(refusal, Missing) else "a DC"
                yield Due("check", who, f"{state}, and its upkeep needs {lack}", (refusal.fix or line,))


def _check(
    edition: Edition, play: Play, who: Combatant, roll: Sequence[int] | None = None, total: int | None = None
) -> None:
    waiting = _pending(play, who)
    if roll and total is not None:
        raise Refusal("A check takes dice or total=, not both: leave one out.")
    if not waiting:
        waiting = [status for status in who.statuses if status.id in (*AT_START, *AT_END) and status.id not in _DRAINS]
        if not waiting:
            raise Refusal(f"{who.name} has no status that calls for a roll: status {who.number} NAME gives one.")
        play.forbid(f"No status roll is due for {who.name}", "wait for its turn")
        waiting = waiting[:1]
    status, *later = waiting
    mark(play, Mark("check", who.key, tuple(one.id for one in later)))
    if status.id in _DRAINS:
        _suffer(play, who, status)
        return
    asked = _roll_for(edition, play, who, status, finished=total is not None)
    play.forecast = f"{who.name} is {status.id}: {asked}, {percent(asked.check.odds)}"
    play.result["chance"] = float(asked.check.odds)
    if total is not None and status.id == "frozen":
        play.chance()
        faces, face, working = [], total - asked.bonus, f"{total} in all"
    else:
        faces = play.make(asked.check, roll if total is None else [total])
        face, working = asked.check.kept(faces), _working(asked, faces)
    play.result |= {"dice": faces, "success": _resolve(play, who, status, asked, face, working)}


def check_command(edition: Edition) -> Command:
    dice = Param("roll", FACES, "optional", also_keyed=True)
    entry = command("check", "Make the status roll that is due", "check 3 11", subject(ONE), dice, TOTAL)
    return entry(partial(_check, edition))

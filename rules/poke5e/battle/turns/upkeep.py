"""What the game's own statuses do at each end of a turn."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec import Struct

from rules.common.dues import mark, marked
from rules.common.health.statuses import drop_statuses
from rules.dice.checks import Check, d20
from rules.engine.draft import Missing
from rules.engine.needs import Needs
from rules.game.display import Due
from rules.game.play import Play
from rules.model.log import public
from rules.model.state import Combatant, Mark, Status
from rules.poke5e.battle.turns.confusion import AT_ANOTHER, AT_ITSELF, IDLE, take_turn
from rules.poke5e.editions import Outcome
from rules.poke5e.effects.active import active_on, is_present
from rules.poke5e.effects.battle import Battle
from rules.poke5e.effects.changes.concentration import end_concentration
from rules.poke5e.effects.changes.ending import store
from rules.poke5e.effects.changes.hit_points import credit_faint, hurt
from rules.poke5e.effects.changes.statuses import begin_grace
from rules.poke5e.effects.effect import Effect
from rules.poke5e.effects.figures import plain_test, saving_throw
from rules.poke5e.effects.records.d20 import Test, die_text
from rules.poke5e.effects.registry import lasting
from rules.poke5e.effects.sheets import Borne, Fighter
from rules.poke5e.levels import proficiency
from rules.poke5e.sheet import Stats
from rules.text.refusal import Refusal
from rules.text.words import signed

AT_START = ("paralyzed", "confused")
AT_END = ("burned", "poisoned", "badly-poisoned", "asleep", "frozen")
DRAINS = {"burned": (1, "its burn"), "poisoned": (1, "poison"), "badly-poisoned": (2, "poison")}
_SLEEP = (Outcome(10, "sleeps on"), Outcome(20, "wakes", "recover", good=True))
_PARALYSIS = (Outcome(1, "cannot move, and loses its turn", "seize"), Outcome(4, "can act", good=True))
_SEIZED = lasting(
    "paralysis",
    Effect(
        conditions=("incapacitated", "restrained"),
        ends_when=lambda me: not me.who.has("paralyzed"),
        on_expire=lambda me: None,  # To say that it ends would read as a cure.
    ),
)


class StatusRoll(Struct, frozen=True):
    check: Check
    outcomes: tuple[Outcome, ...]
    test: Test | None = None  # Where it is a save.

    @property
    def bonus(self) -> int:
        return self.test.bonus if self.test else 0

    @property
    def odds(self) -> Fraction:
        return self.test.odds(self.check.needs + self.bonus) if self.test else self.check.odds

    def __str__(self) -> str:
        if self.test and self.test.fails:
            return f"its save fails ({self.test.fails})"
        good = next(outcome for outcome in self.outcomes if outcome.good)
        edge = ""
        if self.check.count > 1:
            edge = " with advantage" if self.check.keep == "highest" else " with disadvantage"
        extra = "".join(die_text(sides) for _, sides in self.test.dice) if self.test else ""
        return f"d{self.check.sides}{extra}{edge}, {good.text} on {max(self.check.needs, 1)}+"


def _drain(need: Needs, who: Combatant, times: int = 1) -> int:
    need.hp(who)
    return times * proficiency(need.level(who))


def _known_drain(play: Play, who: Combatant, times: int = 1) -> int:
    need = Needs(play)
    amount = _drain(need, who, times)
    need.met()
    return amount


def _no_dc(who: Combatant) -> Refusal:
    fix = f"status {who.number} frozen dc="
    return Refusal(f"{who.name}'s STR save has no DC, which is 10 + the freezer's PB: {fix}.", fix)


def _thawing(battle: Battle, who: Combatant, status: Status, finished: bool) -> StatusRoll:
    if status.dc is None:
        raise _no_dc(who)
    need = Needs(battle.play)
    test = saving_throw(battle, need, who, "str", ("frozen",))
    if not finished:
        need.met()
    needs = status.dc - test.bonus
    stays = Outcome(9_999, f"stays frozen ({test.fails})") if test.fails else Outcome(needs - 1, "stays frozen")
    outcomes = (stays, Outcome(9_999, "breaks free", "recover", good=True))
    return StatusRoll(d20(needs, bool(test.advantages), bool(test.disadvantages)), outcomes, test)


def _may_lose_hp(battle: Battle, status: Status) -> bool:
    if status.id == "confused":
        return any(outcome.effect == "hurt" for outcome in battle.edition.confusion)
    return status.id in DRAINS


def roll_for(battle: Battle, who: Combatant, status: Status, finished: bool = False) -> StatusRoll:
    if status.id == "frozen":
        return _thawing(battle, who, status, finished)
    if status.id == "asleep":
        test = plain_test(battle, who, "wake")
        return StatusRoll(d20(11, bool(test.advantages), bool(test.disadvantages)), _SLEEP)
    outcomes = _PARALYSIS if status.id == "paralyzed" else battle.edition.confusion
    if _may_lose_hp(battle, status):
        _known_drain(battle.play, who)
    needs = max(outcome.top for outcome in outcomes if not outcome.good) + 1
    return StatusRoll(Check(1, outcomes[-1].top, needs), outcomes)


def resolve(battle: Battle, who: Combatant, status: Status, roll: StatusRoll, face: int, working: str) -> bool:
    """Do what a status roll has decided, and return whether it went the row's way."""
    play = battle.play
    outcome = next(outcome for outcome in roll.outcomes if face <= outcome.top)
    play.say(f"{who.name} is {status.id} and rolls {working}: it {outcome.text}.", public("{} {}.", who, outcome.text))
    if outcome.effect == "hurt":
        end_concentration(battle, who)
        hurt(battle, who, _known_drain(play, who), "", "its confusion", reason="confused")
    elif outcome.effect == "seize":
        store(play, who, _SEIZED.id, Borne(rounds=1, counts_at="start"))
    elif outcome.effect in (IDLE, AT_ITSELF, AT_ANOTHER):
        take_turn(battle, who, outcome.effect)
    elif outcome.effect == "recover":
        drop_statuses(play, who, [status.id], say=False)
        begin_grace(play, who, status.id)
    return outcome.good


def resolve_faces(battle: Battle, who: Combatant, status: Status, roll: StatusRoll, faces: Sequence[int]) -> bool:
    extra = sum(battle.roll(label, 1, sides) for label, sides in roll.test.dice) if roll.test else 0
    working = roll.check.reading(faces) + (f" {signed(roll.bonus + extra)}" if roll.bonus + extra else "")
    return resolve(battle, who, status, roll, roll.check.kept(faces) + extra, working)


def suffer(battle: Battle, who: Combatant, status: Status) -> None:
    times, cause = DRAINS[status.id]
    hurt(battle, who, _known_drain(battle.play, who, times), "", cause, reason=status.id)
    giver = battle.play.table.get(Fighter.of(who).statuses.get(status.id, Borne()).by)
    if giver and battle.play.now(who).fainted:
        credit_faint(battle, giver, who)


def _is_suspended(battle: Battle, who: Combatant) -> bool:
    return any(me.effect.suspends_statuses for me in active_on(battle, who))


def _lack(battle: Battle, who: Combatant, status: Status) -> Refusal | None:
    """Return what keeps a status's upkeep from being worked out."""
    need = Needs(battle.play)
    if status.id == "frozen":
        if status.dc is None:
            return _no_dc(who)
        saving_throw(battle, need, who, "str", ("frozen",))
    elif _may_lose_hp(battle, status):
        _drain(need, who)
    return battle.play.missing(need.gaps) if need.gaps else None


def _keep_up(battle: Battle, who: Combatant, ids: Sequence[str]) -> None:
    """Apply what can be applied. What a player rolls, or what lacks a number, becomes a due."""
    play, pending = battle.play, []
    for id in ids:
        who = play.now(who)
        status = who.status(id)
        if who.fainted or status is None or _is_suspended(battle, who):
            continue
        if _lack(battle, who, status) or (who.side == "party" and id not in DRAINS):
            pending.append(id)
        elif id in DRAINS:
            suffer(battle, who, status)
        else:
            roll = roll_for(battle, who, status)
            faces = play.roll(id, 1 if len(play.dice.left("roll")) == 1 else roll.check.count, roll.check.sides, who)
            resolve_faces(battle, who, status, roll, faces)
    if pending:
        mark(play, Mark("check", who.key, tuple(pending)))


def turn_start(battle: Battle, who: Combatant) -> None:
    if grace := Stats.of(who).grace:
        Stats.edit(battle.play, who, grace=dict.fromkeys(grace, True))
    _keep_up(battle, who, ("paralyzed",) if battle.edition.confusion_on_each_move else AT_START)


def turn_end(battle: Battle, who: Combatant) -> None:
    if grace := Stats.of(who).grace:
        Stats.edit(battle.play, who, grace={id: begun for id, begun in grace.items() if not begun})
    _keep_up(battle, who, AT_END)


def confusion_stops(battle: Battle, who: Combatant) -> str:
    """Where confusion is rolled on each move, roll it, and return why the move is lost if it is."""
    status = who.status("confused")
    if not (status and battle.edition.confusion_on_each_move) or _is_suspended(battle, who):
        return ""
    roll = roll_for(battle, who, status)
    acts = resolve_faces(battle, who, status, roll, [battle.roll("confusion", 1, roll.check.sides)])
    return "" if acts else "it is confused"


def pending(play: Play, who: Combatant) -> list[Status]:
    ids = [id for one, bearer in marked(play, "check") if bearer.key == who.key for id in one.about]
    return [status for id in ids if (status := who.status(id)) and is_present(who)]


def dues(battle: Battle) -> Iterator[Due]:
    for _, who in marked(battle.play, "check"):
        if status := next(iter(pending(battle.play, who)), None):
            state, line = f"is {status.id.replace('-', ' ')}", f"check {who.number} "
            if refusal := _lack(battle, who, status):
                lack = ", ".join(name for _, name in refusal.gaps) if isinstance(refusal, Missing) else "a DC"
                yield Due("check", who, f"{who.name} {state}, and its upkeep needs {lack}", (refusal.fix or line,))
            elif status.id in DRAINS:
                loss = _known_drain(battle.play, who, DRAINS[status.id][0])
                yield Due("check", who, f"{who.name} {state} (loses {loss} HP)", (line,))
            else:
                roll = roll_for(battle, who, status)
                told = f"{who.seen_name} {state}: roll a d{roll.check.sides}"
                yield Due(
                    "check", who, f"{who.name} {state} ({roll})", (line,), public=told, compels=status.id in AT_START
                )
